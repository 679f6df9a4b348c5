#include "model/exchange/files.h"
#include "tests/editor/driver.h"
#include "tests/support/foreign.h"
#include "tests/support/test.h"

#include <QMimeData>

#include <SDL.h>

namespace diorama::test {
namespace {

void dropOn(Driver& editor, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    const QPoint at = editor.window().rect().center();
    QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(editor.window().windowHandle(), &enter);
    QDropEvent drop(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(editor.window().windowHandle(), &drop);
    QApplication::processEvents();
}

void exportInto(Driver& editor, const QString& field, const QString& name) {
    editor.enter(field, editor.path(name));
    editor.click("Export");
}

} // namespace

class ExchangeTest : public QObject {
    Q_OBJECT

private slots:
    void anImportIsOneUndoStepAndSurvivesASave() {
        Driver editor("Platformer");
        const Project before = editor.project();
        editor.withDialogs(
            [&] {
                editor.menu({"File", "Import", "Tiled Map, Tileset or World…"});
            },
            {editor.chooseFile(fixturePath("foreign/yard.tmx")), [&] { editor.click("Import"); }});
        QCOMPARE(editor.level().id, LevelId("yard"));
        QCOMPARE(editor.project().levels.size(), before.levels.size() + 1);
        editor.undo();
        QVERIFY(editor.project() == before);
        editor.menu({"Edit", "Redo import"});
        editor.saveAs(editor.path("both"));
        QVERIFY(loadProject(editor.path("both.diorama.yaml")) == editor.project());
    }

    void droppedLdtkProjectIsReadyToPlay() {
        Driver editor;
        QString shown;
        editor.withDialogs([&] { dropOn(editor, fixturePath("foreign/rooms.ldtk")); }, {[&] {
                               shown = editor.labels();
                               editor.choose("“water” in Ground values", "Solid");
                               editor.choose("Add a player", "Platformer");
                               editor.click("Import");
                           }});
        QVERIFY(shown.contains("The import contains 2 levels") &&
                shown.contains("A reference into another level"));
        QCOMPARE(editor.project().tilesets.find(TilesetId("Ground values"))->tiles.find(2)->collision,
                 Collision::Solid);
        QCOMPARE(World(compile(editor.project(), editor.level(), {})).players().size(), 1U);
    }

    void dragonBonesRigCanBeImportedAndExported() {
        Driver editor;
        editor.withDialogs(
            [&] {
                editor.menu({"File", "Import", "DragonBones Rig…"});
            },
            {editor.chooseFile(fixturePath("foreign/flag_ske.json"))});
        QCOMPARE(editor.workspace().tabs().rig()->id, RigId("flag"));
        editor.withDialogs(
            [&] {
                editor.menu({"File", "Export", "DragonBones Rig…"});
            },
            {[&] { exportInto(editor, "File", "out"); },
             [&] {
                 QVERIFY(editor.labels().contains(R"(the keys of bone "mast" were sampled frame by frame)"));
                 editor.click("OK");
             }});
        QCOMPARE(importFrom(editor.path("out_ske.json")).project.rigs[0].clips[0].id, ClipId("wave"));
    }

    void failedImportIsReportedAndChangesNothing() {
        Driver editor("Empty");
        const Project before = editor.project();
        writeFile(editor.path("slant.tmx"), "<map orientation='isometric'/>");
        QString shown;
        editor.withDialogs([&] { dropOn(editor, editor.path("slant.tmx")); }, {[&] {
                               shown = editor.labels();
                               editor.key(Qt::Key_Escape);
                           }});
        QVERIFY(shown.contains("slant.tmx:1: the map is \"isometric\""));
        QVERIFY(editor.project() == before);
    }

    void lastExportIsRememberedAndCanBeRepeated() {
        Driver editor("Empty");
        editor.saveAs(editor.path("game"));
        editor.key(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(editor.status().startsWith("Nothing has been exported yet"));
        editor.withDialogs(
            [&] {
                editor.menu({"File", "Export", "Tiled Map, Tileset or World…"});
            },
            {[&] {
                editor.choose("Format", "JSON");
                editor.choose("Cell encoding", "Base64 with gzip");
                exportInto(editor, "File", "out");
            }});
        editor.menu({"File", "Close Project"});
        editor.click("game");
        editor.clickAt(editor.cell(1, 1));
        editor.key(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(readFile(editor.path("out.tmj")).contains("gzip"));
        QCOMPARE(largestDifference(renderTiles(importFrom(editor.path("out.tmj")).project),
                                   renderTiles(editor.project())),
                 0);

        writeFile(editor.path("out.tmj"), "edited in Tiled");
        editor.withDialogs([&] { editor.key(Qt::Key_E, Qt::ControlModifier); }, {[&] {
                               QVERIFY(editor.labels().contains("out.tmj, which was changed"));
                               editor.click("Cancel");
                           }});
        QCOMPARE(readFile(editor.path("out.tmj")), "edited in Tiled");
    }

    void anExportAsksBeforeItReplacesAFile() {
        Driver editor("Empty");
        writeFile(editor.path("old.tmx"), "mine");
        editor.withDialogs(
            [&] {
                editor.menu({"File", "Export", "Tiled Map, Tileset or World…"});
            },
            {[&] { exportInto(editor, "File", "old.tmx"); }, [&] { editor.click("Cancel"); }});
        QCOMPARE(readFile(editor.path("old.tmx")), "mine");
    }

    void aProjectIsCollectedAndExportedAsAGame() {
        Driver editor("Platformer");
        editor.withDialogs(
            [&] {
                editor.menu({"File", "Collect Project…"});
            },
            {[&] {
                editor.enter("Folder", editor.path("all"));
                editor.click("Collect");
            }});
        QVERIFY(loadProject(editor.path("all/untitled.diorama.yaml"))
                    .tilesets[0]
                    .image.text.ends_with("all/untitled.art/meadow.png"));
        editor.withDialogs(
            [&] {
                editor.menu({"File", "Export", "Game…"});
            },
            {[&] {
                editor.click("Start in full screen");
                exportInto(editor, "Folder", "gift");
            }});
        QVERIFY(QFileInfo(editor.path("gift/play")).isExecutable());
        QVERIFY(loadProject(editor.path("gift/game.diorama.yaml")).game.fullScreen);
        editor.undo();
        QVERIFY(!editor.project().game.fullScreen);
    }

    void gamepadControlsThePlayer() {
        Driver editor("Platformer");
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        const int device =
            SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 2, SDL_CONTROLLER_BUTTON_MAX, 0);
        SDL_Joystick* const pad = SDL_JoystickOpen(device);
        QVERIFY2(pad, SDL_GetError());
        editor.key(Qt::Key_F5);
        const auto velocity = [&] { return editor.play().run()->world().bodies().at(0).velocity; };
        QTRY_VERIFY(editor.play().run());
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 30000);
        QTRY_VERIFY(velocity().x > 0);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 0);
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_PRESSED);
        QTRY_VERIFY(velocity().x < 0);
        SDL_JoystickDetachVirtual(device);
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
};

DIORAMA_TEST(ExchangeTest);

} // namespace diorama::test

#include "exchange_test.moc"
