#include "model/sim/scene.h"

#include "model/core/overloaded.h"
#include "model/geometry/wearing.h"
#include "model/project/object_parts.h"
#include "model/project/resolve.h"

#include <map>

namespace diorama {
namespace {

void addObject(Scene& scene, const Object& object, Seed seed, std::size_t& agentCount) {
    const std::size_t index = scene.objects.size();
    SceneObject entry{&object, Hasher().text(object.id.text()).value(), {}, {}};
    const auto enlist = [&](std::vector<std::size_t>& list) {
        entry.state = list.size();
        list.push_back(index);
    };
    std::visit(Overloaded{[&](const Platformer&) { enlist(scene.bodies); },
                          [&](const Car&) { enlist(scene.cars); }, [&](const TopDown&) { enlist(scene.bodies); },
                          [&](const Platform& platform) {
                              entry.state = scene.platforms.size();
                              scene.platforms.push_back({index, PlatformRoute(platform)});
                          },
                          [&](const Agent& agent) {
                              entry.species = scene.project.agentTypes.indexOf(agent.type);
                              if (entry.species)
                                  entry.state = agentCount++;
                          },
                          [&](const Area& area) {
                              entry.species = scene.project.agentTypes.indexOf(area.spawn.type);
                              SpawnField field(object, area, seed);
                              if (entry.species && !field.triangles().empty())
                                  scene.spawners.push_back({index, *entry.species, &area.spawn, std::move(field)});
                          },
                          [](const auto&) {}},
               object.body);
    if (object.as<Goal>() || object.as<Checkpoint>() || object.as<Collectable>() || object.as<Door>())
        scene.triggers.add(index, ConvexShape::box(Box::at(object.at, *sizeOf(object))));
    scene.objects.push_back(entry);
}

Level withVisitor(Level level, const Object* visitor) {
    bool hasPlayer = false;
    level.forEachObject([&](const Object& object) { hasPlayer = hasPlayer || isPlayer(object); });
    if (!visitor || hasPlayer)
        return level;
    Layer layer;
    layer.content = ObjectLayer();
    layer.as<ObjectLayer>()->objects.append(*visitor);
    level.layers.append(layer);
    return level;
}

void addSpecies(Scene& scene) {
    std::map<std::string_view, std::size_t> objectById;
    for (std::size_t index = 0; index < scene.objects.size(); ++index)
        objectById.emplace(scene.objects[index].object->id.text(), index);
    for (const AgentType& type : scene.project.agentTypes) {
        Species species{&type, {}};
        for (const Behavior& behavior : type.behaviors) {
            const auto target = objectById.find(behavior.target.text());
            if (target != objectById.end())
                species.behaviors.push_back({&behavior, target->second, {}});
            else if (const std::optional<std::size_t> nearest = scene.project.agentTypes.indexOf(behavior.nearest))
                species.behaviors.push_back({&behavior, {}, nearest});
        }
        scene.species.push_back(std::move(species));
    }
}

void addCostumes(Scene& scene) {
    std::map<RigId, std::shared_ptr<const Armature>> armatures;
    const auto costumeOf = [&](const Outfit& outfit) {
        std::shared_ptr<const Armature>& armature = armatures[outfit.rig];
        if (!armature)
            armature = std::make_shared<Armature>(*scene.project.rigs.find(outfit.rig));
        return Costume(outfit, armature);
    };
    for (std::size_t index = 0; index < scene.objects.size(); ++index)
        if (const Object& object = *scene.objects[index].object; !object.as<Agent>())
            if (const std::optional<Outfit> outfit = outfitOf(scene.project, object))
                scene.costumes.emplace(index, costumeOf(*outfit));
    for (Species& species : scene.species)
        if (isWorn(species.type->wears) && scene.project.rigs.find(species.type->wears.rig))
            species.costume = costumeOf(species.type->wears);
}

} // namespace

std::shared_ptr<const Scene> compile(const Project& project, const Level& level, Seed seed,
                                     const Object* visitor) {
    const std::shared_ptr<Scene> scene = std::make_shared<Scene>();
    scene->project = project;
    scene->project.replay.reset();
    scene->seed = seed;
    scene->level = Shared<Level>(withVisitor(resolved(project, level), visitor));
    scene->tiles = CollisionMap(project, level);
    std::size_t agentCount = 0;
    scene->level->forEachObject([&](const Object& object) { addObject(*scene, object, seed, agentCount); });
    addSpecies(*scene);
    addCostumes(*scene);
    return scene;
}

} // namespace diorama
