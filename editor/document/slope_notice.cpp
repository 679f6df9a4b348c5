#include "editor/document/slope_notice.h"

#include "model/edit/autotile/value_edits.h"
#include "model/project/tiles/layer_cells.h"
#include "render/qt_types.h"

#include <QCoreApplication>

namespace diorama {
namespace {

struct SlopeNotice {
    Q_DECLARE_TR_FUNCTIONS(SlopeNotice)
};

void reportFlippedValue(Workspace& workspace, const std::vector<TilesetId>& tilesets, const TileGrid& cells,
                        const TileGrid& before) {
    const Tileset* values = tilesets.empty() ? nullptr : workspace.project().tilesets.find(tilesets[0]);
    if (!values || !values->holdsValues || cells == before)
        return;
    std::optional<int> flipped;
    cells.forEachFilled([&](Vec2i at, Cell cell) {
        if (!flipped && cell.slot() == 0 && cell != Cell(0, cell.tile()) && cell != before.at(at))
            flipped = cell.tile();
    });
    if (flipped)
        workspace.notices().show(SlopeNotice::tr("No value has the new slope of “%1”, so its art stays as it was. "
                                                 "Add such a value, and a rule for it.")
                                     .arg(toQt(valueName(*values, *flipped))));
}

} // namespace

void reportUnmatchedSlopes(Workspace& workspace, const Level& before) {
    for (const Layer& layer : workspace.tabs().level()->layers)
        if (const TileLayer* tiles = layer.as<TileLayer>()) {
            const TileLayer* old = findTiles(before, layer.id);
            reportFlippedValue(workspace, tiles->tilesets, tiles->cells, old ? old->cells : TileGrid());
        }
}

void reportUnmatchedSlopes(Workspace& workspace, const Stamp& stamp) {
    reportFlippedValue(workspace, stamp.tilesets, stamp.cells, {});
    for (const Layer& layer : stamp.layers)
        if (const TileLayer* tiles = layer.as<TileLayer>())
            reportFlippedValue(workspace, tiles->tilesets, tiles->cells, {});
}

} // namespace diorama
