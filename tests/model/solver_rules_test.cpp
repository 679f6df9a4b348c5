#include "model/analysis/forecast.h"
#include "model/analysis/search/dead_ends.h"
#include "model/analysis/search/exact_search.h"
#include "model/analysis/search/reach.h"
#include "model/analysis/search/solver.h"
#include "model/analysis/trials.h"
#include "model/exchange/files.h"
#include "model/replay/playback.h"
#include "tests/support/encounters.h"
#include "tests/support/random_rules.h"
#include "tests/support/test.h"

#include <numeric>
#include <unordered_map>

namespace diorama::test {
namespace {

using WinAnswer = Solution::Answer;
using StuckAnswer = DeadEnds::Answer;

const std::string keysAndLocks = R"(variables: [{id: keys}, {id: count}]
entity_types:
  - {id: key, rules: [{when: touched, then: [{do: set, variable: keys, to: keys + 1}, {do: remove}]}]}
  - {id: coin, rules: [{when: touched, then: [{do: set, variable: count, to: count + 1}, {do: remove}]}]}
  - id: lock
    solid: true
    rules: [{when: touched, if: keys > 0, then: [{do: set, variable: keys, to: keys - 1}, {do: remove}]}]
  - {id: block, solid: true, rules: [{when: touched, repeat: true, then: [{do: push, aim: away}]}]}
)";

std::string thingAt(const std::string& id, const std::string& entity, int x) {
    return ", {id: " + id + ", type: rectangle, entity: " + entity + ", at: [" + std::to_string(x) +
           ", 0], size: [8, 96]}";
}

std::string ruledPostAt(int x, const std::string& rules) {
    return ", {id: post, type: rectangle, at: [" + std::to_string(x) + ", 0], size: [8, 96], rules: [" + rules +
           "]}";
}

/// Returns a corridor that is 12 tiles long and 3 high. The player starts at x = 96, and the goal is at x = 352.
Project corridorWith(const std::string& objects, const std::string& yaml = {},
                     const std::string& hero = "type: platformer") {
    return gameFrom(
        {.rows = {3, std::string(12, '.')},
         .objects = "{id: hero, at: [96, 64], " + hero + "}, {id: flag, type: goal, at: [352, 64]}" + objects},
        keysAndLocks + yaml);
}

const std::string closedGate = ", {id: gate, type: rectangle, solid: true, at: [320, 0], size: [8, 96]}";

std::string timedSwitch(int ticks) {
    return closedGate +
           ruledPostAt(0, "{when: touched, then: [{do: set_solid, target: gate, to: false}, {do: wait, ticks: " +
                              std::to_string(ticks) + "}, {do: set_solid, target: gate}]}");
}

Solution solutionOf(const Project& project, std::int64_t budget = 3'000'000) {
    const Solution solution = solve(project, project.levels[0], project.seed, {.ticks = budget});
    if (solution.answer == WinAnswer::Found &&
        !playThrough(project, project.levels[0], project.seed, solution.inputs).finished())
        throw std::logic_error("the solver's inputs do not win");
    return solution;
}

DeadEnds deadEndsOf(const Project& project, std::int64_t budget = 3'000'000) {
    return findDeadEnds(project, project.levels[0], project.seed, {.ticks = budget});
}

World worldAfter(const Project& project, const Inputs& inputs) {
    return playThrough(project, project.levels[0], project.seed, inputs);
}

struct PlainAnswers {
    bool canBeWon = false;
    bool hasDeadEnd = false;
};

/// Tries every state of a game from `RuleVariety::Finite`, with none of the solver's shortcuts. Returns nothing if
/// the states are too many.
std::optional<PlainAnswers> searchPlainly(const Project& project, std::size_t maxStates) {
    constexpr int rulePeriod = 8;
    const auto keyOfWorld = [](const World& world) {
        return searchKeyOf(world.state(), {}) + static_cast<std::uint64_t>(world.levelTick() % rulePeriod);
    };
    std::deque<World> open{startWorld(project)};
    PlainAnswers answers{.canBeWon = open[0].finished()};
    std::unordered_map<std::uint64_t, std::size_t> numbers{{keyOfWorld(open[0]), 0}};
    std::vector<std::vector<std::size_t>> earlier(1);
    std::vector<std::size_t> ending;
    for (std::size_t number = 0; !open.empty(); ++number, open.pop_front()) {
        if (earlier.size() > maxStates)
            return std::nullopt;
        for (const Input across : {Input(), Input::of({Button::Left}), Input::of({Button::Right})})
            for (const Input climb : {Input(), Input::of({Button::Up}), Input::of({Button::Down})})
                for (const Input more : {Input(), Input::of({Button::Jump}), Input::of({Button::Action}),
                                         Input::of({Button::Jump, Button::Action})}) {
                    World next = open.front();
                    next.step(across.with(climb).with(more));
                    answers.canBeWon = answers.canBeWon || next.finished();
                    if (next.isOver()) {
                        ending.push_back(number);
                        continue;
                    }
                    const auto [found, isNew] = numbers.emplace(keyOfWorld(next), earlier.size());
                    if (isNew) {
                        earlier.emplace_back();
                        open.push_back(next);
                    }
                    earlier[found->second].push_back(number);
                }
    }
    std::vector<bool> canEnd(earlier.size());
    while (!ending.empty()) {
        const std::size_t number = ending.back();
        ending.pop_back();
        if (!canEnd[number])
            ending.insert(ending.end(), earlier[number].begin(), earlier[number].end());
        canEnd[number] = true;
    }
    answers.hasDeadEnd = std::ranges::count(canEnd, false) > 0;
    return answers;
}

} // namespace

