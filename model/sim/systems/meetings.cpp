#include "model/sim/systems/meetings.h"

#include "model/project/objects/object_parts.h"
#include "model/sim/state/rule_queries.h"

namespace diorama {
namespace {

/// Boxes that are closer than this lie flush against each other.
constexpr double flushGap = 1e-4;

/// A pile of things that all overlap would otherwise take time in proportion to the square of their number.
constexpr int maxPartners = 64;

/// An entity, with what is needed to test it against others.
struct Toucher {
    EntityId entity = noEntity;
    const Profile* profile = nullptr;
    /// The result of `touchBoxOf`.
    Box box{};
    /// An agent touches with the circle inside its box. This is 0 for anything else.
    double radius = 0;
    Vec2 moved{};
    /// For a player: the path of its box's top-left corner, which is more exact than `moved`.
    const SweptPath* path = nullptr;
    Vec2i blocked{};
    bool isSolid = false;
    bool isOnGround = false;
    std::optional<EntityId> platform{};

    /// Returns the box that gives the entity's shape when it is grown by `radius`.
    Box core() const { return radius > 0 ? Box{box.centre(), box.centre()} : box; }

    Box sweptBounds() const {
        const Box bounds =
            path ? path->bounds(box.size()) : box.including(box.min - moved).including(box.max - moved);
        return bounds.including(box.min).including(box.max).grown(flushGap);
    }

    /// Returns the thin box beyond the side on which the entity was stopped. It is empty if nothing stopped it.
    Box pressedAlong(Axis axis) const {
        const int side = along(blocked, axis);
        Box probe = box.grown(-flushGap);
        along(probe.min, axis) = side > 0 ? along(box.max, axis) : along(box.min, axis) - flushGap;
        along(probe.max, axis) = along(probe.min, axis) + flushGap;
        // A body moves sideways first, so it was stopped at the height that it had before.
        if (axis == Axis::X)
            probe = probe.including({probe.min.x, probe.min.y - moved.y})
                        .including({probe.min.x, probe.max.y - moved.y});
        return side == 0 ? Box{{INFINITY, INFINITY}, {INFINITY, INFINITY}} : probe;
    }
};

bool overlapOnPath(const Toucher& mover, const Toucher& target) {
    const Box own = mover.core();
    const Box other = target.core();
    const double reach = mover.radius + target.radius;
    if (reach > 0 ? gapBetween(own, other) < reach : own.overlaps(other))
        return true;
    // A projectile may have been shot from inside its victim, after the last tick's contacts were found.
    const auto startOf = [](const Box& box, Vec2 moved) { return Box{box.min - moved, box.max - moved}; };
    const auto isProjectile = [](const Toucher& toucher) {
        return toucher.profile && toucher.profile->isProjectile;
    };
    if ((isProjectile(mover) || isProjectile(target)) &&
        gapBetween(startOf(own, mover.moved), startOf(other, target.moved)) < reach)
        return true;
    if (mover.path)
        return mover.path->meets(other, target.moved, own.size(), reach);
    return (mover.moved != target.moved) &&
           SweptPath(own.min - mover.moved, own.min).meets(other, target.moved, own.size(), reach);
}

/// Only one of the two is followed along its exact path. If both have one, each is tried, so that their order in
/// the level makes no difference.
bool overlapOnEitherPath(const Toucher& first, const Toucher& second) {
    return (second.path && overlapOnPath(second, first)) ||
           ((first.path || !second.path) && overlapOnPath(first, second));
}

bool isFlush(const Box& first, const Box& second) {
    const Box wide{first.min + Vec2{-flushGap, flushGap}, first.max + Vec2{flushGap, -flushGap}};
    const Box tall{first.min + Vec2{flushGap, -flushGap}, first.max + Vec2{-flushGap, flushGap}};
    return wide.overlaps(second) || tall.overlaps(second);
}

bool pressesAgainst(const Toucher& mover, const Toucher& target) {
    return mover.platform == target.entity ||
           (target.isSolid && (mover.pressedAlong(Axis::X).overlaps(target.box) ||
                               mover.pressedAlong(Axis::Y).overlaps(target.box)));
}

bool comesFromAbove(const Toucher& visitor, const Toucher& host) {
    if (visitor.platform == host.entity)
        return true;
    if (host.isSolid)
        return visitor.isOnGround && std::abs(visitor.box.max.y - host.box.min.y) < flushGap;
    return visitor.moved.y > 0 && visitor.box.max.y - visitor.moved.y <= host.box.centre().y - host.moved.y;
}

class MeetingFinder {
public:
    MeetingFinder(const State& state, const Moves& moves) : state_(state), scene_(*state.scene), moves_(moves) {}

