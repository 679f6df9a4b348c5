#include "model/edit/world_map.h"

#include "model/edit/levels.h"
#include "model/geometry/slope.h"

#include <algorithm>
#include <cmath>

namespace diorama {
namespace {

Axis axisOfSide(Vec2i side) {
    return side.x != 0 ? Axis::X : Axis::Y;
}

Axis crossAxisOf(Axis axis) {
    return axis == Axis::X ? Axis::Y : Axis::X;
}

/// Returns the space between two boxes along an axis. If they overlap along it, that is minus the shared length.
double gapAlong(const Box& a, const Box& b, Axis axis) {
    return std::max(along(a.min, axis), along(b.min, axis)) - std::min(along(a.max, axis), along(b.max, axis));
}

double gapBetweenBoxes(const Box& a, const Box& b) {
    return length(Vec2{std::max(0.0, gapAlong(a, b, Axis::X)), std::max(0.0, gapAlong(a, b, Axis::Y))});
}

std::array<double, 2> edgesAlong(const Box& box, Axis axis) {
    return {along(box.min, axis), along(box.max, axis)};
}

/// Returns the shortest move along an axis that brings an edge of `box` in line with an edge of another box.
std::optional<double> shiftToEdge(const Box& box, std::span<const Box> others, Axis axis, double reach) {
    std::optional<double> best;
    for (const Box& other : others)
        for (const double target : edgesAlong(other, axis))
            for (const double edge : edgesAlong(box, axis))
                if (std::abs(target - edge) <= (best ? std::abs(*best) : reach))
                    best = target - edge;
    return best;
}

void addSnapGuides(std::vector<Box>& guides, const Box& box, std::span<const Box> others, Axis axis) {
    for (const double edge : edgesAlong(box, axis)) {
        std::optional<Box> guide;
        for (const Box& other : others)
            for (const double target : edgesAlong(other, axis))
                if (std::abs(target - edge) < 1e-6)
                    guide = guide.value_or(box).including(other.min).including(other.max);
        if (!guide)
            continue;
        along(guide->min, axis) = along(guide->max, axis) = edge;
        guides.push_back(*guide);
    }
}

Layer emptiedLayer(Layer layer) {
    if (TileLayer* tiles = layer.as<TileLayer>()) {
        tiles->cells = {};
        tiles->drawn = {};
        tiles->tiling.origin = {};
    } else if (ObjectLayer* content = layer.as<ObjectLayer>()) {
        content->objects = {};
    }
    layer.locked = layer.locked && layer.as<ImageLayer>();
    // They could name objects that the new level does not have.
    layer.properties = {};
    return layer;
}

bool levelsOverlap(const Project& project, const LevelId& a, const LevelId& b) {
    const Level& level = *project.levels.find(a);
    const std::optional<Box> other = boundsSeenFrom(level, *project.levels.find(b));
    return other && other->overlaps(level.bounds());
}

} // namespace

void storeWorldPositions(Project& project) {
    const std::vector<Box> boxes = worldLayout(project);
    for (std::size_t index = 0; index < boxes.size(); ++index)
        if (!project.levels[index].worldAt)
            project.levels.editAt(index).worldAt = Box{}.grown(limits::coordinate).clamp(boxes[index].min);
}

std::vector<Neighbour> levelsAround(const Project& project, const Level& level) {
    std::vector<Neighbour> around;
    for (const Level& other : project.levels)
        if (const std::optional<Box> bounds = boundsSeenFrom(level, other))
            around.push_back({&other, *bounds});
    std::ranges::stable_sort(
        around, {}, [&](const Neighbour& other) { return gapBetweenBoxes(level.bounds(), other.bounds); });
    return around;
}

std::optional<std::size_t> boxOnSide(const Box& from, Vec2i side, std::span<const Box> boxes) {
    const Axis axis = axisOfSide(side);
    const auto rank = [&](const Box& box) {
        const double aside = gapAlong(from, box, crossAxisOf(axis));
        return std::tuple(aside >= 0, gapBetweenBoxes(from, box), aside);
    };
    std::optional<std::size_t> best;
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        const Box& box = boxes[index];
        // Boxes that overlap lie side by side along the axis on which they overlap less.
        const bool isBeyond = gapAlong(from, box, axis) >= std::min(0.0, gapAlong(from, box, crossAxisOf(axis)));
        if (isBeyond && dot(box.centre() - from.centre(), toVec2(side)) > 0 &&
            (!best || rank(box) < rank(boxes[*best])))
            best = index;
    }
    return best;
}

