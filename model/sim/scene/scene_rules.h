#pragma once

#include "model/core/hash.h"
#include "model/geometry/box_list.h"
#include "model/project/project.h"
#include "model/sim/state/entity.h"

#include <map>

// These structs hold a `Scene`'s rules, with their expressions parsed and their names looked up.
namespace diorama {

/// The hash of a name, such as that of a variable, a field or a type. The state refers to such things by this
/// hash, so that it stays valid when the project's lists are reordered.
enum class NameKey : std::uint64_t {};

constexpr NameKey nameKeyOf(std::string_view name) {
    return NameKey{Hasher().text(name).value()};
}

/// Identifies a rule in the state. It is a hash of what the rule stands on, and of its index there.
enum class RuleKey : std::uint64_t {};

/// An index into `SceneRules::all`.
using RuleIndex = std::uint32_t;

/// The entities that an action or an expression refers to.
struct EntityChoice {
    /// `Nothing` is an object that this level does not have.
    enum class Kind : std::uint8_t { Default, Self, Other, Player, Object, Link, All, Nothing };

    Kind kind = Kind::Default;
    EntityId object = noEntity;
    /// For `Link`: the field. For `All`: the type.
    NameKey name{};
};

struct LinkedStep {
    ExpressionStep::Operation operation = ExpressionStep::Operation::Number;
    /// A literal number, or the start value of a variable.
    double number = 0;
    /// The variable, field or type.
    NameKey name{};
    /// The built-in field that has this name, if there is one.
    std::optional<BuiltInField> builtIn{};
    EntityChoice entity{};
    EntityChoice secondEntity{};
};

/// An expression's steps in postfix order. An expression that was left out has none.
using LinkedExpression = std::vector<LinkedStep>;

struct SceneAction {
    const RuleAction* action = nullptr;
    /// The variable, field or signal.
    NameKey name{};
    /// For an action that sets a variable: the variable's start value.
    double startValue = 0;
    EntityChoice target{};
    EntityChoice place{};
    LinkedExpression to{};
    LinkedExpression amount{};
    LinkedExpression angle{};
    LinkedExpression speed{};
    LinkedExpression ticks{};
    /// For `spawn` and `shoot`: the object that is copied (see `SceneObject::isPrototype`).
    std::optional<EntityId> prototype{};
};

/// An enabled rule whose expressions are all valid.
struct SceneRule {
    const Rule* rule = nullptr;
    RuleKey key{};
    /// The rule's number in the project: see `ruleAddressOf`.
    std::uint32_t number = 0;
    NameKey signal{};
    /// The type that the other must have, if the rule names one.
    std::optional<NameKey> by{};
    LinkedExpression condition{};
    std::vector<SceneAction> actions{};
};

/// A set of the events that rules listen for.
class WhenSet {
public:
    constexpr void add(When when) { bits_ |= 1U << static_cast<unsigned>(when); }
    constexpr void add(WhenSet other) { bits_ |= other.bits_; }
    constexpr bool has(When when) const { return (bits_ >> static_cast<unsigned>(when) & 1U) != 0; }
    constexpr bool hasContact() const { return has(When::Touched) || has(When::Left) || has(When::LandedOn); }
    constexpr bool hasClipEvents() const { return has(When::ClipEvent) || has(When::ClipEnded); }

private:
    std::uint32_t bits_ = 0;
};

struct NamedNumber {
    NameKey name{};
    double value = 0;

    bool operator==(const NamedNumber&) const = default;
};

/// What rules and health need to know about an entity. It is gathered from the object and its types, and entities
/// that are alike share one profile.
struct Profile {
    struct Link {
        NameKey name{};
        std::vector<EntityId> objects{};
    };

    /// The rules of the entity's types, and then its object's own.
    std::vector<RuleIndex> rules{};
    WhenSet events{};
    /// The entity's agent type and entity types.
    std::vector<NameKey> types{};
    /// The start values of the fields that hold a number or a boolean.
    std::vector<NamedNumber> fields{};
    /// The fields that refer to objects.
    std::vector<Link> links{};
    /// The points that an agent patrols, starting with its own position. The list is empty if it has none.
    std::vector<Vec2> patrol{};
    Health health{};
    double damage = 0;
    bool isPlayer = false;
    bool isSolid = false;
    bool falls = false;
    bool isProjectile = false;
    /// Whether some rule waits to be touched by an entity of this type.
    bool isAwaited = false;

    bool hasType(NameKey type) const { return std::ranges::count(types, type) > 0; }
    /// Returns whether touching something can matter to a rule or to health.
    bool needsContacts() const {
        return isPlayer || isAwaited || isProjectile || damage > 0 || health.points > 0 || events.hasContact();
    }
};

/// Returns the profile of an entity that has no rules, fields or health.
inline const Profile& blankProfile() {
    static const Profile blank;
    return blank;
}

/// A tile layer on which some tiles have rules.
struct RuledLayer {
    /// The layer's index in `Level::layers`.
    std::size_t index = 0;
    NameKey name{};
    /// The rules of each tile that has any. The key is the tileset's slot in the layer, and the tile's number.
    std::map<std::pair<std::size_t, int>, std::vector<RuleIndex>> rules{};
};

/// The rules of one level, and the lists that find quickly whom they apply to.
struct SceneRules {
    std::vector<SceneRule> all{};
    std::map<RuleKey, RuleIndex> byKey{};
    /// The rules that stand on the project and on the level. They have no owner.
    std::vector<RuleIndex> ofProject{};
    std::vector<RuleIndex> ofLevel{};
    std::vector<RuledLayer> layers{};
    /// The events that any rule listens for.
    WhenSet events{};
    /// For each event, the placed entities that have a rule for it, sorted by their keys.
    std::array<std::vector<EntityId>, Choices<When>::all.size()> listeners{};
    /// For each type, its placed entities, sorted by their keys.
    std::map<NameKey, std::vector<EntityId>> placedByType{};
    /// The buttons that any rule listens for.
    Input buttons{};

    /// The placed entities that need contacts and do not move by themselves, at their original positions.
    BoxList restingTouchers{};
    /// The placed entities that do not move by themselves, but that a rule waits to be touched by.
    std::vector<EntityId> awaited{};
    /// The placed solids at the start of the level. The simulation must use `solidsOf` instead.
    BoxList solids{};
    std::vector<EntityId> fallers{};
    /// The placed entities that have health, other than players and agents.
    std::vector<EntityId> objectsWithHealth{};
    /// For each rig that has a transition with an expression, the expressions of all its transitions. One that is
    /// not valid has no steps.
    std::map<RigId, std::vector<LinkedExpression>> transitionConditions{};

    /// Whether the level uses rules, health, damage or anything else that a `Profile` holds. If not, the
    /// simulation skips all of it.
    bool isUsed = false;
    bool needsContacts = false;
    /// Whether any action depends on the way that a player faces.
    bool usesFacing = false;
    /// Whether solids are among the `Walls`. They are only if some agent looks at walls.
    bool wallsIncludeSolids = false;

    const std::vector<EntityId>& listenersOf(When when) const { return listeners[static_cast<std::size_t>(when)]; }
    bool isOfProject(RuleKey key) const {
        return std::ranges::any_of(ofProject, [&](RuleIndex index) { return all[index].key == key; });
    }
    const SceneRule* find(RuleKey key) const {
        const auto found = byKey.find(key);
        return found == byKey.end() ? nullptr : &all[found->second];
    }
};

} // namespace diorama
