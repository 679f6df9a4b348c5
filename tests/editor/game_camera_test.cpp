#include "editor/shell/files/starters.h"
#include "model/exchange/files.h"
#include "model/present/session/game_view.h"
#include "render/qt_types.h"
#include "tests/editor/driver.h"
#include "tests/support/foreign.h"
#include "tests/support/test.h"

namespace diorama::test {

class GameCameraTest : public QObject {
    Q_OBJECT

    static const GameSession& session(Driver& editor) { return editor.play().run()->session(); }
    static int tick(Driver& editor) { return session(editor).world().tick(); }
    static Box frame(Driver& editor) { return gameFrameOf(session(editor), editor.canvas().view().size); }

    static bool runFor(Driver& editor, int ticks) {
        const int until = tick(editor) + ticks;
        return QTest::qWaitFor([&] { return tick(editor) >= until; }, 30000);
    }

    /// Returns the part of the level that lies inside the black bars, rounded to whole pixels.
    static Box shownPart(Driver& editor) {
        const View view = editor.canvas().view();
        return {roundedTo(view.toWorld(frame(editor).min), 0), roundedTo(view.toWorld(frame(editor).max), 0)};
    }

    static void showProjectSettings(Driver& editor) { editor.menu({"Edit", "Project Settings"}); }

    static void setViewSize(Driver& editor, Vec2i size) {
        showProjectSettings(editor);
        editor.enter("View size x", QString::number(size.x));
        editor.enter("View size y", QString::number(size.y));
        editor.canvas().setFocus();
    }

private slots:
    void playShowsThePictureThatRenderDraws() {
        Driver editor("Platformer");
        editor.key(Qt::Key_F7);
        QVERIFY(editor.play().cameraMode() == CameraMode::Game);
        // A view as high as the canvas is shown at its own size, between two bars.
        const Vec2i size{400, editor.canvas().height()};
        setViewSize(editor, size);
        editor.saveAs(editor.path("game"));
        editor.key(Qt::Key_F6);
        QVERIFY(runFor(editor, 2));
        const QImage shown = editor.canvas().grab().toImage();
        const QRect inside = toQt(frame(editor)).toRect();
        QCOMPARE(runProgram({"render", editor.path("game.diorama.yaml"), "--game-view", "--tick",
                             QString::number(tick(editor)), "-o", editor.path("a.png")})
                     .exitCode,
                 0);
        QCOMPARE_LE(largestDifference(shown.copy(inside), QImage(editor.path("a.png"))), 8);
        QCOMPARE(shown.pixel(inside.left() - 1, 50), qRgb(0, 0, 0));
        QCOMPARE(shown.pixel(inside.right() + 1, 50), qRgb(0, 0, 0));
    }

    void theFrameKeepsItsContentsWhenTheWindowIsResized() {
        Driver editor("Platformer");
        setViewSize(editor, {320, 180});
        editor.key(Qt::Key_F7);
        const Box wanted = gameViewBox(session(editor).camera().centre(), {320, 180});
        QVERIFY(shownPart(editor) == wanted);
        const int widthBefore = editor.canvas().width();
        editor.window().resize(editor.window().size() + QSize(200, 60));
        QTRY_VERIFY(editor.canvas().width() != widthBefore);
        QVERIFY(editor.play().camera().showsGameView() && shownPart(editor) == wanted);
    }

    void aPanLeavesTheGameViewUntilThePlayerSteers() {
        Driver editor("Platformer");
        editor.key(Qt::Key_F5);
        editor.pressAt(editor.cell(10, 8), Qt::MiddleButton);
        editor.moveTo(editor.cell(14, 8));
        editor.releaseAt(editor.cell(10, 8), Qt::MiddleButton);
        const Box panned = editor.canvas().view().visible();
        QVERIFY(runFor(editor, 3));
        QVERIFY(!editor.play().camera().showsGameView() && editor.canvas().view().visible() == panned);
        editor.key(Qt::Key_Left);
        QVERIFY(editor.play().camera().showsGameView() && editor.canvas().view().visible() != panned);
    }

