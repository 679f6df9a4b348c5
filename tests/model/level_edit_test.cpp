#include "model/edit/levels.h"
#include "model/edit/naming.h"
#include "model/edit/objects/objects.h"
#include "model/edit/objects/presets.h"
#include "model/exchange/files.h"
#include "model/io/problems.h"
#include "model/io/project_reader.h"
#include "model/io/project_writer.h"
#include "tests/support/test.h"

namespace diorama::test {
namespace {

/// Gives a new id to every record in the project.
void renameEverything(Project& project) {
    const Project before = project;
    const auto renameEach = [&]<class Kind>(const SharedList<Kind>& list, const auto&... scope) {
        for (const Kind& record : list)
            rename(project, scope..., record.id, Id<Kind>(record.id.text() + "'"));
    };
    for (const Rig& rig : before.rigs) {
        renameEach(rig.bones, rig.id);
        renameEach(rig.parts, rig.id);
        renameEach(rig.clips, rig.id);
        renameEach(rig.skins, rig.id);
        renameEach(rig.constraints, rig.id);
    }
    for (const Level& level : before.levels) {
        for (const Layer& layer : level.layers)
            if (const ObjectLayer* content = layer.as<ObjectLayer>())
                renameEach(content->objects, level.id);
        renameEach(level.layers, level.id);
    }
    renameEach(before.tilesets);
    renameEach(before.agentTypes);
    renameEach(before.rigs);
    renameEach(before.levels);
}

std::vector<Vec2> agentPositions(const Project& project, std::size_t level) {
    World world(compile(project, project.levels[level], project.seed));
    for (int tick = 0; tick < 60; ++tick)
        world.step({});
    std::vector<Vec2> positions;
    for (const AgentState& agent : world.agents())
        positions.push_back(agent.motion.position);
    return positions;
}

Project projectWithAllKinds() {
    return loadProject(fixturePath("format1/project.diorama.yaml"));
}

} // namespace

class LevelEditTest : public QObject {
    Q_OBJECT

private slots:
    void newIdGetsTheNextFreeNumber() {
        const Project project = projectFromYaml("rigs: [{id: rig}, {id: rig2}]");
        QCOMPARE(freeId(project.rigs, "arm"), RigId("arm"));
        QCOMPARE(freeId(project.rigs, "rig"), RigId("rig3"));
        QCOMPARE(freeId(project.rigs, "rig2"), RigId("rig3"));
    }

    void renamingUpdatesReferencesAndDoesNotAffectPlay() {
        const Project before = projectWithAllKinds();
        Project project = before;
        renameEverything(project);
        QCOMPARE(project.levels[0].findObject(ObjectId("mill'"))->as<Prop>()->clip, ClipId("turn'"));
        QCOMPARE(findProblems(project).size(), findProblems(before).size());
        QVERIFY(agentPositions(project, 0) == agentPositions(before, 0));
    }

    void editingACopyDoesNotChangeTheOriginal() {
        VERIFY_PROPERTY(100, [] {
            const Project original = pickProject();
            const std::string text = projectText(original, "/game");
            Project copy = original;
            renameEverything(copy);
            setTileSize(copy.levels.editAt(0), {7, 9});
            copy.levels.editAt(0).size = {1, 1};
            resizeLevel(copy.levels.editAt(0), copy.levels[0].cells());
            RC_ASSERT(projectText(original, "/game") == text);
            RC_ASSERT(bool(parseProject(projectText(copy, "/game"), "/game") == copy));
        });
    }

    void renamedAreaKeepsItsSpawns() {
        const Project before = referenceScene("nest");
        Project project = before;
        rename(project, LevelId("main"), ObjectId("nest"), ObjectId("hive"));
        QVERIFY(agentPositions(project, 0) == agentPositions(before, 0));
        QCOMPARE(ObjectNames(project.levels[0]).take("nest"), ObjectId("nest2"));
        rename(project, LevelId("main"), ObjectId("hive"), ObjectId("nest"));
        QVERIFY(project == before);
    }

    void renamingATargetInOneLevelKeepsBothLevelsWorking() {
        Project before = referenceScene("chase");
        Level twin = before.levels[0];
        twin.id = LevelId("twin");
        before.levels.append(twin);
        Project project = before;
        rename(project, twin.id, ObjectId("green"), ObjectId("lime"));
        QVERIFY(agentPositions(project, 0) == agentPositions(before, 0));
        QVERIFY(agentPositions(project, 1) == agentPositions(before, 1));
    }

    void renamingFixesADuplicateId() {
        Project project = projectFromYaml("rigs: [{id: a}, {id: a}]");
        rename(project, RigId("a"), RigId("b"));
        QVERIFY(project == projectFromYaml("rigs: [{id: b}, {id: a}]"));
    }

    void levelsLayersAndObjectsCanBeAddedAndObjectsRemoved() {
        Project project = referenceScene("chase");
        const LevelId added = addLevel(project, &project.levels[0]);
        Level& level = *project.levels.edit(added);
        QCOMPARE(level.tileSize, (Vec2i{16, 16}));
        QCOMPARE(addLayer(level, TileLayer(), LayerId("tiles")), LayerId("tiles2"));
        QCOMPARE(level.layers[1].id, LayerId("tiles2"));

        const Object area = objectFromPoints(Area(), {{10, 10}, {30, 10}, {30, 50}});
        QCOMPARE(area.at, (Vec2{20, 30}));
        QCOMPARE(area.as<Area>()->points[0], (Vec2{-10, -20}));
        QCOMPARE(addObject(level, LayerId("objects"), area), ObjectId("area"));
        QCOMPARE(addObject(level, LayerId("objects"), area), ObjectId("area2"));
        removeObjects(level, {ObjectId("area")});
        QVERIFY(!level.findObject(ObjectId("area")));
        QVERIFY(level.findObject(ObjectId("area2")));
    }

    void changingTileSizeDoesNotAffectPlay() {
        Project project = referenceScene("blocks");
        setTileSize(project.levels.editAt(0), {16, 8});
        const World world = play(project, readFile(fixturePath("reference/blocks.inputs")).toStdString());
        QVERIFY(world.finished());
        QCOMPARE(world.tick(), 383);
    }

    void newPlayersAndAgentTypesScaleToTheTileSize() {
        const Project project = referenceScene("chase");
        QCOMPARE(std::get<Platformer>(scaledToTileSize(project.levels[0], Platformer())),
                 (Platformer{.size = {16, 16}, .runSpeed = 3, .jumpSpeed = 10, .gravity = 0.5, .climbSpeed = 1}));
        Project withAgent = project;
        const AgentTypeId added = addAgentType(withAgent, &project.levels[0], Preset::Blank);
        QCOMPARE(withAgent.agentTypes.find(added)->radius, 8.0);
    }
};

DIORAMA_TEST(LevelEditTest);

} // namespace diorama::test

#include "level_edit_test.moc"
