#include "app/command.h"
#include "model/core/error.h"
#include "model/exchange/files.h"
#include "model/sim/recording.h"

#include <iostream>

namespace diorama {
namespace {

ExitCode verifyAsRecorded(const std::string& file, const Project& project, const Level& level,
                          const Replay& replay) {
    if (replay.hashes.empty())
        throw FileError(file, replay.source.line, "the replay has no `hashes` to compare with");
    if (const std::optional<ReplayDifference> difference = findDifference(project, level, replay)) {
        std::cerr << locatedMessage(file, replay.source.lineOf("hashes"),
                                    "differs at tick " + std::to_string(difference->tick) + ": " +
                                        difference->cause)
                  << '\n';
        return ExitCode::No;
    }
    std::cout << file << ": ok, " << replay.ticks() << " ticks\n";
    return ExitCode::Success;
}

ExitCode verifyOnProject(const std::string& file, const Replay& replay, const Project& today,
                         const LevelId& levelId) {
    if (!replay.finished) {
        std::cout << file << ": skipped, since it never reached a goal\n";
        return ExitCode::Success;
    }
    std::string cause = "the project has no level " + inQuotes(levelId.text());
    if (const Level* level = today.levels.find(levelId)) {
        const World world = playThrough(today, *level, replay.seed, replay.inputs);
        if (world.finished()) {
            std::cout << file << ": ok, finishes at tick " << world.tick() << '\n';
            return ExitCode::Success;
        }
        const std::optional<ReplayDifference> difference = findDifference(today, *level, replay);
        cause = difference ? "it first differs at tick " + std::to_string(difference->tick)
                           : "the goal is not reached";
    }
    std::cerr << locatedMessage(file, replay.source.line, "no longer finishes: " + cause) << '\n';
    return ExitCode::No;
}

ExitCode verify(const QCommandLineParser& arguments) {
    const std::optional<Project> today =
        arguments.isSet("against") ? std::optional(loadProject(arguments.value("against"))) : std::nullopt;
    return forEachFile(arguments.positionalArguments(), [&](const QString& file) {
        const Project project = loadProject(file);
        if (!project.replay)
            throw FileError(file.toStdString(), project.source.line, "not a replay: it has no `replay` key");
        if (!today)
            return verifyAsRecorded(file.toStdString(), project, chosenLevel(arguments, project, file),
                                    *project.replay);
        const Level& level = arguments.isSet("level") ? chosenLevel(arguments, *today, arguments.value("against"))
                                                      : chosenLevel(arguments, project, file);
        return verifyOnProject(file.toStdString(), *project.replay, *today, level.id);
    });
}

} // namespace

Command verifyCommand() {
    return {"verify",
            "REPLAY...",
            "Play replays again and name the first difference.",
            std::nullopt,
            {{"against", "Ask instead whether runs that finished still finish on this project.", "PROJECT"}},
            verify};
}

} // namespace diorama
