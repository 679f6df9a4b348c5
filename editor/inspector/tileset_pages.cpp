#include "editor/inspector/tileset_pages.h"

#include "editor/document/operations.h"
#include "editor/inspector/editors.h"
#include "editor/inspector/property_rows.h"
#include "editor/inspector/rule_cards.h"
#include "editor/inspector/value_page.h"
#include "editor/panels/tile_palette.h"
#include "editor/panels/tileset_dialog.h"
#include "model/edit/tiles/tilesets.h"

#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace diorama {
namespace {

const Tileset* inspectedTileset(const Workspace& workspace) {
    return workspace.project().tilesets.find(workspace.palette().paintSettings().tile().tileset);
}

/// Returns a lens on only the first selected tile.
Lens<Tile> firstTile(const Workspace& workspace) {
    return tileLens(workspace).part<Tile>([&workspace](Tile& tile) {
        return tile.id == workspace.palette().paintSettings().tile().tile ? &tile : nullptr;
    });
}

void setFrames(Workspace& workspace, const QString& label,
               const std::function<void(SharedList<TileFrame>&)>& change) {
    workspace.document().apply(label, [&](Project& project) {
        firstTile(workspace).change(project, [&](Tile& tile) { change(tile.frames); });
    });
}

SharedList<TileFrame> framesOf(const Workspace& workspace) {
    return firstTile(workspace).common().value_or(Tile()).frames;
}

void addFrameRows(Form& form) {
    Workspace& workspace = form.workspace();
    for (std::size_t index = 0; index < framesOf(workspace).size(); ++index) {
        const Lens<TileFrame> frame = firstTile(workspace).part<TileFrame>(
            [index](Tile& tile) { return index < tile.frames.size() ? &tile.frames.editAt(index) : nullptr; });
        QToolButton* remove = makeIconButton("remove", Form::tr("Remove frame"), [&workspace, index] {
            setFrames(workspace, Form::tr("Remove frame"),
                      [&](SharedList<TileFrame>& frames) { frames.removeAt(index); });
        });
        QLabel* thumbnail = form.addRow(
            {}, Form::tr("The tile that this frame shows, and the frame's duration."),
            sideBySide({makeEditor(form, fieldOf(&TileFrame::tile).info, memberOf(frame, &TileFrame::tile)),
                        makeEditor(form, fieldOf(&TileFrame::ticks).info, memberOf(frame, &TileFrame::ticks)),
                        remove}));
        thumbnail->setMinimumWidth(28);
        form.onRefresh([&workspace, thumbnail, frame] {
            thumbnail->setPixmap(tileIcon(workspace.rendering().renderer().images(), inspectedTileset(workspace),
                                          frame.common().value_or(TileFrame()).tile)
                                     .pixmap({24, 24}, thumbnail->devicePixelRatioF()));
        });
    }
}

void addAnimation(Form& form) {
    Workspace& workspace = form.workspace();
    form.addHeading(Form::tr("Animation"));
    form.addSection([&workspace] { return QStringList{QString::number(framesOf(workspace).size())}; },
                    addFrameRows);
    QPushButton* animate = makeTextButton("play", Form::tr("Animate selected tiles"), [&workspace] {
        setFrames(workspace, Form::tr("Animate tile"), [&](SharedList<TileFrame>& frames) {
            frames = {};
            for (const int tile : workspace.palette().paintSettings().tiles())
                frames.append({tile, TileFrame().ticks, {}});
        });
    });
    animate->setToolTip(Form::tr("The first selected tile will show all the selected tiles in order"));
    form.addFullWidth(animate, [&workspace] { return workspace.palette().paintSettings().tiles().size() > 1; });
    QPushButton* add = makeTextButton("add", Form::tr("Add frame"), [&workspace] {
        setFrames(workspace, Form::tr("Add frame"), [&](SharedList<TileFrame>& frames) {
            const TileFrame last =
                frames.empty()
                    ? TileFrame{workspace.palette().paintSettings().tile().tile - 1, TileFrame().ticks, {}}
                    : frames[frames.size() - 1];
            frames.append({std::min(last.tile + 1, limits::lastTile), last.ticks, {}});
        });
    });
    form.addFullWidth(add, [&workspace] { return workspace.palette().paintSettings().tiles().size() == 1; });
}

} // namespace

