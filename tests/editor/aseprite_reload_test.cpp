#include "editor/sprite/sprite_import.h"
#include "model/exchange/aseprite/aseprite_import.h"
#include "model/exchange/files.h"
#include "tests/editor/driver.h"
#include "tests/support/aseprite_writer.h"
#include "tests/support/test.h"

#include <QDateTime>
#include <QFile>

namespace diorama::test {

class AsepriteReloadTest : public QObject {
    Q_OBJECT

    /// Saves a game whose player stands at (112, 128), and is drawn as the file's sprite. Returns the game's path.
    static QString saveGame(Driver& editor, const TestAseprite& hero) {
        hero.save(editor.path("hero.aseprite"));
        const std::string air(8, '.');
        Project game =
            projectFrom({.rows = {air, air, air, air, std::string(8, '#')},
                         .objects = "{id: p, type: platformer, at: [96, 96], size: [32, 32], wears: {rig: "
                                    "hero, scale: 2}}"});
        game.rigs = importAseprite(editor.path("hero.aseprite")).project.rigs;
        saveProject(game, editor.path("game.diorama.yaml"));
        return editor.path("game.diorama.yaml");
    }

private slots:
    void onlyAnImageIsTakenForTheSheetOfTheJsonBesideIt() {
        Driver editor;
        const QString json = editor.path("sheet.json");
        QVERIFY(QFile::copy(sourcePath("tests/fixtures/foreign/sheet.json"), json));
        QImage image(8, 8, QImage::Format_ARGB32);
        image.fill(Qt::red);
        QVERIFY(image.save(editor.path("sheet.png")));
        QVERIFY(describedSpriteAmong({json}) == json);
        QVERIFY(describedSpriteAmong({editor.path("sheet.png")}) == json);
        for (const char* other : {"sheet.yaml", "sheet.tmx"}) {
            writeFile(editor.path(other), "text");
            QVERIFY(!describedSpriteAmong({editor.path(other)}));
        }
    }

    void savingUpdatesPixelsAndClipsDuringPlay() {
        Driver editor;
        TestAseprite hero = taggedSprite({{"idle", 1}});
        editor.open(saveGame(editor, hero));
        editor.key(Qt::Key_F5);
        const Vec2 chest{112, 112};
        QTRY_COMPARE(editor.pixelAt(chest), colorOfTestFrame(0));

        hero.frames[0].cels[0] = solidCel(0, {}, hero.size, Qt::cyan);
        hero.save(editor.path("hero.aseprite"));
        QTRY_COMPARE(editor.pixelAt(chest), QColor(Qt::cyan));
        QVERIFY(!editor.document().hasEdits());

        // Half a file is what the editor can see while Aseprite is still writing.
        hero = taggedSprite({{"run", 2}, {"idle", 1}});
        hero.slices = {{"hit", {{1, Box::at({12, 0}, {4, 4})}, {2, {}}}}};
        writeFile(editor.path("hero.aseprite"), hero.bytes().first(200).toStdString());
        QTRY_VERIFY(editor.pixelAt(chest) != QColor(Qt::cyan));
        QVERIFY(!editor.document().hasEdits());
        hero.save(editor.path("hero.aseprite"));
        QTRY_COMPARE(editor.pixelAt(chest), colorOfTestFrame(2));
        QVERIFY(editor.play().run());
        QCOMPARE(editor.play().run()->world().scene().project.rigs[0].attachments.size(), 1U);
        QCOMPARE(editor.project().rigs[0].clips.size(), 2U);

        editor.key(Qt::Key_Escape);
        editor.undo();
        emit editor.workspace().rendering().imagesReloaded();
        QVERIFY(!editor.document().hasEdits());
        hero.frames[0].cels.clear();
        hero.save(editor.path("hero.aseprite"));
        QTRY_COMPARE(editor.project().rigs[0].clips.size(), 2U);
    }

    void fileSavedWhileTheProjectWasClosedIsPickedUp() {
        Driver editor;
        const QString path = saveGame(editor, taggedSprite({{"idle", 1}}));
        taggedSprite({{"idle", 1}, {"run", 2}}).save(editor.path("hero.aseprite"));
        QFile game(path);
        QVERIFY(game.open(QIODevice::ReadWrite) &&
                game.setFileTime(QDateTime::currentDateTime().addSecs(-60), QFile::FileModificationTime));
        editor.open(path);
        QTRY_COMPARE(editor.project().rigs[0].clips.size(), 2U);
        QCOMPARE(editor.document().undoLabel(), "Update from Aseprite");
    }

    void tilesetFromAMovedFileCanBeLocated() {
        Driver editor("Empty");
        taggedSprite({{"idle", 2}}).save(editor.path("tiles.ase"));
        const QString path = editor.path("game.diorama.yaml");
        Project game = projectFrom({});
        game.rigs = importAseprite(editor.path("tiles.ase")).project.rigs;
        game.rigs.editAt(0).id = RigId("coin");
        saveProject(game, path);
        editor.open(path);
        editor.withDialogs([&] { editor.clickRow("Project", "Tilesets", 1); },
                           {editor.chooseFile(editor.path("tiles.ase")), [&] {
                                editor.enter("Tile width", "16");
                                editor.enter("Tile height", "16");
                                editor.click("Add Tileset");
                            }});
        editor.clickAt(editor.cell(2, 2));
        editor.moveTo(editor.cell(6, 6));
        const Vec2 painted = editor.cell(2, 2) + Vec2{-3, 3};
        QCOMPARE(editor.pixelAt(painted), colorOfTestFrame(0));
        QVERIFY(QFile::rename(editor.path("tiles.ase"), editor.path("moved.aseprite")));
        QTRY_VERIFY(editor.pixelAt(painted) != colorOfTestFrame(0));
        editor.clickRow("Project", QString::fromStdString(editor.project().tilesets[1].id.text()));
        editor.withDialogs([&] { editor.click("Missing: locate…"); },
                           {editor.chooseFile(editor.path("moved.aseprite"))});
        const Rig& coin = editor.project().rigs[0];
        QVERIFY(coin.asepriteFile.text.ends_with("/moved.aseprite"));
        QVERIFY(coin.parts[0].swaps[1].image.text.ends_with("/moved.aseprite#frame=2"));
    }
};

DIORAMA_TEST(AsepriteReloadTest);

} // namespace diorama::test

#include "aseprite_reload_test.moc"
