#include "model/sim/rules/rule_actions.h"

#include "model/project/objects/plays_as.h"
#include "model/project/tiles/layer_cells.h"
#include "model/sim/motion/agent_moves.h"
#include "model/sim/state/rig_queries.h"
#include "model/sim/state/rule_queries.h"
#include "model/sim/systems/animation.h"
#include "model/sim/systems/entities.h"
#include "model/sim/systems/geometry_changes.h"
#include "model/sim/systems/health.h"
#include "model/sim/systems/overrides.h"
#include "model/sim/systems/pushes.h"

namespace diorama {
namespace {

/// Speeds and distances stay in the range that the fields of a project allow.
double limitedPixels(double value) {
    return std::clamp(value, -1e6, 1e6);
}

class ActionPerformer {
public:
    ActionPerformer(State& state, const RunningRule& rule, const SceneAction& linked, const RuleContext& context)
        : state_(state),
          scene_(*state.scene),
          call_(rule.call),
          linked_(linked),
          action_(*linked.action),
          context_(context) {}

    void perform() {
        if (action_.kind == ActionKind::Set && action_.field.empty())
            return setVariable(state_, linked_.name, linked_.startValue, context_.evaluate(linked_.to, 0));
        if (isAction<ActionKind::Spawn, ActionKind::Shoot>(action_))
            return spawnAtTargets();
        if (action_.kind == ActionKind::Remove && call_.layer && targetsOwner())
            return changeOwnCell(Cell());
        if (!hasRuleTarget(action_))
            return performOnRun();
        for (const EntityId target : context_.entitiesOf(linked_.target))
            if (exists(state_, target))
                performOn(target);
    }

private:
    bool targetsOwner() const {
        return linked_.target.kind == EntityChoice::Kind::Default ||
               linked_.target.kind == EntityChoice::Kind::Self;
    }
    bool isOn() const { return context_.evaluate(linked_.to, 1) != 0; }
    double amount() const { return context_.evaluate(linked_.amount, action_defaults::amount); }
    double speed(double fallback) const { return limitedPixels(context_.evaluate(linked_.speed, fallback)); }
    int ticks(double fallback) const { return ticksFrom(context_.evaluate(linked_.ticks, fallback)); }

    std::string messageText() const {
        const bool hasOwner = call_.owner && exists(state_, *call_.owner);
        return hasOwner ? messageWithFields(scene_.project, action_.text, objectOf(state_, *call_.owner))
                        : action_.text;
    }

    void performOnRun() {
        Progress& progress = state_.progress;
        const Vec2 at = context_.ownerPosition().value_or(Vec2{});
        if (action_.kind == ActionKind::SetTile) {
            if (action_.layer.empty())
                changeOwnCell(action_.tile);
            else
                changeCell(action_.layer, action_.cell, action_.tile);
        } else if (action_.kind == ActionKind::AddScore) {
            const double sum = static_cast<double>(progress.score) + std::round(amount());
            progress.score =
                static_cast<std::int64_t>(std::clamp(sum, -limits::expressionValue, limits::expressionValue));
        } else if (action_.kind == ActionKind::Message) {
            const int end = progress.tick + ticks(action_defaults::messageTicks);
            state_.screenEffects.edit().message = messageText();
            state_.screenEffects.edit().messageEnd = end;
        } else if (action_.kind == ActionKind::Shake) {
            ScreenEffects& effects = state_.screenEffects.edit();
            effects.shakePixels = limitedPixels(context_.evaluate(linked_.amount, action_defaults::shakePixels));
            effects.shakeStart = progress.tick;
            effects.shakeEnd = progress.tick + ticks(action_defaults::shakeTicks);
        } else if (action_.kind == ActionKind::Win && !progress.finished) {
            progress.finished = true;
            state_.events.push_back({Event::Kind::Finished, call_.other.value_or(noEntity), noEntity, at});
        } else if (action_.kind == ActionKind::Lose && !progress.lost) {
            progress.lost = true;
            state_.events.push_back({Event::Kind::Lost, call_.owner.value_or(noEntity), noEntity, at});
        }
    }

    void performOn(EntityId target) {
        Look look = lookOf(state_, target);
        switch (action_.kind) {
        case ActionKind::Set:
            return setField(state_, target, linked_.name, context_.evaluate(linked_.to, 0));
        case ActionKind::Remove:
            return removeForGood(state_, target);
        case ActionKind::Hurt:
            return target == call_.owner
                       ? hurt(state_, target,
                              {amount(), call_.other, context_.positionOf({EntityChoice::Kind::Other})})
                       : hurt(state_, target, {amount(), call_.owner, context_.ownerPosition()});
        case ActionKind::Heal:
            return heal(state_, target, amount());
        case ActionKind::Push:
        case ActionKind::Move:
            return shove(target);
        case ActionKind::Bounce:
            return bounce(state_, target, speed(action_defaults::bounceSpeed));
        case ActionKind::Teleport:
            return teleport(target);
        case ActionKind::SetSolid:
            return setSolid(state_, target, isOn());
        case ActionKind::SetActive:
            return switchEntity(state_, target, isOn());
        case ActionKind::SetPlatform:
            return setPlatformRunning(state_, target, isOn());
        case ActionKind::SetBehavior:
            return setBehaviorOn(state_, target, action_.behavior, isOn());
        case ActionKind::PlayClip:
            return playClip(state_, target, action_.clip);
        case ActionKind::SetVisible:
            look.isVisible = isOn();
            return setLook(state_, target, look);
        case ActionKind::SetPicture:
            look.picture = action_.picture ? std::make_shared<const Picture>(*action_.picture) : nullptr;
            return setLook(state_, target, look);
        default:
            // The other actions have no target, or are handled by the caller.
            DIORAMA_ASSERT(!hasRuleTarget(action_));
        }
    }

