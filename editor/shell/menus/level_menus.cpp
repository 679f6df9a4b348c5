#include "editor/autotile/learn_dialog.h"
#include "editor/document/auto_layer_operations.h"
#include "editor/document/auto_rule_editing.h"
#include "editor/document/level_operations.h"
#include "editor/document/operations.h"
#include "editor/document/room_operations.h"
#include "editor/panels/layers_panel.h"
#include "editor/panels/preset_menu.h"
#include "editor/panels/resize_dialog.h"
#include "editor/panels/tileset_dialog.h"
#include "editor/shell/menus/canvas_menu.h"
#include "editor/shell/menus/menus.h"
#include "editor/shell/menus/world_commands.h"
#include "editor/tileset/terrains_panel.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"

#include <QMenuBar>

namespace diorama {

// This file builds the Level, Layer, Tiles and Objects menus.

QAction* Menus::addLevelCommand(QMenu& menu, const QString& iconName, const QString& text,
                                const QList<QKeySequence>& keys, const std::function<void(LevelOperations)>& act) {
    return enableInTab(TabKind::Level,
                       addCommand(menu, iconName, text, keys, [this, act] { act(LevelOperations(workspace_)); }));
}

void Menus::addLevelMenu() {
    QMenu& menu = *window_.menuBar()->addMenu(tr("&Level"));
    enableIf(hasProject_,
             addCommand(menu, "level", tr("New Level"), {}, [this] { Operations(workspace_).addLevel(); }));
    addLevelCommand(menu, "duplicate", tr("Duplicate Level"), {}, &LevelOperations::duplicateLevel);
    enableInTab(TabKind::Level,
                addCommand(menu, "settings", tr("Level Settings"), {}, [this] { workspace_.selectNothing(); }));
    menu.addSeparator();
    enableInTab(TabKind::Level,
                addCommand(menu, {}, tr("Resize…"), {}, [this] { askAndResizeLevel(workspace_, &window_); }));
    tools_.addTo(menu, {ToolGroup::ResizeLevel});
    addLevelCommand(menu, "crop", tr("Crop to Content"), {}, &LevelOperations::cropToContent);
    addLevelCommand(menu, {}, tr("Crop to Selection"), {}, &LevelOperations::cropToSelection);
    menu.addSeparator();
    for (QAction* action : addLineCommands(menu, workspace_, bench_.viewport().canvas(), std::nullopt))
        enableInTab(TabKind::Level, action);
    connect(&workspace_.selection(), &Selection::menuRequested, this, [this](Vec2 point) {
        showCanvasMenu(*window_.menuBar(), workspace_, bench_.viewport().canvas(), point);
    });
    menu.addSeparator();
    enableInTab(TabKind::Level, addCommand(menu, {}, tr("Learn from Example…"), {},
                                           [this] { askAndLearnFromExample(workspace_, &window_); }));
    menu.addSeparator();
    enableIf(hasProject_, addCommand(menu, "world", tr("World View"), {tr("Ctrl+M")},
                                     [this] { workspace_.select(WorldPlace()); }));
    for (QAction* action : addWorldCommands(menu, workspace_, bench_.viewport(), tools_))
        enableIf(
            [this] {
                return (inLevel_() || workspace_.tabs().kind() == TabKind::World) &&
                       !bench_.viewport().playMode().run();
            },
            action);
    menu.addSeparator();
    const auto addSection = [&](const QString& iconName, const QString& text, ProjectSection section) {
        enableIf(hasProject_,
                 addCommand(menu, iconName, text, {}, [this, section] { bench_.showProjectSection(section); }));
    };
    addSection("variable", tr("Variables"), ProjectSection::Variables);
    addSection("event", tr("Rules for All Levels"), ProjectSection::Rules);
    addSection("hud", tr("HUD"), ProjectSection::Hud);
}

void Menus::addLayerMenu() {
    QMenu& menu = *window_.menuBar()->addMenu(tr("L&ayer"));
    addLevelCommand(menu, "tile-layer", tr("New Tile Layer"), {},
                    [](LevelOperations level) { level.addLayer(TileLayer()); });
    enableInTab(TabKind::Level, addCommand(menu, "value-layer", tr("New Value Layer"), {},
                                           [this] { AutoLayerOperations(workspace_).addValueLayer(); }));
    enableInTab(TabKind::Level, addCommand(menu, "auto-layer", tr("New Auto-Layer"), {},
                                           [this] { AutoLayerOperations(workspace_).addAutoLayer(); }));
    addLevelCommand(menu, "object-layer", tr("New Object Layer"), {},
                    [](LevelOperations level) { level.addLayer(ObjectLayer()); });
    enableInTab(TabKind::Level, addCommand(menu, "image-layer", tr("New Image Layer…"), {},
                                           [this] { addImageLayer(workspace_, &window_); }));
    addLevelCommand(menu, "group-layer", tr("Put in a New Group"), {}, &LevelOperations::groupLayer);
    menu.addSeparator();
    QMenu& rules = *menu.addMenu(tr("Auto Rules"));
    const auto addRuleCommand = [&](const QString& iconName, const QString& text, void (AutoRuleEditing::*act)()) {
        enableInTab(TabKind::Level,
                    addCommand(rules, iconName, text, {}, [&editing = workspace_.autoRules(), act] {
                        if (editing.hasRulesToEdit())
                            (editing.*act)();
                    }));
    };
    addRuleCommand("edit", tr("Edit Rules"), &AutoRuleEditing::focusPanel);
    addRuleCommand("add", tr("New Rule"), &AutoRuleEditing::addRule);
    addRuleCommand("group-layer", tr("New Rule Group"), &AutoRuleEditing::addGroup);
    addRuleCommand("settings", tr("Rule Set Settings"), &AutoRuleEditing::showRuleSet);
    tools_.addTo(menu, {ToolGroup::AutoRules});
    menu.addSeparator();
    addLevelCommand(menu, "duplicate", tr("Duplicate Layer"), {tr("Ctrl+Shift+D")},
                    &LevelOperations::duplicateLayer);
    addLevelCommand(menu, "merge-down", tr("Merge Down"), {}, &LevelOperations::mergeDown);
    enableInTab(TabKind::Level, addCommand(menu, {}, tr("Bake Auto-Layer"), {},
                                           [this] { AutoLayerOperations(workspace_).bake(); }));
    addLevelCommand(menu, "up", tr("Raise Layer"), {tr("Ctrl+Shift+Up")},
                    [](LevelOperations level) { level.shiftLayer(1); });
    addLevelCommand(menu, "down", tr("Lower Layer"), {tr("Ctrl+Shift+Down")},
                    [](LevelOperations level) { level.shiftLayer(-1); });
    menu.addSeparator();
    const auto toggling = [this](bool Layer::*state) {
        return [this, state](LevelOperations level) {
            if (workspace_.tabs().layer())
                level.toggleLayer(LayerId(workspace_.tabs().layer()->id), state);
        };
    };
    addLevelCommand(menu, "visible", tr("Show or Hide Layer"), {tr("Ctrl+H")}, toggling(&Layer::visible));
    addLevelCommand(menu, "locked", tr("Lock or Unlock Layer"), {tr("Ctrl+L")}, toggling(&Layer::locked));
    enableInTab(TabKind::Level, addCommand(menu, {}, tr("Select All Layers"), {tr("Ctrl+Alt+A")},
                                           [this] { RoomOperations(workspace_).selectAllLayers(); }));
    addLevelCommand(menu, {}, tr("Go to Layer Above"), {tr("Ctrl+PgUp")},
                    [](LevelOperations level) { level.stepThroughLayers(1); });
    addLevelCommand(menu, {}, tr("Go to Layer Below"), {tr("Ctrl+PgDown")},
                    [](LevelOperations level) { level.stepThroughLayers(-1); });
}

void Menus::addStampCommands(QMenu& menu) {
    const auto addTurn = [&](const QString& iconName, const QString& text, const QKeySequence& key,
                             StampTransform turn) {
        return addLevelCommand(menu, iconName, text, {key}, [turn](LevelOperations level) { level.turn(turn); });
    };
    stampActions_ << addTurn("flip-x", tr("Flip Horizontally"), Qt::Key_X, StampTransform::FlipHorizontal)
                  << addTurn("flip-y", tr("Flip Vertically"), Qt::Key_Y, StampTransform::FlipVertical)
                  << addTurn("turn", tr("Rotate Right"), Qt::Key_Z, StampTransform::Clockwise);
    addTurn({}, tr("Rotate Left"), tr("Shift+Z"), StampTransform::Anticlockwise);
    QAction* random = enableInTab(TabKind::Level, addCommand(menu, "dice", tr("Random Mode"), {Qt::Key_D}, [this] {
                                      workspace_.changePaintSettings([](PaintSettings& paintSettings) {
                                          paintSettings.isRandom = !paintSettings.isRandom;
                                      });
                                  }));
    random->setCheckable(true);
    refreshers_.emplace_back(
        [this, random] { random->setChecked(workspace_.palette().paintSettings().isRandom); });
    stampActions_ << random;
    for (const int step : {1, -1})
        enableInTab(
            TabKind::Level,
            addCommand(menu, {}, step > 0 ? tr("Larger Brush") : tr("Smaller Brush"),
                       {step > 0 ? Qt::Key_BracketRight : Qt::Key_BracketLeft}, [this, step] {
                           workspace_.changePaintSettings([&](PaintSettings& paintSettings) {
                               paintSettings.brushSize = std::clamp(paintSettings.brushSize + step, 1, 32);
                           });
                           if (workspace_.activeTool().id() != ToolId::Scatter)
                               workspace_.notices().show(
                                   tr("Values, terrains, the eraser and random mode now cover %1 × %1 cells.")
                                       .arg(workspace_.palette().paintSettings().brushSize));
                       }));
    addSetting(menu, tr("Rooms Erase What They Cover"), {}, roomsEraseSetting, false, [](bool) {});
    QMenu& store = *menu.addMenu(tr("Store Stamp"));
    QMenu& recall = *menu.addMenu(tr("Recall Stamp"));
    for (int slot = 1; slot <= 9; ++slot) {
        addLevelCommand(store, {}, tr("Stamp %1").arg(slot), {tr("Ctrl+%1").arg(slot)},
                        [slot](LevelOperations level) { level.storeStamp(slot); });
        addLevelCommand(recall, {}, tr("Stamp %1").arg(slot), {QString::number(slot)},
                        [slot](LevelOperations level) { level.recallStamp(slot); });
    }
}

void Menus::addTilesMenu() {
    QMenu& menu = *window_.menuBar()->addMenu(tr("&Tiles"));
    tools_.addTo(menu, {ToolGroup::SelectCells, ToolGroup::Paint});
    menu.addSeparator();
    addStampCommands(menu);
    menu.addSeparator();
    QMenu& tileset = *menu.addMenu(icon("tileset"), tr("Tileset"));
    enableIf(hasProject_, addCommand(tileset, "image", tr("New Tileset from Image…"), {},
                                     [this] { addTilesetFromImage(workspace_, &window_); }));
    enableIf(hasProject_, addCommand(tileset, {}, tr("New Collection of Images…"), {},
                                     [this] { addImagesAsTiles(workspace_, &window_, {}); }));
    enableIf(hasProject_, addCommand(tileset, {}, tr("New Colour Tileset"), {},
                                     [this] { Operations(workspace_).addColorTileset(); }));
    enableIf([this] { return !workspace_.palette().paintSettings().tile().tileset.empty(); },
             addCommand(tileset, "edit", tr("Edit Tileset"), {tr("Ctrl+T")},
                        [this] { workspace_.select(workspace_.palette().paintSettings().tile().tileset); }));
    tileset.addSeparator();
    tools_.addTo(tileset, {ToolGroup::Tileset});
    QMenu& terrains = *tileset.addMenu(tr("New Terrain"));
    addNewTerrainCommands(terrains, workspace_);
    for (QAction* action : terrains.actions())
        enableInTab(TabKind::Tileset, action);
}

void Menus::addObjectsMenu() {
    QMenu& menu = *window_.menuBar()->addMenu(tr("&Objects"));
    tools_.addTo(menu, {ToolGroup::SelectObjects});
    enableInTab(TabKind::Level, addCommand(menu, {}, tr("Find an Object…"), {QKeySequence::Find},
                                           [this] { bench_.searchObjects(); }));
    menu.addSeparator();
    tools_.addTo(menu, {ToolGroup::Players, ToolGroup::TriggersAndPlatforms});
    tools_.addTo(*menu.addMenu(icon("area"), tr("Areas")), {ToolGroup::Areas});
    tools_.addTo(menu, {ToolGroup::Actors, ToolGroup::Prefabs});
    tools_.addTo(*menu.addMenu(icon("shape-polygon"), tr("Shapes")), {ToolGroup::Shapes});
    addLevelCommand(menu, "door", tr("Add Door Back"), {}, &LevelOperations::addDoorBack);
    menu.addSeparator();
    QMenu& align = *menu.addMenu(tr("Align"));
    const auto addAlignment = [&](const QString& iconName, const QString& text, Alignment alignment) {
        addLevelCommand(align, iconName, text, {}, [alignment](LevelOperations level) { level.align(alignment); });
    };
    addAlignment("align-left", tr("Left Edges"), Alignment::Left);
    addAlignment("align-centre", tr("Horizontal Centres"), Alignment::Centre);
    addAlignment("align-right", tr("Right Edges"), Alignment::Right);
    addAlignment("align-top", tr("Top Edges"), Alignment::Top);
    addAlignment("align-middle", tr("Vertical Centres"), Alignment::Middle);
    addAlignment("align-bottom", tr("Bottom Edges"), Alignment::Bottom);
    addLevelCommand(align, "grid", tr("To the Grid"), {}, &LevelOperations::snapObjects);
    QMenu& order = *menu.addMenu(tr("Draw Order"));
    const auto addStacking = [&](const QString& text, const QKeySequence& key, Stacking stacking) {
        addLevelCommand(order, {}, text, {key}, [stacking](LevelOperations level) { level.restack(stacking); });
    };
    addStacking(tr("Bring to Front"), tr("Shift+PgUp"), Stacking::ToFront);
    addStacking(tr("Bring Forward"), Qt::Key_PageUp, Stacking::Forward);
    addStacking(tr("Send Backward"), Qt::Key_PageDown, Stacking::Backward);
    addStacking(tr("Send to Back"), tr("Shift+PgDown"), Stacking::ToBack);
    addLevelCommand(order, "object-layer", tr("Move to Current Layer"), {}, &LevelOperations::moveToCurrentLayer);
    menu.addSeparator();
    enableIf(hasProject_,
             addCommand(menu, {}, tr("New Entity Type"), {}, [this] { Operations(workspace_).addEntityType(); }));
    QMenu& presets = *menu.addMenu(tr("New Agent Type"));
    addPresetCommands(presets, workspace_);
    for (QAction* action : presets.actions())
        enableIf(hasProject_, action);
}

} // namespace diorama
