#include "app/command.h"
#include "model/exchange/files.h"
#include "model/io/auto_layer_problems.h"
#include "render/images/image_store.h"

#include <algorithm>
#include <iostream>
#include <iterator>

namespace diorama {
namespace {

ExitCode check(const QCommandLineParser& arguments) {
    const ImageProbe probe = decodingProbe();
    return forEachFile(arguments.positionalArguments(), [&](const QString& file) {
        const Project project = readProjectFile(file);
        checkLevelOption(arguments, project, file);
        std::vector<Problem> problems;
        std::ranges::merge(findProblems(project, probe), findStaleAutoLayers(project),
                           std::back_inserter(problems), {}, &Problem::line, &Problem::line);
        printProblems(file, problems);
        if (hasErrors(problems) || (arguments.isSet("strict") && !project.conflicts.empty()))
            return ExitCode::AnswerIsNo;
        std::cout << file.toStdString() << ": ok\n";
        return ExitCode::Success;
    });
}

} // namespace

Command checkCommand() {
    return {"check",
            "FILE...",
            "Report every problem in the projects.",
            std::nullopt,
            {{"strict", "Also exit with 1 if there is an unresolved merge conflict."}},
            check};
}

} // namespace diorama
