#include "model/core/error.h"
#include "model/exchange/aseprite/aseprite_import.h"
#include "model/exchange/aseprite/aseprite_update.h"
#include "model/exchange/aseprite/compositing.h"
#include "model/io/image_paths.h"
#include "model/io/project_reader.h"
#include "model/io/project_writer.h"
#include "model/project/aseprite_path.h"
#include "render/images/image_store.h"
#include "tests/support/aseprite_writer.h"
#include "tests/support/foreign.h"
#include "tests/support/test.h"

#include <QDir>
#include <QtEndian>

namespace diorama::test {

class AsepriteReaderTest : public QObject {
    Q_OBJECT

    using Type = TestAseprite::LayerType;

    ScratchFolder folder_;

    static QColor colorAt(const TestAseprite& sprite, Vec2i at, int frame = 0, const std::string& layer = {}) {
        const int index = at.y * sprite.size.x + at.x;
        const AsepritePixel pixel = drawAsepriteFrame(parseAsepriteFile({"a.ase"}, sprite.bytes()), frame, layer)
                                        .at(static_cast<std::size_t>(index));
        return {pixel.red, pixel.green, pixel.blue, pixel.alpha};
    }

    static TestAseprite::Cel dot(int layer, const QColor& color) { return solidCel(layer, {}, {1, 1}, color); }

    QString errorOf(const QByteArray& bytes) const {
        return importErrorOf(folder_.write("a.ase", bytes.toStdString()));
    }

    const QColor nothing_{0, 0, 0, 0};

private slots:
    void samplesMatchAsepritesOwnExports() {
        const QDir samples(sharedPath("samples/aseprite"));
        SKIP_WITHOUT(samples.path());
        const QFileInfoList exports = samples.entryInfoList({"*.png"});
        QVERIFY(exports.size() >= 11);
        for (const QFileInfo& png : exports) {
            const int number = png.completeBaseName().section('_', -1).toInt();
            const QString name = number > 0 ? png.completeBaseName().section('_', 0, -2) : png.completeBaseName();
            const AsepritePath path{imagePathOf(samples.filePath(name + ".aseprite")), std::max(number - 1, 0)};
            const QImage expected = QImage(png.filePath()).convertToFormat(QImage::Format_RGBA8888);
            QVERIFY2(largestDifference(ImageStore().required(path.joined()), expected) == 0,
                     qPrintable(png.fileName()));
            // Premultiplying would hide errors in faint pixels.
            const std::vector<AsepritePixel> pixels = drawAsepriteFrame(readAsepriteFile(path.file), path.frame);
            const auto* wanted = reinterpret_cast<const AsepritePixel*>(expected.constBits());
            for (std::size_t index = 0; index < pixels.size(); ++index)
                QVERIFY2(wanted[index].alpha == 0 || pixels[index] == wanted[index], qPrintable(png.fileName()));
        }
    }

    /// The expected colour follows Aseprite's method in exact arithmetic.
    void blendModesMatchAsepriteOverTranslucentPixels() {
        VERIFY_PROPERTY(3000, [] {
            const auto byte = [](int least = 0) { return static_cast<std::uint8_t>(pickInt(least, 255)); };
            const AsepritePixel below{byte(), 0, 0, byte(64)};
            const AsepritePixel above{byte(), 0, 0, byte()};
            const AsepriteBlend mode = pickFrom(std::array{AsepriteBlend::Normal, AsepriteBlend::Multiply,
                                                           AsepriteBlend::Screen, AsepriteBlend::Addition});
            const double back = below.red / 255.0;
            const double top = above.red / 255.0;
            const double backAlpha = below.alpha / 255.0;
            const double topAlpha = above.alpha / 255.0;
            const double inMode = mode == AsepriteBlend::Multiply   ? back * top
                                  : mode == AsepriteBlend::Screen   ? back + top - back * top
                                  : mode == AsepriteBlend::Addition ? std::min(1.0, back + top)
                                                                    : top;
            const double alpha = topAlpha + backAlpha - topAlpha * backAlpha;
            const double share = 1 - (1 - backAlpha) * (1 - backAlpha * topAlpha);
            const double red = std::lerp(back, std::lerp(top, inMode, share), topAlpha / alpha);
            const AsepritePixel blended = blendPixel(below, above, 255, mode);
            RC_ASSERT(std::abs(blended.red - red * 255) < 2.5 && std::abs(blended.alpha - alpha * 255) <= 0.5);
        });
        TestAseprite sprite{.layers = {{"a"}, {"b", AsepriteBlend::Multiply}},
                            .frames = {{100, {dot(0, {200, 100, 0}), dot(1, {128, 255, 255})}}}};
        QCOMPARE(colorAt(sprite, {}), QColor(100, 100, 0));
        sprite.layers[1].blend = AsepriteBlend::Screen;
        QCOMPARE(colorAt(sprite, {}), QColor(228, 255, 255));
    }

