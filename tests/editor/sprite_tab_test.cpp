#include "editor/sprite/frame_page.h"
#include "editor/sprite/frame_strip.h"
#include "model/edit/rigs/sprites.h"
#include "model/exchange/files.h"
#include "render/qt_types.h"
#include "tests/editor/driver.h"
#include "tests/support/aseprite_writer.h"
#include "tests/support/test.h"

#include <QApplication>
#include <QDirIterator>
#include <QListWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QPushButton>
#include <QWindow>

namespace diorama::test {
namespace {

/// Returns a sheet with this many figures in each row. Each stands two pixels above the bottom of its frame.
QImage figureSheet(const std::vector<int>& rows, Vec2i frame = {24, 20}, int spacing = 0) {
    QImage image(std::ranges::max(rows) * (frame.x + spacing) - spacing,
                 static_cast<int>(rows.size()) * (frame.y + spacing) - spacing, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    for (int row = 0; row < static_cast<int>(rows.size()); ++row)
        for (int column = 0; column < rows[static_cast<std::size_t>(row)]; ++column)
            painter.fillRect(column * (frame.x + spacing) + frame.x / 4 + column % 2,
                             row * (frame.y + spacing) + 2, frame.x / 2, frame.y - 4,
                             QColor::fromHsv(row * 70 + column * 8, 255, 255));
    painter.end();
    return image;
}

QString savedImage(Driver& editor, const QString& name, const QImage& image) {
    savePng(image, editor.path(name));
    return editor.path(name);
}

void dropFilesAt(Driver& editor, const QStringList& paths, Vec2 world) {
    QMimeData data;
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls << QUrl::fromLocalFile(path);
    data.setUrls(urls);
    QApplication::processEvents();
    const QPoint at =
        editor.canvas().mapTo(&editor.window(), toQt(editor.canvas().view().toSurface(world)).toPoint());
    QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(editor.window().windowHandle(), &enter);
    QDropEvent drop(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(editor.window().windowHandle(), &drop);
    QApplication::processEvents();
}

// These points are in the Platformer template.
constexpr Vec2 inTheSky{400, 100};
constexpr Vec2 onTheHero{80, 432};
constexpr Vec2 onTheFlag{858, 428};

void dragOverCells(Driver& editor, std::size_t first, std::size_t last) {
    auto* page = qobject_cast<FramePage*>(editor.control("Frames"));
    editor.drag(page->viewport(), page->rectOfCell(first).center(), page->rectOfCell(last).center());
}

/// Returns each clip with its frames, such as "idle 1 2, run 3 4".
QString clipsOfSprite(const Rig& sprite) {
    QStringList clips;
    for (const Clip& clip : sprite.clips) {
        clips << toQt(clip.id);
        for (const ClipFrame& frame : framesOf(sprite, clip))
            clips.back() += ' ' + toQt(frame.swap);
    }
    return clips.join(", ");
}

/// Holds a key in the running game, and returns the numbers of the frames that the player shows meanwhile.
QString framesShownWhileHolding(Driver& editor, std::optional<Qt::Key> key, int ticks) {
    const auto tick = [&] { return editor.play().run()->world().tick(); };
    const int start = tick();
    if (key)
        editor.holdKey(*key);
    if (!QTest::qWaitFor([&] { return tick() >= start + ticks; }, 60000))
        return "the game does not run";
    if (key)
        editor.releaseKey(*key);
    // The window may skip ticks on a busy machine, so the recorded input is played again, tick by tick.
    const Inputs inputs = editor.play().run()->recording().script().inputs;
    World world = play(editor.project(), "");
    std::set<int> frames;
    while (world.tick() < start + ticks) {
        world.step(inputs.at(static_cast<std::size_t>(world.tick())));
        if (world.tick() > start)
            frames.insert(std::stoi(world.rigOf(world.players()[0])->pose().parts[0].image));
    }
    QString shown = " ";
    for (const int frame : frames)
        shown += QString::number(frame) + ' ';
    return shown;
}

/// Opens the tab of a sprite with the clips "idle 1 2" and "run 3 4 5 6".
void openSpriteTab(Driver& editor) {
    const QString sheet = savedImage(editor, "knight.png", figureSheet({2, 4}));
    editor.withDialogs([&] { dropFilesAt(editor, {sheet}, inTheSky); }, {[&] {
                           editor.click("Make a clip of each row");
                           editor.choose("Give to", "Nobody yet");
                           editor.click("Add Sprite");
                       }});
    editor.clickRow("Clips", "run");
}

} // namespace

class SpriteTabTest : public QObject {
    Q_OBJECT

private slots:
    void aSheetBecomesAPlayerThatIdlesRunsAndJumps() {
        Driver editor("Platformer");
        const QString sheet = savedImage(editor, "knight.png", figureSheet({2, 4, 1, 3}));
        int actions = 0;
        const auto act = [&](const std::function<void()>& action) {
            ++actions;
            action();
        };
        editor.withDialogs([&] { act([&] { dropFilesAt(editor, {sheet}, inTheSky); }); }, {[&] {
                               QVERIFY2(editor.labels().contains("10 frames. The grid follows the gaps"),
                                        qPrintable(editor.labels()));
                               act([&] { dragOverCells(editor, 0, 1); });
                               act([&] { dragOverCells(editor, 4, 7); });
                               act([&] { editor.enter("Rate", "12"); });
                               act([&] { dragOverCells(editor, 8, 8); });
                               act([&] { dragOverCells(editor, 12, 15); });
                               act([&] { editor.type("attack"); });
                               act([&] { editor.click("Add Sprite"); });
                           }});
        act([&] { editor.key(Qt::Key_F5); });
        QCOMPARE_LE(actions, 15);

        const Rig sprite = editor.project().rigs[0];
        QCOMPARE(clipsOfSprite(sprite), "idle 1 2, run 3 4 5 6, jump 7, attack 8 9 10");
        QVERIFY(sprite.pixelArt);
        QCOMPARE(sprite.clips[1].length, 20.0);
        QCOMPARE(pivotOf(sprite), (Vec2{12, 18}));
        QVERIFY(editor.play().run());
        QVERIFY(framesShownWhileHolding(editor, {}, 20).contains(" 1 2 "));
        QVERIFY(framesShownWhileHolding(editor, Qt::Key_Z, 25).contains(" 8 9 10 "));
        QVERIFY(framesShownWhileHolding(editor, Qt::Key_Right, 30).contains(" 3 4 5 6 "));
        QVERIFY(framesShownWhileHolding(editor, Qt::Key_Space, 10).contains(" 7 "));

        editor.key(Qt::Key_F5);
        editor.undo();
        QVERIFY(!editor.document().isModified());
    }

    void anAsepriteFileNeedsThreeActions_data() {
        QTest::addColumn<bool>("isDroppedOnPlayer");
        QTest::newRow("in the sky") << false;
        QTest::newRow("on the player") << true;
    }

    void anAsepriteFileNeedsThreeActions() {
        QFETCH(const bool, isDroppedOnPlayer);
        Driver editor("Platformer");
        const QString file = editor.path("knight.aseprite");
        taggedSprite({{"Idle", 2}, {"Run", 3}, {"Jump", 1}}).save(file);
        if (isDroppedOnPlayer) {
            dropFilesAt(editor, {file}, onTheHero);
            QTRY_COMPARE(editor.project().rigs.size(), 1U);
        } else {
            editor.withDialogs([&] { dropFilesAt(editor, {file}, inTheSky); },
                               {[&] { editor.key(Qt::Key_Return); }});
        }
        editor.key(Qt::Key_F5);

        QVERIFY(editor.play().run());
        QVERIFY(framesShownWhileHolding(editor, {}, 20).contains(" 1 2 "));
        QVERIFY(framesShownWhileHolding(editor, Qt::Key_Right, 30).contains(" 3 4 5 "));
        QVERIFY(framesShownWhileHolding(editor, Qt::Key_Space, 10).contains(" 6 "));
    }

    void theGridOfSeparateFiguresIsFound() {
        VERIFY_PROPERTY(60, [] {
            const Vec2i frame{pickInt(16, 32), pickInt(16, 32)};
            std::vector<int> rows{pickInt(2, 9)};
            for (int more = pickInt(0, 3); more > 0; --more)
                rows.push_back(pickInt(1, 9));
            const GridGuess guess = guessSheetGrid(figureSheet(rows, frame));
            RC_ASSERT(guess.grid == SheetGrid{frame});
            RC_ASSERT(guess.isSure() && guess.looksLikeFrames);
        });
        QVERIFY(!guessSheetGrid(figureSheet({9, 9}, {16, 16}, 2)).isSure());
        for (const char* tiles : {"meadow", "castle", "dungeon", "highlands"})
            QVERIFY2(!guessSheetGrid(QImage(QString(":/art/%1.png").arg(tiles))).looksLikeFrames, tiles);
    }

    void otherPeoplesTilesetsAreNotTakenForSprites() {
        const QString samples = sharedPath("samples/ldtk");
        SKIP_WITHOUT(samples);
        for (QDirIterator files(samples, {"*.png"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            QVERIFY2(!guessSheetGrid(QImage(files.next())).looksLikeFrames, qPrintable(files.filePath()));
    }

    void aTilesetStaysATilesetAndAnUnsureGridSaysSo() {
        Driver editor("Platformer");
        const QString tiles = savedImage(editor, "tiles.png", QImage(":/art/castle.png"));
        const std::size_t before = editor.project().tilesets.size();
        editor.withDialogs([&] { dropFilesAt(editor, {tiles}, inTheSky); },
                           {[&] { editor.click("Use as Sprite…"); },
                            [&] {
                                QVERIFY(editor.labels().contains("The grid is a guess"));
                                editor.click("Use as Tileset…");
                            },
                            [&] { editor.click("Add Tileset"); }});
        QCOMPARE(editor.project().tilesets.size(), before + 1);
        QVERIFY(editor.project().rigs.empty());
    }

    void numberedImagesAndStripsNameTheirClips() {
        Driver editor("Platformer");
        QStringList numbered;
        for (const char* name : {"elf_run_10", "elf_run_9", "elf_idle_1", "elf_idle_2", "elf_run_1"})
            numbered << savedImage(editor, QString(name) + ".png", figureSheet({1}));
        editor.withDialogs([&] { dropFilesAt(editor, numbered, onTheFlag); },
                           {[&] { editor.key(Qt::Key_Return); }});
        const Rig elf = editor.project().rigs[0];
        QCOMPARE(elf.id.text(), "elf");
        QCOMPARE(clipsOfSprite(elf), "idle 1 2, run 3 4 5");
        QVERIFY(elf.parts[0].swaps[4].image.text.ends_with("elf_run_10.png"));
        QCOMPARE(editor.level().findObject(ObjectId("flag"))->picture->rig, elf.id);

        editor.clickRow("Project", "elf");
        const QString strip = savedImage(editor, "Jump (24x20).png", figureSheet({2}));
        editor.withDialogs([&] { dropFilesAt(editor, {strip}, {}); }, {[&] { editor.click("Add Frames"); }});
        QCOMPARE(clipsOfSprite(editor.project().rigs[0]), "idle 1 2, run 3 4 5, Jump frame1 frame2");
    }

    void anAsepriteFileCanBecomeARigOrATileset() {
        Driver editor("Platformer");
        const QString file = editor.path("knight.aseprite");
        taggedSprite({{"idle", 2}}).save(file);
        editor.withDialogs([&] { dropFilesAt(editor, {file}, inTheSky); },
                           {[&] { editor.click("Use as Tileset…"); }, [&] { editor.click("Add Tileset"); }});
        QVERIFY(editor.project().tilesets.find(TilesetId("knight")));
        editor.withDialogs([&] { dropFilesAt(editor, {file}, inTheSky); },
                           {[&] { editor.click("Make a rig of the layers"); }});
        QTRY_VERIFY(editor.workspace().tabs().rig());
        QVERIFY(!editor.workspace().tabs().sprite());
        const std::size_t parts = editor.project().rigs[0].parts.size();
        editor.withDialogs([&] { dropFilesAt(editor, {file}, {}); }, {[&] { editor.click("Use as Part"); }});
        QCOMPARE(editor.project().rigs[0].parts.size(), parts + 1);
    }

    void aSpriteCanBeMadeWhileChoosingAPicture() {
        Driver editor("Platformer");
        const QString sheet = savedImage(editor, "torch.png", figureSheet({3}));
        editor.key(Qt::Key_S);
        editor.clickAt(onTheFlag);
        // The click is queued, because the next dialog can be answered only after this answer has returned.
        const auto clickNewSprite = [&] {
            QWidget* button = editor.control("New sprite…");
            QTimer::singleShot(0, button, [button] { QTest::mouseClick(button, Qt::LeftButton); });
        };
        editor.withDialogs([&] { editor.click("Picture"); },
                           {clickNewSprite, editor.chooseFile(sheet), [&] {
                                for (const QPushButton* button :
                                     QApplication::activeModalWidget()->findChildren<QPushButton*>())
                                    QVERIFY(!button->isVisible() || !button->text().isEmpty());
                                editor.click("Add Sprite");
                            }});
        QCOMPARE(editor.level().findObject(ObjectId("flag"))->picture->rig.text(), "torch");
        QCOMPARE(clipsOfSprite(editor.project().rigs[0]), "idle 1 2 3");
    }

    void aSheetWithAsepritesJsonKeepsItsTags() {
        Driver editor("Platformer");
        const QString sheet = savedImage(editor, "orc.png", figureSheet({2}));
        writeFile(editor.path("orc.json"), R"({"frames": [
            {"filename": "a", "frame": {"x": 0, "y": 0, "w": 24, "h": 20}, "duration": 100},
            {"filename": "b", "frame": {"x": 24, "y": 0, "w": 24, "h": 20}, "duration": 250}],
            "meta": {"image": "orc.png", "frameTags": [{"name": "walk", "from": 0, "to": 1, "direction": "forward"}]}})");
        editor.withDialogs([&] { dropFilesAt(editor, {sheet}, inTheSky); }, {[&] { editor.click("Add Sprite"); }});
        QCOMPARE(clipsOfSprite(editor.project().rigs[0]), "walk 1 2");
        QCOMPARE(editor.project().rigs[0].clips[0].length, 21.0);
    }

    void theStripEditsFrames() {
        Driver editor("Platformer");
        openSpriteTab(editor);
        const auto clips = [&] { return clipsOfSprite(editor.project().rigs[0]); };
        const auto run = [&] { return editor.project().rigs[0].clips[1]; };
        auto* strip = qobject_cast<FrameStrip*>(editor.control("Frame strip"));
        const auto frame = [&](std::size_t index) { return strip->rectOfFrame(index).center(); };
        QCOMPARE_LT(editor.control("Duration")->geometry().right(), editor.control("Event")->geometry().left());
        editor.click(strip->viewport(), frame(1));
        editor.enter("Duration", "250");
        editor.enter("Event", "step");
        editor.enter("Event value", "2");
        QCOMPARE(run().length, 33.0);

        editor.drag(strip->viewport(), frame(1), strip->rectOfFrame(3).topRight() + QPoint(0, 20));
        QCOMPARE(clips(), "idle 1 2, run 3 5 6 4");
        QVERIFY(eventsInFrame(editor.project().rigs[0], run(), 3) == (std::vector<ClipEvent>{{"step", 2}}));
        editor.key(Qt::Key_Left, Qt::AltModifier);
        editor.key(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(clips(), "idle 1 2, run 3 5 4 4 6");
        editor.click(strip->viewport(), frame(0));
        editor.click(strip->viewport(), frame(1), Qt::ShiftModifier);
        editor.key(Qt::Key_X, Qt::ControlModifier);
        editor.clickRow("Clips", "idle");
        editor.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(clips(), "idle 1 3 5 2, run 4 4 6");
        editor.click(strip->viewport(), frame(0));
        editor.key(Qt::Key_Delete);
        auto* all = qobject_cast<QListWidget*>(editor.control("All frames"));
        editor.click(all->viewport(), all->visualItemRect(all->item(5)).center());
        editor.click("Add to clip");
        QCOMPARE(clips(), "idle 3 6 5 2, run 4 4 6");
        editor.enter("Rate", "20");
        editor.click("Loop");
        QCOMPARE(editor.project().rigs[0].clips[0].length, 12.0);
        QVERIFY(!editor.project().rigs[0].clips[0].loop);

        editor.drag({0, -8}, {3, -6});
        QCOMPARE(pivotOf(editor.project().rigs[0]), (Vec2{9, 16}));
        editor.click("New clip from the selected frames");
        editor.type("jump");
        editor.key(Qt::Key_Return);
        QVERIFY(clips().endsWith("jump 6"));

        const Project edited = editor.project();
        editor.saveAs(editor.path("game.diorama.yaml"));
        editor.open(editor.path("game.diorama.yaml"));
        QVERIFY(editor.project().rigs == edited.rigs);
    }

    void boxesAreSwitchedFrameByFrameAndSpacePlays() {
        Driver editor("Platformer");
        openSpriteTab(editor);
        editor.click("Frame strip");
        editor.key(Qt::Key_T);
        editor.drag({2, -14}, {14, -4});
        const auto sprite = [&] { return editor.project().rigs[0]; };
        QCOMPARE(sprite().attachments.size(), 1U);
        const auto switches = [&] {
            std::vector<bool> all;
            for (const ClipFrame& frame : framesOf(sprite(), sprite().clips[1]))
                all.push_back(isOnInFrame(sprite().clips[1], frame, sprite().attachments[0]));
            return all;
        };
        std::vector<bool> expected = switches();
        expected[2].flip();
        auto* strip = qobject_cast<FrameStrip*>(editor.control("Frame strip"));
        editor.click(strip->viewport(), strip->rectOfSwitch(0, 2).center());
        QVERIFY(switches() == expected);

        editor.key(Qt::Key_Space);
        QTRY_VERIFY(editor.workspace().rigEditing().view().playing);
    }

    void aSpritesTabSaysNothingOfBones() {
        Driver editor("Platformer");
        openSpriteTab(editor);
        const auto boneWords = [&] {
            QStringList texts{editor.labels(), editor.status()};
            for (const QWidget* widget : editor.window().findChildren<QWidget*>())
                if (widget->isVisible())
                    texts << widget->toolTip() << widget->accessibleName() << widget->windowTitle();
            const std::function<void(const QWidget&)> addEntries = [&](const QWidget& menu) {
                for (const QAction* action : menu.actions())
                    if (action->isVisible() && action->menu())
                        addEntries(*action->menu());
                    else if (action->isVisible() && action->isEnabled())
                        texts << action->text();
            };
            addEntries(*editor.window().menuBar());
            return texts
                .filter(QRegularExpression(R"(\b(bone|joint|limb))", QRegularExpression::CaseInsensitiveOption))
                .join('\n');
        };
        QCOMPARE(boneWords(), "");
        editor.clickRow("Project", "knight");
        QCOMPARE(boneWords(), "");
        editor.click("Frame strip");
        editor.key(Qt::Key_T);
        editor.drag({2, -14}, {14, -4});
        QCOMPARE(boneWords(), "");

        editor.menu({"Sprite", "Edit as Full Rig"});
        QVERIFY(!boneWords().isEmpty());
        editor.menu({"Sprite", "Edit as Sprite"});
        QVERIFY(editor.control("Frame strip"));
    }

    void anythingTakesAPictureInTwoClicks() {
        Driver editor("Platformer");
        openSpriteTab(editor);
        editor.clickRow("Project", toQt(editor.project().levels[0].id));
        editor.key(Qt::Key_S);
        const auto clickSprite = [&] {
            auto* list = qobject_cast<QListWidget*>(editor.control("Sprites and images"));
            editor.click(list->viewport(), list->visualItemRect(list->item(0)).center());
        };
        editor.clickAt(onTheFlag);
        editor.withDialogs([&] { editor.click("Picture"); }, {[&] { editor.dragTiles(0, 1); }});
        QCOMPARE(editor.level().findObject(ObjectId("flag"))->picture->block, (Vec2i{2, 1}));
        editor.withDialogs([&] { editor.click("Picture"); }, {clickSprite});
        QCOMPARE(editor.pixelAt(onTheFlag), QColor(Qt::red));

        editor.clickAt(onTheHero);
        const auto hero = [&] { return editor.project().players[0]; };
        editor.withDialogs([&] { editor.click("Picture"); }, {clickSprite});
        QCOMPARE(hero().as<Platformer>()->rigSettings.rig.text(), "knight");
        editor.withDialogs([&] { editor.click("Picture"); }, {[&] { editor.clickTile(3); }});
        QVERIFY(!hasRig(hero().as<Platformer>()->rigSettings));
        editor.click("Drawn facing left");
        QVERIFY(hero().picture->tile == 3 && hero().picture->flipX);

        dropFilesAt(editor, {savedImage(editor, "lone.png", figureSheet({1}))}, onTheHero);
        QTRY_VERIFY(showsImage(*hero().picture));
        QCOMPARE(editor.pixelAt(onTheHero), QColor(Qt::red));
        QImage repainted = figureSheet({1});
        repainted.fill(Qt::blue);
        savedImage(editor, "lone.png", repainted);
        QTRY_COMPARE(editor.pixelAt(onTheHero), QColor(Qt::blue));
    }
};

DIORAMA_TEST(SpriteTabTest);

} // namespace diorama::test

#include "sprite_tab_test.moc"
