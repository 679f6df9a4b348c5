#include "model/present/draw/rig_drawing.h"

#include "model/geometry/outline.h"
#include "model/geometry/part_regions.h"

namespace diorama {

namespace {

ShapeGraphic colouredPartGraphic(const Part& part, const Transform& frame, Color color) {
    if (isCircle(part))
        return {frame, ShapeGraphic::Ellipse{part.box()}, color};
    return {frame, ShapeGraphic::Rectangle{part.box()}, color};
}

void addSticks(Graphics& graphics, const Rig& rig, const Pose& pose, Color color) {
    for (std::size_t index = 0; index < rig.bones.size(); ++index) {
        const Transform& frame = pose.bones[index].frame;
        const ShapeGraphic::Line stick{{frame.origin, frame.map({rig.bones[index].length, 0})}};
        graphics.emplace_back(ShapeGraphic{{}, stick, std::nullopt, {{color, 3}}});
    }
}

} // namespace

void addRig(Graphics& graphics, const Rig& rig, const Pose& pose, const RigDrawOptions& options) {
    if (rig.parts.empty())
        addSticks(graphics, rig, pose, options.monochrome.value_or(Color{0x8a93a5}));
    // Only meshes need the rest pose, so it is computed for the first of them.
    std::optional<Pose> rest;
    for (const std::size_t index : pose.drawOrder()) {
        if (!pose.parts[index].isShown || (!options.hidden.empty() && options.hidden[index]))
            continue;
        const Part& part = rig.parts[index];
        const PartAppearance& now = pose.parts[index];
        const Transform frame = pose.frameOf(rig, part);
        // A ghost or an onion skin must be seen on any background, so it has no blend modes.
        const BlendMode blend = options.monochrome ? BlendMode::Normal : part.blend;
        std::optional<ConvexPieces> mask = maskOfPart(rig, pose, index, options.skin);
        const auto add = [&](auto content) {
            if (blend == BlendMode::Normal && !mask)
                graphics.emplace_back(std::move(content));
            else if (!mask || !mask->empty())
                graphics.emplace_back(CompositeGraphic{std::move(content), blend, std::move(mask)});
        };
        if (isColoured(part)) {
            add(colouredPartGraphic(part, frame, options.monochrome.value_or(now.color)));
            continue;
        }
        ImageSwap shown = shownImage(part, now.image, options.skin);
        if (shown.size == Vec2{})
            continue;
        const Box box = boxOfShown(part, shown);
        const CellRange region{shown.regionAt, shown.regionAt + shown.regionSize};
        ImageGraphic image{
            {std::move(shown.image), region, rig.pixelArt, now.color, options.monochrome}, frame, box};
        if (part.mesh && !part.mesh->triangles.empty()) {
            if (!rest)
                rest = restPose(rig);
            image.mesh = {part.mesh->points, skinnedPoints(rig, *rest, pose, part), trianglesOf(*part.mesh)};
        }
        add(std::move(image));
    }
}

Box drawnBounds(const Rig& rig, const Pose& pose, const SkinId& skin) {
    std::vector<ConvexShape> shapes;
    for (std::size_t index = 0; index < rig.parts.size(); ++index) {
        const Part& part = rig.parts[index];
        if (isImage(part) && shownImage(part, pose.parts[index].image, skin).size == Vec2{})
            continue;
        if (!pose.parts[index].isShown || !part.mask.empty())
            for (std::vector<Vec2>& piece : shownRegionOfPart(rig, pose, index, skin))
                shapes.push_back({std::move(piece)});
        else if (isMeshed(part) && !part.mesh->triangles.empty() && !part.mesh->points.empty())
            shapes.push_back({skinnedPoints(rig, restPose(rig), pose, part)});
        else if (isImage(part))
            shapes.push_back(ConvexShape::box(boxOfShown(part, shownImage(part, pose.parts[index].image, skin)),
                                              pose.frameOf(rig, part)));
        else
            shapes.push_back(partShape(rig, pose, part));
    }
    return boundsOf(shapes.empty() ? rigShapes(rig, pose) : shapes);
}

} // namespace diorama
