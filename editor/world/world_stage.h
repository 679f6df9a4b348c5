#pragma once

#include "editor/canvas/stage.h"
#include "editor/document/rendering.h"

#include <QCoreApplication>

namespace diorama {

/// Draws the world view: all levels side by side, with an arrow for each door.
class WorldStage : public Stage {
    Q_DECLARE_TR_FUNCTIONS(WorldStage)

public:
    WorldStage(const Document& document, Rendering& rendering) : document_(document), rendering_(rendering) {}

    Box bounds() const override;
    void paint(Overlay& overlay) override;
    QString describe(Vec2 point) const override;

private:
    const Document& document_;
    Rendering& rendering_;
};

} // namespace diorama
