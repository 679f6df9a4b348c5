#pragma once

#include "editor/document/workspace.h"
#include "editor/play/replay_library.h"
#include "editor/widgets/latest_work.h"
#include "editor/widgets/row_list.h"
#include "model/io/problems.h"

#include <QTimer>

namespace diorama {

/// Lists what is wrong with the project. It looks again on another thread after each finished edit.
class ProblemsPanel : public RowList {
    Q_OBJECT
public:
    ProblemsPanel(Workspace& workspace, const ReplayLibrary& library);
    const std::vector<Problem>& problems() const { return problems_; }
    /// A save has written the file anew, so that its old lines would mislead.
    void forgetLines();

signals:
    void problemsChanged();
    /// A project that was just opened has some.
    void openedWithProblems();
    void conflictsWanted();

private:
    void look();
    void showProblems();

    Workspace& workspace_;
    const ReplayLibrary& library_;
    /// The project's own; `problems_` adds those of its replays.
    std::vector<Problem> found_;
    std::vector<Problem> problems_;
    /// What `problems_` was found in.
    Project checked_;
    bool justOpened_ = false;
    bool linesHold_ = true;
    /// Only the worker calls it.
    ImageProbe probe_ = decodingProbe();
    QTimer settling_;
    LatestWork work_;
};

} // namespace diorama
