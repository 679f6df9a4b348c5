#include "model/exchange/dragonbones/mesh_import.h"

#include "model/core/text.h"
#include "model/exchange/dragonbones/skeleton_import.h"
#include "model/exchange/element_text.h"
#include "model/project/schema/walk.h"
#include "model/rig/pose.h"

#include <algorithm>
#include <numeric>

namespace diorama {

namespace {

constexpr int partDecimals = 4;
/// Files round their numbers. A difference below this many pixels is taken for that rounding.
constexpr double roundingInFile = 0.02;

/// Returns an image part that shows the texture where `square` puts it. A part cannot be sheared, so any shear in
/// `square` is lost.
Part partCovering(const Texture& texture, const Transform& square) {
    Part part;
    part.shape = PartShape::Image;
    part.image = texture.image;
    part.regionAt = texture.region.min;
    part.regionSize = texture.region.size();
    const double width = length(square.xAxis);
    part.size =
        roundedTo({width, width == 0 ? 0 : std::abs(cross(square.xAxis, square.yAxis)) / width}, partDecimals);
    part.at = roundedTo(square.map({0.5, 0.5}), partDecimals);
    part.angle = roundedTo(angleOf(square.xAxis), partDecimals);
    part.flipY = square.handedness() < 0;
    clampToRanges(part);
    return part;
}

/// Returns the affine transform that maps the points `from` closest to the points `to`, by least squares.
Transform bestFit(const std::vector<Vec2>& from, const std::vector<Vec2>& to) {
    const auto meanOf = [](const std::vector<Vec2>& points) {
        return std::accumulate(points.begin(), points.end(), Vec2{}) / static_cast<double>(points.size());
    };
    const Vec2 fromMean = meanOf(from);
    const Vec2 toMean = meanOf(to);
    Transform spread{{}, {}, {}};
    Transform shared{{}, {}, {}};
    for (std::size_t index = 0; index < from.size(); ++index) {
        const Vec2 source = from[index] - fromMean;
        const Vec2 target = to[index] - toMean;
        spread = {spread.xAxis + source * source.x, spread.yAxis + source * source.y, {}};
        shared = {shared.xAxis + target * source.x, shared.yAxis + target * source.y, {}};
    }
    return Transform::place(toMean) * shared * spread.inverse() * Transform::place(-fromMean);
}

Transform matrixAt(std::span<const double> numbers) {
    return {{numbers[0], numbers[1]}, {numbers[2], numbers[3]}, {numbers[4], numbers[5]}};
}

/// Gives the part the mesh offsets that put its points at `vertices`, which are in its bone's coordinates.
void bendAtRest(Part& part, const std::vector<Vec2>& vertices) {
    std::vector<Vec2> offsets;
    for (std::size_t index = 0; index < vertices.size(); ++index)
        offsets.push_back(roundedTo(part.frame().unmap(vertices[index]) - part.box().min -
                                        scaled(part.mesh->points[index], part.size),
                                    partDecimals));
    if (std::ranges::any_of(offsets, [](Vec2 offset) { return length(offset) > roundingInFile; }))
        part.mesh->offsets = std::move(offsets);
}

/// A bone that deforms a mesh.
struct MeshBone {
    BoneWeights weights;
    /// Maps the mesh's `vertices` to the bone's coordinates.
    Transform fromVertices;
};

std::vector<MeshBone> readMeshBones(const Element& source, const Rig& rig, std::size_t pointCount) {
    constexpr std::size_t perBone = 7;
    const std::vector<double> slotPose = source.numbers("slotPose");
    const std::vector<double> bonePoses = source.numbers("bonePose");
    if (slotPose.size() != perBone - 1)
        source.rejectValue("slotPose", "six numbers");
    std::vector<MeshBone> bones;
    std::map<double, std::size_t> byNumber;
    for (std::size_t first = 0; first + perBone <= bonePoses.size(); first += perBone) {
        if (bonePoses[first] < 0 || bonePoses[first] >= static_cast<double>(rig.bones.size()))
            source.fail("`bonePose` names a bone that the armature does not have");
        if (byNumber.try_emplace(std::floor(bonePoses[first]), bones.size()).second)
            bones.push_back(
                {{rig.bones[static_cast<std::size_t>(bonePoses[first])].id, std::vector<double>(pointCount)},
                 matrixAt(std::span(bonePoses).subspan(first + 1)).inverse() * matrixAt(slotPose)});
    }
    const std::vector<double> weights = source.numbers("weights");
    std::size_t next = 0;
    const auto take = [&] {
        if (next == weights.size())
            source.fail("`weights` ends before the mesh's last point");
        return weights[next++];
    };
    for (std::size_t point = 0; point < pointCount; ++point)
        for (auto left = static_cast<int>(take()); left > 0; --left) {
            const auto found = byNumber.find(take());
            if (found == byNumber.end())
                source.fail("`weights` names a bone that is not in `bonePose`");
            double& weight = bones[found->second].weights.values[point];
            weight = std::clamp(weight + take(), 0.0, 1.0);
        }
    return bones;
}

bool addUpToOne(const std::vector<MeshBone>& bones, std::size_t pointCount) {
    for (std::size_t point = 0; point < pointCount; ++point) {
        double sum = 0;
        for (const MeshBone& bone : bones)
            sum += bone.weights.values[point];
        if (std::abs(sum - 1) > 0.002)
            return false;
    }
    return true;
}

/// Adds the bones' weights to the part's mesh. A bone gets a bind pose only if it has moved since the mesh was
/// bound to it.
void addMeshBones(Part& part, const std::vector<MeshBone>& bones, const std::vector<Vec2>& vertices,
                  const Transform& verticesToPart, const std::function<Transform(const BoneId&)>& partInBone) {
    for (const auto& [weights, fromVertices] : bones) {
        BoneWeights added = weights;
        const Transform bind = fromVertices * verticesToPart.inverse();
        const Transform atRest = partInBone(weights.bone);
        if (std::ranges::any_of(vertices, [&](Vec2 vertex) {
                const Vec2 point = verticesToPart.map(vertex);
                return distance(bind.map(point), atRest.map(point)) > roundingInFile;
            }))
            for (const Vec2 column : {bind.origin, bind.xAxis, bind.yAxis})
                added.bind.push_back(roundedTo(Box().grown(limits::coordinate).clamp(column), 9));
        part.mesh->weights.append(std::move(added));
    }
}

std::string nameOfSkin(const std::string& name) {
    return name.empty() ? "default" : name;
}

/// Returns the display that holds a mesh's points. That is the display itself, unless it is a linked mesh, which
/// shares the points of another.
DisplayPlace geometryOfMesh(const DisplayPlace& place) {
    if (place.display.text("share").empty())
        return place;
    std::optional<DisplayPlace> best;
    int bestRank = -1;
    for (const Element& skin : place.armature.all("skin"))
        for (const Element& slot : skin.all("slot")) {
            const int rank = (nameOfSkin(skin.text("name")) == nameOfSkin(place.display.text("skin")) ? 2 : 0) +
                             (slot.text("name") == place.slot ? 1 : 0);
            const Element::List displays = slot.all("display");
            for (std::size_t index = 0; index < displays.size(); ++index)
                if (const Element& other = displays[index]; rank > bestRank &&
                                                            other.text("name") == place.display.text("share") &&
                                                            other.has("vertices")) {
                    best.emplace(DisplayPlace{place.armature, skin, slot.text("name"), index, other});
                    bestRank = rank;
                }
        }
    if (!best)
        place.display.rejectValue("share", "the name of a mesh");
    return *best;
}

bool isTimelineOf(const Element& timeline, const DisplayPlace& place) {
    if (nameOfSkin(timeline.text("skin")) != nameOfSkin(place.skin.text("name")))
        return false;
    // Format 4.5 may name a mesh by its slot and its number.
    if (!timeline.has("slot"))
        return timeline.text("name") == place.slot &&
               timeline.number("displayIndex") == static_cast<double>(place.index);
    return timeline.text("slot") == place.slot && timeline.text("name") == place.display.text("name");
}

MeshKeys keysOfMesh(const DisplayPlace& place, const DisplayPlace& geometry) {
    MeshKeys keys;
    const bool inherits = place.display.flag("inheritDeform", place.display.flag("inheritFFD", true));
    for (const Element& animation : place.armature.all("animation"))
        for (const Element& timeline : animation.all("ffd"))
            if (isTimelineOf(timeline, place) ||
                (inherits && geometry.slot == place.slot && isTimelineOf(timeline, geometry)))
                keys.timelines[&animation] = &timeline;
    return keys;
}

Mesh flatMeshOf(const Element& geometry, const Texture& texture, std::size_t pointCount) {
    Mesh mesh;
    for (const Vec2 point : pairsUnder(geometry, "uvs"))
        mesh.points.push_back(Box().grown(99).clamp(texture.isRotated ? Vec2{1 - point.y, point.x} : point));
    if (pointCount != mesh.points.size() || pointCount < 3 || pointCount > limits::polygonPoints)
        geometry.fail("a mesh needs the same number of `uvs` and `vertices`, and from 3 to " +
                      std::to_string(limits::polygonPoints) + " points");
    for (const double corner : geometry.numbers("triangles")) {
        if (corner < 0 || corner >= static_cast<double>(pointCount))
            geometry.fail("`triangles` names point " + numberText(corner) + ", which the mesh does not have");
        mesh.triangles.push_back(static_cast<int>(corner));
    }
    mesh.outline = static_cast<int>(std::min(pointCount, pairsUnder(geometry, "edges").size()));
    return mesh;
}

} // namespace

bool MeshKeys::hasSameFramesAs(const MeshKeys& other) const {
    const auto isSameFrame = [](const Element& first, const Element& second) {
        return jsonText(first) == jsonText(second);
    };
    return std::ranges::equal(timelines, other.timelines, [&](const auto& first, const auto& second) {
        return first.first == second.first &&
               std::ranges::equal(first.second->all("frame"), second.second->all("frame"), isSameFrame);
    });
}

MeshOffsets MeshKeys::offsetsIn(const Element& frame, std::size_t pointCount) const {
    // A frame leaves out the zeros at both ends of its list. `offset` counts numbers, and not points.
    std::vector<double> numbers(
        std::min(static_cast<std::size_t>(frame.integer("offset", 0, {0, 1e8})), 2 * pointCount));
    const std::vector<double> given = frame.numbers("vertices");
    numbers.insert(numbers.end(), given.begin(), given.end());
    numbers.push_back(0);
    MeshOffsets offsets;
    for (std::size_t point = 0; point < std::min(pointCount, numbers.size() / 2); ++point)
        offsets.push_back(
            roundedTo(Box().grown(1e6).clamp(toPart.mapDirection({numbers[2 * point], numbers[2 * point + 1]})),
                      partDecimals));
    while (!offsets.empty() && offsets.back() == Vec2{})
        offsets.pop_back();
    return offsets;
}

std::vector<Vec2> pairsUnder(const Element& owner, std::string_view key) {
    const std::vector<double> numbers = owner.numbers(key);
    std::vector<Vec2> pairs;
    for (std::size_t index = 0; index + 1 < numbers.size(); index += 2)
        pairs.push_back({numbers[index], numbers[index + 1]});
    return pairs;
}

Part partShowing(const Texture& texture, const Transform& square) {
    Part part = partCovering(texture, square);
    if (distance(part.frame().map(part.box().min), square.origin) <= 0.1)
        return part;
    part.mesh = Mesh{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}, 4, {0, 1, 2, 0, 2, 3}, {}};
    std::vector<Vec2> corners;
    for (const Vec2 point : part.mesh->points)
        corners.push_back(Box().grown(1e6).clamp(square.map(point)));
    bendAtRest(part, corners);
    return part;
}