    void otherBlendModesAreDrawnAsNormalWithAWarning() {
        const TestAseprite sprite{
            .layers = {{"a"}, {"glow", AsepriteBlend::Overlay}, {"off", AsepriteBlend::Hue, 255, 0}},
            .frames = {{100, {dot(0, Qt::red), dot(1, Qt::blue)}}}};
        QCOMPARE(colorAt(sprite, {}), QColor(Qt::blue));
        sprite.save(folder_.path("glow.ase"));
        const std::string warning = "layer \"glow\" has the blend mode Overlay, but is drawn as Normal";
        const Import imported = importFrom(folder_.path("glow.ase"));
        QCOMPARE(imported.losses.all().size(), 1U);
        QCOMPARE(imported.losses.all()[0].message, warning);
        const QString game =
            folder_.write("glow.yaml", "diorama: 1\ntilesets: [{id: t, image: glow.ase, tile_size: [8, 8]}]");
        const ProgramResult checked = runProgram({"check", game});
        QVERIFY2(checked.exitCode == 0 && checked.errors.contains(warning.c_str()), qPrintable(checked.errors));
    }

    void greyAndIndexedColoursAreRead() {
        TestAseprite sprite{.frames = {{100, {{0, {}, {2, 1}, QByteArray::fromHex("40ff8080")}}}},
                            .colorDepth = 16};
        QCOMPARE(colorAt(sprite, {0, 0}), QColor(64, 64, 64));
        QCOMPARE(colorAt(sprite, {1, 0}), QColor(128, 128, 128, 128));

        sprite = {.frames = {{100, {{0, {}, {3, 1}, QByteArray::fromHex("0001c8")}}, {Qt::red, Qt::green}},
                             {100, {{.linkedFrame = 0}}, {Qt::blue}}},
                  .colorDepth = 8,
                  .transparentIndex = 1};
        sprite.frames[0].cels[0].isCompressed = false;
        QCOMPARE(colorAt(sprite, {0, 0}), QColor(Qt::red));
        QCOMPARE(colorAt(sprite, {1, 0}), nothing_);
        QCOMPARE(colorAt(sprite, {2, 0}), nothing_);
        QCOMPARE(colorAt(sprite, {0, 0}, 1), QColor(Qt::blue));
        sprite.layers[0].flags = 1 + 8;
        QCOMPARE(colorAt(sprite, {1, 0}), QColor(Qt::green));
    }

    void visibilityOpacityAndOrderAreFollowed() {
        TestAseprite sprite{.layers = {{"back"},
                                       {.name = "group", .opacity = 128, .type = Type::Group},
                                       {.name = "inner", .depth = 1},
                                       {.name = "sketch", .flags = 1 + 64}},
                            .frames = {{100, {dot(0, Qt::black), dot(2, Qt::white), dot(3, Qt::red)}}}};
        QCOMPARE(colorAt(sprite, {}), QColor(Qt::white));
        sprite.composesGroups = true;
        QCOMPARE(colorAt(sprite, {}), QColor(128, 128, 128));
        sprite.composesGroups = false;
        sprite.layers[2].opacity = sprite.frames[0].cels[1].opacity = 128;
        QCOMPARE(colorAt(sprite, {}), QColor(64, 64, 64));
        QCOMPARE(colorAt(sprite, {}, 0, "group"), QColor(255, 255, 255, 64));
        QCOMPARE(colorAt(sprite, {}, 0, "sketch"), QColor(Qt::red));
        sprite.frames[0].cels[0].zIndex = 1;
        QCOMPARE(colorAt(sprite, {}), QColor(64, 64, 64));
        sprite.frames[0].cels[0].zIndex = 2;
        QCOMPARE(colorAt(sprite, {}), QColor(Qt::black));
        sprite.frames[0].cels[0].zIndex = sprite.layers[1].flags = 0;
        QCOMPARE(colorAt(sprite, {}), QColor(Qt::black));
    }

