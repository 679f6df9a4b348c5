#include "model/edit/levels.h"
#include "model/edit/merge/merge.h"
#include "model/edit/naming.h"
#include "model/edit/paint.h"
#include "model/io/problems.h"
#include "model/io/project_reader.h"
#include "model/io/project_writer.h"
#include "tests/support/test.h"

namespace diorama::test {

namespace {

const QString sharedWork =
    "tilesets:\n"
    "- {id: a, tiles: [{id: 0}, {id: 1}, {id: 2}], terrain_sets: [{id: s, terrains: [{id: grass}]}]}\n"
    "- {id: b, tiles: [{id: 0}]}\n"
    "- {id: c, tiles: [{id: 0}]}\n"
    "agent_types: [{id: bat, behaviors: [{do: seek, target: hero}, {do: wander}]}]\n"
    "rigs:\n"
    "- id: r\n"
    "  bones: [{id: hip}, {id: arm, parent: hip}, {id: leg, parent: hip}]\n"
    "  parts: [{id: p, bone: hip}]\n"
    "  clips: [{id: walk, tracks: [{bone: hip, property: angle, keys: [[0, 0], [60, 90]]}]}]\n"
    "levels:\n"
    "- id: cave\n"
    "  size: [6, 2]\n"
    "  layers:\n"
    "  - {id: ground, type: tiles, tilesets: [a], rows: \". . . . . .\\n0 1 0 0 2 0\"}\n"
    "  - {id: back, type: objects, objects: [{id: hero, type: point, at: [1, 2]}, {id: flag, type: goal, at: [9, "
    "9]}]}\n"
    "  - {id: front, type: objects, objects: []}\n";

/// Pairs of what to find in that project, and what to put there.
using Changes = QStringList;

Project workWith(const Changes& changes) {
    QString text = sharedWork;
    for (qsizetype index = 0; index < changes.size(); index += 2) {
        if (!text.contains(changes[index]))
            throw std::logic_error("there is no " + changes[index].toStdString());
        text.replace(changes[index], changes[index + 1]);
    }
    return projectFromYaml(text.toStdString());
}

QString messagesOf(const Merged& merged) {
    QStringList messages;
    for (const Conflict& conflict : merged.conflicts)
        messages << QString::number(conflict.line) + ": " + QString::fromStdString(conflict.message);
    return messages.join('\n');
}

QString textOf(const Project& project) {
    return QString::fromStdString(projectText(project, "/game"));
}

TileLayer& groundOf(Project& project) {
    return *project.levels.editAt(0).layers.editAt(0).as<TileLayer>();
}

} // namespace

class MergeTest : public QObject {
    Q_OBJECT

private slots:
    void bothSidesAreKept_data() {
        QTest::addColumn<Changes>("ours");
        QTest::addColumn<Changes>("theirs");
        QTest::addColumn<Changes>("wanted");
        const auto row = [](const char* name, const Changes& ours, const Changes& theirs,
                            const Changes& wanted = {}) {
            QTest::newRow(name) << ours << theirs << (wanted.isEmpty() ? ours + theirs : wanted);
        };
        const QString sky = ". . . . . .";
        row("one row", {sky, "1 . . . . ."}, {sky, ". 2 . . . ."}, {sky, "1 2 . . . ."});
        row("a new tileset each", {"[a]", "[a, b]", sky, "1:0"}, {"[a]", "[a, c]", sky, ". 1:0"},
            {"[a]", "[a, b, c]", sky, "1:0 2:0"});
        row("fields of one object", {"at: [9, 9]", "at: [5, 9]"}, {"type: goal", "type: goal, size: [8, 8]"});
        row("unknown keys", {"id: cave", "id: cave\n  mine: 1"}, {"size: [6, 2]", "size: [6, 2]\n  yours: 2"});
        row("keys of one track", {"[0, 0]", "[0, 0], [10, 5]"}, {"[60, 90]", "[20, 7], [60, 80]"});
        row("behaviours", {"{do: wander}", "{do: wander}, {do: align}"},
            {"target: hero", "target: hero, weight: 2"});
        row("a deletion beside an edit", {", {id: leg, parent: hip}", ""}, {"id: arm,", "id: arm, angle: 4,"});
        row("an order beside an edit", {"{id: hip}, ", "", "hip}]\n  parts", "hip}, {id: hip}]\n  parts"},
            {"id: arm,", "id: arm, angle: 4,"});
        row("the same change", {"id: arm,", "id: arm, angle: 4,", sky, "1"}, {"id: arm,", "id: arm, angle: 4,"},
            {"id: arm,", "id: arm, angle: 4,", sky, "1"});
        row("a rename beside an edit", {"hip", "pelvis"}, {"{id: hip}", "{id: hip, angle: 3}"},
            {"{id: hip}", "{id: hip, angle: 3}", "hip", "pelvis"});
        row("another layer beside an edit",
            {", {id: flag, type: goal, at: [9, 9]}", "", "objects: []",
             "objects: [{id: flag, type: goal, at: [9, 9]}]"},
            {"[9, 9]", "[7, 7]"});
        row("a level each, of one name", {"[]}\n", "[]}\n- {id: level, size: [3, 3]}\n"},
            {"[]}\n", "[{id: d, type: door, at: [0, 0], to: level}]}\n- {id: level, size: [4, 4]}\n"},
            {"[]}\n", "[{id: d, type: door, at: [0, 0], to: level2}]}\n- {id: level, size: [3, 3]}\n- {id: "
                      "level2, size: [4, 4]}\n"});
        row("an object each, of one name", {"[9, 9]}", "[9, 9]}, {id: coin, type: point, at: [1, 1]}"},
            {"objects: []", "objects: [{id: coin, type: point, at: [2, 2]}]", "target: hero", "target: coin"},
            {"[9, 9]}", "[9, 9]}, {id: coin, type: point, at: [1, 1]}", "objects: []",
             "objects: [{id: coin2, type: point, at: [2, 2]}]", "target: hero", "target: coin2"});
        row("a bone each, of one name", {"hip}]\n  parts", "hip}, {id: bone, parent: arm}]\n  parts"},
            {"hip}]\n  parts", "hip}, {id: bone, parent: leg}]\n  parts", "p, bone: hip", "p, bone: bone"},
            {"hip}]\n  parts", "hip}, {id: bone, parent: arm}, {id: bone2, parent: leg}]\n  parts", "p, bone: hip",
             "p, bone: bone2"});
        const QString grass = "{id: grass}]";
        row("a terrain each",
            {grass, "{id: grass}, {id: t}], tiles: [{id: 0, marks: [2, 0, 0, 0, 0, 0, 0, 0, 1]}]"},
            {grass, "{id: grass}, {id: t, color: '#f00'}], tiles: [{id: 1, marks: [2, 0, 0, 0, 0, 0, 0, 0, 1]}]"},
            {grass, "{id: grass}, {id: t}, {id: t2, color: '#f00'}], tiles: [{id: 0, marks: [2, 0, 0, 0, 0, 0, 0, "
                    "0, 1]}, {id: 1, marks: [3, 0, 0, 0, 0, 0, 0, 0, 1]}]"});
    }

