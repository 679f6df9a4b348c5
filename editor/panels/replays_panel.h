#pragma once

#include "editor/play/play_mode.h"
#include "editor/play/replay_export.h"

class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace diorama {

/// The current level's kept runs: to watch, race, draw as a trail, rename, delete and export.
class ReplaysPanel : public QWidget {
    Q_OBJECT
public:
    ReplaysPanel(Workspace& workspace, PlayMode& play);

    void askAndImport();

private:
    enum Column { Name, Time, Outcome, Today, AsGhost, AsTrail };

    void refresh();
    /// Empty if no row is current.
    QString chosenPath() const;
    void takeChange(const QTreeWidgetItem* item, int column);
    void askAndDelete();
    void askAndExport(ReplayFormat format);

    Workspace& workspace_;
    PlayMode& play_;
    QTreeWidget* list_;
    QLabel* empty_;
    QList<QWidget*> needsChoice_;
    /// So that the run stays chosen under its new name.
    QString renamedTo_;
};

} // namespace diorama
