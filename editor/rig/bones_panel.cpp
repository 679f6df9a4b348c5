#include "editor/rig/bones_panel.h"

#include "editor/document/operations.h"
#include "editor/widgets/controls.h"
#include "render/qt_types.h"

#include <QToolButton>

namespace diorama {
namespace {

/// A long chain would otherwise be indented out of sight.
constexpr int deepestIndent = 8;

std::vector<RowList::Row> boneRows(const Rig& rig) {
    std::multimap<BoneId, std::size_t> children;
    for (std::size_t index = rig.bones.size(); index-- > 0;)
        children.emplace(rig.bones[index].parent, index);
    std::vector<RowList::Row> rows;
    std::vector<bool> listed(rig.bones.size());
    const auto listFrom = [&](std::size_t root) {
        for (std::vector<std::pair<std::size_t, int>> open{{root, 0}}; !open.empty();) {
            const auto [index, depth] = open.back();
            open.pop_back();
            if (listed[index])
                continue;
            listed[index] = true;
            const BoneId& id = rig.bones[index].id;
            rows.push_back({toQt(id), "bone", BonePlace{rig.id, id}, std::min(depth, deepestIndent)});
            for (auto [child, end] = children.equal_range(id); child != end; ++child)
                open.emplace_back(child->second, depth + 1);
        }
    };
    for (std::size_t index = 0; index < rig.bones.size(); ++index)
        if (!rig.bones.find(rig.bones[index].parent))
            listFrom(index);
    // Bones in a cycle have no root, but must be there to be mended.
    for (std::size_t index = 0; index < rig.bones.size(); ++index)
        listFrom(index);
    return rows;
}

} // namespace

BonesPanel::BonesPanel(Workspace& workspace)
    : workspace_(workspace),
      list_(new RowList(tr("Bones"), tr("No bones yet. Press B, and drag one out on the canvas."))),
      raise_(makeIconButton("up", tr("Bring part forward"),
                            [this] { Operations(workspace_).restack(Place(workspace_.selection()), 1); })),
      lower_(makeIconButton("down", tr("Send part back"),
                            [this] { Operations(workspace_).restack(Place(workspace_.selection()), -1); })),
      remove_(makeIconButton("remove", tr("Delete bone or part"),
                             [this] { Operations(workspace_).remove(Place(workspace_.selection())); })) {
    layOutWithButtons(*this, list_, {nullptr, raise_, lower_, remove_});
    connect(&workspace, &Workspace::changed, this, &BonesPanel::refresh);
    connect(list_, &RowList::chosen, &workspace, &Workspace::select);
}

void BonesPanel::refresh() {
    const Rig* rig = workspace_.rig();
    if (!rig)
        return;
    std::vector<RowList::Row> rows = boneRows(*rig);
    if (!rig->parts.empty())
        rows.push_back({tr("Parts, front first"), {}, {}});
    for (std::size_t index = rig->parts.size(); index-- > 0;) {
        const Part& part = rig->parts[index];
        rows.push_back({toQt(part.id), toQt(choiceOf(part.shape).key), PartPlace{rig->id, part.id}, 1,
                        isColoured(part) ? toQt(part.color) : QColor()});
    }
    list_->showRows(rows, workspace_.selection());
    const bool isPart = workspace_.selected<PartPlace>() != nullptr;
    raise_->setEnabled(isPart);
    lower_->setEnabled(isPart);
    remove_->setEnabled(isPart || workspace_.selected<BonePlace>());
}

} // namespace diorama
