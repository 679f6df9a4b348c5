#include "model/autotile/auto_layers.h"
#include "model/edit/autotile/layer_edits.h"
#include "model/edit/autotile/value_edits.h"
#include "model/edit/levels.h"
#include "model/edit/tiles/tilesets.h"
#include "model/exchange/files.h"
#include "model/project/autotile/values.h"
#include "model/project/tiles/layer_cells.h"
#include "tests/support/test.h"

#include <set>

namespace diorama::test {

class ValueEditsTest : public QObject {
    Q_OBJECT

    static Project platformer() { return loadProject(sourcePath("resources/templates/platformer.diorama.yaml")); }

    /// Returns whether all the layers that auto-layers name are in the level, and none reads itself.
    static bool hasWholeLinks(const Level& level) {
        return std::ranges::all_of(level.layers, [&](const Layer& layer) {
            if (!isAutoLayer(layer))
                return true;
            const auto isReadable = [&](const LayerId& id) {
                return level.layers.find(id) && canRead(level, layer.id, *level.layers.find(id));
            };
            const AutoTiling& tiling = layer.as<TileLayer>()->tiling;
            return std::ranges::all_of(tiling.sources, isReadable) &&
                   (tiling.clearedUnder.empty() || isReadable(tiling.clearedUnder));
        });
    }

private slots:
    void newValuesDifferInNumberNameAndColour() {
        Project project;
        Tileset values = *project.tilesets.find(addValueSet(project, {16, 16}));
        std::set<std::string> names;
        std::set<std::uint32_t> colors;
        for (int number = 1; number <= 12; ++number) {
            QCOMPARE(addValue(values, "wall", Collision::Solid), number);
            names.insert(valueName(values, number));
            colors.insert(values.tiles.find(number)->color.rgb);
        }
        QCOMPARE(names.size(), 12U);
        QCOMPARE(colors.size(), 12U);
    }

    void theTemplateHasArtForEveryShapeOfEveryValue() {
        const Project start = platformer();
        VERIFY_PROPERTY(20, [&] {
            Project project = start;
            Level& level = project.levels.editAt(0);
            TileGrid& values = editTiles(level, LayerId("ground"))->cells;
            CellRange{{}, {10, 10}}.forEach(
                [&](Vec2i at) { values.set(at, pickBool() ? Cell() : Cell(0, pickBool() ? 1 : pickInt(1, 8))); });
            updateAutoLayers(start, project);
            const Level& drawn = project.levels[0];
            findTiles(drawn, LayerId("ground"))->cells.forEachFilled([&](Vec2i at, Cell value) {
                const DrawnStack stack = findTiles(drawn, LayerId("art"))->drawn.at(at);
                RC_ASSERT(stack.size() == 1U);
                RC_ASSERT(tileEntry(project.tilesets[0], stack[0].tile.tile()).collision ==
                          tileEntry(project.tilesets[1], value.tile()).collision);
            });
        });
    }

    void layerEditsLeaveNoAutoLayerWithoutItsSources() {
        const Project start = platformer();
        VERIFY_PROPERTY(200, [&] {
            Project project = start;
            Level level = project.levels[0];
            editTiles(level, LayerId("art"))->tiling.clearedUnder = LayerId("scenery");
            for (int step = 0; step < 10 && !level.layers.empty(); ++step) {
                const LayerId one = pickFrom(level.layers).id;
                const int edit = pickInt(0, 4);
                if (edit == 0)
                    duplicateLayer(level, one);
                else if (edit == 1)
                    groupLayer(level, one);
                else if (edit == 2)
                    shiftLayer(level, one, pickBool() ? 1 : -1);
                else if (edit == 3)
                    mergeDown(project, level, one);
                else if (!readerOutside(level, one))
                    removeLayer(project, level, one);
                RC_ASSERT(hasWholeLinks(level));
            }
            RC_ASSERT(hasWholeLinks(*project.levels.find(addLevel(project, &level))));
        });
    }

    void theCopyOfAGroupReadsItsOwnValues() {
        Level level = platformer().levels[0];
        const LayerId group = groupLayer(level, LayerId("art"));
        moveLayer(level, LayerId("ground"), group, Drop::Inside);
        duplicateLayer(level, group);
        QVERIFY(autoLayersReading(level, LayerId("ground2")) == std::vector{LayerId("art2")});
    }

    void deletingATilesetKeepsTheRulesAndTheLayers() {
        const Project start = platformer();
        Project project = start;
        removeTileset(project, TilesetId("meadow"));
        QVERIFY(project.autoRules[0].tileset.empty());
        QVERIFY(project.autoRules[0].groups == start.autoRules[0].groups);
        removeTileset(project, TilesetId("values"));
        updateAutoLayers(start, project);
        const Layer& ground = *project.levels[0].layers.find(LayerId("ground"));
        QVERIFY(ground.visible && !valueSetOf(project, ground));
        QVERIFY(hasWholeLinks(project.levels[0]));
    }
};

DIORAMA_TEST(ValueEditsTest);

} // namespace diorama::test

#include "value_edits_test.moc"
