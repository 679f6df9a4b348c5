#include "app/command.h"
#include "model/exchange/files.h"

#include <iostream>

namespace diorama {
namespace {

ExitCode convert(const QCommandLineParser& arguments) {
    const QStringList files = arguments.positionalArguments();
    const bool wantsInputs = files[1].endsWith(".sav", Qt::CaseInsensitive);
    if (!hasProjectSuffix(files[1]) && !wantsInputs)
        throw UsageError("cannot write " + inQuotes(files[1].toStdString()) +
                         ": the name must end in .yaml, .yml or .sav");
    const Project project = loadProject(files[0]);
    checkLevelOption(arguments, project, files[0]);
    printProblems(files[0], findProblems(project));
    if (wantsInputs && !project.replay)
        throw FileError(files[0].toStdString(), project.source.line,
                        "not a replay, so it has no inputs for a .sav");
    if (wantsInputs && project.replay->isAssisted())
        std::cerr << locatedMessage(files[0].toStdString(), project.replay->source.line,
                                    "warning: a .sav holds neither its edits nor its start")
                  << '\n';
    if (wantsInputs)
        writeFile(files[1], bytesOf(project.replay->inputs).toStdString());
    else
        saveProject(project, files[1]);
    return ExitCode::Success;
}

} // namespace

Command convertCommand() {
    return {"convert", "IN OUT", "Write a project anew, in its standard layout, or a replay's inputs as a .sav.",
            2,         {},       convert};
}

} // namespace diorama
