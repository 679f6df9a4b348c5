#pragma once

#include "editor/canvas/stage.h"
#include "editor/document/workspace.h"
#include "editor/tileset/sheet_layout.h"

#include <QCoreApplication>

namespace diorama {

/// The current tileset, with the marks that the current tool edits.
class TilesetStage : public Stage {
    Q_DECLARE_TR_FUNCTIONS(TilesetStage)

public:
    explicit TilesetStage(Workspace& workspace) : workspace_(workspace) {}

    Box bounds() const override;
    void paint(Overlay& overlay) override;
    QString describe(Vec2 point) const override;

private:
    Workspace& workspace_;
};

/// The current tab must be a tileset's.
SheetLayout currentSheet(Workspace& workspace);
/// The chosen terrain's set, if it belongs to the current tab's tileset.
const TerrainSet* currentTerrainSet(const Workspace& workspace);

/// The part of a tile that stands for one of its nine spots.
Box boxOfSpot(const Box& tile, TerrainKind kind, std::size_t spot);

} // namespace diorama
