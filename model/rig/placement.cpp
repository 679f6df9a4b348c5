#include "model/rig/placement.h"

#include "model/project/objects/object_parts.h"
#include "model/project/objects/plays_as.h"
#include "model/project/rigs/usual_clips.h"
#include "model/rig/constraints.h"

namespace diorama {

namespace {

std::optional<RigSettings> ifRigExists(const Project& project, const RigSettings& rigSettings) {
    return hasRig(rigSettings) && project.rigs.find(rigSettings.rig) ? std::optional(rigSettings) : std::nullopt;
}

std::optional<RigSettings> settingsOfProp(const Project& project, const Prop& prop) {
    const Rig* rig = project.rigs.find(prop.rig);
    RigSettings rigSettings;
    rigSettings.rig = prop.rig;
    rigSettings.skin = prop.skin;
    rigSettings.scale = prop.scale;
    rigSettings.idle = prop.clip;
    rigSettings.facing = Facing::Turn;
    rigSettings.isAutomatic = prop.clip.empty() && rig && (rig->isSprite || !rig->states.empty());
    return ifRigExists(project, rigSettings);
}

/// `own` is the picture of one agent, or null.
std::optional<RigSettings> settingsOfAgent(const Project& project, const AgentType& type, const Picture* own) {
    if (hasRig(type.rigSettings) || (!own && !type.picture))
        return ifRigExists(project, type.rigSettings);
    std::optional<RigSettings> rigSettings =
        rigSettingsOf(project, own && (showsRig(*own) || !type.picture) ? *own : *type.picture);
    // A picture stands on the bottom of its object, but an agent's rig is attached at its centre.
    if (rigSettings)
        rigSettings->offset.y = type.radius;
    return rigSettings;
}

} // namespace

std::optional<RigSettings> rigSettingsOf(const Project& project, const Picture& picture) {
    if (!showsRig(picture))
        return std::nullopt;
    RigSettings rigSettings;
    rigSettings.rig = picture.rig;
    rigSettings.scale = picture.scale;
    rigSettings.idle = picture.clip;
    rigSettings.isAutomatic = picture.clip.empty();
    return ifRigExists(project, rigSettings);
}

std::optional<RigSettings> rigSettingsOf(const Project& project, const AgentType& type) {
    return settingsOfAgent(project, type, nullptr);
}

std::optional<RigSettings> rigSettingsOf(const Project& project, const Object& object) {
    return std::visit(
        [&]<class Body>(const Body& body) -> std::optional<RigSettings> {
            if constexpr (std::is_same_v<Body, Prop>) {
                return settingsOfProp(project, body);
            } else if constexpr (std::is_same_v<Body, Agent>) {
                const AgentType* type = project.agentTypes.find(body.type);
                return type ? settingsOfAgent(project, *type, ownPictureOrIcon(project, object)) : std::nullopt;
            } else {
                if constexpr (requires { body.rigSettings; })
                    if (hasRig(body.rigSettings))
                        return ifRigExists(project, body.rigSettings);
                const Picture* picture = project.rigs.empty() ? nullptr : ownPictureOrIcon(project, object);
                return picture ? rigSettingsOf(project, *picture) : std::nullopt;
            }
        },
        object.body);
}

bool isMirrored(const Rig& rig, const RigSettings& rigSettings, bool facesLeft) {
    return rigSettings.facing != Facing::Fixed &&
           (facesLeft && rigSettings.facing != Facing::Turn) != rig.facesLeft;
}

Vec2 rigAnchorOf(const Object& object) {
    const Vec2* size = sizeOf(object);
    return size ? Vec2{size->x / 2, size->y} : Vec2{};
}

double headingOf(const Project& project, const Object& object) {
    const bool showsOwnRig = object.as<Prop>() || object.as<Agent>() || isPlayer(object);
    if (const Picture* picture = showsOwnRig ? nullptr : ownPictureOrIcon(project, object))
        return picture->flipX ? 180 : 0;
    return object.as<Agent>()      ? angleOf(object.as<Agent>()->facing())
           : angleOfObject(object) ? *angleOfObject(object)
                                   : 0;
}

BonePose rootOf(const RigSettings& rigSettings, Vec2 rigAnchor, double angle, bool mirrors) {
    BonePose root =
        BonePose::place(rigAnchor, angle, {mirrors ? -rigSettings.scale : rigSettings.scale, rigSettings.scale});
    root.frame.origin = root.frame.map(rigSettings.offset / rigSettings.scale);
    root.totalAngle += mirrors ? 180 : 0;
    return root;
}

Pose idlePose(const Project& project, const Rig& rig, const RigSettings& rigSettings, const Object& object,
              double ticks) {
    const Clip* clip = idleClipOf(rig, rigSettings);
    const Agent* agent = object.as<Agent>();
    const AgentType* type = agent ? project.agentTypes.find(agent->type) : nullptr;
    const double heading = type ? angleOf(allowedFacing(*type, agent->facing())) : headingOf(project, object);
    return poseRig(
        rig, clip, clip ? clipTime(*clip, ticks) : 0,
        {rootOf(rigSettings, object.at + rigAnchorOf(object), rigSettings.facing == Facing::Turn ? heading : 0,
                isMirrored(rig, rigSettings, direction(heading).x < 0))});
}

} // namespace diorama
