#include "model/analysis/search/reach.h"
#include "model/analysis/search/solver.h"
#include "model/edit/objects/presets.h"
#include "model/exchange/files.h"
#include "model/replay/recording.h"
#include "model/sim/motion/players.h"
#include "tests/support/encounters.h"
#include "tests/support/test.h"

#include <random>

namespace diorama::test {

namespace {

using Answer = Solution::Answer;

/// Runs the solver on the first level, and returns its answer. Throws if the solution does not finish the level,
/// or if its replay does not verify.
Answer answerFor(const Project& project, std::int64_t budget = 20'000'000) {
    const Solution solution = solve(project, project.levels[0], project.seed, {.ticks = budget});
    const Project replay = recorded(project, project.levels[0], newScript(project.seed, solution.inputs));
    if (solution.answer == Answer::Found &&
        (!replay.replay->finished || replay.replay->inputs != solution.inputs ||
         findDifference(replay, replay.levels[0], *replay.replay)))
        throw std::logic_error("the solver's replay is no proof");
    return solution.answer;
}

Project levelWithWall(std::size_t height, const std::string& hero = {}, const std::string& more = {}) {
    LevelSketch sketch{.rows = {14, std::string(12, '.')},
                       .objects = "{id: hero, type: platformer, at: [32, 416]" + hero +
                                  "}, {id: flag, type: goal, at: [320, 416]}" + more};
    for (std::size_t row = 14 - height; row < 14; ++row)
        sketch.rows[row][6] = '#';
    return projectFrom(sketch);
}

/// Returns a level with a pit that is too wide to jump across.
Project levelWithPit(const std::string& more, Edges edges = Edges::Solid) {
    std::vector<std::string> rows(7, std::string(24, '.'));
    rows.push_back(edges == Edges::Solid ? "###^^^^^^^^^^^^^^^^^^###" : "###..................###");
    return projectFrom(
        {.rows = rows,
         .objects = "{id: hero, type: platformer, at: [32, 192]}, {id: flag, type: goal, at: [704, 192]}" + more,
         .edges = edges});
}

/// Returns a random room with ledges, pits and spikes. Its doors lead to the rooms `a`, `b` and `c`. Only room `c`
/// has a goal.
Level pickRoom(const std::string& id, bool hasAgents) {
    constexpr int width = 7;
    LevelSketch sketch{.rows = {4, std::string(width, '.')}, .edges = pickBool() ? Edges::Solid : Edges::Open};
    sketch.rows.emplace_back(width, '#');
    for (int count = pickInt(0, 5); count > 0; --count)
        sketch.rows[static_cast<std::size_t>(pickInt(1, 4))][static_cast<std::size_t>(pickInt(2, width - 1))] =
            pickFrom(std::string("###^-."));
    const auto add = [&](const std::string& name, const std::string& fields, int highestRow = 0) {
        sketch.objects += ", {id: " + name + ", at: [" + std::to_string(32 * pickInt(2, width - 1)) + ", " +
                          std::to_string(32 * (pickBool() ? 3 : pickInt(highestRow, 3))) + "], " + fields + '}';
    };
    sketch.objects = "{id: entry, type: point, at: [16, 112]}";
    // If a room has no player of its own, the player that comes through the door enters it and keeps its settings.
    if (id == "a" || pickBool())
        sketch.objects += ", {id: hero, at: [0, 96], " +
                          pickFrom(std::array<std::string, 5>{
                              "type: platformer, jump_speed: 4", "type: platformer, jump_speed: 8, coyote_time: 2",
                              "type: platformer, jump_speed: 14",
                              "type: platformer, jump_speed: 8, extra_jumps: 1", "type: top_down, speed: 8"}) +
                          '}';
    if (id == "c")
        add("flag", "type: goal");
    for (const std::string to : {"a", "b", "c"})
        if (to != id && pickInt(0, 3) > 0)
            add("to_" + to, "type: door, to: " + to + (pickBool() ? ", arrive_at: entry" : ""), 1);
    if (pickInt(0, 3) == 0)
        add("lift", "type: platform, size: [32, 8], speed: 4, stops: [[0, -64]]");
    if (pickInt(0, 2) == 0)
        add("coin", "type: collectable");
    if (pickInt(0, 3) == 0)
        add("save", "type: checkpoint");
    if (hasAgents && pickBool())
        add("enemy", "type: agent, agent_type: walker");
    Level level = projectFrom(sketch).levels[0];
    level.id = LevelId(id);
    return level;
}

/// Returns random inputs that mostly move and jump, so they reach the goal more often than those of `pickInputs`.
Inputs randomMovingInputs(std::mt19937& random) {
    Inputs inputs;
    while (inputs.size() < 400) {
        Input input = Input().with(random() % 3 == 0 ? Button::Left : Button::Right);
        for (const Button button : {Button::Jump, Button::Up, Button::Down, Button::Action})
            input = random() % 3 == 0 ? input.with(button) : input;
        inputs.insert(inputs.end(), 1 + random() % 20, input);
    }
    return inputs;
}

bool covers(const ReachMap& reach, Vec2 point) {
    const int column = static_cast<int>(point.x / reach.cellSize.x);
    const int row = static_cast<int>(point.y / reach.cellSize.y);
    return reach.cells.at(static_cast<std::size_t>(row) * static_cast<std::size_t>(reach.size.x) +
                          static_cast<std::size_t>(column));
}

} // namespace

class SolverTest : public QObject {
    Q_OBJECT
private slots:
    void solvesAWallOfFiveTilesButNotOneOfSix() {
        QCOMPARE(answerFor(levelWithWall(5)), Answer::Found);
        QCOMPARE(answerFor(levelWithWall(6)), Answer::Impossible);
        QCOMPARE(answerFor(levelWithWall(6, ", extra_jumps: 1")), Answer::Found);
    }

