#pragma once

#include "editor/conflicts/conflict_choice.h"

#include <QWidget>

class QLabel;
class QToolButton;
class QTreeWidget;

namespace diorama {

/// Lists the project's unsettled merge conflicts, each with a button for either version.
class ConflictsPanel : public QWidget {
    Q_OBJECT

public:
    ConflictsPanel(Workspace& workspace, ConflictChoice& choice);

    /// Chooses the first conflict unless one is chosen, and takes the keyboard.
    void start();

signals:
    /// A project was opened or reloaded with conflicts that were not there before.
    void conflictsArrived();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    enum Column { About, KeepCurrent, TakeIncoming };

    void refresh();
    void fillList();

    Workspace& workspace_;
    ConflictChoice& choice_;
    QTreeWidget* list_;
    QLabel* empty_;
    std::vector<QToolButton*> forAll_;
    SharedList<Conflict> listed_;
    bool isNewProject_ = false;
};

} // namespace diorama
