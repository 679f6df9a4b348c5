#pragma once

#include "model/project/agents/behavior.h"
#include "model/project/rules/expression.h"
#include "model/project/tiles/picture.h"
#include "model/project/tiles/tile_grid.h"

namespace diorama {

enum class ActionKind {
    Set,
    Signal,
    Wait,
    Spawn,
    Shoot,
    Remove,
    Hurt,
    Heal,
    Push,
    Move,
    Bounce,
    Teleport,
    SetSolid,
    SetVisible,
    SetActive,
    SetPlatform,
    SetBehavior,
    SetPicture,
    SetTile,
    AddScore,
    Message,
    Shake,
    GoToLevel,
    Win,
    Lose,
    PlayClip
};

template <>
struct Choices<ActionKind> {
    static constexpr std::array all{
        Choice<ActionKind>{ActionKind::Set, "set", "Set"},
        Choice<ActionKind>{ActionKind::Signal, "signal", "Send signal"},
        Choice<ActionKind>{ActionKind::Wait, "wait", "Wait"},
        Choice<ActionKind>{ActionKind::Spawn, "spawn", "Spawn"},
        Choice<ActionKind>{ActionKind::Shoot, "shoot", "Shoot"},
        Choice<ActionKind>{ActionKind::Remove, "remove", "Remove"},
        Choice<ActionKind>{ActionKind::Hurt, "hurt", "Hurt"},
        Choice<ActionKind>{ActionKind::Heal, "heal", "Heal"},
        Choice<ActionKind>{ActionKind::Push, "push", "Push"},
        Choice<ActionKind>{ActionKind::Move, "move", "Move"},
        Choice<ActionKind>{ActionKind::Bounce, "bounce", "Bounce"},
        Choice<ActionKind>{ActionKind::Teleport, "teleport", "Teleport"},
        Choice<ActionKind>{ActionKind::SetSolid, "set_solid", "Switch solid"},
        Choice<ActionKind>{ActionKind::SetVisible, "set_visible", "Switch visible"},
        Choice<ActionKind>{ActionKind::SetActive, "set_active", "Switch active"},
        Choice<ActionKind>{ActionKind::SetPlatform, "set_platform", "Switch platform"},
        Choice<ActionKind>{ActionKind::SetBehavior, "set_behavior", "Switch behaviour"},
        Choice<ActionKind>{ActionKind::SetPicture, "set_picture", "Change picture"},
        Choice<ActionKind>{ActionKind::PlayClip, "play_clip", "Play clip"},
        Choice<ActionKind>{ActionKind::SetTile, "set_tile", "Change tile"},
        Choice<ActionKind>{ActionKind::AddScore, "add_score", "Add score"},
        Choice<ActionKind>{ActionKind::Message, "message", "Show message"},
        Choice<ActionKind>{ActionKind::Shake, "shake", "Shake camera"},
        Choice<ActionKind>{ActionKind::GoToLevel, "go_to_level", "Go to level"},
        Choice<ActionKind>{ActionKind::Win, "win", "Win"},
        Choice<ActionKind>{ActionKind::Lose, "lose", "Lose"}};
};

/// An entity that a rule can name without knowing its id.
enum class Who { Self, Other, Player };

template <>
struct Choices<Who> {
    static constexpr std::array all{Choice<Who>{Who::Self, "self", "Self"},
                                    Choice<Who>{Who::Other, "other", "The other"},
                                    Choice<Who>{Who::Player, "player", "The player"}};
};

/// The entities that an action acts on or refers to. At most one member is set. With none, the action decides,
/// and most take the rule's owner.
struct RuleTarget {
    ObjectId object{};
    std::optional<Who> who{};
    PropertyId link{};
    TypeId all{};
    Source source{};

