#include "editor/tileset/tile_grid_guess.h"
#include "model/edit/tiles/terrain_sets.h"
#include "tests/editor/driver.h"
#include "tests/editor/relaid_sheet.h"
#include "tests/support/test.h"

#include <QPainter>

namespace diorama::test {

class TileGridGuessTest : public QObject {
    Q_OBJECT

    using Sheets = std::vector<std::pair<QString, int>>;

    struct Tally {
        int cases = 0;
        int right = 0;
        int sure = 0;
        int sureButWrong = 0;
    };

    struct Gutters {
        int margin;
        int spacing;
        Gutter kind;
    };

    static constexpr std::array<Gutters, 1> asPublished{{{0, 0, Gutter::Transparent}}};
    static constexpr std::array<Gutters, 14> withGutters{{{0, 1, Gutter::Transparent},
                                                          {0, 2, Gutter::Transparent},
                                                          {1, 2, Gutter::Transparent},
                                                          {4, 3, Gutter::Transparent},
                                                          {3, 0, Gutter::Transparent},
                                                          {0, 1, Gutter::Coloured},
                                                          {0, 4, Gutter::Coloured},
                                                          {1, 1, Gutter::Coloured},
                                                          {2, 2, Gutter::Coloured},
                                                          {8, 8, Gutter::Coloured},
                                                          {0, 2, Gutter::Extruded},
                                                          {1, 2, Gutter::Extruded},
                                                          {2, 4, Gutter::Extruded},
                                                          {4, 8, Gutter::Extruded}}};

    static QString sunnyLand() {
        return sharedPath("samples/ldtk/platformer/atlas/SunnyLand_by_Ansimuz-extended.png");
    }

    /// Guesses without the files' names, and prints each guess that is wrong or unsure.
    static Tally measure(const Sheets& sheets, std::span<const Gutters> layouts) {
        Tally tally;
        for (const auto& [file, size] : sheets)
            for (const Gutters& gutters : layouts) {
                const SheetGrid truth{{size, size}, gutters.margin, gutters.spacing};
                const TileGridGuess guess = guessTileGrid(relaidSheet(QImage(file), truth, gutters.kind));
                const bool isRight = guess.grid == truth;
                ++tally.cases;
                tally.right += isRight ? 1 : 0;
                tally.sure += guess.isSure ? 1 : 0;
                tally.sureButWrong += guess.isSure && !isRight ? 1 : 0;
                if (!isRight || !guess.isSure)
                    qInfo() << QFileInfo(file).fileName() << "margin" << truth.margin << "spacing" << truth.spacing
                            << (isRight ? "right," : "WRONG,") << (guess.isSure ? "sure" : "unsure");
            }
        qInfo() << tally.right << "of" << tally.cases << "right," << tally.sure << "sure";
        return tally;
    }

    static void addSheet(Driver& editor, const QString& file, const std::function<void()>& check) {
        editor.withDialogs(
            [&] {
                editor.menu({"Tiles", "Tileset", "New Tileset from Image…"});
            },
            {editor.chooseFile(file), [&] {
                 check();
                 editor.click("Add Tileset");
             }});
    }
    static const Tileset& lastTileset(Driver& editor) {
        return editor.project().tilesets[editor.project().tilesets.size() - 1];
    }
    static std::vector<int> markedTiles(Driver& editor) {
        std::vector<int> tiles;
        for (const TerrainSet& set : lastTileset(editor).terrainSets)
            for (const TerrainTile& tile : set.tiles)
                tiles.push_back(tile.id);
        return tiles;
    }

private slots:
    void ourOwnSheets() {
        const Sheets sheets{{":/art/castle.png", 32}, {":/art/dungeon.png", 32}, {":/art/highlands.png", 16},
                            {":/art/meadow.png", 32}, {":/art/space.png", 32},   {":/art/things.png", 32}};
        for (const Tally& tally : {measure(sheets, asPublished), measure(sheets, withGutters)}) {
            QCOMPARE(tally.right, tally.cases);
            QVERIFY(tally.sure >= tally.cases * 5 / 6);
        }
    }

