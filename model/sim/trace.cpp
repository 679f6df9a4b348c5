#include "model/sim/trace.h"

#include "model/core/text.h"
#include "model/geometry/outline.h"

namespace diorama {
namespace {

std::string csvField(const std::string& text) {
    if (text.find_first_of(",\"\r\n") == std::string::npos)
        return text;
    std::string quoted = "\"";
    for (const char letter : text)
        quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

} // namespace

std::string traceRows(const World& world) {
    std::string rows;
    const auto addRow = [&](const std::string& id, const Motion& motion, double angle) {
        rows.append(std::to_string(world.tick())).append(",").append(csvField(id));
        for (const double number :
             {motion.position.x, motion.position.y, motion.velocity.x, motion.velocity.y, angle})
            rows.append(",").append(numberText(number));
        rows += '\n';
    };

    const Scene& scene = world.scene();
    for (const SceneObject& entry : scene.objects) {
        const Object& object = *entry.object;
        if (const Prop* prop = object.as<Prop>()) {
            const Rig* rig = scene.project.rigs.find(prop->rig);
            const Pose pose = rig ? propPose(*rig, object, *prop, world.levelTick()) : Pose();
            for (std::size_t bone = 0; bone < pose.bones.size(); ++bone)
                addRow(object.id.text() + '/' + rig->bones[bone].id.text(), {pose.bones[bone].frame.origin, {}},
                       pose.bones[bone].angle);
        } else if (object.as<Platformer>() || object.as<TopDown>()) {
            const BodyState& state = world.bodies()[*entry.state];
            addRow(object.id.text(), {state.position, state.velocity}, 0);
        } else if (object.as<Car>()) {
            const CarState& state = world.cars()[*entry.state];
            addRow(object.id.text(), {state.position, state.velocity()}, state.angle);
        } else if (entry.state && object.as<Agent>()) {
            const Motion& motion = world.agents()[*entry.state].motion;
            addRow(object.id.text(), motion, angleOf(motion.velocity));
        }
    }
    for (const AgentState& agent : world.agents())
        if (agent.spawnNumber > 0)
            addRow(scene.objects[agent.origin].object->id.text() + '#' + std::to_string(agent.spawnNumber),
                   agent.motion, angleOf(agent.motion.velocity));
    return rows;
}

} // namespace diorama
