#include "model/sim/steering.h"
#include "tests/support/encounters.h"
#include "tests/support/test.h"

namespace diorama::test {

namespace {

/// `me` is of the type `self`, and `it` of the type `dummy`, which coasts.
World duel(const std::string& self, const std::string& me, const std::string& others,
           const LevelSketch& ground = {}) {
    return startOf(projectFrom({.rows = ground.rows,
                                .objects = "{id: me, type: agent, agent_type: self, " + me + "}, " + others,
                                .agentTypes = "{id: self, " + self + "}, {id: dummy, max_speed: 50}",
                                .edges = ground.edges}));
}

std::string dummy(const std::string& fields, const std::string& id = "it") {
    return "{id: " + id + ", type: agent, agent_type: dummy, " + fields + "}, ";
}

double gapIn(const World& world) {
    return distance(placeOf(world, "me"), placeOf(world, "it"));
}

World crowd(const std::string& behaviors, const std::string& spawn, double side = 200) {
    return startOf(projectFrom({.objects = areaYaml("nest", Box::centred({320, 320}, {side, side}),
                                                    "spawn: {agent_type: bird, " + spawn + '}'),
                                .agentTypes = "{id: bird, radius: 5, behaviors: [" + behaviors + "]}"}));
}

double leastGap(const World& world) {
    double least = INFINITY;
    for (const AgentState& a : world.agents())
        for (const AgentState& b : world.agents())
            least = &a == &b ? least : std::min(least, distance(a.motion.position, b.motion.position));
    return least;
}

} // namespace

class BehaviorsTest : public QObject {
    Q_OBJECT
private slots:
    void pursueInterceptsACrossingTargetSoonerThanSeek() {
        const auto timeOf = [](const std::string& how) {
            World world = duel("behaviors: [{target: it, " + how + "}]", "at: [0, 400]",
                               dummy("at: [-300, 0], velocity: [3, 0]"));
            return stepUntil(world, 2000, [&] { return gapIn(world) < 20; });
        };
        QVERIFY(timeOf("do: pursue, predict: by_distance") > 0);
        QVERIFY(timeOf("do: pursue, predict: by_distance") < timeOf("do: pursue"));
        QVERIFY(timeOf("do: pursue") < timeOf("do: seek"));
    }

    void onlyFullSpeedSavesOneThatHeadsForItsThreat() {
        for (const std::string verb : {"flee", "evade"})
            for (const bool fullSpeed : {false, true}) {
                World world =
                    duel("behaviors: [{target: it, do: " + verb + (fullSpeed ? ", full_speed: true}]" : "}]"),
                         "velocity: [4, 0]", dummy("at: [100, 0]"));
                QCOMPARE(stepUntil(world, 100, [&] { return gapIn(world) < 32; }) < 0, fullSpeed);
                if (fullSpeed)
                    COMPARE_NEAR(agentNamed(world, "me").motion.velocity, Vec2{-4, 0});
            }
    }

    void arriveStopsWithoutOvershoot() {
        VERIFY_PROPERTY(200, [] {
            const double goal = pickNumber(60, 900);
            const double stopShort = pickBool() ? 0 : pickNumber(0, 50);
            World world = duel(
                "max_speed: " + numberText(pickNumber(1, 12)) + ", max_force: " + numberText(pickNumber(0.05, 3)) +
                    ", mass: " + numberText(pickNumber(0.2, 5)) +
                    ", behaviors: [{do: arrive, target: it, weight: " + numberText(pickNumber(0.5, 4)) +
                    ", stop_short: " + numberText(stopShort) + "}]",
                "at: [0, 0]", dummy("at: [" + numberText(goal) + ", 0]"));
            RC_ASSERT(stepUntil(world, 2500, [&] { return placeOf(world, "me").x > goal - stopShort + 1e-6; }) <
                      0);
            RC_ASSERT(std::abs(gapIn(world) - stopShort) < 1e-6);
            RC_ASSERT(length(agentNamed(world, "me").motion.velocity) < 1e-6);
        });
    }

