#include "app/command.h"
#include "model/exchange/files.h"
#include "render/image_store.h"

#include <iostream>

namespace diorama {
namespace {

ExitCode check(const QCommandLineParser& arguments) {
    ImageStore images;
    return forEachFile(arguments.positionalArguments(), [&](const QString& file) {
        const Project project = readProjectFile(file);
        checkLevelOption(arguments, project, file);
        const std::vector<Problem> problems = findProblems(project, images.probe());
        printProblems(file, problems);
        if (hasErrors(problems))
            return ExitCode::No;
        std::cout << file.toStdString() << ": ok\n";
        return ExitCode::Success;
    });
}

} // namespace

Command checkCommand() {
    return {"check", "FILE...", "Report every problem.", std::nullopt, {}, check};
}

} // namespace diorama
