#pragma once

#include <diorama/types.h>

// What a game can read of a run. Each is a copy, so it stays valid after the next step.
namespace diorama::runtime {

struct Layer {
    enum class Kind { Tiles, Objects, Image, Group };

    std::string id;
    Kind kind = Kind::Tiles;
    /// These include what the layer's groups add.
    bool visible = true;
    double opacity = 1;
    Point offset;
    Point parallax{1, 1};
    std::vector<Property> properties;
};

struct Level {
    std::string id;
    /// In tiles.
    Size size;
    Size tileSize;
    Color background;
    /// From back to front.
    std::vector<Layer> layers;
    std::vector<Property> properties;
};

/// Slopes are named from left to right, before the tile's flips.
enum class Collision { None, Solid, OneWay, Hazard, SlopeUp, SlopeDown, LowUp, HighUp, HighDown, LowDown };

struct Tile {
    std::string tileset;
    int number = 0;
    /// The diagonal flip is applied first.
    bool flipX = false;
    bool flipY = false;
    bool flipDiagonal = false;
    Collision collision = Collision::None;
    std::vector<Property> properties;
};

struct Object {
    /// A spawned agent is `AREA#NUMBER`.
    std::string id;
    std::string name;
    /// As in the file: `platformer`, `agent`, `rectangle` and so on.
    std::string type;
    /// Your own kind of object; for an agent, see `agentType`.
    std::string entity;
    std::string agentType;
    /// The centre of a car or agent, the top-left corner of anything else that has a size, and the origin of the
    /// rest.
    Point at;
    Point size;
    /// In pixels a tick.
    Point velocity;
    double angle = 0;
    /// Of a polygon, line or area, in the level.
    std::vector<Point> points;
    /// With the defaults of its entity type.
    std::vector<Property> properties;
};

/// In the level.
struct Bone {
    std::string id;
    Point joint;
    double angle = 0;
    /// Where one pixel along the bone, and one across it, lead from the joint. They hold its scale and shear.
    Point xAxis;
    Point yAxis;
};

struct Event {
    /// Agents are spawned and caught, and arrive. `Clip` is an event key of a rig. The rest is about players.
    enum class Kind { Spawned, Caught, Arrived, Jumped, Died, Collected, Checkpoint, Lap, Finished, Clip };

    Kind kind = Kind::Spawned;
    /// Not set for `Clip`.
    Point at;
    /// What a player met, or who wears the rig; may be empty.
    std::string object;
    /// Only for `Clip`.
    std::string name;
};

enum class Outcome { Running, Finished, Lost };

} // namespace diorama::runtime