    Meetings find() && {
        listMovers();
        std::vector<BoxList::Entry> entries;
        for (std::uint32_t index = 0; index < movers_.size(); ++index)
            entries.push_back({movers_[index].sweptBounds(), index});
        const BoxList moving(std::move(entries));
        for (const BoxList::Entry& entry : moving.entries()) {
            const Toucher& mover = movers_[entry.owner];
            int tested = 0;
            moving.forEachNear(entry.box, [&](const BoxList::Entry& near) {
                // Players come first in the list, so a pile of other things never hides a contact with a player.
                if (near.owner <= entry.owner || tested == maxPartners ||
                    !matters(*mover.profile, *movers_[near.owner].profile))
                    return;
                tested += mover.profile->isPlayer ? 0 : 1;
                test(mover, movers_[near.owner]);
            });
            scene_.rules.restingTouchers.forEachNear(entry.box, [&](const BoxList::Entry& near) {
                const EntityId entity = placedEntity(near.owner);
                if (matters(*mover.profile, *scene_.entry(entity).profile) &&
                    !findComponent(state_.active.moved, entity) && isAlive(state_, entity))
                    test(mover, resting(entity));
            });
            if (!scene_.rules.layers.empty() && (mover.profile->isPlayer || mover.profile->isAwaited))
                testCells(mover, entry.box);
        }
        std::ranges::sort(found_.entities, {}, [&](const Meeting& meeting) {
            return std::tuple(meeting.hostKey, meeting.distance, meeting.visitorKey);
        });
        std::ranges::stable_sort(found_.cells, {},
                                 [&](const CellMeeting& meeting) { return keyOf(state_, meeting.visitor); });
        return std::move(found_);
    }

private:
    static bool mattersTo(const Profile& host, const Profile& visitor) {
        return (host.events.hasContact() && (visitor.isPlayer || visitor.isAwaited)) ||
               (visitor.isPlayer && (host.damage > 0 || host.isProjectile)) ||
               (host.isProjectile && hasHealthPoints(visitor.health));
    }

    static bool matters(const Profile& first, const Profile& second) {
        return mattersTo(first, second) || mattersTo(second, first);
    }

    Toucher resting(EntityId entity) const {
        return {.entity = entity,
                .profile = &profileOf(state_, entity),
                .box = touchBoxOf(state_, entity),
                .isSolid = isSolid(state_, entity)};
    }

    void addPlayer(EntityId entity, const BodyState* body) {
        const PlayerMove* move = findComponent(moves_.players, entity);
        const bool hasPath = body && move && !move->path.empty();
        if (!isAlive(state_, entity) && !hasPath)
            return;
        Toucher& player = movers_.emplace_back(resting(entity));
        player.isOnGround = body && body->onGround;
        player.platform = body ? body->platform : std::nullopt;
        if (!move || (!hasPath && hasRespawned(state_, entity)))
            return;
        // What a body touched on its way to a death still counts. Its respawn point is tested in the next tick.
        if (hasPath)
            player.box = Box::at(move->stepEnd.value_or(move->path.end()), sceneObjectOf(state_, entity).size);
        player.blocked = move->blocked;
        if (!move->path.empty() && (body || move->path.legs().size() == 1)) {
            const SweptPath::Leg& last = move->path.legs().back();
            player.moved = body ? Vec2{0, last.to.y - last.from.y} : last.to - last.from;
            player.path = body ? &move->path : nullptr;
        }
    }

    void listMovers() {
        const Components& active = state_.active;
        for (const BodyState& body : active.bodies)
            addPlayer(body.entity, &body);
        for (const CarState& car : active.cars)
            addPlayer(car.entity, nullptr);
        for (const AgentState& agent : active.agents) {
            const Profile& profile = profileOfAgent(scene_, agent);
            if (!profile.needsContacts() || isDying(state_, agent.entity))
                continue;
            const AgentMove* move = findComponent(moves_.agents, agent.entity);
            const double radius = scene_.species[agent.species].type->radius;
            movers_.push_back({.entity = agent.entity,
                               .profile = &profile,
                               .box = Box{agent.motion.position, agent.motion.position}.grown(radius),
                               .radius = radius,
                               .moved = move ? move->moved : Vec2{},
                               .blocked = move ? move->blocked : Vec2i{},
                               .isOnGround = agent.onGround});
        }
        const auto addObject = [&](EntityId entity) {
            if (!profileOf(state_, entity).needsContacts() || !isAlive(state_, entity))
                return;
            Toucher& mover = movers_.emplace_back(resting(entity));
            const PushState* pushed = findComponent(active.pushes, entity);
            mover.moved = pushed ? pushed->velocity : motionOf(state_, entity).velocity;
        };
        std::ranges::for_each(active.platforms, addObject, &PlatformState::entity);
        for (const MovedState& moved : active.moved)
            if (!findComponent(active.platforms, moved.entity))
                addObject(moved.entity);
        for (const EntityId entity : scene_.rules.awaited)
            if (!findComponent(active.moved, entity))
                addObject(entity);
    }

