#include "model/sim/scene/scene_agents.h"

#include "model/project/rules/rule_walk.h"
#include "model/sim/scene/scene.h"

#include <map>
#include <set>

namespace diorama {

namespace {

class AgentLinker {
public:
    explicit AgentLinker(Scene& scene) : scene_(scene) {
        for (std::size_t index = 0; index < scene.objects.size(); ++index)
            if (!scene.objects[index].isPrototype)
                objects_.emplace(scene.objects[index].object->id.text(), placedEntity(index));
        if (!scene.project.agentTypes.empty())
            for (const Rule* rule : rulesUsedIn(scene.project, *scene.level))
                for (const RuleAction& action : rule->actions)
                    if (action.kind == ActionKind::SetBehavior)
                        switchedKinds_.insert(action.behavior);
    }

    void link() {
        for (const AgentType& type : scene_.project.agentTypes)
            scene_.species.push_back(speciesOf(type));
        for (SceneArea& area : scene_.areas) {
            addLinks(area);
            addWaves(area);
        }
        for (SceneObject& entry : scene_.objects)
            if (const Agent* agent = entry.object->as<Agent>()) {
                entry.firstArea = areaNamed(agent->route);
                entry.home = smallestAreaAround(entry.object->at);
            }
    }

private:
    std::optional<EntityId> objectNamed(const ObjectId& id) const {
        const auto found = id.empty() ? objects_.end() : objects_.find(id.text());
        return found == objects_.end() ? std::nullopt : std::optional(found->second);
    }

    std::optional<EntityId> areaNamed(const ObjectId& id) const {
        const std::optional<EntityId> object = objectNamed(id);
        return object && scene_.entry(*object).area ? object : std::nullopt;
    }

    std::optional<EntityId> smallestAreaAround(Vec2 point) const {
        const auto rank = [&](EntityId area) {
            const Vec2 size = scene_.geometry.shapeOf(area).bounds().size();
            return std::pair(size.x * size.y, scene_.entry(area).key);
        };
        std::optional<EntityId> best;
        for (const Geometry::PlacedArea& area : scene_.geometry.areas)
            if (area.shape.contains(point) && (!best || rank(area.entity) < rank(*best)))
                best = area.entity;
        return best;
    }

    SceneTarget targetOf(const Target& target) const {
        if (const std::optional<EntityId> object = objectNamed(target.object))
            return {.kind = SceneTarget::Kind::Object, .object = *object};
        if (const std::optional<std::size_t> species = scene_.project.agentTypes.indexOf(target.nearest))
            return {.kind = SceneTarget::Kind::Species, .species = *species};
        return {target.player ? SceneTarget::Kind::Player : SceneTarget::Kind::None};
    }

    Species speciesOf(const AgentType& type) const {
        Species species{&type};
        for (std::size_t slot = 0; slot < type.behaviors.size(); ++slot) {
            const Behavior& behavior = type.behaviors[slot];
            const SceneTarget target = targetOf(behavior.mainTarget());
            const bool needsTarget = hasTarget(behavior) ||
                                     (watchesNeighbours(behavior) && !behavior.nearest.empty()) ||
                                     (does<Steering::StayIn>(behavior) && !behavior.target.empty());
            const bool isSwitched = switchedKinds_.contains(behavior.steering);
            species.hasSwitchedBehaviors = species.hasSwitchedBehaviors || isSwitched;
            if ((!behavior.enabled && !isSwitched) || (needsTarget && target.kind == SceneTarget::Kind::None))
                continue;
            species.behaviors.push_back({&behavior, slot, target, targetOf(behavior.other)});
            if (flocks(behavior))
                species.flockRange = std::max(species.flockRange, behavior.range.value_or(INFINITY));
            species.followsRoutes = species.followsRoutes || does<Steering::FollowRoute>(behavior);
            species.needsMemory =
                species.needsMemory || species.followsRoutes || (hasTarget(behavior) && behavior.memory > 0);
        }
        for (const ContactRule& rule : type.contacts) {
            species.rules.push_back({&rule, targetOf({rule.object, rule.type, rule.isWithPlayer()})});
            species.needsMemory = species.needsMemory || rule.every > 0;
        }
        return species;
    }

    void addLinks(SceneArea& from) {
        for (const RouteLink& link : from.area->next)
            if (const std::optional<EntityId> to = areaNamed(link.to)) {
                from.next.push_back({*to, link.weight});
                from.isOnRoute = scene_.areas[*scene_.entry(*to).area].isOnRoute = true;
            }
    }

    void addWaves(SceneArea& area) const {
        for (std::uint32_t number = 0; number < area.area->waveCount(); ++number) {
            const SpawnWave& settings = area.area->wave(number);
            SceneWave wave{&settings, number, {}, objectNamed(settings.trigger)};
            const auto addType = [&](const AgentTypeId& type, double weight) {
                if (const std::optional<std::size_t> species = scene_.project.agentTypes.indexOf(type))
                    wave.species.push_back({*species, weight});
            };
            addType(settings.type, 1);
            for (const MixedType& mixed : settings.mix)
                addType(mixed.type, mixed.weight);
            if (!wave.species.empty() && (settings.trigger.empty() || wave.trigger))
                area.waves.push_back(std::move(wave));
        }
    }

    Scene& scene_;
    std::map<std::string_view, EntityId> objects_;
    /// The kinds of behaviour that some rule switches on or off.
    std::set<Steering> switchedKinds_;
};

} // namespace

void linkAgents(Scene& scene) {
    AgentLinker(scene).link();
}

} // namespace diorama
