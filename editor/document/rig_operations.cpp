#include "editor/document/rig_operations.h"

#include "model/edit/naming.h"
#include "model/edit/objects/arrange.h"
#include "model/edit/objects/entities.h"
#include "model/edit/objects/give_picture.h"
#include "model/edit/rigs/deform.h"
#include "model/edit/rigs/limbs.h"
#include "model/edit/rigs/rig_settings.h"
#include "model/edit/rigs/rigs.h"
#include "render/qt_types.h"

#include <set>

namespace diorama {

Edit RigOperations::editOfRig(const std::function<void(Rig&)>& change) const {
    return [change, rig = workspace_.tabs().rig()->id](Project& project) {
        const Rig before = *project.rigs.find(rig);
        change(*project.rigs.edit(rig));
        keepMeshesInShape(*project.rigs.edit(rig), before);
    };
}

Edit RigOperations::editOfClip(const std::function<void(Clip&)>& change) const {
    return editOfRig([change, clip = workspace_.tabs().clip()->id](Rig& rig) { change(*rig.clips.edit(clip)); });
}

Edit RigOperations::editOfLocalPose(const LocalPose& localPose) const {
    if (!workspace_.tabs().clip())
        return editOfRig([localPose](Rig& rig) { setRestPose(rig, localPose); });
    if (!workspace_.rigEditing().view().autoKeys)
        return [localPose, &workspace = workspace_](Project&) {
            workspace.rigEditing().changeView([&](RigView& view) { view.unkeyedPose = localPose; });
        };
    return editOfClip([localPose, rig = *workspace_.tabs().rig(), tick = workspace_.rigEditing().keyTick()](
                          Clip& clip) { keyChanges(Armature(rig), clip, tick, localPose); });
}

void RigOperations::change(const QString& label, const std::function<void(Rig&)>& change) {
    workspace_.document().apply(label, editOfRig(change));
}

void RigOperations::animate() {
    const Rig& rig = *workspace_.tabs().rig();
    if (rig.clips.empty())
        addClip();
    else if (!workspace_.tabs().clip())
        workspace_.useClip(rig.clips[rig.clips.indexOf(workspace_.rigEditing().view().lastClip).value_or(0)].id);
}

void RigOperations::addClip() {
    const Clip clip{freeId(workspace_.tabs().rig()->clips, "clip"), Clip().length, true};
    change(tr("Add clip"), [&](Rig& rig) { rig.clips.append(clip); });
    workspace_.select(ClipPlace{workspace_.tabs().rig()->id, clip.id});
    workspace_.rigEditing().setPlayhead(0);
    workspace_.setTool(ToolId::Pose);
}

void RigOperations::duplicateClip() {
    if (!requireClip())
        return;
    Clip clip = *workspace_.tabs().clip();
    clip.id = freeId(workspace_.tabs().rig()->clips, clip.id.text());
    change(tr("Duplicate clip"), [&](Rig& rig) { rig.clips.append(clip); });
    workspace_.select(ClipPlace{workspace_.tabs().rig()->id, clip.id});
    emit workspace_.selection().renameRequested();
}

void RigOperations::addSkin() {
    const Skin skin{freeId(workspace_.tabs().rig()->skins, "skin")};
    change(tr("Add skin"), [&](Rig& rig) { rig.skins.append(skin); });
    workspace_.select(SkinPlace{workspace_.tabs().rig()->id, skin.id});
    emit workspace_.selection().renameRequested();
}

const Bone* RigOperations::requireBone() {
    const Bone* bone = workspace_.selection().inRig<Bone>();
    if (!bone)
        workspace_.notices().show(tr("Select a bone first."));
    return bone;
}

void RigOperations::changeBone(const QString& label, const std::function<BoneId(Rig&, const BoneId&)>& change) {
    if (!requireBone())
        return;
    BonePlace place = *workspace_.selection().as<BonePlace>();
    workspace_.document().apply(label, editOfRig([&](Rig& rig) { place.id = change(rig, place.id); }));
    workspace_.select(place);
}

void RigOperations::divide(int count) {
    changeBone(count == 2 ? tr("Split bone") : tr("Make chain"),
               [&](Rig& rig, const BoneId& bone) { return divideBone(rig, bone, count); });
}

void RigOperations::addConstraint(const ConstraintKind& kind) {
    const Bone* bone = requireBone();
    if (!bone)
        return;
    ConstraintPlace place{workspace_.tabs().rig()->id, {}};
    change(tr("Add constraint"),
           [&, id = bone->id](Rig& rig) { place.id = diorama::addConstraint(rig, id, kind); });
    workspace_.select(place);
    workspace_.setTool(std::holds_alternative<PathConstraint>(kind) ? ToolId::RigPath : ToolId::Pose);
}

void RigOperations::restack(const std::vector<PartId>& order, const std::vector<PartId>& moved) {
    const SharedList<Part> parts = workspace_.tabs().rig()->parts;
    std::vector<std::size_t> wanted;
    for (const PartId& part : order)
        wanted.push_back(parts.indexOf(part).value());
    // A file can give two parts the same name, and the order then names only the first of them.
    if (std::set(wanted.begin(), wanted.end()).size() != parts.size())
        return;
    if (!workspace_.tabs().clip()) {
        change(tr("Reorder parts"), [&](Rig& rig) {
            rig.parts = {};
            for (const std::size_t index : wanted)
                rig.parts.append(parts[index]);
        });
        return;
    }
    LocalPose localPose = workspace_.rigEditing().localPose();
    Pose pose;
    pose.parts = localPose.parts;
    const auto count = static_cast<int>(wanted.size());
    for (std::size_t place = 0; place < wanted.size(); ++place)
        if (std::ranges::count(moved, order[place]) > 0)
            for (int attempt = 0; attempt <= 4 * count && pose.drawOrder()[place] != wanted[place]; ++attempt)
                pose.parts[wanted[place]].order = attempt % 2 == 0 ? -(attempt >> 1) : (attempt + 1) >> 1;
    // If keys on the moved parts cannot give this order, every part that changes its position gets one.
    if (pose.drawOrder() != wanted)
        for (std::size_t place = 0; place < wanted.size(); ++place)
            pose.parts[wanted[place]].order = static_cast<double>(place) - static_cast<double>(wanted[place]);
    localPose.parts = pose.parts;
    workspace_.document().apply(tr("Key draw order"), editOfLocalPose(localPose));
}

void RigOperations::shiftSelection(int step) {
    const Rig& rig = *workspace_.tabs().rig();
    const auto shifted = [&](std::ptrdiff_t place, std::size_t count) {
        return static_cast<std::size_t>(
            std::clamp<std::ptrdiff_t>(place, 0, static_cast<std::ptrdiff_t>(count) - 1));
    };
    if (const std::vector<PartId> moved = workspace_.selection().parts(); !moved.empty()) {
        Pose pose;
        pose.parts = workspace_.rigEditing().localPose().parts;
        std::vector<PartId> order;
        for (const std::size_t part : pose.drawOrder())
            order.push_back(rig.parts[part].id);
        const auto passNeighbours = [&](auto first, auto last) {
            for (auto next = first + 1; next != last; ++next)
                if (std::ranges::count(moved, *next) > std::ranges::count(moved, *(next - 1)))
                    std::iter_swap(next, next - 1);
        };
        if (step > 0)
            passNeighbours(order.rbegin(), order.rend());
        else
            passNeighbours(order.begin(), order.end());
        restack(order, moved);
    } else if (const Constraint* constraint = workspace_.selection().inRig<Constraint>()) {
        const std::size_t index = *rig.constraints.indexOf(constraint->id);
        change(tr("Reorder constraints"), [&](Rig& edited) {
            edited.constraints.swap(index,
                                    shifted(static_cast<std::ptrdiff_t>(index) - step, edited.constraints.size()));
        });
    } else {
        workspace_.notices().show(tr("Select a part or a constraint first."));
    }
}

bool RigOperations::assignToPlayer() {
    const Rig rig = *workspace_.tabs().rig();
    const SkinId skin = workspace_.rigEditing().shownSkin();
    std::vector<LevelId> levels;
    for (const Tab& tab : workspace_.tabs().all())
        if (const LevelId* open = std::get_if<LevelId>(&tab.place))
            levels.push_back(*open);
    for (const Level& level : workspace_.project().levels)
        levels.push_back(level.id);
    for (const LevelId& level : levels) {
        ObjectId player;
        workspace_.project().levels.find(level)->forEachObject([&](const Object& object) {
            if (player.empty() && isPlayer(object))
                player = object.id;
        });
        if (player.empty())
            continue;
        workspace_.document().apply(tr("Use rig for player"), [&](Project& project) {
            if (rig.isSprite)
                givePicture(project, level, player, {Picture{.tileset = {}, .source = {}, .rig = rig.id}});
            changeObject(project, *project.levels.edit(level)->editObject(player), [&](Object& object) {
                std::visit(
                    [&](auto& body) {
                        if constexpr (requires { body.rigSettings; }) {
                            body.rigSettings = body.rigSettings.rig == rig.id
                                                   ? withClipsByName(body.rigSettings, rig)
                                                   : fittedRigSettings(rig, body);
                            body.rigSettings.skin = skin;
                        }
                    },
                    object.body);
            });
        });
        workspace_.select(ObjectsPlace{level, {player}});
        return true;
    }
    workspace_.notices().show(tr("No level has a player yet. Place one first."));
    return false;
}

} // namespace diorama
