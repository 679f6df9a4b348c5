#include "editor/document/room_operations.h"
#include "model/edit/objects/objects.h"
#include "model/edit/prefabs/copy_overrides.h"
#include "model/io/auto_layer_problems.h"
#include "model/project/tiles/layer_cells.h"
#include "tests/editor/driver.h"
#include "tests/support/test.h"

#include <QApplication>
#include <QMenu>
#include <QTreeWidget>

namespace diorama::test {

class RoomEditsTest : public QObject {
    Q_OBJECT

    struct Editor : Driver {
        Editor() { openFixture("rooms.diorama.yaml"); }

        void clickLayer(const QString& name, Qt::KeyboardModifiers modifiers = {}) {
            auto* tree = qobject_cast<QTreeWidget*>(control("Layers"));
            const QTreeWidgetItem* item = tree->findItems(name, Qt::MatchExactly | Qt::MatchRecursive).at(0);
            tree->scrollToItem(item);
            click(tree->viewport(), {tree->columnWidth(0) / 2, tree->visualItemRect(item).center().y()},
                  modifiers);
        }

        void selectChamber() {
            key(Qt::Key_R);
            drag(cell(1, 1), cell(6, 5));
        }

        void selectWholeChamber() {
            menu({"Layer", "Select All Layers"});
            selectChamber();
        }

        void saveChamberAndPlaceFlippedCopy() {
            selectWholeChamber();
            withDialogs(
                [&] {
                    menu({"Edit", "Save as Prefab…"});
                },
                {[&] {
                    type("chamber");
                    key(Qt::Key_Return);
                }});
            key(Qt::Key_X);
            clickAt(cell(12, 3));
        }

        bool copyHasNoOverrides() {
            return overridesOf(project(), {level().id, level().prefabCopies[1].id}).empty();
        }

        void pickOnCanvas(Vec2 at, const QString& entry) {
            pressAt(at, Qt::RightButton);
            releaseAt(at, Qt::RightButton);
            auto* popup = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            for (QAction* action : popup ? popup->actions() : QList<QAction*>())
                if (action->text() == entry)
                    return click(popup, popup->actionGeometry(action).center());
            throw std::runtime_error("the right-click menu has no entry " + entry.toStdString());
        }

        std::string selected() {
            std::string names;
            for (const LayerId& layer : workspace().tabs().selectedLayers())
                names += layer.text() + ' ';
            return names;
        }

        Vec2 at(const std::string& object) { return level().findObject(ObjectId(object))->at; }
        bool isDrawn(Vec2i where) { return !findTiles(level(), LayerId("art"))->drawn.at(where).empty(); }
    };

private slots:
    void thePanelSelectsSeveralLayersAndActsOnThemAll() {
        Editor editor;
        editor.clickLayer("decor");
        editor.clickLayer("art", Qt::ShiftModifier);
        QCOMPARE(editor.selected(), "decor walls art ");
        editor.clickLayer("walls", Qt::ControlModifier);
        editor.clickLayer("things", Qt::ControlModifier);
        editor.clickLayer("art", Qt::ControlModifier);
        QCOMPARE(editor.selected(), "decor things ");
        editor.clickRow("Layers", "decor", 2);
        QCOMPARE(std::ranges::count(editor.level().layers, true, &Layer::locked), 2);
        editor.undo();
        editor.key(Qt::Key_H, Qt::ControlModifier);
        QCOMPARE(std::ranges::count(editor.level().layers, true, &Layer::visible), 1);
        editor.undo();
        editor.click("Delete layer");
        QCOMPARE(editor.level().layers.size(), 2U);
        editor.undo();
        editor.clickLayer("decor");
        editor.clickLayer("things", Qt::ControlModifier);
        editor.menu({"Layer", "Put in a New Group"});
        QCOMPARE(std::ranges::count(editor.level().layers, LayerId("group"), &Layer::group), 2);
        editor.selectChamber();
        editor.key(Qt::Key_Right);
        QCOMPARE(tileAt(editor.level(), "decor", {2, 1}), 3);
        QCOMPARE(editor.at("lever").x, 70);
        QCOMPARE(tileAt(editor.level(), "walls", {1, 5}), 1);
    }

