#include "editor/tools/target_tool.h"

#include "editor/canvas/level_stage.h"
#include "render/qt_types.h"

namespace diorama {

void TargetTool::press(const Pointer& pointer) {
    const std::optional<ObjectId> hit = picker_.of(workspace()).at(pointer.at, pointer.reach());
    if (!hit) {
        workspace().notify(tr("There is no object there. Click one, or press Esc."));
        return;
    }
    const BehaviorSlot slot = workspace().behaviorToAim();
    workspace().document().apply(tr("Choose target"), [&](Project& project) {
        AgentType* type = project.agentTypes.edit(slot.type);
        if (!type || slot.index >= type->behaviors.size())
            return;
        Behavior& behavior = type->behaviors.editAt(slot.index);
        behavior.target = *hit;
        behavior.nearest = {};
    });
    workspace().setTool(ToolId::Select);
}

void TargetTool::paintOverlay(Overlay& overlay) {
    overlay.banner(hint(), theme().accent);
    if (const std::optional<ObjectId> hit =
            pointer() ? picker_.of(workspace()).at(pointer()->at, pointer()->reach()) : std::nullopt) {
        paintObjectOutline(overlay, workspace().project(), *workspace().level()->findObject(*hit), theme().accent);
        overlay.tag(pointer()->at, toQt(*hit), theme().accent);
    }
}

QString TargetTool::hint() const {
    return tr("Click the target for “%1” · Esc cancels").arg(toQt(workspace().behaviorToAim().type));
}

} // namespace diorama
