#include "app/command.h"
#include "model/core/error.h"
#include "model/core/thread_pool.h"
#include "model/exchange/files.h"
#include "model/exchange/read_log.h"
#include "model/project/rules/rule_walk.h"
#include "model/replay/fault_text.h"
#include "model/replay/playback.h"
#include "model/replay/rerun.h"

#include <QDir>
#include <QElapsedTimer>
#include <QXmlStreamWriter>

#include <atomic>
#include <iostream>

namespace diorama {

namespace {

/// The result of verifying one replay file.
struct Verification {
    enum class Result { Passed, Skipped, Failed, Unreadable };

    QString file;
    Result result = Result::Passed;
    std::string message{};
    double seconds = 0;
    std::string warning{};
};

/// Returns a warning if the replay ends because an endless chain of rules stopped it. Such a replay still
/// verifies, since it stopped in the same way when it was recorded.
std::string faultWarningFor(const std::string& name, const Project& project, const Level& level) {
    const Replay& replay = *project.replay;
    if (replay.finished || (!ruleAddressOf(project, 0) && replay.edits.empty()))
        return {};
    World world = startOfReplay(project, level, replay, {.posesRigs = false});
    while (!world.isOver() && world.tick() < replay.ticks())
        stepInReplay(world, replay);
    return world.fault() ? locatedMessage(name, world.fault()->line, "warning: " + faultMessageOf(world)) : "";
}

/// Returns a warning if a replay of an older simulation version would not finish under the newest.
std::string versionWarningFor(const std::string& name, const Project& project, const Project& currentProject,
                              const LevelId& level) {
    const Replay& replay = *project.replay;
    if (replay.simulation == simulationVersion)
        return {};
    // Without the replay's own levels, the two runs are not compared, and only the outcome is reported.
    Project newest;
    newest.replay = replay;
    newest.replay->simulation = simulationVersion;
    const Rerun result = rerun(newest, currentProject, level, {}, {}, ThreadPool::allCores());
    if (result.verdict == Rerun::Verdict::Finishes)
        return {};
    return locatedMessage(name, replay.source.lineOf("simulation"),
                          "warning: it finishes under simulation version " + std::to_string(replay.simulation) +
                              ", which it was recorded with, but would fail under version " +
                              std::to_string(simulationVersion) +
                              ", which new runs use: " + describeFailure(result, level));
}

Verification verifyAsRecorded(const QString& file, const Project& project, const Level& level) {
    const Replay& replay = *project.replay;
    const std::string name = file.toStdString();
    if (replay.hashes.empty())
        throw FileError(name, replay.source.line, "the replay has no `hashes` to compare with");
    if (const std::optional<ReplayDifference> difference =
            findDifference(project, level, replay, ThreadPool::allCores()))
        return {file, Verification::Result::Failed,
                locatedMessage(name, replay.source.lineOf("hashes"),
                               "differs at tick " + std::to_string(difference->tick) + ": " + difference->cause)};
    return {file, Verification::Result::Passed, name + ": ok, " + std::to_string(replay.ticks()) + " ticks", 0,
            faultWarningFor(name, project, level)};
}

Verification verifyOnProject(const QString& file, const Project& project, const Project& currentProject,
                             const LevelId& level) {
    const std::string name = file.toStdString();
    if (!project.replay->finished)
        return {file, Verification::Result::Skipped, name + ": skipped, since it never reached a goal"};
    const Rerun result = rerun(project, currentProject, level, {}, {}, ThreadPool::allCores());
    if (result.fails())
        return {file, Verification::Result::Failed,
                locatedMessage(name, project.replay->source.line,
                               "no longer finishes: " + describeFailure(result, level))};
    if (result.verdict == Rerun::Verdict::WasEdited)
        return {file, Verification::Result::Skipped,
                name + ": skipped, since it finished only with edits that were made as it ran"};
    return {file, Verification::Result::Passed, name + ": ok, finishes at tick " + std::to_string(result.ticks), 0,
            versionWarningFor(name, project, currentProject, level)};
}

Verification verifyFile(const QCommandLineParser& arguments, const QString& file,
                        const std::optional<Project>& currentProject) {
    try {
        const Project project = readProjectFile(file);
        if (!project.replay)
            throw FileError(file.toStdString(), project.source.line, "not a replay: it has no `replay` key");
        if (!currentProject)
            return verifyAsRecorded(file, project, chosenLevel(arguments, project, file));
        return verifyOnProject(file, project, *currentProject,
                               (arguments.isSet("level")
                                    ? chosenLevel(arguments, *currentProject, arguments.value("against"))
                                    : chosenLevel(arguments, project, file))
                                   .id);
    } catch (const std::exception& error) {
        return {file, Verification::Result::Unreadable, error.what()};
    }
}

/// Lists the replay files to verify. A folder is replaced by the YAML files in it.
std::vector<Verification> listReplays(const QStringList& paths) {
    std::vector<Verification> all;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            all.push_back({path});
            continue;
        }
        const QFileInfoList files =
            QDir(path).entryInfoList({"*.yaml", "*.yml"}, QDir::Files | QDir::Hidden, QDir::Name);
        if (files.isEmpty())
            throw FileError(path.toStdString(), 0, "the folder contains no replays");
        for (const QFileInfo& file : files)
            all.push_back({file.filePath()});
    }
    return all;
}

