#include "editor/play/watch_tool.h"

#include "editor/play/play_mode.h"

namespace diorama {

void WatchTool::press(const Pointer& pointer) {
    // They move, so a near miss counts.
    play_.watchAgent(agentAt(play_.run()->world(), pointer.at, 3 * pointer.reach()));
}

void WatchTool::paintOverlay(Overlay& overlay) {
    const World& world = play_.run()->world();
    if (const AgentState* agent = pointer() ? agentAt(world, pointer()->at, 3 * pointer()->reach()) : nullptr)
        overlay.shape(
            {{agent->motion.position}, world.scene().species[agent->species].type->radius + 3 * pointer()->pixel},
            QColor(255, 255, 255, 120));
}

} // namespace diorama