    int count() const {
        return (object.empty() ? 0 : 1) + (who ? 1 : 0) + (link.empty() ? 0 : 1) + (all.empty() ? 0 : 1);
    }
    bool operator==(const RuleTarget&) const = default;
};

template <>
struct Schema<RuleTarget> {
    static constexpr std::string_view title = "Place of an action";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr FieldList fields{
        field(&RuleTarget::object, "target", "Object", "An object of the level."),
        field(&RuleTarget::who, "who", "Who", "The rule's owner, the other, or the nearest player."),
        field(&RuleTarget::link, "link", "Link", "The object that this field of the rule's owner refers to."),
        field(&RuleTarget::all, "all", "Type", "The nearest entity or agent of this type."),
    };
};

/// The direction of a shot, a push or a move, before `RuleAction::angle` is added.
enum class Aim { Fixed, Facing, Toward, Away, Point };

template <>
struct Choices<Aim> {
    static constexpr std::array all{
        Choice<Aim>{Aim::Fixed, "fixed", "At an angle"}, Choice<Aim>{Aim::Facing, "facing", "Ahead"},
        Choice<Aim>{Aim::Toward, "toward", "Towards"}, Choice<Aim>{Aim::Away, "away", "Away from"},
        Choice<Aim>{Aim::Point, "point", "As the point faces"}};
};

/// One action of a `Rule`. Each kind of action uses only some of the fields.
struct RuleAction {
    ActionKind kind = ActionKind::Set;
    VariableId variable{};
    PropertyId field{};
    SignalId signal{};
    TypeId type{};
    // The next four members are the action's `RuleTarget`.
    ObjectId object{};
    std::optional<Who> who{};
    PropertyId link{};
    TypeId all{};
    Steering behavior = Steering::Seek;
    Expression to{};
    Expression amount{};
    Aim aim = Aim::Fixed;
    RuleTarget place{};
    Expression angle{};
    Expression speed{};
    Vec2 offset{};
    std::optional<Picture> picture{};
    LayerId layer{};
    Vec2i cell{};
    Cell tile{};
    std::string text{};
    Expression ticks{};
    LevelId level{};
    ArrivalId arrival{};
    Source source{};
    ClipId clip{};
    AttachmentId point{};

    RuleTarget target() const { return {object, who, link, all}; }
    void setTarget(const RuleTarget& chosen) {
        object = chosen.object;
        who = chosen.who;
        link = chosen.link;
        all = chosen.all;
    }

