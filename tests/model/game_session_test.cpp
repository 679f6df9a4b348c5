#include "model/present/session/game_view.h"
#include "model/present/session/hud.h"
#include "model/present/session/key_hints.h"
#include "model/project/reachable_levels.h"
#include "tests/support/test.h"

namespace diorama::test {

class GameSessionTest : public QObject {
    Q_OBJECT

    /// A little more than one tick, so that each frame of a short test runs exactly one.
    static constexpr std::chrono::nanoseconds oneTick{16'666'667};

    /// A long floor with a platformer at its start and the goal at its end.
    static Project track() {
        return projectFrom({.rows = {std::string(80, '.'), std::string(80, '.'), std::string(80, '#')},
                            .objects = "{id: hero, type: platformer, at: [32, 32]},"
                                       "{id: end, type: goal, at: [2400, 32]}"});
    }

    static GameSession inEditor(const Project& project) {
        return {Recording(project, project.levels[0], newScript({})), SessionHost::Editor};
    }

    static void runFrames(GameSession& session, int count) {
        for (int frame = 0; frame < count; ++frame)
            session.frame(oneTick, {});
    }

    static FrameResult setKey(GameSession& session, PhysicalKey key, bool isDown) {
        return session.frame({}, {.keys = {{key, isDown}}});
    }

    static FrameResult tap(GameSession& session, PhysicalKey key) {
        return session.frame({}, {.keys = {{key, true}, {key, false}}});
    }

    /// The lines of the HUD without their outlines, joined by bars.
    static QString hudText(const GameSession& session) {
        QStringList lines;
        for (const Graphic& graphic : hudOf(session))
            if (const auto* text = std::get_if<TextGraphic>(&graphic); text && text->color.alpha == 255)
                lines << QString::fromStdString(text->text);
        return lines.join(" | ");
    }

