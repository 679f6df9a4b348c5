#include "editor/timeline/curve_editor.h"
#include "editor/timeline/curve_legend.h"
#include "editor/timeline/dope_sheet.h"
#include "editor/timeline/ruler.h"
#include "model/edit/rigs/timing.h"
#include "model/exchange/files.h"
#include "tests/editor/driver.h"
#include "tests/support/test.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>
#include <QSpinBox>

namespace diorama::test {

namespace {

const Channel armAngle{BoneId("arm"), AnimatedProperty::Angle};
const Channel handAngle{BoneId("hand"), AnimatedProperty::Angle};

constexpr const char* timelineProject = R"(diorama: 1
rigs:
  - id: hero
    bones:
      - {id: body, length: 20}
      - {id: arm, parent: body, at: [20, 0], angle: 180, length: 20}
      - {id: hand, parent: arm, at: [20, 0], length: 10}
    parts:
      - {id: cape, bone: body, shape: box, size: [8, 8]}
      - {id: flag, bone: hand, shape: image, mesh: {points: [[0, 0], [1, 0], [0, 1]], outline: 3, triangles: [0, 1, 2]}}
    constraints:
      - {id: reach, type: ik, bone: hand, mix: 0}
    attachments:
      - {id: blade, type: hit_box, bone: hand, enabled: false}
    clips:
      - id: idle
        length: 40
      - id: swing
        length: 60
        loop: true
        tracks:
          - {bone: arm, property: angle, keys: [[0, 0], [20, 191.202], [60, 0]]}
          - {bone: hand, property: angle, keys: [[0, 0], [40, 30], [60, 0]]}
          - {constraint: reach, property: mix, keys: [[0, 0], [30, 0.5], [60, 0]]}
          - {attachment: blade, property: enabled, keys: [[0, false]]}
          - {part: flag, property: mesh_points, keys: [[0, []], [10, [[4, 2]]]]}
  - id: other
    clips:
      - id: wait
)";

} // namespace

/// Opens the clip `swing` of a small rig, and drives the Timeline.
class TimelineDriver : public Driver {
public:
    TimelineDriver() : Driver("Empty") {
        QFile file(path("hero.diorama.yaml"));
        if (!file.open(QIODevice::WriteOnly) || file.write(timelineProject) < 0 || !file.flush())
            throw std::runtime_error("the project cannot be written");
        open(file.fileName());
        choose("Clip", "swing");
    }

    const Clip& clip() { return *workspace().tabs().clip(); }
    const Track& track(const Channel& channel) { return *findTrack(clip(), channel); }
    double playhead() { return workspace().rigEditing().playhead(); }
    ClipPreview& preview() { return window().bench().timeline().preview(); }
    DopeSheet* sheet() { return findWidget<DopeSheet>(); }
    CurveEditor* curves() { return findWidget<CurveEditor>(); }
    QString textOf(const QString& field) { return qobject_cast<QLineEdit*>(control(field))->text(); }

    std::vector<double> ticks(const Channel& channel) {
        std::vector<double> all;
        for (const Key& key : track(channel).keys)
            all.push_back(key.tick);
        return all;
    }

    void scrubTo(double tick) { click(findWidget<Ruler>(), {static_cast<int>(sheet()->xOf(tick)), 8}); }
    void clickKey(const QString& row, double tick) { click(sheet(), sheet()->pointAt(row, tick)); }
    void dragKey(const QString& row, double from, double to) {
        drag(sheet(), sheet()->pointAt(row, from), sheet()->pointAt(row, to));
    }
    void doubleClick(QWidget* widget, QPoint at) {
        QTest::mouseDClick(window().windowHandle(), Qt::LeftButton, {}, widget->mapTo(&window(), at));
        QCoreApplication::processEvents();
    }

