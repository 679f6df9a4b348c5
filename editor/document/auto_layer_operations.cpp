#include "editor/document/auto_layer_operations.h"

#include "model/autotile/auto_layers.h"
#include "model/autotile/plain_layers.h"
#include "model/edit/autotile/layer_edits.h"
#include "model/edit/autotile/value_edits.h"
#include "model/edit/tiles/stamps.h"
#include "model/project/autotile/values.h"
#include "model/project/tiles/layer_cells.h"
#include "render/qt_types.h"

namespace diorama {
namespace {

/// Returns the Palette's tileset if it is of the wanted kind, or else the project's last one that is. The id is
/// empty if the project has none.
TilesetId likeliestTileset(const Workspace& workspace, bool holdsValues) {
    TilesetId likeliest;
    for (const Tileset& tileset : workspace.project().tilesets)
        if (tileset.holdsValues == holdsValues &&
            (likeliest.empty() || likeliest != workspace.palette().paintSettings().tile().tileset))
            likeliest = tileset.id;
    return likeliest;
}

} // namespace

LayerId AutoLayerOperations::addValueLayerTo(Project& project) const {
    const Tabs& tabs = workspace_.tabs();
    TilesetId values = likeliestTileset(workspace_, true);
    if (values.empty())
        values = addUsualValueSet(project, tabs.level()->tileSize);
    return diorama::addValueLayer(*project.levels.edit(tabs.level()->id), values,
                                  tabs.layer() ? tabs.layer()->id : LayerId());
}

void AutoLayerOperations::addValueLayer() {
    LayerPlace added{workspace_.tabs().level()->id, {}};
    workspace_.document().apply(tr("Add value layer"),
                                [&](Project& project) { added.layer = addValueLayerTo(project); });
    workspace_.select(added);
    workspace_.paintWith(Stamp(workspace_.palette().paintSettings().stamp()));
}

const Layer* AutoLayerOperations::valueLayerToDraw() const {
    const Level& level = *workspace_.tabs().level();
    const Layer* current = workspace_.tabs().layer();
    if (current && isAutoLayer(*current) && !current->as<TileLayer>()->tiling.sources.empty())
        current = level.layers.find(current->as<TileLayer>()->tiling.sources[0]);
    const Layer* found = nullptr;
    for (const Layer& layer : level.layers)
        if (valueSetOf(workspace_.project(), layer) && (!found || found != current))
            found = &layer;
    return found;
}

void AutoLayerOperations::addAutoLayer() {
    const Layer* existing = valueLayerToDraw();
    const Layer* current = workspace_.tabs().layer();
    LayerPlace added{workspace_.tabs().level()->id, {}};
    LayerId source = existing ? existing->id : LayerId();
    workspace_.document().apply(tr("Add auto-layer"), [&](Project& project) {
        if (!existing)
            source = addValueLayerTo(project);
        Level& level = *project.levels.edit(added.level);
        AutoTiling tiling{suitableRuleSet(project, level, *level.layers.find(source)), {source}};
        if (tiling.rules.empty())
            tiling.rules = addRuleSet(project, likeliestTileset(workspace_, false));
        // A further auto-layer mostly adds decoration, which the art of the earlier ones would hide.
        LayerId behind = existing && current ? current->id : source;
        for (const LayerId& reader : autoLayersReading(level, source))
            if (level.layers.indexOf(reader) > level.layers.indexOf(behind))
                behind = reader;
        added.layer = diorama::addAutoLayer(project, level, tiling, behind);
    });
    workspace_.select(added);
    workspace_.notices().show(
        tr("“%1” draws the values that you paint on “%2”.").arg(toQt(added.layer), toQt(source)));
}

void AutoLayerOperations::bake() {
    if (!workspace_.tabs().layer() || !isAutoLayer(*workspace_.tabs().layer())) {
        workspace_.notices().show(tr("Click an auto-layer in the Layers panel first."));
        return;
    }
    const LayerPlace place{workspace_.tabs().level()->id, workspace_.tabs().layer()->id};
    Level baked = *workspace_.tabs().level();
    bakeAutoLayer(workspace_.project(), baked, place.layer);
    if (const std::vector<LayerId> readers = autoLayersReading(baked, place.layer);
        !readers.empty() && !findTiles(baked, place.layer)) {
        workspace_.notices().show(tr("“%1” would become several layers, which “%2” cannot read. Bake “%2” first.")
                                      .arg(toQt(place.layer), toQt(readers[0])));
        return;
    }
    workspace_.document().apply(tr("Bake auto-layer"),
                                [&](Project& project) { *project.levels.edit(place.level) = baked; });
    workspace_.notices().show(
        tr("“%1” now holds plain tiles, and no longer follows its rules.").arg(toQt(place.layer)));
}

void AutoLayerOperations::redraw(bool inAllLevels) {
    const Project before = workspace_.project();
    workspace_.document().apply(tr("Redraw auto-layers"), [&](Project& project) {
        if (inAllLevels)
            redrawAutoLayers(project);
        else
            redrawAutoLayers(before, *project.levels.edit(workspace_.tabs().level()->id));
    });
    workspace_.notices().show(workspace_.project() == before ? tr("All tiles already match their rules.")
                                                             : tr("The rules have drawn all tiles afresh."));
}

void AutoLayerOperations::addValue() {
    TilePlace added = workspace_.palette().paintSettings().tile();
    workspace_.document().apply(tr("Add value"), [&](Project& project) {
        added.tile = diorama::addValue(*project.tilesets.edit(added.tileset), "value", Collision::Solid);
    });
    workspace_.select(added);
    workspace_.paintWith(stampOf(added.tileset, added.tile));
    emit workspace_.selection().renameRequested();
}

bool AutoLayerOperations::mayRemove(const LevelId& level, const std::vector<LayerId>& layers) {
    for (const LayerId& layer : layers)
        if (const Layer* reader = readerOutside(*workspace_.project().levels.find(level), layer, layers)) {
            workspace_.notices().show(
                tr("The auto-layer “%1” is drawn from “%2”. Delete or bake “%1” first, or give it another source.")
                    .arg(toQt(reader->id), toQt(layer)));
            return false;
        }
    return true;
}

} // namespace diorama
