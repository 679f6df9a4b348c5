#include "editor/panels/tile_palette.h"

#include "editor/document/auto_layer_operations.h"
#include "editor/document/operations.h"
#include "editor/document/use_commands.h"
#include "editor/panels/tileset_dialog.h"
#include "editor/panels/value_list.h"
#include "editor/widgets/controls.h"
#include "model/edit/tiles/stamps.h"
#include "model/edit/tiles/tilesets.h"
#include "render/qt_types.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPainter>
#include <QToolBar>
#include <QToolButton>

namespace diorama {
namespace {

/// Returns the tile for a terrain's icon. It prefers a tile with the terrain's top edge, because most terrains are
/// easiest to recognise by that edge.
int tileToShow(const TerrainSet& set, TerrainNumber terrain) {
    const auto suitability = [&](const TerrainTile& tile) {
        int score = 0;
        for (std::size_t spot = 0; spot < tile.marks.spots.size(); ++spot)
            score += tile.marks.spots.at(spot) != terrain ? 0 : spot < 3 ? -1 : 2;
        return score;
    };
    const auto best = std::ranges::max_element(set.tiles, {}, suitability);
    return best == set.tiles.end() ? 0 : best->id;
}

} // namespace

QIcon tileIcon(ImageStore& images, const Tileset* tileset, int tile) {
    QPixmap pixmap(64, 64);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    paintTileIn(painter, pixmap.rect(), images, tileset, tile);
    painter.end();
    return {pixmap};
}

TilePalette::TilePalette(Workspace& workspace)
    : workspace_(workspace),
      tilesets_(new ChoiceBox(tr("Tileset"))),
      terrains_(new QToolBar),
      sheet_(new TileSheet(workspace.rendering().renderer().images())),
      values_(new ValueList(workspace)),
      mark_(makeIconButton("collision", tr("Mark solid"), {})) {
    mark_->setCheckable(true);
    mark_->setToolTip(
        tr("Mark solid: while this is on, click or drag over tiles to switch them between solid and not solid"));
    tilesets_->setPlaceholderText(tr("No tileset"));
    terrains_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    terrains_->setIconSize({20, 20});
    terrains_->setObjectName("terrains");
    QToolButton* edit = makeIconButton("edit", tr("Edit tileset"), [this] {
        if (const TilesetId id = workspace_.palette().paintSettings().tile().tileset; !id.empty())
            workspace_.select(id);
    });

    tileButtons_ = sideBySide({makeAddButton(), edit, mark_});
    valueButtons_ =
        sideBySide({makeIconButton("add", tr("Add value"), [this] { AutoLayerOperations(workspace_).addValue(); }),
                    makeIconButton("remove", tr("Delete value"), [this] {
                        Operations(workspace_).remove(TilePlace(workspace_.palette().paintSettings().tile()));
                    })});
    for (QWidget* buttons : {tileButtons_, valueButtons_})
        buttons->layout()->setSpacing(2);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 0, 6, 0);
    bar->setSpacing(2);
    for (QWidget* widget : std::initializer_list<QWidget*>{tilesets_, tileButtons_, valueButtons_})
        bar->addWidget(widget);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(terrains_);
    layout->addWidget(sheet_, 1);
    layout->addWidget(values_, 1);
    values_->hide();

    connect(mark_, &QToolButton::toggled, this, [this](bool on) {
        sheet_->setMarking(on);
        if (on)
            workspace_.notices().show(
                tr("Click or drag over tiles in the palette to mark them as solid. Click Mark solid "
                   "again when you are done."));
    });
    connect(&workspace.document(), &Document::projectChanged, this, &TilePalette::refresh);
    connect(&workspace.palette(), &Palette::paintSettingsChanged, this, &TilePalette::refresh);
    connect(&workspace.rendering(), &Rendering::imagesReloaded, this, [this] {
        terrainsTileset_.reset();
        sheet_->layOut();
        refresh();
    });
    connect(sheet_, &TileSheet::chosen, this, [this](const Stamp& stamp) {
        workspace_.selectTiles(stamp);
        workspace_.paintWith(stamp);
    });
    connect(sheet_, &TileSheet::menuRequested, this, [this](const TilePlace& tile, QPoint at) {
        workspace_.select(tile);
        showUseMenu(workspace_, tile, at);
    });
    connect(sheet_, &TileSheet::tileMarked, this, &TilePalette::markSolid);
    connect(sheet_, &TileSheet::released, this, [this] {
        if (stroke_)
            stroke_->commit();
        stroke_.reset();
    });
}

