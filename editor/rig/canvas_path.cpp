#include "editor/rig/canvas_path.h"

#include "render/qt_types.h"

namespace diorama {

CanvasPath::CanvasPath(const CanvasSkeleton& skeleton, std::size_t constraint)
    : frame_(targetFrame(skeleton.posedSkeleton(), constraint)),
      spline_(skeleton.armature().constraints()[constraint].path),
      position_(skeleton.posedSkeleton().localPose().constraints[constraint].position) {
    const PathConstraint& path = *skeleton.rig().constraints[constraint].as<PathConstraint>();
    isClosed_ = path.isClosed;
    for (const Vec2 point : path.points)
        points_.push_back(frame_.map(point));
}

std::optional<std::size_t> CanvasPath::pointAt(const Pointer& pointer) const {
    const auto nearest =
        std::ranges::min_element(points_, {}, [&](Vec2 point) { return distance(point, pointer.at); });
    return nearest != points_.end() && pointer.isNear(*nearest)
               ? std::optional(static_cast<std::size_t>(nearest - points_.begin()))
               : std::nullopt;
}

std::optional<double> CanvasPath::placeAt(const Pointer& pointer) const {
    const double place = spline_.nearestPlace(frame_.unmap(pointer.at));
    return spline_.length() > 0 && pointer.isNear(pointOf(place)) ? std::optional(place) : std::nullopt;
}

std::optional<Vec2> CanvasPath::slider(double pixel) const {
    if (spline_.length() == 0)
        return std::nullopt;
    const double place = position_ * spline_.length();
    const Vec2 along = frame_.mapDirection(spline_.tangentAt(place));
    return pointOf(place) + withLength({along.y, -along.x}, 24 * pixel);
}

void CanvasPath::paint(Overlay& overlay, const QColor& color) const {
    if (spline_.length() == 0)
        return;
    std::vector<Vec2> curve = spline_.samples();
    for (Vec2& sample : curve)
        sample = frame_.map(sample);
    overlay.path(curve, QColor(20, 22, 28, 160), 3.5);
    overlay.path(curve, color, 1.5);
    const Vec2 ahead =
        withLength(frame_.mapDirection(spline_.tangentAt(spline_.length())), 7 / overlay.view().scale);
    const Vec2 aside{-ahead.y * 0.7, ahead.x * 0.7};
    const Vec2 base = curve.back() + ahead;
    overlay.polygon(std::array{base + aside, base + ahead * 1.3, base - aside}, color, color, 1);
}

void paintConstraintMark(Overlay& overlay, const CanvasSkeleton& skeleton, std::size_t constraint,
                         const QColor& color) {
    const Constraint& shown = skeleton.rig().constraints[constraint];
    const Armature::BoundConstraint& bound = skeleton.armature().constraints()[constraint];
    if (shown.as<PathConstraint>())
        CanvasPath(skeleton, constraint).paint(overlay, color);
    if (shown.as<TransformConstraint>() && bound.targetBone)
        for (const std::size_t bone : bound.chain)
            overlay.arrow(skeleton.line(*bound.targetBone).joint, skeleton.line(bone).joint, color, Qt::DashLine);
}

QString describePlacedBone(const CanvasSkeleton& skeleton, std::size_t bone) {
    for (std::size_t index = 0; index < skeleton.rig().constraints.size(); ++index) {
        const Constraint& constraint = skeleton.rig().constraints[index];
        if (skeleton.posedSkeleton().localPose().constraints[index].mix < 1 ||
            std::ranges::count(skeleton.armature().constraints()[index].chain, bone) == 0)
            continue;
        if (const auto* path = constraint.as<PathConstraint>(); path && path->rotates)
            return Tool::tr("This bone follows the path “%1”. Press N to slide it along, or lower the path's mix.")
                .arg(toQt(constraint.id));
        if (const auto* copy = constraint.as<TransformConstraint>();
            copy && std::min(copy->positionMix, copy->rotationMix) >= 1)
            return Tool::tr("The constraint “%1” places this bone. Pose its target bone, or lower its mix.")
                .arg(toQt(constraint.id));
    }
    return {};
}

} // namespace diorama
