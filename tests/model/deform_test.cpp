#include "model/edit/rigs/deform.h"
#include "model/edit/rigs/meshes.h"
#include "model/edit/rigs/rigs.h"
#include "model/edit/rigs/weights.h"
#include "model/geometry/outline.h"
#include "model/geometry/part_regions.h"
#include "model/present/draw/rig_drawing.h"
#include "model/rig/skinning.h"
#include "tests/support/rigs.h"
#include "tests/support/test.h"

namespace diorama::test {

namespace {

const PartId flagPart("flag");

/// Returns a rig with a square mesh of 40 pixels. Its left points follow `pole`, and its right points `tip`.
/// `tipWeights` and `mesh` add keys to those maps.
Rig flagRig(const std::string& tipWeights = "", const std::string& mesh = "") {
    return rigFromYaml(
        "bones: [{id: pole, length: 20}, {id: tip, parent: pole, at: [20, 0], length: 20}], parts: [{id: flag, "
        "bone: pole, shape: image, image: f.png, size: [40, 40], pivot: [0, 0], mesh: {points: [[0, 0], [1, 0], "
        "[1, 1], [0, 1]], outline: 4, triangles: [0, 1, 2, 0, 2, 3], weights: [{bone: pole, values: [1, 0, 0, "
        "1]}, {bone: tip, values: [0, 1, 1, 0]" +
        tipWeights + "}]" + mesh +
        "}}], clips: [{id: wave, length: 40, tracks: [{part: flag, property: mesh_points, keys: [[0, []], [20, "
        "[[0, 0], [8, 0], [8, 0]]]]}, {bone: tip, property: angle, keys: [[20, 0], [40, 90]]}]}]");
}

std::vector<Vec2> flagPoints(const Rig& rig, double tick) {
    return skinnedPoints(rig, restPose(rig), poseRig(rig, &rig.clips[0], tick), rig.parts[0]);
}

} // namespace

class DeformTest : public QObject {
    Q_OBJECT

private slots:
    void keysAddToTheRestShapeAndTurnWithTheBones() {
        const Rig rig = flagRig("", ", offsets: [[0, -3], [2, 0]]");
        COMPARE_NEAR(flagPoints(rig, 0)[0], Vec2{0, -3});
        COMPARE_NEAR(flagPoints(rig, 10)[1], Vec2{46, 0});
        COMPARE_NEAR(flagPoints(rig, 20)[3], Vec2{0, 40});
        COMPARE_NEAR(flagPoints(rig, 40)[1], Vec2{20, 30});
    }

    void crossFadesAndLayersBlendMeshPoints() {
        const Armature armature(flagRig());
        const Armature::BoundClip clip = armature.bind(armature.rig().clips[0]);
        const LocalPose waved = armature.localPoseAt(clip, 20);
        COMPARE_NEAR(blended(waved, armature.rest(), 0.25).parts[0].meshOffsets[1], Vec2{6, 0});
        COMPARE_NEAR(armature.withLayer(armature.rest(), clip, 20, 0.5).parts[0].meshOffsets[2], Vec2{4, 0});
    }

    void movedPointsLandWhereTheyAreDraggedInAnyPose() {
        VERIFY_PROPERTY(100, [] {
            Rig rig = flagRig();
            brushWeights(rig, flagPart, BoneId("pole"), {0, 0.4, 0, 0});
            rig.parts.editAt(0).angle = pickNumber(-180, 180);
            rig.parts.editAt(0).flipX = pickBool();
            Pose pose = poseRig(rig, &rig.clips[0], pickNumber(0, 40));
            const std::vector<Vec2> before = skinnedPoints(rig, restPose(rig), pose, rig.parts[0]);
            const std::vector<Vec2> moves{{}, pickPoint({{-50, -50}, {50, 50}}), {}, {3, 4}};
            pose.parts[0].meshOffsets = withPointsMoved(rig, pose, rig.parts[0], pose.parts[0].meshOffsets, moves);
            const std::vector<Vec2> after = skinnedPoints(rig, restPose(rig), pose, rig.parts[0]);
            for (std::size_t point = 0; point < moves.size(); ++point)
                RC_ASSERT(distance(after[point], before[point] + moves[point]) < 0.01);
        });
    }

