#include "app/command.h"
#include "model/exchange/files.h"
#include "model/exchange/read_log.h"
#include "model/io/project_reader.h"
#include "model/io/project_writer.h"
#include "model/io/yaml_tree.h"
#include "model/merge/merge.h"

#include <future>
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

/// Reading takes most of the time of a large merge, so the versions are read side by side.
Versions<Project> readVersions(const Versions<std::string>& texts, const Versions<std::string>& names) {
    std::future<Project> base = std::async(std::launch::async, readVersion, texts.base, names.base);
    std::future<Project> ours = std::async(std::launch::async, readVersion, texts.ours, names.ours);
    std::future<Project> theirs = std::async(std::launch::async, readVersion, texts.theirs, names.theirs);
    return {base.get(), ours.get(), theirs.get()};
}

/// `text` is the merged file, whose lines the messages name.
void printConflicts(const Merged& merged, const std::string& text, const std::string& name) {
    std::multiset<std::string> unlisted(merged.newConflicts.begin(), merged.newConflicts.end());
    const auto print = [&](int line, const std::string& message) {
        std::cerr << locatedMessage(name, line, message) << '\n';
    };
    for (const Conflict& conflict :
         merged.project.conflicts.empty() ? SharedList<Conflict>() : readVersion(text, name).conflicts)
        print(conflict.source.line,
              (unlisted.extract(conflict.message) ? "conflict: " : "warning: unsettled conflict: ") +
                  conflict.message);
    for (const std::string& message : unlisted)
        print(0, "conflict: " + message);
}

ExitCode mergeFiles(const QCommandLineParser& arguments) {
    const QStringList files = arguments.positionalArguments();
    const auto nameOf = [&](qsizetype index, const char* version) {
        return (arguments.isSet("name") ? arguments.value("name") + version : files[index]).toStdString();
    };
    const std::string name = nameOf(1, "");
    const Versions<std::string> texts{readText(files[0]), readText(files[1]), readText(files[2])};
    const Versions<Project> versions = readVersions(texts, {nameOf(0, " (base)"), name, nameOf(2, " (theirs)")});
    const Merged merged = mergeProjects(versions);
    const bool isTheirs = texts.ours == texts.base;
    const bool isOurs = !isTheirs && merged.project == versions.ours;
    const std::string text = isTheirs ? texts.theirs : isOurs ? texts.ours : projectText(merged.project, {});
    ReadLog::allowReplacing(files[1]);
    if (!isOurs)
        writeFile(files[1], text);

    if ((!isOurs && !isTheirs && hasComments(texts.ours)) ||
        (!isTheirs && texts.theirs != texts.base && hasComments(texts.theirs)))
        std::cerr << locatedMessage(name, 0, "warning: a merge does not carry comments over") << '\n';
    printConflicts(merged, text, name);
    return merged.newConflicts.empty() ? ExitCode::Success : ExitCode::No;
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
