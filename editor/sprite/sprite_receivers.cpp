#include "editor/sprite/sprite_receivers.h"

#include "editor/sprite/sprite_art.h"
#include "model/core/overloaded.h"
#include "model/edit/import_contents.h"
#include "model/geometry/picker.h"
#include "render/qt_types.h"

#include <QCoreApplication>

namespace diorama {

namespace {

struct SpriteReceiverText {
    Q_DECLARE_TR_FUNCTIONS(SpriteReceiverText)
};

std::optional<SpriteReceiver> receiverAt(const Project& project, const Place& place) {
    using Text = SpriteReceiverText;
    using Result = std::optional<SpriteReceiver>;
    const auto ofType = [](const AgentTypeId& id) {
        return SpriteReceiver{id, Text::tr("Agent type “%1”").arg(toQt(id))};
    };
    return std::visit(
        Overloaded{
            [&](const ObjectsPlace& at) -> Result {
                const Level& level = *project.levels.find(at.level);
                if (std::ranges::none_of(
                        at.objects, [&](const ObjectId& id) { return canTakePicture(*level.findObject(id)); }))
                    return {};
                if (at.objects.size() > 1)
                    return SpriteReceiver{at, Text::tr("%1 selected objects").arg(at.objects.size())};
                const Object& object = *level.findObject(at.objects[0]);
                if (const Agent* agent = object.as<Agent>())
                    return project.agentTypes.find(agent->type) ? Result(ofType(agent->type)) : Result();
                return SpriteReceiver{
                    at,
                    (isPlayer(object) ? Text::tr("Player “%1”") : Text::tr("Object “%1”")).arg(toQt(object.id))};
            },
            [&](const AgentTypeId& id) -> Result { return ofType(id); },
            [](const PlayerId& id) -> Result {
                return SpriteReceiver{id, Text::tr("Player settings “%1”").arg(toQt(id))};
            },
            [](const EntityTypeId& id) -> Result {
                return SpriteReceiver{id, Text::tr("Entity type “%1”").arg(toQt(id))};
            },
            [](const auto&) -> Result { return {}; }},
        place);
}

std::size_t attackRulesIn(const Project& project, const Rule& wanted) {
    std::size_t count = 0;
    for (const Level& level : project.levels)
        level.forEachObject([&](const Object& object) {
            count += static_cast<std::size_t>(std::ranges::count(object.rules, wanted));
        });
    return count;
}

} // namespace

SpriteReceivers spriteReceiversIn(const Workspace& workspace, std::optional<Vec2> droppedAt, double reach) {
    const Project& project = workspace.project();
    const Level* level = workspace.tabs().level();
    SpriteReceivers receivers;
    const auto add = [&](const Place& place) {
        const std::optional<SpriteReceiver> receiver = receiverAt(project, place);
        if (receiver && std::ranges::count(receivers.all, receiver->place, &SpriteReceiver::place) == 0)
            receivers.all.push_back(*receiver);
    };
    if (const std::optional<ObjectId> hit =
            level && droppedAt ? ObjectPicker(project, *level).at(*droppedAt, reach) : std::nullopt)
        add(workspace.selection().objectSet().contains(*hit) ? workspace.selection().place()
                                                             : Place(ObjectsPlace{level->id, {*hit}}));
    receivers.wasDroppedOnFirst = !receivers.all.empty();
    add(workspace.selection().place());
    receivers.isFirstSuggested = !receivers.all.empty();
    if (const Level* home = level ? level : defaultLevel(project))
        home->forEachObject([&](const Object& object) {
            if (!isPlayer(object))
                return;
            // A player that is still a plain shape is what the first sprite of a project is usually for.
            if (receivers.all.empty() && level && !shownPictureOf(project, object))
                receivers.isFirstSuggested = true;
            add(ObjectsPlace{home->id, {object.id}});
        });
    for (const AgentType& type : project.agentTypes)
        add(type.id);
    return receivers;
}

ChosenPicture measuredPicture(ImageStore& images, const Project& project, const std::optional<Picture>& picture) {
    const Rig* rig = picture ? project.rigs.find(picture->rig) : nullptr;
    return {picture, rig && rig->isSprite ? visibleArtOf(images, *rig).size().y : 0};
}

void givePictureTo(Project& project, const Place& place, const ChosenPicture& chosen) {
    if (const auto* at = std::get_if<ObjectsPlace>(&place)) {
        for (const ObjectId& id : at->objects)
            if (canTakePicture(*project.levels.find(at->level)->findObject(id)))
                givePicture(project, at->level, id, chosen);
        return;
    }
    std::visit(
        [&](const auto& id) {
            if constexpr (requires { givePicture(project, id, chosen); })
                givePicture(project, id, chosen);
        },
        place);
}

RigId addSprite(Workspace& workspace, Rig sprite, const std::optional<SpriteReceiver>& receiver) {
    using Text = SpriteReceiverText;
    const Clip* attackClip = attackClipOf(sprite);
    const Rule attack = attackRule(attackClip ? attackClip->id : ClipId());
    const std::size_t attacksBefore = attackRulesIn(workspace.project(), attack);
    Project holder;
    holder.rigs.append(std::move(sprite));
    Picture picture;
    workspace.document().apply(Text::tr("Add sprite"), [&](Project& project) {
        picture.rig = importProjectContents(project, holder).rigs.at(0);
        if (receiver)
            givePictureTo(project, receiver->place,
                          measuredPicture(workspace.rendering().renderer().images(), project, picture));
    });
    // The sprite's tab must not open with a tool that was left over from another rig.
    workspace.setTool(ToolId::Pivot);
    if (!receiver || !workspace.project().rigs.find(picture.rig))
        return workspace.project().rigs.find(picture.rig) ? picture.rig : RigId();
    workspace.reveal(receiver->place);
    workspace.notices().show(
        (attackRulesIn(workspace.project(), attack) > attacksBefore
             ? Text::tr("%1 now shows “%2”, and has a rule that attacks with the Attack button.")
             : Text::tr("%1 now shows “%2”."))
            .arg(receiver->label, toQt(picture.rig)));
    return picture.rig;
}

} // namespace diorama
