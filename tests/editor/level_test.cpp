#include "editor/canvas/minimap.h"
#include "editor/panels/history_panel.h"
#include "model/edit/levels.h"
#include "render/qt_types.h"
#include "tests/editor/driver.h"
#include "tests/support/test.h"

namespace diorama::test {

class LevelTest : public QObject {
    Q_OBJECT

    static QString order(Driver& editor) {
        QStringList names;
        for (const Layer& layer : editor.level().layers)
            names << (layer.group.empty() ? "" : toQt(layer.group) + '/') + toQt(layer.id);
        return names.join(' ');
    }

private slots:
    void layersCanBeReorderedGroupedDuplicatedAndMerged() {
        Driver editor;
        editor.openFixture("plain_platformer.diorama.yaml");
        editor.dragRow("Layers", "scenery", "ground", 0.2);
        QCOMPARE(order(editor), "ground scenery actors");
        editor.menu({"Layer", "Put in a New Group"});
        editor.dragRow("Layers", "ground", "group", 0.5);
        QCOMPARE(order(editor), "group/scenery group/ground group actors");
        editor.clickRow("Layers", "group");
        editor.click("Duplicate layer");
        editor.clickRow("Layers", "ground2");
        editor.click("Merge down");
        QCOMPARE(order(editor), "group/scenery group/ground group group2/scenery2 group2 actors");
        QCOMPARE(tileAt(editor.level(), "scenery2", {0, 14}), 0);
        editor.clickRow("Layers", "group2", 2);
        editor.clickAt(editor.cell(1, 1));
        QVERIFY(editor.status().contains("“group2” is locked"));
    }

    void groupTintAndOffsetApplyAndOtherLayersCanBeDimmed() {
        Driver editor("Empty");
        editor.clickAt(editor.cell(2, 2));
        editor.key(Qt::Key_S);
        const QColor plain = editor.pixelAt(editor.cell(2, 2));
        editor.menu({"Layer", "Put in a New Group"});
        editor.enter("Tint", "#00ff00");
        editor.enter("Offset x", "64");
        QCOMPARE(editor.pixelAt(editor.cell(4, 2)), QColor(0, plain.green(), 0));
        editor.key(Qt::Key_B);
        editor.clickAt(editor.cell(7, 7));
        QCOMPARE(tileAt(editor.level(), "tiles", {5, 7}), 0);
        editor.clickRow("Layers", "objects");
        editor.menu({"View", "Dim Other Layers"});
        QVERIFY(editor.pixelAt(editor.cell(4, 2)).green() < plain.green() - 40);
    }

    void changingTheLevelHeightKeepsTheBottomRows() {
        Driver editor("Platformer");
        const Level before = editor.level();
        editor.enter("Size y", QString::number(before.size.y - 3));
        QCOMPARE(editor.level().size.y, before.size.y - 3);
        QCOMPARE(editor.level().findObject(ObjectId("hero"))->at,
                 before.findObject(ObjectId("hero"))->at - (Vec2{0, 96}));
        QVERIFY(tileAt(editor.level(), "ground", {1, before.size.y - 4}) >= 0);
        editor.undo();
        QCOMPARE(editor.status(), "Undid: Change size");
    }

    void aProjectReopensWithItsTabs() {
        Driver editor("Highlands");
        editor.clickRow("Project", "cave");
        editor.clickRow("Layers", "scenery");
        editor.saveAs(editor.path("game.diorama.yaml"));
        editor.menu({"File", "Close Project"});
        editor.open(editor.path("game.diorama.yaml"));
        QCOMPARE(editor.workspace().tabs().all().size(), 2U);
        QCOMPARE(editor.level().id.text(), "cave");
        QCOMPARE(editor.workspace().tabs().layer()->id.text(), "scenery");
    }

    void anImageLayerRepeats() {
        Driver editor("Empty");
        QImage sky(40, 40, QImage::Format_RGB32);
        sky.fill(Qt::red);
        QVERIFY(sky.save(editor.path("sky.png")));
        editor.withDialogs(
            [&] {
                editor.menu({"Layer", "New Image Layer…"});
            },
            {editor.chooseFile(editor.path("sky.png"))});
        QVERIFY(editor.pixelAt(editor.cell(20, 0)) != Qt::red);
        editor.click("Repeat X");
        QCOMPARE(editor.pixelAt(editor.cell(20, 0)), QColor(Qt::red));
        QVERIFY(editor.pixelAt(editor.cell(20, 5)) != Qt::red);
    }

