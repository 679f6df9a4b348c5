#include "editor/world/level_labels.h"
#include "editor/world/level_picture.h"
#include "model/edit/levels.h"
#include "render/qt_types.h"
#include "tests/editor/driver.h"
#include "tests/support/test.h"

#include <QApplication>
#include <QMenu>

namespace diorama::test {

class NeighboursTest : public QObject {
    Q_OBJECT

    /// A point of the level "east", in the coordinates of the level "middle".
    static constexpr Vec2 inEast{464, 112};

    static void openRooms(Driver& editor) {
        editor.openFixture("neighbours.diorama.yaml");
        editor.clickRow("Layers", "back");
        editor.menu({"View", "Zoom Out"});
        editor.menu({"View", "Zoom Out"});
        editor.menu({"View", "Zoom Out"});
        editor.key(Qt::Key_B);
    }
    static Vec2 positionOf(Driver& editor, std::size_t level) { return *editor.project().levels[level].worldAt; }
    static Vec2 pixels(Driver& editor, double x, double y) { return Vec2{x, y} / editor.canvas().view().scale; }

private slots:
    void neighboursOfTheSameWorldAreDimmedAndCanBeHidden() {
        Driver editor;
        openRooms(editor);
        const QColor dimmed = editor.pixelAt(inEast);
        QVERIFY(dimmed.red() > dimmed.green() + 60 && dimmed.red() < 180);
        QCOMPARE(editor.pixelAt({-100, 100}), theme().canvas);
        editor.menu({"View", "Neighbouring Levels"});
        QCOMPARE(editor.pixelAt(inEast), theme().canvas);
        editor.clickAt(inEast);
        QCOMPARE(editor.level().id.text(), "middle");
    }

    void aClickGoesThereWithoutMovingTheViewOrPainting() {
        Driver editor;
        openRooms(editor);
        const View before = editor.canvas().view();
        const auto onScreen = [&](Vec2 at) {
            editor.pixelAt({});
            return fromQt(editor.canvas().mapToGlobal(toQt(editor.canvas().view().toSurface(at))));
        };
        const Vec2 corner = onScreen({320, 64});
        editor.moveTo(inEast);
        QVERIFY(editor.canvas().hint().contains("Click to edit “east”"));
        QTest::mouseDClick(editor.window().windowHandle(), Qt::LeftButton, {},
                           editor.canvas().mapTo(&editor.window(), toQt(before.toSurface(inEast)).toPoint()));
        QCOMPARE(editor.level().id.text(), "east");
        QCOMPARE(editor.workspace().tabs().layer()->id.text(), "back");
        QCOMPARE(editor.canvas().view().scale, before.scale);
        QVERIFY(distance(onScreen({}), corner) < 1);
        QVERIFY(!editor.document().hasEdits());
        editor.clickAt(editor.cell(1, 1));
        QCOMPARE(tileAt(editor.level(), "back", {1, 1}), 0);
        editor.clickAt({-100, 0});
        QCOMPARE(editor.level().id.text(), "middle");
    }

    void strokesAcrossTheEdgeStayInTheLevelAndRedrawNoNeighbour() {
        Driver editor;
        openRooms(editor);
        editor.pixelAt(inEast);
        const int timesDrawn = editor.window().bench().viewport().neighbours().timesDrawn();
        editor.drag(editor.cell(7, 3), inEast);
        editor.drag(editor.cell(14, 5), editor.cell(7, 5));
        editor.clickAt(Vec2{320, 100} + pixels(editor, 4, 0));
        editor.pixelAt(inEast);
        QCOMPARE(editor.level().id.text(), "middle");
        QCOMPARE(tileAt(editor.level(), "back", {9, 3}), 0);
        QCOMPARE(tileAt(editor.level(), "back", {9, 5}), 0);
        QCOMPARE(editor.window().bench().viewport().neighbours().timesDrawn(), timesDrawn);
    }

    void anObjectThatLiesOverANeighbourCanStillBeSelected() {
        Driver editor;
        openRooms(editor);
        editor.key(Qt::Key_S);
        editor.clickAt({390, 206});
        QCOMPARE(editor.level().id.text(), "middle");
        QCOMPARE(editor.workspace().selection().objects().size(), 1U);
    }

    void playShowsNoNeighbourToClick() {
        Driver editor;
        openRooms(editor);
        editor.key(Qt::Key_F5);
        QVERIFY(editor.play().run());
        editor.clickAt({340, 112});
        QCOMPARE(editor.level().id.text(), "middle");
    }