    void incompleteSearchNeverReportsImpossible() {
        QCOMPARE(answerFor(levelWithWall(6), 2000), Answer::NotFound);
        QCOMPARE(answerFor(levelWithWall(6, ", acceleration: 0.6"), 2'000'000), Answer::NotFound);
        std::stop_source stop;
        stop.request_stop();
        const Project project = levelWithWall(6);
        QCOMPARE(solve(project, project.levels[0], {}, {.stop = stop.get_token()}).answer, Answer::NotFound);
    }

    void handlesHazardsPitsAndPlatforms() {
        QCOMPARE(answerFor(levelWithPit("")), Answer::Impossible);
        QCOMPARE(answerFor(levelWithPit("", Edges::Open)), Answer::Impossible);
        QCOMPARE(
            answerFor(levelWithPit(
                ", {id: ferry, type: platform, at: [560, 200], size: [48, 16], stops: [[-440, 0]], wait: 90}")),
            Answer::Found);
    }

    void solvesALevelWithEnemies() {
        Project project = projectFrom(
            {.rows = {4, std::string(20, '.')},
             .objects = "{id: hero, type: platformer, at: [0, 96], jump_speed: 10}, {id: flag, type: goal, at: "
                        "[600, 96]}, {id: a, type: agent, agent_type: walker, at: [200, 110]}, "
                        "{id: b, type: agent, agent_type: walker, at: [400, 110], angle: 180}"});
        addAgentType(project, nullptr, Preset::Walker);
        QVERIFY(play(project, "100 right").respawns() > 0);
        QCOMPARE(answerFor(project), Answer::Found);
    }

    void solvesTheExamplesThatHaveAGoal_data() {
        QTest::addColumn<QString>("file");
        for (const char* name : {"examples/blocks", "examples/highlands", "examples/patrol", "examples/circuit",
                                 "examples/waves", "templates/platformer", "templates/arena", "templates/sketch"})
            QTest::newRow(name) << sourcePath(QString("resources/%1.diorama.yaml").arg(name));
    }

    void solvesTheExamplesThatHaveAGoal() {
        QFETCH(QString, file);
        QCOMPARE(answerFor(loadProject(file), SearchBudget().ticks), Answer::Found);
    }