    /// Returns the action's place, with the default that suits the action and its target.
    EntityChoice placeFor(std::optional<EntityId> target) const {
        if (linked_.place.kind != EntityChoice::Kind::Default)
            return linked_.place;
        if (hasAim(action_) && action_.aim == Aim::Toward)
            return {EntityChoice::Kind::Player};
        return {target == call_.owner ? EntityChoice::Kind::Other : EntityChoice::Kind::Self};
    }

    /// A solid that is pushed by something flush against it moves straight away from that side, so that blocks
    /// stay in their rows and columns.
    Vec2 awayFromSide(EntityId solid, const EntityChoice& place, Vec2 away) const {
        const std::vector<EntityId> pushers = context_.entitiesOf(place);
        if (pushers.size() != 1 || !isPresent(state_, pushers.front()))
            return away;
        const Vec2 reach = (touchBoxOf(state_, solid).size() + touchBoxOf(state_, pushers.front()).size()) / 2;
        return std::abs(away.x) - reach.x >= std::abs(away.y) - reach.y ? Vec2{away.x, 0} : Vec2{0, away.y};
    }

    /// Returns the action's point on the entity's rig, or nothing if there is no such point.
    std::optional<PosedAttachment> pointOf(std::optional<EntityId> entity) const {
        const ActorState* actor =
            entity && !action_.point.empty() ? findComponent(state_.active.actors, *entity) : nullptr;
        if (actor)
            for (const PosedAttachment& posed : attachmentsOf(state_, *actor))
                if (posed.attachment->id == action_.point)
                    return posed;
        return std::nullopt;
    }

    /// Returns the unit vector of the action's aim, or nothing if the place that it aims at does not exist.
    std::optional<Vec2> aimFrom(Vec2 origin, std::optional<EntityId> target) const {
        Vec2 ahead{1, 0};
        if (const std::optional<PosedAttachment> point =
                action_.aim == Aim::Point ? pointOf(target) : std::nullopt)
            ahead = direction(angleOf(point->frame.xAxis));
        else if ((action_.aim == Aim::Facing || action_.aim == Aim::Point) && target && isPresent(state_, *target))
            ahead = facingOf(state_, *target);
        if (hasPlace(action_)) {
            const EntityChoice place = placeFor(target);
            const std::optional<Vec2> at = context_.positionOf(place, origin);
            if (!at)
                return std::nullopt;
            Vec2 away = origin - *at;
            if (action_.kind != ActionKind::Shoot && action_.aim == Aim::Away && isSolid(state_, target.value()))
                away = awayFromSide(*target, place, away);
            ahead = away == Vec2{} ? ahead : away / (action_.aim == Aim::Away ? length(away) : -length(away));
        }
        const Vec2 turn = direction(context_.evaluate(linked_.angle, 0));
        return Vec2{ahead.x * turn.x - ahead.y * turn.y, ahead.x * turn.y + ahead.y * turn.x};
    }

    void shove(EntityId target) {
        const std::optional<Vec2> aim =
            isPresent(state_, target) ? aimFrom(centreOf(state_, target).value(), target) : std::nullopt;
        if (!aim)
            return;
        if (action_.kind == ActionKind::Move) {
            displace(state_, target, *aim * limitedPixels(amount()));
            return;
        }
        const Vec2 velocity = *aim * speed(action_defaults::pushSpeed);
        push(state_, target, velocity, ticks(action_defaults::pushTicks));
    }

    void teleport(EntityId target) {
        const std::optional<Vec2> from = isAlive(state_, target) ? centreOf(state_, target) : std::nullopt;
        const std::optional<Vec2> to = from ? context_.positionOf(placeFor(target), from) : std::nullopt;
        if (!to)
            return;
        const Vec2 shift = Box{}.grown(limits::coordinate).clamp(*to + action_.offset) - *from;
        Vec2 at = restingPositionOrOwn(target) + shift;
        const CollisionMap& tiles = state_.geometry().tiles;
        if (findComponent(state_.active.bodies, target))
            at = nearestClearCorner(tiles, Box::at(at, sceneObjectOf(state_, target).size));
        if (const AgentState* agent = findComponent(state_.active.agents, target))
            if (const AgentType& type = *scene_.species[agent->species].type; collides(type))
                at = nearestClearCentre(tiles, type, at);
        moveEntity(state_, target, at);
        eraseComponent(state_.active.pushes, target);
        state_.events.push_back({Event::Kind::Teleported, target, call_.owner.value_or(noEntity),
                                 centreOf(state_, target).value(), from});
    }