    bool operator==(const RuleAction&) const;
};

/// Returns whether the action is one of these kinds.
template <ActionKind... Kinds>
constexpr bool isAction(const RuleAction& action) {
    return ((action.kind == Kinds) || ...);
}

/// Returns whether the action switches something on or off, as its `to` says.
inline bool switchesSomething(const RuleAction& action) {
    return isAction<ActionKind::SetSolid, ActionKind::SetVisible, ActionKind::SetActive, ActionKind::SetPlatform,
                    ActionKind::SetBehavior>(action);
}

inline bool setsValue(const RuleAction& action) {
    return action.kind == ActionKind::Set || switchesSomething(action);
}

inline bool hasAim(const RuleAction& action) {
    return isAction<ActionKind::Shoot, ActionKind::Push, ActionKind::Move>(action);
}

inline bool hasPlace(const RuleAction& action) {
    return action.kind == ActionKind::Teleport ||
           (hasAim(action) && (action.aim == Aim::Toward || action.aim == Aim::Away));
}

inline bool hasRuleTarget(const RuleAction& action) {
    return switchesSomething(action) || hasAim(action) ||
           (action.kind == ActionKind::Set && !action.field.empty()) ||
           isAction<ActionKind::Signal, ActionKind::Spawn, ActionKind::Remove, ActionKind::Hurt, ActionKind::Heal,
                    ActionKind::Bounce, ActionKind::Teleport, ActionKind::SetPicture, ActionKind::PlayClip>(
               action);
}

template <>
struct Schema<RuleAction> {
    static constexpr std::string_view title = "Action";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr FieldList fields{
        field(&RuleAction::kind, "do", "Action", "The kind of action.").presence(Presence::Required),
        field(&RuleAction::variable, "variable", "Variable", "The variable that `set` changes.")
            .onlyIf(isAction<ActionKind::Set>),
        field(&RuleAction::field, "field", "Field",
              "The target's field that `set` changes, instead of a variable.")
            .onlyIf(isAction<ActionKind::Set>),
        field(&RuleAction::signal, "name", "Signal",
              "The name of the signal. Without a target, every rule that listens for this name gets it.")
            .onlyIf(isAction<ActionKind::Signal>),
        field(&RuleAction::type, "type", "Type",
              "The entity type or agent type to spawn, or the agent type to shoot. It appears at the target.")
            .onlyIf(isAction<ActionKind::Spawn, ActionKind::Shoot>),
        field(&RuleAction::object, "target", "Object", "Acts on this object, instead of the rule's owner.")
            .onlyIf(hasRuleTarget),
        field(&RuleAction::who, "who", "Who", "Acts on the rule's owner, on the other, or on every player.")
            .onlyIf(hasRuleTarget),
        field(&RuleAction::link, "link", "Link",
              "Acts on the objects that this field of the rule's owner refers to.")
            .onlyIf(hasRuleTarget),
        field(&RuleAction::all, "all", "Type", "Acts on every entity or agent of this type.")
            .onlyIf(hasRuleTarget),
        field(&RuleAction::clip, "clip", "Clip",
              "The clip of the target's rig. It plays once, over the clip that is playing.")
            .onlyIf(isAction<ActionKind::PlayClip>),
        field(&RuleAction::point, "point", "Point",
              "The point of the target's rig at which something appears. Nothing appears while the point is off.")
            .onlyIf(isAction<ActionKind::Spawn, ActionKind::Shoot>),
        field(&RuleAction::behavior, "behavior", "Behaviour", "The kind of behaviour to switch on or off.")
            .onlyIf(isAction<ActionKind::SetBehavior>),
        field(&RuleAction::to, "to", "To",
              "An expression for the new value. An action that switches something takes true if this is not set.")
            .onlyIf(setsValue),
        field(
            &RuleAction::amount, "amount", "Amount",
            "An expression for the health or score, or for the pixels of a move or a shake. If not set, it is 1, "
            "or 4 for a shake.")
            .onlyIf(isAction<ActionKind::Hurt, ActionKind::Heal, ActionKind::AddScore, ActionKind::Move,
                             ActionKind::Shake>),
        field(&RuleAction::aim, "aim", "Direction",
              "The direction of a shot, push or move: to the right, the way the target faces, towards or away "
              "from the `place`, or the way that the `point` faces.")
            .onlyIf(hasAim),
        field(
            &RuleAction::place, "place", "Place",
            "Where a teleport ends, or what the action aims towards or away from. If not set, `toward` takes the "
            "nearest player. Otherwise it is the rule's owner, or the other if the owner is the target.")
            .onlyIf(hasPlace),
        field(&RuleAction::angle, "angle", "Angle",
              "An expression for the degrees that are added to the direction.")
            .in(Unit::Degrees)
            .onlyIf(hasAim),
        field(
            &RuleAction::speed, "speed", "Speed",
            "An expression for the speed. If not set, a shot has its type's max speed, a push has 4, and a bounce "
            "has 12.")
            .in(Unit::PixelsPerTick)
            .onlyIf(isAction<ActionKind::Shoot, ActionKind::Push, ActionKind::Bounce>),
        field(&RuleAction::offset, "offset", "Offset", "Shifts the point at which something appears.")
            .in(Unit::Pixels)
            .onlyIf(isAction<ActionKind::Spawn, ActionKind::Shoot, ActionKind::Teleport>),
        field(&RuleAction::picture, "picture", "Picture",
              "The new picture. If not set, the target gets its own picture back.")
            .onlyIf(isAction<ActionKind::SetPicture>),
        field(&RuleAction::layer, "layer", "Layer",
              "The tile layer to change. If not set, a tile's rule changes its own cell.")
            .onlyIf(isAction<ActionKind::SetTile>),
        field(&RuleAction::cell, "cell", "Cell", "The column and row to change, counted from 0.")
            .in(Unit::Tiles)
            .range(0, limits::levelSide)
            .onlyIf(isAction<ActionKind::SetTile>),
        field(&RuleAction::tile, "tile", "Tile",
              "The new tile, spelt as in the layer's `rows`. `.` erases the cell.")
            .onlyIf(isAction<ActionKind::SetTile>),
        field(&RuleAction::text, "text", "Text", "The message to show.").onlyIf(isAction<ActionKind::Message>),
        field(&RuleAction::ticks, "ticks", "Duration",
              "An expression for the duration. If not set, a wait takes 60 ticks, a push 8, a message 180, and a "
              "shake 15.")
            .in(Unit::Ticks)
            .onlyIf(isAction<ActionKind::Wait, ActionKind::Push, ActionKind::Message, ActionKind::Shake>),
        field(&RuleAction::level, "level", "Level", "The level to go to.").onlyIf(isAction<ActionKind::GoToLevel>),
        field(&RuleAction::arrival, "arrive_at", "Arrive at",
              "The object in that level at which the player appears. If not set, it appears at the level's start.")
            .onlyIf(isAction<ActionKind::GoToLevel>),
    };
};

/// The values that an action takes for expressions that are left out.
namespace action_defaults {
inline constexpr double amount = 1;
inline constexpr double shakePixels = 4;
inline constexpr double pushSpeed = 4;
inline constexpr double bounceSpeed = 12;
inline constexpr double waitTicks = 60;
inline constexpr double pushTicks = 8;
inline constexpr double messageTicks = 180;
inline constexpr double shakeTicks = 15;
} // namespace action_defaults

} // namespace diorama
