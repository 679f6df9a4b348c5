#pragma once

#include "model/core/color.h"
#include "model/core/trig.h"
#include "model/core/vec2.h"
#include "model/project/ids.h"
#include "model/project/objects/area.h"
#include "model/project/objects/game_objects.h"
#include "model/project/objects/object_traits.h"
#include "model/project/objects/players.h"
#include "model/project/property.h"
#include "model/project/rules/rule.h"
#include "model/project/schema/schema.h"
#include "model/project/schema/source.h"
#include "model/project/tiles/picture.h"

namespace diorama {

struct Goal {
    Vec2 size{32, 32};
    Color color{0xf5b50a};
    int laps = 1;

    bool operator==(const Goal&) const = default;
};

template <>
struct Schema<Goal> {
    static constexpr std::string_view key = "goal";
    static constexpr std::string_view title = "Goal";
    static constexpr ObjectTraits traits{.role = ObjectRole::Trigger,
                                         .anchor = Anchor::TopLeft,
                                         .path = PathKind::None,
                                         .placement = CellPlacement::OnFloor,
                                         .isMarker = false,
                                         .buttons = {},
                                         .editing = {.toolLabel = "Place Goal",
                                                     .icon = "goal",
                                                     .shortcut = "G",
                                                     .menuPosition = 1,
                                                     .movesByWholeTiles = true}};
    static constexpr FieldList fields{
        field(&Goal::size, "size", "Size",
              "The goal's width and height. A player that overlaps this box finishes the run.")
            .in(Unit::Pixels)
            .range(0.001, 1e6),
        field(&Goal::laps, "laps", "Laps",
              "How many times a player must reach the goal. In each lap, the player must first pass all "
              "checkpoints that have an order.")
            .range(1, 1000),
        field(&Goal::color, "color", "Colour", "The colour of the goal's flag."),
    };
};

/// An agent that is placed in a level directly, rather than spawned by an area.
struct Agent {
    AgentTypeId type;
    Vec2 velocity;
    double angle = 0;
    ObjectId route{};

    Vec2 facing() const { return velocity == Vec2{} ? direction(angle) : velocity; }
    bool operator==(const Agent&) const = default;
};

template <>
struct Schema<Agent> {
    static constexpr std::string_view key = "agent";
    static constexpr std::string_view title = "Agent";
    static constexpr ObjectTraits traits{
        .role = ObjectRole::Agent,
        .anchor = Anchor::Centre,
        .path = PathKind::None,
        .placement = CellPlacement::Centred,
        .isMarker = false,
        .buttons = {},
        .editing = {.toolLabel = "Place Agent", .icon = "agent", .shortcut = "N", .menuPosition = 1}};
    static constexpr FieldList fields{
        field(&Agent::type, "agent_type", "Agent type",
              "The type that defines the agent's look, speed and behaviours."),
        field(&Agent::velocity, "velocity", "Velocity", "The agent's velocity at the start of a run.")
            .in(Unit::PixelsPerTick)
            .range(-1e6, 1e6),
        field(&Agent::angle, "angle", "Angle", "The direction that the agent faces if it starts with no velocity.")
            .in(Unit::Degrees),
        field(&Agent::route, "route", "Route",
              "The first area that the agent moves to, if it follows routes. If not set, it uses the nearest area "
              "that is on a route.")
            .notInInspector(),
    };
};

/// An object that shows a rig, and can play one of its clips.
struct Prop {
    RigId rig;
    ClipId clip;
    double angle = 0;
    SkinId skin{};
    double scale = 1;