std::optional<Box> freePlaceBeside(const Project& project, std::size_t level, Vec2i side) {
    constexpr double narrowestDoorway = 3;
    const std::vector<Box> boxes = worldLayout(project);
    const Vec2 size = boxes[level].size();
    const Vec2 tile = toVec2(project.levels[level].tileSize);
    const Axis slide = crossAxisOf(axisOfSide(side));
    const Box flush = Box::at(boxes[level].min + scaled(toVec2(side), size), size);
    const double farthest = std::max(0.0, along(size, slide) - narrowestDoorway * along(tile, slide));
    std::vector<double> shifts{0};
    for (const Box& other : boxes)
        if (other.overlaps(flush.grown(farthest))) {
            shifts.push_back(along(other.max, slide) - along(flush.min, slide));
            shifts.push_back(along(other.min, slide) - along(flush.max, slide));
        }
    std::ranges::stable_sort(shifts, {}, [](double shift) { return std::abs(shift); });
    for (const double shift : shifts) {
        Vec2 corner = flush.min;
        along(corner, slide) += shift;
        const Box place = Box::at(corner, size);
        if (std::abs(shift) <= farthest && Box{}.grown(limits::coordinate).contains(corner) &&
            std::ranges::none_of(boxes, [&](const Box& other) { return other.overlaps(place); }))
            return place;
    }
    return std::nullopt;
}

LevelId addLevelBeside(Project& project, std::size_t neighbour, const Box& place) {
    storeWorldPositions(project);
    const Level model = project.levels[neighbour];
    LevelId id = addLevel(project, &model);
    Level& level = *project.levels.edit(id);
    level.worldAt = place.min;
    level.world = model.world;
    level.hasRoomEdges = model.hasRoomEdges;
    level.edges = model.edges;
    level.respawnOnFall = model.respawnOnFall;
    level.parallaxCentre = model.parallaxCentre;
    level.layers = {};
    for (const Layer& layer : model.layers)
        level.layers.append(emptiedLayer(layer));
    return id;
}

void keepLevelsJoined(Project& project, const Level& before, Axis axis, FixedEdge fixed) {
    if (!before.worldAt)
        return;
    const Box allowed = Box{}.grown(limits::coordinate);
    const Box old = before.bounds();
    const bool movesLastEdge = fixed == FixedEdge::First;
    const Vec2 growth = project.levels.find(before.id)->bounds().size() - old.size();
    const Vec2 shift = movesLastEdge ? growth : Vec2{} - growth;
    project.levels.edit(before.id)->worldAt = allowed.clamp(*before.worldAt + (movesLastEdge ? Vec2{} : shift));
    std::vector<std::pair<LevelId, Box>> beyond;
    for (const Neighbour& other : levelsAround(project, before))
        if (movesLastEdge ? along(other.bounds.min, axis) >= along(old.max, axis)
                          : along(other.bounds.max, axis) <= along(old.min, axis))
            beyond.emplace_back(other.level->id, other.bounds);
    for (std::vector<Box> moved{old}; !moved.empty();) {
        const Box swept = moved.back().including(moved.back().min + shift).including(moved.back().max + shift);
        moved.pop_back();
        for (auto other = beyond.begin(); other != beyond.end();) {
            if (!swept.grown(1).overlaps(other->second)) {
                ++other;
                continue;
            }
            std::optional<Vec2>& position = project.levels.edit(other->first)->worldAt;
            position = allowed.clamp(*position + shift);
            moved.push_back(other->second);
            other = beyond.erase(other);
        }
    }
}

std::optional<LevelId> newlyOverlapped(const Project& before, const Project& after, const LevelId& level) {
    for (const Level& other : after.levels)
        if (levelsOverlap(after, level, other.id) && !levelsOverlap(before, level, other.id))
            return other.id;
    return std::nullopt;
}

LevelSnap snapLevel(std::span<const Box> boxes, std::size_t moved, Vec2 offset, double reach, Vec2 step) {
    const Box dragged = Box::at(boxes[moved].min + offset, boxes[moved].size());
    // In a large world, some distant edge is nearly always in line, and the level would stick everywhere.
    std::vector<Box> nearby;
    for (std::size_t index = 0; index < boxes.size(); ++index)
        if (index != moved && gapBetweenBoxes(dragged, boxes[index]) <= reach + length(dragged.size()) / 2)
            nearby.push_back(boxes[index]);
    LevelSnap snap{snappedTo(offset, step)};
    for (const Axis axis : {Axis::X, Axis::Y})
        if (const std::optional<double> shift = shiftToEdge(dragged, nearby, axis, reach))
            along(snap.offset, axis) = along(offset, axis) + *shift;
    // Rounding errors would leave a hair's gap or overlap between two levels.
    snap.offset = roundedTo(snap.offset, 6);
    for (const Axis axis : {Axis::X, Axis::Y})
        addSnapGuides(snap.guides, Box::at(boxes[moved].min + snap.offset, boxes[moved].size()), nearby, axis);
    return snap;
}

} // namespace diorama
