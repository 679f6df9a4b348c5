#include "model/exchange/dragonbones/skeleton_import.h"

#include "model/core/text.h"
#include "model/exchange/unique_names.h"
#include "model/project/schema/walk.h"

#include <algorithm>
#include <numeric>

namespace diorama {

namespace {

Bone boneOfSource(const Element& source, Losses& losses) {
    const LocalBonePose localPose = localPoseOfTransform(source);
    Bone bone{BoneId(source.text("name")),
              BoneId(source.text("parent")),
              localPose.at,
              roundedTo(localPose.angle, 9),
              source.number("length"),
              localPose.scale,
              roundedTo(shortestRotation(localPose.shear), 9),
              source.flag("inheritRotation", true),
              source.flag("inheritScale", true)};
    bone.source.line = source.line;
    if (bone.id.empty())
        source.fail("the bone has no name");
    if (!source.flag("inheritTranslation", true) || !source.flag("inheritReflection", true))
        losses.add("the settings that stop a bone from inheriting translation or reflection were not imported; a "
                   "bone always inherits both",
                   source);
    if (wordOrNumber(source, "type", {"bone"}) != "bone")
        losses.add("a surface was imported as a plain bone", source);
    clampToRanges(bone);
    return bone;
}

} // namespace

LocalBonePose localPoseOfTransform(const Element& owner) {
    const Element& source = owner.childOrEmpty("transform");
    const bool hasSkew = source.has("rotate") || source.has("skew");
    const double angle = shortestRotation(source.number(hasSkew ? "rotate" : "skY"));
    return {source.pair("x", "y", {}, {-1e6, 1e6}), angle, source.pair("scX", "scY", {1, 1}, {-1000, 1000}),
            hasSkew ? shortestRotation(source.number("skew")) : shortestRotation(source.number("skX")) - angle};
}

const Bone& boneNamedBy(const Element& owner, std::string_view attribute, const Rig& rig) {
    const Bone* bone = rig.bones.find(BoneId(owner.text(attribute)));
    if (!bone)
        owner.rejectValue(attribute, "one of the armature's bones");
    return *bone;
}

Color colorOfMultipliers(const Element& color, double opacity) {
    const auto channel = [&](std::string_view name, double factor = 1) {
        return static_cast<std::uint32_t>(
            std::lround(std::clamp(color.number(name, 100), 0.0, 100.0) * factor * 255 / 100));
    };
    return {channel("rM") << 16U | channel("gM") << 8U | channel("bM"),
            static_cast<std::uint8_t>(channel("aM", opacity))};
}

double opacityOfSlot(const Element& slot, const Element& armature) {
    const auto alphaOf = [](const Element& owner) { return std::clamp(owner.number("alpha", 1), 0.0, 1.0); };
    double opacity = alphaOf(slot);
    std::map<std::string, const Element*> unvisited;
    for (const Element& bone : armature.all("bone"))
        unvisited.emplace(bone.text("name"), &bone);
    for (auto above = unvisited.extract(slot.text("parent")); above;
         above = unvisited.extract(above.mapped()->text("parent")))
        opacity *= alphaOf(*above.mapped());
    return opacity;
}

std::string wordOrNumber(const Element& owner, std::string_view key, const std::vector<std::string_view>& words) {
    const std::string text = owner.text(key);
    const std::optional<std::size_t> index = text.empty() ? 0 : parseNumber<std::size_t>(text);
    return index && *index < words.size() ? std::string(words[*index]) : lowerCase(text);
}

void sortAsInDragonBones(Rig& rig) {
    const Armature armature(rig);
    const std::vector<Armature::BoundConstraint>& bound = armature.constraints();
    const auto waitsFor = [&](std::size_t later, std::size_t earlier) {
        const std::size_t top = bound[earlier].chain.front();
        return later != earlier && (armature.hierarchy().isWithin(bound[later].targetBone.value(), top) ||
                                    (bound[later].chain.front() != top &&
                                     armature.hierarchy().isWithin(bound[later].chain.front(), top)));
    };
    std::vector<std::size_t> left(bound.size());
    std::iota(left.begin(), left.end(), 0);
    rig.constraints = {};
    while (!left.empty()) {
        auto next = std::ranges::find_if(left, [&](std::size_t one) {
            return std::ranges::none_of(left, [&](std::size_t other) { return waitsFor(one, other); });
        });
        next = next == left.end() ? left.begin() : next;
        rig.constraints.append(armature.rig().constraints[*next]);
        left.erase(next);
    }
}

Rig readSkeleton(const Element& armature, Losses& losses) {
    constexpr std::size_t maxConstraints = 256;
    Rig rig;
    rig.source.line = armature.line;
    for (const Element& source : armature.all("bone"))
        rig.bones.append(boneOfSource(source, losses));
    UniqueNames names;
    for (const Element& source : armature.all("ik")) {
        if (rig.constraints.size() == maxConstraints)
            source.fail("the armature has more than the limit of " + std::to_string(maxConstraints) +
                        " IK constraints");
        const BoneId target(source.text("target"));
        // Files keep the constraints of bones that were deleted, and the DragonBones runtime skips them.
        if (const BoneId missing = rig.bones.find(target) ? BoneId(source.text("bone")) : target;
            !rig.bones.find(missing)) {
            losses.add("IK constraint " + inQuotes(source.text("name")) +
                           " was not imported, because the armature has no bone " + inQuotes(missing.text()),
                       source);
            source.markRead();
            continue;
        }
        const Bone bone = boneNamedBy(source, "bone", rig);
        const bool isPair = source.number("chain") > 0 && !bone.parent.empty();
        // A bone of length 0 has no tip that could reach the target, but it can still point at the target.
        Constraint constraint{{},
                              !isPair && bone.length == 0 ? ConstraintKind(LookAtConstraint{{}, target})
                                                          : ConstraintKind(IkConstraint{{}, target}),
                              bone.id,
                              isPair ? 2 : 1,
                              std::clamp(source.number("weight", 1), 0.0, 1.0)};
        names.assignId(constraint, source.text("name"), "ik");
        if (const bool isPositive = source.flag("bendPositive", true); isPair)
            rig.bones.edit(bone.id)->bend = isPositive ? Bend::Clockwise : Bend::Anticlockwise;
        if (isPair && bone.length == 0)
            losses.add("an IK chain ends in a bone of length 0, which Diorama does not rotate", source);
        if (isPair && constraint.mix > 0 && constraint.mix < 1)
            losses.add(
                "IK constraint " + inQuotes(constraint.id.text()) +
                    " has a weight below 1, with which DragonBones turns its last bone a little differently",
                source);
        rig.constraints.append(constraint);
    }
    sortAsInDragonBones(rig);
    return rig;
}

bool isEverStretched(const Rig& rig, const Bone& bone) {
    const auto stretches = [&](const Track& track) {
        return track.bone == bone.id &&
               isAmong(track.property,
                       std::array{AnimatedProperty::ScaleX, AnimatedProperty::ScaleY, AnimatedProperty::Shear});
    };
    return bone.scale.x != bone.scale.y || bone.scale.x < 0 || bone.shear != 0 ||
           std::ranges::any_of(rig.clips,
                               [&](const Clip& clip) { return std::ranges::any_of(clip.tracks, stretches); });
}

void warnAboutInheritance(const Rig& rig, Losses& losses, const Element& where) {
    const Hierarchy hierarchy(rig);
    for (std::size_t index = 0; index < rig.bones.size(); ++index)
        if (const Bone& bone = rig.bones[index];
            bone.inheritsScale && !bone.inheritsRotation && hierarchy.parents[index] &&
            std::ranges::any_of(hierarchy.chainTo(*hierarchy.parents[index], rig.bones.size()),
                                [&](std::size_t above) { return isEverStretched(rig, rig.bones[above]); }))
            losses.add("bone " + inQuotes(bone.id.text()) + " of rig " + inQuotes(rig.id.text()) +
                           " inherits uneven scale or shear but not rotation, so DragonBones and Diorama pose it "
                           "differently",
                       where);
}

} // namespace diorama
