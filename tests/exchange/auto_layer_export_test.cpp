#include "model/exchange/files.h"
#include "tests/support/test.h"

#include <QImage>

#include <diorama/game.h>

namespace diorama::test {

class AutoLayerExportTest : public QObject {
    Q_OBJECT

    /// The rules stack tiles, make them translucent, and move and turn them off the grid.
    static QString writeProject(const ScratchFolder& folder) {
        QImage sheet(32, 8, QImage::Format_ARGB32);
        for (int y = 0; y < sheet.height(); ++y)
            for (int x = 0; x < sheet.width(); ++x)
                sheet.setPixelColor(x, y, QColor(x * 8, y * 30, x % 8 * 30, x % 8 + y < 11 ? 255 : 0));
        sheet.save(folder.path("t.png"));
        return folder.write("game.yaml", R"(diorama: 1
tilesets:
  - {id: v, values: true, tiles: [{id: 1, name: wall, collision: solid}]}
  - {id: t, tile_size: [8, 8], image: t.png}
auto_rules:
  - id: set
    tileset: t
    groups:
      - id: all
        rules:
          - {id: 1, patterns: [{cells: ". -* . / . 1 . / . . ."}], offset: [3, -5], stop: false,
             variants: [{tiles: 1d}, {tiles: 1hd}, {tiles: 1vd}, {tiles: 1hvd}, {tiles: 1v}], flip_y: true}
          - {id: 2, patterns: [{cells: "1"}], variants: [{tiles: 2}], opacity: 0.5, stop: false, modulo: [2, 1]}
          - {id: 3, patterns: [{cells: "1"}], variants: [{tiles: "0 3"}]}
levels:
  - id: main
    size: [16, 4]
    tile_size: [8, 8]
    layers:
      - {id: art, type: tiles, collides: false, auto: {rules: set, sources: [shape]}, tilesets: [t],
         rows: ".\n. . 3v"}
      - {id: shape, type: tiles, visible: false, tilesets: [v], rows: ".\n. 1*13\n. 1*13"}
)");
    }

    static QImage pictureOf(const QString& file) {
        const QString out = file + ".png";
        runProgram({"render", file, "--tiles-only", "-o", out});
        return QImage(out);
    }

private slots:
    void aTiledMapHasPlainLayersThatLookTheSame() {
        const ScratchFolder folder;
        const QString project = writeProject(folder);
        const ProgramResult result = runProgram({"convert", project, folder.path("map.tmx")});
        QCOMPARE(result.exitCode, 0);
        QVERIFY(result.errors.contains("without their rules"));
        QVERIFY(readFile(folder.path("map.tmx")).contains(R"(name="name" type="string" value="wall")"));
        const QImage original = pictureOf(project);
        QCOMPARE(original.pixelColor(8, 16).alpha(), 255);
        QCOMPARE(pictureOf(folder.path("map.tmx")), original);
    }

    void theRuntimeSeesPlainLayers() {
        const ScratchFolder folder;
        const runtime::Game game =
            *runtime::Game::start(*runtime::Project::load(writeProject(folder).toStdString()));
        const auto stackAt = [&](int column, int row) {
            QList<int> tiles;
            for (const runtime::Layer& layer : game.level().layers)
                if (const auto tile = game.tileAt(layer.id, column, row); tile && layer.visible)
                    tiles << tile->number;
            return tiles;
        };
        QCOMPARE(stackAt(4, 2), QList({3, 0, 2}));
        QCOMPARE(stackAt(2, 1), QList({3}));
        QCOMPARE(game.tileAt("shape", 1, 1)->properties.size(), 1U);
    }
};

DIORAMA_TEST(AutoLayerExportTest);

} // namespace diorama::test

#include "auto_layer_export_test.moc"
