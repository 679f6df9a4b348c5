#pragma once

#include "editor/document/workspace.h"
#include "editor/widgets/row_list.h"

class QMenu;

namespace diorama {

/// The Palette's list of the values in a set, each with its colour, name and collision.
class ValueList : public RowList {
    Q_OBJECT

public:
    explicit ValueList(Workspace& workspace);

    void showValues(const Tileset& values);

private:
    void chooseValue(const Place& place);
    void addCollisionCommands(QMenu& menu, const TilePlace& value);
    void showMenuAt(QPoint point);

    Workspace& workspace_;
};

} // namespace diorama
