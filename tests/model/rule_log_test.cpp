#include "model/io/inputs.h"
#include "model/replay/recording.h"
#include "model/replay/rerun.h"
#include "tests/support/random_rules.h"
#include "tests/support/test.h"

#include <set>

namespace diorama::test {

class RuleLogTest : public QObject {
    Q_OBJECT

    /// Two rooms. The player runs over a teleporter and through a door, and dies once on spikes in the second
    /// room.
    static Project twoRooms() {
        return projectFromYaml(R"(
tilesets: [{id: t, tiles: [{id: 0, collision: solid}, {id: 1, collision: hazard}]}]
levels:
- id: a
  size: [12, 4]
  layers:
  - {id: ground, type: tiles, tilesets: [t], rows: ".\n.\n.\n0*12"}
  - id: things
    type: objects
    objects:
    - {id: hero, type: platformer, at: [0, 64], health: {death_pause: 6}}
    - {id: pad, type: rectangle, at: [60, 64], size: [4, 32], rules: [{when: touched, then: [{do: teleport, who: other, place: {target: exit}}]}]}
    - {id: exit, type: point, at: [100, 80]}
    - {id: door, type: door, at: [200, 48], to: b}
- id: b
  size: [12, 4]
  layers:
  - {id: ground, type: tiles, tilesets: [t], rows: ".\n.\n. . 1\n0*12"}
)");
    }

private slots:
    void aHistoryAnswersAsASetOfTicksDoes() {
        VERIFY_PROPERTY(100, [] {
            RuleHistory history({}, {});
            std::set<int> ticks;
            for (int tick = pickInt(0, 70); tick < 400; tick += pickInt(0, 1) == 0 ? 1 : pickInt(1, 150)) {
                history.add(tick);
                ticks.insert(tick);
            }
            const int last = pickInt(0, 400);
            history.dropAfter(last);
            ticks.erase(ticks.upper_bound(last), ticks.end());
            for (int tick = 0; tick < 410; ++tick) {
                const auto after = ticks.upper_bound(tick);
                RC_ASSERT(history.countUpTo(tick) == std::distance(ticks.begin(), after));
                RC_ASSERT(history.lastUpTo(tick).value_or(-1) ==
                          (after == ticks.begin() ? -1 : *std::prev(after)));
                RC_ASSERT(history.firstFrom(tick + 1).value_or(-1) == (after == ticks.end() ? -1 : *after));
            }
        });
    }

    void aRuleThatRunsAllTheTimeForACrowdTakesLittleRoom() {
        const Project project =
            gameFrom({.objects = "{id: nest, type: area, at: [0, 0], points: [[0, 0], [600, 0], [600, 600]], "
                                 "spawn: {agent_type: ant, count: 200}}",
                      .agentTypes = "{id: ant, rules: [{when: every, ticks: 1, then: [{do: add_score}]}]}"},
                     "rules: [{when: start, then: [{do: add_score}]}]");
        Recording recording(project, project.levels[0], newScript({}, Inputs(300)));
        recording.seek(300);
        const std::vector<RuleHistory>& histories = recording.ruleLog().histories();
        QCOMPARE(histories.size(), 2U);
        QCOMPARE(histories[0].lastUpTo(300), 0);
        QVERIFY(histories[1].address().owner == Place(AgentTypeId("ant")));
        QCOMPARE(histories[1].countUpTo(300), 300);
        QVERIFY(!histories[0].isFrequent() && histories[1].isFrequent());
        QCOMPARE_LE(histories[1].roughBytes(), 80U);
    }

    void aRuleAddedDuringPlayDoesNotTakeAnothersMarks() {
        Project project = gameFrom({}, "rules: [{when: every, ticks: 5, then: [{do: add_score}]}]");
        Recording recording(project, project.levels[0], newScript({}, Inputs(5)));
        recording.seek(5);
        project.rules.insert(0, Rule{.when = When::Every, .ticks = 1000});
        QVERIFY(recording.edit(project));
        for (int tick = 0; tick < 5; ++tick)
            recording.play({});
        Recording watched(recording.startProject(), recording.startProject().levels[0], recording.script());
        watched.seek(10);
        for (const Recording* run : {&recording, &watched}) {
            QCOMPARE(run->ruleLog().histories().size(), 2U);
            for (const RuleHistory& history : run->ruleLog().histories())
                QCOMPARE(history.rule().ticks, 5);
        }
    }

    void theLogAfterARewindEqualsThatOfTheStraightRun() {
        VERIFY_PROPERTY(20, [] {
            const Project project = pickRuledProject(RuleVariety::Everything);
            std::mt19937 random(static_cast<unsigned>(pickInt(0, 9999)));
            Recording rewound(project, project.levels[0], newScript({}, wanderingInputs(random, 100)));
            rewound.seek(100);
            rewound.seek(pickInt(0, 99));
            rewound.dropFuture();
            for (const Input input : wanderingInputs(random, 50))
                rewound.play(input);
            Recording straight(project, project.levels[0], rewound.script());
            straight.seek(rewound.tick());
            const auto runsOf = [](const Recording& recording) {
                std::multiset<std::pair<int, std::size_t>> runs;
                for (const RuleHistory& history : recording.ruleLog().histories())
                    for (std::optional<int> tick = history.firstFrom(0); tick; tick = history.firstFrom(*tick + 1))
                        runs.emplace(*tick, history.address().index);
                return runs;
            };
            RC_ASSERT(runsOf(rewound) == runsOf(straight));
        });
    }

    void aTrailBreaksAtTeleportsDoorsAndRespawns() {
        const Project project = twoRooms();
        const Project replay =
            recorded(project, project.levels[0], newScript({}, parseInputLines("30 right\n20")));
        const Trail trail = traceTrail(replay, project, LevelId("a"));
        std::string levels;
        for (const Trail::Stretch& stretch : trail.stretches) {
            levels += stretch.level.text();
            for (std::size_t point = stretch.first + 1; point < stretch.end; ++point)
                QCOMPARE_LE(distance(trail.points[point - 1], trail.points[point]), 6.0);
        }
        QCOMPARE(levels, "aabb");
        QCOMPARE(trail.deaths.size(), 1U);
        QCOMPARE(trail.deaths[0].level, LevelId("b"));
        QCOMPARE(trail.stretches.back().end, trail.points.size());
    }

    void aTrailDivergesInTheLevelThatWasEdited() {
        Project project = twoRooms();
        const Project replay =
            recorded(project, project.levels[0], newScript({}, parseInputLines("30 right\n20")));
        project.levels.editAt(1).layers.editAt(0).as<TileLayer>()->cells.set({1, 2}, Cell(0, 0));
        const Trail trail = traceTrail(replay, project, LevelId("a"));
        QCOMPARE(trail.result.divergence->level, LevelId("b"));
        QCOMPARE(trail.points.at(trail.divergencePoint.value()), trail.result.divergence->at);
        QVERIFY(trail.deaths.empty());
    }
};

DIORAMA_TEST(RuleLogTest);

} // namespace diorama::test

#include "rule_log_test.moc"
