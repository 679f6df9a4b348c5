#pragma once

#include "model/core/shared_list.h"
#include "model/core/vec2.h"
#include "model/project/ids.h"
#include "model/project/objects/object_traits.h"
#include "model/project/schema/schema.h"
#include "model/project/schema/source.h"

namespace diorama {

/// An additional agent type that a `SpawnWave` can spawn. Its weight says how often it is chosen.
struct MixedType {
    AgentTypeId type;
    double weight = 1;
    Source source{};

    bool operator==(const MixedType&) const = default;
};

template <>
struct Schema<MixedType> {
    static constexpr std::string_view title = "Mixed-in type";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr FieldList fields{
        field(&MixedType::type, "agent_type", "Mixed with", "Another agent type that the wave can spawn."),
        field(&MixedType::weight, "weight", "Weight",
              "How often this type is chosen. The wave's main type has a weight of 1.")
            .range(0, 1e6),
    };
};

/// A wave, which is one group of agents that an area spawns, at once or over time.
struct SpawnWave {
    AgentTypeId type{};
    SharedList<MixedType> mix{};
    int count = 1;
    int every = 0;
    int delay = 0;
    ObjectId trigger{};
    int maxAlive = 0;
    double speed = 0;
    std::optional<double> direction{};
    double spacing = 0;
    bool avoidsTiles = false;
    Source source{};
    bool followsPrevious = false;

    bool operator==(const SpawnWave&) const = default;
};

inline bool spawnsAny(const SpawnWave& spawn) {
    return !spawn.type.empty() || !spawn.mix.empty();
}
inline bool startsMoving(const SpawnWave& spawn) {
    return spawn.speed > 0;
}

template <>
struct Schema<SpawnWave> {
    static constexpr std::string_view title = "Spawn wave";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr FieldList fields{
        field(&SpawnWave::type, "agent_type", "Agent type",
              "The type of agent to spawn. A wave with no type and no mix spawns nothing.")
            .notInInspector(),
        field(&SpawnWave::mix, "mix", "Mix",
              "Additional agent types. Each new agent's type is chosen at random, by weight."),
        field(&SpawnWave::count, "count", "Count", "The total number of agents that the wave spawns.")
            .range(0, limits::agents)
            .onlyIf(spawnsAny),
        field(&SpawnWave::every, "every", "Interval",
              "The time between two spawns. With 0, all agents spawn at once.")
            .in(Unit::Ticks)
            .range(0, limits::ticks)
            .onlyIf(spawnsAny),
        field(&SpawnWave::delay, "delay", "Delay", "The time from the start of the wave to its first spawn.")
            .in(Unit::Ticks)
            .range(0, limits::ticks)
            .onlyIf(spawnsAny),
        field(&SpawnWave::trigger, "on_entering", "Starts",
              "The wave starts when a player enters this area. If not set, the wave starts with the level.")
            .notInInspector(),
        field(&SpawnWave::followsPrevious, "after_previous", "After previous",
              "If on, the wave does not start until the area's wave before it has been cleared.")
            .onlyIf(spawnsAny),
        field(&SpawnWave::maxAlive, "max_alive", "Max alive",
              "The wave pauses while this many of its agents are alive. With 0, there is no limit.")
            .range(0, limits::agents)
            .onlyIf(spawnsAny),
        field(&SpawnWave::speed, "speed", "Start speed", "The speed that agents have when they spawn.")
            .in(Unit::PixelsPerTick)
            .range(0, 1e6)
            .onlyIf(spawnsAny),
        field(&SpawnWave::direction, "direction", "Direction",
              "The direction in which new agents start to move. If not set, it is random.")
            .in(Unit::Degrees)
            .onlyIf(startsMoving),
        field(&SpawnWave::spacing, "spacing", "Min spacing",
              "An agent never spawns closer than this to another agent from this area.")
            .in(Unit::Pixels)
            .range(0, 1e6)
            .onlyIf(spawnsAny),
        field(
            &SpawnWave::avoidsTiles, "avoid_tiles", "Avoid solid tiles",
            "If on, agents never spawn inside solid tiles. Agent types that collide with tiles always avoid them.")
            .onlyIf(spawnsAny),
    };
};

/// A link from an area to one of the next areas on a route.
struct RouteLink {
    ObjectId to;
    double weight = 1;
    Source source{};

