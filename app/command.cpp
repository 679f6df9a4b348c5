#include "app/command.h"

#include "model/core/error.h"
#include "model/exchange/aseprite/aseprite_import.h"
#include "model/exchange/files.h"
#include "model/exchange/read_log.h"
#include "model/project/aseprite_path.h"
#include "model/replay/recording.h"
#include "render/images/image_store.h"

#include <QDir>

#include <iostream>
#include <set>

namespace diorama {

Project readProjectFile(const QString& file) {
    Import read = importFile(file, probeImageFile);
    printLosses(file, read.losses);
    // The import of an Aseprite file has its warnings among the losses.
    if (!hasAsepriteSuffix(file.toStdString()))
        printProblems(file, findAsepriteWarnings(read.project));
    return std::move(read.project);
}

void printLosses(const QString& file, const Losses& losses) {
    for (const Loss& loss : losses.all())
        std::cerr << locatedMessage(loss.file.empty() ? file.toStdString() : loss.file, loss.line,
                                    "warning: " + loss.text())
                  << '\n';
}

QCommandLineOption levelOption() {
    return {"level", "The level to use. The default is the first level.", "ID"};
}

const Level& chosenLevel(const QCommandLineParser& arguments, const Project& project, const QString& file) {
    const bool isNamed = arguments.isSet("level");
    const LevelId named(arguments.value("level").toStdString());
    if (const Level* level = isNamed ? project.levels.find(named) : defaultLevel(project))
        return *level;
    if (project.levels.empty())
        throw FileError(file.toStdString(), project.source.line, "the project has no level");
    std::vector<std::string_view> ids;
    for (const Level& level : project.levels)
        ids.push_back(level.id.text());
    throw FileError(file.toStdString(), isNamed ? 0 : project.replay->source.lineOf("level"),
                    "there is no level " + inQuotes((isNamed ? named : project.replay->level).text()) +
                        "; choose " + alternativesText(ids));
}

void checkLevelOption(const QCommandLineParser& arguments, const Project& project, const QString& file) {
    if (arguments.isSet("level"))
        chosenLevel(arguments, project, file);
}

Replay replaySetupFor(const Project& project, const Level& level) {
    return project.replay && defaultLevel(project) == &level ? *project.replay : newScript(project.runSeed());
}

void checkOutputs(const QCommandLineParser& arguments, const QStringList& options) {
    std::set<QString> outputs;
    for (const QString& option : options) {
        const QString path = arguments.value(option);
        if (path.isEmpty() || (QFileInfo::exists(path) && !QFileInfo(path).isFile()))
            continue;
        ReadLog::refuseAsOutput(path);
        if (!outputs.insert(QDir(realFolderOf(path)).filePath(QFileInfo(linkTargetOf(path)).fileName())).second)
            throw FileError(path.toStdString(), 0, "cannot be written: two outputs have this same name");
    }
}

void printProblems(const QString& file, const std::vector<Problem>& problems) {
    for (const Problem& problem : problems)
        std::cerr << locatedMessage(file.toStdString(), problem.line,
                                    (problem.severity == Severity::Warning ? "warning: " : "") + problem.message)
                  << '\n';
}

ExitCode forEachFile(const QStringList& files, const std::function<ExitCode(const QString&)>& job) {
    ExitCode worst = ExitCode::Success;
    for (const QString& file : files) {
        try {
            worst = std::max(worst, job(file));
        } catch (const FileError& error) {
            std::cerr << error.what() << '\n';
            worst = ExitCode::Error;
        }
    }
    return worst;
}

} // namespace diorama
