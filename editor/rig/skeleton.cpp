#include "editor/rig/skeleton.h"

#include "model/geometry/polygon.h"
#include "render/qt_types.h"

namespace diorama {
namespace {

void paintBone(Overlay& overlay, const Skeleton::Line& line, const QColor& fill) {
    const Vec2 along = line.tip - line.joint;
    const double width = std::min(length(along) * 0.14, 7 / overlay.view().scale);
    const Vec2 aside = withLength({-along.y, along.x}, width);
    const Vec2 shoulder = line.joint + withLength(along, 2 * width);
    overlay.polygon(std::array{line.joint, shoulder + aside, line.tip, shoulder - aside}, QColor(20, 22, 28, 200),
                    fill, 1);
}

} // namespace

Skeleton::Skeleton(const Workspace& workspace)
    : rig_(*workspace.rig()), pose_(poseRig(rig_, workspace.clip(), workspace.playhead())), hierarchy_(rig_) {
    for (std::size_t index = 0; index < rig_.bones.size(); ++index) {
        const Transform& frame = pose_.bones[index].frame;
        Vec2 tip{rig_.bones[index].length, 0};
        // A bone without a length reaches to what it carries.
        for (std::size_t child = 0; tip == Vec2{} && child < rig_.bones.size(); ++child)
            if (hierarchy_.parents[child] == index)
                tip = frame.unmap(pose_.bones[child].frame.origin);
        for (std::size_t part = 0; tip == Vec2{} && part < rig_.parts.size(); ++part)
            if (rig_.parts[part].bone == rig_.bones[index].id)
                tip = rig_.parts[part].at * 2;
        constexpr Vec2 stub{20, 0};
        lines_.push_back({frame.origin, frame.map(tip == Vec2{} ? stub : tip)});
    }
}

std::optional<Skeleton::Grip> Skeleton::gripAt(const Pointer& pointer) const {
    std::optional<Grip> best;
    const auto consider = [&](const Grip& grip) {
        if (pointer.isNear(grip.at) && (!best || distance(grip.at, pointer.at) < distance(best->at, pointer.at)))
            best = grip;
    };
    ShapeIndex bodies;
    for (std::size_t bone = 0; bone < lines_.size(); ++bone) {
        const std::optional<std::size_t> parent = hierarchy_.parents[bone];
        consider({bone, lines_[bone].tip, false, true});
        consider({parent.value_or(bone), lines_[bone].joint, !parent, true});
        bodies.add(bone, {{lines_[bone].joint, lines_[bone].tip}});
    }
    if (!best)
        for (const std::size_t bone : bodies.touching({{pointer.at}, pointer.reach()}))
            consider({bone, nearestOnSegment(pointer.at, lines_[bone].joint, lines_[bone].tip)});
    return best;
}

std::optional<std::size_t> Skeleton::nearestBone(Vec2 point) const {
    const auto nearest = std::ranges::min_element(lines_, {}, [&](const Line& line) {
        return distance(point, nearestOnSegment(point, line.joint, line.tip));
    });
    return lines_.empty() ? std::nullopt : std::optional(static_cast<std::size_t>(nearest - lines_.begin()));
}

void Skeleton::paint(Overlay& overlay, const BoneId& selected) const {
    for (std::size_t bone = 0; bone < lines_.size(); ++bone) {
        if (const std::optional<std::size_t> parent = hierarchy_.parents[bone])
            overlay.line(nearestOnSegment(lines_[bone].joint, lines_[*parent].joint, lines_[*parent].tip),
                         lines_[bone].joint, theme().mutedText, 1, Qt::DashLine);
        paintBone(overlay, lines_[bone],
                  rig_.bones[bone].id == selected ? theme().accent : QColor(226, 230, 240, 200));
    }
    for (const Line& line : lines_)
        overlay.handle(line.tip, Overlay::Handle::Round, false);
    for (std::size_t bone = 0; bone < lines_.size(); ++bone)
        overlay.handle(lines_[bone].joint,
                       hierarchy_.parents[bone] ? Overlay::Handle::Round : Overlay::Handle::Square, false);
}

void Skeleton::highlight(Overlay& overlay, std::size_t bone) const {
    paintBone(overlay, lines_[bone], withAlpha(theme().accent, 150));
}

} // namespace diorama
