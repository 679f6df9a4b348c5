#include "model/replay/live_edits.h"

#include "model/autotile/carried_tiles.h"
#include "model/project/change.h"

#include <map>
#include <set>

namespace diorama {

namespace {

/// Calls `visit(ProjectList, member of Project, member of LiveEdit)` for each list that a live edit can replace.
template <class Visitor>
void forEachProjectList(Visitor visit) {
    visit(ProjectList::Tilesets, &Project::tilesets, &LiveEdit::tilesets);
    visit(ProjectList::Players, &Project::players, &LiveEdit::players);
    visit(ProjectList::EntityTypes, &Project::entityTypes, &LiveEdit::entityTypes);
    visit(ProjectList::AgentTypes, &Project::agentTypes, &LiveEdit::agentTypes);
    visit(ProjectList::Rigs, &Project::rigs, &LiveEdit::rigs);
    visit(ProjectList::Levels, &Project::levels, &LiveEdit::levels);
    visit(ProjectList::Variables, &Project::variables, &LiveEdit::variables);
    visit(ProjectList::Rules, &Project::rules, &LiveEdit::rules);
    visit(ProjectList::AutoRules, &Project::autoRules, &LiveEdit::autoRules);
}

void addCellPatches(LiveEdit& edit, const Level& level, const LayerId& layer, const TileLayer& before,
                    const TileLayer& after) {
    constexpr int side = TileGrid::chunkSide;
    CellRange{{}, {(level.size.x + side - 1) / side, (level.size.y + side - 1) / side}}.forEach([&](Vec2i chunk) {
        if (before.cells.chunk(chunk) == after.cells.chunk(chunk))
            return;
        CellRange changed;
        CellRange{{}, {side, side}}.movedBy({chunk.x * side, chunk.y * side}).forEach([&](Vec2i cell) {
            if (before.cells.at(cell) != after.cells.at(cell))
                changed = changed.joinedWith(CellRange::between(cell, cell));
        });
        CellPatch patch{level.id, layer, changed.min, changed.size(), after.tilesets};
        changed.forEach([&](Vec2i cell) { patch.cells.set(cell - changed.min, after.cells.at(cell)); });
        edit.cells.append(patch);
    });
}

std::map<ObjectId, std::size_t> indicesById(const SharedList<Object>& objects) {
    std::map<ObjectId, std::size_t> indices;
    for (std::size_t index = 0; index < objects.size(); ++index)
        indices.emplace(objects[index].id, index);
    return indices;
}

ObjectPatch objectPatchBetween(const LevelId& level, const LayerId& layer, const SharedList<Object>& before,
                               const SharedList<Object>& after) {
    ObjectPatch patch{level, layer};
    std::map<ObjectId, std::size_t> left = indicesById(before);
    for (const Object& object : after)
        if (const auto old = left.extract(object.id); !old || before[old.mapped()] != object)
            patch.objects.append(object);
    for (const auto& [id, oldIndex] : left)
        patch.removed.push_back(id);
    return patch;
}

void addLayerPatches(LiveEdit& edit, const Level& before, const Level& after) {
    for (const Layer& layer : after.layers) {
        const Layer* old = before.layers.find(layer.id);
        if (!old || old->content.index() != layer.content.index())
            continue;
        if (const TileLayer* tiles = layer.as<TileLayer>()) {
            // A patch can only append to the layer's list of tilesets, so the old list must be the start of the
            // new one.
            if (const std::vector<TilesetId>& had = old->as<TileLayer>()->tilesets;
                std::ranges::mismatch(had, tiles->tilesets).in1 == had.end() && old->content != layer.content)
                addCellPatches(edit, after, layer.id, *old->as<TileLayer>(), *tiles);
        } else if (layer.as<ObjectLayer>() && old->content != layer.content) {
            edit.objects.append(objectPatchBetween(after.id, layer.id, old->as<ObjectLayer>()->objects,
                                                   layer.as<ObjectLayer>()->objects));
        }
    }
}

/// Returns a project with only the lists that can affect a run.
Project listsOf(const Project& project) {
    Project lists;
    forEachProjectList([&](ProjectList, auto inProject, auto) { lists.*inProject = project.*inProject; });
    removePrefabLinks(lists);
    return lists;
}

Layer* layerIn(Project& project, const LevelId& level, const LayerId& layer) {
    Level* found = project.levels.edit(level);
    return found ? found->layers.edit(layer) : nullptr;
}

void applyPatch(Project& project, const CellPatch& patch) {
    Layer* layer = layerIn(project, patch.level, patch.layer);
    TileLayer* tiles = layer ? layer->as<TileLayer>() : nullptr;
    if (!tiles || patch.tilesets.size() < tiles->tilesets.size())
        return;
    tiles->tilesets = patch.tilesets;
    CellRange{patch.at, patch.at + patch.size}
        .clippedTo(project.levels.find(patch.level)->cells())
        .forEach([&](Vec2i cell) { tiles->cells.set(cell, patch.cells.at(cell - patch.at)); });
}

void applyPatch(Project& project, const ObjectPatch& patch) {
    Layer* layer = layerIn(project, patch.level, patch.layer);
    if (!layer || !layer->as<ObjectLayer>())
        return;
    SharedList<Object>& objects = layer->as<ObjectLayer>()->objects;
    const std::set<ObjectId> removed(patch.removed.begin(), patch.removed.end());
    objects.removeIf([&](const Object& object) { return removed.contains(object.id); });
    const std::map<ObjectId, std::size_t> indices = indicesById(objects);
    for (const Object& object : patch.objects)
        if (const auto oldIndex = indices.find(object.id); oldIndex != indices.end())
            objects.editAt(oldIndex->second) = object;
        else
            objects.append(object);
}

Project withEditUndrawn(Project project, const LiveEdit& edit) {
    forEachProjectList([&](ProjectList list, auto inProject, auto inEdit) {
        if (std::ranges::count(edit.replaces, list) > 0)
            project.*inProject = edit.*inEdit;
    });
    for (const CellPatch& patch : edit.cells)
        applyPatch(project, patch);
    for (const ObjectPatch& patch : edit.objects)
        applyPatch(project, patch);
    applyChange(project, *edit.before, *edit.after);
    return project;
}

/// Neither project may have drawn tiles.
LiveEdit editBetweenUndrawn(const Project& before, const Project& after) {
    LiveEdit edit;
    for (std::size_t index = 0; index < after.levels.size(); ++index) {
        const Level& level = after.levels[index];
        const bool isInPlace = index < before.levels.size() && before.levels[index].id == level.id;
        const Level* old = isInPlace ? &before.levels[index] : before.levels.find(level.id);
        if (old && old != &level && old->size == level.size)
            addLayerPatches(edit, *old, level);
    }
    const Project wanted = listsOf(after);
    const Project patched = listsOf(withEditUndrawn(before, edit));
    if (patched == wanted)
        return edit;
    const ProjectChange rest = changeBetween(patched, wanted);
    edit.before = Shared<Project>(rest.from);
    edit.after = Shared<Project>(rest.to);
    if (listsOf(withEditUndrawn(before, edit)) == wanted)
        return edit;
    // A `ProjectChange` cannot express every edit, for example one in a list with a duplicate id. Such an edit
    // replaces whole lists instead.
    edit = {};
    forEachProjectList([&](ProjectList list, auto inProject, auto inEdit) {
        if (before.*inProject != after.*inProject) {
            edit.replaces.push_back(list);
            edit.*inEdit = after.*inProject;
        }
    });
    return edit;
}

} // namespace

void removePrefabLinks(Project& project) {
    project.prefabs = {};
    for (std::size_t index = 0; index < project.levels.size(); ++index)
        if (!project.levels[index].prefabCopies.empty())
            project.levels.editAt(index).prefabCopies = {};
}

LiveEdit editBetween(const Project& before, const Project& after) {
    return editBetweenUndrawn(withoutDrawnTiles(before), withoutDrawnTiles(after));
}

Project withEdit(const Project& project, const LiveEdit& edit) {
    return withTilesCarriedFrom(project, withEditUndrawn(project, edit));
}

} // namespace diorama
