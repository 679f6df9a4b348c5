#include "model/edit/objects/arrange.h"

#include "model/edit/naming.h"
#include "model/edit/objects/objects.h"
#include "model/geometry/outline.h"
#include "model/project/objects/object_parts.h"
#include "model/project/resolve.h"
#include "model/project/schema/walk.h"

#include <map>
#include <set>

namespace diorama {

void alignObjects(const Project& project, Level& level, const std::vector<ObjectId>& objects,
                  Alignment alignment) {
    const std::set<ObjectId> wanted(objects.begin(), objects.end());
    std::map<ObjectId, Box> boxes;
    std::optional<Box> all;
    resolved(project, level).forEachObject([&](const Object& object) {
        if (!wanted.contains(object.id))
            return;
        const Box box = boxes[object.id] = boundsOf(objectShapes(project, object));
        all = all.value_or(box).including(box.min).including(box.max);
    });
    const double share = alignment == Alignment::Left || alignment == Alignment::Top       ? 0
                         : alignment == Alignment::Right || alignment == Alignment::Bottom ? 1
                                                                                           : 0.5;
    const bool isHorizontal =
        alignment == Alignment::Left || alignment == Alignment::Centre || alignment == Alignment::Right;
    const Vec2 axis = isHorizontal ? Vec2{1, 0} : Vec2{0, 1};
    editObjects(
        level, [&](const Object& object) { return wanted.contains(object.id); },
        [&](Object& object) {
            const Box& box = boxes.at(object.id);
            object.at = roundedTo(
                object.at + scaled(all->min + all->size() * share - box.min - box.size() * share, axis), 3);
            clampToRanges(object);
        });
}

void restackObjects(Level& level, const std::vector<ObjectId>& objects, Stacking stacking) {
    const std::set<ObjectId> wanted(objects.begin(), objects.end());
    const bool rises = stacking == Stacking::ToFront || stacking == Stacking::Forward;
    const auto isWanted = [&](const Object& object) { return wanted.contains(object.id); };
    for (std::size_t index = 0; index < level.layers.size(); ++index) {
        const ObjectLayer* content = level.layers[index].as<ObjectLayer>();
        if (!content || std::ranges::none_of(content->objects, isWanted))
            continue;
        std::vector<Object> order(content->objects.begin(), content->objects.end());
        if (rises)
            std::ranges::reverse(order);
        if (stacking == Stacking::ToFront || stacking == Stacking::ToBack)
            std::stable_partition(order.begin(), order.end(), isWanted);
        for (std::size_t position = 1; position < order.size(); ++position)
            if (isWanted(order[position]) && !isWanted(order[position - 1]))
                std::swap(order[position], order[position - 1]);
        if (rises)
            std::ranges::reverse(order);
        SharedList<Object>& list = level.layers.editAt(index).as<ObjectLayer>()->objects = {};
        for (Object& object : order)
            list.append(std::move(object));
    }
}

void moveToLayer(Level& level, const std::vector<ObjectId>& objects, const LayerId& layer) {
    const Level before = level;
    const Vec2 offset = resolved(before, *before.layers.find(layer)).offset;
    removeObjects(level, objects);
    for (const ObjectId& id : objects) {
        Object object = *before.findObject(id);
        object.at = object.at + resolved(before, *before.layerOf(id)).offset - offset;
        clampToRanges(object);
        editObjectsOn(level, layer).append(object);
    }
}

void changeObject(Project& project, Object& object, const std::function<void(Object&)>& change) {
    const Object before = resolved(project, object);
    Object after = before;
    change(after);
    clampToRanges(after);
    if (const Player* shared = project.players.find(after.player);
        shared && kindKey(shared->body) == kindKey(after.body)) {
        const bool changesSettings = after.player == before.player && after.body != before.body;
        std::visit(
            [&]<class Kind>(Kind settings) {
                Kind& own = *after.as<Kind>();
                settings = std::exchange(own, Kind());
                if constexpr (std::is_same_v<Kind, Car>)
                    own.angle = std::exchange(settings.angle, 0);
                if (changesSettings)
                    project.players.edit(after.player)->body = settings;
            },
            decltype(Player::body)(shared->body));
        if (after.player == before.player && after.picture != before.picture)
            project.players.edit(after.player)->picture = after.picture;
        if (project.players.find(after.player)->picture)
            after.picture.reset();
    }
    object = after;
}

bool canTakeSettingsOf(const Object& other, const Object& model) {
    return other.body.index() == model.body.index() && (model.player.empty() || other.player != model.player);
}

int shareSettings(Project& project, const LevelId& level, const ObjectId& id) {
    const Object model = resolved(project, *project.levels.find(level)->findObject(id));
    const PlayerId shared = project.players.find(model.player) ? model.player : freeId(project.players, id.text());
    if (!project.players.find(shared))
        project.players.append({shared, {}, {}});
    Player& player = *project.players.edit(shared);
    player.picture = model.picture;
    std::visit(
        [&]<class Kind>(const Kind& body) {
            if constexpr (std::is_constructible_v<decltype(Player::body), Kind>)
                player.body = body;
        },
        model.body);
    int others = 0;
    for (std::size_t index = 0; index < project.levels.size(); ++index) {
        const bool isOwnLevel = project.levels[index].id == level;
        editObjects(
            project.levels.editAt(index),
            [&](const Object& object) { return isOwnLevel ? object.id == id : canTakeSettingsOf(object, model); },
            [&](Object& object) {
                // The player's feet stay where they are. Otherwise a taller player would start inside the floor.
                if (const Object before = resolved(project, object); sizeOf(before))
                    object.at = object.at + scaled(*sizeOf(before) - *sizeOf(model), {0.5, 1});
                changeObject(project, object, [&](Object& changed) { changed.player = shared; });
                object.picture.reset();
                others += isOwnLevel ? 0 : 1;
            });
    }
    return others;
}

void removePlayer(Project& project, const PlayerId& player) {
    changeValuesIf<Object>(
        project, [&](const Object& object) { return object.player == player; },
        [&](Object& object) {
            object = resolved(project, object);
            object.player = {};
        });
    project.players.remove(player);
}

} // namespace diorama
