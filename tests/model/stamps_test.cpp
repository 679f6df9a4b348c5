#include "model/edit/layers.h"
#include "model/edit/levels.h"
#include "model/edit/piece.h"
#include "model/edit/tiles/paint.h"
#include "model/edit/tiles/stamps.h"
#include "model/io/project_reader.h"
#include "model/io/project_writer.h"
#include "model/project/resolve.h"
#include "tests/support/test.h"

#include <set>

namespace diorama::test {

class StampsTest : public QObject {
    Q_OBJECT

    static CellRange pickRange() {
        return CellRange::between({pickInt(0, 15), pickInt(0, 15)}, {pickInt(0, 15), pickInt(0, 15)});
    }

    static TileLayer pickLayer() {
        TileLayer layer{true, {TilesetId("a"), TilesetId("b")}, {}};
        for (int count = 0; count < 10; ++count)
            layer.cells.fill(pickRange(), Cell(pickBool() ? 1 : 0, count, {pickBool(), pickBool(), pickBool()}));
        return layer;
    }

private slots:
    void cellSetMatchesAStdSet() {
        VERIFY_PROPERTY(200, [] {
            CellSet set;
            std::set<std::pair<int, int>> plain;
            for (int step = 0; step < 8; ++step) {
                const CellRange range = pickRange();
                const bool adds = pickBool();
                adds ? set.add(range) : set.remove(range);
                range.forEach([&](Vec2i at) {
                    adds ? void(plain.emplace(at.x, at.y)) : void(plain.erase({at.x, at.y}));
                });
            }
            const CellRange window = pickRange();
            const std::vector<CellRange> runs = set.runsWithin(window);
            CellRange{{-1, -1}, {17, 17}}.forEach([&](Vec2i at) {
                RC_ASSERT(set.contains(at) == plain.contains({at.x, at.y}));
                RC_ASSERT(std::ranges::count_if(runs, [&](const CellRange& run) { return run.contains(at); }) ==
                          (set.contains(at) && window.contains(at) ? 1 : 0));
            });
            RC_ASSERT(set.empty() == plain.empty());
        });
    }

    void stampRotationsAndFlipsCompose() {
        VERIFY_PROPERTY(50, [] {
            const Stamp stamp = captureStamp(pickLayer(), CellSet(pickRange()));
            const Stamp half = transformedStamp({}, transformedStamp({}, stamp, StampTransform::Clockwise),
                                                StampTransform::Clockwise);
            RC_ASSERT(half == transformedStamp({}, transformedStamp({}, stamp, StampTransform::FlipHorizontal),
                                               StampTransform::FlipVertical));
            RC_ASSERT(transformedStamp({}, transformedStamp({}, stamp, StampTransform::Clockwise),
                                       StampTransform::Anticlockwise) == stamp);
        });
    }

    void overlappingMoveKeepsAllCells() {
        VERIFY_PROPERTY(100, [] {
            const TileLayer before = pickLayer();
            const CellRange range = pickRange();
            const Vec2i offset{pickInt(0, 3), pickInt(0, 3)};
            Level level;
            level.size = {32, 32};
            const LayerId layer = addLayer(level, before);
            rearrange({}, level, {{layer}, CellSet(range)}, {}, RoomMap::moving(range, offset));
            const TileLayer& after = *level.layers[0].as<TileLayer>();
            range.forEach([&](Vec2i at) {
                RC_ASSERT(before.cells.at(at).empty() || after.cells.at(at + offset) == before.cells.at(at));
            });
        });
    }

    void ellipseIsSymmetricAndTouchesItsBounds() {
        VERIFY_PROPERTY(100, [] {
            const CellRange range = pickRange();
            const CellSet cells(cellsInEllipse(range));
            RC_ASSERT(cells.bounds().size().y == range.size().y);
            range.forEach([&](Vec2i at) {
                RC_ASSERT(cells.contains(at) == cells.contains(range.min + range.max - at - Vec2i{1, 1}));
            });
        });
        QCOMPARE(CellSet(cellsInEllipse({{}, {9, 5}})).bounds(), (CellRange{{}, {9, 5}}));
    }

    void growingALevelAndCroppingItBackChangesNoCell() {
        VERIFY_PROPERTY(50, [] {
            const Level before = pickProject().levels[0];
            const Vec2i margin{pickInt(0, 40), pickInt(0, 40)};
            Level level = before;
            resizeLevel(level, {Vec2i{} - margin, level.size + Vec2i{3, 3}});
            resizeLevel(level, before.cells().movedBy(margin));
            for (const Layer& layer : before.layers)
                RC_ASSERT(bool(!holdsTiles(layer) || level.layers.find(layer.id)->content == layer.content));
        });
    }

    void layersStayATreeThroughAnyEdits() {
        VERIFY_PROPERTY(100, [] {
            Project project = pickProject();
            Level& level = project.levels.editAt(0);
            for (int step = 0; step < 20; ++step) {
                if (level.layers.empty())
                    addLayer(level, TileLayer());
                const LayerId one = pickFrom(level.layers).id;
                const std::size_t count = level.layers.size();
                const int edit = pickInt(0, 6);
                if (edit == 0)
                    groupLayer(level, one);
                if (edit == 1)
                    duplicateLayer(level, one);
                if (edit == 2)
                    removeLayer(level, one);
                if (edit == 3)
                    mergeDown(Project(), level, one);
                if (edit == 4)
                    shiftLayer(level, one, pickBool() ? 1 : -1);
                if (edit >= 5)
                    moveLayer(level, one, LayerId(pickFrom(level.layers).id), static_cast<Drop>(pickInt(0, 2)));
                RC_ASSERT(edit < 4 || level.layers.size() == count);
                RC_ASSERT(layerTree(level).size() == level.layers.size());
            }
            RC_ASSERT(parseProject(projectText(project, "/game"), "/game") == project);
        });
    }
};

DIORAMA_TEST(StampsTest);

} // namespace diorama::test

#include "stamps_test.moc"
