#pragma once

#include "model/core/shared_list.h"
#include "model/core/vec2.h"
#include "model/project/ids.h"
#include "model/project/rules/expression.h"
#include "model/project/schema/schema.h"
#include "model/project/schema/source.h"

#include <optional>

namespace diorama {

/// What a character can be doing. Exactly one of the first four holds at any time, and the others hold as well.
enum class Activity { Idle, Run, Jump, Fall, Land, Climb, Dash, WallSlide, Hurt, Die };

template <>
struct Choices<Activity> {
    using Entry = Choice<Activity>;
    static constexpr std::array all{Entry{Activity::Idle, "idle", "Stands still"},
                                    Entry{Activity::Run, "run", "Runs"},
                                    Entry{Activity::Jump, "jump", "Jumps"},
                                    Entry{Activity::Fall, "fall", "Falls"},
                                    Entry{Activity::Land, "land", "Lands"},
                                    Entry{Activity::Climb, "climb", "Climbs"},
                                    Entry{Activity::Dash, "dash", "Dashes"},
                                    Entry{Activity::WallSlide, "wall_slide", "Slides down a wall"},
                                    Entry{Activity::Hurt, "hurt", "Is hurt"},
                                    Entry{Activity::Die, "die", "Dies"}};
};

enum class Compass { Right, DownRight, Down, DownLeft, Left, UpLeft, Up, UpRight };

template <>
struct Choices<Compass> {
    using Entry = Choice<Compass>;
    static constexpr std::array all{
        Entry{Compass::Right, "right", "Right"}, Entry{Compass::DownRight, "down_right", "Down and right"},
        Entry{Compass::Down, "down", "Down"},    Entry{Compass::DownLeft, "down_left", "Down and left"},
        Entry{Compass::Left, "left", "Left"},    Entry{Compass::UpLeft, "up_left", "Up and left"},
        Entry{Compass::Up, "up", "Up"},          Entry{Compass::UpRight, "up_right", "Up and right"}};
};

/// The clip that a state plays while the character faces one way.
struct DirectedClip {
    Compass direction = Compass::Right;
    ClipId clip{};
    Source source{};

    bool operator==(const DirectedClip&) const = default;
};

template <>
struct Schema<DirectedClip> {
    static constexpr std::string_view title = "Direction";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr FieldList fields{
        field(&DirectedClip::direction, "direction", "Direction", "The way that the character faces.")
            .presence(Presence::Required),
        field(&DirectedClip::clip, "clip", "Clip", "The clip that plays for this direction."),
    };
};

/// One state of a rig's state machine.
struct RigState {
    RigStateId id;
    ClipId clip{};
    SharedList<DirectedClip> directions{};
    bool playsToEnd = false;
    Vec2 at{};
    Source source{};

    bool operator==(const RigState&) const;
};

template <>
struct Schema<RigState> {
    static constexpr std::string_view title = "State";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr FieldList fields{
        idField<RigState>("The state's name. It must be unique in its rig."),
        field(
            &RigState::clip, "clip", "Clip",
            "The clip that plays in this state. If the state has directions, this is its clip for facing right."),
        field(&RigState::directions, "directions", "Directions",
              "Clips for the ways that a character can face. The nearest one plays. A clip is mirrored for the "
              "opposite side, unless that side has its own.")
            .notInInspector(),
        field(&RigState::playsToEnd, "play_to_end", "Play to end",
              "If on, transitions from any state wait until the clip has ended, except for a hit or a death."),
        field(&RigState::at, "at", "Position", "The state's position in the graph.").notInInspector(),
    };
};

/// An arrow of a rig's state machine. It can be taken while all of its conditions hold.
struct Transition {
    TransitionId id;
    RigStateId from{};
    RigStateId to{};
    std::optional<Activity> activity{};
    Expression condition{};
    bool waitsForEnd = false;
    std::optional<int> fade{};
    Source source{};

    bool operator==(const Transition&) const;
};

template <>
struct Schema<Transition> {
    static constexpr std::string_view title = "Transition";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr FieldList fields{
        idField<Transition>("The transition's name. It must be unique in its rig."),
        field(&Transition::from, "from", "From",
              "The state that the transition leaves. If not set, it leaves any state."),
        field(&Transition::to, "to", "To", "The state that the transition leads to."),
        field(&Transition::activity, "when", "When", "What the character must be doing."),
        field(&Transition::condition, "if", "If",
              "An expression, as in a rule, that must be true. `self` is the character."),
        field(&Transition::waitsForEnd, "after_clip", "After the clip",
              "If on, the transition waits until the current clip has played once."),
        field(&Transition::fade, "fade", "Cross-fade",
              "How long the old clip takes to blend into the new one. If not set, the character's own setting "
              "is used.")
            .in(Unit::Ticks)
            .range(0, 600),
    };
};

} // namespace diorama