    void celsAreCutOffAtTheCanvas() {
        const TestAseprite sprite{
            .layers = {{"a"}, {"b"}},
            .frames = {{100, {solidCel(0, {-3, -3}, {4, 40}, Qt::red), solidCel(1, {99, 0}, {4, 4}, Qt::blue)}}}};
        QCOMPARE(colorAt(sprite, {0, 15}), QColor(Qt::red));
        QCOMPARE(colorAt(sprite, {1, 0}), nothing_);
    }

    void tilesAreFlippedAsTheirBitsSay() {
        const std::array<std::uint32_t, 6> tiles{1, 0x80000001, 0x40000001, 0x20000001, 0xa0000001, 0xffffffff};
        QByteArray map(sizeof tiles, '\0');
        qToLittleEndian<std::uint32_t>(tiles.data(), tiles.size(), map.data());
        const TestAseprite sprite{.layers = {{.name = "map", .type = Type::Tilemap}},
                                  .frames = {{100, {{0, {}, {6, 1}, map}}}},
                                  .colorDepth = 16,
                                  .tileSize = {2, 2},
                                  .tiles = QByteArray(8, '\0') + QByteArray::fromHex("01ff02ff03ff04ff")};
        QStringList rows{"", ""};
        CellRange{{}, {12, 2}}.forEach(
            [&](Vec2i at) { rows[at.y] += QString::number(colorAt(sprite, at).red()); });
        QCOMPARE(rows, QStringList({"122134133100", "344312244200"}));
    }

    void frameAndLayerSurviveSavingAPath() {
        VERIFY_PROPERTY(300, [] {
            AsepritePath path{
                {pickFrom(std::array{"/art/a.ase", "/a#b/c#frame=2.ASEPRITE", "/a.ase#layer=x/b.ase"})},
                pickInt(0, 4095)};
            for (int count = pickInt(0, 4); count > 0; --count)
                path.layer +=
                    pickFrom(std::array{"/", "..", "\\", "#", "&", "%", "2f", " ", "é", ".ase", "frame=1"});
            const ImagePath again = resolveImagePath(writtenImagePath(path.joined(), "/game"), "/game");
            RC_ASSERT(AsepritePath::of(again) == path && fileOf(again) == path.file);
        });
        QCOMPARE((AsepritePath{{"hero.aseprite"}, 2, "Arm"}.joined().text), "hero.aseprite#frame=3&layer=Arm");
        QVERIFY(!AsepritePath::of({"/a.ase#2.png"}) && !AsepritePath::of({"/a.ase#layer=x/b.png"}));
    }

    void missingFrameLayerOrFileIsExplained() {
        taggedSprite({{"idle", 2}}).save(folder_.path("two.ase"));
        const auto causeOf = [&](const QString& name) {
            return std::get<std::string>(decodingProbe()(imagePathOf(folder_.path(name))));
        };
        QCOMPARE(causeOf("two.ase#frame=3"), "it has no frame 3; its frames are 1 to 2");
        QCOMPARE(causeOf("two.ase#frame=0"), "it has no frame 0; its frames are 1 to 2");
        QCOMPARE(causeOf("two.ase#layer=Arm"), "it has no layer \"Arm\"");
        QCOMPARE(causeOf("none.ase#frame=2"), "No such file or directory");
    }

