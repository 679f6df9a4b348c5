#include "editor/inspector/key_button.h"

#include "editor/document/rig_operations.h"
#include "editor/widgets/number_field.h"

#include <QLayout>

namespace diorama {

namespace {

template <class Kind>
void addSelectedOwners(const Workspace& workspace, std::vector<TrackOwner>& owners) {
    for (const Id<Kind>& id : workspace.selection().idsInRig<Kind>())
        owners.emplace_back(id);
}

/// Returns the keys that the properties of what is selected would have at the playhead.
KeySet keysAtPlayhead(const Workspace& workspace, const std::vector<AnimatedProperty>& properties) {
    KeySet keys;
    for (const AnimatedProperty property : properties) {
        std::vector<TrackOwner> owners;
        if (isAmong(property, boneProperties))
            addSelectedOwners<Bone>(workspace, owners);
        else if (isAmong(property, partProperties))
            addSelectedOwners<Part>(workspace, owners);
        else if (isAmong(property, constraintProperties))
            addSelectedOwners<Constraint>(workspace, owners);
        else
            addSelectedOwners<Attachment>(workspace, owners);
        for (const TrackOwner& owner : owners)
            keys.insert({{owner, property}, workspace.rigEditing().keyTick()});
    }
    return keys;
}

/// Returns a clip whose tracks each have one key, with the value that the canvas shows.
Clip shownValues(const Workspace& workspace) {
    return copyPose(Armature(*workspace.tabs().rig()), workspace.rigEditing().localPose());
}

bool areKeyed(const Workspace& workspace, const KeySet& keys) {
    const Clip* clip = workspace.tabs().clip();
    if (!clip || !std::ranges::all_of(keys, [&](const KeyRef& key) { return findKey(*clip, key) != nullptr; }))
        return false;
    if (!workspace.rigEditing().view().unkeyedPose)
        return true;
    const Clip shown = shownValues(workspace);
    return std::ranges::all_of(keys, [&](const KeyRef& key) {
        return findKey(*clip, key)->value == findKey(shown, {key.channel, 0})->value;
    });
}

void toggleKeys(Workspace& workspace, const std::vector<AnimatedProperty>& properties) {
    workspace.rigEditing().pause();
    const KeySet keys = keysAtPlayhead(workspace, properties);
    const RigOperations operations(workspace);
    if (areKeyed(workspace, keys)) {
        workspace.document().apply(Form::tr("Delete keys"),
                                   operations.editOfClip([&](Clip& clip) { removeKeys(clip, keys); }));
        return;
    }
    const Armature armature(*workspace.tabs().rig());
    const Clip shown = shownValues(workspace);
    // The edit clears an unkeyed pose, but the rest of that pose has not been keyed yet.
    const std::optional<LocalPose> unkeyed = workspace.rigEditing().view().unkeyedPose;
    workspace.document().apply(Form::tr("Set key"), operations.editOfClip([&](Clip& clip) {
        for (const KeyRef& key : keys)
            setKey(armature, clip, key, findKey(shown, {key.channel, 0})->value);
    }));
    if (unkeyed && *unkeyed != workspace.rigEditing().localPose())
        workspace.rigEditing().changeView([&](RigView& view) { view.unkeyedPose = unkeyed; });
}

} // namespace

QWidget* withKeyButton(Form& form, const QString& label, QWidget* editor,
                       const std::vector<AnimatedProperty>& properties) {
    Workspace& workspace = form.workspace();
    QToolButton* button = makeIconButton("key", Form::tr("Key %1").arg(label.toLower()),
                                         [&workspace, properties] { toggleKeys(workspace, properties); });
    button->setObjectName("keyButton");
    button->setCheckable(true);
    form.onRefresh([&workspace, button, properties] {
        button->setChecked(areKeyed(workspace, keysAtPlayhead(workspace, properties)));
        button->setToolTip(button->isChecked() ? Form::tr("Remove the key at the playhead")
                                               : Form::tr("Set a key at the playhead"));
    });
    // Beside the button, a pair of numbers has no room for its units.
    for (NumberField* number : editor->findChildren<NumberField*>())
        number->setUnitShown(false);
    editor->setSizePolicy(QSizePolicy::Expanding, editor->sizePolicy().verticalPolicy());
    QWidget* row = sideBySide({editor, button});
    row->layout()->setSpacing(2);
    return row;
}

} // namespace diorama
