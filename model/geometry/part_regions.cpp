#include "model/geometry/part_regions.h"

#include "model/geometry/polygon.h"
#include "model/rig/skinning.h"

namespace diorama {

namespace {

void addConvexPiece(ConvexPieces& pieces, std::vector<Vec2> corners) {
    const double area = signedArea(corners);
    if (area < 0)
        std::ranges::reverse(corners);
    if (area != 0)
        pieces.push_back(std::move(corners));
}

ConvexPieces regionOfMesh(const Mesh& mesh, const std::vector<Vec2>& points) {
    ConvexPieces pieces;
    const std::span outline(points.data(), std::min(points.size(), static_cast<std::size_t>(mesh.outline)));
    for (const auto& [a, b, c] : triangulate(outline))
        addConvexPiece(pieces, {a, b, c});
    // The outline gives fewer pieces, but it can cross itself in a pose, and an imported mesh may have none.
    if (pieces.empty())
        for (const auto& [a, b, c] : trianglesOf(mesh))
            addConvexPiece(pieces, {points[a], points[b], points[c]});
    return pieces;
}

} // namespace

ConvexPieces regionOfPart(const Rig& rig, const Pose& pose, std::size_t part, const SkinId& skin) {
    const Part& own = rig.parts[part];
    if (isMeshed(own) && !own.mesh->triangles.empty())
        return regionOfMesh(*own.mesh, skinnedPoints(rig, restPose(rig), pose, own));
    const Box box = isImage(own) ? boxOfShown(own, shownImage(own, pose.parts[part].image, skin)) : own.box();
    std::vector<Vec2> corners;
    // `ellipseIn` would round the corners, and a small circle would then not be convex.
    constexpr int circlePoints = 64;
    for (int corner = 0; isCircle(own) && corner < circlePoints; ++corner)
        corners.push_back(direction(360.0 * corner / circlePoints) * own.radius);
    if (hasCorners(own))
        corners = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    const Transform frame = pose.frameOf(rig, own);
    for (Vec2& corner : corners)
        corner = frame.map(corner);
    ConvexPieces pieces;
    addConvexPiece(pieces, std::move(corners));
    return pieces;
}

std::optional<ConvexPieces> maskOfPart(const Rig& rig, const Pose& pose, std::size_t part, const SkinId& skin) {
    const PartId& id = rig.parts[part].mask;
    const std::optional<std::size_t> mask = id.empty() ? std::nullopt : rig.parts.indexOf(id);
    return mask && mask != part ? std::optional(regionOfPart(rig, pose, *mask, skin)) : std::nullopt;
}

ConvexPieces shownRegionOfPart(const Rig& rig, const Pose& pose, std::size_t part, const SkinId& skin) {
    if (!pose.parts[part].isShown)
        return {};
    ConvexPieces whole = regionOfPart(rig, pose, part, skin);
    const std::optional<ConvexPieces> mask = maskOfPart(rig, pose, part, skin);
    if (!mask)
        return whole;
    ConvexPieces shown;
    for (const std::vector<Vec2>& piece : whole) {
        std::vector<TexturedPoint> polygon;
        for (const Vec2 corner : piece)
            polygon.push_back({corner, {}});
        for (const std::vector<Vec2>& window : *mask) {
            std::vector<Vec2> corners;
            for (const TexturedPoint& corner : clippedToPiece(polygon, window))
                corners.push_back(corner.at);
            if (corners.size() >= 3)
                addConvexPiece(shown, std::move(corners));
        }
    }
    return shown;
}

bool isHiddenAt(const Rig& rig, const Pose& pose, std::size_t part, Vec2 point, const SkinId& skin) {
    if (!pose.parts[part].isShown)
        return true;
    const std::optional<ConvexPieces> mask = maskOfPart(rig, pose, part, skin);
    return mask &&
           std::ranges::none_of(*mask, [&](const std::vector<Vec2>& piece) { return encloses(piece, point); });
}

} // namespace diorama
