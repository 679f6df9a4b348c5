#include "model/edit/rigs/rig_settings.h"

#include "model/core/text.h"
#include "model/geometry/outline.h"
#include "model/geometry/slope.h"
#include "model/project/rigs/usual_clips.h"
#include "model/project/schema/walk.h"

namespace diorama {

namespace {

template <class Kind>
void redirectUses(Project& project, const RigId& rig, const Id<Kind>& from, const Id<Kind>& to) {
    const auto redirect = [&](auto& user) {
        if (user.rig == rig)
            replaceValue(user, from, to);
    };
    changeValues<RigSettings>(project, redirect);
    changeValues<Prop>(project, redirect);
    changeValues<Picture>(project, redirect);
}

ClipId clipNamed(const Rig& rig, std::initializer_list<std::string_view> words) {
    for (const std::string_view word : words)
        for (const Clip& clip : rig.clips)
            if (lowerCase(clip.id.text()).find(word) != std::string::npos)
                return clip.id;
    return {};
}

constexpr std::array clipSlots{
    std::pair(Activity::Idle, &RigSettings::idle), std::pair(Activity::Run, &RigSettings::run),
    std::pair(Activity::Jump, &RigSettings::jump), std::pair(Activity::Fall, &RigSettings::fall)};

RigState usualStateFor(const Rig& rig, Activity activity) {
    const StateMachine machine = usualStateMachine(rig);
    const RigState* state = machine.states.find(RigStateId(std::string(choiceOf(activity).key)));
    return state ? *state : RigState();
}

} // namespace

bool namesAnyClip(const RigSettings& rigSettings) {
    return std::ranges::any_of(clipSlots, [&](const auto& slot) { return !(rigSettings.*slot.second).empty(); });
}

RigSettings withUsualClipsNamed(RigSettings rigSettings, const Rig& rig) {
    if (!rigSettings.isAutomatic || namesAnyClip(rigSettings))
        return rigSettings;
    for (const auto& [activity, slot] : clipSlots) {
        const RigState state = usualStateFor(rig, activity);
        rigSettings.*slot =
            state.clip.empty() && !state.directions.empty() ? state.directions[0].clip : state.clip;
    }
    return rigSettings;
}

RigSettings fittedRigSettings(const Rig& rig, double height, Facing facing, bool standsOnOrigin) {
    RigSettings rigSettings;
    rigSettings.rig = rig.id;
    rigSettings.facing = facing;
    const Pose rest = restPose(rig);
    std::vector<ConvexShape> shapes;
    for (const Part& part : rig.parts)
        shapes.push_back(partShape(rig, rest, part));
    const Box box = boundsOf(shapes.empty() ? rigShapes(rig, rest) : shapes);
    if (box.size().y > 0)
        rigSettings.scale = std::clamp(roundedTo(height / box.size().y, 3), 0.001, 1000.0);
    // Without this offset, a rig that was built away from its origin would appear beside the object that shows it.
    const Vec2 anchor{box.centre().x, standsOnOrigin ? box.max.y : box.centre().y};
    const Vec2 size = box.size();
    for (const Axis axis : {Axis::X, Axis::Y})
        if (std::abs(along(anchor, axis)) > along(size, axis) * (axis == Axis::X ? 0.5 : 0.05))
            along(rigSettings.offset, axis) = roundedTo(-along(anchor, axis) * rigSettings.scale, 1);
    return withClipsByName(rigSettings, rig);
}

RigSettings withClipsByName(RigSettings rigSettings, const Rig& rig) {
    const RigSettings given = rigSettings;
    const auto fill = [&](ClipId& role, std::initializer_list<std::string_view> words) {
        role = role.empty() ? clipNamed(rig, words) : role;
    };
    fill(rigSettings.idle, {"idle", "stand"});
    fill(rigSettings.run, {"run", "walk", "move"});
    fill(rigSettings.jump, {"jump"});
    fill(rigSettings.fall, {"fall"});
    if (rigSettings.idle.empty() && rigSettings.run.empty() && !rig.clips.empty())
        rigSettings.run = rig.clips[0].id;
    if (!given.isAutomatic || namesAnyClip(given))
        return rigSettings;
    const RigSettings usual = withUsualClipsNamed(given, rig);
    const bool findsNoMore = std::ranges::all_of(clipSlots, [&](const auto& slot) {
        return (rigSettings.*slot.second).empty() || !(usual.*slot.second).empty();
    });
    return findsNoMore || rig.isSprite || !rig.states.empty() ? given : rigSettings;
}

void replaceInRigUsers(Project& project, const RigId& rig, const ClipId& from, const ClipId& to) {
    redirectUses(project, rig, from, to);
}

void replaceInRigUsers(Project& project, const RigId& rig, const SkinId& from, const SkinId& to) {
    redirectUses(project, rig, from, to);
}

} // namespace diorama
