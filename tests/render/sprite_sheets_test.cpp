#include "model/exchange/files.h"
#include "tests/support/foreign.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>

namespace diorama::test {

namespace {

const std::string actingBox = R"(diorama: 1
rigs:
  - id: r
    bones: [{id: b, length: 10}]
    parts: [{id: box, bone: b, shape: box, size: [10, 6], at: [3, -9], color: "#ff0000"}]
    clips:
      - {id: slide, length: 60, loop: true, tracks: [{bone: b, property: x, keys: [[0, 0], [60, 40]]}]}
      - id: spin/fast
        length: 60
        tracks:
          - {bone: b, property: angle, keys: [[0, 0], [60, 180]]}
          - {property: event, keys: [[20, {name: hit, value: 2}], [60, done]]}
      - {id: gone, length: 15, loop: true, tracks: [{part: box, property: color, keys: [[0, "#ff000000"]]}]}
)";

QRect rectInJson(const QJsonValue& rect) {
    return {rect["x"].toInt(), rect["y"].toInt(), rect["w"].toInt(), rect["h"].toInt()};
}

} // namespace

class SpriteSheetsTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;

    ProgramResult run(const QString& line) const { return runProgram(line.split(' '), folder_.path()); }
    QJsonDocument jsonOf(const QString& stem) const {
        return QJsonDocument::fromJson(readFile(folder_.path(stem + ".json")));
    }

    /// Puts a frame together as an engine would.
    QImage frameOf(const QString& stem, int index) const {
        const QJsonValue frame = jsonOf(stem)["frames"][index];
        QImage whole(rectInJson(frame["sourceSize"]).size(), QImage::Format_ARGB32_Premultiplied);
        whole.fill(Qt::transparent);
        QPainter(&whole).drawImage(rectInJson(frame["spriteSourceSize"]), QImage(folder_.path(stem + ".png")),
                                   rectInJson(frame["frame"]));
        return whole;
    }

