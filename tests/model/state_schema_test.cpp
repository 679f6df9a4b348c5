#include "model/sim/state/state_values.h"
#include "tests/support/encounters.h"
#include "tests/support/test.h"

namespace diorama::test {
namespace {

struct TwoMembers {
    int first = 0;
    std::optional<int> second{};
};

constexpr auto firstRow = member<Hash::Yes, OnEdit::Keep>(&TwoMembers::first, "first", searched::exactly);
constexpr auto secondRow = member<Hash::Yes, OnEdit::Keep>(&TwoMembers::second, "second", searched::exactly);

/// Returns a state in which every list has an item, and in which every optional part of the hash is in use.
State stateWithEverything() {
    World world = startWorld(projectFrom(
        {.objects = "{id: hero, type: platformer, at: [0, 0], acceleration: 1, dash_speed: 9}, {id: car, type: "
                    "car, at: [99, 99]},"
                    "{id: lift, type: platform, at: [300, 300]}, {id: dot, type: point, at: [1, 1]}," +
                    areaYaml("nest", {{}, {90, 90}}, "spawn: {agent_type: a, count: 2}, next: [{to: den}]") +
                    areaYaml("den", {{400, 400}, {500, 500}}),
         .agentTypes = "{id: a, behaviors: [{do: seek, player: true, memory: 99}, {do: follow_route}], contacts: "
                       "[{when: touched, every: 9}]}"}));
    world.step({});
    world.spawnCopy(placedEntity(3), {5, 5});
    world.setSwitchedOn(placedEntity(3), false);
    world.changeTile({LayerId("ground"), {9, 9}, TilesetId("kinds")});
    State state = world.state();
    state.progress.hasLeftFirstLevel = true;
    state.progress.collected = {1};
    state.active.bodies[0].coyoteLeft = 3;
    state.active.agents[0].memory.edit().ruleReadyAt = {50};

    const EntityId hero = placedEntity(0);
    const Overrides overrides{.fields = {{nameKeyOf("ammo"), 1}}};
    state.active.overrides = {{hero, overrides}};
    state.active.looks = {{hero}};
    state.active.healths = {{hero}};
    state.active.pushes = {{hero}};
    state.active.shots = {{state.active.agents[0].entity}};
    state.active.actors = {{hero, {.layers = {{}}}, {{0, hero}}}};
    state.variables.edit() = {{nameKeyOf("keys"), 1}};
    state.ruleState.edit() = {.waiting = {{}}, .ongoing = {{}}};
    state.savedLevels.edit() = {
        {.entities = {{.overrides = overrides}}, .tiles = {{}}, .waiting = {{}}, .ongoing = {{}}}};
    return state;
}

template <class Value>
void makeDifferent(Value& value) {
    if constexpr (std::is_same_v<Value, bool>)
        value = !value;
    else if constexpr (std::is_arithmetic_v<Value>)
        value += 7;
    else if constexpr (std::is_same_v<Value, Vec2> || std::is_same_v<Value, Vec2i>)
        value.x += 7;
    else if constexpr (std::is_enum_v<Value>)
        value = Value{static_cast<std::uint64_t>(value) + 1};
    else if constexpr (std::is_same_v<Value, Flips>)
        value.vertical = !value.vertical;
    else if constexpr (std::is_same_v<Value, RuleFault>)
        ++value.line;
    else if constexpr (std::is_same_v<Value, std::string>)
        value += 'x';
    else if constexpr (isA<Value, Id>)
        value = Value(value.text() + 'x');
    else if constexpr (std::is_same_v<Value, std::optional<EntityId>>)
        value = placedEntity(2);
    else if constexpr (isA<Value, std::optional>)
        makeDifferent(value ? *value : value.emplace());
    else
        makeDifferent(value.empty() ? value.emplace_back() : value[0]);
}

/// Changes each plain member of a state in turn, and notes where the hash or the search key disagrees with its
/// table.
class TableChecker {
public:
    TableChecker() { checkInside(state_, "state"); }