class SolverRulesTest : public QObject {
    Q_OBJECT

private slots:
    void fetchesKeysAndCountsThem() {
        const std::string locks = thingAt("first", "lock", 200) + thingAt("second", "lock", 260);
        QCOMPARE(solutionOf(corridorWith(thingAt("a", "key", 0) + locks)).answer, WinAnswer::Impossible);
        const std::string keys = thingAt("a", "key", 0) + thingAt("b", "key", 40);
        QCOMPARE(solutionOf(corridorWith(keys + locks)).answer, WinAnswer::Found);
        QCOMPARE(solutionOf(corridorWith(keys + locks, "", "type: top_down")).answer, WinAnswer::Found);
        QCOMPARE(deadEndsOf(corridorWith(keys + locks)).answer, StuckAnswer::None);
    }

    void knowsToTheTickHowLongAGateMustStayOpen() {
        // The player touches the switch at x = 6 at most, and has to get past x = 288 at 6 pixels a tick.
        QCOMPARE(solutionOf(corridorWith(timedSwitch(47))).answer, WinAnswer::Impossible);
        QCOMPARE(solutionOf(corridorWith(timedSwitch(48))).answer, WinAnswer::Found);
        const DeadEnds none = deadEndsOf(corridorWith(timedSwitch(600)));
        QCOMPARE(none.answer, StuckAnswer::None);
        QVERIFY2(none.states > 20 * none.spent, "the times of a wait must not be simulated one by one");
    }

    void waitsForRulesThatRunOnTime() {
        const auto gameWith = [](const std::string& rule) {
            return corridorWith(closedGate, "rules: [" + rule + "]\n");
        };
        QCOMPARE(solutionOf(gameWith("{when: every, ticks: 900, then: [{do: remove, target: gate}]}")).answer,
                 WinAnswer::Found);
        QVERIFY(solutionOf(gameWith("{when: start, then: [{do: wait, ticks: 1800}, {do: win}]}")).inputs.size() >=
                1800);
        QCOMPARE(solutionOf(gameWith("{when: every, ticks: 7, if: keys, then: [{do: win}]}")).answer,
                 WinAnswer::Impossible);
    }

    void ignoresWhatCannotMatter() {
        std::string coins;
        for (int x = 0; x < 300; x += 12)
            coins += ", {id: c" + std::to_string(x) + ", type: rectangle, entity: coin, size: [4, 4], at: [" +
                     std::to_string(x) + ", 8]}";
        const Solution plain = solutionOf(corridorWith(closedGate));
        const Solution busy = solutionOf(corridorWith(
            closedGate + coins,
            "rules: [{when: every, ticks: 7, if: chance(0.5), then: [{do: set, variable: count, to: count + "
            "time()}, "
            "{do: set_visible, target: gate, to: count % 2}, {do: wait, ticks: 3}, {do: add_score}]}]\n"));
        QCOMPARE(busy.answer, WinAnswer::Impossible);
        QCOMPARE(busy.states, plain.states);
    }