    void interposeGetsBetweenTwoThatMove() {
        World world =
            duel("behaviors: [{do: interpose, target: it, other: {target: ward}}]", "at: [0, 300]",
                 dummy("at: [0, 0], velocity: [1, 0]") + dummy("at: [200, 100], velocity: [0, 1]", "ward"));
        stepFor(world, 300);
        QVERIFY(distance(placeOf(world, "me"), (placeOf(world, "it") + placeOf(world, "ward")) / 2) < 0.01);
    }

    void offsetPursuitKeepsItsPlaceInTheLeadersFrame() {
        World world = duel("behaviors: [{do: offset_pursuit, target: it, offset: [-40, 30]}]", "at: [200, 0]",
                           dummy("velocity: [0, 2]"));
        stepFor(world, 400);
        QVERIFY(distance(placeOf(world, "me") - placeOf(world, "it"), {-30, -40}) < 0.01);
    }

    void wanderTurnsBothWaysSmoothlyAndByTheSeed() {
        Project project = projectFrom({.objects = "{id: me, type: agent, agent_type: self}",
                                       .agentTypes = "{id: self, behaviors: [{do: wander, pace: 0.5}]}"});
        World world = startOf(project);
        stepFor(world, 20);
        double left = 0;
        double right = 0;
        for (int tick = 0; tick < 1000; ++tick) {
            const double before = angleOf(world.agents()[0].facing);
            world.step({});
            const double turn = shortestTurn(angleOf(world.agents()[0].facing) - before);
            (turn < 0 ? left : right) += std::abs(turn);
            QVERIFY(std::abs(turn) < 8);
            QVERIFY(std::abs(length(world.agents()[0].motion.velocity) - 2) < 0.05);
        }
        QVERIFY(left > 180 && right > 180);
        project.seed = Seed{1};
        QVERIFY(distance(placeOf(play(project, "1020"), "me"), placeOf(world, "me")) > 10);
    }

    void separateSpreadsACrowd() {
        World world = crowd("{do: separate, range: 30}", "count: 40", 60);
        QVERIFY(leastGap(world) < 5);
        stepFor(world, 200);
        QVERIFY(leastGap(world) > 15);
    }

    void alignGivesACrowdOneHeading() {
        const auto order = [](const World& world) {
            Vec2 sum;
            for (const AgentState& agent : world.agents())
                sum = sum + withLength(agent.motion.velocity, 1);
            return length(sum) / 30;
        };
        World world = crowd("{do: align}", "count: 30, speed: 2");
        QVERIFY(order(world) < 0.5);
        stepFor(world, 120);
        QVERIFY(order(world) > 0.99);
    }

    void cohereDrawsACrowdTogether() {
        World world = crowd("{do: cohere, range: 500, pace: 0.3}", "count: 12", 300);
        stepFor(world, 400);
        for (const AgentState& agent : world.agents())
            QVERIFY(distance(agent.motion.position, world.agents()[0].motion.position) < 20);
    }

    void flockingIgnoresOtherTypesAndWhatIsOutOfRange() {
        for (const std::string verb : {"separate", "align", "cohere"}) {
            const World world =
                duel("behaviors: [{range: 30, do: " + verb + "}]", "at: [0, 0]",
                     dummy("at: [5, 0], velocity: [1, 1]") +
                         "{id: kin, type: agent, agent_type: self, at: [31, 0], velocity: [0, 1]}");
            QVERIFY(reasonsOf(world, 0).empty());
        }
    }

    void stayInKeepsAWandererInItsAreaAndOutOfHoles() {
        VERIFY_PROPERTY(20, [] {
            Project project = projectFrom(
                {.objects = areaYaml("pen", {{100, 100}, {540, 540}},
                                     "holes: [[[-50, -50], [50, -50], [50, 50], [-50, 50]]]") +
                            "{id: me, type: agent, agent_type: self, at: [180, 180]}",
                 .agentTypes =
                     "{id: self, radius: 8, max_speed: 3, behaviors: [{do: stay_in, weight: 3}, {do: wander}]}"});
            project.seed = Seed(pickInt(0, 1000));
            World world = startOf(project);
            double travelled = 0;
            RC_ASSERT(stepUntil(world, 2000, [&] {
                          travelled += length(world.agents()[0].motion.velocity);
                          return world.scene().gapTo(0, placeOf(world, "me")) > 8;
                      }) < 0);
            RC_ASSERT(travelled > 3000);
        });
    }

