#pragma once

#include "editor/document/workspace.h"

#include <QScrollArea>

namespace diorama {

/// The Palette's page of ready-made things. A click chooses the thing that the Thing tool places.
class ThingPalette : public QScrollArea {
    Q_OBJECT

public:
    explicit ThingPalette(Workspace& workspace);
};

} // namespace diorama