    bool operator==(const RouteLink&) const = default;
};

template <>
struct Schema<RouteLink> {
    static constexpr std::string_view title = "Route link";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr FieldList fields{
        field(&RouteLink::to, "to", "Leads to", "The next area on the route.").presence(Presence::Required),
        field(&RouteLink::weight, "weight", "Weight",
              "How often agents take this link, if the next area is chosen by weight.")
            .range(0, 1e6),
    };
};

/// How an agent chooses among the links of an area that has several.
enum class Branching { InTurn, Random, Weighted };

template <>
struct Choices<Branching> {
    static constexpr std::array all{Choice<Branching>{Branching::InTurn, "in_turn", "In turn"},
                                    Choice<Branching>{Branching::Random, "random", "At random"},
                                    Choice<Branching>{Branching::Weighted, "weighted", "By weight"}};
};

/// What happens to an agent that reaches the last area of its route.
enum class RouteEnd { Stay, Remove, Count };

template <>
struct Choices<RouteEnd> {
    static constexpr std::array all{Choice<RouteEnd>{RouteEnd::Stay, "stay", "Stay"},
                                    Choice<RouteEnd>{RouteEnd::Remove, "remove", "Remove"},
                                    Choice<RouteEnd>{RouteEnd::Count, "count", "Count as arrived"}};
};

/// A polygon that can spawn waves of agents, and can be a stop on a route.
struct Area {
    double angle = 0;
    Vec2 scale{1, 1};
    std::vector<Vec2> points;
    std::vector<std::vector<Vec2>> holes;
    SpawnWave spawn;
    SharedList<SpawnWave> waves;
    SharedList<RouteLink> next;
    Branching branching = Branching::InTurn;
    int wait = 0;
    RouteEnd end = RouteEnd::Stay;
    int loseAfter = 0;
    bool winsWhenClear = false;
    std::string stream;

    /// Returns the number of waves. Wave 0 is `spawn`, and the others are in `waves`.
    std::size_t waveCount() const { return waves.size() + 1; }
    const SpawnWave& wave(std::size_t index) const { return index == 0 ? spawn : waves[index - 1]; }
    SpawnWave& editWave(std::size_t index) { return index == 0 ? spawn : waves.editAt(index - 1); }
    bool operator==(const Area&) const;
};

inline bool branches(const Area& area) {
    return area.next.size() > 1;
}
inline bool hasNextArea(const Area& area) {
    return !area.next.empty();
}
inline bool endsRoute(const Area& area) {
    return area.next.empty();
}
inline bool countsArrivals(const Area& area) {
    return endsRoute(area) && area.end == RouteEnd::Count;
}

template <>
struct Schema<Area> {
    static constexpr std::string_view key = "area";
    static constexpr std::string_view title = "Area";
    static constexpr ObjectTraits traits{
        .role = ObjectRole::Area,
        .anchor = Anchor::Origin,
        .path = PathKind::Polygon,
        .placement = CellPlacement::Centred,
        .isMarker = false,
        .buttons = {},
        .editing = {.toolLabel = "Polygon Area", .icon = "area", .shortcut = "A", .menuPosition = 1}};
    static constexpr FieldList fields{
        field(&Area::angle, "angle", "Angle", "Rotates the area's points around its origin.").in(Unit::Degrees),
        field(&Area::scale, "scale", "Scale", "Scales the area's points before they are rotated.")
            .range(-1e6, 1e6),
        field(&Area::points, "points", "Points",
              "The area's outline. It may run in either direction, but must not cross itself.")
            .in(Unit::Pixels),
        field(&Area::holes, "holes", "Holes",
              "Polygons that are cut out of the area. They may overlap each other and the outline.")
            .in(Unit::Pixels),
        field(&Area::spawn, "spawn", "First wave", "The area's first wave of agents.").notInInspector(),
        field(&Area::waves, "waves", "Waves",
              "Additional waves. Each has the same keys as `spawn`, and its own timing."),
        field(&Area::next, "next", "Next", "The areas that a route can continue to from this one."),
        field(&Area::branching, "choose", "Choose next",
              "How an agent chooses the next area when there are several.")
            .onlyIf(branches)
            .notInInspector(),
        field(&Area::wait, "wait", "Wait", "How long an agent waits in this area before it continues.")
            .in(Unit::Ticks)
            .range(0, limits::ticks)
            .onlyIf(hasNextArea)
            .notInInspector(),
        field(&Area::end, "end", "On arrival", "What happens to an agent whose route ends in this area.")
            .onlyIf(endsRoute)
            .notInInspector(),
        field(&Area::loseAfter, "lose_after", "Lose after",
              "The run is lost when this many agents have arrived here. With 0, arrivals never lose the run.")
            .range(0, limits::agents)
            .onlyIf(countsArrivals)
            .notInInspector(),
        field(&Area::winsWhenClear, "win_when_clear", "Win when clear",
              "The run is won when all waves have finished spawning and no agent that follows a route is left.")
            .onlyIf(countsArrivals)
            .notInInspector(),
        field(&Area::stream, "stream", "Random stream",
              "The name of the area's stream of random numbers. If not set, the area's id is used.")
            .notInInspector(),
    };
};

} // namespace diorama