    /// Returns the position that `moveEntity` sets. For a platform, that is the start of its route.
    Vec2 restingPositionOrOwn(EntityId entity) const {
        return findComponent(state_.active.platforms, entity) ? restingPosition(state_, entity)
                                                              : positionOf(state_, entity);
    }

    void spawnAtTargets() {
        if (!linked_.prototype)
            return;
        // The project and a level have no position, so their offset is measured from the level's corner.
        if (targetsOwner())
            return spawnAt(context_.ownerPosition().value_or(Vec2{}), call_.owner);
        for (const EntityId target : context_.entitiesOf(linked_.target))
            if (const std::optional<Vec2> at = centreOf(state_, target);
                at && (linked_.target.kind != EntityChoice::Kind::All || isAlive(state_, target)))
                spawnAt(*at, target);
    }

    bool hasRoomToSpawn() const {
        const auto isSpawnedByRule = [&](const AgentState& agent) {
            return scene_.entry(agent.origin).isPrototype;
        };
        const Components& active = state_.active;
        const Components& inactive = *state_.inactive;
        const std::size_t others = active.copies.size() + inactive.copies.size() + inactive.agents.size();
        return others + active.agents.size() < limits::ruleSpawns ||
               others + static_cast<std::size_t>(std::ranges::count_if(active.agents, isSpawnedByRule)) <
                   limits::ruleSpawns;
    }

    void spawnAt(Vec2 origin, std::optional<EntityId> source) {
        const SceneObject& prototype = scene_.entry(*linked_.prototype);
        const std::optional<PosedAttachment> point = pointOf(source);
        if (point && !point->isOn)
            return;
        const Vec2 centre =
            Box{}.grown(limits::coordinate).clamp((point ? point->frame.origin : origin) + action_.offset);
        const bool shoots = action_.kind == ActionKind::Shoot && prototype.species;
        const std::optional<Vec2> aim = shoots ? aimFrom(centre, source) : Vec2{};
        const std::optional<EntityId> entity =
            aim && hasRoomToSpawn() ? spawnCopy(state_, *linked_.prototype, centre - prototype.size / 2)
                                    : std::nullopt;
        if (!entity)
            return;
        if (ShotState* shot = findComponent(state_.active.shots, *entity); shot && source) {
            const ShotState* parent = findComponent(state_.active.shots, *source);
            shot->isFromPlayer = parent ? parent->isFromPlayer : profileOf(state_, *source).isPlayer;
            shot->shooter = parent ? parent->shooter : source;
        }
        if (shoots) {
            const AgentType& type = *scene_.species[*prototype.species].type;
            const Vec2 velocity = *aim * speed(type.maxSpeed);
            AgentState& agent = *findComponent(state_.active.agents, *entity);
            agent.motion.velocity = velocity;
            agent.facing = allowedFacing(type, *aim);
        }
    }

    void changeOwnCell(Cell tile) {
        for (const RuledLayer& layer : scene_.rules.layers)
            if (layer.name == call_.layer)
                return changeCell(scene_.level->layers[layer.index].id, call_.cell, tile);
    }

    void changeCell(const LayerId& layer, Vec2i cell, Cell tile) {
        const TileLayer* tiles = findTiles(*scene_.level, layer);
        if (tiles && tile.empty())
            changeTile(state_, {layer, cell});
        else if (tiles && tile.slot() < tiles->tilesets.size())
            changeTile(state_, {layer, cell, tiles->tilesets[tile.slot()], tile.tile(), tile.flips()});
    }

    State& state_;
    const Scene& scene_;
    const RuleCall& call_;
    const SceneAction& linked_;
    const RuleAction& action_;
    const RuleContext& context_;
};

} // namespace

void performAction(State& state, const RunningRule& rule, const SceneAction& action, const RuleContext& context) {
    ActionPerformer(state, rule, action, context).perform();
}

int ticksFrom(double value) {
    return static_cast<int>(std::clamp(std::ceil(value), 0.0, 1.0 * limits::ticks));
}

std::string messageWithFields(const Project& project, const std::string& text, const Object& owner) {
    if (text.find('{') == std::string::npos)
        return text;
    Properties fields = owner.properties;
    for (const EntityType* type : entityTypeChain(project, owner.entity))
        fields = withDefaults(fields, type);
    std::string shown;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t end = text[at] == '{' ? text.find('}', at) : std::string::npos;
        const Property* named =
            end == std::string::npos ? nullptr : fields.find(PropertyId(text.substr(at + 1, end - at - 1)));
        if (named && named->as<TypedValue<std::string>>() && !named->isList) {
            shown += named->as<TypedValue<std::string>>()->value;
            at = end;
        } else {
            shown += text[at];
        }
    }
    return shown;
}

} // namespace diorama