    void stayInBringsBackOneThatIsOutside() {
        World world = duel("behaviors: [{do: stay_in, target: pen}]", "at: [0, 0]",
                           areaYaml("pen", {{300, 300}, {600, 600}}));
        QVERIFY(stepUntil(world, 200, [&] { return placeOf(world, "me").x > 300; }) > 0);
    }

    void avoidKeepsOneThatCouldPassThroughOutOfWallsAndObstacles() {
        VERIFY_PROPERTY(20, [] {
            LevelSketch sketch{
                .objects = "{id: me, type: agent, agent_type: self, at: [100, 100]}, {id: rock, type: ellipse, "
                           "at: [380, 380], size: [120, 120], obstacle: true}",
                .agentTypes =
                    "{id: self, radius: 8, max_speed: 3, behaviors: [{do: avoid, weight: 3}, {do: wander}]}"};
            for (std::size_t y = 5; y < 9; ++y)
                sketch.rows[y].replace(6, 4, "####");
            Project project = projectFrom(sketch);
            project.seed = Seed(pickInt(0, 1000));
            World world = startOf(project);
            double travelled = 0;
            RC_ASSERT(stepUntil(world, 3000, [&] {
                          const Vec2 at = placeOf(world, "me");
                          travelled += length(world.agents()[0].motion.velocity);
                          return world.scene().tiles.overlaps(Box{at, at}.grown(0.5), Collision::Solid) ||
                                 distance(at, {440, 440}) < 59;
                      }) < 0);
            RC_ASSERT(travelled > 6000);
        });
    }

    void avoidLeadsASeekerRoundAnObstacle() {
        World world = duel("behaviors: [{do: avoid, weight: 3}, {do: seek, target: it}]", "at: [60, 320]",
                           dummy("at: [560, 320]") +
                               "{id: rock, type: ellipse, at: [260, 270], size: [100, 100], obstacle: true}");
        double nearest = INFINITY;
        QVERIFY(stepUntil(world, 600, [&] {
                    nearest = std::min(nearest, distance(placeOf(world, "me"), {310, 320}));
                    return gapIn(world) < 20;
                }) > 0);
        QVERIFY(nearest > 50);
    }

    void massWeightOrderAndSwitchDecideTheSum() {
        const auto first = [](const std::string& type, const std::string& lead) {
            World world = duel(type + "behaviors: [{do: seek, target: it" + lead + "}, {do: seek, target: below}]",
                               "at: [0, 0]", dummy("at: [100, 0]") + dummy("at: [0, 100]", "below"));
            Vec2 explained;
            for (const Reason& reason : reasonsOf(world, 0))
                explained = explained + reason.acceleration;
            world.step({});
            return explained == world.agents()[0].motion.velocity ? explained : Vec2{-1, -1};
        };
        QCOMPARE(first("", ""), (Vec2{0.25, 0.25}));
        QCOMPARE(first("mass: 4, ", ", weight: 2"), (Vec2{0.125, 0.0625}));
        QCOMPARE(first("blend: priority, ", ""), (Vec2{0.25, 0}));
        QCOMPARE(first("blend: priority, ", ", range: 50"), (Vec2{0, 0.25}));
        QCOMPARE(first("", ", enabled: false"), (Vec2{0, 0.25}));
    }

