#include "model/edit/naming.h"
#include "model/edit/rigs/keys.h"
#include "model/edit/rigs/rigs.h"
#include "model/edit/rigs/sprite_frames.h"
#include "model/edit/rigs/sprites.h"
#include "model/exchange/aseprite/aseprite_import.h"
#include "model/exchange/aseprite/aseprite_update.h"
#include "model/exchange/aseprite/sheet_import.h"
#include "model/project/aseprite_path.h"
#include "model/rig/attachments.h"
#include "model/rig/constraints.h"
#include "render/images/image_store.h"
#include "render/painter/graphic_painter.h"
#include "tests/support/aseprite_writer.h"
#include "tests/support/foreign.h"
#include "tests/support/test.h"

#include <QDir>
#include <QPainter>

namespace diorama::test {

class AsepriteImportTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;

    QString heroPath() const { return folder_.path("hero.aseprite"); }

    Import imported(const TestAseprite& sprite, AsepriteLayers layers = AsepriteLayers::Merged) const {
        sprite.save(heroPath());
        return importAseprite(heroPath(), layers);
    }

    /// Saves the file again, and updates the project as the editor would.
    void saveAgain(Project& project, const TestAseprite& sprite) const {
        const AsepriteFile former = readAsepriteFile(imagePathOf(heroPath()));
        sprite.save(heroPath());
        updateFromAseprite(project, readAsepriteFile(former.path), &former);
        QVERIFY(findProblems(project, decodingProbe()).empty());
    }

    /// Returns text such as "run: 3 4 loops; jump: 5".
    static std::string clipsOf(const Rig& sprite) {
        std::string text;
        for (const Clip& clip : sprite.clips) {
            text += (text.empty() ? "" : "; ") + clip.id.text() + ':';
            for (const ClipFrame& frame : framesOf(sprite, clip))
                text += ' ' + frame.swap;
            text += clip.loop ? " loops" : "";
        }
        return text;
    }

    static Pose poseAt(const Rig& rig, const std::string& clip, double tick) {
        return ClipPlayer(rig, ClipId(clip), ClipPlayer::Ending::UseClipLoop).poseAfter(tick);
    }

    /// Returns the bounds of an attachment, or nothing while it is off.
    static std::optional<Box> boxAt(const Rig& rig, std::size_t index, const std::string& clip, double tick) {
        const PosedAttachment box = posedAttachments(rig, poseAt(rig, clip, tick)).at(index);
        return box.isOn ? std::optional(Box::around(box.outline)) : std::nullopt;
    }

