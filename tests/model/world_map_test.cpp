#include "model/edit/levels.h"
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
