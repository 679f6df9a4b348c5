#pragma once

#include "model/sim/systems/moves.h"

// A *meeting* is a contact that may matter to a rule or to health: between two entities, or between an entity and
// a cell. Contact rules of agent types have their own system, in contacts.h.
namespace diorama {

/// How one thing is in contact with another.
struct Closeness {
    /// Whether the two only lie flush against each other. That keeps a contact going, but does not begin one.
    bool isOnlyFlush = false;
    /// Whether the visitor has come down onto the host, or stands on it.
    bool isFromAbove = false;
    /// Whether one of the two is solid, so that they cannot overlap.
    bool isSolid = false;
};

/// The contact between two entities, seen from one of them. Each contact is listed for both.
struct Meeting {
    EntityId host = noEntity;
    EntityId visitor = noEntity;
    Closeness closeness{};
    /// The distance from the host's centre at the start of the tick to the visitor's centre.
    double distance = 0;
    /// The results of `keyOf` for the two.
    std::uint64_t hostKey = 0;
    std::uint64_t visitorKey = 0;
};

/// The contact between an entity and a cell whose tile has rules.
struct CellMeeting {
    const RuledLayer* layer = nullptr;
    Vec2i cell{};
    const std::vector<RuleIndex>* rules = nullptr;
    EntityId visitor = noEntity;
    Closeness closeness{};
};

struct Meetings {
    /// These are sorted by `keyOf` the host, and then by distance.
    std::vector<Meeting> entities{};
    std::vector<CellMeeting> cells{};
};

/// Finds the meetings of this tick, along the whole path of everything that moved.
Meetings findMeetings(const State& state, const Moves& moves);

/// Calls `visit(layer, cell, rules)` for each cell in a range whose tile has rules.
void forEachRuledCell(const State& state, const CellRange& cells,
                      const std::function<void(const RuledLayer&, Vec2i, const std::vector<RuleIndex>&)>& visit);

} // namespace diorama
