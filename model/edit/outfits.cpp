#include "model/edit/outfits.h"

#include "model/core/text.h"
#include "model/geometry/outline.h"
#include "model/geometry/slope.h"
#include "model/project/walk.h"

namespace diorama {

namespace {

template <class Kind>
void redirectUses(Project& project, const RigId& rig, const Id<Kind>& from, const Id<Kind>& to) {
    const auto redirect = [&](auto& user) {
        if (user.rig == rig)
            replaceValue(user, from, to);
    };
    changeValues<Outfit>(project, redirect);
    changeValues<Prop>(project, redirect);
}

ClipId clipNamed(const Rig& rig, std::initializer_list<std::string_view> words) {
    for (const std::string_view word : words)
        for (const Clip& clip : rig.clips)
            if (lowerCase(clip.id.text()).find(word) != std::string::npos)
                return clip.id;
    return {};
}

} // namespace

Outfit fittedOutfit(const Rig& rig, double height, Facing facing, bool standsOnOrigin) {
    Outfit outfit;
    outfit.rig = rig.id;
    outfit.facing = facing;
    const Pose rest = restPose(rig);
    std::vector<ConvexShape> shapes;
    for (const Part& part : rig.parts)
        shapes.push_back(partShape(rig, rest, part));
    const Box box = boundsOf(shapes.empty() ? rigShapes(rig, rest) : shapes);
    if (box.size().y > 0)
        outfit.scale = std::clamp(roundedTo(height / box.size().y, 3), 0.001, 1000.0);
    // A rig that was drawn away from its origin would stand beside its wearer.
    const Vec2 anchor{box.centre().x, standsOnOrigin ? box.max.y : box.centre().y};
    const Vec2 size = box.size();
    for (const Axis axis : {Axis::X, Axis::Y})
        if (std::abs(along(anchor, axis)) > along(size, axis) * (axis == Axis::X ? 0.5 : 0.05))
            along(outfit.offset, axis) = roundedTo(-along(anchor, axis) * outfit.scale, 1);
    return withClipsByName(outfit, rig);
}

Outfit withClipsByName(Outfit outfit, const Rig& rig) {
    const auto fill = [&](ClipId& role, std::initializer_list<std::string_view> words) {
        role = role.empty() ? clipNamed(rig, words) : role;
    };
    fill(outfit.idle, {"idle", "stand"});
    fill(outfit.run, {"run", "walk", "move"});
    fill(outfit.jump, {"jump"});
    fill(outfit.fall, {"fall"});
    if (outfit.idle.empty() && outfit.run.empty() && !rig.clips.empty())
        outfit.run = rig.clips[0].id;
    return outfit;
}

void redirectWearers(Project& project, const RigId& rig, const ClipId& from, const ClipId& to) {
    redirectUses(project, rig, from, to);
}

void redirectWearers(Project& project, const RigId& rig, const SkinId& from, const SkinId& to) {
    redirectUses(project, rig, from, to);
}

} // namespace diorama
