#include "app/command.h"
#include "model/edit/merge/merge.h"
#include "model/exchange/files.h"
#include "model/io/project_reader.h"
#include "model/io/project_writer.h"
#include "model/io/yaml_tree.h"

#include <iostream>
#include <set>

namespace diorama {

namespace {

/// Git puts its copies in another folder than the project's, so image paths are left as they are written.
Project readVersion(const std::string& text, const std::string& name) {
    try {
        // The base of a file that both sides added is empty.
        return text.empty() ? Project() : parseProject(text, {});
    } catch (const ParseError& error) {
        throw FileError(name, error.line(), error.what());
    }
}

/// Such as a use of what the other side deleted.
Conflicts errorsFromMerging(const Versions<Project>& versions, const Project& merged) {
    std::set<std::string> known;
    for (const Project* side : {&versions.ours, &versions.theirs})
        for (const Problem& problem : findProblems(*side))
            known.insert(problem.message);
    Conflicts conflicts;
    for (const Problem& problem : findProblems(merged))
        if (problem.severity == Severity::Error && !known.contains(problem.message))
            conflicts.push_back({problem.line, problem.message + ", once both sides' changes are in"});
    return conflicts;
}

ExitCode mergeFiles(const QCommandLineParser& arguments) {
    const QStringList files = arguments.positionalArguments();
    const auto nameOf = [&](qsizetype index, const char* version) {
        return (arguments.isSet("name") ? arguments.value("name") + version : files[index]).toStdString();
    };
    const std::string name = nameOf(1, "");
    const Versions<std::string> texts{readText(files[0]), readText(files[1]), readText(files[2])};
    const Versions<Project> versions{readVersion(texts.base, nameOf(0, " (base)")), readVersion(texts.ours, name),
                                     readVersion(texts.theirs, nameOf(2, " (theirs)"))};
    Merged merged = mergeProjects(versions);
    const bool isTheirs = texts.ours == texts.base;
    const bool isOurs = !isTheirs && merged.project == versions.ours;
    const std::string text = isTheirs ? texts.theirs : isOurs ? texts.ours : projectText(merged.project, {});
    const Conflicts errors = errorsFromMerging(versions, readVersion(text, name));
    merged.conflicts.insert(merged.conflicts.end(), errors.begin(), errors.end());
    if (!isOurs)
        writeFile(files[1], text);

    if ((!isOurs && !isTheirs && hasComments(texts.ours)) ||
        (!isTheirs && texts.theirs != texts.base && hasComments(texts.theirs)))
        std::cerr << locatedMessage(name, 0, "warning: a merge does not carry comments over") << '\n';
    for (const Conflict& conflict : merged.conflicts)
        std::cerr << locatedMessage(name, conflict.line, "conflict: " + conflict.message) << '\n';
    return merged.conflicts.empty() ? ExitCode::Success : ExitCode::No;
}

} // namespace

Command mergeCommand() {
    return {"merge",
            "BASE OURS THEIRS",
            "Merge two people's changes into OURS, as a git merge driver.",
            3,
            {{"name", "What to call the project in messages; git gives it as %P.", "PATH"}},
            mergeFiles};
}

} // namespace diorama
