#include "editor/acting/attachment_tool.h"

#include "editor/acting/attachments_panel.h"
#include "editor/canvas/attachment_marks.h"
#include "editor/document/rig_operations.h"
#include "model/edit/rigs/attachments.h"
#include "model/geometry/polygon.h"
#include "model/project/schema/walk.h"

#include <QMenu>

namespace diorama {

namespace {

double distanceToAttachmentEdge(const PosedAttachment& posed, Vec2 point) {
    double nearest = posed.outline.empty() ? distance(point, posed.frame.origin) : limits::coordinate;
    for (std::size_t index = 0; index < posed.outline.size(); ++index) {
        const Vec2 next = posed.outline[(index + 1) % posed.outline.size()];
        nearest = std::min(nearest, distance(point, nearestOnSegment(point, posed.outline[index], next)));
    }
    return nearest;
}

/// Returns the attachment whose edge is under the pointer, or else one that the pointer is inside. `kind` limits
/// the search.
std::optional<std::size_t> attachmentUnder(const std::vector<PosedAttachment>& all, const Pointer& pointer,
                                           std::optional<std::size_t> preferred,
                                           std::optional<AttachmentKind> kind) {
    std::optional<std::size_t> best;
    double bestGap = pointer.reach();
    for (const PosedAttachment& posed : all) {
        double gap = distanceToAttachmentEdge(posed, pointer.at) * (isPoint(*posed.attachment) ? 0.75 : 2);
        if (!posed.outline.empty() && encloses(posed.outline, pointer.at))
            gap = std::min(gap, pointer.reach() * (posed.index == preferred ? 0.9 : 1));
        if (gap <= bestGap && kind.value_or(posed.attachment->kind) == posed.attachment->kind) {
            best = posed.index;
            bestGap = gap;
        }
    }
    return best;
}

/// Moves one side or corner of a box by `moved`, which is in the box's own coordinates. The opposite one stays.
AttachmentValues resizedAttachment(AttachmentValues values, Vec2i side, Vec2 moved) {
    const Vec2 wanted = values.size + scaled(roundedTo(moved, 0), toVec2(side));
    const Vec2 size{std::max(wanted.x, 1.0), std::max(wanted.y, 1.0)};
    const Vec2 shift = scaled(size - values.size, toVec2(side)) / 2;
    values.at = roundedTo(Transform::place(values.at, values.angle).map(shift), 3);
    values.size = size;
    return values;
}

/// Returns where a box's name and its handle for turning stand: above the middle of its top edge.
Vec2 turnHandleOf(const PosedAttachment& posed, double pixel) {
    if (isPoint(*posed.attachment))
        return arrowTipOf(posed, pixel);
    double top = 0;
    for (const Vec2 corner : posed.outline)
        top = std::min(top, posed.frame.unmap(corner).y);
    return posed.frame.map({0, top}) - withLength(posed.frame.yAxis, 22 * pixel);
}

} // namespace

std::optional<AttachmentTool::Drawn> AttachmentTool::selectionNow() const {
    const auto* place = workspace().selection().as<AttachmentPlace>();
    const Clip* clip = workspace().tabs().clip();
    if (!place || !clip)
        return std::nullopt;
    return Drawn{*place, clip->id, workspace().rigEditing().playhead()};
}

/// Adjusting a box right after drawing it is still part of drawing it, so that must not animate the box.
AttachmentOperations::Scope AttachmentTool::scope() const {
    return drawn_ && drawn_ == selectionNow() ? AttachmentOperations::Scope::InEveryClip
                                              : AttachmentOperations::Scope::AtPlayhead;
}

std::vector<AttachmentTool::Grip> AttachmentTool::handles(const CanvasSkeleton& skeleton, double pixel) const {
    const std::optional<std::size_t> index = AttachmentOperations(workspace()).selectedIndex();
    if (!index || skeleton.rig().attachments[*index].kind != kind_)
        return {};
    const PosedAttachment posed = posedAttachments(skeleton.rig(), skeleton.pose()).at(*index);
    std::vector<Grip> grips{{Grip::Kind::Turn, *index, turnHandleOf(posed, pixel)}};
    if (!isRectangle(*posed.attachment)) {
        for (std::size_t corner = 0; corner < posed.outline.size(); ++corner)
            grips.push_back({Grip::Kind::Corner, *index, posed.outline[corner], {}, corner});
        return grips;
    }
    const Vec2 half = skeleton.pose().attachments[*index].size / 2;
    CellRange::between({-1, -1}, {1, 1}).forEach([&](Vec2i side) {
        if (side != Vec2i{})
            grips.push_back({Grip::Kind::Resize, *index, posed.frame.map(scaled(half, toVec2(side))), side});
    });
    return grips;
}

std::optional<AttachmentTool::Grip> AttachmentTool::gripAt(const CanvasSkeleton& skeleton,
                                                           const Pointer& pointer) const {
    if (pointer.control())
        return std::nullopt;
    std::optional<Grip> best;
    double bestGap = pointer.reach();
    const auto consider = [&](const Grip& grip, double gap) {
        if (gap <= bestGap) {
            best = grip;
            bestGap = gap;
        }
    };
    const std::vector<PosedAttachment> all = posedAttachments(skeleton.rig(), skeleton.pose());
    const std::optional<std::size_t> selected = AttachmentOperations(workspace()).selectedIndex();
    for (const Grip& handle : handles(skeleton, pointer.pixel))
        consider(handle, distance(handle.at, pointer.at));
    // The middle of a small box must still move it.
    if (best && distance(all[*selected].frame.origin, pointer.at) > bestGap)
        return best;
    const std::optional<std::size_t> index = attachmentUnder(all, pointer, selected, kind_);
    return index ? std::optional(Grip{Grip::Kind::Move, *index, pointer.at}) : std::nullopt;
}

std::optional<std::size_t> AttachmentTool::boneFor(const CanvasSkeleton& skeleton, Vec2 at) const {
    if (const Part* part = workspace().selection().inRig<Part>())
        return skeleton.rig().bones.indexOf(part->bone);
    return skeleton.selectedBone() ? skeleton.selectedBone() : skeleton.nearestBone(at);
}

void AttachmentTool::press(const Pointer& pointer) {
    workspace().rigEditing().pause();
    workspace().rigEditing().changeView([](RigView& view) {
        view.showsAttachments = true;
        view.selectedKeys.clear();
    });
    drawing_.reset();
    const CanvasSkeleton skeleton(workspace());
    if (const std::optional<Grip> grip = gripAt(skeleton, pointer)) {
        workspace().select(AttachmentPlace{skeleton.rig().id, skeleton.rig().attachments[grip->attachment].id});
        startEditing(skeleton, pointer, *grip);
    } else {
        startDrawing(skeleton, pointer);
    }
}

void AttachmentTool::startDrawing(const CanvasSkeleton& skeleton, const Pointer& start) {
    const Attachment attachment = AttachmentOperations(workspace()).blank(kind_);
    // Drawing selects the new attachment, so the bone that the user has selected must be read now.
    const bool hasChosenBone = skeleton.selectedBone() || workspace().selection().as<PartPlace>();
    const auto draw = [this, attachment, hasChosenBone, chosenBone = boneFor(skeleton, start.at),
                       from = roundedTo(start.at, 0)](Vec2 to) {
        const CanvasSkeleton shown(workspace());
        Attachment drawn = attachment;
        const Box box = Box::between(from, isPoint(drawn) ? from : roundedTo(to, 0));
        if (const std::optional<std::size_t> bone = hasChosenBone ? chosenBone : shown.nearestBone(box.centre()))
            drawn.bone = shown.rig().bones[*bone].id;
        const Transform carrier = shown.pose().of(shown.rig(), drawn.bone).frame;
        placeAttachment(drawn, isPoint(drawn) ? box : box.including(box.min + Vec2{1, 1}), carrier);
        if (isPoint(drawn) && to != from)
            drawn.angle = std::round(angleOf(carrier.unmapDirection(to - from)));
        gesture().update(AttachmentOperations(workspace()).editThatAdds(drawn));
        if (workspace().tabs().rig()->attachments.find(drawn.id))
            workspace().select(AttachmentPlace{workspace().tabs().rig()->id, drawn.id});
    };
    drawing_ = attachment.id;
    startDragFrom(start, isPoint(attachment) ? tr("Add point") : tr("Draw box"),
                  [draw](const Pointer& now) { draw(now.at); });
    if (isPoint(attachment))
        draw(roundedTo(start.at, 0));
}

void AttachmentTool::startEditing(const CanvasSkeleton& skeleton, const Pointer& start, const Grip& grip) {
    const std::size_t index = grip.attachment;
    const Attachment attachment = skeleton.rig().attachments[index];
    const AttachmentValues from = skeleton.pose().attachments[index];
    const Transform carrier = skeleton.pose().of(skeleton.rig(), attachment.bone).frame;
    const Transform frame = carrier * Transform::place(from.at, from.angle);
    const auto show = [this, index, scope = scope()](const AttachmentValues& values) {
        gesture().update(AttachmentOperations(workspace()).editOfValues(index, values, scope));
    };
    switch (grip.kind) {
    case Grip::Kind::Move:
        return startDragFrom(start, tr("Move box or point"), [=](const Pointer& now) {
            AttachmentValues values = from;
            values.at = roundedTo(from.at + carrier.unmapDirection(roundedTo(now.at - start.at, 0)), 3);
            show(values);
        });
    case Grip::Kind::Resize:
        return startDragFrom(start, tr("Resize box"), [=](const Pointer& now) {
            show(resizedAttachment(from, grip.side, frame.unmapDirection(now.at - start.at)));
        });
    case Grip::Kind::Turn:
        return startDragFrom(start, tr("Rotate box or point"),
                             [=, turn = RotationTracker({}, carrier.unmapDirection(start.at - frame.origin),
                                                        from.angle)](Pointer now) mutable {
                                 now.at = carrier.unmapDirection(now.at - frame.origin);
                                 AttachmentValues values = from;
                                 values.angle = turn.follow(now);
                                 show(values);
                             });
    case Grip::Kind::Corner:
        return startDragFrom(start, tr("Move corner"), [this, grip, frame](const Pointer& now) {
            gesture().update(RigOperations(workspace()).editOfRig([&](Rig& rig) {
                Attachment& edited = rig.attachments.editAt(grip.attachment);
                edited.points.at(grip.corner) = roundedTo(frame.unmap(now.at), 1);
                clampToRanges(edited);
            }));
        });
    }
}

void AttachmentTool::release(const Pointer& pointer) {
    const std::optional<AttachmentId> id = std::exchange(drawing_, std::nullopt);
    const bool wasDrawing = id && isDragging();
    Tool::release(pointer);
    if (!wasDrawing)
        return;
    const CanvasSkeleton skeleton(workspace());
    if (skeleton.rig().attachments.find(*id)) {
        drawn_ = selectionNow();
        AttachmentOperations(workspace()).explainNewHitBox();
    } else if (const std::optional<std::size_t> index =
                   attachmentUnder(posedAttachments(skeleton.rig(), skeleton.pose()), pointer, {}, {});
               index && !skeleton.boneHitAt(pointer)) {
        AttachmentOperations(workspace())
            .selectForEditing({skeleton.rig().id, skeleton.rig().attachments[*index].id});
    } else if (const std::optional<CanvasSkeleton::BoneHit> hit = skeleton.boneHitAt(pointer)) {
        workspace().select(BonePlace{skeleton.rig().id, skeleton.rig().bones[hit->bone].id});
    } else {
        workspace().selectNothing();
    }
}

void AttachmentTool::rightClick(const Pointer& pointer) {
    const CanvasSkeleton skeleton(workspace());
    if (const std::optional<std::size_t> index =
            attachmentUnder(posedAttachments(skeleton.rig(), skeleton.pose()), pointer,
                            AttachmentOperations(workspace()).selectedIndex(), {}))
        workspace().select(AttachmentPlace{skeleton.rig().id, skeleton.rig().attachments[*index].id});
    showAttachmentMenu(workspace(), QCursor::pos());
}

bool AttachmentTool::handlesKey(const QKeyEvent& key) const {
    // In a sprite, the arrow keys alone change the frame.
    const bool isFree = !workspace().tabs().sprite() || key.modifiers().testFlag(Qt::ShiftModifier);
    return arrowDirection(key) != Vec2{} && isFree && !isDragging() &&
           workspace().selection().as<AttachmentPlace>();
}

void AttachmentTool::pressKey(const QKeyEvent& key) {
    workspace().rigEditing().pause();
    const AttachmentOperations operations(workspace());
    const CanvasSkeleton skeleton(workspace());
    const std::size_t index = operations.selectedIndex().value();
    const Transform carrier = skeleton.pose().of(skeleton.rig(), skeleton.rig().attachments[index].bone).frame;
    const double step = key.modifiers().testFlag(Qt::ShiftModifier) && !skeleton.rig().isSprite ? 8 : 1;
    AttachmentValues values = operations.valuesOf(index);
    values.at = roundedTo(values.at + carrier.unmapDirection(arrowDirection(key) * step), 3);
    workspace().document().apply(tr("Move box or point"), operations.editOfValues(index, values, scope()));
}

void AttachmentTool::paintOverlay(Overlay& overlay) {
    if (workspace().rigEditing().view().playing)
        return;
    if (scope() == AttachmentOperations::Scope::AtPlayhead)
        drawn_.reset();
    const CanvasSkeleton skeleton(workspace());
    const std::vector<PosedAttachment> all = posedAttachments(skeleton.rig(), skeleton.pose());
    const std::optional<Grip> hovered = pointer() && !isDragging() ? gripAt(skeleton, *pointer()) : std::nullopt;
    const auto addCaption = [&](const PosedAttachment& posed, Vec2 handle) {
        const Box box = Box::around(posed.outline.empty() ? std::vector{posed.frame.origin} : posed.outline);
        overlay.tag({box.centre().x, std::min(box.min.y, handle.y)}, captionOf(posed),
                    colorOf(posed.attachment->kind));
    };
    if (hovered && hovered->attachment != AttachmentOperations(workspace()).selectedIndex()) {
        paintAttachment(overlay, all[hovered->attachment], true);
        addCaption(all[hovered->attachment], all[hovered->attachment].frame.origin);
    } else if (!hovered && pointer() && !isDragging()) {
        if (const std::optional<std::size_t> bone = boneFor(skeleton, pointer()->at))
            skeleton.highlight(overlay, *bone);
    } else if (const Attachment* selected = workspace().selection().inRig<Attachment>()) {
        if (const std::optional<std::size_t> bone = skeleton.rig().bones.indexOf(selected->bone))
            skeleton.highlight(overlay, *bone);
    }
    for (const Grip& handle : handles(skeleton, 1 / overlay.view().scale)) {
        const PosedAttachment& posed = all[handle.attachment];
        const bool turns = handle.kind == Grip::Kind::Turn;
        if (turns && !isPoint(*posed.attachment))
            overlay.line(handle.at + withLength(posed.frame.yAxis, 22 / overlay.view().scale), handle.at,
                         colorOf(posed.attachment->kind));
        if (turns)
            addCaption(posed, handle.at);
        overlay.handle(handle.at, turns ? Overlay::Handle::Round : Overlay::Handle::Square,
                       hovered && hovered->kind == handle.kind && hovered->at == handle.at);
    }
}

QString AttachmentTool::hint() const {
    if (const Attachment* selected = workspace().selection().inRig<Attachment>();
        selected && selected->kind == kind_) {
        const bool isTimed = workspace().tabs().clip() && scope() == AttachmentOperations::Scope::AtPlayhead;
        return (!isTimed                             ? tr("Drag it or its handles")
                : workspace().tabs().rig()->isSprite ? tr("Drag it or its handles to change this frame")
                                                     : tr("Drag it or its handles to set keys")) +
               tr(" · V switches it on or off · Ctrl-drag adds another");
    }
    const QString draw = kind_ == AttachmentKind::Point ? tr("Click to add a point, or drag to aim it")
                                                        : tr("Drag to draw a box · click one to select it");
    return workspace().tabs().rig()->bones.empty() ? draw : draw + tr(" · it moves with the highlighted bone");
}

Qt::CursorShape AttachmentTool::cursor() const {
    const std::optional<Grip> grip =
        pointer() && !drawing_ ? gripAt(CanvasSkeleton(workspace()), *pointer()) : std::nullopt;
    return !grip ? Qt::CrossCursor : grip->kind == Grip::Kind::Move ? Qt::SizeAllCursor : Qt::PointingHandCursor;
}

} // namespace diorama