void addTilesetPage(Form& form) {
    Workspace& workspace = form.workspace();
    if (workspace.palette().paintSettings().paintsValues())
        return addValueSetPage(form);
    const auto imageSize = [&workspace] {
        return fromQt(workspace.rendering().renderer().images().image(inspectedTileset(workspace)->image).size());
    };
    const auto isAtlas = [&workspace] {
        return inspectedTileset(workspace) && hasImage(*inspectedTileset(workspace));
    };
    addFields(form, tilesetLens(workspace));
    form.addFullWidth(
        makeTextButton("add", Form::tr("Use the image's new columns"),
                       [&workspace, imageSize] {
                           const Tileset tileset = *inspectedTileset(workspace);
                           workspace.document().apply(Form::tr("Widen tileset"), [&](Project& project) {
                               widenTileset(project, tileset.id, tilesThatFit(tileset, imageSize()).x);
                           });
                       }),
        [&workspace, isAtlas, imageSize] {
            return isAtlas() && tilesThatFit(*inspectedTileset(workspace), imageSize()).x >
                                    atlasGrid(*inspectedTileset(workspace), imageSize()).x;
        });
    form.addFullWidth(makeTextButton("image", Form::tr("Add images…"),
                                     [&form, &workspace] {
                                         addImagesAsTiles(
                                             workspace, form.window(),
                                             TilesetId(workspace.palette().paintSettings().tile().tileset));
                                     }),
                      std::not_fn(isAtlas));
    form.addFullWidth(
        makeTextButton("add", Form::tr("Add colour"), [&workspace] { Operations(workspace).addColorTile(); }),
        std::not_fn(isAtlas));
    addPropertyRows(form, memberOf(tilesetLens(workspace), &Tileset::properties), PropertyRole::Shared);
}

void addTilePage(Form& form) {
    Workspace& workspace = form.workspace();
    const Lens<Tile> tiles = tileLens(workspace);
    const auto isInCollection = [&workspace] {
        return inspectedTileset(workspace) && !hasImage(*inspectedTileset(workspace));
    };
    const auto isColor = [tiles] { return memberOf(tiles, &Tile::image).common() == ImagePath(); };
    addField(form, tiles, fieldOf(&Tile::color),
             [isInCollection, isColor] { return isInCollection() && isColor(); });
    addField(form, tiles, fieldOf(&Tile::image), isInCollection);
    addField(form, tiles, fieldOf(&Tile::collision));
    addField(form, tiles, fieldOf(&Tile::weight));
    addAnimation(form);
    addRuleCards(form, memberOf(tiles, &Tile::rules));
    addPropertyRows(form, memberOf(tiles, &Tile::properties), PropertyRole::Shared);
}

void addTerrainPage(Form& form) {
    Workspace& workspace = form.workspace();
    const Lens<TerrainSet> set = tilesetLens(workspace).part<TerrainSet>([&workspace](Tileset& tileset) {
        return workspace.selection().as<TerrainPlace>()
                   ? tileset.terrainSets.edit(workspace.selection().as<TerrainPlace>()->set)
                   : nullptr;
    });
    addFields(form, set.part<Terrain>([&workspace](TerrainSet& owner) {
        return owner.terrains.edit(workspace.selection().as<TerrainPlace>()->terrain);
    }));
    form.addHeading(Form::tr("Terrain set"));
    addFields(form, set);
    form.addNote([set] {
        return Form::tr(
                   "Marked tiles: %1. Tiles with the same marks are variants, and are picked at random by weight. "
                   "To make the terrain join up with a slope, mark the slope and set its weight to 0.")
            .arg(set.common().value_or(TerrainSet()).tiles.size());
    });
}

} // namespace diorama
