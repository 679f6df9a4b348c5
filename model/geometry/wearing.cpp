#include "model/geometry/wearing.h"

#include "model/geometry/constraints.h"
#include "model/project/object_parts.h"

namespace diorama {

std::optional<Outfit> outfitOf(const Project& project, const Object& object) {
    Outfit outfit;
    std::visit(
        [&]<class Body>(const Body& body) {
            if constexpr (requires { body.wears; }) {
                outfit = body.wears;
            } else if constexpr (std::is_same_v<Body, Prop>) {
                outfit.rig = body.rig;
                outfit.skin = body.skin;
                outfit.scale = body.scale;
                outfit.idle = body.clip;
                outfit.facing = Facing::Turn;
            } else if constexpr (std::is_same_v<Body, Agent>) {
                if (const AgentType* type = project.agentTypes.find(body.type))
                    outfit = type->wears;
            }
        },
        object.body);
    return isWorn(outfit) && project.rigs.find(outfit.rig) ? std::optional(outfit) : std::nullopt;
}

Vec2 footholdOf(const Object& object) {
    const Vec2* size = sizeOf(object);
    return size ? Vec2{size->x / 2, size->y} : Vec2{};
}

double headingOf(const Object& object) {
    return object.as<Agent>()     ? angleOf(object.as<Agent>()->facing())
           : turnOfObject(object) ? *turnOfObject(object)
                                  : 0;
}

BonePose rootOf(const Outfit& outfit, Vec2 foothold, double angle, bool facesLeft) {
    BonePose root = BonePose::place(foothold, angle, {facesLeft ? -outfit.scale : outfit.scale, outfit.scale});
    root.frame.origin = root.frame.map(outfit.offset / outfit.scale);
    root.turns += facesLeft ? 180 : 0;
    return root;
}

Pose standingPose(const Project& project, const Rig& rig, const Outfit& outfit, const Object& object,
                  double ticks) {
    const Clip* clip = rig.clips.find(outfit.idle);
    const Agent* agent = object.as<Agent>();
    const AgentType* type = agent ? project.agentTypes.find(agent->type) : nullptr;
    const double heading = type ? angleOf(allowedFacing(*type, agent->facing())) : headingOf(object);
    const bool flips = outfit.facing == Facing::Flip || outfit.facing == Facing::Lean;
    return poseRig(rig, clip, clip ? clipTime(*clip, ticks) : 0,
                   {rootOf(outfit, object.at + footholdOf(object), outfit.facing == Facing::Turn ? heading : 0,
                           flips && direction(heading).x < 0)});
}

} // namespace diorama
