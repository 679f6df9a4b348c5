#include "model/autotile/auto_layers.h"
#include "model/edit/excerpt.h"
#include "model/edit/levels.h"
#include "model/edit/naming.h"
#include "model/edit/objects/objects.h"
#include "model/edit/piece.h"
#include "model/edit/rooms/lines.h"
#include "model/edit/tiles/tilesets.h"
#include "model/geometry/outline.h"
#include "model/io/problems.h"
#include "model/io/project_reader.h"
#include "model/io/project_writer.h"
#include "model/io/rows.h"
#include "model/merge/merge.h"
#include "model/project/objects/object_parts.h"
#include "model/project/tiles/layer_cells.h"
#include "tests/support/test.h"

#include <QFile>

namespace diorama::test {

class RoomsTest : public QObject {
    Q_OBJECT

    static constexpr CellRange chamber{{1, 1}, {7, 6}};
    static constexpr std::array transforms{StampTransform::FlipHorizontal, StampTransform::FlipVertical,
                                           StampTransform::Clockwise, StampTransform::Anticlockwise};

    static Project rooms() {
        QFile file(fixturePath("rooms.diorama.yaml"));
        if (!file.open(QIODevice::ReadOnly))
            throw std::runtime_error("the fixture is missing");
        Project project = parseProject(file.readAll().toStdString(), "/game");
        drawMissingTiles(project);
        return project;
    }

    static Region allOf(const Level& level, const CellRange& cells) {
        Region region{{}, CellSet(cells)};
        for (const Layer& layer : level.layers)
            region.layers.push_back(layer.id);
        return region;
    }

    static Piece chamberOf(const Project& project) {
        return capturePiece(project, project.levels[0], allOf(project.levels[0], chamber));
    }

    static const Object& named(const Level& level, const std::string& id) {
        return *level.findObject(ObjectId(id));
    }
    static const TileLayer& tilesOf(const Level& level, const std::string& id) {
        return *findTiles(level, LayerId(id));
    }
    static Vec2 postOf(const Object& object) {
        return object.properties.find(PropertyId("post"))->items<Vec2>().at(0);
    }

    static Vec2 pickSpot(double reach) {
        return {pickInt(0, 1000) * reach / 1000, pickInt(0, 1000) * reach / 1000};
    }

    static Object pickThing(int number) {
        Object object;
        object.id = ObjectId("thing" + std::to_string(number));
        object.at = pickSpot(250);
        const double angle = pickBool() ? 0 : pickInt(-179, 180);
        const std::vector<Vec2> points{{}, {pickInt(1, 90) * 1.0, 0}, {0, pickInt(1, 90) * 1.0}};
        PolygonShape polygon;
        polygon.points = points;
        polygon.angle = angle;
        RectangleShape rectangle;
        rectangle.size = Vec2{1, 1} + pickSpot(125);
        rectangle.angle = angle;
        Platform platform;
        platform.stops = {pickSpot(125)};
        Car car;
        car.angle = angle;
        object.body = pickFrom(std::array<ObjectBody, 7>{polygon, rectangle, platform, car, Goal(), PointShape(),
                                                         Agent{{}, pickSpot(125), angle}});
        object.properties.append({PropertyId("post"), TypedValue<Vec2>{pickSpot(250), {}}, false, {}});
        return object;
    }

    /// Returns the fixture's first level with random tiles, values and objects.
    static Project pickRooms() {
        static const Project fixture = rooms();
        Project project = fixture;
        Level& level = project.levels.editAt(0);
        for (int count = 0; count < 8; ++count) {
            const CellRange cells =
                CellRange::between({pickInt(0, 19), pickInt(0, 11)}, {pickInt(0, 19), pickInt(0, 11)});
            if (pickBool())
                editTiles(level, LayerId("walls"))->cells.fill(cells, Cell(0, pickInt(1, 3)));
            else
                editTiles(level, LayerId("decor"))
                    ->cells.fill(cells, Cell(0, pickInt(0, 3), {pickBool(), pickBool(), pickBool()}));
            editObjectsOn(level, LayerId("things")).append(pickThing(count));
        }
        return project;
    }

