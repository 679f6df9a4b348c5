#include "model/edit/objects/give_picture.h"

#include "model/core/text.h"
#include "model/edit/objects/arrange.h"
#include "model/edit/objects/entities.h"
#include "model/edit/objects/objects.h"
#include "model/edit/rigs/rig_settings.h"
#include "model/project/objects/object_parts.h"
#include "model/project/resolve.h"
#include "model/project/schema/walk.h"

namespace diorama {

namespace {

const Rig* chosenRigOf(const Project& project, const ChosenPicture& chosen) {
    return chosen.picture && showsRig(*chosen.picture) ? project.rigs.find(chosen.picture->rig) : nullptr;
}

/// Changes the two places in which a player or an agent type can store its look.
template <class Body>
void setLookOfBody(const Rig* rig, const ChosenPicture& chosen, Body& body, std::optional<Picture>& picture) {
    picture = rig ? std::nullopt : chosen.picture;
    if (!rig)
        body.rigSettings = {};
    else if (body.rigSettings.rig != rig->id)
        body.rigSettings = fittedRigSettings(*rig, body, chosen.artHeight);
}

/// Returns the picture for an owner that has no `RigSettings`. Without a height, a sprite keeps its own size.
std::optional<Picture> pictureFittedTo(const Project& project, const ChosenPicture& chosen, double height) {
    std::optional<Picture> picture = chosen.picture;
    if (const Rig* rig = chosenRigOf(project, chosen); rig && height > 0) {
        const RigSettings settings = rig->isSprite
                                         ? fittedSpriteSettings(*rig, height, Facing::Flip, true, chosen.artHeight)
                                         : fittedRigSettings(*rig, height, Facing::Flip, true);
        picture->scale = settings.scale;
        if (rig->isSprite && picture->clip.empty())
            picture->clip = settings.idle;
    }
    return picture;
}

std::optional<Picture> pictureOfRig(const RigId& rig) {
    Picture picture;
    picture.rig = rig;
    return picture;
}

template <class Variant>
RigId rigWornBy(const Variant& body) {
    return std::visit(
        [](const auto& kind) {
            if constexpr (requires { kind.rigSettings; })
                return kind.rigSettings.rig;
            else
                return RigId();
        },
        body);
}

bool playsClipOnAttack(const Rule& rule) {
    return rule.when == When::Button && rule.button == Button::Attack &&
           std::ranges::count(rule.actions, ActionKind::PlayClip, &RuleAction::kind) > 0;
}

/// Gives a player the attack rule of its new rig, in place of that of its old one. A rule that the user has
/// changed is left alone.
void followAttackClip(Object& player, const Rig* before, const Rig* after) {
    if (const Clip* old = before && before != after ? attackClipOf(*before) : nullptr)
        player.rules.removeIf([&](const Rule& rule) { return rule == attackRule(old->id); });
    if (const Clip* clip = after && after->isSprite ? attackClipOf(*after) : nullptr;
        clip && std::ranges::none_of(player.rules, playsClipOnAttack))
        player.rules.append(attackRule(clip->id));
}

} // namespace

bool canTakePicture(const Object& object) {
    return isPlayer(object) || object.as<Agent>() || object.as<PointShape>() ||
           (sizeOf(object) && traitsOf(object).editing.picture != PictureUse::Never);
}

std::optional<Picture> shownPictureOf(const Project& project, const Object& object) {
    if (const Agent* agent = object.as<Agent>()) {
        const AgentType* type = project.agentTypes.find(agent->type);
        return type ? shownPictureOf(*type) : std::nullopt;
    }
    const Object shown = resolved(project, object);
    return rigWornBy(shown.body).empty() ? shown.picture : pictureOfRig(rigWornBy(shown.body));
}

std::optional<Picture> shownPictureOf(const AgentType& type) {
    return hasRig(type.rigSettings) ? pictureOfRig(type.rigSettings.rig) : type.picture;
}

std::optional<Picture> shownPictureOf(const Player& player) {
    return rigWornBy(player.body).empty() ? player.picture : pictureOfRig(rigWornBy(player.body));
}

void givePicture(Project& project, const LevelId& level, const ObjectId& object, const ChosenPicture& chosen) {
    const Object before = *project.levels.find(level)->findObject(object);
    if (const Agent* agent = before.as<Agent>())
        return givePicture(project, agent->type, chosen);
    if (const Player* shared = project.players.find(before.player);
        shared && kindKey(shared->body) == kindKey(before.body))
        return givePicture(project, before.player, chosen);
    const Rig* rig = chosenRigOf(project, chosen);
    Object& edited = *project.levels.edit(level)->editObject(object);
    std::visit(
        [&](auto& body) {
            if constexpr (requires { body.rigSettings; }) {
                followAttackClip(edited, project.rigs.find(body.rigSettings.rig), rig);
                setLookOfBody(rig, chosen, body, edited.picture);
            } else {
                edited.picture = pictureFittedTo(project, chosen, drawnSizeOf(edited).y);
            }
        },
        edited.body);
}

void givePicture(Project& project, const AgentTypeId& type, const ChosenPicture& chosen) {
    if (AgentType* edited = project.agentTypes.edit(type))
        setLookOfBody(chosenRigOf(project, chosen), chosen, *edited, edited->picture);
}

void givePicture(Project& project, const PlayerId& player, const ChosenPicture& chosen) {
    Player& edited = *project.players.edit(player);
    const Rig* before = project.rigs.find(rigWornBy(edited.body));
    const Rig* rig = chosenRigOf(project, chosen);
    std::visit([&](auto& body) { setLookOfBody(rig, chosen, body, edited.picture); }, edited.body);
    for (std::size_t level = 0; level < project.levels.size(); ++level)
        editObjects(
            project.levels.editAt(level), [&](const Object& object) { return object.player == player; },
            [&](Object& object) {
                object.picture.reset();
                followAttackClip(object, before, rig);
            });
}

void givePicture(Project& project, const EntityTypeId& type, const ChosenPicture& chosen) {
    EntityType& edited = *project.entityTypes.edit(type);
    edited.icon = pictureFittedTo(project, chosen, edited.size.y);
}

const Clip* attackClipOf(const Rig& rig) {
    const Clip* found = nullptr;
    for (const Clip& clip : rig.clips)
        if (const std::string name = lowerCase(clip.id.text());
            name == "attack" || (!found && name.find("attack") != std::string::npos))
            found = &clip;
    return found;
}

Rule attackRule(const ClipId& clip) {
    Rule rule{.when = When::Button, .button = Button::Attack};
    rule.actions.append({.kind = ActionKind::PlayClip, .clip = clip});
    return rule;
}

void removeRig(Project& project, const RigId& rig) {
    if (const Rig* removed = project.rigs.find(rig); removed && removed->isSprite) {
        // For the user a sprite is one kind of picture, so its users lose it as they would lose a deleted tile.
        for (const Level& level : SharedList<Level>(project.levels))
            level.forEachObject([&](const Object& object) {
                if (rigWornBy(resolved(project, object).body) == rig)
                    givePicture(project, level.id, object.id, {});
            });
        changeValuesIf<RigSettings>(
            project, [&](const RigSettings& settings) { return settings.rig == rig; },
            [](RigSettings& settings) { settings = {}; });
    }
    changeValuesIf<std::optional<Picture>>(
        project, [&](const std::optional<Picture>& picture) { return picture && picture->rig == rig; },
        [](std::optional<Picture>& picture) { picture.reset(); });
    project.rigs.remove(rig);
}

} // namespace diorama