    /// Draws the rig with its origin at (32, 48).
    static QImage drawn(const Rig& rig, const std::string& clip, double tick) {
        QImage image(64, 64, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        ImageStore images;
        QPainter painter(&image);
        painter.translate(32, 48);
        drawRig(painter, images, rig, clip.empty() ? restPose(rig) : poseAt(rig, clip, tick), {});
        painter.end();
        return image;
    }

    static TestAseprite layeredHero() {
        TestAseprite sprite{
            .layers = {{"Body"}, {"Arm/left"}, {.name = "Notes", .flags = 0}},
            .frames = {{100, {solidCel(0, {4, 2}, {8, 14}, Qt::red), solidCel(1, {2, 5}, {7, 2}, Qt::blue)}},
                       {100, {{.at = {4, 2}, .linkedFrame = 0}, solidCel(1, {6, 1}, {3, 6}, Qt::green)}},
                       {100, {{.at = {4, 2}, .linkedFrame = 0}, solidCel(2, {}, {4, 4}, Qt::white)}}},
            .tags = {{"wave", 0, 2}}};
        sprite.frames[1].cels[1].zIndex = -1;
        return sprite;
    }

    void verifyLooksLikeTheSprite(const Rig& parts) const {
        const Rig sprite = importAseprite(heroPath()).project.rigs[0];
        for (const ClipFrame& frame : framesOf(sprite, sprite.clips[0]))
            QCOMPARE(largestDifference(drawn(parts, "wave", frame.start), drawn(sprite, "wave", frame.start)), 0);
        QCOMPARE(largestDifference(drawn(parts, "", 0), drawn(sprite, "", 0)), 0);
    }

private slots:
    void convertGivesASpriteWithAClipForEachTag() {
        TestAseprite file = taggedSprite({{"idle", 2}, {"jump", 3}});
        file.frames[1].milliseconds = 250;
        file.frames[3].milliseconds = 30;
        file.save(heroPath());
        const ProgramResult result = runProgram({"convert", "hero.aseprite", "hero.yaml"}, folder_.path());
        QVERIFY2(result.exitCode == 0 && result.errors.isEmpty(), qPrintable(result.errors));
        QVERIFY(folder_.read("hero.yaml").find("aseprite: hero.aseprite\n") != std::string::npos);
        const Rig sprite = loadProject(folder_.path("hero.yaml")).rigs[0];
        QVERIFY(sprite.id == RigId("hero") && sprite.isSprite && sprite.pixelArt && sprite.parts.size() == 1);
        QCOMPARE(clipsOf(sprite), "idle: 1 2 loops; jump: 3 4 5");
        QCOMPARE(sprite.clips[0].length, 21.0);
        QCOMPARE(framesOf(sprite, sprite.clips[1])[1].ticks, 1.8);
        QCOMPARE(drawn(sprite, "jump", 7).pixelColor(24, 47), colorOfTestFrame(3));
        QCOMPARE(drawn(sprite, "jump", 7).pixelColor(23, 47).alpha(), 0);

        QCOMPARE(runProgram({"convert", "hero.aseprite", "parts.yaml", "--layers"}, folder_.path()).exitCode, 0);
        QCOMPARE(loadProject(folder_.path("parts.yaml")).rigs[0].parts[0].id, PartId("Layer 1"));
        QVERIFY(runProgram({"convert", "hero.yaml", "x.yaml", "--layers"}, folder_.path())
                    .errors.contains("--layers needs"));
    }

    void tagsKeepTheirDirectionAndRepeats() {
        TestAseprite file = taggedSprite({{"all", 3}});
        file.tags = {{"a", 0, 2, true},
                     {"b", 0, 2, false, true},
                     {"c", 0, 2, true, true},
                     {"d", 0, 1, false, false, 2},
                     {"e", 0, 2, false, true, 3},
                     {"jump", 0, 2, false, true},
                     {"a", 1, 1, false, true},
                     {"late", 2, 9},
                     {"lost", 5, 9}};
        const Import result = imported(file);
        QCOMPARE(
            clipsOf(result.project.rigs[0]),
            "a: 3 2 1 loops; b: 1 2 3 2 loops; c: 3 2 1 2 loops; d: 1 2 1 2; e: 1 2 3 2 1 2 3; jump: 1 2 3 2 1; "
            "a2: 2 loops; late: 3 loops");
        QCOMPARE(result.losses.all().size(), 3U);
        file.tags.clear();
        QCOMPARE(clipsOf(imported(file).project.rigs[0]), "idle: 1 2 3 loops");
    }

    void slicesGiveThePivotAndBoxes() {
        TestAseprite file = taggedSprite({{"attack", 3}});
        file.slices = {
            {"feet", {{0, Box::at({2, 2}, {4, 4}), Vec2{2, 10}}, {2, Box::at({5, 2}, {4, 4}), Vec2{2, 10}}}},
            {"sword hit", {{1, Box::at({10, 4}, {6, 2})}, {2, {}}}},
            {"Hurtbox", {{0, Box::at({0, 0}, {8, 12})}}},
            {"muzzle", {{0, Box::at({14, 6}, {2, 2})}}},
            {"Slice 1", {{0, Box::at({0, 0}, {1, 1})}}}};
        const Import result = imported(file);
        const Rig& sprite = result.project.rigs[0];
        QCOMPARE(pivotOf(sprite), (Vec2{4, 12}));
        QVERIFY(isHitBox(sprite.attachments[0]) && isHurtBox(sprite.attachments[1]) &&
                isPoint(sprite.attachments[2]) && isHitBox(sprite.attachments[3]));
        QVERIFY(warningsOf(result.losses).contains("slice \"Slice 1\" became a hit box"));
        QVERIFY(!boxAt(sprite, 0, "attack", 5) && !boxAt(sprite, 0, "attack", 12));
        QVERIFY(boxAt(sprite, 0, "attack", 11) == Box::at({6, -8}, {6, 2}));
        QCOMPARE(sprite.attachments[2].at, (Vec2{11, -5}));
        // In the last frame the pivot is 3 pixels further right, so the picture and its boxes move left.
        QVERIFY(boxAt(sprite, 1, "attack", 12) == Box::at({-7, -12}, {8, 12}));
        QCOMPARE(drawn(sprite, "attack", 12).pixelColor(25, 40), colorOfTestFrame(2));
        QCOMPARE(drawn(sprite, "attack", 6).pixelColor(25, 40).alpha(), 0);
    }

    void samplesGiveTheirTagsAndSlices() {
        SKIP_WITHOUT(sharedPath("samples/aseprite"));
        QCOMPARE(clipsOf(importFrom(sharedPath("samples/aseprite/layers_and_tags.aseprite")).project.rigs[0]),
                 "T1: 1 2 loops; T3: 2 3 4 loops; T2: 4 loops");
        const Rig sliced = importFrom(sharedPath("samples/aseprite/slice_advanced.aseprite")).project.rigs[0];
        QCOMPARE(pivotOf(sliced), (Vec2{16, 21}));
        QVERIFY(boxAt(sliced, 0, "idle", 0) == Box::at({-14, -20}, {8, 8}));
    }

    void layersCanBecomeParts() {
        const Rig rig = imported(layeredHero(), AsepriteLayers::AsParts).project.rigs[0];
        QVERIFY(!rig.isSprite && rig.pixelArt && rig.parts.size() == 2 && rig.parts[0].swaps.empty());
        QCOMPARE(rig.parts[1].size, (Vec2{7, 2}));
        verifyLooksLikeTheSprite(rig);
    }

    void partsFollowTheirLayers() {
        TestAseprite file = layeredHero();
        Project project = imported(file, AsepriteLayers::AsParts).project;
        Rig& rig = project.rigs.editAt(0);
        attachPart(rig, PartId("Body"), addBone(rig, {}, {0, 0}, {8, 0}));
        movePivot(rig.parts.editAt(0), {1, 2});
        file.frames[0].cels[0] = solidCel(0, {1, 0}, {12, 16}, Qt::yellow);
        file.frames[1].cels[0] = solidCel(0, {3, 3}, {5, 5}, Qt::cyan);
        file.layers[1].name = "Arm";
        file.layers[2].flags = 1;
        saveAgain(project, file);
        QVERIFY(project.rigs[0].parts.size() == 3 && !project.rigs[0].parts[0].bone.empty());
        verifyLooksLikeTheSprite(project.rigs[0]);
    }

    void updateKeepsWhatTheUserAdded() {
        TestAseprite file =
            taggedSprite({{"idle", 1}, {"run", 2}, {"swing", 2}, {"old", 1}, {"T1", 1}, {"unwanted", 1}});
        file.slices = {{"hit", {{0, Box::at({8, 8}, {4, 4})}}}, {"hurt", {{0, Box::at({0, 0}, {4, 4})}}}};
        Project project = imported(file).project;
        rename(project, RigId("hero"), ClipId("T1"), ClipId("fall"));
        Rig& edited = project.rigs.editAt(0);
        removeFromRig(edited, ClipId("unwanted"));
        setEventsInFrame(edited, edited.clips.editAt(2), 1, {{"whoosh"}});
        setValueInFrame(edited, edited.clips.editAt(2), 0, {AttachmentId("hit"), AnimatedProperty::Enabled}, false,
                        true);
        edited.attachments.editAt(0).damage = 3;
        edited.attachments.append({AttachmentId("mine"), AttachmentKind::Point});
        edited.states.append({RigStateId("strike"), ClipId("swing")});
        edited.clips.editAt(1).loop = false;

        const Project before = project;
        file.frames[0].cels[0] = solidCel(0, {}, {2, 2}, Qt::white);
        saveAgain(project, file);
        QVERIFY(project == before);

        file.frames.push_back(file.frames[0]);
        file.frames[3].milliseconds = 500;
        file.tags = {{"idle", 0, 0}, {"run", 0, 2},      {"slash", 3, 4},
                     {"T1", 5, 6},   {"unwanted", 7, 7}, {"die", 8, 8}};
        file.slices = {{"hit", {{0, Box::at({8, 8}, {8, 4})}}}};
        saveAgain(project, file);
        const Rig& sprite = project.rigs[0];
        QCOMPARE(clipsOf(sprite), "idle: 1 loops; run: 1 2 3; slash: 4 5 loops; fall: 6 7 loops; die: 9");
        QCOMPARE(sprite.states[0].clip, ClipId("slash"));
        QCOMPARE(findTrack(sprite.clips[2], {})->keys.at(0).tick, 30.0);
        QVERIFY(!boxAt(sprite, 0, "slash", 29) && boxAt(sprite, 0, "slash", 30) == Box::at({0, -8}, {8, 4}));
        QVERIFY(sprite.attachments.size() == 2 && sprite.attachments[0].damage == 3);
    }

    void eventsAndOwnClipsStayOnTheirPicturesWhenFramesAreInsertedOrDeleted() {
        TestAseprite file = taggedSprite({{"idle", 1}, {"run", 3}});
        Project project = imported(file).project;
        Rig& edited = project.rigs.editAt(0);
        setEventsInFrame(edited, edited.clips.editAt(1), 1, {{"step"}});
        Clip own{ClipId("own")};
        setFrames(edited, own, {{"4"}, {"2"}, {"3"}});
        edited.clips.append(own);
        const auto stepTick = [&] { return findTrack(project.rigs[0].clips[1], {})->keys.at(0).tick; };

        file.frames.insert(file.frames.begin() + 2, {100, {solidCel(0, {}, {3, 3}, Qt::white)}});
        file.frames[4].cels[0] = solidCel(0, {}, {5, 5}, Qt::black);
        file.tags[1].last = 4;
        saveAgain(project, file);
        QCOMPARE(clipsOf(project.rigs[0]), "idle: 1 loops; run: 2 3 4 5 loops; own: 5 2 4");
        QCOMPARE(stepTick(), 12.0);

        file.frames.erase(file.frames.begin() + 1, file.frames.begin() + 3);
        file.tags[1].last = 2;
        saveAgain(project, file);
        QCOMPARE(clipsOf(project.rigs[0]), "idle: 1 loops; run: 2 3 loops; own: 3 2");
        QCOMPARE(stepTick(), 0.0);
    }

    void updateWithAnUnchangedFileChangesNothing() {
        const ImagePath path = imagePathOf(fixturePath("foreign/knight.aseprite"));
        for (const AsepriteLayers layers : {AsepriteLayers::Merged, AsepriteLayers::AsParts}) {
            const Project project = importAseprite(QString::fromStdString(path.text), layers).project;
            Project updated = project;
            updateFromAseprite(updated, readAsepriteFile(path), nullptr);
            QVERIFY(updated == project);
        }
    }

    void sheetsInHashAndArrayFormGiveTheSameSprite() {
        const QImage image = speckledImage({32, 16});
        QVERIFY(image.save(folder_.path("sheet.png")));
        const std::string first = "{'frame': {'x': 0, 'y': 0, 'w': 16, 'h': 16}, 'duration': 50}";
        const std::string trimmed =
            "{'frame': {'x': 16, 'y': 0, 'w': 4, 'h': 6}, 'trimmed': true, 'duration': 200, "
            "'spriteSourceSize': {'x': 3, 'y': 5}, 'sourceSize': {'w': 16, 'h': 16}}";
        const std::string meta =
            ", 'meta': {'image': 'sheet.png', 'frameTags': [{'name': 'run', 'from': 0, 'to': 1, "
            "'direction': 'reverse', 'repeat': '2'}], 'slices': [{'name': 'hit', 'keys': "
            "[{'frame': 1, 'bounds': {'x': 8, 'y': 0, 'w': 2, 'h': 2}}]}]}}";
        const auto read = [&](const std::string& text) {
            return importFrom(folder_.write("sheet.json", json(text)));
        };
        const Import array = read("{'frames': [" + first + ',' + trimmed + ']' + meta);
        // The names are not in alphabetical order, as happens from "9" to "10".
        QVERIFY(read("{'frames': {'a 9': " + first + ", 'a 10': " + trimmed + '}' + meta).project ==
                array.project);
        QVERIFY(array.losses.all().empty());
        const Rig& sprite = array.project.rigs[0];
        QVERIFY(sprite.isSprite && sprite.asepriteFile.empty());
        QCOMPARE(clipsOf(sprite), "run: 2 1 2 1");
        QCOMPARE(sprite.clips[0].length, 30.0);
        QCOMPARE(largestDifference(drawn(sprite, "run", 0).copy(27, 37, 4, 6), image.copy(16, 0, 4, 6)), 0);
        QVERIFY(boxAt(sprite, 0, "run", 0) == Box::at({0, -16}, {2, 2}) && !boxAt(sprite, 0, "run", 12));
        QVERIFY(asepriteJsonBeside(folder_.path("sheet.png")) == folder_.path("sheet.json"));
        QVERIFY(!asepriteJsonBeside(folder_.path("other.png")));

        const auto errorOf = [&](const std::string& text) {
            return importErrorOf(folder_.write("sheet.json", json(text)));
        };
        QCOMPARE(errorOf("{'frames': []" + meta), "sheet.json:1: the sprite sheet has no frames");
        QCOMPARE(errorOf("{'frames': [{'frame': {'x': 0}}]" + meta), "sheet.json:1: `frame` has no `y`");
        QVERIFY(errorOf("{'frames': [{'frame': {}, 'rotated': true}]" + meta).contains("without rotation"));
    }

    void tilesetsShowTheFirstFrameAndExportAsPng() {
        const ScratchFolder folder;
        taggedSprite({{"idle", 2}}).save(folder.path("tiles.ase"));
        const QString map = folder.write(
            "map.tmx",
            "<map orientation='orthogonal' width='1' height='1' tilewidth='16' tileheight='16'><tileset "
            "firstgid='1' name='t' tilewidth='16' tileheight='16'><image source='tiles.ase'/></tileset>"
            "<layer name='l' width='1' height='1'><data encoding='csv'>1</data></layer></map>");
        Project project = importFrom(map).project;
        QCOMPARE(renderTiles(project).pixelColor(8, 8), colorOfTestFrame(0));
        project.tilesets.editAt(0).image.text += "#frame=2";
        exportTo(project, {folder.path("out.tmx")});
        const Project again = importFrom(folder.path("out.tmx")).project;
        QVERIFY(again.tilesets[0].image.text.ends_with("out.images/tiles-2.png"));
        QCOMPARE(renderTiles(again).pixelColor(8, 8), colorOfTestFrame(1));

        QString ldtk = readFile(fixturePath("foreign/rooms.ldtk"));
        const Import rooms =
            importFrom(folder.write("rooms.ldtk", ldtk.replace("sheet.png", "tiles.ase").toStdString()));
        QVERIFY(!warningsOf(rooms.losses).contains("Aseprite"));
        QCOMPARE(ImageStore().required(rooms.project.tilesets[0].image).pixelColor(0, 0), colorOfTestFrame(0));
    }

    void collectingCopiesTheFileOnceAndAGameGetsPngs() {
        Project project = projectFrom({});
        project.rigs = imported(taggedSprite({{"idle", 2}})).project.rigs;
        saveProject(project, folder_.path("game.yaml"));
        QCOMPARE(runProgram({"convert", "game.yaml", "copy.yaml", "--collect"}, folder_.path()).exitCode, 0);
        QCOMPARE(QDir(folder_.path("copy.art")).entryList(QDir::Files), QStringList{"hero.aseprite"});
        const Rig copy = loadProject(folder_.path("copy.yaml")).rigs[0];
        QVERIFY(copy.parts[0].swaps[1].image.text.ends_with("copy.art/hero.aseprite#frame=2"));
        QCOMPARE(fileOf(copy.parts[0].swaps[1].image).text, copy.asepriteFile.text);

        const ProgramResult result = runProgram({"game", "game.yaml", "out"}, folder_.path());
        QVERIFY2(result.exitCode == 0, qPrintable(result.errors));
        QCOMPARE(QDir(folder_.path("out/art")).entryList(QDir::Files), QStringList({"hero-2.png", "hero.png"}));
        QCOMPARE(QImage(folder_.path("out/art/hero-2.png")).pixelColor(0, 0), colorOfTestFrame(1));
    }
};

DIORAMA_TEST(AsepriteImportTest);

} // namespace diorama::test

#include "aseprite_import_test.moc"