    bool operator==(const Prop&) const = default;
};

template <>
struct Schema<Prop> {
    static constexpr std::string_view key = "prop";
    static constexpr std::string_view title = "Prop";
    static constexpr ObjectTraits traits{
        .role = ObjectRole::Prop,
        .anchor = Anchor::Origin,
        .path = PathKind::None,
        .placement = CellPlacement::OnFloor,
        .isMarker = false,
        .buttons = {},
        .editing = {.toolLabel = "Place Rig", .icon = "prop", .shortcut = "O", .menuPosition = 1}};
    static constexpr FieldList fields{
        field(&Prop::rig, "rig", "Rig", "The rig that the prop shows."),
        field(&Prop::clip, "clip", "Clip",
              "The clip that plays from the start of the run. If not set, the rig stays in its rest pose."),
        field(&Prop::angle, "angle", "Angle", "Rotates the rig around its origin.").in(Unit::Degrees),
        field(&Prop::skin, "skin", "Skin", "The skin that the rig is drawn with."),
        field(&Prop::scale, "scale", "Scale", "Scales the rig.").range(0.001, 1000),
    };
};

/// Each alternative is one kind of object.
using ObjectKinds =
    std::variant<Platformer, Car, Goal, Agent, Area, Prop, TopDown, Checkpoint, Collectable, Door, Platform,
                 PointShape, RectangleShape, EllipseShape, PolygonShape, LineShape, TextShape, TileShape>;

/// The part of an object that depends on the object's kind.
using ObjectBody = LargeVariant<ObjectKinds>;
extern template struct LargeVariant<ObjectKinds>;

/// Anything that the designer places in a level, other than the tiles in its cells.
struct Object {
    ObjectId id;
    std::string name;
    ObjectBody body;
    Vec2 at;
    PlayerId player{};
    EntityTypeId entity{};
    std::optional<Picture> picture{};
    bool visible = true;
    Properties properties{};
    Source source{};
    bool solid = false;
    Rules rules{};
    std::string iid{};

    template <class Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&body);
    }

    template <class Kind>
    Kind* as() {
        return std::get_if<Kind>(&body);
    }

    bool operator==(const Object&) const;
};

template <class... Kinds>
const ObjectTraits& traitsOf(const std::variant<Kinds...>& body) {
    static constexpr std::array<ObjectTraits, sizeof...(Kinds)> traits{Schema<Kinds>::traits...};
    return traits[body.index()];
}

inline const ObjectTraits& traitsOf(const Object& object) {
    return traitsOf(object.body);
}

inline bool isPlayer(const Object& object) {
    return traitsOf(object).role == ObjectRole::Player;
}

/// Returns whether the object is a box that does not move by itself. Only such objects can be solid.
inline bool canBeSolid(const Object& object) {
    const ObjectTraits& traits = traitsOf(object);
    return traits.anchor == Anchor::TopLeft &&
           (traits.role == ObjectRole::Shape || traits.role == ObjectRole::Trigger);
}

/// Matches the kinds of object that have a given role. A visitor for `std::visit` can use this concept to handle
/// those kinds in one function. The visitor still fails to compile if a new kind is added that it does not cover.
template <class Kind, ObjectRole Role>
concept HasRole = Schema<Kind>::traits.role == Role;

template <class Owner>
constexpr auto iidField() {
    return field(&Owner::iid, "iid", "Unique id",
                 "An id for your own game that is unique in the project, such as LDtk's iid. Renaming does not "
                 "change it, and a copy gets a new one.");
}

template <>
struct Schema<Object> {
    static constexpr std::string_view title = "Object";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr FieldList fields{
        idField<Object>("The object's name. It must be unique in its level."),
        field(&Object::name, "name", "Label",
              "Any text, for use in your own game. It does not have to be unique."),
        field(&Object::body, "type", "Type", "The kind of object. Each type has additional keys.")
            .presence(Presence::Required),
        field(&Object::at, "at", "Position",
              "The object's position. This is the centre of a car or agent, the top-left corner of any other "
              "object that has a size, and the origin of all others.")
            .in(Unit::Pixels)
            .presence(Presence::AlwaysWritten),
        field(&Object::player, "player", "Shared settings",
              "Player settings that are shared between levels. If set, they replace this player's own settings.")
            .onlyIf(isPlayer),
        field(&Object::entity, "entity", "Entity type",
              "The kind of entity that this object is in your own game."),
        field(
            &Object::picture, "picture", "Picture",
            "The tiles, image or sprite that the object is drawn as. Polygons, lines, areas and text have none."),
        field(&Object::visible, "visible", "Visible",
              "A hidden object is not drawn, but still takes part in the simulation."),
        field(&Object::solid, "solid", "Solid",
              "A solid object stops players, cars and agents. An object is also solid if its entity type is.")
            .onlyIf(canBeSolid),
        iidField<Object>(),
        propertiesField<Object>(),
        rulesField<Object>("The rules of this one object. They run after those of its type."),
    };
};

} // namespace diorama
