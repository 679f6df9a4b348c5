#include "editor/document/clip_operations.h"

#include "editor/document/rig_operations.h"
#include "model/edit/rigs/curves.h"
#include "model/edit/rigs/timing.h"

namespace diorama {

std::vector<TrackOwner> selectedTrackOwners(const Workspace& workspace) {
    std::vector<TrackOwner> owners;
    for (const BoneId& bone : workspace.selection().bones())
        owners.emplace_back(bone);
    for (const PartId& part : workspace.selection().parts())
        owners.emplace_back(part);
    if (const auto* constraint = workspace.selection().as<ConstraintPlace>())
        owners.emplace_back(constraint->id);
    if (const auto* attachment = workspace.selection().as<AttachmentPlace>())
        owners.emplace_back(attachment->id);
    return owners;
}

void ClipOperations::change(const QString& label, const std::function<void(Clip&)>& change) {
    workspace_.document().apply(label, RigOperations(workspace_).editOfClip(change));
}

QString ClipOperations::stoppedAtEndNotice() {
    return tr("Keys stop at the clip's end. To make room, raise its Length or choose Clip > Retime Clip.");
}

MovedKeys ClipOperations::moveKeys(Clip& clip, const KeySet& keys, double ticks, FrameRate rate) {
    if (keys.empty() || ticks == 0)
        return {keys};
    if (fillLoop(clip, keys))
        return {offsetTracks(clip, channelsOf(keys), ticks),
                tr("These keys fill the loop, so what passes one end comes back in at the other.")};
    const TickRange span = spanOf(keys);
    const double loopEnd = loopRange(clip).end;
    const double room = std::max(0.0, clip.length - span.end);
    double delta = std::clamp(ticks, -span.start, room);
    const auto countReplaced = [&] {
        return std::ranges::count_if(keys, [&](const KeyRef& key) {
            const KeyRef target{key.channel, roundedTo(key.tick + delta, 6)};
            return findKey(clip, target) && !keys.contains(target);
        });
    };
    // Keys that overshoot the clip must not replace the keys at its ends, which usually close the loop.
    while (delta != ticks && delta != 0 && countReplaced() > 0)
        delta = std::abs(delta) < rate.ticksPerFrame() ? 0 : delta - std::copysign(rate.ticksPerFrame(), delta);
    const std::ptrdiff_t replaced = countReplaced();
    MovedKeys moved{retimeKeys(clip, keys, [&](double tick) { return roundedTo(tick + delta, 6); })};
    if (ticks > room)
        moved.notice = stoppedAtEndNotice();
    else if (replaced > 0)
        moved.notice = replaced == 1 ? tr("The key that was there is replaced.")
                                     : tr("The %1 keys that were there are replaced.").arg(replaced);
    else if (clip.loop && span.end <= loopEnd && span.end + delta > loopEnd)
        moved.notice = tr("Keys after the loop's end are not reached while the clip loops.");
    return moved;
}

void ClipOperations::nudgeSelectedKeys(int step) {
    MovedKeys moved{workspace_.rigEditing().selectedKeys()};
    const double first = spanOf(moved.keys).start;
    const FrameRate rate = workspace_.rigEditing().view().frameRate;
    const double ticks = rate.stepped(first, step) - first;
    change(tr("Move keys"), [&](Clip& edited) { moved = moveKeys(edited, moved.keys, ticks, rate); });
    RigOperations(workspace_).selectKeys(moved.keys);
    if (!moved.notice.isEmpty())
        workspace_.notices().show(moved.notice);
}

void ClipOperations::stepPlayhead(int step) {
    RigEditing& editing = workspace_.rigEditing();
    editing.setPlayhead(editing.view().frameRate.stepped(editing.keyTick(), step));
}

void ClipOperations::retime(double length, bool snapsToFrames) {
    const double progress = clip().length > 0 ? workspace_.rigEditing().playhead() / clip().length : 0;
    const FrameRate rate = workspace_.rigEditing().view().frameRate;
    change(tr("Retime clip"),
           [&](Clip& edited) { retimeClip(edited, length, snapsToFrames ? std::optional(rate) : std::nullopt); });
    workspace_.rigEditing().setPlayhead(rate.snapped(progress * length));
}

std::set<Channel> ClipOperations::selectedChannels() const {
    std::set<Channel> channels = channelsOf(workspace_.rigEditing().selectedKeys());
    if (!channels.empty())
        return channels;
    const std::vector<TrackOwner> owners = selectedTrackOwners(workspace_);
    for (const Track& track : clip().tracks)
        if (std::ranges::find(owners, track.channel().owner) != owners.end())
            channels.insert(track.channel());
    return channels;
}

void ClipOperations::offset(const std::set<Channel>& channels, double ticks) {
    KeySet moved;
    change(tr("Offset tracks"), [&](Clip& edited) { moved = offsetTracks(edited, channels, ticks); });
    RigOperations(workspace_).selectKeys(moved);
}

void ClipOperations::scaleKeysToFit() {
    change(tr("Scale keys to fit"), [&](Clip& edited) {
        // The user chose the loop for the short clip, so it is not scaled with the keys.
        Clip whole{edited.id};
        whole.tracks = edited.tracks;
        whole.length = lastKeyTick(edited);
        retimeClip(whole, edited.length, workspace_.rigEditing().view().frameRate);
        edited.tracks = whole.tracks;
    });
}

void ClipOperations::lengthenToLastKey() {
    change(tr("Lengthen clip"),
           [](Clip& edited) { edited.length = std::max(edited.length, lastKeyTick(edited)); });
}

void ClipOperations::trim() {
    change(tr("Trim clip"), trimClip);
}

void ClipOperations::addKeys(const std::set<Channel>& channels, double tick) {
    const Armature armature(*workspace_.tabs().rig());
    const Clip before = clip();
    KeySet added;
    change(tr("Add key"), [&](Clip& edited) {
        for (const Channel& channel : channels) {
            const Track* track = findTrack(before, channel);
            KeyValue value = track ? sampleValue(*track, tick) : restKeyValue(armature, channel);
            if (double* number = std::get_if<double>(&value))
                *number = roundedTo(*number, 4) + 0.0;
            if (!findKey(before, {channel, tick}))
                setKey(armature, edited, {channel, tick}, value);
            added.insert({channel, tick});
        }
    });
    RigOperations(workspace_).selectKeys(added);
}

void ClipOperations::addSwitchKey(const Channel& channel, double tick) {
    const Armature armature(*workspace_.tabs().rig());
    const Track* track = findTrack(clip(), channel);
    const bool isOn = std::get<bool>(track ? sampleValue(*track, tick) : restKeyValue(armature, channel));
    change(tr("Add key"), [&](Clip& edited) { setKey(armature, edited, {channel, tick}, !isOn); });
    RigOperations(workspace_).selectKeys({{channel, tick}});
}

void ClipOperations::setEasing(const KeySet& keys, Easing easing) {
    change(tr("Change easing"), [&](Clip& edited) { diorama::setEasing(edited, keys, easing); });
}

void ClipOperations::resetSelectedKeys() {
    const Armature armature(*workspace_.tabs().rig());
    workspace_.document().apply(tr("Reset keys"),
                                editOfSelectedValues([&](const Channel& channel, const KeyValue& value) {
                                    return channel.owner == TrackOwner() ? value : restKeyValue(armature, channel);
                                }));
}

Edit ClipOperations::editOfSelectedValues(
    const std::function<KeyValue(const Channel&, const KeyValue&)>& valueOf) const {
    return RigOperations(workspace_)
        .editOfClip([valueOf, keys = workspace_.rigEditing().selectedKeys()](Clip& edited) {
            changeKeyValues(edited, keys, valueOf);
        });
}

} // namespace diorama
