#pragma once

#include "editor/document/project_section.h"
#include "editor/document/workspace.h"
#include "editor/widgets/choice_box.h"
#include "editor/widgets/latest_job_runner.h"
#include "editor/widgets/row_list.h"
#include "model/edit/uses/uses.h"

class QLabel;
class QPushButton;

namespace diorama {

/// Lists the uses of a tile, a type or a variable. While it is shown, it searches again on another thread after
/// each finished edit.
class UsesPanel : public QWidget {
    Q_OBJECT

public:
    explicit UsesPanel(Workspace& workspace);

    void showUsesOf(const std::optional<UseSubject>& subject);

signals:
    void sectionRequested(diorama::ProjectSection section);

protected:
    void showEvent(QShowEvent* /*event*/) override { search(); }

private:
    void followRename(const Project& before, const Project& after);
    void showSubjects();
    void search();
    void showUses();
    void goTo(const Use& use);

    Workspace& workspace_;
    std::optional<UseSubject> subject_;
    /// It is empty until the first search for the subject has finished.
    std::optional<std::vector<Use>> uses_;
    /// For each row of the list, the index of its use. A heading has that of the use below it.
    std::vector<std::size_t> useOfRow_;
    QLabel* picture_;
    ChoiceBox* subjects_;
    QLabel* total_;
    QPushButton* replace_;
    RowList* list_;
    LatestJobRunner work_;
};

} // namespace diorama
