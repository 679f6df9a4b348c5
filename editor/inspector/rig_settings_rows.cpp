#include "editor/inspector/rig_settings_rows.h"

#include "model/project/rigs/usual_clips.h"

#include <map>

namespace diorama {

namespace {

const Rig* rigOfSettings(const Project& project, const Lens<RigSettings>& settings) {
    return project.rigs.find(memberOf(settings, &RigSettings::rig).common().value_or(RigId()));
}

bool playsOwnStates(const Rig* rig, const std::optional<RigSettings>& settings) {
    return rig && settings && settings->isAutomatic && !rig->states.empty();
}

/// Returns a line for each activity whose clips were chosen by their names, such as "Runs: walk".
QStringList clipsChosenByName(const Rig& rig, const RigSettings& settings) {
    const std::map<Activity, ClipId> named{{Activity::Idle, settings.idle},
                                           {Activity::Run, settings.run},
                                           {Activity::Jump, settings.jump},
                                           {Activity::Fall, settings.fall}};
    const StateMachine machine = usualStateMachine(rig, settings);
    QStringList lines;
    for (const Choice<Activity>& activity : Choices<Activity>::all) {
        const RigState* state = machine.states.find(RigStateId(std::string(activity.key)));
        if (!state || (named.contains(activity.value) && !named.at(activity.value).empty()))
            continue;
        QStringList clips;
        if (!state->clip.empty())
            clips << toQt(state->clip);
        for (const DirectedClip& directed : state->directions)
            clips << toQt(directed.clip);
        if (!clips.isEmpty())
            lines << Form::tr("%1: %2").arg(translated(activity.label), clips.join(", "));
    }
    return lines;
}

QString describeAutomaticClips(const Rig* rig, const std::optional<RigSettings>& settings) {
    if (!rig || !settings || !settings->isAutomatic)
        return {};
    if (playsOwnStates(rig, settings))
        return Form::tr("The rig's state machine chooses the clips.");
    if (const QStringList lines = clipsChosenByName(*rig, *settings); !lines.isEmpty())
        return Form::tr("These clips play because of their names:") + '\n' + lines.join('\n');
    return namesAnyClip(*settings) ? QString()
                                   : Form::tr("No clip has a usual name, such as idle, run, jump or fall.");
}

/// Returns a lens on the rig that the settings name.
Lens<Rig> usedRigLens(const Workspace& workspace, const Lens<RigSettings>& settings) {
    return {[&workspace, settings] {
                const Rig* rig = rigOfSettings(workspace.project(), settings);
                return rig ? std::vector{*rig} : std::vector<Rig>();
            },
            [settings](Project& project, const Lens<Rig>::Change& change) {
                if (const Rig* rig = rigOfSettings(project, settings))
                    change(*project.rigs.edit(RigId(rig->id)));
            }};
}

/// Returns a lens on the settings, in which the four clips are those that play. Naming one clip stops the usual
/// names of the other three from working, so a change stores all four.
Lens<RigSettings> playingClipsLens(const Workspace& workspace, const Lens<RigSettings>& settings) {
    const auto named = [&workspace](const RigSettings& stored) {
        const Rig* rig = workspace.project().rigs.find(stored.rig);
        return rig ? withUsualClipsNamed(stored, *rig) : stored;
    };
    return {[settings, named] {
                std::vector<RigSettings> all = settings.read();
                std::ranges::transform(all, all.begin(), named);
                return all;
            },
            [settings, named](Project& project, const Lens<RigSettings>::Change& change) {
                settings.change(project, [&](RigSettings& stored) {
                    RigSettings changed = named(stored);
                    change(changed);
                    if (changed != named(stored))
                        stored = changed;
                });
            }};
}

} // namespace

void addRigSettingsFields(Form& form, const Lens<RigSettings>& settings) {
    Workspace& workspace = form.workspace();
    const auto rig = [&workspace, settings] { return rigOfSettings(workspace.project(), settings); };
    addField(form, settings, fieldOf(&RigSettings::rig));
    addField(form, settings, fieldOf(&RigSettings::skin));
    addField(form, settings, fieldOf(&RigSettings::scale));
    addField(form, settings, fieldOf(&RigSettings::offset));
    addField(form, settings, fieldOf(&RigSettings::facing));
    const FieldInfo facesLeft = fieldOf(&Rig::facesLeft).info;
    form.addRow(labelOf(facesLeft),
                translated(facesLeft.help) + ' ' + Form::tr("This changes the rig, for everything that uses it."),
                makeEditor(form, facesLeft, memberOf(usedRigLens(workspace, settings), &Rig::facesLeft)),
                [rig] { return rig() != nullptr; });
    const Lens<RigSettings> playing = playingClipsLens(workspace, settings);
    addField(form, playing, fieldOf(&RigSettings::isAutomatic));
    form.addNote([rig, settings] { return describeAutomaticClips(rig(), settings.common()); });
    for (const auto slot : {&RigSettings::idle, &RigSettings::run, &RigSettings::jump, &RigSettings::fall}) {
        const FieldInfo info = fieldOf(slot).info;
        addFieldRow(form, info, makeEditor(form, info, memberOf(playing, slot)), [rig, settings] {
            return settings.allSatisfy(hasRig) && !playsOwnStates(rig(), settings.common());
        });
    }
    addField(form, settings, fieldOf(&RigSettings::fade));
}

} // namespace diorama
