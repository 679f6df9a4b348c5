#include "model/sim/scene/scene.h"

#include "model/geometry/outline.h"
#include "model/project/objects/object_parts.h"
#include "model/project/objects/plays_as.h"
#include "model/project/schema/features.h"
#include "model/rig/placement.h"
#include "model/sim/scene/profiles.h"

#include <map>

namespace diorama {
namespace {

void addArea(Scene& scene, SceneObject& entry, EntityId entity) {
    const Area& area = std::get<Area>(entry.object->body);
    AreaGeometry shape(*entry.object, area, scene.seed);
    if (shape.triangles().empty())
        return;
    entry.area = scene.areas.size();
    entry.home = entity;
    scene.areas.push_back({entity, &area});
    scene.geometry.areas.push_back({entity, std::move(shape)});
}

void addTrigger(Scene& scene, const SceneObject& entry) {
    const Box box = Box::at(entry.object->at, entry.size);
    scene.lowest = std::max(scene.lowest, box.max.y);
    if (const Checkpoint* gate = entry.object->as<Checkpoint>();
        gate && gate->order > 0 && !std::ranges::binary_search(scene.gates, gate->order))
        scene.gates.insert(std::ranges::upper_bound(scene.gates, gate->order), gate->order);
}

void addPlatform(Scene& scene, SceneObject& entry) {
    const Platform& platform = std::get<Platform>(entry.object->body);
    entry.platformRoute = scene.platformRoutes.size();
    scene.platformRoutes.emplace_back(platform);
    scene.lowest = std::max(scene.lowest, entry.object->at.y + Box::around(platform.stops).including({}).max.y);
}

void addObject(Scene& scene, const Object& object) {
    const EntityId entity = placedEntity(scene.objects.size());
    const Vec2* size = sizeOf(object);
    SceneObject entry{&object, Hasher().text(object.id.text()).value(), size ? *size : Vec2{}, aimPoint(object)};
    switch (traitsOf(object).role) {
    case ObjectRole::Agent:
        entry.species = scene.project.agentTypes.indexOf(std::get<Agent>(object.body).type);
        break;
    case ObjectRole::Area:
        addArea(scene, entry, entity);
        break;
    case ObjectRole::Trigger:
        addTrigger(scene, entry);
        break;
    case ObjectRole::Platform:
        addPlatform(scene, entry);
        break;
    case ObjectRole::Player:
    case ObjectRole::Prop:
    case ObjectRole::Shape:
        break;
    }
    if (isObstacle(object))
        scene.obstacles.push_back(entity);
    scene.objects.push_back(entry);
}

void addPrototype(Scene& scene, const Object& object) {
    const Vec2* size = sizeOf(object);
    SceneObject entry{&object, Hasher().text("type").text(object.id.text()).value(), size ? *size : Vec2{},
                      aimPoint(object)};
    entry.isPrototype = true;
    if (const Agent* agent = object.as<Agent>()) {
        entry.species = scene.project.agentTypes.indexOf(agent->type);
    }
    scene.objects.push_back(entry);
}

BoxList triggersOf(const Scene& scene) {
    std::vector<BoxList::Entry> triggers;
    for (std::uint32_t index = 0; index < scene.objects.size(); ++index)
        if (const SceneObject& entry = scene.objects[index];
            !entry.isPrototype && traitsOf(*entry.object).role == ObjectRole::Trigger)
            triggers.push_back({Box::at(entry.object->at, entry.size), index});
    return BoxList(std::move(triggers));
}

void buildTilesAndWalls(Scene& scene, const Level& designed) {
    Geometry& geometry = scene.geometry;
    geometry.level = scene.level;
    geometry.tiles = CollisionMap(scene.project, designed);
    if (!scene.neighbours.empty())
        geometry.tilesWithNeighbours = geometry.tiles.withNeighbours(scene.project, scene.neighbours);
    Level withSolids = *scene.level;
    if (scene.rules.wallsIncludeSolids) {
        Layer layer;
        layer.content = ObjectLayer{obstaclesFor(scene.rules.solids)};
        withSolids.layers.append(layer);
    }
    geometry.walls = Walls(scene.project, withSolids, geometry.tiles);
}

Level withEnteringPlayer(Level level, const std::optional<Object>& player) {
    bool hasPlayer = false;
    level.forEachObject([&](const Object& object) { hasPlayer = hasPlayer || isPlayer(object); });
    if (!player || hasPlayer)
        return level;
    Layer layer;
    layer.content = ObjectLayer();
    layer.as<ObjectLayer>()->objects.append(*player);
    level.layers.append(layer);
    return level;
}

/// A run that is not shown binds only the rigs that can take part in the simulation.
void bindRigs(Scene& scene) {
    const bool bindsAll = scene.options.posesRigs || scene.rules.events.hasClipEvents();
    if (scene.project.rigs.empty() || (!bindsAll && !scene.rules.isUsed))
        return;
    std::map<RigId, std::shared_ptr<const BoundRig>> lastBound;
    const auto bind = [&](const std::optional<RigSettings>& settings) -> std::shared_ptr<const BoundRig> {
        const Rig* rig = settings ? scene.project.rigs.find(settings->rig) : nullptr;
        if (!rig || (!bindsAll && !affectsPlay(*rig)))
            return nullptr;
        std::shared_ptr<const BoundRig>& last = lastBound[rig->id];
        if (!last || last->rigSettings != *settings)
            last = std::make_shared<BoundRig>(*settings, last ? last->armature : std::make_shared<Armature>(*rig));
        return last;
    };
    for (SceneObject& entry : scene.objects)
        entry.boundRig = bind(rigSettingsOf(scene.project, *entry.object));
    for (Species& species : scene.species)
        species.boundRig = bind(rigSettingsOf(scene.project, *species.type));
}

} // namespace

std::optional<EntityId> Scene::placedWithKey(std::uint64_t key) const {
    const auto found = std::ranges::find(objects, key, &SceneObject::key);
    return found == objects.end() ? std::nullopt
                                  : std::optional(placedEntity(static_cast<std::size_t>(found - objects.begin())));
}

std::shared_ptr<const Scene> compile(const Project& project, const Level& level, Seed seed,
                                     const RunOptions& options, const std::optional<Object>& enteringPlayer) {
    const std::shared_ptr<Scene> scene = std::make_shared<Scene>();
    scene->project = project;
    scene->project.replay.reset();
    scene->seed = seed;
    scene->options = options;
    scene->level = Shared<Level>(withEnteringPlayer(asPlayed(project, level), enteringPlayer));
    scene->levelHasher.text(level.id.text());
    scene->lowest = level.bounds().max.y;
    scene->enteringPlayer = enteringPlayer;
    if (scene->level->layers.size() > level.layers.size())
        scene->enteringPlayerKey = fingerprintOf(FeatureFinder::of(*enteringPlayer));

    scene->neighbours = neighboursOf(scene->project, level);

    scene->level->forEachObject([&](const Object& object) { addObject(*scene, object); });
    scene->prototypes = prototypesFor(scene->project, *scene->level);
    for (const Object& prototype : scene->prototypes)
        addPrototype(*scene, prototype);
    scene->triggers = triggersOf(*scene);
    linkAgents(*scene);
    linkProfiles(*scene);
    buildTilesAndWalls(*scene, level);
    scene->hasContactRules =
        std::ranges::any_of(scene->species, [](const Species& species) { return !species.rules.empty(); });
    bindRigs(*scene);
    return scene;
}

} // namespace diorama
