#include "model/sim/motion/agent_moves.h"
#include "model/sim/motion/players.h"
#include "model/sim/state/rule_queries.h"
#include "model/sim/systems/health.h"
#include "model/sim/systems/movement.h"
#include "model/sim/systems/touches.h"

namespace diorama {
namespace {

void carryWithPlatform(const State& state, BodyState& body, Vec2 size, const Collider& collider) {
    const std::optional<EntityId> platform = std::exchange(body.platform, {});
    if (!platform || !isPresent(state, *platform))
        return;
    const int tick = state.progress.levelTick;
    const Vec2 moved = platformBoxAt(state, *platform, tick).min - platformBoxAt(state, *platform, tick - 1).min;
    body.position.x = collider.sweep(body.position, size, Axis::X, moved.x).position;
    body.position.y = collider.sweep(body.position, size, Axis::Y, moved.y).position;
}

/// `feetBefore` is the y of the body's bottom edge before it moved in this tick.
void landOnPlatforms(const State& state, BodyState& body, Vec2 size, double feetBefore, const Collider& collider) {
    constexpr double tolerance = 1e-6;
    const int tick = state.progress.levelTick;
    for (const PlatformState& platform : state.active.platforms) {
        const Box now = platformBoxAt(state, platform.entity, tick);
        const Box box = Box::at(body.position, size);
        if (box.max.y < now.min.y || box.max.x <= now.min.x || box.min.x >= now.max.x ||
            feetBefore > std::max(now.min.y, platformBoxAt(state, platform.entity, tick - 1).min.y) + tolerance)
            continue;
        const Sweep lift = collider.sweep(body.position, size, Axis::Y, now.min.y - box.max.y);
        if (lift.wasBlocked)
            continue;
        body.position.y = lift.position;
        body.velocity.y = 0;
        body.onGround = true;
        body.platform = platform.entity;
    }
}

/// Builds the path of a body's step. Where the body wraps around the level, the path runs to the edge and jumps.
class PathBuilder {
public:
    PathBuilder(const Level& level, Vec2 size, Vec2 start) : level_(level), size_(size), at_(start) {}

    /// Adds a move that is shorter than half the level, unless it wraps.
    void addShortMove(Vec2 to) {
        const Vec2 half = level_.bounds().size() / 2;
        const bool wraps =
            level_.edges == Edges::Wrap && (std::abs(to.x - at_.x) > half.x || std::abs(to.y - at_.y) > half.y);
        if (to != at_)
            path_.add(wraps ? to : at_, to);
        at_ = to;
    }

    void addMove(Vec2 to, Axis axis, const BodyStep& step) {
        const double wanted = along(step.wanted, axis);
        const double progress = (along(to, axis) - along(at_, axis)) * wanted;
        const bool wraps = level_.edges == Edges::Wrap && wanted != 0 &&
                           (along(step.blocked, axis) == 0 ? progress <= 0 : axis == Axis::X && progress < 0);
        if (wraps) {
            Vec2 edge = at_;
            const Vec2 levelSize = level_.bounds().size();
            along(edge, axis) = (wanted > 0 ? along(levelSize, axis) : 0) - along(size_, axis) / 2;
            path_.add(at_, edge);
        }
        path_.add(wraps ? to : at_, to);
        at_ = to;
    }

