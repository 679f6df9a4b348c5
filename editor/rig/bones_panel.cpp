#include "editor/rig/bones_panel.h"

#include "editor/document/operations.h"
#include "editor/document/rig_operations.h"
#include "editor/rig/rig_item_rows.h"
#include "editor/widgets/controls.h"
#include "model/edit/rigs/limbs.h"
#include "model/edit/rigs/rigs.h"
#include "render/qt_types.h"

#include <QMenu>
#include <QToolButton>

namespace diorama {

namespace {

/// Indentation is limited, because a long chain of bones would otherwise be pushed out of the panel.
constexpr int maxIndent = 5;

std::vector<RowList::Row> boneRows(const Rig& rig, const std::set<BoneId>& collapsed) {
    const Hierarchy hierarchy(rig);
    std::vector<RowList::Row> rows;
    std::vector<std::pair<std::size_t, int>> open;
    const auto openChildren = [&](std::optional<std::size_t> parent, int depth) {
        const std::vector<std::size_t> children = hierarchy.childrenOf(parent);
        for (auto child = children.rbegin(); child != children.rend(); ++child)
            open.emplace_back(*child, depth);
    };
    for (openChildren({}, 0); !open.empty();) {
        const auto [index, depth] = open.back();
        open.pop_back();
        const Bone& bone = rig.bones[index];
        const std::size_t below = collapsed.contains(bone.id) ? hierarchy.branch(index).size() - 1 : 0;
        rows.push_back(
            {below > 0 ? BonesPanel::tr("%1 (%2)").arg(toQt(bone.id), QString::number(below)) : toQt(bone.id),
             bone.pinned || bone.tipPinned ? "pin" : "bone",
             BonePlace{rig.id, bone.id},
             std::min(depth, maxIndent),
             {},
             hideAndLockButtons(bone.visible, bone.locked),
             true});
        if (below == 0)
            openChildren(index, depth + 1);
    }
    return rows;
}

} // namespace

void addConstraintCommands(QMenu& menu, Workspace& workspace) {
    for (const ConstraintKind& kind : std::initializer_list<ConstraintKind>{
             IkConstraint(), LookAtConstraint(), SpringConstraint(), FollowConstraint(), WaveConstraint(),
             FootConstraint(), PathConstraint(), TransformConstraint()})
        addCommand(menu, toQt(kindKey(kind)), translated(kindTitle(kind)), {},
                   [&workspace, kind] { RigOperations(workspace).addConstraint(kind); });
}

BonesPanel::BonesPanel(Workspace& workspace)
    : workspace_(workspace),
      list_(new RowList(tr("Bones"), tr("No bones yet. Press B and drag on the canvas to draw one."))) {
    QToolButton* add = makeIconButton("add", tr("Add a constraint to the selected bone"), {});
    add->setMenu(new QMenu(add));
    add->setPopupMode(QToolButton::InstantPopup);
    addConstraintCommands(*add->menu(), workspace);
    layOutWithButtons(
        *this, list_,
        {add, makeIconButton("split", tr("Split bone"), [this] { RigOperations(workspace_).divide(2); }),
         makeIconButton("duplicate", tr("Duplicate branch"),
                        [this] { RigOperations(workspace_).duplicateBranch(); }),
         makeIconButton("mirror", tr("Mirror limb"), [this] { RigOperations(workspace_).mirrorBranch(); }),
         nullptr, makeIconButton("remove", tr("Delete bone or constraint"), [this] {
             if (const std::optional<Place> place = list_->selectedPlace())
                 Operations(workspace_).remove(*place);
         })});
    list_->setRowsDraggable(true);
    connect(&workspace.document(), &Document::projectChanged, this, &BonesPanel::refresh);
    connect(&workspace.tabs(), &Tabs::currentChanged, this, &BonesPanel::refresh);
    connect(&workspace.selection(), &Selection::placeChanged, this, &BonesPanel::refresh);
    connectRigItemRows(*list_, workspace);
    connect(list_, &RowList::dropped, this, &BonesPanel::drop);
    connect(list_, &RowList::iconClicked, this, [this](std::size_t row) {
        if (collapsed_.erase(boneOfRow(row)) == 0)
            collapsed_.insert(boneOfRow(row));
        refresh();
    });
}

BoneId BonesPanel::boneOfRow(std::size_t row) const {
    const BonePlace* place = rows_.at(row).place ? std::get_if<BonePlace>(&*rows_.at(row).place) : nullptr;
    return place ? place->id : BoneId();
}

void BonesPanel::drop(std::size_t row, std::size_t target, RowList::Side side) {
    const Rig& rig = *workspace_.tabs().rig();
    const BoneId bone = boneOfRow(row);
    const std::size_t firstConstraint = rows_.size() - rig.constraints.size();
    if (row >= firstConstraint && target >= firstConstraint)
        RigOperations(workspace_).change(tr("Reorder constraints"), [&](Rig& edited) {
            const Constraint moved = edited.constraints[row - firstConstraint];
            edited.constraints.removeAt(row - firstConstraint);
            edited.constraints.insert(
                target - firstConstraint + (side == RowList::Side::Below ? 1 : 0) - (target > row ? 1 : 0), moved);
        });
    if (bone.empty())
        return;
    const Bone* other = rig.bones.find(boneOfRow(target));
    const BoneId parent = !other ? BoneId() : side == RowList::Side::Inside ? other->id : other->parent;
    const std::vector<BoneId> moved = workspace_.selection().contains(bone)
                                          ? topmostBones(rig, workspace_.selection().bones())
                                          : std::vector{bone};
    const auto refused =
        std::ranges::find_if(moved, [&](const BoneId& each) { return !canBeParentOf(rig, parent, each); });
    if (refused == moved.end())
        RigOperations(workspace_).change(tr("Reparent bone"), [&](Rig& edited) {
            for (const BoneId& each : moved)
                reparentBone(edited, each, parent);
        });
    else
        workspace_.notices().show(
            tr("“%1” cannot be a child of itself or of one of its descendants.").arg(toQt(*refused)));
}

void BonesPanel::refresh() {
    const Rig* rig = workspace_.tabs().rig();
    if (!rig)
        return;
    rows_ = boneRows(*rig, collapsed_);
    if (!rig->constraints.empty())
        rows_.push_back({tr("Constraints"), {}, {}});
    for (const Constraint& constraint : rig->constraints)
        rows_.push_back(
            {toQt(constraint.id), toQt(kindKey(constraint.kind)), ConstraintPlace{rig->id, constraint.id}, 1});
    showRigItemRows(*list_, rows_, workspace_);
}

} // namespace diorama
