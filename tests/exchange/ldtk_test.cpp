#include "model/exchange/files.h"
#include "model/project/autotile/values.h"
#include "render/images/image_store.h"
#include "tests/support/foreign.h"
#include "tests/support/test.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>

namespace diorama::test {
namespace {

QJsonObject jsonFile(const QString& path) {
    return QJsonDocument::fromJson(readFile(path)).object();
}

Vec2 pointOf(const QJsonValue& pair) {
    return {pair[0].toDouble(), pair[1].toDouble()};
}

/// Draws the level's baked tiles directly from the LDtk file, without using the importer.
QImage renderBakedTiles(const QJsonObject& level, const QDir& folder, QSize size) {
    QImage picture(size, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    const QJsonArray layers = level["layerInstances"].toArray();
    for (qsizetype index = layers.size(); index-- > 0;) {
        const QJsonValue layer = layers[index];
        const QImage sheet(folder.filePath(layer["__tilesetRelPath"].toString()));
        const int side = layer["__gridSize"].toInt();
        for (const char* list : {"autoLayerTiles", "gridTiles"})
            for (const QJsonValue tile : layer[list].toArray()) {
                painter.setOpacity(layer["__opacity"].toDouble() * tile["a"].toDouble(1));
                painter.drawImage(tile["px"][0].toInt() + layer["__pxTotalOffsetX"].toInt(),
                                  tile["px"][1].toInt() + layer["__pxTotalOffsetY"].toInt(),
                                  sheet.copy(tile["src"][0].toInt(), tile["src"][1].toInt(), side, side)
                                      .mirrored(tile["f"].toInt() % 2 == 1, tile["f"].toInt() >= 2));
            }
    }
    return picture;
}

struct LevelSummary {
    std::size_t tiles = 0;
    std::size_t values = 0;
    std::vector<std::tuple<std::string, double, double>> entities;
};

LevelSummary summaryOfFile(const QJsonObject& level) {
    LevelSummary summary;
    for (const QJsonValue layer : level["layerInstances"].toArray()) {
        summary.tiles += static_cast<std::size_t>(layer["autoLayerTiles"].toArray().size() +
                                                  layer["gridTiles"].toArray().size());
        for (const QJsonValue value : layer["intGridCsv"].toArray())
            summary.values += value.toInt() != 0 ? 1U : 0U;
        for (const QJsonValue entity : layer["entityInstances"].toArray()) {
            const Vec2 corner =
                pointOf(entity["px"]) -
                scaled(pointOf(entity["__pivot"]), {entity["width"].toDouble(), entity["height"].toDouble()});
            summary.entities.emplace_back(entity["__identifier"].toString().toStdString(), corner.x, corner.y);
        }
    }
    std::ranges::sort(summary.entities);
    return summary;
}

bool isIntGridLayer(const Import& read, const Layer& layer) {
    const Tileset* values = valueSetOf(read.project, layer);
    return values && std::ranges::count(read.intGridTilesets, values->id) > 0;
}

LevelSummary summaryOfLevel(const Import& read, const Level& level) {
    LevelSummary summary;
    for (const Layer& layer : level.layers)
        if (const TileLayer* tiles = layer.as<TileLayer>()) {
            (isIntGridLayer(read, layer) ? summary.values : summary.tiles) += tiles->cells.filledCount();
            level.cells().forEach([&](Vec2i cell) { summary.tiles += tiles->drawn.at(cell).size(); });
        }
    level.forEachObject([&](const Object& object) {
        if (!object.entity.empty())
            summary.entities.emplace_back(object.entity.text(), object.at.x, object.at.y);
        else if (object.id != ObjectId("backdrop"))
            ++summary.tiles;
    });
    std::ranges::sort(summary.entities);
    return summary;
}

} // namespace

class LdtkTest : public QObject {
    Q_OBJECT

private slots:
    void everyTileAndEntityOfASampleIsImported_data() {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"platformer/Typical_2D_platformer_example", "entities/Entities",
              "separate-levels/SeparateLevelFiles", "rules/AutoLayers_2_stamps", "rules/AutoLayers_3_Mosaic"})
            QTest::newRow(name) << name;
    }

