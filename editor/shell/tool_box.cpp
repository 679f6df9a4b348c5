#include "editor/shell/tool_box.h"

#include "editor/rig/bone_tool.h"
#include "editor/rig/pose_tool.h"
#include "editor/tools/area_tool.h"
#include "editor/tools/place_tool.h"
#include "editor/tools/select_tool.h"
#include "editor/tools/target_tool.h"
#include "editor/tools/tile_tools.h"
#include "editor/widgets/controls.h"

#include <QMenu>
#include <QToolBar>

namespace diorama {

ToolBox::ToolBox(Workspace& workspace, QWidget* window) : workspace_(workspace) {
    tools_[ToolId::Select] = std::make_unique<SelectTool>(workspace);
    tools_[ToolId::Brush] = std::make_unique<BrushTool>(workspace, TileTool::Ink::Tile);
    tools_[ToolId::Eraser] = std::make_unique<BrushTool>(workspace, TileTool::Ink::Eraser);
    tools_[ToolId::Fill] = std::make_unique<FillTool>(workspace);
    tools_[ToolId::Rectangle] = std::make_unique<RectangleTool>(workspace);
    tools_[ToolId::Area] = std::make_unique<AreaTool>(workspace);
    tools_[ToolId::Agent] = std::make_unique<PlaceTool>(workspace, Agent());
    tools_[ToolId::Platformer] = std::make_unique<PlaceTool>(workspace, Platformer());
    tools_[ToolId::Car] = std::make_unique<PlaceTool>(workspace, Car());
    tools_[ToolId::Goal] = std::make_unique<PlaceTool>(workspace, Goal());
    tools_[ToolId::Prop] = std::make_unique<PlaceTool>(workspace, Prop());
    tools_[ToolId::Target] = std::make_unique<TargetTool>(workspace);
    tools_[ToolId::Pose] = std::make_unique<PoseTool>(workspace);
    tools_[ToolId::Bone] = std::make_unique<BoneTool>(workspace);
    tools_[ToolId::MovePart] = std::make_unique<MovePartTool>(workspace);
    tools_[ToolId::Circle] = std::make_unique<PartTool>(workspace, PartShape::Circle, window);
    tools_[ToolId::Box] = std::make_unique<PartTool>(workspace, PartShape::Box, window);
    tools_[ToolId::Image] = std::make_unique<PartTool>(workspace, PartShape::Image, window);
    connect(&workspace, &Workspace::changed, this, &ToolBox::refresh);
}

void ToolBox::addAction(QMenu& menu, ToolId tool, const QString& iconName, const QString& text, Qt::Key key) {
    actions_[tool] = addCommand(menu, iconName, text, {key}, [this, tool] { workspace_.setTool(tool); });
    actions_[tool]->setCheckable(true);
    actions_[tool]->setEnabled(false);
}

void ToolBox::addLevelTools(QMenu& menu) {
    addAction(menu, ToolId::Select, "select", tr("Select Objects"), Qt::Key_S);
    addAction(menu, ToolId::Brush, "brush", tr("Brush"), Qt::Key_B);
    addAction(menu, ToolId::Eraser, "eraser", tr("Eraser"), Qt::Key_E);
    addAction(menu, ToolId::Fill, "fill", tr("Fill"), Qt::Key_F);
    addAction(menu, ToolId::Rectangle, "rectangle", tr("Rectangle"), Qt::Key_P);
    menu.addSeparator();
    addAction(menu, ToolId::Area, "area", tr("Draw Spawn Area"), Qt::Key_A);
    addAction(menu, ToolId::Agent, "agent", tr("Place Agent"), Qt::Key_N);
    addAction(menu, ToolId::Platformer, "platformer", tr("Place Platformer"), Qt::Key_U);
    addAction(menu, ToolId::Car, "car", tr("Place Car"), Qt::Key_C);
    addAction(menu, ToolId::Goal, "goal", tr("Place Goal"), Qt::Key_G);
    addAction(menu, ToolId::Prop, "prop", tr("Place Rig"), Qt::Key_O);
}

void ToolBox::addRigTools(QMenu& menu) {
    addAction(menu, ToolId::Pose, "pose", tr("Pose"), Qt::Key_S);
    addAction(menu, ToolId::Bone, "bone", tr("Draw Bones"), Qt::Key_B);
    addAction(menu, ToolId::MovePart, "part", tr("Move Parts"), Qt::Key_M);
    addAction(menu, ToolId::Circle, "circle", tr("Attach Circle"), Qt::Key_C);
    addAction(menu, ToolId::Box, "box", tr("Attach Box"), Qt::Key_P);
    addAction(menu, ToolId::Image, "image", tr("Attach Image"), Qt::Key_I);
}

void ToolBox::showIn(QToolBar& bar) {
    bar_ = &bar;
    refresh();
}

void ToolBox::refresh() {
    const bool inRig = workspace_.rig() != nullptr;
    const bool refills = bar_ && barShowsRigTools_ != inRig;
    if (refills) {
        bar_->clear();
        barShowsRigTools_ = inRig;
    }
    for (const auto& [tool, action] : actions_) {
        action->setEnabled(isRigTool(tool) ? inRig : workspace_.level() != nullptr);
        action->setChecked(tool == workspace_.tool());
        if (!refills || isRigTool(tool) != inRig)
            continue;
        if (tool == ToolId::Brush || tool == ToolId::Area || tool == ToolId::Circle)
            bar_->addSeparator();
        bar_->addAction(action);
    }
}

} // namespace diorama
