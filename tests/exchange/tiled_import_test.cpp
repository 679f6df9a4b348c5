#include "model/exchange/files.h"
#include "model/exchange/tiled/cell_data.h"
#include "model/io/project_writer.h"
#include "tests/support/foreign.h"
#include "tests/support/test.h"

namespace diorama::test {
namespace {

const std::string sheetTileset =
    "<tileset firstgid='1' name='sheet' tilewidth='8' tileheight='8'><image source='sheet.png'/></tileset>\n";

/// Writes a map of 2 × 2 cells and an image of 4 × 2 tiles, and returns the map's path. `inside` is the XML inside
/// the map element. If it starts with `sheetTileset`, the text after that begins on line 3.
QString writeSmallMap(const ScratchFolder& folder, const std::string& inside,
                      const std::string& attributes = "orientation='orthogonal'") {
    speckledImage({32, 16}).save(folder.path("sheet.png"));
    return folder.write("map.tmx", "<map " + attributes + " width='2' height='2' tilewidth='8' tileheight='8'>\n" +
                                       inside + "</map>");
}

std::string layerWithData(const std::string& data) {
    return sheetTileset + "<layer name='ground' width='2' height='2'>" + data + "</layer>";
}

std::string compressedCells(std::size_t count, CellEncoding encoding, std::size_t cut = 0) {
    const Element data = cellsElement(std::vector<Gid>(count, Gid{1}), 2, encoding);
    const QByteArray bytes = QByteArray::fromBase64(QByteArray::fromStdString(data.body));
    return "<data encoding='base64' compression='" + data.text("compression") + "'>" +
           bytes.chopped(static_cast<qsizetype>(cut)).toBase64().toStdString() + "</data>";
}

} // namespace

class TiledImportTest : public QObject {
    Q_OBJECT

private slots:
    void invalidCellsAreReportedWithLineAndCause() {
        const ScratchFolder folder;
        const auto errorFor = [&](const std::string& data) {
            return importErrorOf(writeSmallMap(folder, layerWithData(data)));
        };
        QCOMPARE(errorFor("<data encoding='csv'>\n1,2,\n3,8</data>"), "accepted");
        QCOMPARE(
            errorFor("<data encoding='csv'>\n1,2,\n3,9</data>"),
            "map.tmx:5: in cell 1, 1, tile number 9 would be tile 8 of tileset \"sheet\", which has no such tile");
        QCOMPARE(errorFor("<data encoding='csv'>\n1,2,\n-3,1</data>"), "map.tmx:5: \"-3\" is not a tile number");
        QCOMPARE(errorFor("<data encoding='csv'>1,2,3,4294967296</data>"),
                 "map.tmx:3: \"4294967296\" is not a tile number");
        QCOMPARE(errorFor("<data encoding='csv'>1,2,3</data>"), "map.tmx:3: there are 3 cells, but 2 × 2 needs 4");
        QCOMPARE(errorFor("<data encoding='base64'>AQ?A</data>"), "map.tmx:3: the cells are not valid base64");
        QVERIFY(errorFor("<data encoding='base64' compression='lzma'>AQAA</data>").contains("zlib, gzip or zstd"));
        for (const CellEncoding encoding : {CellEncoding::Zlib, CellEncoding::Gzip, CellEncoding::Zstd}) {
            QCOMPARE(errorFor(compressedCells(4, encoding)), "accepted");
            for (const std::size_t count : {5U, 4'000'000U})
                QCOMPARE(errorFor(compressedCells(count, encoding)),
                         "map.tmx:3: the compressed data is larger than the layer's size of 4 cells");
            QCOMPARE(errorFor(compressedCells(4, encoding, 3)),
                     "map.tmx:3: the compressed cells are damaged: they end too early");
        }
    }

    void nonOrthogonalMapsAreRejected() {
        const ScratchFolder folder;
        for (const std::string name : {"isometric", "staggered", "hexagonal"})
            QCOMPARE(importErrorOf(writeSmallMap(folder, "", "orientation='" + name + "'")).toStdString(),
                     "map.tmx:1: the map is \"" + name + "\", and only orthogonal maps can be imported");
    }

