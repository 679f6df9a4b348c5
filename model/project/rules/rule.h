#pragma once

#include "model/project/input.h"
#include "model/project/rules/rule_action.h"

namespace diorama {

/// What must happen for a rule to run.
enum class When {
    Start,
    Enter,
    Touched,
    Left,
    LandedOn,
    Action,
    Button,
    Every,
    Signal,
    Hurt,
    Died,
    Sees,
    Loses,
    HitsWall,
    WaveCleared,
    ClipEvent,
    ClipEnded
};

template <>
struct Choices<When> {
    static constexpr std::array all{Choice<When>{When::Start, "start", "Starts or spawns"},
                                    Choice<When>{When::Enter, "enter", "The level is entered"},
                                    Choice<When>{When::Touched, "touched", "Touched"},
                                    Choice<When>{When::Left, "left", "No longer touched"},
                                    Choice<When>{When::LandedOn, "landed_on", "Landed on"},
                                    Choice<When>{When::Action, "action", "Action pressed nearby"},
                                    Choice<When>{When::Button, "button", "A button is pressed"},
                                    Choice<When>{When::Every, "every", "Every"},
                                    Choice<When>{When::Signal, "signal", "A signal arrives"},
                                    Choice<When>{When::Hurt, "hurt", "Hurt"},
                                    Choice<When>{When::Died, "died", "Died"},
                                    Choice<When>{When::Sees, "sees", "Sees its target"},
                                    Choice<When>{When::Loses, "loses", "Loses its target"},
                                    Choice<When>{When::HitsWall, "hits_wall", "Hits a wall"},
                                    Choice<When>{When::WaveCleared, "wave_cleared", "A wave is cleared"},
                                    Choice<When>{When::ClipEvent, "clip_event", "A clip passes an event"},
                                    Choice<When>{When::ClipEnded, "clip_ended", "A clip ends"}};
};

/// When something happens, and if a condition holds, then some actions run in order. A rule stands on the project,
/// a level, an entity type, an agent type, a tile or an object. Its *owner* is the entity or cell that it runs
/// for. The *other* is the entity that caused the event, such as the player who touched the owner.
struct Rule {
    When when = When::Touched;
    bool enabled = true;
    TypeId by{};
    SignalId signal{};
    Button button = Button::Attack;
    int ticks = 60;
    int wave = 0;
    std::optional<double> range{};
    bool repeats = false;
    Expression condition{};
    SharedList<RuleAction> actions{};
    Source source{};
    std::string event{};
    ClipId clip{};

    bool operator==(const Rule&) const;
};

using Rules = SharedList<Rule>;

/// Returns whether the rule runs on one of these events.
template <When... Events>
constexpr bool runsOn(const Rule& rule) {
    return ((rule.when == Events) || ...);
}

/// Returns whether the rule's event is a contact between its owner and another entity.
inline bool isAboutContact(const Rule& rule) {
    return runsOn<When::Touched, When::Left, When::LandedOn>(rule);
}

/// Returns whether the event can happen only to an entity or a cell, and so never to a project or a level.
inline bool needsOwner(const Rule& rule) {
    return isAboutContact(rule) ||
           runsOn<When::Action, When::Sees, When::Loses, When::HitsWall, When::ClipEvent, When::ClipEnded>(rule);
}

/// Returns whether the event can happen to a cell.
inline bool worksOnTiles(const Rule& rule) {
    return isAboutContact(rule) || rule.when == When::Action;
}

inline bool usesBy(const Rule& rule) {
    return isAboutContact(rule) || runsOn<When::Hurt, When::Died>(rule);
}

/// The gap across which a player can press Action on something, if the rule has no range.
inline constexpr double defaultActionRange = 8;

template <>
struct Schema<Rule> {
    static constexpr std::string_view title = "Rule";
    static constexpr Layout layout = Layout::Compact;
    static constexpr FieldList fields{
        field(&Rule::when, "when", "When", "The event that makes the rule run.").presence(Presence::Required),
        field(&Rule::enabled, "enabled", "Enabled", "A disabled rule never runs."),
        field(&Rule::by, "by", "By",
              "The entity type or agent type that the other must have. If not set, the other of a contact is a "
              "player. For `hurt` and `died` on a project or level, the other is the one that was hurt.")
            .onlyIf(usesBy),
        field(&Rule::signal, "name", "Signal", "The name of the signal.").onlyIf(runsOn<When::Signal>),
        field(&Rule::event, "event", "Event", "The name of the event key. If not set, it is any event.")
            .onlyIf(runsOn<When::ClipEvent>),
        field(&Rule::clip, "clip", "Clip", "The clip of the owner's rig. If not set, it is any clip.")
            .onlyIf(runsOn<When::ClipEnded>),
        field(&Rule::button, "button", "Button", "The button that is pressed.").onlyIf(runsOn<When::Button>),
        field(&Rule::ticks, "ticks", "Interval",
              "The time between two runs of the rule. The first is at this tick of the level.")
            .in(Unit::Ticks)
            .range(1, limits::ticks)
            .onlyIf(runsOn<When::Every>),
        field(&Rule::wave, "wave", "Wave",
              "The number of the wave in its area, counted from 1. With 0, it is any wave.")
            .range(0, 1e6)
            .onlyIf(runsOn<When::WaveCleared>),
        field(&Rule::range, "range", "Range",
              "For `action`, the largest gap to the player, which is 8 if not set. For `sees` and `loses`, the "
              "owner looks for a player within this distance. If that is not set, an agent uses its behaviours.")
            .in(Unit::Pixels)
            .range(0, 1e6)
            .onlyIf(runsOn<When::Action, When::Sees, When::Loses>),
        field(&Rule::repeats, "repeat", "Repeat",
              "If on, the rule runs on every tick for as long as the contact, the press or the sight lasts.")
            .onlyIf(runsOn<When::Touched, When::LandedOn, When::Button, When::Sees>),
        field(&Rule::condition, "if", "If",
              "An expression. The actions run only if it is true, which means not 0."),
        field(&Rule::actions, "then", "Then", "The actions, which run in order."),
    };
};

template <class Owner>
constexpr auto rulesField(std::string_view help) {
    return field(&Owner::rules, "rules", "Rules", help).notInInspector();
}

} // namespace diorama
