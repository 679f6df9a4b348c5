#pragma once

#include "editor/document/workspace.h"
#include "editor/widgets/row_list.h"

class QLineEdit;

namespace diorama {

/// The current level's objects, front first, to search and to pick from.
class ObjectsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ObjectsPanel(Workspace& workspace);

    void startSearch();

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void refresh();
    void choose(const Place& place);

    Workspace& workspace_;
    QLineEdit* search_;
    RowList* list_;
    /// All that the search finds, though the list may stop short.
    std::vector<ObjectId> found_;
};

} // namespace diorama