    void filesPastALimitAreRefused() {
        const auto verifyRefused = [&](const TestAseprite& sprite, const QString& limit) {
            const QString error = errorOf(sprite.bytes());
            QVERIFY2(error.startsWith("a.ase: ") && error.contains("the limit of " + limit), qPrintable(error));
        };
        using Frames = std::vector<TestAseprite::Frame>;
        verifyRefused({.size = {16385, 1}, .frames = Frames(1)}, "16384 pixels per side");
        verifyRefused({.size = {16384, 16384}, .frames = Frames(1)}, "67108864 pixels in a frame");
        verifyRefused({.size = {8192, 8192}, .frames = Frames(5)}, "268435456 pixels in all frames");
        verifyRefused({.frames = Frames(4097)}, "4096 frames");
        verifyRefused({.layers = std::vector<TestAseprite::Layer>(1025), .frames = Frames(1)}, "1024 layers");
        verifyRefused({.frames = {{100, {{0, {}, {65535, 65535}, "x"}}}}}, "67108864 pixels in a cel");
        verifyRefused({.frames = Frames(2), .tags = {{.last = 1, .repeats = 65535}}}, "20000 frames");
        verifyRefused({.frames = Frames(3000, {65535})}, "10000000 ticks");
        Frames linked(4096, {100, {{.linkedFrame = 0}}});
        linked[0].cels = {solidCel(0, {}, {1024, 1024}, Qt::red)};
        verifyRefused({.frames = linked}, "1073741824 pixels in all layers");
    }

    void damageIsReportedWithItsPlace() {
        QCOMPARE(errorOf(readFile(fixturePath("foreign/sheet.png"))), "a.ase: not an Aseprite file");
        QCOMPARE(errorOf(TestAseprite{.frames = {{100, {dot(7, Qt::red)}}}}.bytes()),
                 "a.ase: the file is damaged at byte 199: a cel belongs to a layer that does not exist");
        QVERIFY(errorOf(TestAseprite{.frames = {{100, {{.linkedFrame = 0}}}}}.bytes())
                    .contains("linked to a cel that"));
        QVERIFY(errorOf(TestAseprite{.frames = {{100, {{0, {}, {4, 4}, "short"}}}}}.bytes())
                    .contains("cannot be unpacked"));
        const QByteArray whole = readFile(fixturePath("foreign/knight.aseprite"));
        QCOMPARE(errorOf(whole), "accepted");
        for (qsizetype size = 0; size < whole.size(); size += 5)
            QCOMPARE(errorOf(whole.first(size)), "a.ase: the file ends too early; it may be incomplete");
    }

    void acceptedDamagedFileCanBeDrawnSavedAndReloaded() {
        const QByteArray whole = readFile(fixturePath("foreign/knight.aseprite"));
        VERIFY_PROPERTY(500, [&] {
            const QString path = folder_.write("changed.ase", whole.toStdString());
            const AsepriteLayers layers = pickBool() ? AsepriteLayers::Merged : AsepriteLayers::AsParts;
            Project earlier = importAseprite(path, layers).project;
            const AsepriteFile former = readAsepriteFile(imagePathOf(path));
            QByteArray bytes = whole;
            // The canvas's size is left alone, because a large canvas only makes the test slow.
            for (int change = pickInt(1, 3); change > 0; --change)
                bytes[pickInt(12, static_cast<int>(bytes.size()) - 1)] =
                    static_cast<char>(pickFrom(std::array{0, 1, 2, 3, 127, 128, 255}));
            folder_.write("changed.ase", bytes.toStdString());
            if (const QString error = importErrorOf(path); error != "accepted") {
                RC_ASSERT(error.startsWith("changed.ase: "));
                return;
            }
            const Project project = importAseprite(path, layers).project;
            RC_ASSERT(!hasErrors(findProblems(project, decodingProbe())));
            RC_ASSERT(parseProject(projectText(project, "/"), "/") == project);
            updateFromAseprite(earlier, readAsepriteFile(former.path), &former);
            RC_ASSERT(parseProject(projectText(earlier, "/"), "/") == earlier);
        });
    }
};

DIORAMA_TEST(AsepriteReaderTest);

} // namespace diorama::test

#include "aseprite_reader_test.moc"
