#include "editor/document/active_tool.h"

namespace diorama {

ActiveTool::ActiveTool(const Tabs& tabs) : tabs_(tabs) {
    reset(ToolId::Brush);
}

std::optional<ObjectId> ActiveTool::movingObjectAt(Vec2 point, double reach) const {
    const std::optional<ObjectId> found = findMovingObject_ ? findMovingObject_(point, reach) : std::nullopt;
    // A player that came through a door is not an object of this level.
    return found && tabs_.level() && tabs_.level()->findObject(*found) ? found : std::nullopt;
}

void ActiveTool::choose(const ToolChoice& tool) {
    choices_.insert_or_assign(tool.info().tab, tool);
    choiceTracker_.forget();
}

void ActiveTool::reset(ToolId levelTool) {
    for (const ToolId tool : {levelTool, ToolId::Pose, ToolId::ChooseTiles, ToolId::MoveLevels})
        choose(tool);
}

void ActiveTool::followCurrentClip() {
    if (tabs_.clip() && choice().info().needs == ToolNeeds::RestPose)
        choose(ToolId::Pose);
    if (tabs_.rig() && !suitsRig(choice(), tabs_.rig()->isSprite))
        choose(tabs_.sprite() ? ToolId::Pivot : ToolId::Pose);
}

void ActiveTool::emitChanges() {
    if (choiceTracker_.update(choice()))
        emit changed();
}

} // namespace diorama