    void aMovedRoomFloatsOverWhatItPasses() {
        Editor editor;
        const Project before = editor.project();
        editor.selectWholeChamber();
        editor.drag(editor.cell(2, 2), editor.cell(14, 8));
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Down, Qt::Key_Up})
            editor.key(key);
        editor.undo();
        editor.key(Qt::Key_Up);
        editor.key(Qt::Key_Left);
        editor.drag(editor.cell(14, 8), editor.cell(2, 2));
        QVERIFY(editor.project() == before);
    }

    void aRoomGoesOnFloatingThroughFlipsAndRotations() {
        Editor editor;
        const Project before = editor.project();
        editor.selectWholeChamber();
        editor.drag(editor.cell(2, 2), editor.cell(15, 8));
        const Vec2 hero = editor.at("hero");
        for (const Qt::Key key : {Qt::Key_X, Qt::Key_Z, Qt::Key_Left, Qt::Key_Y, Qt::Key_Z, Qt::Key_Down}) {
            editor.key(key);
            QCOMPARE(editor.at("hero"), hero);
            QVERIFY(findStaleAutoLayers(editor.project()).empty());
        }
        for (int step = 0; step < 4; ++step)
            editor.key(Qt::Key_Up);
        for (int x = 0; x < 20; ++x)
            QCOMPARE(tileAt(editor.level(), "walls", {x, 11}), 1);
        QCOMPARE(findTiles(editor.level(), LayerId("walls"))->cells.filledCount(), 28U);
        editor.document().goToStep(0);
        QVERIFY(editor.project() == before);
    }

    void aFloatingRoomEndsUpAsOneThatWasTransformedInEmptySpace() {
        Editor editor;
        editor.selectWholeChamber();
        editor.drag(editor.cell(2, 2), editor.cell(9, 3));
        const std::array keys{Qt::Key_Z, Qt::Key_X, Qt::Key_Z, Qt::Key_Right, Qt::Key_Z, Qt::Key_Y};
        for (const Qt::Key key : keys)
            editor.key(key);
        const Level floated = editor.level();
        editor.document().goToStep(1);
        for (const Qt::Key key : keys) {
            FloatingRoom::dropAll(editor.workspace());
            editor.key(key);
        }
        QVERIFY(allObjects(editor.level()) == allObjects(floated));
        QVERIFY(findTiles(editor.level(), LayerId("walls"))->cells == findTiles(floated, LayerId("walls"))->cells);
    }

    void aRoomComesBackWholeFromBeyondTheEdge() {
        Editor editor;
        const Project before = editor.project();
        editor.selectWholeChamber();
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Right})
            for (int step = 0; step < 4; ++step)
                editor.key(key);
        QVERIFY(editor.project() == before);
    }

    void cuttingAFloatingRoomLeavesWhatLiesUnderIt() {
        Editor editor;
        editor.selectWholeChamber();
        editor.drag(editor.cell(2, 2), editor.cell(15, 8));
        editor.key(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(allObjects(editor.level()).size(), 1U);
        QCOMPARE(findTiles(editor.level(), LayerId("walls"))->cells.filledCount(), 20U);
        editor.key(Qt::Key_Escape);
        editor.key(Qt::Key_V, Qt::ControlModifier);
        editor.clickAt(editor.cell(5, 4));
        QCOMPARE(allObjects(editor.level()).size(), 5U);
        QCOMPARE(findTiles(editor.level(), LayerId("walls"))->cells.filledCount(), 28U);
    }

    void aDraggedCopyFloatsAndANewSelectionSetsItDown() {
        Editor editor;
        editor.selectWholeChamber();
        editor.pressAt(editor.cell(2, 2));
        editor.moveTo(editor.cell(10, 8), Qt::ControlModifier);
        editor.releaseAt(editor.cell(10, 8), Qt::LeftButton, Qt::ControlModifier);
        editor.key(Qt::Key_X);
        editor.key(Qt::Key_Up);
        QCOMPARE(tileAt(editor.level(), "walls", {10, 9}), 3);
        QCOMPARE(findTiles(editor.level(), LayerId("walls"))->cells.filledCount(), 36U);
        editor.key(Qt::Key_Down);
        editor.key(Qt::Key_Escape);
        editor.drag(editor.cell(9, 7), editor.cell(14, 11));
        editor.key(Qt::Key_Up);
        QCOMPARE(tileAt(editor.level(), "walls", {10, 11}), -1);
    }

    void aRoomThatPassesOverAnOriginalLeavesThePrefabAsItWas() {
        Editor editor;
        editor.saveChamberAndPlaceFlippedCopy();
        const Project before = editor.project();
        editor.menu({"Layer", "Select All Layers"});
        editor.key(Qt::Key_R);
        editor.drag(editor.cell(2, 10), editor.cell(4, 11));
        for (int step = 0; step < 8; ++step)
            editor.key(Qt::Key_Up);
        QVERIFY(editor.project().prefabs != before.prefabs);
        QVERIFY(editor.copyHasNoOverrides() && findStaleAutoLayers(editor.project()).empty());
        for (int step = 0; step < 8; ++step)
            editor.key(Qt::Key_Down);
        QVERIFY(editor.project() == before);
    }

    void replacingASlopeGivesAFlippedCopyNoOverrides() {
        Editor editor;
        editor.saveChamberAndPlaceFlippedCopy();
        const Vec2i slope = editor.level().prefabCopies[1].cell + Vec2i{1, 3};
        for (const QString value : {"down", "up"}) {
            QCOMPARE(tileAt(editor.level(), "walls", slope), 3);
            editor.clickLayer("walls");
            editor.key(Qt::Key_B);
            editor.clickRow("Values", value);
            editor.clickAt(editor.cell(0, 8));
            editor.withDialogs(
                [&] {
                    editor.menu({"Edit", "Replace Tile…"});
                },
                {[&] {
                    editor.clickRow("With", "wall");
                    QTRY_VERIFY(editor.labels().contains("will change"));
                    editor.click("Replace All");
                }});
            QCOMPARE(tileAt(editor.level(), "walls", {0, 8}), 1);
            QVERIFY(editor.copyHasNoOverrides());
        }
        QCOMPARE(tileAt(editor.level(), "walls", slope), 1);
    }

    void drawnVariantsTravelWithMovedCells() {
        Editor editor;
        const auto floorAt = [&](Vec2i from, int length) {
            std::vector<int> tiles;
            for (int x = 0; x < length; ++x)
                for (const DrawnTile& drawn :
                     findTiles(editor.level(), LayerId("art"))->drawn.at(from + Vec2i{x, 0}))
                    tiles.push_back(drawn.tile.tile());
            return tiles;
        };
        const std::vector<int> floor = floorAt({2, 11}, 18);
        QCOMPARE(floor.size(), 18U);
        editor.menu({"Layer", "Select All Layers"});
        editor.key(Qt::Key_R);
        editor.drag(editor.cell(2, 11), editor.cell(19, 11));
        editor.key(Qt::Key_Up);
        QCOMPARE(floorAt({2, 10}, 18), floor);
        RoomOperations(editor.workspace()).insertLines({Axis::X, 1, 3}, LineFill::Empty, {});
        QCOMPARE(floorAt({5, 10}, 18), floor);
        RoomOperations(editor.workspace()).deleteLines({Axis::Y, 8, 1}, {});
        QCOMPARE(floorAt({5, 9}, 18), floor);
        QVERIFY(findStaleAutoLayers(editor.project()).empty());
    }

    void aSourceIsDuplicatedAndDeletedTogetherWithItsAutoLayer() {
        Editor editor;
        editor.clickLayer("walls");
        editor.clickLayer("decor", Qt::ControlModifier);
        editor.click("Delete layer");
        QCOMPARE(editor.level().layers.size(), 4U);
        editor.clickLayer("art");
        editor.clickLayer("walls", Qt::ControlModifier);
        editor.click("Duplicate layer");
        QCOMPARE(findTiles(editor.level(), LayerId("art2"))->tiling.sources, std::vector{LayerId("walls2")});
        editor.click("Delete layer");
        QCOMPARE(editor.level().layers.size(), 4U);
    }

    void valuesPastedInPlaceGetAValueLayer() {
        Editor editor;
        editor.clickLayer("walls");
        editor.selectChamber();
        editor.key(Qt::Key_C, Qt::ControlModifier);
        editor.key(Qt::Key_Delete);
        editor.clickLayer("decor");
        editor.key(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(tileAt(editor.level(), "walls", {1, 5}), 1);
        QCOMPARE(tileAt(editor.level(), "decor", {1, 5}), -1);
    }

    void aRoomMovesInOneStepAndCtrlCopiesIt() {
        Editor editor;
        const Project before = editor.project();
        editor.selectWholeChamber();
        editor.drag(editor.cell(2, 2), editor.cell(10, 4));
        QCOMPARE(editor.at("lever"), (Vec2{294, 198}));
        QCOMPARE(tileAt(editor.level(), "decor", {9, 3}), 3);
        QVERIFY(editor.isDrawn({9, 7}) && !editor.isDrawn({1, 5}));
        editor.undo();
        QVERIFY(editor.project() == before);
        editor.pressAt(editor.cell(2, 2));
        editor.moveTo(editor.cell(10, 2), Qt::ControlModifier);
        editor.releaseAt(editor.cell(10, 2), Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(editor.at("lever2") - editor.at("lever"), (Vec2{256, 0}));
        QVERIFY(editor.isDrawn({9, 5}) && editor.isDrawn({1, 5}));
    }

    void aRoomErasesWhatItCoversOnlyIfAskedTo() {
        Editor editor;
        editor.selectWholeChamber();
        editor.key(Qt::Key_C, Qt::ControlModifier);
        editor.drag(editor.cell(2, 2), editor.cell(2, 9));
        QCOMPARE(tileAt(editor.level(), "walls", {2, 11}), 1);
        editor.undo();
        editor.menu({"Tiles", "Rooms Erase What They Cover"});
        editor.drag(editor.cell(2, 2), editor.cell(2, 9));
        QCOMPARE(tileAt(editor.level(), "walls", {2, 11}), -1);
        QCOMPARE(tileAt(editor.level(), "walls", {5, 11}), 2);
        editor.key(Qt::Key_V, Qt::ControlModifier);
        editor.clickAt(editor.cell(13, 10));
        QCOMPARE(tileAt(editor.level(), "walls", {10, 11}), -1);
        QCOMPARE(tileAt(editor.level(), "walls", {9, 11}), 1);
    }

    void aLockedLayerIsLeftAloneAndNamed() {
        Editor editor;
        editor.clickRow("Layers", "decor", 2);
        editor.selectWholeChamber();
        editor.key(Qt::Key_Delete);
        QVERIFY(editor.status().contains("“decor” is locked"));
        QCOMPARE(tileAt(editor.level(), "decor", {1, 1}), 3);
        QCOMPARE(tileAt(editor.level(), "walls", {1, 5}), -1);
        QCOMPARE(allObjects(editor.level()).size(), 1U);
    }

    void anAutoLayerAloneMovesItsSource() {
        Editor editor;
        editor.clickLayer("art");
        editor.selectChamber();
        editor.key(Qt::Key_Down);
        QCOMPARE(tileAt(editor.level(), "walls", {1, 6}), 1);
        QVERIFY(editor.isDrawn({1, 6}) && !editor.isDrawn({1, 5}));
        QCOMPARE(tileAt(editor.level(), "decor", {1, 1}), 3);
    }

    void aRoomFlipsAndRotatesInPlace() {
        Editor editor;
        const Project before = editor.project();
        editor.selectWholeChamber();
        editor.key(Qt::Key_X);
        QCOMPARE(tileAt(editor.level(), "walls", {2, 4}), 3);
        QCOMPARE(editor.at("lever").x, 198);
        editor.key(Qt::Key_X);
        QVERIFY(editor.project() == before);
        editor.key(Qt::Key_Z);
        QCOMPARE(editor.workspace().selection().cells().bounds().size(), (Vec2i{5, 6}));
        editor.undo();
        QCOMPARE(editor.workspace().selection().cells().bounds().size(), (Vec2i{6, 5}));
    }

    void aRoomIsCutAndPastedIntoAnotherLevelWithAPreview() {
        Editor editor;
        editor.selectWholeChamber();
        editor.pickOnCanvas(editor.cell(2, 2), "Cut");
        QCOMPARE(allObjects(editor.level()).size(), 1U);
        editor.clickRow("Project", "yard");
        editor.clickAt(editor.cell(15, 0));
        editor.key(Qt::Key_V, Qt::ControlModifier);
        editor.moveTo(editor.cell(5, 4));
        // The floor is brown, and the level's background is blue.
        const QColor floor = editor.pixelAt(editor.cell(4, 6));
        QVERIFY(floor.red() > floor.blue());
        editor.clickAt(editor.cell(5, 4));
        QVERIFY(editor.isDrawn({4, 6}));
        QCOMPARE(editor.at("lift"), (Vec2{48, 48}));
        editor.undo();
        QCOMPARE(editor.level().layers.size(), 1U);
    }

    void theBrushCapturesFlipsAndStoresARoom() {
        Editor editor;
        editor.menu({"Layer", "Select All Layers"});
        editor.key(Qt::Key_B);
        editor.rightDrag(editor.cell(1, 1), editor.cell(6, 5));
        editor.key(Qt::Key_X);
        editor.key(Qt::Key_3, Qt::ControlModifier);
        editor.saveAs(editor.path("game"));
        editor.open(editor.path("game.diorama.yaml"));
        editor.key(Qt::Key_3);
        editor.clickLayer("decor");
        editor.clickAt(editor.cell(13, 3));
        QCOMPARE(tileAt(editor.level(), "walls", {11, 4}), 3);
        QCOMPARE(tileAt(editor.level(), "decor", {15, 1}), 3);
        QCOMPARE(editor.at("lever2"), (Vec2{486, 134}));
        editor.undo();
        editor.key(Qt::Key_P);
        editor.drag(editor.cell(8, 1), editor.cell(19, 5));
        QCOMPARE(tileAt(editor.level(), "walls", {15, 4}), 3);
        QCOMPARE(allObjects(editor.level()).size(), 5U);
    }

    void theRightClickMenuStretchesARoom() {
        Editor editor;
        editor.key(Qt::Key_S);
        const QColor plain = editor.pixelAt(editor.cell(6, 8));
        QColor marked;
        editor.withDialogs([&] { editor.pickOnCanvas(editor.cell(4, 8), "Insert Columns…"); }, {[&] {
                               editor.enter("Count", "3");
                               editor.choose("Fill", "Repeat the column on the left");
                               marked = editor.pixelAt(editor.cell(6, 8));
                               editor.click("Insert");
                           }});
        QVERIFY(marked != plain);
        QCOMPARE(editor.level().size, (Vec2i{23, 12}));
        QCOMPARE(tileAt(editor.level(), "walls", {8, 4}), 2);
        QVERIFY(editor.isDrawn({5, 5}));
        editor.undo();
        QCOMPARE(editor.level().size, (Vec2i{20, 12}));
    }

    void theLevelMenuDeletesTheSelectedRows() {
        Editor editor;
        editor.key(Qt::Key_R);
        editor.drag(editor.cell(10, 1), editor.cell(10, 2));
        QString summary;
        editor.withDialogs(
            [&] {
                editor.menu({"Level", "Delete Rows…"});
            },
            {[&] {
                summary = editor.labels();
                editor.click("Delete");
            }});
        QVERIFY2(summary.contains("20 × 10") && summary.contains("1 object is deleted"), qPrintable(summary));
        QVERIFY(!editor.level().findObject(ObjectId("lift")));
        QCOMPARE(editor.at("lever").y, 70);
        QCOMPARE(tileAt(editor.level(), "walls", {1, 3}), 1);
    }
};

DIORAMA_TEST(RoomEditsTest);

} // namespace diorama::test

#include "room_edits_test.moc"
