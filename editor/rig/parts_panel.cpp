#include "editor/rig/parts_panel.h"

#include "editor/document/operations.h"
#include "editor/document/rig_operations.h"
#include "editor/rig/part_import.h"
#include "editor/rig/rig_item_rows.h"
#include "editor/widgets/choice_box.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/file_choice.h"
#include "editor/widgets/theme.h"
#include "render/qt_types.h"

#include <QMenu>
#include <QToolButton>

namespace diorama {

void addPartCommands(QMenu& menu, Workspace& workspace, QWidget* window) {
    addCommand(menu, "image", PartsPanel::tr("Add Images…"), {}, [&workspace, window] {
        if (const QStringList files = askForImages(window, workspace.document().path()); !files.isEmpty())
            addImageParts(workspace, files, {});
    });
    addCommand(menu, "atlas", PartsPanel::tr("Add Parts from Atlas…"), {}, [&workspace, window] {
        if (const QString file = askForImage(window, workspace.document().path()); !file.isEmpty())
            addAtlasParts(workspace, file);
    });
    addCommand(menu, "skin", PartsPanel::tr("New Skin"), {}, [&workspace] { RigOperations(workspace).addSkin(); });
}

PartsPanel::PartsPanel(Workspace& workspace)
    : workspace_(workspace),
      list_(new RowList(tr("Parts"), tr("No parts yet. Drop images, or a folder of images, on the canvas."))),
      skins_(new ChoiceBox(tr("Preview skin"))) {
    QToolButton* add = makeIconButton("add", tr("Add images or a skin"), {});
    add->setMenu(new QMenu(add));
    add->setPopupMode(QToolButton::InstantPopup);
    addPartCommands(*add->menu(), workspace, this);
    skins_->setToolTip(tr("The skin that is shown while you edit this rig"));
    skins_->setMinimumWidth(130);
    layOutWithButtons(
        *this, list_,
        {add, skins_, nullptr,
         makeIconButton("up", tr("Bring part forward"), [this] { RigOperations(workspace_).shiftSelection(1); }),
         makeIconButton("down", tr("Send part back"), [this] { RigOperations(workspace_).shiftSelection(-1); }),
         makeIconButton("remove", tr("Delete part"), [this] {
             if (const std::optional<Place> place = list_->selectedPlace())
                 Operations(workspace_).remove(*place);
         })});
    list_->setRowsDraggable(true);
    connect(&workspace.document(), &Document::projectChanged, this, &PartsPanel::refresh);
    connect(&workspace.tabs(), &Tabs::currentChanged, this, &PartsPanel::refresh);
    connect(&workspace.tabs(), &Tabs::clipChanged, this, &PartsPanel::refresh);
    connect(&workspace.selection(), &Selection::placeChanged, this, &PartsPanel::refresh);
    connect(&workspace.rigEditing(), &RigEditing::viewChanged, this, &PartsPanel::refresh);
    connect(&workspace.rigEditing(), &RigEditing::playheadMoved, this, &PartsPanel::refresh);
    connectRigItemRows(*list_, workspace);
    connect(list_, &RowList::dropped, this, [this](std::size_t row, std::size_t target, RowList::Side side) {
        const std::vector<PartId> moved = workspace_.selection().contains(listed_.at(row))
                                              ? workspace_.selection().parts()
                                              : std::vector{listed_.at(row)};
        // The moved parts gather at the drop: those above it sink to it, and those below it rise.
        std::vector<PartId> order = listed_;
        const auto drop =
            order.begin() + static_cast<std::ptrdiff_t>(target) + (side == RowList::Side::Below ? 1 : 0);
        const auto isMoved = [&](const PartId& part) { return std::ranges::count(moved, part) > 0; };
        std::stable_partition(order.begin(), drop, std::not_fn(isMoved));
        std::stable_partition(drop, order.end(), isMoved);
        RigOperations(workspace_).restack({order.rbegin(), order.rend()}, moved);
    });
}

void PartsPanel::refresh() {
    const Rig* rig = workspace_.tabs().rig();
    if (!rig || workspace_.rigEditing().view().playing)
        return;
    Pose pose;
    pose.parts = workspace_.rigEditing().localPose().parts;
    const std::vector<std::size_t> order = pose.drawOrder();
    std::vector<RowList::Row> rows;
    listed_.clear();
    for (auto index = order.rbegin(); index != order.rend(); ++index) {
        const Part& part = rig->parts[*index];
        listed_.push_back(part.id);
        rows.push_back({part.bone.empty() ? tr("%1 (no bone)").arg(toQt(part.id)) : toQt(part.id),
                        isMeshed(part) ? "mesh" : toQt(choiceOf(part.shape).key), PartPlace{rig->id, part.id}, 0,
                        isColoured(part) ? toQt(part.color) : QColor(),
                        hideAndLockButtons(part.visible, part.locked)});
    }
    showRigItemRows(*list_, rows, workspace_);
    std::vector<ChoiceBox::Entry> skins{{tr("No skin"), workspace_.rigEditing().shownSkin().empty(), [this] {
                                             workspace_.rigEditing().changeView(
                                                 [](RigView& view) { view.skin = {}; });
                                             workspace_.selectNothing();
                                         }}};
    for (const Skin& skin : rig->skins)
        skins.push_back({toQt(skin.id), skin.id == workspace_.rigEditing().shownSkin(),
                         [this, place = SkinPlace{rig->id, skin.id}] { workspace_.select(place); }});
    skins_->showEntries(skins);
    skins_->setVisible(!rig->skins.empty());
}

} // namespace diorama
