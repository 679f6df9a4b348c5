#include "editor/tools/place_tool.h"

#include "editor/tools/layer_choice.h"
#include "editor/widgets/controls.h"
#include "model/edit/objects.h"
#include "model/geometry/outline.h"
#include "render/figures.h"
#include "render/qt_types.h"

namespace diorama {

AgentTypeId agentTypeToUse(const Workspace& workspace, Project& project) {
    if (project.agentTypes.empty())
        project.agentTypes.append(newAgentType(project, workspace.level()));
    return project.agentTypes.find(workspace.agentType()) ? workspace.agentType() : project.agentTypes[0].id;
}

Object PlaceTool::objectFor(Project& project, const Pointer& pointer) const {
    const Level& level = *workspace().level();
    Object object;
    object.body = suitedTo(level, kind_);
    object.id = ObjectId(object.as<Platformer>() ? "player" : std::string(kindKey(kind_)));
    if (Agent* agent = object.as<Agent>()) {
        agent->type = agentTypeToUse(workspace(), project);
        object.id = ObjectId(agent->type.text());
    } else if (Prop* prop = object.as<Prop>()) {
        const Rig& rig = *project.rigs.find(workspace().rigToPlace());
        prop->rig = rig.id;
        prop->clip = rig.clips.empty() ? ClipId() : rig.clips[0].id;
        object.id = ObjectId(rig.id.text());
    }
    const Vec2 cell = scaled(toVec2(cellAt(pointer.at, level.tileSize)) + Vec2{0.5, 0.5}, toVec2(level.tileSize));
    const Vec2 centre = pointer.control() ? roundedTo(pointer.at, 0) : cell;
    object.at = centre - aimPoint(object);
    // A rig stands on its origin, so it goes on the cell's floor.
    if (object.as<Prop>() && !pointer.control())
        object.at.y += level.tileSize.y / 2.0;
    return object;
}

QString PlaceTool::obstacle() const {
    if (std::holds_alternative<Prop>(kind_) && workspace().rigToPlace().empty())
        return tr("There is no rig to place. Make one with Rig > New Rig.");
    return LayerChoice(workspace(), ObjectLayer()).obstacle();
}

void PlaceTool::press(const Pointer& pointer) {
    if (const QString why = obstacle(); !why.isEmpty()) {
        workspace().notify(why);
        return;
    }
    const LayerChoice choice(workspace(), ObjectLayer());
    const auto placeAt = [this, choice](const Pointer& now) {
        ObjectId placed;
        gesture().update([&](Project& project) {
            const Object object = objectFor(project, now);
            const LayerId layer = choice.in(project).id;
            placed = addObject(*project.levels.edit(choice.level()), layer, object);
        });
        if (!placed.empty())
            workspace().select(ObjectsPlace{choice.level(), {placed}});
    };
    startDrag(tr("Place %1").arg(translated(kindTitle(kind_)).toLower()), placeAt);
    placeAt(pointer);
}

void PlaceTool::paintOverlay(Overlay& overlay) {
    if (!pointer() || isDragging() || !obstacle().isEmpty())
        return;
    Project project = workspace().project();
    const Object object = objectFor(project, *pointer());
    overlay.inWorld(
        0.55, [&](QPainter& painter) { drawObject(painter, workspace().renderer().images(), project, object); });
}

QString PlaceTool::hint() const {
    if (QString why = obstacle(); !why.isEmpty())
        return why;
    QString what = translated(kindTitle(kind_)).toLower();
    if (std::holds_alternative<Agent>(kind_) && !workspace().agentType().empty())
        what = tr("agent “%1”").arg(toQt(workspace().agentType()));
    else if (std::holds_alternative<Prop>(kind_))
        what = tr("rig “%1”").arg(toQt(workspace().rigToPlace()));
    return tr("Click to place: %1 · Ctrl ignores the grid · S to select and move").arg(what);
}

} // namespace diorama
