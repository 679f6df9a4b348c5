#include "model/sim/scene.h"

#include "model/core/overloaded.h"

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
    std::visit(Overloaded{[&](const Platformer&) { enlist(scene.platformers); },
                          [&](const Car&) { enlist(scene.cars); },
                          [&](const Goal& goal) {
                              scene.goals.add(index, ConvexShape::box(Box::at(object.at, goal.size)));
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
                          [](const Prop&) {}},
               object.body);
    scene.objects.push_back(entry);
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

} // namespace

std::shared_ptr<const Scene> compile(const Project& project, const Level& level, Seed seed) {
    const std::shared_ptr<Scene> scene = std::make_shared<Scene>();
    scene->project = project;
    scene->project.replay.reset();
    scene->level = &level;
    scene->tiles = CollisionMap(project, level);
    std::size_t agentCount = 0;
    level.forEachObject([&](const Object& object) { addObject(*scene, object, seed, agentCount); });
    addSpecies(*scene);
    return scene;
}

} // namespace diorama