private slots:
    void initTestCase() {
        folder_.write("r.yaml", actingBox);
        QCOMPARE(run("sprites r.yaml --fps 4 -o all.png").exitCode, 0);
    }

    void allClipsShareOneSheetAndOnePivot() {
        const QJsonDocument json = jsonOf("all");
        QStringList tags;
        for (const auto& entry : json["meta"]["frameTags"].toArray()) {
            const QJsonValue tag = entry;
            tags << QString("%1 %2-%3 %4")
                        .arg(tag["name"].toString())
                        .arg(tag["from"].toInt())
                        .arg(tag["to"].toInt())
                        .arg(tag["repeat"].toString("loop"));
        }
        QCOMPARE(tags, (QStringList{"slide 0-3 loop", "spin/fast 4-8 1", "gone 9-9 loop"}));
        QCOMPARE(json["frames"][7]["filename"].toString(), "7");
        const QJsonValue pivot = json["meta"]["slices"][0]["keys"][0]["pivot"];
        const QPoint origin(pivot["x"].toInt(), pivot["y"].toInt());
        QCOMPARE(frameOf("all", 3).pixelColor(origin + QPoint(33, -9)), Qt::red);
        QCOMPARE(frameOf("all", 8).pixelColor(origin + QPoint(-3, 9)), Qt::red);
        QCOMPARE(frameOf("all", 0), frameOf("all", 4));
    }

    void eventsAreListedOnTheirFrames() {
        const QJsonValue frames = jsonOf("all")["frames"];
        QCOMPARE(frames[5]["events"].toArray(), (QJsonArray{QJsonObject{{"name", "hit"}, {"value", 2}}}));
        QCOMPARE(frames[8]["events"][0]["name"].toString(), "done");
        QVERIFY(frames[4]["events"].isUndefined() && frames[6]["events"].isUndefined());
    }

    void trimmingAndPaddingKeepEveryPixel() {
        QCOMPARE(run("sprites r.yaml --fps 4 --trim --padding 3 -o tight.png").exitCode, 0);
        const QImage sheet(folder_.path("tight.png"));
        QVERIFY(sheet.sizeInBytes() < QImage(folder_.path("all.png")).sizeInBytes() / 4);
        const QJsonValue frames = jsonOf("tight")["frames"];
        QCOMPARE(rectInJson(frames[0]["frame"]).size(), QSize(10, 6));
        QCOMPARE(frames[0]["frame"], frames[3]["frame"]);
        for (int frame = 0; frame < 10; ++frame) {
            QCOMPARE(frameOf("tight", frame), frameOf("all", frame));
            const QRect cell = rectInJson(frames[frame]["frame"]);
            const QRect padded = cell.adjusted(-3, -3, 3, 3);
            QVERIFY(!cell.isEmpty() && sheet.rect().contains(padded));
            for (int other = 0; other < frame; ++other)
                QVERIFY(rectInJson(frames[other]["frame"]) == cell ||
                        !rectInJson(frames[other]["frame"]).intersects(padded));
        }
    }

    void aTrimmedSheetImportsAsTheSameAnimation() {
        QCOMPARE(run("sprites r.yaml --fps 4 --trim -o there.png").exitCode, 0);
        const Import read = importFrom(folder_.path("there.json"));
        QCOMPARE(warningsOf(read.losses), "");
        const SharedList<Clip>& clips = read.project.rigs[0].clips;
        QVERIFY(clips.size() == 3 && clips[0].loop && !clips[1].loop && clips[0].length == 60);
        QVERIFY(*eventsAt(clips[1], 15).at(0) == (ClipEvent{"hit", 2}));
        QCOMPARE(run("sprites there.json --trim -o back.png").exitCode, 0);
        const auto aroundPivot = [&](const QString& stem, int frame) {
            const QJsonValue pivot = jsonOf(stem)["meta"]["slices"][0]["keys"][0]["pivot"];
            return frameOf(stem, frame).copy(pivot["x"].toInt() - 50, pivot["y"].toInt() - 50, 100, 100);
        };
        QCOMPARE(jsonOf("back")["frames"].toArray().size(), 10);
        for (int frame = 0; frame < 10; ++frame)
            QVERIFY(largestDifference(aroundPivot("back", frame), aroundPivot("there", frame)) <= 1);
    }

    void theEmptySpaceOfTrimmedFramesDoesNotCountAgainstTheLimit() {
        folder_.write("far.yaml", R"(diorama: 1
rigs:
  - id: r
    bones: [{id: b}]
    parts: [{id: box, bone: b, shape: box}]
    clips:
      - {id: fly, length: 60, tracks: [{bone: b, property: x, keys: [[0, 0], [60, 3000]]}, {bone: b, property: y, keys: [[0, 0], [60, 3000]]}]}
)");
        QVERIFY(run("sprites far.yaml -o far.png").errors.contains("over the limit"));
        QCOMPARE(run("sprites far.yaml --trim -o far.png").exitCode, 0);
        QCOMPARE(QImage(folder_.path("far.png")).size(), QSize(34, 34));
    }

    void aDryRunGivesTheSizeAndWritesNothing() {
        const QImage sheet(folder_.path("all.png"));
        const QString output = run("sprites r.yaml --fps 4 --dry-run -o dry.png").output;
        QVERIFY(output.startsWith(QString("sheet size: %1x%2\n").arg(sheet.width()).arg(sheet.height())));
        QVERIFY(output.contains("frames: 10\n"));
        QVERIFY(!folder_.names().contains("dry.png"));
    }

    void framesOfAllClipsAreNamedAfterTheirClips() {
        QCOMPARE(run("sprites r.yaml --fps 4 --frames -o f.png").exitCode, 0);
        QCOMPARE(folder_.names().filter("f-").size(), 10);
        QCOMPARE(largestDifference(QImage(folder_.path("f-spin_fast-0004.png")), frameOf("all", 8)), 0);
    }

    void optionsThatCannotApplyAreRejected() {
        QVERIFY(run("sprites r.yaml -o no.gif").errors.contains("--clip"));
        QVERIFY(run("sprites r.yaml --frames --trim -o no.png").errors.contains("only to a sprite sheet"));
        QVERIFY(run("sprites r.yaml --padding -1 -o no.png").errors.contains("--padding"));
        folder_.write("bare.yaml", "diorama: 1\nrigs: [{id: r}]\n");
        QVERIFY(run("sprites bare.yaml -o no.png").errors.contains("there is no clip"));
        QVERIFY(folder_.names().filter("no").isEmpty());
    }

    void aSpriteKeepsItsFramesAndDurations() {
        speckledImage({16, 8}).save(folder_.path("art.png"));
        folder_.write("s.yaml", R"(diorama: 1
rigs:
  - id: s
    sprite: true
    pixel_art: true
    parts:
      - {id: sprite, shape: image, image: art.png, size: [16, 8], swaps: [{name: small, image: art.png, size: [4, 2]}]}
    clips: [{id: blink, length: 33, tracks: [{part: sprite, property: image, keys: [[0, ""], [25.5, small]]}]}]
)");
        QCOMPARE(run("sprites s.yaml --trim -o own.png").exitCode, 0);
        const QJsonValue frames = jsonOf("own")["frames"];
        QCOMPARE(frames.toArray().size(), 2);
        QCOMPARE(frames[0]["duration"].toInt(), 425);
        QCOMPARE(frames[1]["duration"].toInt(), 125);
        QCOMPARE(rectInJson(frames[1]["frame"]).size(), QSize(4, 2));
    }
};

DIORAMA_TEST(SpriteSheetsTest);

} // namespace diorama::test

#include "sprite_sheets_test.moc"
