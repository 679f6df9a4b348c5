#include "model/edit/merge/align_levels.h"

#include "model/edit/levels.h"
#include "model/edit/merge/merge_cells.h"

#include <unordered_map>

namespace diorama {

namespace {

/// How many cells and objects of `after` are not where they are in `before`.
std::size_t placesChanged(const Level& before, const Level& after) {
    std::size_t count = 0;
    for (const Layer& layer : after.layers)
        if (const TileLayer* tiles = layer.as<TileLayer>()) {
            const Layer* old = before.layers.find(layer.id);
            count += changedCells(old && holdsTiles(*old) ? *old->as<TileLayer>() : TileLayer(), *tiles).size();
        }
    std::unordered_map<ObjectId, Vec2> places;
    before.forEachObject([&](const Object& object) { places.emplace(object.id, object.at); });
    after.forEachObject([&](const Object& object) {
        count += places.contains(object.id) && distance(places[object.id], object.at) > 1e-6 ? 1U : 0U;
    });
    return count;
}

Level resized(Level level, const CellRange& range) {
    resizeLevel(level, range);
    return level;
}

/// A file does not say which edges moved, so this is the likely range that explains the most.
CellRange rangeOfResize(const Level& before, const Level& after) {
    const Vec2i shrink = before.size - after.size;
    std::vector<Vec2i> corners;
    for (const int y : {0, shrink.y, shrink.y / 2})
        for (const int x : {0, shrink.x, shrink.x / 2})
            corners.push_back({x, y});
    const CellRange was = contentOf({}, before);
    const CellRange is = contentOf({}, after);
    corners.insert(corners.end(), {was.min - is.min, was.max - is.max});
    const auto rangeAt = [&](Vec2i corner) { return CellRange{corner, corner + after.size}; };
    std::vector<std::size_t> misses;
    for (const Vec2i corner : corners)
        misses.push_back(placesChanged(resized(before, rangeAt(corner)), after));
    return rangeAt(corners[static_cast<std::size_t>(std::ranges::min_element(misses) - misses.begin())]);
}

} // namespace

void alignLevels(Versions<Level>& level, const ConflictSite& site, Conflicts& conflicts) {
    const auto frameOf = [](const Level& version) { return std::pair(version.size, version.tileSize); };
    if (frameOf(level.ours) != frameOf(level.base) && frameOf(level.theirs) != frameOf(level.base) &&
        frameOf(level.ours) != frameOf(level.theirs)) {
        conflicts.push_back(
            site.conflict("size", "each side gave it another size, so none of their changes to it are kept"));
        level.theirs = level.base;
        return;
    }
    const Versions<Level> before = level;
    const auto [changed, other] =
        sideAndOther(level, frameOf(level.ours) != frameOf(level.base) ? Side::Ours : Side::Theirs);
    for (Level* version : {&level.base, &other})
        if (version->tileSize != changed.tileSize)
            setTileSize(*version, changed.tileSize);
    if (level.base.size == changed.size)
        return;
    const CellRange range = rangeOfResize(level.base, changed);
    const Level base = std::exchange(level.base, resized(level.base, range));
    const std::size_t changes = placesChanged(base, other);
    const bool isResizedAlike = other.size == changed.size && rangeOfResize(base, other) == range;
    if (isResizedAlike ||
        (other.size != changed.size && placesChanged(level.base, other = resized(other, range)) == changes))
        return;
    conflicts.push_back(site.conflict(
        "size", "one side's resize cuts off or shifts the other's work, so none of their changes to it are kept"));
    level = {before.base, before.ours, before.base};
}

} // namespace diorama
