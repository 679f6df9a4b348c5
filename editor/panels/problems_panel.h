#pragma once

#include "editor/document/workspace.h"
#include "editor/play/replay_library.h"
#include "editor/widgets/latest_job_runner.h"
#include "editor/widgets/row_list.h"
#include "model/io/problems.h"

#include <QTimer>

namespace diorama {

/// Lists the problems in the project. After each finished edit, it checks the project again on another thread.
class ProblemsPanel : public RowList {
    Q_OBJECT
public:
    ProblemsPanel(Workspace& workspace, const ReplayLibrary& library);
    const std::vector<Problem>& problems() const { return problems_; }
    /// Stops showing line numbers. Call it after a save, which rewrites the file and makes the old numbers wrong.
    void hideLineNumbers();

signals:
    void problemsChanged();
    /// Emitted when a project that was just opened has problems.
    void openedWithProblems();
    void conflictsRequested();

private:
    void startCheck();
    void showProblems();
    /// Reveals the place of the current row's problem, and opens the card of its rule if it has one.
    void showProblemAt(const Place& place);

    Workspace& workspace_;
    const ReplayLibrary& library_;
    /// The problems of the project itself. The list `problems_` holds these, and also the project's merge
    /// conflicts and the problems of its replays.
    std::vector<Problem> projectProblems_;
    std::vector<Problem> problems_;
    /// The version of the project in which the problems were found.
    Project checked_;
    bool justOpened_ = false;
    bool showsLineNumbers_ = true;
    /// Returns the size of an image, or the reason why it cannot be read. Only the worker thread calls this
    /// function.
    ImageProbe probe_ = decodingProbe();
    QTimer debounce_;
    LatestJobRunner work_;
};

} // namespace diorama