    QStringList disagreements;
    int checked = 0;

private:
    template <class Value>
    static constexpr bool holdsStructs() {
        if constexpr (StateContainer<Value>)
            return holdsStructs<typename ContentOf<Value>::Type>();
        else
            return HasStateSchema<Value>;
    }

    /// A changed entity id or scene would make the state invalid. The other types here are only drawn or reported.
    template <class Value>
    static constexpr bool isSkipped =
        std::is_same_v<Value, EntityId> || std::is_same_v<Value, std::vector<EntityId>> ||
        isA<Value, std::shared_ptr> || std::is_same_v<Value, Shared<Animator>> ||
        std::is_same_v<Value, std::vector<Event>>;

    template <class Value>
    void checkInside(Value& value, const QString& path, bool isSearched = true, bool isHashed = true) {
        if constexpr (isA<Value, std::vector>) {
            if (!value.empty())
                checkInside(value[0], path, isSearched, isHashed);
        } else if constexpr (isA<Value, Shared>) {
            checkInside(value.edit(), path, isSearched, isHashed);
        } else if constexpr (isA<Value, std::optional>) {
            checkInside(value.value(), path, isSearched, isHashed);
        } else {
            forEachStateMember<Value>([&]<class Row>(const Row& row) {
                using Choice = typename Row::Searched;
                const QString name = path + '/' + QString::fromUtf8(row.name.data(), std::ssize(row.name));
                const bool counts = isSearched && !std::is_same_v<Choice, searched::No> &&
                                    !std::is_same_v<Choice, searched::Approximately>;
                if constexpr (holdsStructs<typename Row::Type>())
                    checkInside(value.*row.member, name, counts, isHashed && Row::hash != Hash::No);
                else if constexpr (!isSkipped<typename Row::Type>)
                    check(value.*row.member, name, isHashed && Row::hash != Hash::No, counts);
            });
        }
    }

    template <class Value>
    void check(Value& value, const QString& name, bool isHashed, bool isSearched) {
        const Value original = value;
        const StateHash hash = hashOf(state_);
        const std::uint64_t key = searchKeyOf(state_, {});
        makeDifferent(value);
        if ((hashOf(state_) != hash) != isHashed)
            disagreements << "hash of " + name;
        if ((searchKeyOf(state_, {}) != key) != isSearched)
            disagreements << "search key of " + name;
        value = original;
        ++checked;
    }

    State state_ = stateWithEverything();
};

} // namespace

class StateSchemaTest : public QObject {
    Q_OBJECT

private slots:
    void aTableMustListEveryMemberOnce() {
        QVERIFY(listsEveryMemberOnce<TwoMembers>(FieldList{firstRow, secondRow}));
        QVERIFY(!listsEveryMemberOnce<TwoMembers>(FieldList{firstRow}));
        QVERIFY(!listsEveryMemberOnce<TwoMembers>(FieldList{secondRow}));
        QVERIFY(!listsEveryMemberOnce<TwoMembers>(FieldList{firstRow, firstRow}));
    }

    void everyMemberIsHashedAndSearchedAsItsTableSays() {
        const TableChecker checker;
        QVERIFY2(checker.disagreements.isEmpty(), qPrintable(checker.disagreements.join('\n')));
        QVERIFY(checker.checked > 120);
    }

    void theMemoryEstimateGrowsWithTheCrowd() {
        const auto bytesWith = [](int agents) {
            const std::string spawn = "spawn: {agent_type: a, count: " + std::to_string(agents) + "}";
            return startWorld(
                       projectFrom({.objects = areaYaml("nest", {{}, {90, 90}}, spawn), .agentTypes = "{id: a}"}))
                .roughBytes();
        };
        QCOMPARE(bytesWith(1100) - bytesWith(100), 1000 * sizeof(AgentState));
    }
};

DIORAMA_TEST(StateSchemaTest);

} // namespace diorama::test

#include "state_schema_test.moc"