    const SweptPath& path() const { return path_; }

private:
    const Level& level_;
    Vec2 size_;
    Vec2 at_;
    SweptPath path_;
};

void stepBody(State& state, BodyState& body, const SceneObject& entry, Input input, PlayerMove& move) {
    const Collider collider(state.geometry().tilesForPlayers(), &solidsOf(state));
    const Vec2 start = body.position;
    Vec2 carried = start;
    BodyStep step;
    if (const Platformer* rules = entry.object->as<Platformer>()) {
        carryWithPlatform(state, body, entry.size, collider);
        carried = body.position;
        step = stepPlatformer(body, *rules, input, collider);
        if (step.jumped)
            state.events.push_back(
                {Event::Kind::Jumped, body.entity, noEntity, Box::at(carried, entry.size).centre()});
        if (!step.droppedThrough && !body.isClimbing)
            landOnPlatforms(state, body, entry.size, carried.y + entry.size.y, collider);
        step.blocked.y = body.platform ? 1 : step.blocked.y;
    } else {
        step = stepTopDown(body, std::get<TopDown>(entry.object->body), input, collider,
                           testsWholePaths(state) ? DiagonalWalls::Slide : DiagonalWalls::Stop);
    }
    move.blocked = step.blocked;
    move.stepEnd = body.position;
    if (!testsWholePaths(state))
        return;
    PathBuilder builder(*state.scene->level, entry.size, start);
    builder.addShortMove(carried);
    builder.addMove(step.turn, Axis::X, step);
    builder.addMove(step.slideStart.value_or(body.position), Axis::Y, step);
    builder.addShortMove(body.position);
    move.path = builder.path();
}

void meetHazards(State& state, BodyState& body, Vec2 size, PlayerMove& move) {
    const CollisionMap& tiles = state.geometry().tiles;
    if (!tiles.hasHazards())
        return;
    const bool endsInHazard = tiles.overlaps(Box::at(body.position, size), Collision::Hazard);
    const std::optional<double> entry = move.path.empty() ? std::nullopt : tiles.firstHazardOn(move.path, size);
    if ((!endsInHazard && !entry) || !canBeHurt(state, body.entity))
        return;
    if (entry)
        move.path.cutAt(*entry);
    if (!endsInHazard) {
        body.position = move.path.end();
        body.onGround = false;
        body.platform.reset();
        move.stepEnd.reset();
    }
    if (!passesWayOut(state, move))
        hurt(state, body.entity, {});
}

void moveBody(State& state, BodyState& body, Input input, PlayerMove& move) {
    const Level& level = *state.scene->level;
    const SceneObject& entry = sceneObjectOf(state, body.entity);
    move.centreBefore = body.position + entry.size / 2;
    if (isDying(state, body.entity))
        return;
    stepBody(state, body, entry, input, move);
    meetHazards(state, body, entry.size, move);
    if (respawnsOnFall(level) && body.position.y >= level.bounds().max.y && !hasRespawned(state, body.entity) &&
        !state.scene->neighbourAt(body.position + entry.size / 2))
        kill(state, body.entity);
}

void moveCar(const State& state, CarState& car, Input input, PlayerMove& move) {
    const Scene& scene = *state.scene;
    const Level& level = *scene.level;
    const Vec2 start = move.centreBefore = car.position;
    if (isDying(state, car.entity))
        return;
    const Car& rules = std::get<Car>(objectOf(state, car.entity).body);
    const double topSpeed = std::max(car.speed, rules.maxSpeed);
    move.blocked = stepCar(car, rules, input, state.geometry().tilesForPlayers(), solidsOf(state));
    const Vec2 driven = car.position;
    if (!scene.neighbourAt(driven))
        car.position = level.edges == Edges::Solid  ? level.bounds().clamp(driven)
                       : level.edges == Edges::Wrap ? wrappedInto(level.bounds(), driven)
                                                    : driven;
    if (level.edges == Edges::Solid && car.position != driven)
        move.blocked = {signOf(driven.x - car.position.x), signOf(driven.y - car.position.y)};
    move.stepEnd = car.position;
    if (!testsWholePaths(state))
        return;
    // A car that collides with tiles has already wrapped by now, and has then come farther than it can drive.
    const Vec2 end = level.edges == Edges::Wrap ? driven : car.position;
    if (level.edges != Edges::Wrap || distance(start, driven) <= topSpeed + 1)
        move.path.add(start, end);
    move.path.add(car.position, car.position);
}

} // namespace

void movePlayers(State& state, Input input, Moves& moves) {
    moves.players.reserve(state.active.bodies.size() + state.active.cars.size());
    for (BodyState& body : state.active.bodies)
        moveBody(state, body, input, moves.players.emplace_back(PlayerMove{body.entity}));
    for (CarState& car : state.active.cars)
        moveCar(state, car, input, moves.players.emplace_back(PlayerMove{car.entity}));
    if (!state.active.cars.empty())
        std::ranges::sort(moves.players, {}, &PlayerMove::entity);
}

void putPlayersAt(State& state, Vec2 centre) {
    for (CarState& car : state.active.cars)
        car.position = centre;
    for (BodyState& body : state.active.bodies) {
        const Box wanted = Box::centred(centre, sceneObjectOf(state, body.entity).size);
        body.position = nearestClearCorner(state.geometry().tiles, wanted);
        body.respawn = body.position;
    }
}

} // namespace diorama
