#include "model/exchange/files.h"
#include "render/qt_types.h"
#include "tests/editor/driver.h"
#include "tests/support/paths.h"
#include "tests/support/registry.h"

namespace diorama::test {

class PaintingTest : public QObject {
    Q_OBJECT

private slots:
    void templatesAndExamplesOpenWithoutProblems_data() {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"Platformer", "Top-down arena", "Empty", "Highlands", "Blocks", "Chain", "Chase", "Ghost", "Nest"})
            QTest::newRow(name) << name;
    }

    void templatesAndExamplesOpenWithoutProblems() {
        QFETCH(QString, name);
        Driver editor(name);
        QVERIFY(editor.workspace().tabs().level());
        QVERIFY(editor.document().path().isEmpty());
        QCOMPARE(findProblems(editor.project(), probeImageFile).size(), 0U);
    }

    void newProjectIsReadyToPaint() {
        Driver editor("Platformer");
        editor.drag(editor.cell(9, 4), editor.cell(20, 4));
        for (int x = 9; x <= 20; ++x)
            QCOMPARE(tileAt(editor.level(), "ground", {x, 4}), 1);
        editor.undo();
        QVERIFY(!editor.document().isModified());
    }

    void escapeCancelsAStroke() {
        Driver editor("Empty");
        editor.pressAt(editor.cell(1, 1));
        editor.moveTo(editor.cell(5, 1));
        QCOMPARE(tileAt(editor.level(), "tiles", {3, 1}), 0);
        editor.key(Qt::Key_Escape);
        editor.releaseAt(editor.cell(5, 1));
        QVERIFY(!editor.document().isModified());
        QVERIFY(editor.document().undoLabel().isEmpty());
    }

    void paintingOnALockedOrHiddenLayerShowsAMessage() {
        Driver editor("Empty");
        for (const auto& [column, reason] : {std::pair(1, "hidden"), std::pair(2, "locked")}) {
            editor.clickRow("Layers", "tiles", column);
            editor.clickAt(editor.cell(2, 2));
            QCOMPARE(tileAt(editor.level(), "tiles", {2, 2}), -1);
            QVERIFY2(editor.status().contains(reason), qPrintable(editor.status()));
            editor.undo();
        }
    }

    void toolCreatesALayerIfNeeded() {
        Driver editor("Empty");
        editor.click("Delete layer");
        editor.click("Delete layer");
        QVERIFY(editor.level().layers.empty());
        editor.clickAt(editor.cell(2, 2));
        QCOMPARE(editor.level().layers[0].as<TileLayer>()->cells.filledCount(), 1U);
        editor.undo();
        QVERIFY(editor.level().layers.empty());
    }

    void theWheelZoomsAtTheCursorAndTheMiddleButtonPans() {
        Driver editor("Empty");
        const View before = editor.canvas().view();
        const QPoint cursor(100, 200);
        const QPoint inWindow = editor.canvas().mapTo(&editor.window(), cursor);
        QWheelEvent wheel(cursor, editor.window().mapToGlobal(inWindow), {}, {0, 480}, {}, {}, Qt::NoScrollPhase,
                          false);
        QApplication::sendEvent(&editor.canvas(), &wheel);
        const View zoomed = editor.canvas().view();
        QVERIFY(zoomed.scale > 1.7 * before.scale);
        QVERIFY(distance(zoomed.toWorld({100, 200}), before.toWorld({100, 200})) < 1);

        editor.pressAt(zoomed.toWorld({100, 200}), Qt::MiddleButton);
        editor.moveTo(zoomed.toWorld({140, 170}));
        QCOMPARE(editor.canvas().view().origin, zoomed.origin + (Vec2{40, -30}));
        editor.releaseAt({}, Qt::MiddleButton);
        QVERIFY(!editor.document().isModified());
    }

    void sampleTilesetCanBeSlicedAndPainted() {
        const QString atlas = sharedPath("samples/tiled/outside/buch-outdoor.png");
        SKIP_WITHOUT(atlas);
        Driver editor("Empty");
        editor.withDialogs(
            [&] {
                editor.menu({"Tiles", "Tileset", "New Tileset from Image…"});
            },
            {editor.chooseFile(atlas), [&] {
                 editor.enter("Tile width", "16");
                 editor.click("Add Tileset");
             }});
        editor.clickTile(25);
        editor.clickAt(editor.cell(15, 8));
        editor.key(Qt::Key_S);
        editor.key(Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(editor.pixelAt({15 * 16 + 5, 8 * 16 + 7}), QImage(atlas).pixelColor(16 + 5, 16 + 7));
    }
};

DIORAMA_TEST(PaintingTest);

} // namespace diorama::test

#include "painting_test.moc"
