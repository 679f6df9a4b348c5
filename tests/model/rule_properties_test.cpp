#include "model/io/project_reader.h"
#include "model/io/project_writer.h"
#include "model/replay/playback.h"
#include "model/replay/recording.h"
#include "tests/support/encounters.h"
#include "tests/support/random_rules.h"
#include "tests/support/test.h"

namespace diorama::test {
namespace {

Inputs pickWanderingInputs(std::size_t ticks) {
    std::mt19937 random(static_cast<unsigned>(pickInt(0, 9999)));
    return wanderingInputs(random, ticks);
}

} // namespace

class RulePropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void rewindingAndPlayingOnEqualsTheStraightRun() {
        int rulesRun = 0;
        VERIFY_PROPERTY(150, [&] {
            const Project project = pickRuledProject(RuleVariety::Everything);
            const Inputs inputs = pickWanderingInputs(240);
            Recording recording(project, project.levels[0], newScript(project.seed));
            for (int rewinds = 3; !recording.isOver() && recording.tick() < std::ssize(inputs);) {
                recording.play(inputs[static_cast<std::size_t>(recording.tick())]);
                rulesRun +=
                    std::ranges::count(recording.world().events(), Event::Kind::RuleRan, &Event::kind) > 0 ? 1 : 0;
                if (rewinds == 0 || recording.tick() % 70 != 0)
                    continue;
                // A detour with other buttons must leave no trace.
                const int back = recording.tick() - pickInt(1, 60);
                for (const Input input : pickWanderingInputs(20))
                    recording.play(input);
                recording.seek(back);
                --rewinds;
            }
            const World straight = playThrough(project, project.levels[0], project.seed, inputs);
            RC_ASSERT(recording.world().tick() == straight.tick());
            RC_ASSERT(recording.world().hash() == straight.hash());
        });
        QVERIFY(rulesRun > 1500);
    }

    void aSavedReplayWithLiveEditsVerifies() {
        VERIFY_PROPERTY(100, [] {
            const Project project = pickRuledProject(RuleVariety::Everything);
            Recording recording(project, project.levels[0], newScript(project.seed));
            for (const Input input : pickWanderingInputs(160)) {
                recording.play(input);
                if (recording.tick() % 60 == 0 && pickBool())
                    recording.edit(pickRuledProject(RuleVariety::Everything));
            }
            const Project replay = parseProject(projectText(recording.toReplay(), "/game"), "/game");
            RC_ASSERT(!findDifference(replay, *defaultLevel(replay), *replay.replay));
        });
    }

    void aLiveEditThatChangesNothingChangesNoRun() {
        VERIFY_PROPERTY(100, [] {
            const Project project = pickRuledProject(RuleVariety::Finite);
            World plain = startWorld(project);
            World edited = plain;
            for (const Input input : pickWanderingInputs(160)) {
                plain.step(input);
                edited.step(input);
                // An edit moves a player out of a tile that a rule has put on it.
                const auto isInWall = [&](const BodyState& body) {
                    return plain.geometry().tiles.overlaps(boxOf(plain.state(), body.entity), Collision::Solid);
                };
                if (plain.tick() % 25 == 0 && !plain.isOver() && std::ranges::none_of(plain.bodies(), isInWall))
                    edited.applyLiveEdit(project);
                RC_ASSERT(plain.hash() == edited.hash());
            }
        });
    }

    void theOrderOfObjectsDoesNotMatter() {
        VERIFY_PROPERTY(100, [] {
            const Project project = pickRuledProject(RuleVariety::Everything);
            Project shuffled = project;
            for (std::size_t level = 0; level < shuffled.levels.size(); ++level) {
                SharedList<Object>& objects =
                    shuffled.levels.editAt(level).layers.editAt(1).as<ObjectLayer>()->objects;
                for (std::size_t index = 0; index < objects.size() / 2; ++index)
                    objects.swap(index, objects.size() - 1 - index);
            }
            const Inputs inputs = pickWanderingInputs(200);
            RC_ASSERT(playThrough(project, project.levels[0], {}, inputs).hash() ==
                      playThrough(shuffled, shuffled.levels[0], {}, inputs).hash());
        });
    }
};

DIORAMA_TEST(RulePropertiesTest);

} // namespace diorama::test

#include "rule_properties_test.moc"