    void everyTileAndEntityOfASampleIsImported() {
        QFETCH(QString, name);
        const QString path = sharedPath("samples/ldtk/" + name + ".ldtk");
        SKIP_WITHOUT(path);
        const QDir folder = QFileInfo(path).dir();
        Import read = importFrom(path);
        QVERIFY(!hasErrors(findProblems(read.project, probeImageFile)));
        const QJsonArray levels = jsonFile(path)["levels"].toArray();
        QCOMPARE(read.project.levels.size(), static_cast<std::size_t>(levels.size()));
        for (std::size_t index = 0; index < read.project.levels.size(); ++index) {
            const QJsonValue listed = levels[static_cast<qsizetype>(index)];
            const QJsonObject source = listed["layerInstances"].isNull()
                                           ? jsonFile(folder.filePath(listed["externalRelPath"].toString()))
                                           : listed.toObject();
            Level& level = read.project.levels.editAt(index);
            const LevelSummary theirs = summaryOfFile(source);
            const LevelSummary ours = summaryOfLevel(read, level);
            QVERIFY(theirs.tiles + theirs.values > 0);
            QCOMPARE(ours.tiles, theirs.tiles);
            QCOMPARE(ours.values, theirs.values);
            QVERIFY(ours.entities == theirs.entities);
            level.layers.removeIf([&](const Layer& layer) {
                return isIntGridLayer(read, layer) || layer.id == LayerId("backdrop");
            });
            const QImage picture = renderTiles(read.project, index);
            QVERIFY(largestDifference(picture, renderBakedTiles(source, folder, picture.size())) <= 1);
        }
    }

    void fieldsReferencesAndValuesAreKept() {
        const ScratchFolder folder;
        const Import read = importFrom(fixturePath("foreign/rooms.ldtk"));
        const Level& hall = read.project.levels[0];
        const Object& lever = *hall.findObject(ObjectId("Lever"));
        QCOMPARE(lever.at, (Vec2{8, 0}));
        QCOMPARE(lever.properties.find(PropertyId("opens"))->items<ObjectId>().at(0),
                 hall.layers.find(LayerId("Things"))->as<ObjectLayer>()->objects[1].id);
        QCOMPARE(lever.properties.find(PropertyId("opens.elsewhere"))->items<std::string>().at(0),
                 std::string("Cellar/Lever"));
        QCOMPARE(lever.properties.find(PropertyId("metal"))->as<ChoiceValue>()->value, std::string("Gold"));
        QCOMPARE(lever.properties.find(PropertyId("goal"))->items<Vec2>().at(0), (Vec2{12, 4}));
        QVERIFY(read.project.levels[1].worldAt->x > hall.bounds().size().x);
        const Tileset& values = *read.project.tilesets.find(read.intGridTilesets.at(0));
        QCOMPARE(values.tiles.find(1)->collision, Collision::Solid);
        QCOMPARE(values.tiles.find(2)->collision, Collision::None);
        QVERIFY(warningsOf(read.losses).contains("a reference into another level"));

        const auto errorAfterReplacing = [&](const char* from, const char* to) {
            return importErrorOf(
                       folder.write("bad.ldtk",
                                    readFile(fixturePath("foreign/rooms.ldtk")).replace(from, to).toStdString()))
                .section(": ", 1);
        };
        QCOMPARE(errorAfterReplacing("[0, 2, 1, 1]", "[0, 7, 1, 1]"),
                 "cell 1, 0 has the value 7, which the layer does not define");
        QCOMPARE(errorAfterReplacing("[0, 2, 1, 1]", "[0, 2, 1]"),
                 "`intGridCsv` has 3 cells, but the layer has 2 × 2");
        QCOMPARE(errorAfterReplacing("\"src\": [8, 0]", "\"src\": [8]"), "`src` must be two numbers, not \"8\"");
    }
};

DIORAMA_TEST(LdtkTest);

} // namespace diorama::test

#include "ldtk_test.moc"