    void aGuardIgnoresAPlayerBehindAWallOrItsBack() {
        const auto notices = [](const std::string& row, const std::string& facing, const std::string& more = {}) {
            const World world =
                duel("behaviors: [{do: pursue, player: true, range: 200, field_of_view: 90, needs_sight: true}]",
                     "at: [16, 16], angle: " + facing, "{id: hero, type: top_down, at: [132, 4]}, " + more,
                     {.rows = {row}});
            return !reasonsOf(world, 0).empty();
        };
        QVERIFY(notices(".....", "0"));
        QVERIFY(notices("..-^.", "44"));
        QVERIFY(!notices(".....", "46"));
        QVERIFY(!notices("..#..", "0"));
        QVERIFY(!notices("..b..", "0"));
        QVERIFY(notices(".....", "0", "{id: box, type: rectangle, at: [64, 0]}"));
        QVERIFY(!notices(".....", "0", "{id: box, type: rectangle, at: [64, 0], obstacle: true}"));
        QVERIFY(!notices(".....", "0",
                         "{id: fence, type: line, at: [64, 0], points: [[0, 0], [0, 30]], obstacle: true}"));
    }

    void theNearestInSightIsTakenOverANearerHiddenOne() {
        const World world = duel("behaviors: [{do: seek, nearest: dummy, needs_sight: true}]", "at: [80, 16]",
                                 dummy("at: [16, 16]") + dummy("at: [200, 16]", "far"), {.rows = {".#......"}});
        QCOMPARE(reasonsOf(world, 0).at(0).aim.value(), (Vec2{200, 16}));
    }

    void memoryLastsItsTimeAndHoldsTheLastPlace() {
        World world = duel("max_speed: 0, behaviors: [{do: seek, target: it, range: 100, memory: 30}]",
                           "at: [0, 0]", dummy("at: [90, 0], velocity: [10, 0]"));
        stepFor(world, 31);
        QVERIFY(reasonsOf(world, 0).at(0).isRemembered);
        QCOMPARE(reasonsOf(world, 0).at(0).aim.value(), (Vec2{100, 0}));
        world.step({});
        QVERIFY(reasonsOf(world, 0).empty());
    }

    void twoAtOnePointStayFiniteUnderEveryBehaviour() {
        for (const Choice<Steering>& choice : Choices<Steering>::all)
            for (const std::string numbers : {"", ", range: 0, weight: 0, pace: 0"})
                for (const std::string body : {"", "radius: 0, max_speed: 0, max_force: 0, moves: slide, "}) {
                    World world = duel(body +
                                           "behaviors: [{nearest: self, other: {nearest: self}, full_speed: true, "
                                           "find_way: true, predict: by_distance, field_of_view: 90, do: " +
                                           std::string(choice.key) + numbers + "}]",
                                       "at: [50, 50]", "{id: it, type: agent, agent_type: self, at: [50, 50]}");
                    stepFor(world, 5);
                    QVERIFY2(std::isfinite(gapIn(world)), choice.key.data());
                }
    }

    void twoAtOnePointPart() {
        for (const std::string behavior :
             {"{do: separate, range: 30}", "{do: flee, nearest: self, full_speed: true}"}) {
            World world = duel("behaviors: [" + behavior + ']', "at: [50, 50]",
                               "{id: it, type: agent, agent_type: self, at: [50, 50]}");
            stepFor(world, 30);
            QVERIFY(gapIn(world) > 30);
        }
    }

    void aPileOnOneSpotScatters() {
        std::string pile;
        for (int index = 0; index < 200; ++index)
            pile += "{id: a" + std::to_string(index) + ", type: agent, agent_type: self}, ";
        World world = duel("behaviors: [{do: separate, range: 20}]", "at: [0, 0]", pile);
        stepFor(world, 300);
        QVERIFY(leastGap(world) > 5);
    }

    void aRemovedTargetGivesNoForce() {
        World world = duel(
            "behaviors: [{do: pursue, target: it}], contacts: [{when: touched, object: it, then: remove_other}]",
            "at: [0, 0]", dummy("at: [100, 0]") + dummy("at: [0, 300]", "bystander"));
        QVERIFY(stepUntil(world, 100, [&] { return world.caught() == 1; }) > 0);
        QVERIFY(!world.isPresent(1));
        QCOMPARE(world.motionOf(2).position, (Vec2{0, 300}));
        QVERIFY(reasonsOf(world, 0).empty());
    }
};

DIORAMA_TEST(BehaviorsTest);

} // namespace diorama::test

#include "behaviors_test.moc"
