#include "editor/timeline/key_menu.h"

#include "editor/document/clip_operations.h"
#include "editor/document/rig_operations.h"
#include "editor/timeline/timing_dialogs.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "model/core/overloaded.h"
#include "model/edit/rigs/curves.h"
#include "model/edit/rigs/timing.h"

namespace diorama {

namespace {

struct KeyMenu {
    Q_DECLARE_TR_FUNCTIONS(KeyMenu)
};

void addValueCommands(QMenu& menu, Workspace& workspace, const KeySet& keys) {
    const Clip& clip = *workspace.tabs().clip();
    if (std::ranges::any_of(keys, [](const KeyRef& key) { return isEased(key.channel.property); })) {
        QMenu& easings = *menu.addMenu(icon("curve"), KeyMenu::tr("Easing"));
        const std::optional<Easing> current = commonEasing(clip, keys);
        for (const Choice<Easing>& easing : Choices<Easing>::all) {
            QAction* action =
                addCommand(easings, {}, translated(easing.label), {}, [&workspace, keys, value = easing.value] {
                    ClipOperations(workspace).setEasing(keys, value);
                });
            action->setCheckable(true);
            action->setChecked(current == easing.value);
        }
    }
    if (std::ranges::all_of(keys, [](const KeyRef& key) { return isSwitch(key.channel.property); }))
        addCommand(menu, {}, KeyMenu::tr("Switch On or Off"), {}, [&workspace] {
            workspace.document().apply(KeyMenu::tr("Switch keys"), ClipOperations(workspace).editOfSelectedValues(
                                                                       [](const Channel&, const KeyValue& value) {
                                                                           return KeyValue(!std::get<bool>(value));
                                                                       }));
        });
    if (std::ranges::any_of(keys, [](const KeyRef& key) { return key.channel.owner != TrackOwner(); }))
        addCommand(menu, "revert", KeyMenu::tr("Reset to Rest Pose"), {},
                   [&workspace] { ClipOperations(workspace).resetSelectedKeys(); });
    addCommand(menu, {}, KeyMenu::tr("Select Whole Tracks"), {}, [&workspace, channels = channelsOf(keys)] {
        KeySet all = allKeys(*workspace.tabs().clip());
        std::erase_if(all, [&](const KeyRef& key) { return !channels.contains(key.channel); });
        RigOperations(workspace).selectKeys(all);
    });
}

} // namespace

std::optional<Easing> commonEasing(const Clip& clip, const KeySet& keys) {
    std::set<Easing> easings;
    for (const KeyRef& key : keys)
        if (isEased(key.channel.property))
            easings.insert(findKey(clip, key)->easing);
    return easings.size() == 1 ? std::optional(*easings.begin()) : std::nullopt;
}

std::vector<AnimatedProperty> keyablePropertiesOf(const Rig& rig, const TrackOwner& owner) {
    using Property = AnimatedProperty;
    std::vector<Property> properties;
    const auto addIf = [&](bool applies, std::initializer_list<Property> more) {
        if (applies)
            properties.insert(properties.end(), more);
    };
    std::visit(
        Overloaded{
            [](std::monostate) {},
            [&](const BoneId& id) {
                if (rig.bones.find(id))
                    properties.assign(boneProperties.begin(), boneProperties.end());
            },
            [&](const ConstraintId& id) {
                const Constraint* constraint = rig.constraints.find(id);
                addIf(constraint != nullptr, {Property::Mix});
                addIf(constraint && targetOf(*constraint), {Property::TargetX, Property::TargetY});
                addIf(constraint && constraint->as<PathConstraint>(), {Property::PathPosition});
            },
            [&](const PartId& id) {
                const Part* part = rig.parts.find(id);
                addIf(part != nullptr, {Property::Shown, Property::Color, Property::Order});
                addIf(part && !part->swaps.empty(), {Property::Image});
                addIf(part && part->mesh, {Property::MeshPoints});
            },
            [&](const AttachmentId& id) {
                const Attachment* box = rig.attachments.find(id);
                addIf(box != nullptr, {Property::Enabled, Property::BoxX, Property::BoxY, Property::BoxAngle});
                addIf(box && isRectangle(*box), {Property::BoxWidth, Property::BoxHeight});
            }},
        owner);
    return properties;
}

void addPropertyCommands(QMenu& menu, Workspace& workspace, const TrackOwner& owner, double tick) {
    for (const AnimatedProperty property : keyablePropertiesOf(*workspace.tabs().rig(), owner))
        addCommand(menu, {}, translated(choiceOf(property).label), {}, [&workspace, owner, property, tick] {
            workspace.rigEditing().setPlayhead(tick);
            ClipOperations(workspace).addKeys({{owner, property}}, tick);
        });
}

void addRetimeCommand(QMenu& menu, Workspace& workspace) {
    addCommand(menu, {}, KeyMenu::tr("Retime Clip…"), {},
               [&workspace, parent = menu.parentWidget()] { askToRetimeClip(parent, workspace); });
}

void addKeyCommands(QMenu& menu, Workspace& workspace, double tick) {
    const KeySet keys = workspace.rigEditing().selectedKeys();
    const auto addHere = [&](const QString& iconName, const QString& text, void (*act)(RigOperations, double)) {
        addCommand(menu, iconName, text, {}, [&workspace, tick, act] {
            workspace.rigEditing().setPlayhead(tick);
            act(RigOperations(workspace), tick);
        });
    };
    addHere("key", KeyMenu::tr("Key Pose Here"), [](RigOperations rig, double) { rig.keyPose(); });
    addHere("event", KeyMenu::tr("Add Event Here"), [](RigOperations rig, double at) { rig.addEvent(at); });
    menu.addSeparator();
    if (!keys.empty()) {
        addValueCommands(menu, workspace, keys);
        menu.addSeparator();
        addCommand(menu, "cut", KeyMenu::tr("Cut"), {}, [&workspace] {
            RigOperations(workspace).copy();
            RigOperations(workspace).removeSelectedKeys();
        });
        addCommand(menu, "copy", KeyMenu::tr("Copy"), {}, [&workspace] { RigOperations(workspace).copy(); });
    }
    addHere("paste", KeyMenu::tr("Paste Here"), [](RigOperations rig, double) { rig.paste({}); });
    if (!keys.empty())
        addCommand(menu, "remove", KeyMenu::tr("Delete"), {},
                   [&workspace] { RigOperations(workspace).removeSelectedKeys(); });
    menu.addSeparator();
    addCommand(menu, "loop", KeyMenu::tr("Offset Tracks…"), {}, [&workspace, parent = menu.parentWidget()] {
        askToOffsetTracks(parent, workspace);
    })->setEnabled(workspace.tabs().clip()->loop && !ClipOperations(workspace).selectedChannels().empty());
    addRetimeCommand(menu, workspace);
}

} // namespace diorama
