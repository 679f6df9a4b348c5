#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

class QTreeWidget;

namespace diorama {

/// The Palette's page of prefabs. A click chooses the prefab that the Prefab tool places.
class PrefabPalette : public QWidget {
    Q_OBJECT

public:
    explicit PrefabPalette(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void showMenu(QPoint at);
    void startRenaming();
    void editOriginal();
    void removeChosen();

    Workspace& workspace_;
    QTreeWidget* list_;
    QWidget* emptyText_;
    std::vector<QWidget*> prefabButtons_;
    /// The project that the rows show. Their thumbnails are kept while their prefabs and the art stay the same.
    Project shown_;
};

} // namespace diorama
