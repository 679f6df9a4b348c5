#include "editor/acting/attachments_panel.h"

#include "editor/acting/attachment_operations.h"
#include "editor/canvas/attachment_marks.h"
#include "editor/document/operations.h"
#include "editor/widgets/controls.h"
#include "render/qt_types.h"

#include <QApplication>
#include <QMenu>
#include <QToolButton>

namespace diorama {

void addAttachmentCommands(QMenu& menu, Workspace& workspace) {
    for (const auto& [kind, text] :
         {std::pair(AttachmentKind::HitBox, AttachmentsPanel::tr("Add Hit Box")),
          std::pair(AttachmentKind::HurtBox, AttachmentsPanel::tr("Add Hurt Box")),
          std::pair(AttachmentKind::Point, AttachmentsPanel::tr("Add Point")),
          std::pair(AttachmentKind::BoundingBox, AttachmentsPanel::tr("Add Bounding Box"))})
        addCommand(menu, toQt(choiceOf(kind).key), text, {},
                   [&workspace, added = kind] { AttachmentOperations(workspace).add(added); });
}

void showAttachmentMenu(Workspace& workspace, QPoint at) {
    auto* menu = new QMenu(QApplication::activeWindow());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (const std::optional<std::size_t> index = AttachmentOperations(workspace).selectedIndex()) {
        const bool isOn = AttachmentOperations(workspace).valuesOf(*index).isOn;
        addCommand(*menu, {}, isOn ? AttachmentsPanel::tr("Switch Off") : AttachmentsPanel::tr("Switch On"), {},
                   [&workspace] { AttachmentOperations(workspace).switchOnOrOff(); });
        addCommand(*menu, {}, AttachmentsPanel::tr("Rename"), {},
                   [&workspace] { emit workspace.selection().renameRequested(); });
        addCommand(*menu, "remove", AttachmentsPanel::tr("Delete"), {},
                   [&workspace, place = workspace.selection().place()] { Operations(workspace).remove(place); });
        menu->addSeparator();
    }
    addAttachmentCommands(*menu, workspace);
    menu->popup(at);
}

AttachmentsPanel::AttachmentsPanel(Workspace& workspace)
    : workspace_(workspace),
      list_(new RowList(tr("Boxes and points"),
                        tr("No boxes or points yet. Press T and drag on the canvas to draw a hit box."))) {
    QToolButton* add = makeIconButton("add", tr("Add a box or a point"), {});
    add->setMenu(new QMenu(add));
    add->setPopupMode(QToolButton::InstantPopup);
    addAttachmentCommands(*add->menu(), workspace);
    layOutWithButtons(*this, list_, {add, nullptr, makeIconButton("remove", tr("Delete box or point"), [this] {
                                         if (const std::optional<Place> place = list_->selectedPlace())
                                             Operations(workspace_).remove(*place);
                                     })});
    list_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&workspace.document(), &Document::projectChanged, this, &AttachmentsPanel::refresh);
    connect(&workspace.tabs(), &Tabs::currentChanged, this, &AttachmentsPanel::refresh);
    connect(&workspace.tabs(), &Tabs::clipChanged, this, &AttachmentsPanel::refresh);
    connect(&workspace.selection(), &Selection::placeChanged, this, &AttachmentsPanel::refresh);
    connect(&workspace.rigEditing(), &RigEditing::viewChanged, this, &AttachmentsPanel::refresh);
    connect(&workspace.rigEditing(), &RigEditing::playheadMoved, this, [this] {
        if (!workspace_.rigEditing().view().playing)
            refresh();
    });
    connect(list_, &RowList::chosen, this, [this](const Place& place) {
        AttachmentOperations(workspace_).selectForEditing(AttachmentPlace(std::get<AttachmentPlace>(place)));
    });
    connect(list_, &RowList::buttonClicked, this, [this](std::size_t row) {
        const Rig& rig = *workspace_.tabs().rig();
        workspace_.select(AttachmentPlace{rig.id, rig.attachments[row].id});
        AttachmentOperations(workspace_).switchOnOrOff();
    });
    connect(list_, &QWidget::customContextMenuRequested, this,
            [this](QPoint at) { showAttachmentMenu(workspace_, list_->viewport()->mapToGlobal(at)); });
}

void AttachmentsPanel::refresh() {
    const Rig* rig = workspace_.tabs().rig();
    if (!rig)
        return;
    const LocalPose localPose = rig->attachments.empty() ? LocalPose() : workspace_.rigEditing().localPose();
    std::vector<RowList::Row> rows;
    for (std::size_t index = 0; index < rig->attachments.size(); ++index) {
        const Attachment& attachment = rig->attachments[index];
        const bool isOn = localPose.attachments[index].isOn;
        rows.push_back(
            {toQt(attachment.id),
             toQt(choiceOf(attachment.kind).key),
             AttachmentPlace{rig->id, attachment.id},
             0,
             colorOf(attachment.kind),
             {{"check", isOn ? tr("On. Click to switch it off") : tr("Off. Click to switch it on"), !isOn}}});
    }
    list_->showRows(rows, workspace_.selection().place());
}

} // namespace diorama
