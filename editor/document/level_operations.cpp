#include "editor/document/level_operations.h"

#include "editor/document/prefab_operations.h"
#include "editor/document/room_operations.h"
#include "editor/document/slope_notice.h"
#include "editor/document/target_layer.h"
#include "model/edit/levels.h"
#include "model/edit/objects/doors.h"
#include "model/edit/objects/objects.h"
#include "model/edit/objects/routes.h"
#include "model/geometry/outline.h"
#include "model/project/objects/object_parts.h"
#include "model/project/resolve.h"
#include "render/qt_types.h"

#include <set>

namespace diorama {
namespace {

QString describeMergeDownError(MergeDownError error) {
    switch (error) {
    case MergeDownError::NothingBelow:
        return LevelOperations::tr("There is no layer below this one in its group.");
    case MergeDownError::OtherKind:
        return LevelOperations::tr("Only two tile layers or two object layers can be merged.");
    case MergeDownError::AutoLayer:
        return LevelOperations::tr("An auto-layer cannot be merged. Choose Layer > Bake Auto-Layer first.");
    case MergeDownError::OtherValues:
        return LevelOperations::tr("A value layer can be merged only with a layer that has the same values.");
    case MergeDownError::Locked:
        return LevelOperations::tr("A locked layer cannot be merged.");
    case MergeDownError::OffGrid:
        return LevelOperations::tr(
            "The layers cannot be merged, because their offsets do not differ by whole tiles.");
    case MergeDownError::TooManyTilesets:
        return LevelOperations::tr(
            "The layers cannot be merged, because together they use too many tilesets for one layer.");
    }
    return {};
}

} // namespace

void LevelOperations::editLevel(const QString& label, const std::function<void(Level&)>& edit) {
    workspace_.document().apply(
        label, [&, id = workspace_.tabs().level()->id](Project& project) { edit(*project.levels.edit(id)); });
}

void LevelOperations::editLayer(const QString& label, const std::function<LayerId(Level&, const LayerId&)>& edit) {
    if (!workspace_.tabs().layer()) {
        workspace_.notices().show(tr("This level has no layers."));
        return;
    }
    LayerId layer = workspace_.tabs().layer()->id;
    editLevel(label, [&](Level& level) { layer = edit(level, layer); });
    workspace_.select(LayerPlace{workspace_.tabs().level()->id, layer});
}

void LevelOperations::addLayer(const LayerContent& content) {
    LayerId layer = workspace_.tabs().layer() ? workspace_.tabs().layer()->id : LayerId();
    editLevel(tr("Add layer"), [&](Level& level) { layer = diorama::addLayer(level, content, layer); });
    workspace_.select(LayerPlace{workspace_.tabs().level()->id, layer});
}

std::vector<LayerId> LevelOperations::outermostSelected(const LayerId& clicked) const {
    const std::vector<LayerId> selected = workspace_.tabs().selectedLayers();
    const auto isSelected = [&](const Layer* layer) { return std::ranges::count(selected, layer->id) > 0; };
    if (!clicked.empty() && std::ranges::count(selected, clicked) == 0)
        return {clicked};
    const Level& level = *workspace_.tabs().level();
    std::vector<LayerId> layers;
    for (const Layer& layer : level.layers)
        if (isSelected(&layer) && std::ranges::none_of(parentGroupsOf(level, layer), isSelected))
            layers.push_back(layer.id);
    // Groups that form a cycle contain each other.
    return layers.empty() ? selected : layers;
}

void LevelOperations::duplicateLayer() {
    std::vector<LayerId> copies;
    editLayer(tr("Duplicate layer"), [&](Level& level, const LayerId&) {
        copies = duplicateLayers(level, outermostSelected());
        return copies.back();
    });
    if (copies.size() > 1)
        workspace_.selectLayers(copies);
}

void LevelOperations::groupLayer() {
    editLayer(tr("Group layer"), [&](Level& level, const LayerId&) {
        const std::vector<LayerId> layers = outermostSelected();
        LayerId group = diorama::groupLayer(level, layers.back());
        for (const LayerId& layer : layers)
            diorama::moveLayer(level, layer, layers.back(), Drop::Behind);
        return group;
    });
}

void LevelOperations::mergeDown() {
    editLayer(tr("Merge down"), [&](Level& level, const LayerId& layer) {
        const std::variant<LayerId, MergeDownError> result =
            diorama::mergeDown(workspace_.project(), level, layer);
        if (const LayerId* merged = std::get_if<LayerId>(&result))
            return *merged;
        workspace_.notices().show(describeMergeDownError(std::get<MergeDownError>(result)));
        return layer;
    });
}

void LevelOperations::shiftLayer(int step) {
    const std::vector<LayerId> selected = workspace_.tabs().selectedLayers();
    editLayer(step > 0 ? tr("Raise layer") : tr("Lower layer"), [&](Level& level, const LayerId& current) {
        std::vector<LayerId> layers = outermostSelected();
        if (step > 0)
            std::ranges::reverse(layers);
        // If the first layer cannot move, the others must not overtake it.
        for (const LayerId& layer : layers) {
            diorama::shiftLayer(level, layer, step);
            if (level == *workspace_.tabs().level())
                break;
        }
        return current;
    });
    if (selected.size() > 1)
        workspace_.selectLayers(selected);
}

void LevelOperations::moveLayer(const LayerId& layer, const LayerId& target, Drop drop) {
    std::vector<LayerId> layers = outermostSelected(layer);
    if (drop == Drop::InFront)
        std::ranges::reverse(layers);
    editLevel(tr("Move layer"), [&](Level& level) {
        for (const LayerId& each : layers)
            diorama::moveLayer(level, each, target, drop);
    });
}

void LevelOperations::toggleLayer(const LayerId& layer, bool Layer::*state) {
    std::vector<LayerId> layers = workspace_.tabs().selectedLayers();
    if (std::ranges::count(layers, layer) == 0)
        layers = {layer};
    editLevel(state == &Layer::visible ? tr("Show or hide layer") : tr("Lock or unlock layer"), [&](Level& level) {
        const bool value = !(level.layers.find(layer)->*state);
        for (const LayerId& each : layers)
            level.layers.edit(each)->*state = value;
    });
}

void LevelOperations::stepThroughLayers(int step) {
    const Level& level = *workspace_.tabs().level();
    if (!workspace_.tabs().layer())
        return;
    const std::size_t next =
        *level.layers.indexOf(workspace_.tabs().layer()->id) + (step > 0 ? 1 : level.layers.size() - 1);
    workspace_.select(LayerPlace{level.id, level.layers[next % level.layers.size()].id});
}

void LevelOperations::duplicateLevel() {
    LevelId level = workspace_.tabs().level()->id;
    workspace_.document().apply(tr("Duplicate level"),
                                [&](Project& project) { level = diorama::duplicateLevel(project, level); });
    workspace_.select(level);
}

void LevelOperations::resize(const CellRange& range) {
    workspace_.selection().selectCells({});
    const Project before = workspace_.project();
    workspace_.document().apply(tr("Resize level"), [&, level = workspace_.tabs().level()->id](Project& project) {
        resizeLevel(project, level, range);
    });
    RoomOperations(workspace_).reportOverlap(before);
}

void LevelOperations::cropToContent() {
    const CellRange content = usedCellsOf(workspace_.project(), *workspace_.tabs().level());
    if (content.empty())
        workspace_.notices().show(tr("The level is empty."));
    else if (content == workspace_.tabs().level()->cells())
        workspace_.notices().show(
            tr("There is nothing to crop: the content already reaches every edge of the level."));
    else
        resize(content);
}

void LevelOperations::cropToSelection() {
    if (workspace_.selection().cells().empty())
        workspace_.notices().show(tr("Select tiles first."));
    else
        resize(workspace_.selection().cells().bounds());
}

void LevelOperations::selectAll() {
    if (workspace_.activeTool().id() != ToolId::Select) {
        workspace_.selection().selectCells(CellSet(workspace_.tabs().level()->cells()));
        return;
    }
    ObjectsPlace all{workspace_.tabs().level()->id, {}};
    for (const Layer& layer : resolved(workspace_.project(), *workspace_.tabs().level()).layers)
        if (layer.as<ObjectLayer>() && layer.visible && !layer.locked)
            for (const Object& object : layer.as<ObjectLayer>()->objects)
                all.objects.push_back(object.id);
    if (!all.objects.empty())
        workspace_.select(all);
}

void LevelOperations::invertSelection() {
    CellSet inverse(workspace_.tabs().level()->cells());
    for (const CellRange& run : workspace_.selection().cells().runs())
        inverse.remove(run);
    workspace_.selection().selectCells(inverse);
}

void LevelOperations::removeSelection(const QString& label) {
    if (workspace_.selection().as<PrefabCopyPlace>())
        return PrefabOperations(workspace_).remove(label);
    if (workspace_.selection().as<ObjectsPlace>()) {
        if (mayEditObjects())
            editLevel(label, [&](Level& level) { deleteObjects(level, workspace_.selection().objects()); });
    } else {
        RoomOperations(workspace_).clear(label);
    }
}

bool LevelOperations::mayEditObjects() {
    const std::unordered_set<ObjectId> selected = workspace_.selection().objectSet();
    if (selected.empty()) {
        workspace_.notices().show(tr("Select objects first."));
        return false;
    }
    for (const Layer& layer : workspace_.tabs().level()->layers)
        if (layer.as<ObjectLayer>() && resolved(*workspace_.tabs().level(), layer).locked)
            for (const Object& object : layer.as<ObjectLayer>()->objects)
                if (selected.contains(object.id)) {
                    workspace_.notices().show(
                        tr("“%1” is on the locked layer “%2”.").arg(toQt(object.id), toQt(layer.id)));
                    return false;
                }
    return true;
}

Edit LevelOperations::editOfObjects(const std::function<void(Object&)>& change) const {
    return [change, level = workspace_.tabs().level()->id,
            selected = workspace_.selection().objectSet()](Project& project) {
        editObjects(
            *project.levels.edit(level), [&](const Object& object) { return selected.contains(object.id); },
            [&](Object& object) { changeObject(project, object, change); });
    };
}

void LevelOperations::duplicateObjects() {
    if (workspace_.selection().as<PrefabCopyPlace>())
        return PrefabOperations(workspace_).duplicate();
    if (!mayEditObjects())
        return;
    std::vector<ObjectId> copies;
    editLevel(tr("Duplicate"), [&](Level& level) {
        std::vector<std::pair<LayerId, Object>> objects;
        for (const ObjectId& id : workspace_.selection().objects()) {
            objects.emplace_back(level.layerOf(id)->id, *level.findObject(id));
            objects.back().second.at.x += level.tileSize.x;
        }
        copies = addCopies(level, objects);
    });
    workspace_.select(ObjectsPlace{workspace_.tabs().level()->id, copies});
}

void LevelOperations::align(Alignment alignment) {
    if (workspace_.selection().objects().size() < 2)
        workspace_.notices().show(tr("Select at least two objects to align."));
    else if (mayEditObjects())
        editLevel(tr("Align"), [&](Level& level) {
            alignObjects(workspace_.project(), level, workspace_.selection().objects(), alignment);
        });
}

void LevelOperations::snapObjects() {
    const Vec2 tile = toVec2(workspace_.tabs().level()->tileSize);
    if (mayEditObjects())
        workspace_.document().apply(
            tr("Snap to grid"), editOfObjects([&](Object& object) { object.at = snappedTo(object.at, tile); }));
}

void LevelOperations::restack(Stacking stacking) {
    if (mayEditObjects())
        editLevel(tr("Change draw order"),
                  [&](Level& level) { restackObjects(level, workspace_.selection().objects(), stacking); });
}

void LevelOperations::moveToCurrentLayer() {
    if (!workspace_.tabs().layer() || !workspace_.tabs().layer()->as<ObjectLayer>())
        workspace_.notices().show(tr("Click an object layer in the Layers panel first, then select the objects."));
    else if (mayEditObjects() && TargetLayer(workspace_.tabs(), ObjectLayer()).allowsEdit(workspace_.notices()))
        editLevel(tr("Move to layer"), [&](Level& level) {
            moveToLayer(level, workspace_.selection().objects(), workspace_.tabs().layer()->id);
        });
}

void LevelOperations::addDoorBack() {
    const SharedList<Object> selected = workspace_.selection().storedObjects();
    const Door* door = selected.size() == 1 ? selected[0].as<Door>() : nullptr;
    if (!door || !workspace_.project().levels.find(door->level)) {
        workspace_.notices().show(door ? tr("Choose the level that this door leads to first.")
                                       : tr("Select one door first."));
        return;
    }
    const LevelId level = workspace_.tabs().level()->id;
    const Object* existing = findDoorBack(workspace_.project(), level, *door);
    ObjectId back = existing ? existing->id : ObjectId();
    if (!existing && !mayEditObjects())
        return;
    if (!existing)
        workspace_.document().apply(tr("Add door back"), [&](Project& project) {
            back = diorama::addDoorBack(project, level, selected[0].id);
        });
    if (back.empty())
        return;
    workspace_.reveal(ObjectsPlace{door->level, {back}});
    workspace_.notices().show(existing ? tr("This door already leads back to “%1”.").arg(toQt(level))
                                       : tr("This door leads back to “%1”. Drag it into place.").arg(toQt(level)));
}

void LevelOperations::turn(StampTransform turn) {
    const ToolId tool = workspace_.activeTool().id();
    if (tool == ToolId::Prefab)
        return workspace_.palette().transformPrefab(turn);
    const Level unturned = *workspace_.tabs().level();
    if (tool == ToolId::Select && workspace_.selection().as<PrefabCopyPlace>()) {
        PrefabOperations(workspace_).transform(turn);
        reportUnmatchedSlopes(workspace_, unturned);
        return;
    }
    const bool selects =
        tool == ToolId::Marquee || tool == ToolId::Wand || tool == ToolId::SameTile || tool == ToolId::Select;
    if (selects && !workspace_.selection().cells().empty() && !workspace_.selection().as<ObjectsPlace>()) {
        RoomOperations(workspace_).transform(turn);
        reportUnmatchedSlopes(workspace_, unturned);
        return;
    }
    if (tool != ToolId::Select) {
        workspace_.changePaintSettings([&](PaintSettings& paintSettings) {
            paintSettings.choose(transformedStamp(workspace_.project(), paintSettings.stamp(), turn));
        });
        reportUnmatchedSlopes(workspace_, workspace_.palette().paintSettings().stamp());
        if (workspace_.activeTool().id() == ToolId::Terrain)
            workspace_.setTool(ToolId::Brush);
        return;
    }
    if (!mayEditObjects())
        return;
    const bool flips = !rotates(turn);
    const Project before = workspace_.project();
    workspace_.document().apply(
        flips ? tr("Flip") : tr("Rotate"), editOfObjects([&](Object& object) {
            if (flips)
                flipObject(object, turn == StampTransform::FlipHorizontal ? Axis::X : Axis::Y);
            else
                rotateObject(object, aimPoint(object), turn == StampTransform::Clockwise ? 90 : -90);
        }));
    if (workspace_.project() == before)
        workspace_.notices().show(flips
                                      ? tr("Only objects that have a picture or a list of points can be flipped.")
                                      : tr("This kind of object cannot be rotated."));
}

void LevelOperations::storeStamp(int slot) {
    Stamp stamp = workspace_.palette().paintSettings().stamp();
    stamp.id = slot;
    if (stamp.tilesets.empty() && stamp.layers.empty()) {
        workspace_.notices().show(tr("There are no tiles to store."));
        return;
    }
    workspace_.document().apply(tr("Store stamp"), [&](Project& project) {
        project.stamps.remove(slot);
        project.stamps.insertInOrder(stamp);
    });
    workspace_.notices().show(tr("Stored as stamp %1.").arg(slot));
}

void LevelOperations::recallStamp(int slot) {
    const Stamp* stamp = workspace_.project().stamps.find(slot);
    if (!stamp) {
        workspace_.notices().show(tr("Stamp %1 is empty. Store one with Tiles > Store Stamp.").arg(slot));
        return;
    }
    workspace_.changePaintSettings([&](PaintSettings& paintSettings) { paintSettings.choose(*stamp); });
    if (!fillsRegions(workspace_.activeTool().choice()))
        workspace_.setTool(ToolId::Brush);
}

} // namespace diorama
