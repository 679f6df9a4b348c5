#include "editor/sprite/frame_editing.h"

#include "editor/document/rig_operations.h"
#include "model/edit/naming.h"
#include "model/edit/rule_renames.h"

namespace diorama {

FrameEditing::FrameEditing(Workspace& workspace) : workspace_(workspace) {
    connect(&workspace.tabs(), &Tabs::clipChanged, this, [this] {
        selected_.clear();
        emit changed();
    });
    connect(&workspace.tabs(), &Tabs::currentChanged, this, &FrameEditing::changed);
    connect(&workspace.document(), &Document::projectChanged, this, &FrameEditing::changed);
    connect(&workspace.rigEditing(), &RigEditing::playheadMoved, this, &FrameEditing::changed);
    connect(&workspace.rendering(), &Rendering::imagesReloaded, this, &FrameEditing::changed);
}

std::vector<ClipFrame> FrameEditing::frames() const {
    const Tabs& tabs = workspace_.tabs();
    return tabs.sprite() && tabs.clip() ? framesOf(*tabs.sprite(), *tabs.clip()) : std::vector<ClipFrame>();
}

std::size_t FrameEditing::current() const {
    return frameAt(frames(), workspace_.rigEditing().playhead());
}

std::set<std::size_t> FrameEditing::selected() const {
    const std::size_t count = frames().size();
    if (count == 0)
        return {};
    return selected_.contains(current()) && *selected_.rbegin() < count ? selected_ : std::set{current()};
}

std::vector<ClipFrame> FrameEditing::selectedFrames() const {
    const std::vector<ClipFrame> all = frames();
    std::vector<ClipFrame> chosen;
    for (const std::size_t frame : selected())
        chosen.push_back(all[frame]);
    return chosen;
}

void FrameEditing::show(std::set<std::size_t> selected, std::size_t current) {
    selected_ = std::move(selected);
    if (const std::vector<ClipFrame> all = frames(); !all.empty())
        workspace_.rigEditing().setPlayhead(all[std::min(current, all.size() - 1)].start);
    emit changed();
}

void FrameEditing::select(std::size_t frame, Qt::KeyboardModifiers modifiers) {
    std::set<std::size_t> chosen = selected();
    if (modifiers.testFlag(Qt::ShiftModifier)) {
        anchor_ = chosen.contains(anchor_) ? anchor_ : current();
        chosen.clear();
        for (std::size_t index = std::min(anchor_, frame); index <= std::max(anchor_, frame); ++index)
            chosen.insert(index);
    } else if (!modifiers.testFlag(Qt::ControlModifier)) {
        chosen = {anchor_ = frame};
    } else if (chosen.size() < 2 || chosen.erase(frame) == 0) {
        chosen.insert(anchor_ = frame);
    }
    show(chosen, chosen.contains(frame) ? frame : *chosen.begin());
}

void FrameEditing::selectAll() {
    std::set<std::size_t> all;
    for (const ClipFrame& frame : frames())
        all.insert(*frame.former);
    show(all, current());
}

void FrameEditing::step(int frames, Qt::KeyboardModifiers modifiers) {
    if (const auto count = static_cast<int>(this->frames().size()); count > 0) {
        const int wanted = static_cast<int>(current()) + frames;
        const bool extends = modifiers.testFlag(Qt::ShiftModifier);
        select(static_cast<std::size_t>(extends ? std::clamp(wanted, 0, count - 1) : (wanted + count) % count),
               modifiers & Qt::ShiftModifier);
    }
}

void FrameEditing::changeClip(const QString& label, const std::function<void(const Rig&, Clip&)>& change) {
    if (!workspace_.tabs().sprite() || !workspace_.tabs().clip())
        return workspace_.notices().show(tr("Add a clip first."));
    RigOperations(workspace_).change(label, [&, id = workspace_.tabs().clip()->id](Rig& sprite) {
        Clip& clip = *sprite.clips.edit(id);
        change(sprite, clip);
    });
}

void FrameEditing::replaceFrames(const QString& label, const std::vector<ClipFrame>& frames, std::size_t first,
                                 std::size_t count) {
    changeClip(label, [&](const Rig& sprite, Clip& clip) { setFrames(sprite, clip, frames); });
    std::set<std::size_t> chosen;
    while (chosen.size() < count)
        chosen.insert(first + chosen.size());
    show(chosen, anchor_ = first);
}

void FrameEditing::insertAfterSelection(const QString& label, const std::vector<ClipFrame>& added) {
    std::vector<ClipFrame> all = frames();
    const std::size_t at = all.empty() ? 0 : *selected().rbegin() + 1;
    all.insert(all.begin() + static_cast<std::ptrdiff_t>(at), added.begin(), added.end());
    if (!added.empty())
        replaceFrames(label, all, at, added.size());
}

void FrameEditing::insert(const std::vector<std::string>& swaps) {
    std::vector<ClipFrame> added;
    for (const std::string& swap : swaps)
        added.push_back({swap, frames().empty() ? ClipFrame().ticks : frames()[current()].ticks});
    insertAfterSelection(tr("Add frames"), added);
}

void FrameEditing::duplicate() {
    insertAfterSelection(tr("Duplicate frames"), selectedFrames());
}

void FrameEditing::remove() {
    const std::set<std::size_t> chosen = selected();
    std::vector<ClipFrame> kept = frames();
    std::erase_if(kept, [&](const ClipFrame& frame) { return chosen.contains(*frame.former); });
    if (kept.empty())
        workspace_.notices().show(tr("A clip needs at least one frame. To remove it all, delete the clip."));
    else
        replaceFrames(tr("Remove frames"), kept, std::min(*chosen.begin(), kept.size() - 1), 1);
}

void FrameEditing::reverse() {
    if (selected().size() < 2)
        selectAll();
    const std::set<std::size_t> chosen = selected();
    std::vector<ClipFrame> all = frames();
    const std::vector<ClipFrame> before = selectedFrames();
    auto source = before.rbegin();
    for (const std::size_t frame : chosen)
        all[frame] = *source++;
    changeClip(tr("Reverse frames"), [&](const Rig& sprite, Clip& clip) { setFrames(sprite, clip, all); });
    show(chosen, chosen.empty() ? 0 : *chosen.begin());
}

void FrameEditing::moveBefore(std::size_t before) {
    const std::set<std::size_t> chosen = selected();
    const std::vector<ClipFrame> moved = selectedFrames();
    std::vector<ClipFrame> all = frames();
    std::erase_if(all, [&](const ClipFrame& frame) { return chosen.contains(*frame.former); });
    const auto at = std::ranges::count_if(all, [&](const ClipFrame& frame) { return *frame.former < before; });
    all.insert(all.begin() + at, moved.begin(), moved.end());
    if (!moved.empty())
        replaceFrames(tr("Move frames"), all, static_cast<std::size_t>(at), moved.size());
}

void FrameEditing::shift(int places) {
    if (const std::set<std::size_t> chosen = selected(); !chosen.empty())
        moveBefore(places > 0 ? *chosen.rbegin() + 2 : std::max<std::size_t>(*chosen.begin(), 1) - 1);
}

void FrameEditing::copy() {
    copiedFrom_ = workspace_.tabs().rig()->id;
    copied_ = selectedFrames();
    for (ClipFrame& frame : copied_)
        frame.former.reset();
}

void FrameEditing::cut() {
    copy();
    remove();
}

void FrameEditing::paste() {
    const Rig& rig = *workspace_.tabs().rig();
    // An undo may have taken away the pictures of the copied frames.
    const auto hasPicture = [&](const ClipFrame& frame) {
        return frame.swap.empty() ||
               (!rig.parts.empty() && std::ranges::count(rig.parts[0].swaps, frame.swap, &ImageSwap::name) > 0);
    };
    if (copied_.empty() || copiedFrom_ != rig.id || !std::ranges::all_of(copied_, hasPicture))
        workspace_.notices().show(tr("Copy frames of this sprite first."));
    else
        insertAfterSelection(tr("Paste frames"), copied_);
}

void FrameEditing::setDuration(double ticks) {
    const std::set<std::size_t> chosen = selected();
    const std::size_t shown = current();
    std::vector<ClipFrame> all = frames();
    for (const std::size_t frame : chosen)
        all[frame].ticks = ticks;
    changeClip(tr("Change duration"), [&](const Rig& sprite, Clip& clip) { setFrames(sprite, clip, all); });
    show(chosen, shown);
}

void FrameEditing::setRate(double framesPerSecond) {
    const std::size_t shown = current();
    std::vector<ClipFrame> all = frames();
    for (ClipFrame& frame : all)
        frame.ticks = ticksPerSecond / framesPerSecond;
    changeClip(tr("Change rate"), [&](const Rig& sprite, Clip& clip) { setFrames(sprite, clip, all); });
    if (!workspace_.rigEditing().view().playing)
        show(selected_, shown);
}

void FrameEditing::setLoop(bool loops) {
    changeClip(tr("Change loop"), [&](const Rig& /*sprite*/, Clip& clip) { clip.loop = loops; });
}

void FrameEditing::toggleAttachment(const AttachmentId& attachment, std::size_t frame) {
    const std::set<std::size_t> chosen = selected().contains(frame) ? selected() : std::set{frame};
    changeClip(tr("Switch box on or off"), [&](const Rig& sprite, Clip& clip) {
        const Attachment& box = *sprite.attachments.find(attachment);
        const bool isOn = !isOnInFrame(clip, framesOf(sprite, clip).at(frame), box);
        for (const std::size_t index : chosen)
            setValueInFrame(sprite, clip, index, {attachment, AnimatedProperty::Enabled}, isOn, box.isOn);
    });
    show(chosen, frame);
}

void FrameEditing::setEvents(const std::vector<ClipEvent>& events) {
    if (frames().empty())
        return;
    const Rig before = *workspace_.tabs().sprite();
    const Clip clip = *workspace_.tabs().clip();
    const std::size_t frame = current();
    workspace_.document().apply(tr("Change event"), [&](Project& project) {
        setEventsInFrame(before, *project.rigs.edit(before.id)->clips.edit(clip.id), frame, events);
        const std::vector<ClipEvent> old = eventsInFrame(before, clip, frame);
        if (old.size() == 1 && events.size() == 1 && old[0].name != events[0].name)
            followRenamedEvent(project, before.id, old[0].name, events[0].name);
    });
}

void FrameEditing::addClip() {
    const Rig sprite = *workspace_.tabs().rig();
    Clip clip{.id = freeId(sprite.clips, "clip"), .loop = true, .layerFade = 0};
    std::vector<ClipFrame> first = selectedFrames();
    if (first.empty() && !sprite.parts.empty())
        first.push_back({sprite.parts[0].restSwap});
    setFrames(sprite, clip, first);
    RigOperations(workspace_).change(tr("Add clip"), [&](Rig& edited) { edited.clips.append(clip); });
    workspace_.select(ClipPlace{sprite.id, clip.id});
    emit workspace_.selection().renameRequested();
}

} // namespace diorama
