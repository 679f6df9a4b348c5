#include "app/command.h"
#include "model/exchange/files.h"

namespace diorama {
namespace {

ExitCode convert(const QCommandLineParser& arguments) {
    const QStringList files = arguments.positionalArguments();
    if (!hasProjectSuffix(files[1]))
        throw UsageError("cannot write " + inQuotes(files[1].toStdString()) +
                         ": the name must end in .yaml or .yml");
    const Project project = loadProject(files[0]);
    checkLevelOption(arguments, project, files[0]);
    printProblems(files[0], findProblems(project));
    saveProject(project, files[1]);
    return ExitCode::Success;
}

} // namespace

Command convertCommand() {
    return {"convert", "IN OUT", "Write a project anew, in its standard layout.", 2, {}, convert};
}

} // namespace diorama