    void levelCanBeResizedByDialogEdgeDragOrCrop() {
        Driver editor("Empty");
        editor.clickAt(editor.cell(2, 2));
        editor.key(Qt::Key_G);
        editor.clickAt(editor.cell(4, 3));
        editor.withDialogs(
            [&] {
                editor.menu({"Level", "Resize…"});
            },
            {[&] {
                editor.enter("Width", "40");
                editor.click("Top right");
                editor.click("Resize");
            }});
        QCOMPARE(tileAt(editor.level(), "tiles", {12, 2}), 0);
        editor.key(Qt::Key_L);
        editor.drag({200, 0}, {200, -96});
        QCOMPARE(editor.level().size, (Vec2i{40, 20}));
        QCOMPARE(editor.level().findObject(ObjectId("goal"))->at, (Vec2{14 * 32, 6 * 32}));
        editor.menu({"Level", "Crop to Content"});
        QCOMPARE(editor.level().size, (Vec2i{3, 2}));
        QCOMPARE(tileAt(editor.level(), "tiles", {0, 0}), 0);
        editor.menu({"Level", "Level Settings"});
        editor.enter("Size x", "8192");
        editor.enter("Size y", "8192");
        QCOMPARE(editor.level().size, (Vec2i{8192, 8192}));
    }

    void theWorldViewMovesAndOpensLevels() {
        Driver editor("Highlands");
        editor.clickRow("Project", "World view");
        const Box cave = worldLayout(editor.project())[1];
        editor.drag(cave.centre(), cave.centre() + Vec2{0, 160});
        QCOMPARE(*editor.project().levels[1].worldAt, cave.min + (Vec2{0, 160}));
        editor.key(Qt::Key_Return);
        QCOMPARE(editor.level().id.text(), "cave");
    }

    void theMinimapMovesTheView() {
        Driver editor("Highlands");
        auto* minimap = editor.findWidget<Minimap>();
        QVERIFY(!minimap->isVisible());
        editor.key(Qt::Key_0, Qt::ControlModifier);
        editor.click(minimap, {minimap->width() / 10, minimap->height() / 2});
        QVERIFY(distance(editor.canvas().view().visible().centre(), {144, 208}) < 10);
    }

    void historyPanelJumpsToAnyStep() {
        Driver editor("Empty");
        for (int x = 0; x < 3; ++x)
            editor.clickAt(editor.cell(x, 0));
        editor.key(Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier);
        editor.clickRow("History", "Opened");
        QVERIFY(!editor.document().isModified());
        editor.key(Qt::Key_End);
        QCOMPARE(editor.workspace().tabs().layer()->as<TileLayer>()->cells.filledCount(), 3U);
    }

    void reassignedShortcutLeavesItsOldCommandAndIsSaved() {
        Driver editor("Empty");
        editor.withDialogs(
            [&] {
                editor.menu({"Edit", "Keyboard Shortcuts…"});
            },
            {[&] {
                editor.type("eraser");
                editor.click("New shortcut");
                editor.key(Qt::Key_F);
                QTRY_VERIFY(editor.labels().contains("removed from: Tiles › Fill"));
                editor.click("Close");
            }});
        editor.key(Qt::Key_F);
        QCOMPARE(editor.workspace().activeTool().id(), ToolId::Eraser);
        const MainWindow later;
        const QList<QAction*> actions = later.findChildren<QAction*>();
        QCOMPARE((*std::ranges::find(actions, "Eraser", &QAction::text))->toolTip(), "Eraser (F)");
    }

    void noTwoCommandsShareADefaultKey() {
        Driver editor("Empty");
        const Shortcuts shortcuts(*editor.window().menuBar());
        for (const Shortcuts::Command& command : shortcuts.commands())
            QCOMPARE(shortcuts.assign(command, command.defaults), QStringList());
    }
};

DIORAMA_TEST(LevelTest);

} // namespace diorama::test

#include "level_test.moc"