    void tracksTheScoreAndCollectablesThatRulesRead() {
        const std::string coins =
            ", {id: a, type: collectable, at: [0, 70]}, {id: b, type: collectable, at: [200, 0]}";
        const auto needing = [&](const std::string& score) {
            return corridorWith(
                closedGate + coins +
                ruledPostAt(300, "{when: touched, if: score() >= " + score + ", then: [{do: win}]}"));
        };
        QCOMPARE(solutionOf(needing("2")).answer, WinAnswer::Found);
        QCOMPARE(solutionOf(needing("3")).answer, WinAnswer::Impossible);
    }

    void usesTheActionDashAndAttackButtons() {
        for (const std::string event : {"action", "button, button: attack", "button, button: dash"})
            QCOMPARE(
                solutionOf(corridorWith(closedGate + ruledPostAt(0, "{when: " + event +
                                                                        ", then: [{do: remove, target: gate}]}")))
                    .answer,
                WinAnswer::Found);
    }

    void provesWithFractionsAndSaysWhyItCannot() {
        QCOMPARE(solutionOf(
                     corridorWith(closedGate, "",
                                  "type: platformer, size: [16, 16], run_speed: 2.5, jump_speed: 5, gravity: 0.5"))
                     .answer,
                 WinAnswer::Impossible);
        const auto reasonFor = [](const Project& project) {
            const Solution solution = solutionOf(project, 2'000);
            return solution.answer == WinAnswer::NotFound ? QString::fromStdString(solution.obstacles.at(0))
                                                          : QString();
        };
        QVERIFY(reasonFor(corridorWith(closedGate, "", "type: platformer, run_speed: 2.3")).contains("run speed"));
        QVERIFY(reasonFor(corridorWith(closedGate, "", "type: top_down")).contains("diagonal"));
        QVERIFY(reasonFor(
                    corridorWith(closedGate + ruledPostAt(0, "{when: touched, if: chance(0), then: [{do: win}]}")))
                    .contains("chance()"));
        QVERIFY(reasonFor(corridorWith(timedSwitch(20))).contains("more states"));
    }

    void findsAKeyThatWasSpentOnTheWrongDoor_data() {
        QTest::addColumn<QString>("hero");
        QTest::addColumn<StuckAnswer>("answer");
        QTest::newRow("platformer") << "type: platformer" << StuckAnswer::Found;
        QTest::newRow("top-down") << "type: top_down" << StuckAnswer::Probable;
    }

    void findsAKeyThatWasSpentOnTheWrongDoor() {
        QFETCH(QString, hero);
        QFETCH(StuckAnswer, answer);
        const Project project =
            corridorWith(thingAt("a", "key", 150) + thingAt("wrong", "lock", 40) + thingAt("right", "lock", 260),
                         "", hero.toStdString());
        const DeadEnds found = deadEndsOf(project, 1'000'000);
        QCOMPARE(found.answer, answer);
        const World world = worldAfter(project, found.inputs);
        QCOMPARE(variableIn(world, "keys"), 0.0);
        QVERIFY(!world.isPresent(placedEntity(3)) && world.isPresent(placedEntity(4)));
        const PlaceMap& places = found.places.at(LevelId("main"));
        QCOMPARE(places.at({10, 80}), DeadEnds::stuck);
        QCOMPARE(places.at({200, 80}), DeadEnds::stuck | DeadEnds::free);
        QCOMPARE(places.at({300, 80}), DeadEnds::free);
    }

    void findsASpentKeyInAGameThatIsTooLargeToExhaust() {
        const Project project = loadProject(fixturePath("solver/two_rooms.diorama.yaml"));
        const DeadEnds found = deadEndsOf(project, deadEndBudget);
        QCOMPARE(found.answer, DeadEnds::Answer::Probable);
        const World world = worldAfter(project, found.inputs);
        QCOMPARE(world.level().id, project.levels[0].id);
        QCOMPARE(variableIn(world, "keys"), 0.0);
    }

    void aPitIsADeadEndUnlessItKillsOrLoses() {
        const auto pit = [](const std::string& floor, const std::string& hero, const std::string& more = {}) {
            return projectFrom(
                {.rows = {".......", ".......", "##..###", "##..###", "##..###", "##" + floor + "###"},
                 .objects = "{id: hero, type: platformer, at: [0, 32], jump_speed: 9" + hero +
                            "}, {id: flag, type: goal, at: [192, 32]}" + more,
                 .edges = floor == ".." ? Edges::Open : Edges::Solid});
        };
        const DeadEnds found = deadEndsOf(pit("##", ""));
        QCOMPARE(found.answer, StuckAnswer::Found);
        QCOMPARE(worldAfter(pit("##", ""), found.inputs).bodies()[0].position.y, 128.0);
        QCOMPARE(deadEndsOf(pit("..", "")).answer, StuckAnswer::Found);
        QCOMPARE(deadEndsOf(pit("^^", "")).answer, StuckAnswer::None);
        const std::string trap = ", {id: trap, type: rectangle, at: [64, 150], size: [64, 8], rules: [{when: "
                                 "touched, then: [{do: lose}]}]}";
        QCOMPARE(deadEndsOf(pit("##", "", trap)).answer, StuckAnswer::None);
        QCOMPARE(deadEndsOf(pit("##", ", acceleration: 0.7"), 500'000).answer, StuckAnswer::Probable);
        QCOMPARE(deadEndsOf(pit("^^", ", acceleration: 0.7"), 500'000).answer, StuckAnswer::NotFound);
    }

    void pushesABlockOntoAPlateOrIntoACorner() {
        const Project project = gameFrom(
            {.rows = {"......#.", "......#.", "........", "......#.", "......#."},
             .objects =
                 "{id: hero, type: top_down, at: [4, 4]}, {id: flag, type: goal, at: [224, 0]}, {id: crate, type: "
                 "rectangle, entity: block, at: [64, 32]}, {id: gate, type: rectangle, solid: true, at: [192, "
                 "64]}, "
                 "{id: plate, type: rectangle, at: [136, 104], size: [16, 16], rules: [{when: touched, by: block, "
                 "then: [{do: remove, target: gate}]}]}"},
            keysAndLocks);
        QCOMPARE(solutionOf(project).answer, WinAnswer::Found);
        const DeadEnds found = deadEndsOf(project);
        QCOMPARE(found.answer, StuckAnswer::Probable);
        const Vec2 crate = positionOf(worldAfter(project, found.inputs).state(), placedEntity(2));
        QVERIFY(crate.x == 0 || crate.y == 0 || crate.y == 128 || crate.x >= 160);
    }

    void shootsWavesAndABoss() {
        const Project project = gameFrom(
            {.rows = {10, std::string(14, '.')},
             .objects = "{id: hero, type: top_down, at: [40, 150], health: {points: 3, safe_time: 60}, rules: "
                        "[{when: button, "
                        "repeat: true, then: [{do: shoot, type: shot, aim: facing}, {do: wait, ticks: 12}]}, "
                        "{when: died, "
                        "then: [{do: lose}]}]}, {id: nest, type: area, at: [330, 20], points: [[0, 0], [90, 0], "
                        "[90, 280], [0, "
                        "280]], spawn: {agent_type: foe, count: 8, every: 40}, rules: [{when: wave_cleared, then: "
                        "[{do: spawn, "
                        "type: boss}]}]}",
             .agentTypes =
                 "{id: shot, projectile: true, damage: 1, radius: 3, max_speed: 7}, {id: foe, radius: 10, "
                 "max_speed: 1.2, "
                 "damage: 1, health: 2, behaviors: [{do: seek, player: true}]}, {id: boss, radius: 24, max_speed: "
                 "0.8, "
                 "damage: 1, health: 20, behaviors: [{do: seek, player: true}], rules: [{when: died, then: [{do: "
                 "win}]}, {when: every, ticks: 70, then: [{do: shoot, type: shot, aim: toward, speed: 3}]}]}"},
            "");
        QCOMPARE(solutionOf(project, 20'000'000).answer, WinAnswer::Found);
    }

    void followsTheRunThroughRoomEdgesAndRules() {
        Project project = corridorWith(thingAt("a", "key", 0));
        project.levels.editAt(0).editObject(ObjectId("flag"))->body = PointShape();
        Level second =
            corridorWith(thingAt("first", "lock", 200) + thingAt("second", "lock", 260) + thingAt("b", "key", 300))
                .levels[0];
        second.id = LevelId("second");
        second.worldAt = Vec2{384, 0};
        project.levels.append(second);
        project.levels.editAt(0).worldAt = Vec2{};
        QVERIFY(!solutionOf(project).hasGoal);
        project.levels.editAt(0).hasRoomEdges = true;
        QVERIFY(solutionOf(project).hasGoal);
        QCOMPARE(solutionOf(project).answer, WinAnswer::Impossible);

        ReachMap reach;
        findReach(project, second, {}, [&](const ReachMap& map) { reach = map; });
        QVERIFY(reach.isExact && reach.isEntered && reach.start == LevelId("main"));
        QVERIFY(reach.at({240, 80}) != 0 && reach.at({280, 80}) == 0);
        QVERIFY(reach.missed == std::vector{ObjectId("flag")});

        project.levels.editAt(1).editObject(ObjectId("b"))->at.x = 230;
        QCOMPARE(solutionOf(project).answer, WinAnswer::Found);
    }

    void trialsAndForecastsRunRules() {
        const Project project = gameFrom(
            {.objects = "{id: gun, type: rectangle, at: [0, 100], rules: [{when: every, ticks: 20, if: "
                        "chance(0.5), then: [{do: "
                        "spawn, type: foe}, {do: hurt, all: foe}, {do: add_score}, {do: spawn, type: shot}]}]}",
             .agentTypes = "{id: foe}, {id: shot, projectile: true, lifetime: 9}"},
            "");
        const Trials trials = runTrials({project, project.levels[0].id, {}, 300, {}, 8}).value();
        std::int64_t spawned = 0;
        for (const Outcome& outcome : trials.outcomes)
            spawned += outcome.score;
        QVERIFY(spreadOf(trials.outcomes, measures[1]).min < spreadOf(trials.outcomes, measures[1]).max);
        QCOMPARE(std::accumulate(trials.statistics.catches().begin(), trials.statistics.catches().end(),
                                 std::int64_t{0}),
                 spawned);
        const std::vector<AgentPath> paths = forecast(project, project.levels[0], {});
        QVERIFY(!paths.empty() && paths[0].endsEarly);
    }

    void theExactSearchAgreesWithAPlainOne() {
        int compared = 0;
        VERIFY_PROPERTY(30, [&] {
            const Project project = pickRuledProject(RuleVariety::Finite);
            const std::optional<PlainAnswers> plain = searchPlainly(project, 3000);
            if (!plain)
                return;
            ++compared;
            const SearchSpace space(project, project.levels[0]);
            SearchBudget budget;
            ExactSearch exact(space, space.startState(project.seed));
            RC_ASSERT((exact.run(SearchGoal::Win, budget, budget.ticks) == SearchEnd::Found) == plain->canBeWon);
            RC_ASSERT(worldAfter(project, exact.inputs()).finished() == plain->canBeWon);
            RC_ASSERT(deadEndsOf(project).answer == (plain->hasDeadEnd ? StuckAnswer::Found : StuckAnswer::None));
        });
        QVERIFY2(compared >= 3, qPrintable(QString::number(compared)));
    }

    void aWinThatRandomInputsFindIsNeverDenied() {
        int won = 0;
        int impossible = 0;
        VERIFY_PROPERTY(60, [&] {
            const Project project =
                pickRuledProject(pickInt(0, 3) == 0 ? RuleVariety::Everything : RuleVariety::Finite);
            std::mt19937 random(static_cast<unsigned>(pickInt(0, 1000)));
            bool isWon = false;
            for (int count = 0; count < 20 && !isWon; ++count)
                isWon = worldAfter(project, wanderingInputs(random, 300)).finished();
            const WinAnswer answer = solutionOf(project, 100'000).answer;
            won += isWon ? 1 : 0;
            impossible += answer == WinAnswer::Impossible ? 1 : 0;
            RC_ASSERT(!isWon || answer != WinAnswer::Impossible);
        });
        QVERIFY2(won >= 3 && impossible >= 10,
                 qPrintable(QString("%1 won, %2 impossible").arg(won).arg(impossible)));
    }

    void randomInputsNeverEndTheRunFromAProvedDeadEnd() {
        int proved = 0;
        VERIFY_PROPERTY(50, [&] {
            const Project project =
                pickRuledProject(pickInt(0, 5) == 0 ? RuleVariety::Everything : RuleVariety::Finite);
            const DeadEnds found = deadEndsOf(project, 100'000);
            if (found.answer != StuckAnswer::Found)
                return;
            ++proved;
            const World stuck = worldAfter(project, found.inputs);
            std::mt19937 random(static_cast<unsigned>(pickInt(0, 1000)));
            for (int count = 0; count < 20; ++count) {
                World world = stuck;
                for (const Input input : wanderingInputs(random, 300))
                    world.step(input);
                RC_ASSERT(!world.isOver());
            }
        });
        QVERIFY2(proved >= 10, qPrintable(QString::number(proved)));
    }
};

DIORAMA_TEST(SolverRulesTest);

} // namespace diorama::test

#include "solver_rules_test.moc"