    void toolsWorkInsideTheFrameButNotBehindTheBars() {
        Driver editor("Empty");
        setViewSize(editor, {128, 256});
        editor.key(Qt::Key_F5);
        const Project before = editor.project();
        editor.clickAt(editor.cell(10, 8));
        QVERIFY(editor.project() == before);
        QVERIFY(editor.status().contains("outside the game's view"));
        editor.clickAt(editor.cell(15, 8));
        QCOMPARE(tileAt(session(editor).world().level(), editor.level().layers[0].id.text(), {15, 8}), 0);
    }

    void theGamesCameraIsASettingThatPlayFollows() {
        Driver editor("Ghost");
        editor.key(Qt::Key_F7);
        QVERIFY(!editor.play().camera().chase());
        showProjectSettings(editor);
        editor.choose("Game camera", "Chase");
        QVERIFY(editor.play().camera().chase() && !editor.play().allowsTools());
        editor.saveAs(editor.path("game"));
        QVERIFY(loadProject(editor.path("game.diorama.yaml")).game.camera == CameraKind::Chase);
        editor.undo();
        QVERIFY(!editor.play().camera().chase() && editor.play().allowsTools());
    }

    void theExportDialogKeepsTheViewThatPlayShows() {
        Driver editor("Empty");
        editor.enter("Size x", "10");
        const auto exportWith = [&](const std::function<void()>& choose) {
            editor.withDialogs(
                [&] {
                    editor.menu({"File", "Export", "Game…"});
                },
                {[&] {
                    choose();
                    editor.enter("Folder", editor.path("gift"));
                    editor.click("Export");
                }});
            return loadProject(editor.path("gift/game.diorama.yaml")).game;
        };
        QCOMPARE(exportWith([] {}).view, GameSettings().view);
        const GameSettings changed = exportWith([&] {
            editor.click("Fit to level");
            editor.choose("Game camera", "Chase");
        });
        QCOMPARE(changed.view, Vec2i({320, 180}));
        QVERIFY(changed.camera == CameraKind::Chase && editor.project().game.camera == CameraKind::Chase);
    }

    void theFirstExportsFolderFollowsTheTitle() {
        Driver editor("Platformer");
        editor.saveAs(editor.path("draft"));
        const auto exportAs = [&](const QString& title) {
            editor.withDialogs(
                [&] {
                    editor.menu({"File", "Export", "Game…"});
                },
                {[&] {
                    editor.enter("Title", title);
                    editor.click("Export");
                }});
        };
        exportAs("Sky Hop");
        QCOMPARE(loadProject(editor.path("Sky Hop game/game.diorama.yaml")).name, "Sky Hop");
        exportAs("Cloud Hop");
        QCOMPARE(loadProject(editor.path("Sky Hop game/game.diorama.yaml")).name, "Cloud Hop");
    }

    void enterShowsThePauseScreenAndResumes() {
        Driver editor("Platformer");
        editor.key(Qt::Key_F5);
        QVERIFY(runFor(editor, 2));
        const QColor sky = editor.pixelAt(editor.cell(3, 3));
        editor.key(Qt::Key_Return);
        QVERIFY(editor.play().isPaused());
        QVERIFY(editor.pixelAt(editor.cell(3, 3)).lightness() < sky.lightness() / 2);
        editor.key(Qt::Key_Return);
        QVERIFY(runFor(editor, 2));
        // The editor's own pause leaves the picture clear for editing.
        editor.key(Qt::Key_F6);
        QCOMPARE(editor.pixelAt(editor.cell(3, 3)), sky);
    }

