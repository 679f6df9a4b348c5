#include "editor/panels/problems_panel.h"

#include "editor/document/remap.h"
#include "editor/document/reveal_auto_rule.h"
#include "editor/widgets/theme.h"
#include "model/core/text.h"
#include "model/exchange/aseprite/aseprite_import.h"
#include "render/qt_types.h"

namespace diorama {
namespace {

constexpr std::size_t maxListedProblems = 1000;

} // namespace

ProblemsPanel::ProblemsPanel(Workspace& workspace, const ReplayLibrary& library)
    : RowList(tr("Problems"),
              tr("No problems. Broken references, missing images and invalid polygons are listed here.")),
      workspace_(workspace),
      library_(library) {
    // The check is delayed, because it reads every cell and would take a CPU core away from a quick series of
    // edits.
    debounce_.setSingleShot(true);
    debounce_.setInterval(150);
    connect(&debounce_, &QTimer::timeout, this, &ProblemsPanel::startCheck);
    connect(&workspace.document(), &Document::replaced, this, [this] {
        work_.cancel();
        justOpened_ = true;
        // A template, an import or a replay has no file that the user will edit, so its line numbers are not
        // useful.
        showsLineNumbers_ = !workspace_.document().path().isEmpty();
        probe_ = decodingProbe();
    });
    connect(&workspace.document(), &Document::statusChanged, &debounce_, qOverload<>(&QTimer::start));
    connect(&library, &ReplayLibrary::changed, this, &ProblemsPanel::showProblems);
    connect(&workspace.rendering(), &Rendering::imagesReloaded, this, [this] {
        probe_ = decodingProbe();
        startCheck();
    });
    connect(this, &RowList::chosen, this, [this](const Place& place) {
        // No real problem has the `WorldPlace`, so that place identifies the row for the merge conflicts.
        if (place == Place(WorldPlace()))
            emit conflictsRequested();
        else if (const std::optional<Place> now = remapped(checked_, workspace_.project(), place))
            showProblemAt(*now);
    });
}

void ProblemsPanel::showProblemAt(const Place& place) {
    const auto row = static_cast<std::size_t>(indexOfTopLevelItem(currentItem()));
    const Problem problem = row < problems_.size() ? problems_[row] : Problem();
    if (problem.rule)
        workspace_.revealRule(place, *problem.rule);
    else if (!problem.ruleSet.empty())
        revealAutoRule(workspace_, problem.ruleSet, problem.autoRule);
    else
        workspace_.reveal(place);
}

void ProblemsPanel::hideLineNumbers() {
    showsLineNumbers_ = false;
    showProblems();
}

void ProblemsPanel::startCheck() {
    work_.start([this, probe = probe_, project = workspace_.project()](const std::stop_token&) {
        std::vector<Problem> found = findProblems(project, probe);
        std::ranges::copy(findAsepriteWarnings(project), std::back_inserter(found));
        return [this, project, problems = std::move(found)] {
            checked_ = project;
            projectProblems_ = problems;
            // Conflicts are listed in their own panel, which opens automatically.
            std::erase_if(projectProblems_,
                          [](const Problem& problem) { return problem.kind == ProblemKind::Conflict; });
            showProblems();
            if (std::exchange(justOpened_, false) && !projectProblems_.empty())
                emit openedWithProblems();
        };
    });
}

void ProblemsPanel::showProblems() {
    problems_ = projectProblems_;
    if (const std::size_t count = checked_.conflicts.size(); count > 0)
        problems_.insert(problems_.begin(),
                         {Severity::Warning, 0,
                          (count == 1 ? tr("A merge conflict is unresolved. Click to see it.")
                                      : tr("%1 merge conflicts are unresolved. Click to see them.").arg(count))
                              .toStdString(),
                          WorldPlace(), ProblemKind::Conflict});
    for (const std::shared_ptr<const SavedRun>& entry : library_.entries())
        // The runs of a deleted level stay on disk, and are not reported. A last run that began with Play from
        // Here is only a quick test, so it is not reported either.
        if (const LevelId& level = entry->run.level; entry->current.verdict == Rerun::Verdict::NoLongerFinishes &&
                                                     !(entry->run.start && entry->name == "last"))
            problems_.push_back({Severity::Warning, 0,
                                 "replay " + inQuotes(entry->name.toStdString()) + " of level " +
                                     inQuotes(level.text()) +
                                     " no longer finishes: " + describeFailure(entry->current, level),
                                 level});
    for (const QString& errorMessage : library_.errors())
        problems_.push_back({Severity::Warning, 0, errorMessage.toStdString(), ProjectPlace()});
    std::vector<Row> rows;
    for (const Problem& problem : std::span(problems_).first(std::min(problems_.size(), maxListedProblems))) {
        const bool isError = problem.severity == Severity::Error;
        const std::string message = fullMessageOf(problem);
        QString text = toQt(showsLineNumbers_ ? message : message.substr(0, message.rfind(alsoOnLine)));
        if (problem.line > 0 && showsLineNumbers_)
            text = tr("%1 (line %2)").arg(text, QString::number(problem.line));
        rows.push_back(
            {text, isError ? "error" : "warning", problem.place, 0, isError ? theme().danger : theme().warning});
    }
    if (problems_.size() > maxListedProblems)
        rows.push_back({tr("And %1 more").arg(problems_.size() - maxListedProblems), {}, {}});
    showRows(rows, std::nullopt);
    emit problemsChanged();
}

} // namespace diorama