    void theKeyboardGoesToNeighboursAndAddsThem() {
        Driver editor;
        openRooms(editor);
        editor.key(Qt::Key_Left, Qt::AltModifier);
        QVERIFY(editor.status().contains("No level lies on that side"));
        editor.key(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(editor.level().id.text(), "east");
        editor.key(Qt::Key_Left, Qt::AltModifier);
        editor.menu({"Level", "Add Level Beside", "Above"});
        QCOMPARE(*editor.level().worldAt, (Vec2{0, -256}));
        QVERIFY(editor.level().hasRoomEdges);
        QVERIFY(editor.canvas().view().visible().contains(editor.level().bounds().centre()));
        editor.undo();
        QVERIFY(!editor.document().hasEdits());

        editor.menu({"Level", "World View"});
        editor.key(Qt::Key_Right, Qt::AltModifier);
        editor.key(Qt::Key_Right, Qt::AltModifier);
        editor.menu({"Level", "Add Level Beside", "Right"});
        editor.key(Qt::Key_Return);
        QVERIFY(editor.workspace().tabs().level());
        QCOMPARE(*editor.level().worldAt, (Vec2{640, 64}));
        QVERIFY(!editor.level().hasRoomEdges);
    }

    void handlesAndTheRightClickMenuAddLevels() {
        Driver editor;
        editor.openFixture("neighbours.diorama.yaml");
        editor.menu({"Level", "World View"});
        const Vec2 handle = Vec2{160, 0} - pixels(editor, 0, 14);
        editor.moveTo(handle);
        QVERIFY(editor.canvas().hint().contains("add a level beside “middle”"));
        editor.clickAt(handle);
        QCOMPARE(positionOf(editor, 3), (Vec2{0, -256}));
        QVERIFY(editor.canvas().view().visible().contains({0, -256}));

        editor.pressAt({-160, 128}, Qt::RightButton);
        editor.releaseAt({-160, 128}, Qt::RightButton);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        const QList<QAction*> actions = menu->actions();
        const auto entry = [&](const QString& text) { return *std::ranges::find(actions, text, &QAction::text); };
        QVERIFY(!entry("Add Level Right")->isEnabled());
        editor.click(menu, menu->actionGeometry(entry("Add Level Below")).center());
        QCOMPARE(positionOf(editor, 4), (Vec2{-320, 256}));
        QCOMPARE(editor.project().levels[4].world, "night");
    }

    void levelsSnapTogetherUnlessCtrlIsHeld() {
        Driver editor;
        editor.openFixture("neighbours.diorama.yaml");
        editor.menu({"Level", "World View"});
        const Vec2 grip{480, 192};
        const Vec2 nearCorner = grip + Vec2{0, -64} + pixels(editor, 6, 6);
        editor.drag(grip, nearCorner, Qt::ControlModifier);
        const Vec2 loose = positionOf(editor, 1);
        QVERIFY(loose.x > 320 && loose.y > 0 && loose.x < 336);
        editor.pressAt(grip);
        editor.moveTo(grip + Vec2{100, 0});
        editor.moveTo(grip);
        QCOMPARE(editor.pixelAt({320, 128}).red(), 255);
        editor.releaseAt(grip);
        QCOMPARE(positionOf(editor, 1), (Vec2{320, 0}));
        editor.undo();
        editor.key(Qt::Key_Left);
        QCOMPARE(positionOf(editor, 1), (Vec2{320, loose.y}));
    }

    void labelsNeverCollide() {
        const QFontMetrics metrics(QApplication::font());
        std::size_t shown = 0;
        VERIFY_PROPERTY(100, [&] {
            Project project;
            for (int count = pickInt(1, 12); count > 0; --count) {
                Level level;
                level.id =
                    LevelId(std::string(static_cast<std::size_t>(pickInt(1, 30)), 'm') + std::to_string(count));
                level.size = {pickInt(1, 40), pickInt(1, 40)};
                level.worldAt = Vec2{pickNumber(-900, 900), pickNumber(-900, 900)};
                project.levels.append(level);
            }
            const View view{std::exp2(pickNumber(-6, 2)), {400, 300}, {800, 600}};
            const std::vector<LevelLabel> labels = layOutLevelLabels(project, view, metrics);
            shown += labels.size();
            for (const LevelLabel& label : labels) {
                RC_ASSERT(rectOnScreen(view, worldLayout(project)[label.level]).contains(label.rect));
                for (const LevelLabel& other : labels)
                    RC_ASSERT(&other == &label || !other.rect.intersects(label.rect));
            }
        });
        QVERIFY(shown > 30);
    }
};

DIORAMA_TEST(NeighboursTest);

} // namespace diorama::test

#include "neighbours_test.moc"