    /// Returns the text of a level, without the rounding errors that are far below a pixel.
    static std::string textOf(Level level) {
        editObjects(
            level, [](const Object&) { return true; },
            [](Object& object) {
                object.at = roundedTo(object.at, 3) + Vec2{};
                for (std::vector<Vec2>* ring : ringsOf(object))
                    for (Vec2& point : *ring)
                        point = roundedTo(point, 3) + Vec2{};
            });
        Project holder;
        holder.levels.append(level);
        return projectText(holder, "/game");
    }

private slots:
    void renumberingReachesTheActionsInAStoredRoom() {
        Project project = projectFromYaml(R"(
tilesets: [{id: bricks, tile_size: [32, 32], tiles: [{id: 0}, {id: 1}]}]
stamps:
  - id: 1
    size: [2, 2]
    layers:
      - {id: ground, type: tiles, tilesets: [bricks]}
      - id: actors
        type: objects
        objects:
          - id: lever
            type: point
            at: [8, 8]
            rules: [{when: start, then: [{do: set_tile, layer: ground, cell: [1, 1], tile: 1}]}]
)");
        renumberTiles(project, TilesetId("bricks"), [](int tile) { return tile + 5; });
        QCOMPARE(allObjects(levelOf(pieceOf(project.stamps[0])))[0].rules[0].actions[0].tile, Cell(0, 6));
    }

    void flippingTwiceAndRotatingBackChangeNothing() {
        VERIFY_PROPERTY(100, [] {
            const Project project = pickRooms();
            const Piece piece = capturePiece(project, project.levels[0],
                                             allOf(project.levels[0], {{}, {pickInt(1, 20), pickInt(1, 12)}}));
            const StampTransform there = pickFrom(transforms);
            const StampTransform back = !rotates(there)                      ? there
                                        : there == StampTransform::Clockwise ? StampTransform::Anticlockwise
                                                                             : StampTransform::Clockwise;
            const Piece again = transformedPiece(project, transformedPiece(project, piece, there), back);
            RC_ASSERT(textOf(levelOf(again)) == textOf(levelOf(piece)));
        });
    }

    void aFlippedObjectCoversTheMirroredPlace() {
        VERIFY_PROPERTY(200, [] {
            const Object before = pickThing(0);
            const RoomMap map{{{}, {10, 8}}, {}, transforms.at(static_cast<std::size_t>(pickInt(0, 1)))};
            Object after = before;
            mapObject({}, after, map, {32, 32});
            const std::vector<ConvexShape> shapes = objectShapes({}, after);
            for (const ConvexShape& shape : objectShapes({}, before))
                for (const Vec2 point : shape.points)
                    RC_ASSERT(std::ranges::any_of(shapes, [&](const ConvexShape& other) {
                        return std::ranges::any_of(other.points, [&](Vec2 mirrored) {
                            return distance(mirrored, map.map(point, {32, 32})) < 1e-4;
                        });
                    }));
            RC_ASSERT(distance(postOf(after), map.map(postOf(before), {32, 32})) < 1e-4);
        });
    }

    void cuttingAndPlacingBackChangesNothing() {
        VERIFY_PROPERTY(100, [] {
            const Project project = pickRooms();
            Level level = project.levels[0];
            const CellRange cells =
                CellRange::between({pickInt(0, 19), pickInt(0, 11)}, {pickInt(0, 19), pickInt(0, 11)});
            const Piece piece = capturePiece(project, level, allOf(level, cells));
            clearRegion(project, level, allOf(level, cells));
            RC_ASSERT(isBlank(capturePiece(project, level, allOf(level, cells))));
            placePiece(project, level, piece, cells.min);
            RC_ASSERT(allObjects(level).size() == allObjects(project.levels[0]).size());
            project.levels[0].forEachObject(
                [&](const Object& object) { RC_ASSERT(*level.findObject(object.id) == object); });
            for (const char* layer : {"walls", "decor", "art"})
                RC_ASSERT(tilesOf(level, layer) == tilesOf(project.levels[0], layer));
        });
    }