QToolButton* TilePalette::makeAddButton() {
    QToolButton* add = makeIconButton("add", tr("Add tiles"), {});
    auto* menu = new QMenu(add);
    addCommand(*menu, "image", tr("Tileset from Image…"), {},
               [this] { addTilesetFromImage(workspace_, window()); });
    addCommand(*menu, {}, tr("Collection of Images…"), {}, [this] { addImagesAsTiles(workspace_, window(), {}); });
    addCommand(*menu, "tileset", tr("Colour Tileset"), {}, [this] { Operations(workspace_).addColorTileset(); });
    addColor_ = addCommand(*menu, "add", tr("Colour in This Tileset"), {},
                           [this] { Operations(workspace_).addColorTile(); });
    add->setMenu(menu);
    add->setPopupMode(QToolButton::InstantPopup);
    return add;
}

void TilePalette::refresh() {
    const PaintSettings& paintSettings = workspace_.palette().paintSettings();
    std::vector<ChoiceBox::Entry> entries;
    for (const Tileset& tileset : workspace_.project().tilesets)
        entries.push_back({toQt(tileset.id), tileset.id == paintSettings.tile().tileset,
                           [this, id = tileset.id] { workspace_.paintWith(stampOf(id, 0)); }});
    tilesets_->showEntries(entries);
    const Tileset* current = workspace_.project().tilesets.find(paintSettings.tile().tileset);
    addColor_->setEnabled(current && !hasImage(*current));
    mark_->setEnabled(current != nullptr);
    const bool showsValues = current && current->holdsValues;
    tileButtons_->setVisible(!showsValues);
    sheet_->setVisible(!showsValues);
    valueButtons_->setVisible(showsValues);
    values_->setVisible(showsValues);
    if (showsValues)
        values_->showValues(*current);
    sheet_->showTiles(current ? *current : Tileset(),
                      paintSettings.isTerrain() ? std::vector<int>() : paintSettings.tiles());
    showTerrains(current ? *current : Tileset());
}

void TilePalette::showTerrains(const Tileset& tileset) {
    if (terrainsTileset_ != tileset) {
        terrainsTileset_ = tileset;
        terrainPlaces_.clear();
        for (QAction* old : terrains_->actions())
            old->deleteLater();
        terrains_->clear();
        for (const TerrainSet& set : tileset.terrainSets)
            for (const Terrain& terrain : set.terrains) {
                const TerrainPlace place =
                    terrainPlaces_.emplace_back(TerrainPlace{tileset.id, set.id, terrain.id});
                QAction* action =
                    terrains_->addAction(tileIcon(workspace_.rendering().renderer().images(), &tileset,
                                                  tileToShow(set, set.numberOf(terrain.id))),
                                         withoutMnemonics(toQt(terrain.id)));
                action->setCheckable(true);
                action->setToolTip(plainTooltip(tr("Paint the terrain “%1”").arg(toQt(terrain.id))));
                terrains_->widgetForAction(action)->setFocusPolicy(Qt::TabFocus);
                connect(action, &QAction::triggered, this, [this, place] {
                    workspace_.changePaintSettings(
                        [&](PaintSettings& paintSettings) { paintSettings.choose(place); });
                    if (!fillsRegions(workspace_.activeTool().choice()))
                        workspace_.setTool(ToolId::Terrain);
                });
            }
    }
    terrains_->setVisible(!terrainPlaces_.empty());
    for (std::size_t index = 0; index < terrainPlaces_.size(); ++index)
        terrains_->actions()
            .at(static_cast<qsizetype>(index))
            ->setChecked(workspace_.palette().paintSettings().isTerrain() &&
                         workspace_.palette().paintSettings().terrain() == terrainPlaces_[index]);
}

void TilePalette::markSolid(int tile) {
    const TilesetId id = workspace_.palette().paintSettings().tile().tileset;
    if (!stroke_) {
        strokeCollision_ = tileEntry(*workspace_.project().tilesets.find(id), tile).collision == Collision::Solid
                               ? Collision::None
                               : Collision::Solid;
        stroke_.emplace(workspace_.document(), tr("Mark solid"));
    }
    stroke_->extend([&](Project& project) { setCollision(*project.tilesets.edit(id), tile, strokeCollision_); });
}

} // namespace diorama
