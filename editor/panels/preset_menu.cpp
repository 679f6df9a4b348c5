#include "editor/panels/preset_menu.h"

#include "editor/document/operations.h"
#include "editor/widgets/controls.h"

#include <QMenu>

namespace diorama {
namespace {

QString describePreset(Preset preset) {
    switch (preset) {
    case Preset::Blank:
        return Operations::tr("no behaviours yet");
    case Preset::Hunter:
        return Operations::tr("chases prey or the player");
    case Preset::Prey:
        return Operations::tr("wanders, and flees from hunters");
    case Preset::Guard:
        return Operations::tr("patrols, and chases on sight");
    case Preset::Boid:
        return Operations::tr("moves in a flock, and flees from hunters");
    case Preset::Creep:
        return Operations::tr("follows a route");
    case Preset::Tower:
        return Operations::tr("removes creeps in range");
    case Preset::Walker:
        return Operations::tr("a ground enemy to jump on");
    case Preset::Sentry:
        return Operations::tr("a guard that shows its sight cone, and hurts");
    case Preset::Shot:
        return Operations::tr("a projectile for rules to shoot");
    }
    return {};
}

} // namespace

void addPresetCommands(QMenu& menu, Workspace& workspace) {
    for (const Choice<Preset>& choice : Choices<Preset>::all)
        addCommand(menu, {}, Operations::tr("%1: %2").arg(translated(choice.label), describePreset(choice.value)),
                   {}, [&workspace, preset = choice.value] { Operations(workspace).addAgentType(preset); });
}

void showPresetMenu(Workspace& workspace, QWidget& parent, QPoint at) {
    auto* menu = new QMenu(&parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addPresetCommands(*menu, workspace);
    menu->popup(at);
}

} // namespace diorama