    void bothSidesAreKept() {
        QFETCH(Changes, ours);
        QFETCH(Changes, theirs);
        QFETCH(Changes, wanted);
        const Merged merged = mergeProjects({workWith({}), workWith(ours), workWith(theirs)});
        QCOMPARE(messagesOf(merged), "");
        QCOMPARE(textOf(merged.project), textOf(workWith(wanted)));
        QCOMPARE(messagesOf(mergeProjects({workWith({}), workWith(theirs), workWith(ours)})), "");
    }

    void aConflictIsNamedAndHoldsOurs_data() {
        QTest::addColumn<Changes>("ours");
        QTest::addColumn<Changes>("theirs");
        const auto row = [](const Changes& ours, const Changes& theirs, const char* message) {
            QTest::newRow(message) << ours << theirs;
        };
        const QString flag = ", {id: flag, type: goal, at: [9, 9]}";
        row({"0 1 0", "0 2 0"}, {"0 1 0", "0 . 0"},
            "16: level \"cave\", layer \"ground\": each side painted another tile at [1, 1]");
        row({"[9, 9]", "[1, 9]"}, {"[9, 9]", "[2, 9]"}, "object \"flag\": each side changed `at` in another way");
        row({flag, ""}, {"[9, 9]", "[2, 9]"}, "object \"flag\": we deleted it, and they changed it");
        row({"[9, 9]", "[2, 9]"}, {flag, ""}, "object \"flag\": they deleted it, and we changed it");
        row({flag, ""}, {flag, "", "objects: []", "objects: [" + flag.mid(2) + ']'},
            "the other moved it to another layer");
        row({"[60, 90]", "[60, 1]"}, {"[60, 90]", "[60, 2]"},
            "track \"hip\" angle: the key at tick 60: each side changed it");
        row({"arm", "wing"}, {"arm", "fin"}, "bone \"wing\": each side gave it another name");
        row({"arm", "wing"}, {"{id: arm, parent: hip}, ", ""}, "one side renamed it, and the other deleted it");
        row({"[6, 2]", "[9, 2]"}, {"[6, 2]", "[6, 5]", "0 1 0", "1 1 1"},
            "level \"cave\": each side gave it another size");
        row({"[6, 2]", "[5, 2]", "2 0\"", "2\"", ". . . . . .", "."}, {". . . . . .", ". . . . . 1"},
            "one side's resize cuts off");
        row({"{do: seek, target: hero}, {do: wander}", "{do: wander}, {do: seek, target: hero}"},
            {"{do: wander}", "{do: wander, weight: 3}"}, "each side changed `behaviors`");
    }

