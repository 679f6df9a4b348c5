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
    /// Behind another panel's tab it counts as visible, but need not keep up.
    void setInSight(bool isInSight);

private:
    /// What the search finds, front first.
    std::vector<const Object*> found() const;
    void refresh();
    void choose(const Place& place);

    Workspace& workspace_;
    QLineEdit* search_;
    RowList* list_;
    bool isInSight_ = false;
};

} // namespace diorama