    void solutionsVerifyAndRandomRunsNeverWinImpossibleLevels() {
        int found = 0;
        int impossible = 0;
        VERIFY_PROPERTY(60, [&] {
            LevelSketch sketch{.rows = {7, std::string(9, '.')}, .edges = pickBool() ? Edges::Solid : Edges::Open};
            for (int count = 0; count < 22; ++count)
                sketch.rows[static_cast<std::size_t>(pickInt(1, 6))][static_cast<std::size_t>(pickInt(1, 8))] =
                    pickFrom(std::string("#####^-"));
            sketch.rows[6][0] = '#';
            sketch.objects = "{id: flag, type: goal, at: [256, " + std::to_string(32 * pickInt(0, 5)) +
                             "]}, {id: hero, at: [0, 160], " +
                             pickFrom(std::array<std::string, 5>{
                                 "type: platformer, jump_speed: 9",
                                 "type: platformer, jump_speed: 12, coyote_time: 3, jump_buffer: 2",
                                 "type: platformer, acceleration: 0.5, jump_cut: 0.5, extra_jumps: 1",
                                 "type: top_down", "type: car, collides: true"}) +
                             '}';
            const Project project = projectFrom(sketch);
            const Answer answer = answerFor(project, 400'000);
            found += answer == Answer::Found ? 1 : 0;
            impossible += answer == Answer::Impossible ? 1 : 0;
            for (int count = 0; count < 10 && answer == Answer::Impossible; ++count)
                RC_ASSERT(!playThrough(project, project.levels[0], {}, pickInputs()).finished());
        });
        QVERIFY(found > 10 && impossible > 3);
    }

    void aPlayerKeepsItsSettingsThroughADoor() {
        const Project project = loadProject(fixturePath("faults/play/powerup.diorama.yaml"));
        QVERIFY(playThrough(project, project.levels[0], {}, loadInputs(fixturePath("faults/play/powerup.inputs")))
                    .finished());
        QCOMPARE(answerFor(project, SearchBudget().ticks), Answer::Found);
    }

    void gameWonByRandomInputsIsNeverReportedImpossible() {
        int won = 0;
        int impossible = 0;
        VERIFY_PROPERTY(100, [&] {
            Project project = projectFrom({});
            addAgentType(project, nullptr, Preset::Walker);
            const bool hasAgents = pickInt(0, 3) == 0;
            project.levels = {};
            for (const std::string id : {"a", "b", "c"})
                project.levels.append(pickRoom(id, hasAgents));
            std::mt19937 random(static_cast<unsigned>(pickInt(0, 1000)));
            bool isWon = false;
            for (int count = 0; count < 30 && !isWon; ++count)
                isWon =
                    playThrough(project, project.levels[0], project.seed, randomMovingInputs(random)).finished();
            const Answer answer = answerFor(project, 400'000);
            won += isWon ? 1 : 0;
            impossible += answer == Answer::Impossible ? 1 : 0;
            RC_ASSERT(!isWon || answer != Answer::Impossible);
        });
        QVERIFY2(won > 20 && impossible > 10,
                 qPrintable(QString("%1 won, %2 impossible").arg(won).arg(impossible)));
    }

    void reachMapEndsAtAWallAndListsUnreachableObjects() {
        const auto reachIn = [](const Project& project) {
            ReachMap last;
            findReach(project, project.levels[0], {}, [&](const ReachMap& reach) { last = reach; });
            return last;
        };
        const std::string coins =
            ", {id: low, type: collectable, at: [100, 220]}, {id: high, type: collectable, at: [100, 200]}";
        const ReachMap reach = reachIn(levelWithWall(6, "", coins));
        QVERIFY(reach.isExact);
        QVERIFY(reach.missed == (std::vector{ObjectId("flag"), ObjectId("high")}));
        QVERIFY(covers(reach, {100, 230}) && !covers(reach, {100, 220}) && !covers(reach, {300, 430}));
        const ReachMap rough = reachIn(levelWithWall(4, ", acceleration: 0.6"));
        QVERIFY(!rough.isExact && rough.missed.empty() && covers(rough, {300, 430}));
    }

    void theJumpArcIsAsHighAsAJump() {
        const World world = startWorld(levelWithWall(0));
        const std::vector<Vec2> arc = jumpArc({}, world.geometry().tiles, {20, 400}, Button::Right);
        QCOMPARE(Box::around(arc).size().y, measureJump({})->height);
        QCOMPARE(arc.back().y, 432.0);
    }
};

DIORAMA_TEST(SolverTest);

} // namespace diorama::test

#include "solver_test.moc"
