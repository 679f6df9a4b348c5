#include "editor/panels/problems_panel.h"

#include "editor/document/follow.h"
#include "editor/widgets/theme.h"
#include "model/core/text.h"
#include "render/qt_types.h"

namespace diorama {
namespace {

constexpr std::size_t mostListedProblems = 1000;

} // namespace

ProblemsPanel::ProblemsPanel(Workspace& workspace, const ReplayLibrary& library)
    : RowList(tr("Problems"),
              tr("No problems. Broken references, missing images and faulty polygons are listed here.")),
      workspace_(workspace),
      library_(library) {
    // A look reads every cell, which would take a core from a quick run of edits.
    settling_.setSingleShot(true);
    settling_.setInterval(150);
    connect(&settling_, &QTimer::timeout, this, &ProblemsPanel::look);
    connect(&workspace.document(), &Document::replaced, this, [this] {
        work_.cancel();
        justOpened_ = true;
        // The lines of a template, an import or a replay are not those of any file that the user will edit.
        linesHold_ = !workspace_.document().path().isEmpty();
        probe_ = decodingProbe();
    });
    connect(&workspace.document(), &Document::statusChanged, &settling_, qOverload<>(&QTimer::start));
    connect(&library, &ReplayLibrary::changed, this, &ProblemsPanel::showProblems);
    connect(&workspace, &Workspace::imagesReloaded, this, [this] {
        probe_ = decodingProbe();
        look();
    });
    connect(this, &RowList::chosen, this, [this](const Place& place) {
        // No problem lies in the world as a whole, so that place stands for the conflicts.
        if (place == Place(WorldPlace()))
            emit conflictsWanted();
        else if (const std::optional<Place> now = followed(checked_, workspace_.project(), place))
            workspace_.reveal(*now);
    });
}

void ProblemsPanel::forgetLines() {
    linesHold_ = false;
    showProblems();
}

void ProblemsPanel::look() {
    work_.start([this, probe = probe_, project = workspace_.project()](const std::stop_token&) {
        return [this, project, problems = findProblems(project, probe)] {
            checked_ = project;
            found_ = problems;
            // They have a panel of their own, which opens for them.
            std::erase_if(found_, [](const Problem& problem) { return problem.kind == ProblemKind::Conflict; });
            showProblems();
            if (std::exchange(justOpened_, false) && !found_.empty())
                emit openedWithProblems();
        };
    });
}

void ProblemsPanel::showProblems() {
    problems_ = found_;
    if (const std::size_t count = checked_.conflicts.size(); count > 0)
        problems_.insert(problems_.begin(),
                         {Severity::Warning, 0,
                          (count == 1 ? tr("A merge conflict is not settled; click to see it")
                                      : tr("%1 merge conflicts are not settled; click to see them").arg(count))
                              .toStdString(),
                          WorldPlace(), ProblemKind::Conflict});
    for (const std::shared_ptr<const KeptRun>& entry : library_.entries())
        // The runs of a deleted level stay on the disk, and are no fault. Nor is a passing try with Play from
        // Here.
        if (const LevelId& level = entry->run.level; entry->today.verdict == Rerun::Verdict::NoLongerFinishes &&
                                                     !(entry->run.start && entry->name == "last"))
            problems_.push_back({Severity::Warning, 0,
                                 "replay " + inQuotes(entry->name.toStdString()) + " of level " +
                                     inQuotes(level.text()) +
                                     " no longer finishes: " + describeFailure(entry->today, level),
                                 level});
    for (const QString& fault : library_.faults())
        problems_.push_back({Severity::Warning, 0, fault.toStdString(), ProjectPlace()});
    std::vector<Row> rows;
    for (const Problem& problem : std::span(problems_).first(std::min(problems_.size(), mostListedProblems))) {
        const bool isError = problem.severity == Severity::Error;
        const std::string message = fullMessageOf(problem);
        QString text = toQt(linesHold_ ? message : message.substr(0, message.rfind(alsoOnLine)));
        if (problem.line > 0 && linesHold_)
            text = tr("%1 (line %2)").arg(text, QString::number(problem.line));
        rows.push_back(
            {text, isError ? "error" : "warning", problem.place, 0, isError ? theme().danger : theme().warning});
    }
    if (problems_.size() > mostListedProblems)
        rows.push_back({tr("And %1 more").arg(problems_.size() - mostListedProblems), {}, {}});
    showRows(rows, std::nullopt);
    emit problemsChanged();
}

} // namespace diorama
