#pragma once

#include "model/core/lazy.h"
#include "model/geometry/area_geometry.h"
#include "model/geometry/box_list.h"
#include "model/sim/scene/flow_cache.h"
#include "model/sim/state/entity.h"

namespace diorama {

/// The shape of a level: its tiles, walls and areas, ready to be queried. A `Geometry` never changes. When a tile,
/// an obstacle or an area changes during play, the `State` gets a new `Geometry`, and older snapshots keep the old
/// one.
struct Geometry {
    struct PlacedArea {
        EntityId entity = noEntity;
        AreaGeometry shape;
    };

    /// The level with its current tiles. Its objects are still at the positions that the designer gave them.
    Shared<Level> level;
    CollisionMap tiles;
    /// The tiles together with those of the neighbouring levels, if the level has room edges.
    std::optional<CollisionMap> tilesWithNeighbours;
    Walls walls;
    FlowCache flows;
    /// The shapes of the areas, sorted by entity. An area that is switched off or removed stays in this list,
    /// because routes may still lead to it.
    std::vector<PlacedArea> areas;
    /// The results of `World::shownLevel` and `World::plainLevel`. The simulation itself never needs them.
    Lazy<Level> shownLevel;
    Lazy<Level> plainLevel;

    /// Only players can leave through room edges, so only they collide with what lies beyond.
    const CollisionMap& tilesForPlayers() const { return tilesWithNeighbours ? *tilesWithNeighbours : tiles; }

    /// Returns an area's shape. The entity must be an area with a valid polygon.
    const AreaGeometry& shapeOf(EntityId area) const {
        const PlacedArea* found = findComponent(areas, area);
        DIORAMA_ASSERT(found != nullptr);
        return found->shape;
    }
};

/// Returns obstacles for `Walls` that cover the solids.
SharedList<Object> obstaclesFor(const BoxList& solids);

/// Keeps the geometries that runs of one level have needed, so that the solver's many runs share them. All threads
/// may use it. Its contents never change the result of the simulation.
class GeometryCache {
public:
    /// `key` is a hash of everything that the geometry depends on. `make` is called if there is none with that
    /// key.
    std::shared_ptr<const Geometry> find(std::uint64_t key,
                                         const std::function<std::shared_ptr<const Geometry>()>& make) const;

private:
    mutable std::mutex mutex_;
    mutable std::map<std::uint64_t, std::shared_ptr<const Geometry>> entries_;
};

} // namespace diorama
