#pragma once

#include "editor/document/workspace.h"
#include "editor/widgets/row_list.h"

class QMenu;

namespace diorama {

/// The current rig's bones as a tree, and its constraints.
class BonesPanel : public QWidget {
    Q_OBJECT

public:
    explicit BonesPanel(Workspace& workspace);

private:
    void refresh();
    void drop(std::size_t row, std::size_t target, RowList::Side side);
    /// Empty for a row that is no bone's.
    BoneId boneOfRow(std::size_t row) const;

    Workspace& workspace_;
    RowList* list_;
    std::vector<RowList::Row> rows_;
    std::set<BoneId> folded_;
};

/// A command for each kind, which adds it to the selected bone.
void addConstraintCommands(QMenu& menu, Workspace& workspace);

} // namespace diorama