    void thePauseScreensKeysWorkWhileAPanelHasTheFocus() {
        Driver editor("Platformer");
        editor.key(Qt::Key_F5);
        QVERIFY(runFor(editor, 20));
        editor.control("Layers")->setFocus();
        editor.key(Qt::Key_Return);
        QVERIFY(editor.play().isPaused());
        editor.key(Qt::Key_Return);
        QVERIFY(!editor.play().isPaused());

        editor.key(Qt::Key_Return);
        const int pausedAt = tick(editor);
        const ToolChoice tool = editor.workspace().activeTool().choice();
        editor.holdKey(Qt::Key_R);
        QTRY_VERIFY(tick(editor) < pausedAt);
        editor.releaseKey(Qt::Key_R);
        QVERIFY(editor.workspace().activeTool().choice() == tool);
    }

    void keysCountByTheirPositionInAnyLayout() {
        Driver editor("Top-down arena");
        editor.key(Qt::Key_F5);
        const auto heldAfterPressing = [&](int key, quint32 x11KeyCode) {
            QKeyEvent press(QEvent::KeyPress, key, {}, x11KeyCode, 0, 0);
            QApplication::sendEvent(&editor.canvas(), &press);
            return runFor(editor, 2) ? session(editor).recording().script().inputs.back() : Input{0xff};
        };
        // A French keyboard has A where a US keyboard has Q, and Z where it has W. A Russian one has Ve on D.
        QVERIFY(heldAfterPressing(Qt::Key_A, 24) == Input());
        QVERIFY(heldAfterPressing(Qt::Key_Z, 25) == Input::of({Button::Up}));
        QVERIFY(heldAfterPressing(0x412, 40) == Input::of({Button::Up, Button::Right}));
    }

    void theHintFollowsTheButtonsThatTheGameUses() {
        Driver editor("Empty");
        editor.key(Qt::Key_F5);
        QVERIFY(!editor.play().hint().contains("move"));
        editor.key(Qt::Key_F6);
        editor.key(Qt::Key_U);
        editor.clickAt(editor.cell(4, 8));
        editor.key(Qt::Key_F6);
        QVERIFY2(editor.play().hint().startsWith("Left/Right or A/D move · Space jumps · R rewinds"),
                 qPrintable(editor.play().hint()));
    }

    void aToolsPreviewGoesWhileTheMouseRests() {
        Driver editor("Platformer");
        const Vec2 spot = editor.cell(12, 4);
        editor.key(Qt::Key_G);
        editor.key(Qt::Key_F5);
        editor.moveTo(editor.cell(2, 4));
        const auto around = [&] {
            const Box box = editor.canvas().view().toSurface(Box{spot, spot}.grown(32));
            return editor.canvas().grab(toQt(box).toRect()).toImage();
        };
        const QImage plain = around();
        editor.moveTo(spot);
        QVERIFY(around() != plain);
        QTRY_VERIFY(around() == plain);
        editor.moveTo(spot + Vec2{3, 0});
        QVERIFY(around() != plain);
    }

    void theGameFrameMarksWhatPlayStartsWith() {
        for (const Starter& starter : examples()) {
            const Project project = loadProject(starter.resource);
            const Vec2 centre = GameSession::ofExportedGame(project).camera().centre();
            QVERIFY2(startViewOf(project, *startLevelOf(project)) == gameViewBox(centre, project.game.view),
                     qPrintable(starter.title));
        }
        Driver editor("Empty");
        setViewSize(editor, {320, 192});
        editor.key(Qt::Key_U);
        editor.clickAt(editor.cell(20, 8));
        const QColor near = editor.pixelAt(editor.cell(17, 7));
        const QColor far = editor.pixelAt(editor.cell(13, 7));
        editor.menu({"View", "Game Frame"});
        QCOMPARE(editor.pixelAt(editor.cell(17, 7)), near);
        QVERIFY(editor.pixelAt(editor.cell(13, 7)).lightness() < far.lightness());
    }
};

DIORAMA_TEST(GameCameraTest);

} // namespace diorama::test

#include "game_camera_test.moc"
