#include "model/sim/steering/senses.h"

namespace diorama {

namespace {

std::vector<Vec2i> cellsOfArea(const Walls& walls, const AreaGeometry& field) {
    const Vec2i centreCell = cellAt(field.bounds().centre(), walls.tileSize());
    const CellRange cells = cellsUnder(field.bounds(), walls.tileSize())
                                .clippedTo(walls.cells())
                                .clippedTo(CellRange{centreCell, centreCell}.grown(FlowField::maxSide));
    std::vector<Vec2i> inside;
    cells.forEach([&](Vec2i cell) {
        if (field.contains(boxOf(CellRange::between(cell, cell), walls.tileSize()).centre()))
            inside.push_back(cell);
    });
    // An area may be so small or thin that it contains no cell's centre. All the cells under its bounds are used
    // then.
    if (inside.empty())
        cells.forEach([&](Vec2i cell) { inside.push_back(cell); });
    return inside;
}

} // namespace

Senses::Senses(const State& state)
    : state_(state), players_(playersOf(state)), grids_(state.scene->species.size()) {
    for (const EntityId player : players_)
        playerSightings_.push_back({motionOf(state, player), keyOf(state, player), false, player});
}

const PointGrid& Senses::gridOf(std::size_t species) const {
    return grids_[species].get([&] {
        const std::vector<AgentState>& agents = state_.active.agents;
        std::vector<KeyedPoint> points;
        points.reserve(agents.size());
        for (std::size_t index = 0; index < agents.size(); ++index)
            if (agents[index].species == species)
                points.push_back({agents[index].motion.position, agents[index].key, index});
        return points;
    });
}

bool Senses::canSee(const AgentState& agent, const Behavior& behavior, Vec2 point) const {
    const Vec2 offset = point - agent.motion.position;
    if (behavior.fieldOfView < 360 &&
        dot(offset, agent.facing) < direction(behavior.fieldOfView / 2).x * length(offset) * length(agent.facing))
        return false;
    return !behavior.needsSight || !state_.geometry().walls.cast(agent.motion.position, point);
}

std::optional<Sighting> Senses::find(std::size_t agent, const Behavior& behavior,
                                     const SceneTarget& target) const {
    const AgentState& self = state_.active.agents[agent];
    const double range = behavior.range.value_or(INFINITY);
    if (target.kind == SceneTarget::Kind::Species) {
        NearestList near(self.motion.position, range, hasLimitedSight(behavior) ? NearestList::maxSize : 1, agent);
        gridOf(target.species).search(near);
        for (const NearestList::Entry& entry : near.entries())
            if (canSee(self, behavior, entry.point->at))
                return Sighting{state_.active.agents[entry.point->index].motion, entry.point->key, false,
                                state_.active.agents[entry.point->index].entity};
        return std::nullopt;
    }
    std::optional<Sighting> best;
    double bestSquare = range * range;
    const auto consider = [&](const Sighting& seen) {
        const Vec2 offset = seen.motion.position - self.motion.position;
        const double square = dot(offset, offset);
        if ((square < bestSquare || (square == bestSquare && (!best || seen.key < best->key))) &&
            canSee(self, behavior, seen.motion.position)) {
            best = seen;
            bestSquare = square;
        }
    };
    if (target.kind == SceneTarget::Kind::Player)
        std::ranges::for_each(playerSightings_, consider);
    else if (target.kind == SceneTarget::Kind::Object && target.object != self.entity &&
             canBeTargeted(state_, target.object))
        consider({motionOf(state_, target.object), state_.scene->entry(target.object).key, false, target.object});
    return best;
}

template <class Fetch>
std::optional<Vec2> Senses::waypointFromField(const AgentState& agent, Destination destination, std::size_t index,
                                              Vec2 goal, Fetch fetch) const {
    const Geometry& geometry = state_.geometry();
    const Vec2i block =
        FlowField::blockFor(state_.scene->species[agent.species].type->radius, geometry.walls.tileSize());
    const Vec2i cell = destination == Destination::Cell ? cellAt(goal, geometry.walls.tileSize()) : Vec2i{};
    std::unique_lock lock(fieldsMutex_);
    std::shared_ptr<const FlowField>& field = fields_[{destination, index, cell.x, cell.y, block.x, block.y}];
    if (!field)
        field = fetch(geometry, block);
    lock.unlock();
    return field->waypoint(agent.motion.position, goal);
}

std::optional<Vec2> Senses::waypointToPoint(const AgentState& agent, Vec2 goal) const {
    return waypointFromField(agent, Destination::Cell, 0, goal, [&](const Geometry& geometry, Vec2i block) {
        return geometry.flows.toCells(geometry.walls, {cellAt(goal, geometry.walls.tileSize())}, block);
    });
}

std::optional<Vec2> Senses::waypointToSpecies(const AgentState& agent, std::size_t species, Vec2 goal) const {
    // In the agent's own species, the nearest agent would be the agent itself.
    if (species == agent.species)
        return waypointToPoint(agent, goal);
    return waypointFromField(
        agent, Destination::Species, species, goal, [&](const Geometry& geometry, Vec2i block) {
            std::vector<Vec2i> cells;
            for (const AgentState& other : state_.active.agents)
                if (other.species == species)
                    cells.push_back(cellAt(other.motion.position, geometry.walls.tileSize()));
            std::ranges::sort(cells, {}, [](Vec2i cell) { return std::pair(cell.y, cell.x); });
            cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
            return geometry.flows.toCells(geometry.walls, cells, block);
        });
}

std::optional<Vec2> Senses::waypointToArea(const AgentState& agent, EntityId area, Vec2 goal) const {
    return waypointFromField(agent, Destination::Area, objectIndexOf(area), goal,
                             [&](const Geometry& geometry, Vec2i block) {
                                 return geometry.flows.toArea(
                                     geometry.walls, objectIndexOf(area),
                                     [&] { return cellsOfArea(geometry.walls, geometry.shapeOf(area)); }, block);
                             });
}

} // namespace diorama