    /// Right-clicks, and then clicks the entries of `entries` in turn.
    void pickInMenu(QWidget* widget, QPoint at, const QStringList& entries) {
        QCoreApplication::processEvents();
        QTest::mouseClick(window().windowHandle(), Qt::RightButton, {}, widget->mapTo(&window(), at));
        for (const QString& text : entries) {
            auto* popup = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            const QList<QAction*> actions = popup ? popup->actions() : QList<QAction*>();
            const auto found = std::ranges::find(actions, text, &QAction::text);
            if (found == actions.end())
                throw std::runtime_error("no menu entry called " + text.toStdString());
            const QMenu* submenu = (*found)->menu();
            QTest::mouseMove(popup->windowHandle(), popup->actionGeometry(*found).center());
            click(popup, popup->actionGeometry(*found).center());
            if (submenu && !QTest::qWaitFor([&] { return submenu->isVisible(); }))
                throw std::runtime_error(text.toStdString() + " did not open");
        }
    }
};

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void everyWayOfAddingAnEventPutsTheCursorInItsName() {
        TimelineDriver editor;
        const std::vector<std::function<void(double)>> ways{
            [&](double) { editor.click("Add event"); },
            [&](double) {
                editor.menu({"Clip", "Add Event"});
            },
            [&](double) { editor.command("Add Event"); },
            [&](double tick) { editor.doubleClick(editor.sheet(), editor.sheet()->pointAt("Events", tick)); },
            [&](double tick) {
                editor.pickInMenu(editor.sheet(), editor.sheet()->pointAt("All keys", tick), {"Add Event Here"});
            }};
        double tick = 3;
        for (const std::function<void(double)>& addEvent : ways) {
            editor.scrubTo(tick += 10);
            addEvent(tick);
            // Each of these letters is also a shortcut.
            editor.type("buk go");
            editor.key(Qt::Key_Return);
            QCOMPARE(eventsAt(editor.clip(), tick).at(0)->name, "buk go");
            QVERIFY(!editor.preview().isPlaying());
        }
        editor.enter("Event value", "2.5");
        editor.saveAs(editor.path("saved.diorama.yaml"));
        const Project saved = loadProject(editor.path("saved.diorama.yaml"));
        QCOMPARE(eventsAt(saved.rigs[0].clips[1], tick).at(0)->value, 2.5);
    }

    void aNewClipPutsTheCursorInItsName() {
        TimelineDriver editor;
        const std::vector<std::function<void()>> ways{[&] { editor.click("New clip"); },
                                                      [&] {
                                                          editor.menu({"Clip", "New Clip"});
                                                      },
                                                      [&] {
                                                          editor.menu({"Clip", "Duplicate Clip"});
                                                      }};
        QString name = "jump";
        for (const std::function<void()>& addClip : ways) {
            addClip();
            editor.type(name += 'u');
            editor.key(Qt::Key_Return);
            QCOMPARE(editor.clip().id.text(), name.toStdString());
        }
    }

    void meshKeysAreMovedEasedAndResetInTheSheet() {
        TimelineDriver editor;
        const Channel points{PartId("flag"), AnimatedProperty::MeshPoints};
        editor.dragKey("flag", 10, 15);
        editor.choose("Easing", "Ease in");
        QVERIFY(editor.track(points).keys.at(1) == (Key{15, MeshOffsets{{4, 2}}, Easing::In}));
        editor.pickInMenu(editor.sheet(), editor.sheet()->pointAt("flag", 15), {"Reset to Rest Pose"});
        QVERIFY(editor.track(points).keys.at(1).value == KeyValue(MeshOffsets()));
    }

    void noMoveOfKeysLengthensTheClip() {
        TimelineDriver editor;
        const Project before = editor.project();
        editor.dragKey("arm", 20, 63);
        QVERIFY(editor.ticks(armAngle) == (std::vector<double>{0, 59, 60}));
        QVERIFY(editor.status().contains("stop at the clip's end"));
        editor.key(Qt::Key_Right, Qt::ShiftModifier);
        QVERIFY(editor.status().contains("replaced"));
        editor.key(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(editor.clip().length, 60.0);
        editor.undo();
        editor.undo();
        QVERIFY(editor.project() == before);

        editor.key(Qt::Key_A, Qt::ControlModifier);
        const QPoint handle = editor.sheet()->scaleHandles().at(1).toPoint();
        editor.drag(editor.sheet(), handle, handle + QPoint(20, 0));
        QVERIFY(editor.project() == before);

        editor.key(Qt::Key_C, Qt::ControlModifier);
        editor.scrubTo(10);
        editor.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(editor.status().contains("lengthened from 60 to 70"));
    }

    void aWholeTrackIsDraggedRoundItsLoop() {
        TimelineDriver editor;
        editor.doubleClick(editor.sheet(), {90, editor.sheet()->pointAt("arm", 0).y()});
        editor.dragKey("arm", 20, 50);
        QCOMPARE(editor.clip().length, 60.0);
        QVERIFY(editor.ticks(armAngle) == (std::vector<double>{0, 30, 50, 60}));
        QCOMPARE(sampleTrack(editor.track(armAngle), 50), 191.202);
        QVERIFY(editor.ticks(handAngle) == (std::vector<double>{0, 40, 60}));
    }

    void tracksAreOffsetInADialogThatCanBeCancelled() {
        TimelineDriver editor;
        const Project before = editor.project();
        editor.clickRow("Bones", "hand");
        for (const QString answer : {"Cancel", "Offset"}) {
            QVERIFY(editor.project() == before);
            editor.withDialogs(
                [&] {
                    editor.menu({"Clip", "Offset Tracks…"});
                },
                {[&] {
                    editor.enter("Delay", "-10");
                    editor.click(answer);
                }});
        }
        QCOMPARE(sampleTrack(editor.track(handAngle), 30), 30.0);
        editor.undo();
        QVERIFY(editor.project() == before);
    }

    void aShortenedClipShowsItsLateKeysAndOffersThreeWaysOut() {
        TimelineDriver editor;
        editor.enter("Length", "30");
        QVERIFY(editor.labels().contains("4 keys lie after the clip's end."));
        QVERIFY(editor.sheet()->pointAt("arm", 60).x() < editor.sheet()->width());
        editor.click("Scale keys to fit");
        QVERIFY(editor.ticks(armAngle) == (std::vector<double>{0, 10, 30}));
        QVERIFY(!editor.labels().contains("after the clip's end"));
        editor.undo();
        editor.click("Trim");
        QVERIFY(editor.ticks(handAngle) == (std::vector<double>{0, 30}));
        QCOMPARE(sampleTrack(editor.track(handAngle), 30), 22.5);
        editor.undo();
        editor.click("Lengthen clip");
        QCOMPARE(editor.clip().length, 60.0);
    }

    void aClipIsRetimedByLengthOrBySpeed() {
        TimelineDriver editor;
        for (const auto& [field, text] : {std::pair("New length", "30"), std::pair("Speed", "200")}) {
            editor.withDialogs([&] { editor.click("Retime…"); }, {[&, field = field, text = text] {
                                   editor.enter(field, text);
                                   editor.click("Retime");
                               }});
            QVERIFY(editor.ticks(armAngle) == (std::vector<double>{0, 10, 30}));
            QCOMPARE(editor.clip().length, 30.0);
            editor.undo();
        }
    }

    void eachClipRemembersItsPlayhead() {
        TimelineDriver editor;
        editor.scrubTo(50);
        editor.key(Qt::Key_U);
        editor.key(Qt::Key_A);
        QCOMPARE(editor.playhead(), 50.0);
        editor.choose("Clip", "idle");
        editor.scrubTo(7);
        editor.choose("Clip", "swing");
        QCOMPARE(editor.playhead(), 50.0);
        editor.enter("Name", "slash");
        editor.key(Qt::Key_U);
        editor.clickRow("Project", "other");
        editor.key(Qt::Key_A);
        QCOMPARE(editor.playhead(), 0.0);
        editor.scrubTo(9);
        editor.clickRow("Project", "hero");
        editor.enter("Name", "knight");
        editor.key(Qt::Key_A);
        QCOMPARE(editor.clip().id.text(), "slash");
        QCOMPARE(editor.playhead(), 50.0);
        editor.clickRow("Project", "other");
        QCOMPARE(editor.playhead(), 9.0);
    }

    void aKeyReadsTheSameEverywhere() {
        TimelineDriver editor;
        editor.clickKey("arm", 20);
        QCOMPARE(editor.textOf("Angle"), "371.202");
        QCOMPARE(editor.textOf("Key value"), "371.202");
        editor.key(Qt::Key_G);
        QCOMPARE(editor.findWidget<CurveLegend>()->valueText(armAngle), "371.202°");
        editor.enter("Key value", "300");
        QCOMPARE(editor.textOf("Angle"), "300");
        const auto labels = editor.curves()->axisLabels();
        QVERIFY(labels.size() >= 3);
        const auto label = std::ranges::find(labels, "300°", &std::pair<QString, double>::first);
        QVERIFY(label != labels.end() && std::abs(label->second - editor.curves()->keyPoint(1).y()) < 0.01);
    }

    void keysSnapToTheRulersFrames() {
        TimelineDriver editor;
        editor.pickFromMenu("Frame rate", "24");
        editor.dragKey("arm", 20, 12);
        QVERIFY(editor.ticks(armAngle) == (std::vector<double>{0, 12.5, 60}));
        editor.key(Qt::Key_Period);
        editor.key(Qt::Key_Period);
        editor.enter("Angle", "200");
        QVERIFY(editor.ticks(armAngle) == (std::vector<double>{0, 12.5, 17.5, 60}));
        QCOMPARE(editor.textOf("Angle"), "200");
        editor.click("Add event");
        QVERIFY(findKey(editor.clip(), {{}, 17.5}));
        editor.key(Qt::Key_Return);
        editor.menu({"Clip", "Frame Rate", "12 Frames a Second"});
        editor.scrubTo(33);
        QCOMPARE(editor.playhead(), 35.0);
        editor.saveAs(editor.path("saved.diorama.yaml"));
        QVERIFY(loadProject(editor.path("saved.diorama.yaml")).rigs == editor.project().rigs);
    }

    void spacePlaysAndSpaceDragStillPans() {
        TimelineDriver editor;
        const std::vector<std::function<void()>> focusers{[&] { editor.scrubTo(5); },
                                                          [&] {
                                                              editor.clickAt({0, -30});
                                                          },
                                                          [&] { editor.clickRow("Bones", "arm"); }};
        for (const std::function<void()>& focus : focusers) {
            focus();
            editor.key(Qt::Key_Space);
            QTRY_VERIFY(editor.workspace().rigEditing().view().playing);
            editor.key(Qt::Key_Space);
            QVERIFY(!editor.preview().isPlaying());
            QCOMPARE(editor.playhead(), std::round(editor.playhead()));

            const Project before = editor.project();
            const Vec2 origin = editor.canvas().view().origin;
            editor.moveTo({5, 0});
            editor.holdKey(Qt::Key_Space);
            editor.drag({5, 0}, {7, 1});
            editor.releaseKey(Qt::Key_Space);
            QVERIFY(editor.canvas().view().origin != origin);
            QVERIFY(!editor.preview().isPlaying() && editor.project() == before);
        }
    }

    void thePreviewCanBeSlowedDown() {
        TimelineDriver editor;
        editor.pickFromMenu("Preview speed", "0.1");
        QElapsedTimer clock;
        clock.start();
        editor.key(Qt::Key_F5);
        QTRY_VERIFY(editor.playhead() > 0);
        // However slow the machine is, playback cannot be ahead of the clock.
        QVERIFY(editor.playhead() <= 0.1 * ticksPerSecond * static_cast<double>(clock.nsecsElapsed()) * 1e-9);
    }

    void theOnionSkinHasSettings() {
        TimelineDriver editor;
        editor.scrubTo(10);
        editor.key(Qt::Key_O);
        const QImage usual = editor.canvas().grab().toImage();
        editor.menu({"Clip", "Onion Skin Settings"});
        editor.type("5");
        editor.click("Show keys only");
        QVERIFY(editor.workspace().rigEditing().view().onionSkin == (OnionSkin{5, 2, 4, true}));
        QVERIFY(!editor.control("Spacing")->isEnabled());
        QVERIFY(editor.canvas().grab().toImage() != usual);
        editor.key(Qt::Key_Escape);
    }

    void curvesOfSeveralBonesAreMovedAndSmoothedTogether() {
        TimelineDriver editor;
        editor.click(editor.sheet(), {90, editor.sheet()->pointAt("arm", 0).y()});
        editor.click(editor.sheet(), {90, editor.sheet()->pointAt("hand", 0).y()}, Qt::ControlModifier);
        editor.key(Qt::Key_G);
        CurveEditor* curves = editor.curves();
        editor.drag(curves, {static_cast<int>(curves->xOf(16)), 1},
                    {static_cast<int>(curves->xOf(44)), curves->height() - 1});
        QVERIFY(editor.workspace().rigEditing().selectedKeys() == (KeySet{{armAngle, 20}, {handAngle, 40}}));
        const QPoint key = curves->keyPoint(1).toPoint();
        editor.drag(curves, key, {static_cast<int>(curves->xOf(25)), key.y() + 20});
        QVERIFY(editor.ticks(handAngle) == (std::vector<double>{0, 45, 60}));
        const double lowered = 30 - sampleTrack(editor.track(handAngle), 45);
        QVERIFY(lowered > 5 && std::abs(191.202 - sampleTrack(editor.track(armAngle), 25) - lowered) < 0.02);
        editor.key(Qt::Key_Down);
        QCOMPARE(curves->keyPoint(1).x(), curves->xOf(45));
        editor.click("Smooth");
        for (const Channel& channel : {armAngle, handAngle})
            for (const std::size_t index : {0U, 1U})
                QCOMPARE(editor.track(channel).keys[index].easing, Easing::Smooth);
    }

    void handlesAreLinkedUnlessThatIsSwitchedOff() {
        TimelineDriver editor;
        editor.clickRow("Bones", "arm");
        editor.key(Qt::Key_G);
        for (const Easing expected : {Easing::Curve, Easing::Linear}) {
            const QPoint handle = editor.curves()->handlePoint(1, &Bezier::first).toPoint();
            editor.drag(editor.curves(), handle, handle - QPoint(0, 30));
            QCOMPARE(editor.track(armAngle).keys[1].easing, Easing::Curve);
            QCOMPARE(editor.track(armAngle).keys[0].easing, expected);
            editor.undo();
            editor.click("Link handles");
        }
    }

    void switchesAndConstraintValuesAreEditedInTheSheet() {
        TimelineDriver editor;
        const Channel blade{AttachmentId("blade"), AnimatedProperty::Enabled};
        editor.doubleClick(editor.sheet(), editor.sheet()->pointAt("blade", 10));
        editor.doubleClick(editor.sheet(), editor.sheet()->pointAt("blade", 25));
        QVERIFY(sampleValue(editor.track(blade), 15) == KeyValue(true));
        QVERIFY(sampleValue(editor.track(blade), 26) == KeyValue(false));
        editor.click("Key is on");
        QVERIFY(sampleValue(editor.track(blade), 26) == KeyValue(true));

        editor.clickKey("reach", 30);
        editor.enter("Key value", "7");
        QCOMPARE(sampleTrack(editor.track({ConstraintId("reach"), AnimatedProperty::Mix}), 30), 1.0);

        editor.clickRow("Parts", "cape");
        const Channel shown{PartId("cape"), AnimatedProperty::Shown};
        editor.pickInMenu(editor.sheet(), editor.sheet()->pointAt("cape", 12), {"Key Property Here", "Shown"});
        editor.pickInMenu(editor.sheet(), editor.sheet()->pointAt("cape", 12), {"Switch On or Off"});
        QVERIFY(sampleValue(editor.track(shown), 12) == KeyValue(false));
        editor.pickInMenu(editor.sheet(), editor.sheet()->pointAt("cape", 12), {"Reset to Rest Pose"});
        QVERIFY(sampleValue(editor.track(shown), 12) == KeyValue(true));
    }

    void everyViewHasARightClickMenu() {
        TimelineDriver editor;
        editor.pickInMenu(editor.sheet(), editor.sheet()->pointAt("arm", 20), {"Easing", "Stepped"});
        QCOMPARE(editor.track(armAngle).keys[1].easing, Easing::Step);
        editor.pickInMenu(editor.findWidget<Ruler>(), {static_cast<int>(editor.sheet()->xOf(10)), 8},
                          {"Start Loop Here"});
        QCOMPARE(editor.clip().loopStart, 10.0);
        editor.key(Qt::Key_G);
        editor.pickInMenu(editor.curves(), editor.curves()->keyPoint(1).toPoint(), {"Delete"});
        QVERIFY(editor.ticks(armAngle) == (std::vector<double>{0, 60}));
    }

    void theLayerBonePickerOffersEveryBone() {
        TimelineDriver editor;
        editor.clickRow("Bones", "arm");
        editor.choose("Layer from bone", "hand");
        editor.enter("Layer fade", "6");
        QCOMPARE(editor.clip().layerBone.text(), "hand");
        QCOMPARE(editor.clip().layerFade, 6);
        QVERIFY(editor.labels().contains("One of its tracks is then left out."));
    }

    void theTimelineTakesTheRoomThatItNeeds() {
        Driver editor("Highlands");
        editor.window().resize(1280, 720);
        editor.clickRow("Project", "hero");
        const QWidget& timeline = editor.window().bench().timeline();
        QTRY_VERIFY(timeline.height() < 60);
        editor.choose("Clip", "run");
        auto* sheet = editor.findWidget<DopeSheet>();
        QTRY_VERIFY(sheet->parentWidget()->height() >= 9 * DopeSheet::rowHeight);
        const int height = timeline.height();

        QScrollBar* bar = qobject_cast<QScrollArea*>(sheet->parentWidget()->parentWidget())->verticalScrollBar();
        for (int page = 0; page < 3; ++page)
            editor.click(bar, {bar->width() / 2, bar->height() - 4});
        QVERIFY(sheet->y() < -DopeSheet::rowHeight);
        QVERIFY(sheet->visibleRegion().contains(sheet->pointAt("All keys", 0)));
        editor.click(sheet, sheet->pointAt("All keys", 0));
        QVERIFY(channelsOf(editor.workspace().rigEditing().selectedKeys()).size() > 10);

        editor.key(Qt::Key_G);
        QTRY_VERIFY(timeline.height() > height);
        editor.key(Qt::Key_G);
        editor.key(Qt::Key_U);
        QTRY_VERIFY(timeline.height() < 60);
        editor.key(Qt::Key_A);
        QTRY_COMPARE(timeline.height(), height);
    }
};

DIORAMA_TEST(TimelineTest);

} // namespace diorama::test

#include "timeline_test.moc"
