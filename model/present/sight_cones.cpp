#include "model/present/sight_cones.h"

#include "model/geometry/swept_path.h"
#include "model/sim/state/rule_queries.h"
#include "model/sim/steering/senses.h"

#include <algorithm>
#include <cmath>

namespace diorama {

namespace {

struct SightCone {
    double range = 0;
    double fieldOfView = 360;
    bool isCutByWalls = false;
    /// A rule's sight is stopped by solids even where they are not among the level's walls.
    bool isCutBySolids = false;

    bool operator==(const SightCone&) const = default;
};

std::vector<SightCone> sightConesOf(const World& world, const AgentState& agent) {
    const Scene& scene = world.scene();
    const double farthest = length(scene.level->bounds().size());
    std::vector<SightCone> cones;
    const auto add = [&](std::optional<double> range, SightCone cone) {
        cone.range = std::min(range.value_or(farthest), farthest);
        if (std::ranges::count(cones, cone) == 0)
            cones.push_back(cone);
    };
    bool hasAnyTarget = false;
    for (const SceneBehavior& entry : scene.species[agent.species].behaviors)
        hasAnyTarget = hasAnyTarget || hasTarget(*entry.behavior);
    // A rule without a range looks through the behaviours, even through those that are switched off.
    bool looksThroughBehaviors = false;
    for (const RuleIndex index : profileOfAgent(scene, agent).rules) {
        const Rule& rule = *scene.rules.all[index].rule;
        if (runsOn<When::Sees, When::Loses>(rule) && (rule.range || !hasAnyTarget))
            add(rule.range, {.isCutByWalls = true, .isCutBySolids = true});
        else if (runsOn<When::Sees, When::Loses>(rule))
            looksThroughBehaviors = true;
    }
    for (const SceneBehavior& entry : scene.species[agent.species].behaviors)
        if (const Behavior& behavior = *entry.behavior;
            hasTarget(behavior) && (behavior.range || hasLimitedSight(behavior)) &&
            (looksThroughBehaviors || isBehaviorOn(world.state(), agent, entry.slot)))
            add(behavior.range, {.fieldOfView = behavior.fieldOfView, .isCutByWalls = behavior.needsSight});
    return cones;
}

/// Returns the share of a ray that lies in front of the first thing that stops it.
double clearShareOfRay(const World& world, const SightCone& cone, Vec2 from, Vec2 to) {
    const std::optional<RayHit> hit =
        cone.isCutByWalls ? world.geometry().walls.castWithLevelEdges(from, to) : std::nullopt;
    double share = hit ? hit->fraction : 1;
    if (cone.isCutBySolids)
        solidsOf(world.state()).forEachNear(Box::between(from, to), [&](const BoxList::Entry& solid) {
            share = std::min(share, SweptPath(from, to).entryInto(solid.box, {}).value_or(1));
        });
    return share;
}

} // namespace

Figure sightFigureOf(const World& world, const AgentState& agent, const Box& visible) {
    constexpr double degreesPerRay = 1.5;
    const Vec2 eye = agent.motion.position;
    Figure figure{{.origin = eye}, {}};
    for (const SightCone& cone : sightConesOf(world, agent)) {
        if (!visible.grown(cone.range).contains(eye))
            continue;
        // The outline starts at the eye, because a back end may fill it as a fan round its first corner.
        std::vector<Vec2> corners{Vec2{}};
        const int rays = std::max(1, static_cast<int>(std::ceil(cone.fieldOfView / degreesPerRay)));
        for (int ray = 0; ray <= rays; ++ray) {
            const Vec2 reach =
                direction(angleOf(agent.facing) + cone.fieldOfView * (1.0 * ray / rays - 0.5)) * cone.range;
            corners.push_back(reach * clearShareOfRay(world, cone, eye, eye + reach));
        }
        const Box bounds = Box::around(corners);
        figure.shapes.push_back(
            {bounds, 0, {world.scene().species[agent.species].type->color.rgb, 64}, std::move(corners)});
    }
    return figure;
}

} // namespace diorama