    void otherPeoplesSheets() {
        SKIP_WITHOUT(sunnyLand());
        const QString kenney = "samples/tiled/kenney-platformer/kenney_platformer-pack-redux/Spritesheets/";
        const Sheets sheets{{sunnyLand(), 16},
                            {sharedPath("samples/ldtk/rules/atlas/Inca_front_by_Kronbits-extended.png"), 16},
                            {sharedPath("samples/ldtk/rules/atlas/Inca_back2_by_Kronbits.png"), 16},
                            {sharedPath(kenney + "spritesheet_tiles.png"), 128},
                            {sharedPath(kenney + "spritesheet_ground.png"), 128},
                            {sharedPath("samples/tiled/grids/tiles/drjamgo_hex_16x16.png"), 16},
                            {sharedPath("samples/tiled/outside/buch-outdoor.png"), 16},
                            {sharedPath("samples/tiled/wangblob/wangblob.png"), 32}};
        const Tally published = measure(sheets, asPublished);
        QCOMPARE(published.right, 8);
        QVERIFY(published.sure >= 5);
        const Tally relaid = measure(sheets, withGutters);
        QVERIFY(relaid.right >= 109 && relaid.sure >= 108);
        QCOMPARE(relaid.sureButWrong, 0);
    }

    void tilesNeedNotBeSquareOrOfAUsualSize() {
        QImage sheet(20 * 9, 28 * 7, QImage::Format_ARGB32);
        CellRange{{}, {sheet.width(), sheet.height()}}.forEach([&](Vec2i at) {
            sheet.setPixel(at.x, at.y,
                           qRgb(at.x / 20 * 97 % 200 + at.x % 20, at.y / 28 * 71 % 200 + at.y % 28, 90));
        });
        QVERIFY(guessTileGrid(sheet).grid == (SheetGrid{{20, 28}}));
        const SheetGrid spaced{{20, 28}, 1, 2};
        QVERIFY(guessTileGrid(relaidSheet(sheet, spaced, Gutter::Coloured)).grid == spaced);
    }

    void aPictureWithoutAGridIsNeverSure() {
        for (const char* name :
             {"highlands-clouds", "highlands-peaks", "highlands-woods", "hero-head", "snake-head", "beetle-body"})
            QVERIFY2(!guessTileGrid(QImage(QString(":/art/%1.png").arg(name))).isSure, name);
        QImage blank(96, 96, QImage::Format_RGB32);
        blank.fill(Qt::red);
        const TileGridGuess guess = guessTileGrid(blank, {}, Vec2i{24, 24});
        QVERIFY(!guess.isSure && guess.grid == (SheetGrid{{24, 24}}));
        QVERIFY(guessTileGrid(blank, "rocks_12x12", Vec2i{24, 24}).grid == (SheetGrid{{12, 12}}));
    }

    void everyImageGetsAGridThatFits() {
        VERIFY_PROPERTY(60, [] {
            QImage image(pickInt(1, 40), pickInt(1, 40), QImage::Format_ARGB32);
            image.fill(pickBool() ? Qt::transparent : Qt::blue);
            for (int count = pickInt(0, 5); count > 0; --count)
                QPainter(&image).fillRect(pickInt(0, 30), pickInt(0, 30), pickInt(1, 40), pickInt(1, 40), Qt::red);
            const Vec2i count = guessTileGrid(image).grid.countIn({image.width(), image.height()});
            RC_ASSERT(count.x > 0 && count.y > 0);
        });
    }

