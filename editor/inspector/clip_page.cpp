#include "editor/inspector/clip_page.h"

#include "editor/inspector/editors.h"
#include "editor/timeline/timing_dialogs.h"
#include "model/edit/rigs/timing.h"

namespace diorama {

namespace {

/// The usual editor for a bone id is not used, because it offers only the possible parents of a selected bone.
QWidget* makeLayerBonePicker(Form& form, const Lens<BoneId>& lens) {
    const FieldInfo info = fieldOf(&Clip::layerBone).info;
    auto* box = new ChoiceBox(labelOf(info));
    form.onRefresh([&form, box, info, lens] {
        const Rig* rig = form.workspace().tabs().rig();
        const BoneId current = lens.common().value_or(BoneId());
        std::vector<ChoiceBox::Entry> entries;
        const auto add = [&](const QString& text, const BoneId& id) {
            entries.push_back(
                {text, id == current, [&form, info, lens, id] { setThrough(form, info, lens, id); }});
        };
        add(Form::tr("Whole rig"), {});
        for (std::size_t index = 0; rig && index < rig->bones.size(); ++index)
            add(toQt(rig->bones[index].id), rig->bones[index].id);
        if (rig && !current.empty() && !rig->bones.find(current))
            add(Form::tr("%1 (missing)").arg(toQt(current)), current);
        box->showEntries(entries);
    });
    return box;
}

QString describeLayer(const Workspace& workspace) {
    const Clip* clip = workspace.tabs().clip();
    if (!clip)
        return {};
    if (clip->layerBone.empty())
        return Form::tr("A rule can play this clip once over another, such as an attack while running. Choose the "
                        "torso to keep the legs running.");
    const Armature armature(*workspace.tabs().rig());
    const std::size_t unused = armature.bind(*clip).size() - armature.bindAsLayer(*clip).size();
    const QString text =
        Form::tr("Played over another clip, this one moves only “%1” and what is attached below it.")
            .arg(toQt(clip->layerBone));
    return unused == 0   ? text
           : unused == 1 ? text + ' ' + Form::tr("One of its tracks is then left out.")
                         : text + ' ' + Form::tr("%1 of its tracks are then left out.").arg(unused);
}

} // namespace

void addClipRows(Form& form) {
    Workspace& workspace = form.workspace();
    const Lens<Clip> clip = clipLens(workspace);
    addFields(form, clip, {"layer_bone", "layer_fade"});
    form.addNote(
        [&workspace] {
            return workspace.tabs().clip() && !keysAfterEnd(*workspace.tabs().clip()).empty()
                       ? Form::tr("Some keys lie after the clip's end. They do not play.")
                       : QString();
        },
        TextStyle::Error);
    QPushButton* retime =
        makeTextButton({}, Form::tr("Retime…"), [&form] { askToRetimeClip(form.window(), form.workspace()); });
    retime->setToolTip(Form::tr("Change the length, and scale the keys to match"));
    form.addFullWidth(retime);

    form.addHeading(Form::tr("As a layer"));
    // A sprite has no bones to choose from.
    addFieldRow(form, fieldOf(&Clip::layerBone).info, makeLayerBonePicker(form, memberOf(clip, &Clip::layerBone)),
                [&workspace] { return workspace.tabs().rig() && !workspace.tabs().rig()->bones.empty(); });
    addField(form, clip, fieldOf(&Clip::layerFade));
    form.addNote([&workspace] {
        return workspace.tabs().rig() && workspace.tabs().rig()->bones.empty()
                   ? Form::tr("A rule can play this clip once over another, such as an attack while running.")
                   : describeLayer(workspace);
    });
}

} // namespace diorama