    static QString firstHintOf(const Project& project) {
        return hudText(GameSession::ofExportedGame(project)).section(" | ", -1);
    }

private slots:
    void itRunsSixtyTicksASecondAtAnyFrameRate() {
        VERIFY_PROPERTY(20, [] {
            const std::int64_t rate = pickInt(10, 500);
            GameSession session = GameSession::ofExportedGame(track());
            const auto timeOf = [&](std::int64_t frame) {
                return std::chrono::nanoseconds(frame * 1'000'000'000 / rate);
            };
            for (std::int64_t frame = 1; frame <= 3 * rate; ++frame)
                session.frame(timeOf(frame) - timeOf(frame - 1), {});
            RC_ASSERT(session.world().tick() == 180);
        });
    }

    void aStallDoesNotMakeTheGameRace() {
        GameSession session = GameSession::ofExportedGame(track());
        session.frame(std::chrono::hours(24 * 365 * 20), {});
        QCOMPARE(session.world().tick(), GameClock::maxTicksAtOnce);
        runFrames(session, 1);
        QCOMPARE(session.world().tick(), GameClock::maxTicksAtOnce + 1);
    }

    void aButtonIsHeldWhileEitherOfItsKeysIs() {
        GameSession session = GameSession::ofExportedGame(track());
        setKey(session, PhysicalKey::D, true);
        setKey(session, PhysicalKey::Right, true);
        setKey(session, PhysicalKey::D, false);
        runFrames(session, 2);
        setKey(session, PhysicalKey::Right, false);
        tap(session, PhysicalKey::Space);
        runFrames(session, 2);
        const Input right = Input::of({Button::Right});
        QVERIFY(session.recording().script().inputs == Inputs({right, right, Input::of({Button::Jump}), {}}));
    }

    void enterPausesAndTapsDuringThePauseAreLost() {
        GameSession session = GameSession::ofExportedGame(track());
        runFrames(session, 30);
        tap(session, PhysicalKey::Enter);
        tap(session, PhysicalKey::Space);
        QVERIFY(session.frame(oneTick, {}).shouldDraw);
        QCOMPARE(hudText(session), "Paused | Score 0 after 0.50 s | "
                                   "Enter resumes. R restarts. F11 fills the screen. Esc quits.");
        tap(session, PhysicalKey::Enter);
        runFrames(session, 5);
        QVERIFY(session.recording().script().inputs == Inputs(35));
    }

    void theEndScreenOffersAnotherRun() {
        GameSession session = GameSession::ofExportedGame(track());
        const Vec2 firstCentre = session.camera().centre();
        setKey(session, PhysicalKey::Right, true);
        runFrames(session, 500);
        QVERIFY(hudText(session).startsWith("You made it! | Score 0 in 6.50 s"));
        tap(session, PhysicalKey::Enter);
        QCOMPARE(session.recording().length(), 0);
        QCOMPARE(session.camera().centre(), firstCentre);
        runFrames(session, 10);
        QCOMPARE(session.world().tick(), 10);
        tap(session, PhysicalKey::R);
        QCOMPARE(session.recording().length(), 0);
        QVERIFY(tap(session, PhysicalKey::Escape).wantsQuit && tap(session, PhysicalKey::F11).wantsFullScreen);
    }

    void aGamepadPausesAndRestarts() {
        GameSession session = GameSession::ofExportedGame(track());
        for (int frame = 0; frame < 3; ++frame)
            session.frame(oneTick, {.gamepad = GamepadInput{Input::of({Button::Action})}});
        // Start pauses once however long it is held, and an action button that was down already does not restart.
        for (int frame = 0; frame < 2; ++frame)
            session.frame(oneTick, {.gamepad = GamepadInput{Input::of({Button::Action}), true}});
        QVERIFY(session.pauseState() == PauseState::PauseScreen);
        QCOMPARE(session.world().tick(), 3);
        session.frame({}, {.gamepad = GamepadInput{}});
        session.frame({}, {.gamepad = GamepadInput{Input::of({Button::Action})}});
        QVERIFY(session.isRunning());
        QCOMPARE(session.world().tick(), 0);
    }

    void rewindingShowsEachTickAsItFirstLooked() {
        GameSession session = inEditor(track());
        setKey(session, PhysicalKey::Right, true);
        runFrames(session, 150);
        const Vec2 centre = session.camera().centre();
        // The camera lags behind a running player, so it is not where a new camera would be.
        QVERIFY(centre != GameCamera(session.world(), session.settings().view).centre());
        runFrames(session, 40);
        setKey(session, PhysicalKey::R, true);
        runFrames(session, 20);
        QCOMPARE(session.world().tick(), 150);
        QCOMPARE(session.camera().centre(), centre);
        QVERIFY(setKey(session, PhysicalKey::R, false).hasStoppedRewinding);

        // After a change of course the camera must not repeat the dropped ticks.
        session.takeOver();
        setKey(session, PhysicalKey::Right, false);
        runFrames(session, 40);
        QVERIFY(session.camera().centre().x < centre.x + 40);
    }

    void hintsNameOnlyTheButtonsThatTheGameUses() {
        const auto hintFor = [](const std::string& objects, const std::string& agentTypes = {}) {
            return firstHintOf(projectFrom({.objects = objects, .agentTypes = agentTypes}));
        };
        const std::string walker = "{id: hero, type: top_down, at: [0, 0]},";
        const std::string lever = "{id: lever, contacts: [{when: action, then: win}]}";
        QCOMPARE(hintFor(""), "Enter pauses.");
        QCOMPARE(firstHintOf(track()), "Left/Right move, Space jumps and Enter pauses.");
        QCOMPARE(hintFor("{id: car, type: car, at: [0, 0]}"), "Up drives, Left/Right steer and Enter pauses.");
        QCOMPARE(hintFor(walker + "{id: way, type: door, at: [99, 0], to: main}", lever),
                 "Arrows move and Enter pauses.");
        QCOMPARE(hintFor(walker + "{id: way, type: door, at: [99, 0], to: main, needs_action: true}"),
                 "Arrows move, X acts and Enter pauses.");
        QCOMPARE(hintFor(walker + "{id: one, type: agent, at: [99, 0], agent_type: lever}", lever),
                 "Arrows move, X acts and Enter pauses.");
    }

    void hintsCoverTheLevelsBehindDoorsButNoOthers() {
        const Project project = projectFromYaml(
            "levels:\n"
            "  - {id: a, size: [9, 9], layers: [{id: o, type: objects, objects: [\n"
            "      {id: car, type: car, at: [0, 0]}, {id: way, type: door, at: [99, 0], to: b}]}]}\n"
            "  - {id: b, size: [9, 9], layers: [{id: o, type: objects, objects: [{id: hero, type: platformer, at: "
            "[0, 0]}]}]}\n"
            "  - {id: c, size: [9, 9], layers: [{id: o, type: objects, objects: [{id: hero, type: top_down, at: "
            "[0, 0]}]}]}\n");
        QVERIFY(buttonsUsedFrom(project, LevelId("a")) ==
                Input::of({Button::Left, Button::Right, Button::Up, Button::Jump}));
    }

    void theViewIsLetterboxedOnASurfaceOfAnotherShape() {
        Project project = track();
        project.game.view = {320, 180};
        const GameSession session = GameSession::ofExportedGame(project);
        QVERIFY(gameFrameOf(session, {640, 600}) == Box::at({0, 120}, {640, 360}));
        QVERIFY(gameFrameOf(session, {500, 90}) == Box::at({170, 0}, {160, 90}));
        QCOMPARE(levelViewOf(session, {640, 600}).toWorld({0, 120}), Vec2({0, -42}));
    }

    void aRowOfTheChaseViewShowsThePointsThatProjectOntoIt() {
        const Perspective perspective({{100, 200}, {130, 160}, 40}, {640, 360});
        const Perspective::Row row = perspective.rowAt(300).value();
        const Vec2 point = row.start + row.step * 50;
        COMPARE_NEAR(perspective.toPicture(point), Vec2{50, 300});
        QVERIFY(std::abs(perspective.depthOf(point) - row.depth) < 1e-9);
        QVERIFY(!perspective.rowAt(0));
    }
};

DIORAMA_TEST(GameSessionTest);

} // namespace diorama::test

#include "game_session_test.moc"