    void theDialogStartsWithTheGuessAndOffersItAgain() {
        Driver editor("Empty");
        relaidSheet(QImage(":/art/highlands.png"), {{16, 16}, 1, 2}, Gutter::Extruded)
            .save(editor.path("hills.png"));
        addSheet(editor, editor.path("hills.png"), [&] {
            QVERIFY(editor.labels().contains("The grid was found in the image"));
            editor.enter("Tile width", "20");
            QVERIFY(editor.labels().contains("suggests another grid"));
            QWidget* guess = editor.control("16 × 16 px, margin 1, spacing 2");
            editor.click(guess, {8, guess->height() / 2});
        });
        QCOMPARE(lastTileset(editor).tileSize, (Vec2i{16, 16}));
        QCOMPARE(lastTileset(editor).margin, 1);
        QCOMPARE(lastTileset(editor).spacing, 2);
        QImage(":/art/highlands-clouds.png").save(editor.path("clouds.png"));
        addSheet(editor, editor.path("clouds.png"), [&] { QVERIFY(editor.labels().contains("only a guess")); });
    }

    void everyLayoutFitsASheetWithEmptyCellsAndSpacing() {
        for (const TerrainLayout& layout : terrainLayouts()) {
            const Vec2i grid{layout.size().x * 2 - 1, layout.size().y * 2 - 1};
            QImage sheet(grid.x * 16, grid.y * 16, QImage::Format_ARGB32);
            sheet.fill(Qt::transparent);
            std::vector<int> expected;
            CellRange{{}, layout.size()}.forEach([&](Vec2i place) {
                if (!layout.marksAt(place, 1, 0))
                    return;
                QPainter(&sheet).fillRect(place.x * 32, place.y * 32, 16, 16,
                                          QColor(place.x * 20, place.y * 30, 90));
                expected.push_back(2 * (place.y * grid.x + place.x));
            });
            Driver editor("Empty");
            relaidSheet(sheet, {{16, 16}, 1, 2}, Gutter::Transparent).save(editor.path("gaps.png"));
            addSheet(editor, editor.path("gaps.png"), [&] {
                editor.enter("Tile width", "16");
                editor.enter("Tile height", "16");
                editor.enter("Margin", "1");
                editor.enter("Spacing", "2");
            });
            editor.click("Edit tileset");
            editor.pickFromMenu(
                "New terrain", "From Layout: " + QString::fromUtf8(layout.label.data(), std::ssize(layout.label)));
            QCOMPARE(markedTiles(editor), expected);
        }
    }

    void aLayoutSpreadsOverSunnyLandAndPaints() {
        SKIP_WITHOUT(sunnyLand());
        Driver editor("Empty");
        addSheet(editor, sunnyLand(), [] {});
        editor.click("Edit tileset");
        editor.pickFromMenu("New terrain", "From Layout: Edges, island");
        editor.clickAt({8, 8});
        QCOMPARE(markedTiles(editor), (std::vector{0, 2, 4, 46, 48, 50, 92, 94, 96}));
        editor.clickRow("Project", "level");
        editor.key(Qt::Key_T);
        for (const int y : {4, 5, 6})
            editor.drag(editor.cell(4, y), editor.cell(6, y));
        QCOMPARE(tileAt(editor.level(), "tiles", {4, 4}), 0);
        QCOMPARE(tileAt(editor.level(), "tiles", {5, 5}), 48);
        QCOMPARE(tileAt(editor.level(), "tiles", {6, 6}), 96);
    }

    void theGapCanBeChosenByKey() {
        Driver editor("Empty");
        QImage(":/art/highlands.png").save(editor.path("hills.png"));
        addSheet(editor, editor.path("hills.png"), [] {});
        editor.click("Edit tileset");
        editor.pickFromMenu("New terrain", "From Layout: Edges, island");
        editor.key(Qt::Key_G);
        editor.key(Qt::Key_G);
        editor.clickAt({8, 8});
        QCOMPARE(markedTiles(editor), (std::vector{0, 2, 4, 32, 34, 36, 64, 66, 68}));
    }
};

DIORAMA_TEST(TileGridGuessTest);

} // namespace diorama::test

#include "tile_grid_guess_test.moc"
