#include "editor/document/rig_operations.h"
#include "model/edit/rigs/copying.h"
#include "model/edit/rigs/pins.h"
#include "model/edit/rigs/rigs.h"
#include "render/qt_types.h"

namespace diorama {

// The members of `RigOperations` that work on all the selected bones and parts.

namespace {

/// Returns the member that says whether a bone or part is visible or, with `isLock`, locked.
bool& hideOrLockFlag(Rig& rig, const RigItem& item, bool isLock) {
    return std::visit(
        [&]<class Kind>(const Id<Kind>& id) -> bool& {
            Kind& record = *(rig.*listInRig<Kind>()).edit(id);
            return isLock ? record.locked : record.visible;
        },
        item);
}

void toggleHideOrLockFlag(Rig& rig, const RigItem& clicked, const std::vector<RigItem>& items, bool isLock) {
    const bool value = !hideOrLockFlag(rig, clicked, isLock);
    for (const RigItem& item : items)
        hideOrLockFlag(rig, item, isLock) = value;
}

} // namespace

std::vector<RigItem> RigOperations::selectedWith(const RigItem& item) const {
    return workspace_.selection().contains(item) ? workspace_.selection().rigItems() : std::vector{item};
}

void RigOperations::toggleHidden(const RigItem& item) {
    change(std::holds_alternative<BoneId>(item) ? tr("Show or hide bone") : tr("Show or hide part"),
           [&](Rig& rig) { toggleHideOrLockFlag(rig, item, selectedWith(item), false); });
}

void RigOperations::toggleLocked(const RigItem& item) {
    change(std::holds_alternative<BoneId>(item) ? tr("Lock or unlock bone") : tr("Lock or unlock part"),
           [&](Rig& rig) { toggleHideOrLockFlag(rig, item, selectedWith(item), true); });
}

void RigOperations::togglePin() {
    if (const Bone* bone = requireBone())
        change(tr("Pin or unpin joint"), [&, isPinned = !bone->pinned](Rig& rig) {
            for (const BoneId& id : workspace_.selection().bones())
                rig.bones.edit(id)->pinned = isPinned;
        });
}

void RigOperations::duplicateBranch() {
    copySelection(tr("Duplicate"), false);
}

void RigOperations::mirrorBranch() {
    copySelection(tr("Mirror"), true);
}

void RigOperations::copySelection(const QString& label, bool mirrors) {
    const Selection& selection = workspace_.selection();
    if (const auto* selected = selection.as<AttachmentPlace>()) {
        AttachmentPlace copy = *selected;
        change(label,
               [&](Rig& rig) { copy.id = (mirrors ? mirrorAttachment : duplicateAttachment)(rig, copy.id); });
        workspace_.select(copy);
        return;
    }
    if (selection.rigItems().empty()) {
        workspace_.notices().show(tr("Select a bone or a part first."));
        return;
    }
    std::vector<RigItem> copies;
    change(label, [&](Rig& rig) {
        const std::vector<BoneId> tops = topmostBones(rig, selection.bones());
        for (const PartId& part : selection.parts()) {
            // A part on a selected branch is copied with that branch.
            const BoneId bone = rig.parts.find(part)->bone;
            if (std::ranges::all_of(tops, [&](const BoneId& top) { return canBeParentOf(rig, bone, top); }))
                copies.emplace_back((mirrors ? mirrorPart : duplicatePart)(rig, part));
        }
        for (const BoneId& top : tops)
            copies.emplace_back((mirrors ? diorama::mirrorBranch : diorama::duplicateBranch)(rig, top));
    });
    workspace_.selectInRig(copies);
}

void RigOperations::keySelection() {
    if (!requireClip())
        return;
    const std::vector<RigItem> items = workspace_.selection().rigItems();
    if (items.empty()) {
        workspace_.notices().show(tr("Select the bones or parts to key first."));
        return;
    }
    const Armature armature(*workspace_.tabs().rig());
    const LocalPose pose = workspace_.rigEditing().localPose();
    const double tick = workspace_.rigEditing().keyTick();
    const Clip shown = copyPose(armature, pose);
    const Clip keyed = copyPose(armature, armature.localPoseAt(workspace_.tabs().clip(), tick));
    KeySet keys;
    bool leavesUnkeyedChanges = false;
    workspace_.document().apply(tr("Key selection"), editOfClip([&](Clip& clip) {
                                    for (const Track& track : shown.tracks) {
                                        const Channel channel = track.channel();
                                        const Track* before = findTrack(keyed, channel);
                                        const bool isChanged = !before || before->keys != track.keys;
                                        const bool isMain = track.property == AnimatedProperty::Angle ||
                                                            track.property == AnimatedProperty::Image;
                                        if (std::ranges::count(items, RigItem(track.bone)) +
                                                std::ranges::count(items, RigItem(track.part)) ==
                                            0) {
                                            leavesUnkeyedChanges = leavesUnkeyedChanges || isChanged;
                                        } else if (isMain || isChanged || findTrack(clip, channel)) {
                                            setKey(armature, clip, {channel, tick}, track.keys.at(0).value);
                                            keys.insert({channel, tick});
                                        }
                                    }
                                }));
    selectKeys(keys);
    if (leavesUnkeyedChanges)
        workspace_.rigEditing().changeView([&](RigView& view) { view.unkeyedPose = pose; });
}

QString RigOperations::describePinDrift() const {
    const Rig* rig = workspace_.tabs().rig();
    const Clip* clip = workspace_.tabs().clip();
    const std::optional<PinDrift> drift = clip ? furthestPinDrift(*rig, *clip) : std::nullopt;
    if (!drift)
        return {};
    return (drift->joint.isTip ? tr("The pinned tip of “%1” drifts by %2 px between ticks %3 and %4.")
                               : tr("The pinned joint of “%1” drifts by %2 px between ticks %3 and %4."))
        .arg(toQt(rig->bones[drift->joint.bone].id), QString::number(std::round(drift->distance)),
             QString::number(drift->ticks.start), QString::number(drift->ticks.end));
}

void RigOperations::holdPins() {
    if (!requireClip())
        return;
    if (describePinDrift().isEmpty()) {
        workspace_.notices().show(tr("No pinned joint drifts in this clip. Right-click a joint to pin it."));
        return;
    }
    change(tr("Hold pinned joints"),
           [clip = workspace_.tabs().clip()->id](Rig& rig) { holdPinsWithIk(rig, clip); });
    const QString left = describePinDrift();
    workspace_.notices().show(
        left.isEmpty() ? tr("IK now holds the pinned joints between their keys. Drag a ring to move its joint.")
                       : tr("%1 Its limb cannot reach the pin there.").arg(left));
}

} // namespace diorama
