#pragma once

#include "model/project/ids.h"
#include "model/project/objects/object_traits.h"
#include "model/project/objects/shapes.h"

namespace diorama {

// These are the objects that a player meets on the way to the goal.

struct Checkpoint {
    Vec2 size{32, 32};
    Color color{0x2fb67c};
    int order = 0;
    bool operator==(const Checkpoint&) const = default;
};

template <>
struct Schema<Checkpoint> {
    static constexpr std::string_view key = "checkpoint";
    static constexpr std::string_view title = "Checkpoint";
    static constexpr ObjectTraits traits{.role = ObjectRole::Trigger,
                                         .anchor = Anchor::TopLeft,
                                         .path = PathKind::None,
                                         .placement = CellPlacement::OnFloor,
                                         .isMarker = false,
                                         .buttons = {},
                                         .editing = {.toolLabel = "Place Checkpoint",
                                                     .icon = "checkpoint",
                                                     .shortcut = "K",
                                                     .menuPosition = 2,
                                                     .copiedFromLast = CopiedFromLast::SizeAndPicture,
                                                     .movesByWholeTiles = true}};
    static constexpr FieldList fields{
        sizeField<Checkpoint>(),
        field(&Checkpoint::order, "order", "Order in lap",
              "If above 0, the player must pass this checkpoint before the goal counts. Such checkpoints are "
              "passed from the lowest order up. Checkpoints with the same order are alternatives.")
            .range(0, 1e6),
        colorField<Checkpoint>()};
};

struct Collectable {
    Vec2 size{20, 20};
    int points = 1;
    Color color{0xf5b50a};
    bool operator==(const Collectable&) const = default;
};

template <>
struct Schema<Collectable> {
    static constexpr std::string_view key = "collectable";
    static constexpr std::string_view title = "Collectable";
    static constexpr ObjectTraits traits{.role = ObjectRole::Trigger,
                                         .anchor = Anchor::TopLeft,
                                         .path = PathKind::None,
                                         .placement = CellPlacement::Centred,
                                         .isMarker = false,
                                         .buttons = {},
                                         .editing = {.toolLabel = "Place Collectable",
                                                     .icon = "collectable",
                                                     .shortcut = "Shift+C",
                                                     .menuPosition = 3,
                                                     .copiedFromLast = CopiedFromLast::AllSettings}};
    static constexpr FieldList fields{
        sizeField<Collectable>(),
        field(&Collectable::points, "score", "Score",
              "The points that are added to the score when a player collects this object.")
            .range(-1e6, 1e6),
        colorField<Collectable>()};
};

struct Door {
    Vec2 size{32, 48};
    LevelId level;
    ArrivalId arrival;
    bool needsAction = false;
    Color color{0x9b6bea};
    bool operator==(const Door&) const = default;
};

template <>
struct Schema<Door> {
    static constexpr std::string_view key = "door";
    static constexpr std::string_view title = "Door";
    static constexpr ObjectTraits traits{.role = ObjectRole::Trigger,
                                         .anchor = Anchor::TopLeft,
                                         .path = PathKind::None,
                                         .placement = CellPlacement::OnFloor,
                                         .isMarker = false,
                                         .buttons = {},
                                         .editing = {.toolLabel = "Place Door",
                                                     .icon = "door",
                                                     .shortcut = "Shift+D",
                                                     .menuPosition = 4,
                                                     .copiedFromLast = CopiedFromLast::SizeAndPicture,
                                                     .movesByWholeTiles = true}};
    static constexpr FieldList fields{sizeField<Door>(),
                                      field(&Door::level, "to", "Leads to", "The level that the door leads to."),
                                      field(&Door::arrival, "arrive_at", "Arrive at",
                                            "The object in the destination level at which the player appears. If "
                                            "not set, the player appears at that level's start."),
                                      field(&Door::needsAction, "needs_action", "Needs button",
                                            "If on, the door opens only while Up or Action is pressed."),
                                      colorField<Door>()};
};

struct Platform {
    Vec2 size{96, 16};
    std::vector<Vec2> stops;
    double speed = 1.5;
    int wait = 0;
    bool loops = false;
    Color color{0xb98a55};
    bool operator==(const Platform&) const = default;
};

template <>
struct Schema<Platform> {
    static constexpr std::string_view key = "platform";
    static constexpr std::string_view title = "Moving platform";
    static constexpr ObjectTraits traits{.role = ObjectRole::Platform,
                                         .anchor = Anchor::TopLeft,
                                         .path = PathKind::Route,
                                         .placement = CellPlacement::AtTop,
                                         .isMarker = false,
                                         .buttons = {},
                                         .editing = {.toolLabel = "Place Moving Platform",
                                                     .icon = "platform",
                                                     .shortcut = "M",
                                                     .menuPosition = 1,
                                                     .copiedFromLast = CopiedFromLast::SizeAndPicture,
                                                     .movesByWholeTiles = true}};
    static constexpr FieldList fields{
        sizeField<Platform>(),
        field(&Platform::stops, "stops", "Stops",
              "The points that the platform moves to, relative to its start position.")
            .in(Unit::Pixels),
        field(&Platform::speed, "speed", "Speed", "The platform's speed between stops.")
            .in(Unit::PixelsPerTick)
            .range(0, 1e6),
        field(&Platform::wait, "wait", "Wait", "How long the platform waits at its start and at each stop.")
            .in(Unit::Ticks)
            .range(0, limits::ticks),
        field(&Platform::loops, "loop", "Loop",
              "If on, the platform moves from its last stop straight to its start. If off, it goes back through "
              "its stops."),
        colorField<Platform>()};
};

} // namespace diorama