    void aConflictIsNamedAndHoldsOurs() {
        QFETCH(Changes, ours);
        QFETCH(Changes, theirs);
        const Merged merged = mergeProjects({workWith({}), workWith(ours), workWith(theirs)});
        QVERIFY2(messagesOf(merged).contains(QTest::currentDataTag()), qPrintable(messagesOf(merged)));
        QCOMPARE(merged.conflicts.size(), 1U);
        QCOMPARE(textOf(merged.project), textOf(workWith(ours)));
    }

    void paintFollowsTheOtherSidesResize() {
        VERIFY_PROPERTY(50, [] {
            const Vec2i before{pickInt(0, 3), pickInt(0, 3)};
            const CellRange range{Vec2i{} - before, Vec2i{6, 2} + Vec2i{pickInt(1, 3), pickInt(0, 3)}};
            Project resized = workWith({});
            resizeLevel(resized.levels.editAt(0), range);
            const Project painted = workWith({". . . . . .", ". . 1", "[1, 2]", "[40, 2]"});
            Project wanted = painted;
            resizeLevel(wanted.levels.editAt(0), range);
            const Merged merged = pickBool() ? mergeProjects({workWith({}), resized, painted})
                                             : mergeProjects({workWith({}), painted, resized});
            RC_ASSERT(merged.conflicts.empty());
            RC_ASSERT(bool(merged.project == wanted));
        });
    }

    void eachCellGoesToWhoeverChangedIt() {
        VERIFY_PROPERTY(200, [] {
            Versions<Project> versions{workWith({}), workWith({}), workWith({})};
            Project wanted = versions.base;
            bool clashes = false;
            CellRange{{}, {6, 2}}.forEach([&](Vec2i at) {
                const Cell base = groundOf(versions.base).cells.at(at);
                const auto pickCell = [&] {
                    return pickInt(0, 3) > 0 ? base : pickFrom(std::array{Cell(), Cell(0, 1), Cell(0, 1, {true})});
                };
                const Cell ours = pickCell();
                const Cell theirs = pickCell();
                groundOf(versions.ours).cells.set(at, ours);
                groundOf(versions.theirs).cells.set(at, theirs);
                groundOf(wanted).cells.set(at, ours == base ? theirs : ours);
                clashes = clashes || (ours != base && theirs != base && ours != theirs);
            });
            const Merged merged = mergeProjects(versions);
            RC_ASSERT(bool(merged.project == wanted));
            RC_ASSERT(merged.conflicts.empty() == !clashes);
        });
    }

    void anyProjectsMergeIntoOneThatOpens() {
        VERIFY_PROPERTY(150, [] {
            const Project base = pickProject();
            const Project ours = pickProject();
            const Project merged = mergeProjects({base, ours, pickProject()}).project;
            RC_ASSERT(bool(parseProject(projectText(merged, "/game"), "/game") == merged));
            for (const Versions<Project>& versions :
                 {Versions<Project>{base, base, ours}, {base, ours, base}, {base, ours, ours}}) {
                const Merged plain = mergeProjects(versions);
                RC_ASSERT(plain.conflicts.empty());
                RC_ASSERT(bool(plain.project == ours));
            }
        });
    }
};

DIORAMA_TEST(MergeTest);

} // namespace diorama::test

#include "merge_test.moc"
