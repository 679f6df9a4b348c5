#include "model/exchange/files.h"
#include "model/io/inputs.h"
#include "model/io/project_reader.h"
#include "model/io/project_writer.h"
#include "model/io/rows.h"
#include "tests/support/field_reference.h"
#include "tests/support/test.h"

namespace diorama::test {
namespace {

Project reloaded(const Project& project) {
    return parseProject(projectText(project, "/game"), "/game");
}

} // namespace

class FormatTest : public QObject {
    Q_OBJECT

private slots:
    void saveAndLoadGiveTheSameProjectAndBytes() {
        VERIFY_PROPERTY(300, [] {
            const Project project = pickProject();
            const std::string text = projectText(project, "/game");
            RC_LOG(text);
            const Project loaded = parseProject(text, "/game");
            RC_ASSERT(bool(loaded == project));
            RC_ASSERT(projectText(loaded, "/game") == text);
        });
    }

    void savingAnUnchangedFileGivesTheSameBytes() {
        for (const char* name : {"format1/project", "format1/replay", "reference/blocks", "reference/chain",
                                 "reference/chase", "reference/ghost", "reference/nest"}) {
            const QString path = fixturePath(name) + ".diorama.yaml";
            QCOMPARE(projectText(loadProject(path), QFileInfo(path).path().toStdString()),
                     readFile(path).toStdString());
        }
    }

    void format1ProjectLoadsWithTheSameValues() {
        const Project project = loadProject(fixturePath("format1/project.diorama.yaml"));
        QCOMPARE(project.seed, Seed{7});
        QCOMPARE(project.tilesets[0].tiles[1].color, (Color{0x5fa344, 0x80}));
        QCOMPARE(project.tilesets[1].image.text, fixturePath("format1/art/absent.png").toStdString());
        QCOMPARE(project.agentTypes[0].behaviors[1].range.value(), 12.0);
        QCOMPARE(project.rigs[0].clips[0].tracks[0].keys[0], (Key{0, 0.0, Easing::InOut}));
        const TileGrid& cells = project.levels[0].layers[1].as<TileLayer>()->cells;
        QCOMPARE(cells.filledCount(), 25U);
        QCOMPARE(cells.at({18, 7}), Cell(1, 7, {false, true, true}));
        QCOMPARE(project.levels[0].findObject(ObjectId("cave"))->as<Area>()->spawn.every, 6);
    }

    void oneCellChangesOneLine() {
        Project project = referenceScene("blocks");
        std::string expected = projectText(project, "/game");
        const std::string row = "0 .*14 0*5";
        expected.replace(expected.find(row), row.size(), "0 0h .*13 0*5");
        project.levels.editAt(0).layers.editAt(0).as<TileLayer>()->cells.set({1, 9}, Cell(0, 0, {true}));
        QCOMPARE(projectText(project, "/game"), expected);
    }

    void numbersAreSavedWithFullPrecision() {
        Project project = projectFrom({.objects = "{id: a, type: goal}"});
        for (const double number : {0.1 + 0.2, 1e-300, 5e-324, -1e9, 1.0 / 3}) {
            project.levels.editAt(0).editObject(ObjectId("a"))->at.x = number;
            QVERIFY(reloaded(project) == project);
        }
    }

    void unknownKeysAreKeptAtEveryDepth() {
        const Project project = projectFromYaml(R"(credits:
  - who: Ana
    since: 2026
levels:
  - id: main
    music: 'true'
    layers:
      - {id: things, type: objects, z: 1.50, objects: [{id: a, type: area, hp: ~, spawn: {wave: [1, 2]}}]}
)");
        const std::string text = projectText(project, "/game");
        for (const char* kept : {"\ncredits: [{who: Ana, since: 2026}]\n", "\n    music: \"true\"\n",
                                 "\n        z: 1.50\n", "spawn: {wave: [1, 2]}, hp: null}"})
            QVERIFY2(text.find(kept) != std::string::npos, kept);
        QVERIFY(reloaded(project) == project);
    }

    void yamlAliasesAndMergeKeysAreResolved() {
        const Project project =
            projectFromYaml("agent_types:\n- &ant {id: ant, radius: 2}\n- {<<: *ant, id: queen}");
        QCOMPARE(project.agentTypes[1].id, AgentTypeId("queen"));
        QCOMPARE(project.agentTypes[1].radius, 2.0);
    }

    void jsonIsAcceptedAsYaml() {
        QCOMPARE(parseProject("{\n\t\"diorama\": 1,\n\t\"name\": \"x\"\n}", "/game").name, "x");
    }

    void rowsEncodeCellsFlipsAndRepeats() {
        const TileGrid grid = parseRows("7 . 1:7 7hv*2\n\n\t3D", {{5, 9}, 2}, 1);
        QCOMPARE(grid.at({0, 0}), Cell(0, 7));
        QCOMPARE(grid.at({2, 0}), Cell(1, 7));
        QCOMPARE(grid.at({4, 0}), Cell(0, 7, {true, true, false}));
        QCOMPARE(grid.at({0, 2}), Cell(0, 3, {false, false, true}));
        QCOMPARE(rowsText(grid), "7 . 1:7 7hv 7hv\n.\n3d\n");
    }

    void inputsIgnoreCaseAndAreRunLengthEncoded() {
        const Inputs inputs = parseInputLines("2 RIGHT Jump\n\n0 up\n1 # wait\n1 left up down action");
        QVERIFY(inputs == (Inputs{{20}, {20}, {0}, {43}}));
        QCOMPARE(inputLines(inputs), "2 right jump\n1\n1 left up down action\n");
    }

    void fieldReferencePageIsUpToDate() {
        const QString page = sourcePath("docs/fields.md");
        if (qEnvironmentVariableIsSet("DIORAMA_UPDATE_DOCS"))
            writeFile(page, fieldReference());
        QVERIFY2(readFile(page).toStdString() == fieldReference(),
                 "run this test with DIORAMA_UPDATE_DOCS=1 to regenerate docs/fields.md");
    }
};

DIORAMA_TEST(FormatTest);

} // namespace diorama::test

#include "format_test.moc"