    bool isPolygon(const Toucher& toucher) const {
        return toucher.radius == 0 && !findComponent(state_.active.agents, toucher.entity) &&
               isClosed(objectOf(state_, toucher.entity));
    }

    /// Something is in an area or a polygon while its centre is.
    bool crossesPolygon(const Toucher& mover, const Toucher& polygon) const {
        const SceneObject& entry = sceneObjectOf(state_, polygon.entity);
        const Vec2 shift = polygon.box.min - entry.bounds.min;
        const Transform frame = frameOf(*entry.object);
        const auto contains = [&](Vec2 corner) {
            const Vec2 point = corner + mover.box.size() / 2;
            return entry.area ? state_.geometry().shapeOf(polygon.entity).contains(point)
                              : encloses(*pointsOf(*entry.object), frame.unmap(point - shift));
        };
        const SweptPath path = mover.path ? *mover.path : SweptPath(mover.box.min - mover.moved, mover.box.min);
        if (contains(mover.box.min))
            return true;
        if (contains(path.start()))
            return false;
        // The path is sampled at every pixel, up to a limit that only an absurd speed reaches.
        constexpr double maxSamples = 1024;
        return std::ranges::any_of(path.legs(), [&](const SweptPath::Leg& leg) {
            const int samples = static_cast<int>(std::min(std::ceil(distance(leg.from, leg.to)), maxSamples));
            for (int sample = 1; sample <= samples; ++sample)
                if (contains(leg.from + (leg.to - leg.from) * (1.0 * sample / samples)))
                    return true;
            return false;
        });
    }

    void test(const Toucher& first, const Toucher& second) {
        const bool hasSolid = first.isSolid || second.isSolid;
        const bool touches = isPolygon(first) ? crossesPolygon(second, first)
                             : isPolygon(second)
                                 ? crossesPolygon(first, second)
                                 : overlapOnEitherPath(first, second) || pressesAgainst(first, second) ||
                                       pressesAgainst(second, first);
        if (!touches && !(hasSolid && isFlush(first.box, second.box)))
            return;
        for (const auto& [host, visitor] : {std::pair(&first, &second), std::pair(&second, &first)})
            found_.entities.push_back(
                {host->entity,
                 visitor->entity,
                 {!touches, comesFromAbove(*visitor, *host), hasSolid || visitor->platform == host->entity},
                 distance(host->box.centre() - host->moved, visitor->box.centre()),
                 keyOf(state_, host->entity),
                 keyOf(state_, visitor->entity)});
    }

    void testCells(const Toucher& mover, const Box& bounds) {
        const CollisionMap& tiles = state_.geometry().tiles;
        const auto testCell = [&](const RuledLayer& layer, Vec2i cell, const std::vector<RuleIndex>& rules) {
            Toucher tile{.box = boxOf(CellRange::between(cell, cell), tiles.tileSize())};
            const bool standsOnIt =
                mover.isOnGround && tiles.stopsFallAt(cell) && mover.pressedAlong(Axis::Y).overlaps(tile.box);
            tile.isSolid = standsOnIt || tiles.overlaps(tile.box, Collision::Solid);
            const bool touches = overlapOnPath(mover, tile) || pressesAgainst(mover, tile);
            if (touches || (tile.isSolid && isFlush(mover.box, tile.box)))
                found_.cells.push_back({&layer,
                                        cell,
                                        &rules,
                                        mover.entity,
                                        {!touches, standsOnIt || comesFromAbove(mover, tile), tile.isSolid}});
        };
        forEachRuledCell(state_, cellsUnder(bounds, tiles.tileSize()), testCell);
    }

    const State& state_;
    const Scene& scene_;
    const Moves& moves_;
    /// The entities that are not in `SceneRules::restingTouchers`, or that have left their place there.
    std::vector<Toucher> movers_;
    Meetings found_;
};

} // namespace

Meetings findMeetings(const State& state, const Moves& moves) {
    return state.scene->rules.needsContacts ? MeetingFinder(state, moves).find() : Meetings();
}

void forEachRuledCell(const State& state, const CellRange& cells,
                      const std::function<void(const RuledLayer&, Vec2i, const std::vector<RuleIndex>&)>& visit) {
    const Level& level = *state.geometry().level;
    for (const RuledLayer& layer : state.scene->rules.layers) {
        const TileGrid& grid = level.layers[layer.index].as<TileLayer>()->cells;
        cells.clippedTo(level.cells()).forEach([&](Vec2i at) {
            const Cell cell = grid.at(at);
            if (cell.empty())
                return;
            if (const auto rules = layer.rules.find({cell.slot(), cell.tile()}); rules != layer.rules.end())
                visit(layer, at, rules->second);
        });
    }
}

} // namespace diorama