DisplayPart readMeshDisplay(const DisplayPlace& place, const Texture& texture, const Rig& rig, const BoneId& bone,
                            Losses& losses) {
    const DisplayPlace geometry = geometryOfMesh(place);
    const std::vector<Vec2> vertices = pairsUnder(geometry.display, "vertices");
    const Mesh mesh = flatMeshOf(geometry.display, texture, vertices.size());
    const std::vector<MeshBone> bones = geometry.display.numbers("weights").empty()
                                            ? std::vector<MeshBone>()
                                            : readMeshBones(geometry.display, rig, vertices.size());
    const Pose rest = bones.empty() ? Pose() : restPose(rig);
    Transform toBone = localPoseOfTransform(place.display).frame();
    if (!bones.empty()) {
        // The bone with the most weight decides where the unbent image lies.
        const MeshBone& main = *std::ranges::max_element(bones, {}, [](const MeshBone& one) {
            return std::accumulate(one.weights.values.begin(), one.weights.values.end(), 0.0);
        });
        toBone = rest.of(rig, bone).frame.inverse() * rest.of(rig, main.weights.bone).frame * main.fromVertices;
        if (!(std::abs(cross(toBone.xAxis, toBone.yAxis)) > 1e-9))
            toBone = {};
        if (!addUpToOne(bones, vertices.size()))
            losses.add("the weights of mesh " + inQuotes(place.display.text("name")) +
                           " do not add up to 1; Diorama scales them so that they do",
                       place.display);
    }
    std::vector<Vec2> inBone;
    for (const Vec2 vertex : vertices)
        inBone.push_back(Box().grown(1e6).clamp(toBone.map(vertex)));
    DisplayPart read{partCovering(texture, bestFit(mesh.points, inBone)), keysOfMesh(place, geometry)};
    Part& part = read.part;
    // A mesh that is collapsed at rest may be opened by keys, but a part without a size would never be drawn.
    if (part.size.x == 0 || part.size.y == 0)
        part.size = {std::max(texture.size.x, 1.0), std::max(texture.size.y, 1.0)};
    part.mesh = mesh;
    bendAtRest(part, inBone);
    read.keys.toPart = part.frame().inverse() * toBone;
    addMeshBones(part, bones, vertices, read.keys.toPart, [&](const BoneId& weighted) {
        return rest.of(rig, weighted).frame.inverse() * rest.of(rig, bone).frame * part.frame();
    });
    return read;
}

} // namespace diorama