/// Replaces the characters that XML cannot hold. Most control characters are not allowed even when they are
/// escaped.
QString printable(QString text) {
    std::ranges::replace_if(
        text, [](QChar letter) { return letter < u' ' || letter.isNonCharacter(); }, QChar::ReplacementCharacter);
    return text;
}

QByteArray junitOf(const std::vector<Verification>& all) {
    const auto count = [&](Verification::Result result) {
        return QString::number(std::ranges::count(all, result, &Verification::result));
    };
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("testsuites");
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", "replays");
    xml.writeAttribute("tests", QString::number(all.size()));
    xml.writeAttribute("failures", count(Verification::Result::Failed));
    xml.writeAttribute("errors", count(Verification::Result::Unreadable));
    xml.writeAttribute("skipped", count(Verification::Result::Skipped));
    for (const Verification& one : all) {
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", "replays");
        xml.writeAttribute("name", printable(one.file));
        xml.writeAttribute("time", QString::number(one.seconds, 'f', 3));
        if (one.result != Verification::Result::Passed) {
            xml.writeEmptyElement(one.result == Verification::Result::Skipped  ? "skipped"
                                  : one.result == Verification::Result::Failed ? "failure"
                                                                               : "error");
            xml.writeAttribute("message", printable(QString::fromStdString(one.message)));
        }
        if (!one.warning.empty())
            xml.writeTextElement("system-err", printable(QString::fromStdString(one.warning)));
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

ExitCode verify(const QCommandLineParser& arguments) {
    const std::optional<Project> currentProject =
        arguments.isSet("against") ? std::optional(readProjectFile(arguments.value("against"))) : std::nullopt;
    std::vector<Verification> all = listReplays(arguments.positionalArguments());
    for (const Verification& one : all)
        ReadLog::note(one.file);
    checkOutputs(arguments, {"junit"});
    std::atomic<std::size_t> next = 0;
    ThreadPool::allCores().runOnThreads(all.size(), [&] {
        for (std::size_t index = next++; index < all.size(); index = next++) {
            QElapsedTimer clock;
            clock.start();
            all[index] = verifyFile(arguments, all[index].file, currentProject);
            all[index].seconds = static_cast<double>(clock.elapsed()) / 1000;
        }
    });

    ExitCode worst = ExitCode::Success;
    for (const Verification& one : all) {
        const ExitCode code = one.result == Verification::Result::Unreadable ? ExitCode::Error
                              : one.result == Verification::Result::Failed   ? ExitCode::AnswerIsNo
                                                                             : ExitCode::Success;
        (code == ExitCode::Success ? std::cout : std::cerr) << one.message << '\n';
        if (!one.warning.empty())
            std::cerr << one.warning << '\n';
        worst = std::max(worst, code);
    }
    if (arguments.isSet("junit"))
        writeFile(arguments.value("junit"), junitOf(all).toStdString());
    return worst;
}

} // namespace

Command verifyCommand() {
    return {"verify",
            "REPLAY...",
            "Run replays, or folders of replays, again and report the first difference.",
            std::nullopt,
            {{"against", "Check instead that the replays that reached the goal still reach it in this project.",
              "PROJECT"},
             {"junit", "Also write the results as JUnit XML.", "OUT.xml"}},
            verify};
}

} // namespace diorama
