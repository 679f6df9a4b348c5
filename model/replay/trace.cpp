#include "model/replay/trace.h"

#include "model/core/text.h"
#include "model/geometry/outline.h"
#include "model/rig/skinning.h"

namespace diorama {
namespace {

std::string csvField(std::string text) {
    // A spreadsheet treats a field that starts with one of these characters as a formula, even in quotes or after
    // spaces.
    if (const std::size_t first = text.find_first_not_of(' ');
        first != std::string::npos && std::string_view("=+-@\t\r\n").find(text[first]) != std::string_view::npos)
        text.insert(0, 1, '\'');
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

    const auto addBones = [&](const std::string& id, const std::optional<AnimatedRig>& animated) {
        const Pose pose = animated ? animated->pose() : Pose();
        for (std::size_t bone = 0; bone < pose.bones.size(); ++bone)
            addRow(id + '/' + animated->rig().bones[bone].id.text(), {pose.bones[bone].frame.origin, {}},
                   pose.bones[bone].angle());
    };
    for (const EntityId entity : presentEntities(world.state())) {
        const std::string name = world.nameOf(entity);
        if (const BodyState* body = findComponent(world.bodies(), entity))
            addRow(name, {body->position, body->velocity}, 0);
        else if (const CarState* car = findComponent(world.cars(), entity))
            addRow(name, {car->position, car->velocity()}, car->angle);
        else if (const AgentState* agent = world.agentOf(entity))
            addRow(name, agent->motion, angleOf(agent->motion.velocity));
        addBones(name, world.rigOf(entity));
    }
    return rows;
}

std::string poseRows(const Rig& rig, const Pose& pose, std::int64_t frame) {
    std::string rows;
    for (std::size_t bone = 0; bone < pose.bones.size(); ++bone) {
        const BonePose& posed = pose.bones[bone];
        rows.append(std::to_string(frame)).append(",").append(csvField(rig.bones[bone].id.text()));
        for (const double number : {posed.frame.origin.x, posed.frame.origin.y, posed.angle()})
            rows.append(",").append(numberText(number));
        rows += '\n';
    }
    return rows;
}

std::string pointRows(const Rig& rig, const Pose& pose, std::int64_t frame) {
    const Pose rest = restPose(rig);
    std::string rows;
    for (std::size_t index = 0; index < rig.parts.size(); ++index) {
        const Part& part = rig.parts[index];
        const ImageSwap shown = shownImage(part, pose.parts[index].image, {});
        if (!isImage(part) || !pose.parts[index].isShown || shown.size == Vec2{})
            continue;
        const Box box = boxOfShown(part, shown);
        std::vector<Vec2> points;
        if (part.mesh)
            points = skinnedPoints(rig, rest, pose, part);
        else
            for (const Vec2 corner : {box.min, Vec2{box.max.x, box.min.y}, box.max, Vec2{box.min.x, box.max.y}})
                points.push_back(pose.frameOf(rig, part).map(corner));
        for (std::size_t point = 0; point < points.size(); ++point)
            rows += std::to_string(frame) + ',' + csvField(part.id.text()) + ',' + std::to_string(point) + ',' +
                    numberText(points[point].x) + ',' + numberText(points[point].y) + '\n';
    }
    return rows;
}

} // namespace diorama