    void insertingAndDeletingTheSameLinesChangesNothing() {
        VERIFY_PROPERTY(200, [] {
            const Project before = pickRooms();
            const LevelId id = before.levels[0].id;
            const Axis axis = pickBool() ? Axis::X : Axis::Y;
            const Lines lines{axis, pickInt(0, along(before.levels[0].size, axis) - 1), pickInt(1, 5)};
            Project after = before;
            insertLines(after, id, lines,
                        pickFrom(std::array{LineFill::Empty, LineFill::RepeatBefore, LineFill::RepeatAfter}));
            // An object that reaches into the new lines may be deleted with them.
            RC_PRE(objectsOnLines(after.levels[0], lines).empty());
            deleteLines(after, id, lines);
            RC_ASSERT(textOf(after.levels[0]) == textOf(before.levels[0]));
        });
    }

    void aCopyIsWiredToItself() {
        Project project = rooms();
        Level& level = project.levels.editAt(0);
        const PlacedPiece placed = placePiece(project, level, chamberOf(project), {10, 2});
        QCOMPARE(placed.objects.size(), 4U);
        const Object& lever = named(level, "lever2");
        QCOMPARE(lever.at, (Vec2{326, 166}));
        QCOMPARE(postOf(lever), (Vec2{336, 80}));
        QCOMPARE(lever.properties[0].items<ObjectId>().at(0), ObjectId("gate2"));
        QCOMPARE(lever.rules[0].actions[0].cell, (Vec2i{15, 5}));
        QCOMPARE(lever.rules[0].actions[1].cell, (Vec2i{0, 11}));
        QCOMPARE(lever.rules[0].actions[2].object, ObjectId("lift2"));
        QCOMPARE(named(level, "gate2").as<Door>()->arrival.text(), "lever2");
        QVERIFY(!hasErrors(findProblems(project)));
    }

    void aFlipMirrorsSlopesPathsAndNamedCells() {
        const Project project = rooms();
        const Level level = levelOf(transformedPiece(project, chamberOf(project), StampTransform::FlipHorizontal));
        QCOMPARE(rowsText(tilesOf(level, "walls").cells), ".\n.\n.\n1 3\n1*6\n");
        QCOMPARE(rowsText(tilesOf(level, "decor").cells), ".*4 2h 3h\n");
        QCOMPARE(named(level, "lift").at, (Vec2{128, 32}));
        QCOMPARE(named(level, "lift").as<Platform>()->stops[0], (Vec2{-96, 0}));
        QCOMPARE(named(level, "lever").rules[0].actions[0].cell, (Vec2i{0, 3}));
        QCOMPARE(named(level, "lever").rules[0].actions[0].tile.tile(), 3);
    }

    void anotherLevelGetsTheLayersThatItLacks() {
        Project project = rooms();
        Level& yard = project.levels.editAt(1);
        const PlacedPiece placed = placePiece(project, yard, chamberOf(project), {2, 2});
        std::string order;
        for (const Layer& layer : yard.layers)
            order += layer.id.text() + ' ';
        QCOMPARE(order, "decor walls art cast ");
        QCOMPARE(placed.layers.at(LayerId("things")), LayerId("cast"));
        QCOMPARE(named(yard, "lift").at, (Vec2{48, 48}));
        QCOMPARE(named(yard, "gate").as<Door>()->level, LevelId("yard"));
        QCOMPARE(named(yard, "gate").as<Door>()->arrival.text(), "lever2");
        drawMissingTiles(project);
        QCOMPARE(tilesOf(project.levels[1], "art").drawn.at({2, 6}).size(), 1U);
    }

    void aLockedLayerTakesNothing() {
        Project project = rooms();
        const Piece piece = chamberOf(project);
        Level& level = project.levels.editAt(0);
        level.layers.edit(LayerId("decor"))->locked = true;
        QCOMPARE(placePiece(project, level, piece, {10, 2}).refused, std::vector{LayerId("decor")});
        QCOMPARE(tilesOf(level, "decor").cells.filledCount(), 2U);
    }

