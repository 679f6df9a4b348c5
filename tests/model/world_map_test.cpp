#include "model/edit/layers.h"
#include "model/edit/levels.h"
#include "model/edit/rooms/lines.h"
#include "model/edit/world_map.h"
#include "tests/support/test.h"

namespace diorama::test {

class WorldMapTest : public QObject {
    Q_OBJECT

    static Project worldOf(const std::vector<CellRange>& rooms) {
        Project project;
        for (const CellRange& room : rooms) {
            Level& level = *project.levels.edit(addLevel(project, nullptr));
            level.size = room.size();
            level.worldAt = boxOf(room, level.tileSize).min;
            level.hasRoomEdges = true;
        }
        return project;
    }

private slots:
    void aNewLevelTouchesItsNeighbourAndOverlapsNothing() {
        VERIFY_PROPERTY(200, [] {
            std::vector<CellRange> rooms;
            for (int count = pickInt(1, 6); count > 0; --count)
                rooms.push_back(
                    CellRange{{}, {pickInt(1, 20), pickInt(1, 20)}}.movedBy({pickInt(-25, 25), pickInt(-25, 25)}));
            Project project = worldOf(rooms);
            const std::optional<Box> place = freePlaceBeside(project, 0, pickFrom(levelSides));
            RC_ASSERT(place || rooms.size() > 1);
            if (!place)
                return;
            for (const Box& other : worldLayout(project))
                RC_ASSERT(!other.overlaps(*place));
            const LevelId added = addLevelBeside(project, 0, *place);
            RC_ASSERT(worldLayout(project).back() == *place);
            RC_ASSERT(std::ranges::count(exitsOf(project, project.levels[0]), added) == 1);
            RC_ASSERT(std::ranges::count(exitsOf(project, *project.levels.find(added)), project.levels[0].id) ==
                      1);
        });
    }

    void aPlaceSlidesAlongASideThatIsPartlyTaken() {
        const Project project = worldOf({{{0, 0}, {10, 10}}, {{10, 0}, {14, 4}}, {{-5, 0}, {0, 9}}});
        QVERIFY(freePlaceBeside(project, 0, {1, 0}) == boxOf({{10, 4}, {20, 14}}, Level().tileSize));
        QVERIFY(!freePlaceBeside(project, 0, {-1, 0}));
    }

    void aRowOfLevelsStaysJoinedWhenColumnsAreInsertedOrDeleted() {
        VERIFY_PROPERTY(100, [] {
            const Project before = worldOf({{{0, 0}, {10, 10}},
                                            {{10, 0}, {20, 10}},
                                            {{20, 0}, {30, 10}},
                                            {{30, 0}, {40, 10}},
                                            {{900, 0}, {910, 10}}});
            Project project = before;
            const auto index = static_cast<std::size_t>(pickInt(0, 3));
            const Level& level = before.levels[index];
            const Lines lines{Axis::X, pickInt(0, 5), pickInt(1, 4)};
            if (pickInt(0, 1) == 0)
                insertLines(project, level.id, lines, LineFill::Empty);
            else
                deleteLines(project, level.id, lines);
            const bool fixesFirst = pickInt(0, 1) == 0;
            keepLevelsJoined(project, level, Axis::X, fixesFirst ? FixedEdge::First : FixedEdge::Last);
            const std::vector<Box> old = worldLayout(before);
            const std::vector<Box> boxes = worldLayout(project);
            RC_ASSERT((fixesFirst ? boxes[index].min == old[index].min : boxes[index].max == old[index].max));
            for (std::size_t left = 0; left < 3; ++left)
                RC_ASSERT(boxes[left].max.x == boxes[left + 1].min.x);
            RC_ASSERT(boxes[4] == old[4]);
        });
    }

    void aLevelAddedBesideAnotherHasItsLayersButNotTheirContents() {
        Project project = worldOf({{{0, 0}, {10, 10}}});
        Level& model = project.levels.editAt(0);
        model.layers.editAt(0).id = LayerId("Walls");
        addLayer(model, ImageLayer{ImagePath{"sky.png"}});
        const SharedList<Layer> empty = model.layers;
        model.layers.editAt(0).as<TileLayer>()->cells.set({1, 1}, Cell(0, 3));
        model.layers.editAt(1).as<ObjectLayer>()->objects.append({});
        addLevelBeside(project, 0, *freePlaceBeside(project, 0, {1, 0}));
        QVERIFY(project.levels[1].layers == empty);
    }

    void roomEdgesDoNotLeadIntoAnotherWorld() {
        Project project = worldOf({{{0, 0}, {10, 10}}, {{10, 0}, {20, 10}}});
        QCOMPARE(neighboursOf(project, project.levels[0]).size(), 1U);
        project.levels.editAt(1).world = "night";
        QVERIFY(neighboursOf(project, project.levels[0]).empty());
        QVERIFY(levelsAround(project, project.levels[0]).empty());
    }

    void aBoxThatFacesTheSideIsPreferred() {
        const std::vector<Box> boxes{Box::at({}, {10, 10}), Box::at({10, 10}, {10, 10}), Box::at({30, 2}, {5, 5}),
                                     Box::at({2, -10}, {30, 10})};
        QVERIFY(boxOnSide(boxes[0], {1, 0}, boxes) == 2U);
        QVERIFY(boxOnSide(boxes[0], {0, 1}, boxes) == 1U);
        QVERIFY(boxOnSide(boxes[0], {0, -1}, boxes) == 3U);
        QVERIFY(!boxOnSide(boxes[0], {-1, 0}, boxes));
    }

    void edgesSnapExactlyAndGiveGuides() {
        const std::vector<Box> boxes{Box::at({3, 5}, {100, 100}), Box::at({200, 200}, {50, 50})};
        const LevelSnap corner = snapLevel(boxes, 1, {-93.3, -197.7}, 8, {16, 16});
        QCOMPARE(corner.offset, (Vec2{-97, -195}));
        QCOMPARE(corner.guides.size(), 2U);
        QCOMPARE(snapLevel(boxes, 1, {-93.3, -170}, 8, {16, 16}).offset, (Vec2{-97, -176}));
        QVERIFY(snapLevel(boxes, 1, {-93.3, 900}, 8, {16, 16}).guides.empty());
    }
};

DIORAMA_TEST(WorldMapTest);

} // namespace diorama::test

#include "world_map_test.moc"
