#include "model/edit/layers.h"

#include "model/edit/naming.h"
#include "model/edit/objects/objects.h"
#include "model/edit/tiles/stamps.h"
#include "model/edit/tiles/tile_actions.h"
#include "model/project/autotile/values.h"
#include "model/project/resolve.h"
#include "model/project/schema/walk.h"
#include "model/project/tiles/layer_cells.h"

#include <map>

namespace diorama {
namespace {

LayerId groupOf(const Level& level, const Layer& layer) {
    const std::vector<const Layer*> groups = parentGroupsOf(level, layer);
    // Groups that form a cycle are listed at the top level, where the user can fix them.
    const bool isCycle = !groups.empty() && groups.back()->group == layer.id;
    return groups.empty() || isCycle ? LayerId() : groups.front()->id;
}

void listMembers(const std::multimap<LayerId, std::size_t>& members, const Level& level, const LayerId& group,
                 int depth, std::vector<LayerRow>& rows) {
    for (auto [member, end] = members.equal_range(group); member != end; ++member) {
        rows.push_back({member->second, depth});
        const Layer& layer = level.layers[member->second];
        if (layer.as<GroupLayer>() && level.layers.find(layer.id) == &layer)
            listMembers(members, level, layer.id, depth + 1, rows);
    }
}

void gatherGroups(Level& level) {
    const std::vector<LayerRow> rows = layerTree(level);
    SharedList<Layer> ordered;
    for (auto row = rows.rbegin(); row != rows.rend(); ++row)
        ordered.append(level.layers[row->index]);
    level.layers = ordered;
}

/// Makes the level's `set_tile` actions change the layer `lower` instead of `upper`, whose cells have moved there
/// by `shift`.
void redirectTileActions(Level& level, const LayerId& upper, const LayerId& lower, Vec2i shift) {
    TileLayer target = *findTiles(level, lower);
    changeOwnTileActions(level, [&](RuleAction& action, const Level&, const TileLayer& layer) {
        if (action.layer != upper)
            return;
        action.layer = lower;
        action.cell = level.cells().contains(action.cell + shift) ? action.cell + shift : level.size;
        if (const Cell tile = action.tile; !tile.empty() && tile.slot() < layer.tilesets.size())
            action.tile = cellFor(target, layer.tilesets[tile.slot()], tile.tile(), tile.flips()).value_or(Cell());
    });
    *editTiles(level, lower) = target;
}

/// Makes an auto-layer read each layer's replacement instead of that layer. Other layers are left alone.
void redirectAutoLayer(Layer& layer, const std::map<LayerId, LayerId>& replacements) {
    if (isAutoLayer(layer))
        changeValues<LayerId>(layer.as<TileLayer>()->tiling, [&](LayerId& read) {
            if (const auto found = replacements.find(read); found != replacements.end())
                read = found->second;
        });
}

/// Returns the next layer of the same group, in front (+1) or behind (-1), or null if there is none.
const Layer* neighbourOf(const Level& level, const LayerId& id, int step) {
    const LayerId group = groupOf(level, *level.layers.find(id));
    for (auto index = static_cast<int>(*level.layers.indexOf(id)) + step;
         index >= 0 && index < static_cast<int>(level.layers.size()); index += step)
        if (const Layer& other = level.layers[static_cast<std::size_t>(index)]; groupOf(level, other) == group)
            return &other;
    return nullptr;
}

} // namespace

LayerId addLayer(Level& level, LayerContent content, const LayerId& behind) {
    Layer layer;
    layer.id = freeId(level.layers, std::string(kindKey(content)));
    layer.content = std::move(content);
    const Layer* target = level.layers.find(behind);
    const std::optional<Drop> drop =
        !target ? std::nullopt : std::optional(target->as<GroupLayer>() ? Drop::Inside : Drop::InFront);
    level.layers.append(layer);
    if (drop)
        moveLayer(level, layer.id, behind, *drop);
    return layer.id;
}

std::vector<LayerRow> layerTree(const Level& level) {
    std::multimap<LayerId, std::size_t> members;
    for (std::size_t index = level.layers.size(); index-- > 0;)
        members.emplace(groupOf(level, level.layers[index]), index);
    std::vector<LayerRow> rows;
    listMembers(members, level, {}, 0, rows);
    return rows;
}

bool isWithin(const Level& level, const Layer& layer, const LayerId& top) {
    return layer.id == top || std::ranges::count(parentGroupsOf(level, layer), top, &Layer::id) > 0;
}

void moveLayer(Level& level, const LayerId& id, const LayerId& target, Drop drop) {
    const Layer& there = *level.layers.find(target);
    if (isWithin(level, there, id))
        return;
    Layer moved = *level.layers.find(id);
    moved.group = drop == Drop::Inside && there.as<GroupLayer>() ? target : groupOf(level, there);
    level.layers.removeAt(*level.layers.indexOf(id));
    level.layers.insert(*level.layers.indexOf(target) + (drop == Drop::InFront ? 1 : 0), moved);
    gatherGroups(level);
}

void shiftLayer(Level& level, const LayerId& id, int step) {
    const Drop past = step > 0 ? Drop::InFront : Drop::Behind;
    const LayerId group = groupOf(level, *level.layers.find(id));
    const Layer* next = neighbourOf(level, id, step);
    if (!next) {
        if (!group.empty())
            moveLayer(level, id, group, past);
        return;
    }
    const Layer target = *next;
    moveLayer(level, id, target.id, target.as<GroupLayer>() ? Drop::Inside : past);
    if (!target.as<GroupLayer>() || step < 0)
        return;
    const auto backMember = std::ranges::find(level.layers, target.id, &Layer::group);
    moveLayer(level, id, LayerId(backMember->id), Drop::Behind);
}

void removeLayer(Level& level, const LayerId& id) {
    const Level before = level;
    level.layers.removeIf([&](const Layer& layer) { return isWithin(before, layer, id); });
}

LayerId duplicateLayer(Level& level, const LayerId& id) {
    return duplicateLayers(level, {id})[0];
}

std::vector<LayerId> duplicateLayers(Level& level, const std::vector<LayerId>& ids) {
    const Level before = level;
    std::map<LayerId, LayerId> copies;
    std::vector<std::pair<LayerId, Object>> objects;
    for (const LayerId& id : ids) {
        std::size_t insertIndex = *level.layers.indexOf(id);
        for (const Layer& original : before.layers) {
            if (!isWithin(before, original, id))
                continue;
            Layer copy = original;
            copy.id = copies[original.id] = freeId(level.layers, original.id.text());
            if (ObjectLayer* content = copy.as<ObjectLayer>())
                for (const Object& object : std::exchange(content->objects, {}))
                    objects.emplace_back(copy.id, object);
            level.layers.insert(++insertIndex, copy);
        }
    }
    for (const auto& [original, copy] : copies) {
        if (LayerId& group = level.layers.edit(copy)->group; copies.contains(group))
            group = copies[group];
        redirectAutoLayer(*level.layers.edit(copy), copies);
    }
    addCopies(level, objects);
    std::vector<LayerId> result;
    for (const LayerId& id : ids)
        result.push_back(copies[id]);
    return result;
}

LayerId groupLayer(Level& level, const LayerId& id) {
    LayerId group = addLayer(level, GroupLayer());
    moveLayer(level, group, id, Drop::InFront);
    moveLayer(level, id, group, Drop::Inside);
    return group;
}

std::variant<LayerId, MergeDownError> mergeDown(const Project& project, Level& level, const LayerId& id) {
    const Layer upper = *level.layers.find(id);
    const Layer* below = neighbourOf(level, id, -1);
    if (!below)
        return MergeDownError::NothingBelow;
    Layer lower = *below;
    if (lower.content.index() != upper.content.index() || !(holdsTiles(upper) || upper.as<ObjectLayer>()))
        return MergeDownError::OtherKind;
    if (isAutoLayer(upper) || isAutoLayer(lower))
        return MergeDownError::AutoLayer;
    if (valueSetOf(project, upper) != valueSetOf(project, lower))
        return MergeDownError::OtherValues;
    if (resolved(level, lower).locked || upper.locked)
        return MergeDownError::Locked;
    const Vec2 shift = upper.offset - lower.offset;
    if (const TileLayer* tiles = upper.as<TileLayer>()) {
        const Vec2i cells = cellAt(shift, level.tileSize);
        const Stamp stamp = captureStamp(*tiles, CellSet(level.cells()));
        if (scaled(toVec2(cells), toVec2(level.tileSize)) != shift)
            return MergeDownError::OffGrid;
        if (!canAddTilesetsOf(*lower.as<TileLayer>(), stamp))
            return MergeDownError::TooManyTilesets;
        paintPattern(*lower.as<TileLayer>(), stamp, cells,
                     std::array{level.cells().movedBy(cells).clippedTo(level.cells())});
    } else {
        for (Object object : upper.as<ObjectLayer>()->objects) {
            object.at = object.at + shift;
            clampToRanges(object);
            lower.as<ObjectLayer>()->objects.append(object);
        }
    }
    *level.layers.edit(lower.id) = lower;
    if (holdsTiles(upper))
        redirectTileActions(level, id, lower.id, cellAt(shift, level.tileSize));
    level.layers.removeAt(*level.layers.indexOf(id));
    for (std::size_t index = 0; index < level.layers.size(); ++index)
        if (isAutoLayer(level.layers[index]))
            redirectAutoLayer(level.layers.editAt(index), {{upper.id, lower.id}});
    return lower.id;
}

} // namespace diorama
