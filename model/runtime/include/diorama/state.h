#pragma once

#include <diorama/types.h>

// These types describe the state of a run. Each value is a copy, so it stays valid after the next step.
namespace diorama::runtime {

struct Layer {
    enum class Kind { Tiles, Objects, Image, Group };

    std::string id;
    Kind kind = Kind::Tiles;
    /// The visibility, opacity, offset and parallax include the effect of the groups that contain the layer.
    bool visible = true;
    double opacity = 1;
    Point offset;
    Point parallax{1, 1};
    std::vector<Property> properties;
};

struct Level {
    std::string id;
    /// The size of the level, in tiles.
    Size size;
    Size tileSize;
    Color background;
    /// The layers, from back to front.
    std::vector<Layer> layers;
    std::vector<Property> properties;
};

/// How a tile collides. A slope's name describes it from left to right, before the tile's flips are applied.
enum class Collision { None, Solid, OneWay, Hazard, SlopeUp, SlopeDown, LowUp, HighUp, HighDown, LowDown, Ladder };

struct Tile {
    std::string tileset;
    int number = 0;
    /// The diagonal flip is applied before the horizontal and vertical flips.
    bool flipX = false;
    bool flipY = false;
    bool flipDiagonal = false;
    Collision collision = Collision::None;
    std::vector<Property> properties;
};

struct Object {
    /// The object's id. The id of a spawned agent has the form `AREA#NUMBER`.
    std::string id;
    std::string name;
    /// The object's type, as the project file names it: `platformer`, `agent`, `rectangle` and so on.
    std::string type;
    /// The id of the object's entity type, which is your own kind of object. For an agent, see `agentType`.
    std::string entity;
    std::string agentType;
    /// The object's position. This is the centre of a car or agent, the top-left corner of any other object that
    /// has a size, and the origin of an object that has no size.
    Point at;
    Point size;
    /// The velocity, in pixels per tick.
    Point velocity;
    double angle = 0;
    /// The points of a polygon, line or area, in level coordinates.
    std::vector<Point> points;
    /// The object's properties, including the defaults from its entity type, with any values that rules have set.
    std::vector<Property> properties;
};

/// The current pose of a bone, in level coordinates.
struct Bone {
    std::string id;
    Point joint;
    double angle = 0;
    /// The bone's local axes, which include its scale and shear. `xAxis` is the offset from the joint for one
    /// pixel along the bone, and `yAxis` is the offset for one pixel at right angles to the bone.
    Point xAxis;
    Point yAxis;
};

struct Event {
    /// `Spawned`, `Caught` and `Arrived` are about agents. `Clip` means that a rig's clip reached an event key.
    /// `Hurt` and `Teleported` are about any object, and `Defeated` means that something other than a player died.
    /// `Lost` means that a rule lost the run. `WaveCleared` is about an area, and is reported only in a level that
    /// has a rule for that event. The other kinds are about players.
    enum class Kind {
        Spawned,
        Caught,
        Arrived,
        Jumped,
        Died,
        Collected,
        Checkpoint,
        Lap,
        Finished,
        Clip,
        Hurt,
        Defeated,
        Teleported,
        Lost,
        WaveCleared
    };

    Kind kind = Kind::Spawned;
    /// The position of the event. It is not set for `Clip`.
    Point at;
    /// The id of the object that a player touched or, for `Clip`, of the object that uses the rig. For `Hurt`,
    /// `Defeated`, `Teleported` and `WaveCleared`, it is the object that the event is about. It may be empty.
    std::string object;
    /// The name of the event key. It is set only for `Clip`.
    std::string name;
};

/// An event key that a rig's clip has reached.
struct ClipEvent {
    /// The id of the object that uses the rig.
    std::string object;
    std::string name;
    double value = 0;
};

/// One of the project's variables, with its current value.
struct Variable {
    std::string name;
    double value = 0;
};

struct Health {
    double left = 0;
    double full = 0;
};

enum class Outcome { Running, Finished, Lost };

} // namespace diorama::runtime
