#include "model/edit/prefabs/originals.h"

#include "model/edit/prefabs/copy_contents.h"
#include "model/edit/prefabs/copy_links.h"
#include "model/edit/prefabs/copy_orientation.h"
#include "model/edit/prefabs/copy_tiles.h"
#include "model/edit/prefabs/copy_updates.h"
#include "model/project/resolve.h"
#include "model/project/tiles/layer_cells.h"

#include <set>

namespace diorama {
namespace {

SharedList<Object> objectsOnLayer(const Layer* layer) {
    return layer && layer->as<ObjectLayer>() ? layer->as<ObjectLayer>()->objects : SharedList<Object>();
}

/// The objects that an edit of a level may have changed. It compares only addresses, and so is quick.
struct TouchedObjects {
    std::set<ObjectId> before;
    std::set<ObjectId> after;

    TouchedObjects(const Level& oldLevel, const Level& level) {
        for (const Layer& layer : level.layers)
            add(objectsOnLayer(oldLevel.layers.find(layer.id)), objectsOnLayer(&layer));
        for (const Layer& layer : oldLevel.layers)
            if (!level.layers.find(layer.id))
                add(objectsOnLayer(&layer), {});
    }

    void add(const SharedList<Object>& old, const SharedList<Object>& now) {
        if (old.sharesWith(now))
            return;
        std::size_t first = 0;
        std::size_t oldEnd = old.size();
        std::size_t end = now.size();
        while (first < std::min(oldEnd, end) && &old[first] == &now[first])
            ++first;
        for (; first < std::min(oldEnd, end) && &old[oldEnd - 1] == &now[end - 1]; --end)
            --oldEnd;
        for (std::size_t index = first; index < std::max(oldEnd, end); ++index) {
            if (oldEnd == end && &old[index] == &now[index])
                continue;
            if (index < oldEnd)
                before.insert(old[index].id);
            if (index < end)
                after.insert(now[index].id);
        }
    }
};

bool differWithin(const TileLayer& before, const TileLayer& after, const CellRange& cells) {
    constexpr Vec2i chunk{TileGrid::chunkSide, TileGrid::chunkSide};
    bool differs = false;
    cellsUnder(boxOf(cells, {1, 1}), chunk).forEach([&](Vec2i position) {
        if (&*before.cells.chunk(position) == &*after.cells.chunk(position))
            return;
        const Vec2i corner{position.x * chunk.x, position.y * chunk.y};
        CellRange{corner, corner + chunk}.clippedTo(cells).forEach(
            [&](Vec2i cell) { differs = differs || !showSameTile(before, after, cell); });
    });
    return differs;
}

/// What one edit did to a level that holds originals.
class EditedLevel {
public:
    EditedLevel(const Level& before, const Level& after)
        : before_(before), after_(after), touched_(before, after) {
        // A rename looks like one object less and another more.
        if (!std::ranges::includes(touched_.after, touched_.before))
            return;
        for (const ObjectId& id : touched_.after)
            if (!touched_.before.contains(id) && !copyHolding(after, id) && !isPlayer(*after.findObject(id)))
                added_.push_back(id);
    }

    bool hasDamaged(const PrefabCopy& original, const Prefab& prefab) const {
        const auto losesLayer = [&](const PrefabLayerLink& link) {
            const Layer* old = before_.layers.find(link.layer);
            const Layer* layer = after_.layers.find(link.layer);
            // When drawn tiles become plain ones, every copy gets its own, which must not be replaced.
            return layer ? old && isAutoLayer(*old) && !isAutoLayer(*layer) : !isBlankPart(prefab, link.id);
        };
        return !liesInLevel(after_, original) || std::ranges::any_of(original.layers, losesLayer);
    }

    /// Returns the tile layers that have changed inside the original.
    std::vector<LayerId> paintedIn(const PrefabCopy& original) const {
        std::vector<LayerId> layers;
        for (const Layer& layer : after_.layers) {
            const TileLayer* old = findTiles(before_, layer.id);
            if (const TileLayer* tiles = layer.as<TileLayer>();
                tiles && tiles != old && differWithin(old ? *old : TileLayer(), *tiles, original.cells()))
                layers.push_back(layer.id);
        }
        return layers;
    }

    bool hasTouchedObjectsOf(const PrefabCopy& original) const {
        return std::ranges::any_of(original.objects, [&](const PrefabObjectLink& link) {
            return touched_.before.contains(link.object) || touched_.after.contains(link.object);
        });
    }

    /// Returns the new objects if all of them lie in the original. A duplicated layer is therefore not taken in.
    std::vector<ObjectId> addedTo(const Project& project, const PrefabCopy& original) const {
        if (added_.empty())
            return {};
        Region outline{{}, CellSet(original.cells())};
        for (const Layer& layer : after_.layers)
            outline.layers.push_back(layer.id);
        std::vector<ObjectId> inside = objectsIn(project, after_, outline);
        std::erase_if(inside, [&](const ObjectId& id) { return !std::ranges::binary_search(added_, id); });
        return inside.size() == added_.size() ? inside : std::vector<ObjectId>();
    }

