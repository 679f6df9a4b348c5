#pragma once

#include "editor/document/workspace.h"
#include "editor/widgets/row_list.h"

namespace diorama {

/// Lists what the project holds, each kind with a button that adds one.
class ProjectPanel : public RowList {
    Q_OBJECT
public:
    explicit ProjectPanel(Workspace& workspace);

private:
    void refresh();

    Workspace& workspace_;
    /// What each heading's button does, by row.
    std::map<std::size_t, std::function<void()>> adders_;
};

} // namespace diorama