    void missingFilesAndExceededLimitsAreReported() {
        const ScratchFolder folder;
        QVERIFY(importErrorOf(writeSmallMap(folder, "<tileset firstgid='1' source='gone.tsx'/>"))
                    .startsWith("map.tmx:2: the tileset \"gone.tsx\" is missing"));
        QVERIFY(importErrorOf(writeSmallMap(folder, "<tileset firstgid='1' source='map.tmx'/>"))
                    .endsWith("is not a tileset"));
        QCOMPARE(
            importErrorOf(folder.write("big.tmx", "<map width='99999' height='2' tilewidth='8' tileheight='8'/>")),
            "big.tmx:1: `width` must be a number from 1 to 8192, not \"99999\"");
        std::string layers;
        for (int count = 0; count < 17; ++count)
            layers += "<layer width='8192' height='8192'/>";
        QVERIFY(importErrorOf(
                    folder.write("tall.tmx", "<map width='8192' height='8192' tilewidth='8' tileheight='8'>" +
                                                 layers + "</map>"))
                    .startsWith("tall.tmx:1: the tile layers together are larger than the limit"));
        QCOMPARE(importErrorOf(folder.write("other.json", "{}")),
                 "other.json:1: not a Tiled, LDtk or DragonBones file, and not a sprite sheet");
        QVERIFY(importErrorOf(folder.write("deep.json", "{\"a\":" + std::string(100'000, '[')))
                    .contains("nested deeper"));
    }

    void infiniteMapsKeepCellsAndObjectsAligned() {
        const ScratchFolder folder;
        const Import read = importFrom(writeSmallMap(
            folder,
            layerWithData("<data encoding='csv'><chunk x='-3' y='-1' width='3' height='1'>1,0,2</chunk>"
                          "<chunk x='2' y='4' width='1' height='2'>3,4</chunk></data>") +
                "<objectgroup name='things'><object id='1' name='mark' x='-24' "
                "y='-8'><point/></object></objectgroup>",
            "infinite='1'"));
        const Level& level = read.project.levels[0];
        QCOMPARE(level.size, (Vec2i{6, 7}));
        const TileGrid& cells = level.layers[0].as<TileLayer>()->cells;
        QCOMPARE(cells.filledCount(), 4U);
        QCOMPARE(cells.at({2, 0}).tile(), 1);
        QCOMPARE(cells.at({5, 6}).tile(), 3);
        QCOMPARE(level.findObject(ObjectId("mark"))->at, Vec2{});
        QVERIFY(warningsOf(read.losses).contains("its top-left corner is Tiled's cell -3, -1"));
    }

    void objectTemplatesAndPropertiesAreImported() {
        const ScratchFolder folder;
        folder.write("sheet.tsx", sheetTileset);
        folder.write("kinds/chest.tx", "<template><tileset firstgid='50' source='../sheet.tsx'/>"
                                       "<object type='chest' gid='52' width='16' height='8'><properties><property "
                                       "name='gold' type='int' value='5'/>"
                                       "<property name='note' value='old'/></properties></object></template>");
        const Project project =
            importFrom(writeSmallMap(
                           folder, "<tileset firstgid='1' source='sheet.tsx'/><objectgroup name='things'>"
                                   "<object id='1' name='box' template='kinds/chest.tx' x='4' y='20'><properties>"
                                   "<property name='note'>two\nlines</property><property name='glow' type='color' "
                                   "value='#80ff0000'/>"
                                   "<property name='key' type='object' value='2'/></properties></object>"
                                   "<object id='2' name='way' class='trail' x='1' y='30'><polyline points='0,0 "
                                   "5,-2.5'/></object></objectgroup>"))
                .project;
        QCOMPARE(project.tilesets.size(), 1U);
        const Object& box = *project.levels[0].findObject(ObjectId("box"));
        QCOMPARE(box.at, (Vec2{4, 12}));
        QCOMPARE(box.picture->tile, 2);
        QCOMPARE(box.entity, EntityTypeId("chest"));
        QCOMPARE(box.properties.find(PropertyId("gold"))->items<double>().at(0), 5.0);
        QCOMPARE(box.properties.find(PropertyId("note"))->items<std::string>().at(0), std::string("two\nlines"));
        QVERIFY(box.properties.find(PropertyId("glow"))->items<Color>().at(0) == (Color{0xff0000, 0x80}));
        QCOMPARE(box.properties.find(PropertyId("key"))->items<ObjectId>().at(0), ObjectId("way"));
        const Object& way = *project.levels[0].findObject(ObjectId("way"));
        QCOMPARE(way.entity, EntityTypeId("trail"));
        QCOMPARE(way.as<LineShape>()->points.at(1), (Vec2{5, -2.5}));
    }

    void tilesKeepTheirShapesFramesAndTerrains() {
        const ScratchFolder folder;
        speckledImage({32, 16}).save(folder.path("sheet.png"));
        const auto shaped = [](int id, const std::string& object) {
            return "<tile id='" + std::to_string(id) + "'><objectgroup>" + object + "</objectgroup></tile>";
        };
        const Import read = importFrom(folder.write(
            "sheet.tsx", "<tileset name='sheet' tilewidth='8' tileheight='8'><image source='sheet.png'/>" +
                             shaped(0, "<object width='8' height='8'/>") +
                             shaped(1, "<object><polygon points='0,8 8,0 8,8'/></object>") +
                             shaped(2, "<object width='8' height='2'/>") +
                             shaped(3, "<object x='2' y='2' width='5' height='5'><ellipse/></object>") +
                             "<tile id='4'><animation><frame tileid='5' "
                             "duration='250'/></animation></tile><wangsets><wangset name='land' type='corner'>"
                             "<wangcolor name='grass' color='#00ff00'/><wangtile tileid='6' "
                             "wangid='0,1,0,0,0,0,0,0'/></wangset></wangsets></tileset>"));
        const Tileset& tileset = read.project.tilesets[0];
        QCOMPARE(tileset.tiles.find(0)->collision, Collision::Solid);
        QCOMPARE(tileset.tiles.find(1)->collision, Collision::SlopeUp);
        QCOMPARE(tileset.tiles.find(2)->collision, Collision::OneWay);
        QCOMPARE(tileset.tiles.find(3)->collision, Collision::Solid);
        QVERIFY(warningsOf(read.losses).contains("was imported as `solid`"));
        QCOMPARE(tileset.tiles.find(4)->frames[0].ticks, 15.0);
        QVERIFY(tileset.terrainSets[0].tiles.find(6)->marks.spots == (std::array<TerrainNumber, 9>{0, 0, 1}));
    }

    void unknownElementsAndAttributesAreReported() {
        const ScratchFolder folder;
        const Import read =
            importFrom(writeSmallMap(folder, "<objectgroup name='a' mode='multiply'/>\n<soundlayer/>"));
        QCOMPARE(warningsOf(read.losses),
                 "the entry `mode` in `objectgroup` was not imported, because Diorama does not support it\n"
                 "the entry `soundlayer` in `map` was not imported, because Diorama does not support it\n");
        QCOMPARE(read.losses.all().back().line, 3);
    }

    void worldFileSetsLevelPositions() {
        const ScratchFolder folder;
        const std::string map =
            readFile(writeSmallMap(folder, layerWithData("<data encoding='csv'>1,2,3,4</data>"))).toStdString();
        folder.write("room_2_1.tmx", map);
        const Project project =
            importFrom(
                folder.write(
                    "all.world",
                    json("{'maps': [{'fileName': 'map.tmx', 'x': -16, 'y': 4}], 'patterns': "
                         "[{'regexp': 'room_([0-9])_([0-9]).tmx', 'multiplierX': 16, 'multiplierY': 32}]}")))
                .project;
        QCOMPARE(project.levels.size(), 2U);
        QCOMPARE(project.tilesets.size(), 1U);
        QVERIFY(project.levels[0].worldAt == (Vec2{-16, 4}));
        QVERIFY(project.levels[1].worldAt == (Vec2{32, 32}));
    }

    void xmlAndJsonImportAsTheSameProject() {
        const QString stem = sharedPath("samples/tiled/outside/orthogonal-outside");
        SKIP_WITHOUT(stem + ".tmx");
        QCOMPARE(projectText(importFrom(stem + ".tmj").project, "/"),
                 projectText(importFrom(stem + ".tmx").project, "/"));
    }
};

DIORAMA_TEST(TiledImportTest);

} // namespace diorama::test

#include "tiled_import_test.moc"