    /// Returns whether the layer has just got its first tiles in the original. Tiles that a copy on top has
    /// brought do not count.
    bool startsUsing(const Project& project, std::size_t original, const LayerId& id) const {
        const Layer shown = resolved(after_, *after_.layers.find(id));
        const CopyTiles tiles(project, after_, original, {{}, id});
        std::size_t count = 0;
        tiles.cells().forEach([&](Vec2i cell) { count += tiles.at(after_, cell).empty() ? 0 : 1; });
        const TileLayer* old = findTiles(before_, id);
        // A layer that was only renamed is not a new one.
        const bool isNew = after_.layers.size() > before_.layers.size();
        return count > 0 && shown.offset == Vec2{} && shown.parallax == Vec2{1, 1} &&
               (old ? !differWithin(*old, TileLayer(), after_.prefabCopies[original].cells())
                    : isNew && count == findTiles(after_, id)->cells.filledCount());
    }

private:
    const Level& before_;
    const Level& after_;
    TouchedObjects touched_;
    std::vector<ObjectId> added_;
};

/// Makes the prefab and its other copies match the original.
void publishOriginal(Project& project, const PrefabCopyPlace& place) {
    const Level& level = *project.levels.find(place.level);
    const Prefab old = *project.prefabs.find(findCopy(project, place)->prefab);
    const Prefab prefab = prefabFromCopy(project, level, level.prefabCopies.indexOf(place.copy).value(), old);
    if (prefab == old)
        return;
    if (isBlank(pieceOf(prefab))) {
        project.levels.edit(place.level)->prefabCopies.remove(place.copy);
        return;
    }
    updateCopies(project, old, prefab, [&](const Level& holder, const PrefabCopy& copy) {
        return PrefabCopyPlace{holder.id, copy.id} != place;
    });
    *project.prefabs.edit(prefab.id) = prefab;
}

void followOriginalsIn(const Level& before, const Level& edited, Project& project) {
    const EditedLevel edit(before, edited);
    std::vector<PrefabCopyPlace> touched;
    bool hasAdopted = false;
    // The topmost original gets a new object that lies in several.
    for (std::size_t index = edited.prefabCopies.size(); index-- > 0;) {
        const PrefabCopy& original = edited.prefabCopies[index];
        const Prefab* prefab = original.isOriginal ? project.prefabs.find(original.prefab) : nullptr;
        const PrefabCopy* old = prefab ? before.prefabCopies.find(original.id) : nullptr;
        if (!old)
            continue;
        if (edit.hasDamaged(original, *prefab)) {
            project.levels.edit(edited.id)->prefabCopies.editAt(index).isOriginal = false;
            continue;
        }
        const bool hasMoved = old->cells() != original.cells();
        const std::vector<LayerId> painted = edit.paintedIn(original);
        const std::vector<ObjectId> added =
            hasMoved || hasAdopted ? std::vector<ObjectId>() : edit.addedTo(project, original);
        if (painted.empty() && added.empty() && !edit.hasTouchedObjectsOf(original))
            continue;
        Level& level = *project.levels.edit(edited.id);
        for (const LayerId& layer : painted)
            if (!hasMoved && edit.startsUsing(project, index, layer))
                adoptLayer(*prefab, level.prefabCopies.editAt(index), layer);
        adoptObjects(*prefab, level, index, added);
        hasAdopted = hasAdopted || !added.empty();
        touched.push_back({edited.id, original.id});
    }
    for (const PrefabCopyPlace& place : touched)
        if (const PrefabCopy* copy = findCopy(project, place);
            copy && project.prefabs.find(copy->prefab) && liesInLevel(edited, *copy))
            publishOriginal(project, place);
}

} // namespace

void updatePrefabs(const Project& before, Project& after) {
    if (after.prefabs.empty() || after.levels.sharesWith(before.levels))
        return;
    const SharedList<Level> edited = after.levels;
    for (std::size_t index = 0; index < edited.size(); ++index) {
        const Level& level = edited[index];
        const bool isUntouched = index < before.levels.size() && &before.levels[index] == &level;
        if (isUntouched || std::ranges::none_of(level.prefabCopies, &PrefabCopy::isOriginal))
            continue;
        // If a file uses a level's id twice, edits find only the first.
        if (const Level* old = before.levels.find(level.id);
            old && old != &level && edited.find(level.id) == &level)
            followOriginalsIn(*old, level, after);
    }
}

void addToPrefab(Project& project, const PrefabCopyPlace& original, std::vector<ObjectId> objects) {
    Level& level = *project.levels.edit(original.level);
    std::erase_if(objects, [&](const ObjectId& id) { return copyHolding(level, id) != nullptr; });
    const std::size_t index = level.prefabCopies.indexOf(original.copy).value();
    if (const Prefab* prefab = project.prefabs.find(level.prefabCopies[index].prefab);
        prefab && liesInLevel(level, level.prefabCopies[index])) {
        adoptObjects(*prefab, level, index, objects);
        publishOriginal(project, original);
    }
}

} // namespace diorama