    void insertedColumnsStretchARoom() {
        Project project = rooms();
        insertLines(project, LevelId("hall"), {Axis::X, 4, 3}, LineFill::RepeatBefore);
        const Level& level = project.levels[0];
        QCOMPARE(rowsText(tilesOf(level, "walls").cells), ".\n.\n.\n.\n.*8 2 1\n. 1*9\n.\n.\n.\n.\n.\n1*23\n");
        QCOMPARE(named(level, "hero").at.x, 672);
        QCOMPARE(named(level, "lift").at.x, 64);
        QCOMPARE(named(level, "lift").as<Platform>()->stops[0], (Vec2{192, 0}));
        QCOMPARE(boundsOfObject(project, named(level, "beam")).size().x, 224);
        QCOMPARE(named(level, "lever").rules[0].actions[0].cell, (Vec2i{9, 4}));
    }

    void deletedColumnsTakeTheirObjectsButNoPlayer() {
        Project project = rooms();
        deleteLines(project, LevelId("hall"), {Axis::X, 3, 16});
        const Level& level = project.levels[0];
        QCOMPARE(level.size, (Vec2i{4, 12}));
        QVERIFY(!level.findObject(ObjectId("gate")));
        QCOMPARE(named(level, "hero").at.x, 96);
        QCOMPARE(boundsOfObject(project, named(level, "beam")).max.x, 96);
    }

    void growingAtTheLeftKeepsRandomTiles() {
        const Project before = rooms();
        Project after = before;
        insertLines(after, LevelId("hall"), {Axis::X, 0, 3}, LineFill::Empty);
        resizeLevel(after, LevelId("hall"), {{0, -2}, {23, 12}});
        updateAutoLayers(before, after);
        before.levels[0].cells().forEach([&](Vec2i cell) {
            QVERIFY(std::ranges::equal(tilesOf(before.levels[0], "art").drawn.at(cell),
                                       tilesOf(after.levels[0], "art").drawn.at(cell + Vec2i{3, 2})));
        });
    }

    void insertedColumnsMergeWithAnEditBeyondThem() {
        const Project base = rooms();
        Versions<Project> versions{base, base, base};
        insertLines(versions.ours, LevelId("hall"), {Axis::X, 4, 3}, LineFill::Empty);
        updateAutoLayers(base, versions.ours);
        editTiles(versions.theirs.levels.editAt(0), LayerId("decor"))->cells.set({12, 10}, Cell(0, 3));
        versions.theirs.levels.editAt(0).editObject(ObjectId("lift"))->as<Platform>()->wait = 9;
        const MergeResult merged = mergeProjects(versions);
        QCOMPARE(merged.newConflicts, std::vector<std::string>());
        const Level& level = merged.project.levels[0];
        QCOMPARE(tilesOf(level, "decor").cells.at({15, 10}).tile(), 3);
        QCOMPARE(named(level, "lift").as<Platform>()->stops[0], (Vec2{192, 0}));
        QCOMPARE(named(level, "lift").as<Platform>()->wait, 9);
    }

    void aStoredRoomSurvivesSavingMergingAndRenaming() {
        const Project base = rooms();
        Versions<Project> versions{base, base, base};
        versions.theirs.stamps.append(stampOf(chamberOf(base)));
        rename(versions.ours, TilesetId("paint"), TilesetId("colours"));
        rename(versions.ours, VariableId("opened"), VariableId("open"));
        const Project merged = parseProject(projectText(mergeProjects(versions).project, "/game"), "/game");
        QCOMPARE(textOf(levelOf(pieceOf(merged.stamps[0]))), textOf(levelOf(chamberOf(merged))));
        QVERIFY(!hasErrors(findProblems(merged)));
    }

    void anotherProjectGetsAllThatARoomUses() {
        const Project source = rooms();
        Project other = projectFrom({.objects = "{id: hero, type: platformer, at: [0, 0]}"});
        const Project excerpt = parseProject(projectText(excerptOf(source, stampOf(chamberOf(source))), "/"), "/");
        const Piece piece = pieceOf(addExcerptDependencies(other, excerpt).stamps[0]);
        placePiece(other, other.levels.editAt(0), piece, {1, 1});
        drawMissingTiles(other);
        QVERIFY(other.variables.find(VariableId("opened")));
        QCOMPARE(tilesOf(other.levels[0], "art").drawn.at({1, 5}).size(), 1U);
        QVERIFY(!hasErrors(findProblems(other)));
    }
};

DIORAMA_TEST(RoomsTest);

} // namespace diorama::test

#include "rooms_test.moc"