    void keysKeepTheirShapeWhenPointsComeAndGo() {
        VERIFY_PROPERTY(100, [] {
            Rig rig = flagRig("", ", offsets: [[0, 0], [0, 0], [0, 5], [0, 5]]");
            for (int edit = pickInt(1, 6); edit > 0; --edit) {
                Mesh mesh = *rig.parts[0].mesh;
                const Vec2 at = pickPoint({{1, 1}, {99, 99}}) / 100;
                if (pickBool())
                    insertMeshPoint(mesh, {40, 40}, mesh.points.size(), at, false);
                else if (pickBool())
                    insertMeshPoint(mesh, {40, 40}, 1, {mesh.points[1].x * at.x, 0}, true);
                else if (pickBool())
                    mesh = meshWithin(std::vector<Vec2>{{0, 0}, {1, 0}, {1, 1}, {0, 1}}, {40, 40}, pickInt(4, 40));
                else if (std::ssize(mesh.points) > mesh.outline)
                    removeMeshPoint(mesh, {40, 40}, static_cast<std::size_t>(mesh.outline));
                replaceMesh(rig, flagPart, mesh);
            }
            // The key stretches the image evenly to the right, and the rest shape stretches it downwards.
            const std::vector<Vec2> shown = flagPoints(rig, 20);
            for (std::size_t point = 0; point < shown.size(); ++point)
                RC_ASSERT(distance(shown[point], scaled(rig.parts[0].mesh->points[point], {48, 45})) < 0.02);
        });
    }

    void removingAMeshRemovesOnlyItsKeys() {
        Rig rig = flagRig();
        removeMesh(rig, flagPart);
        QVERIFY(!rig.parts[0].mesh);
        QCOMPARE(rig.clips[0].tracks.size(), 1U);
        QCOMPARE(rig.clips[0].tracks[0].property, AnimatedProperty::Angle);
    }

    void bentMeshFollowsItsPartWhenThatIsScaledOrMoved() {
        for (const char* bind : {"", ", bind: [[-15, 4], [0.8, 0.6], [-0.6, 0.8]]"}) {
            const Rig before = flagRig(bind, ", offsets: [[0, -3]]");
            Rig rig = before;
            Part& part = rig.parts.editAt(0);
            scalePart(part, {2, 2});
            movePivot(part, {10, 30});
            part.at = part.at + Vec2{5, 0};
            rig.bones.editAt(1).angle = 40;
            keepMeshesInShape(rig, before);
            for (std::size_t point = 0; point < 4; ++point)
                QVERIFY(distance(flagPoints(rig, 20)[point], flagPoints(before, 20)[point] * 2 + Vec2{5, 0}) <
                        0.01);
        }
    }

    void autoWeightsKeepTheShapeOfABindPose() {
        Rig rig = flagRig(", bind: [[-15, 4], [0.8, 0.6], [-0.6, 0.8]]");
        const std::vector<Vec2> before = flagPoints(rig, 20);
        QVERIFY(distance(before[1], {48, 0}) > 10);
        applyAutoWeights(rig, flagPart);
        for (std::size_t point = 0; point < 4; ++point)
            QVERIFY(distance(flagPoints(rig, 20)[point], before[point]) < 0.01);
    }

    void smoothingAveragesWeightsWithTheNeighbours() {
        Rig rig = flagRig();
        smoothWeights(rig, flagPart, {1, 0.5, 0, 0});
        const Mesh& mesh = *rig.parts[0].mesh;
        QCOMPARE(weightOf(mesh, BoneId("tip"), 0), 0.5);
        QCOMPARE(weightOf(mesh, BoneId("tip"), 1), 0.833);
        QCOMPARE(weightOf(mesh, BoneId("pole"), 1), 0.167);
        QCOMPARE(weightOf(mesh, BoneId("tip"), 2), 1.0);
    }

    void maskFollowsTheKeysOfItsMeshAndLimitsTheBounds() {
        Rig rig = flagRig();
        rig.parts.editAt(0).isShown = false;
        rig.parts.append(rigFromYaml("parts: [{id: sky, shape: box, size: [500, 500], mask: flag}]").parts[0]);
        const Pose rest = restPose(rig);
        const Pose waved = poseRig(rig, &rig.clips[0], 20);
        QVERIFY(isHiddenAt(rig, rest, 0, {20, 10}));
        QVERIFY(!isHiddenAt(rig, rest, 1, {20, 10}));
        QVERIFY(isHiddenAt(rig, rest, 1, {44, 10}));
        QVERIFY(!isHiddenAt(rig, waved, 1, {44, 10}));
        COMPARE_NEAR(drawnBounds(rig, waved, {}).size(), Vec2{48, 40});
        COMPARE_NEAR(boundsOf(rigShapes(rig, waved)).size(), Vec2{48, 40});
    }
};

DIORAMA_TEST(DeformTest);

} // namespace diorama::test

#include "deform_test.moc"
