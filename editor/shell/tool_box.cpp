#include "editor/shell/tool_box.h"

#include "editor/rig/bone_tool.h"
#include "editor/rig/joint_tools.h"
#include "editor/rig/mesh_tools.h"
#include "editor/rig/move_part_tool.h"
#include "editor/rig/part_tools.h"
#include "editor/rig/pose_tool.h"
#include "editor/shell/shortcuts.h"
#include "editor/tileset/tileset_tools.h"
#include "editor/tools/area_tool.h"
#include "editor/tools/cell_select_tool.h"
#include "editor/tools/path_tool.h"
#include "editor/tools/place_tool.h"
#include "editor/tools/resize_tool.h"
#include "editor/tools/route_tool.h"
#include "editor/tools/scatter_tool.h"
#include "editor/tools/select_tool.h"
#include "editor/tools/target_tool.h"
#include "editor/tools/tile_tools.h"
#include "editor/widgets/controls.h"
#include "editor/world/move_levels_tool.h"

#include <QMenu>
#include <QStyle>
#include <QToolBar>
#include <QToolButton>

namespace diorama {

template <class Kind, class... Arguments>
void ToolBox::add(ToolId id, const QString& icon, const QString& text, const QKeySequence& key,
                  Arguments... arguments) {
    entries_[id] = {std::make_unique<Kind>(workspace_, arguments...), icon, text, key};
}

ToolBox::ToolBox(Workspace& workspace, QWidget* window) : workspace_(workspace) {
    addTileTools();
    addObjectTools();
    add<PoseTool>(ToolId::Pose, "pose", tr("Pose"), Qt::Key_S);
    add<BoneTool>(ToolId::Bone, "bone", tr("Draw Bones"), Qt::Key_B);
    add<MovePartTool>(ToolId::MovePart, "part", tr("Move Parts"), Qt::Key_M);
    add<PartTool>(ToolId::Circle, "circle", tr("Attach Circle"), Qt::Key_C, PartShape::Circle, window);
    add<PartTool>(ToolId::Box, "box", tr("Attach Box"), Qt::Key_P, PartShape::Box, window);
    add<PartTool>(ToolId::Image, "image", tr("Attach Image"), Qt::Key_I, PartShape::Image, window);
    add<LimitsTool>(ToolId::Limits, "limits", tr("Limit Angles"), Qt::Key_L);
    add<JointTool>(ToolId::Joint, "joint", tr("Move Joints"), Qt::Key_J);
    add<MeshTool>(ToolId::Mesh, "mesh", tr("Edit Mesh"), Qt::Key_E);
    add<WeightTool>(ToolId::Weights, "weights", tr("Paint Weights"), Qt::Key_W);
    add<ChooseTilesTool>(ToolId::ChooseTiles, "select", tr("Choose Tiles"), Qt::Key_S);
    add<MarkCollisionTool>(ToolId::MarkCollision, "collision", tr("Mark Collision"), Qt::Key_C);
    add<MarkTerrainTool>(ToolId::MarkTerrain, "terrain", tr("Mark Terrain"), Qt::Key_T);
    add<PlaceLayoutTool>(ToolId::PlaceLayout, {}, {}, {});
    add<MoveLevelsTool>(ToolId::MoveLevels, {}, {}, {});
    connect(&workspace, &Workspace::changed, this, &ToolBox::refresh);
}

void ToolBox::addTileTools() {
    add<CellSelectTool>(ToolId::Marquee, "select-tiles", tr("Select Tiles"), Qt::Key_R, ToolId::Marquee);
    add<CellSelectTool>(ToolId::Wand, "wand", tr("Magic Wand"), Qt::Key_W, ToolId::Wand);
    add<CellSelectTool>(ToolId::SameTile, "select-same", tr("Select Same Tile"), tr("Shift+W"), ToolId::SameTile);
    add<BrushTool>(ToolId::Brush, "brush", tr("Brush"), Qt::Key_B, ToolId::Brush);
    add<BrushTool>(ToolId::Terrain, "terrain", tr("Terrain Brush"), Qt::Key_T, ToolId::Terrain);
    add<BrushTool>(ToolId::Eraser, "eraser", tr("Eraser"), Qt::Key_E, ToolId::Eraser);
    add<FillTool>(ToolId::Fill, "fill", tr("Fill"), Qt::Key_F);
    add<ShapeTool>(ToolId::Rectangle, "rectangle", tr("Rectangle"), Qt::Key_P, ToolId::Rectangle);
    add<ShapeTool>(ToolId::Ellipse, "ellipse", tr("Ellipse"), tr("Shift+P"), ToolId::Ellipse);
    add<ResizeTool>(ToolId::Resize, "resize", tr("Drag Level Edges"), Qt::Key_L);
}

void ToolBox::addObjectTools() {
    add<SelectTool>(ToolId::Select, "select", tr("Select Objects"), Qt::Key_S);
    add<PlaceTool>(ToolId::Platformer, "platformer", tr("Place Platformer"), Qt::Key_U, Platformer());
    add<PlaceTool>(ToolId::TopDown, "top-down", tr("Place Top-down Player"), tr("Shift+U"), TopDown());
    add<PlaceTool>(ToolId::Car, "car", tr("Place Car"), Qt::Key_C, Car());
    add<PlaceTool>(ToolId::Goal, "goal", tr("Place Goal"), Qt::Key_G, Goal());
    add<PlaceTool>(ToolId::Checkpoint, "checkpoint", tr("Place Checkpoint"), Qt::Key_K, Checkpoint());
    add<PlaceTool>(ToolId::Collectable, "collectable", tr("Place Collectable"), tr("Shift+C"), Collectable());
    add<PlaceTool>(ToolId::Door, "door", tr("Place Door"), tr("Shift+D"), Door());
    add<PlaceTool>(ToolId::Platform, "platform", tr("Place Moving Platform"), Qt::Key_M, Platform());
    add<PathTool>(ToolId::Area, "area", tr("Polygon Area"), Qt::Key_A, Area());
    add<AreaTool>(ToolId::AreaRectangle, "area-rectangle", tr("Rectangular Area"), Qt::Key_V,
                  AreaTool::Shape::Rectangle);
    add<AreaTool>(ToolId::AreaEllipse, "area-ellipse", tr("Elliptical Area"), tr("Shift+V"),
                  AreaTool::Shape::Ellipse);
    add<AreaTool>(ToolId::AreaFreehand, "area-freehand", tr("Freehand Area"), tr("Shift+F"),
                  AreaTool::Shape::Freehand);
    add<PathTool>(ToolId::AreaHole, "area-hole", tr("Cut Hole in Area"), tr("Shift+H"), Area(),
                  PathTool::Role::Hole);
    add<RouteTool>(ToolId::Route, "route", tr("Link Route"), Qt::Key_Q);
    add<ScatterTool>(ToolId::Scatter, "scatter", tr("Scatter Agents"), tr("Shift+N"));
    add<PlaceTool>(ToolId::Agent, "agent", tr("Place Agent"), Qt::Key_N, Agent());
    add<PlaceTool>(ToolId::Prop, "prop", tr("Place Rig"), Qt::Key_O, Prop());
    add<PlaceTool>(ToolId::Entity, "entity", tr("Place Entity"), Qt::Key_I, RectangleShape(),
                   PlaceTool::Role::Entity);
    add<PlaceTool>(ToolId::RectangleShape, "shape-rectangle", tr("Rectangle Object"), tr("Shift+R"),
                   RectangleShape());
    add<PlaceTool>(ToolId::EllipseShape, "shape-ellipse", tr("Ellipse Object"), tr("Shift+E"), EllipseShape());
    add<PlaceTool>(ToolId::PointShape, "shape-point", tr("Point Object"), tr("Shift+I"), PointShape());
    add<PathTool>(ToolId::PolygonShape, "shape-polygon", tr("Polygon Object"), tr("Shift+A"), PolygonShape());
    add<PathTool>(ToolId::LineShape, "shape-line", tr("Line Object"), tr("Shift+L"), LineShape());
    add<PlaceTool>(ToolId::TextShape, "shape-text", tr("Text Object"), tr("Shift+T"), TextShape());
    add<PlaceTool>(ToolId::TileShape, "shape-tile", tr("Tile Object"), tr("Shift+B"), TileShape());
    add<TargetTool>(ToolId::Target, {}, {}, {});
}

void ToolBox::addTo(QMenu& menu, ToolId first, ToolId last) {
    for (auto entry = entries_.find(first); entry != entries_.upper_bound(last); ++entry) {
        Entry& added = entry->second;
        added.action = addCommand(menu, added.icon, added.text, {added.key},
                                  [this, tool = entry->first] { workspace_.setTool(tool); });
        added.action->setCheckable(true);
        added.action->setProperty(Shortcuts::tabKindProperty, static_cast<int>(tabKindOf(entry->first)));
    }
}

void ToolBox::showIn(QToolBar& bar, const QList<QAction*>& stampActions, const QList<QAction*>& modeActions) {
    bar_ = &bar;
    fillBar(stampActions, modeActions);
    refresh();
}

QToolButton* ToolBox::addButton(TabKind kind, QAction* action) {
    auto* button = new QToolButton;
    button->setFocusPolicy(Qt::NoFocus);
    button->setIconSize(bar_->iconSize());
    button->setDefaultAction(action);
    barItems_.emplace(kind, bar_->addWidget(button));
    return button;
}

void ToolBox::addGroup(ToolId first, ToolId last) {
    QToolButton* button = addButton(tabKindOf(first), entries_.at(first).action);
    if (first != last) {
        button->setObjectName("group");
        button->style()->polish(button);
        button->setMenu(new QMenu(button));
        button->setPopupMode(QToolButton::MenuButtonPopup);
        for (auto entry = entries_.find(first); entry != entries_.upper_bound(last); ++entry) {
            button->menu()->addAction(entry->second.action);
            groupButtons_[entry->first] = button;
        }
    }
}

void ToolBox::fillBar(const QList<QAction*>& stampActions, const QList<QAction*>& modeActions) {
    const auto addEach = [&](ToolId first, ToolId last) {
        for (auto entry = entries_.find(first); entry != entries_.upper_bound(last); ++entry)
            addGroup(entry->first, entry->first);
    };
    const auto separate = [&](TabKind kind) { barItems_.emplace(kind, bar_->addSeparator()); };
    addEach(ToolId::Select, ToolId::Select);
    addGroup(ToolId::Marquee, ToolId::SameTile);
    separate(TabKind::Level);
    addEach(ToolId::Brush, ToolId::Ellipse);
    separate(TabKind::Level);
    for (QAction* action : stampActions)
        addButton(TabKind::Level, action);
    separate(TabKind::Level);
    addGroup(ToolId::Platformer, ToolId::Car);
    addEach(ToolId::Goal, ToolId::Platform);
    separate(TabKind::Level);
    addGroup(ToolId::Area, ToolId::AreaHole);
    addEach(ToolId::Route, ToolId::Entity);
    addGroup(ToolId::RectangleShape, ToolId::TileShape);
    separate(TabKind::Level);
    addEach(ToolId::Resize, ToolId::Resize);
    for (QAction* action : modeActions) {
        QToolButton* button = addButton(TabKind::Rig, action);
        button->setObjectName(action == modeActions.front() ? "setup" : "animate");
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->style()->polish(button);
    }
    for (const auto& [first, last] :
         {std::pair(ToolId::Pose, ToolId::Limits), std::pair(ToolId::Bone, ToolId::Joint),
          std::pair(ToolId::MovePart, ToolId::Image), std::pair(ToolId::Mesh, ToolId::Weights)}) {
        separate(TabKind::Rig);
        addEach(first, last);
    }
    addEach(ToolId::ChooseTiles, ToolId::MarkTerrain);
}

void ToolBox::refresh() {
    for (const auto& [tool, entry] : entries_) {
        if (!entry.action)
            continue;
        entry.action->setEnabled(workspace_.tabKind() == tabKindOf(tool));
        entry.action->setChecked(tool == workspace_.tool());
    }
    for (const auto& [kind, item] : barItems_)
        item->setVisible(workspace_.tabKind() == kind);
    if (const auto group = groupButtons_.find(workspace_.tool()); group != groupButtons_.end())
        group->second->setDefaultAction(entries_.at(workspace_.tool()).action);
}

} // namespace diorama
