#include "editor/acting/attachment_operations.h"
#include "editor/acting/attachments_panel.h"
#include "editor/acting/state_operations.h"
#include "editor/shell/menus/menus.h"
#include "editor/shell/tool_box.h"
#include "editor/widgets/icons.h"

#include <QMenu>

namespace diorama {

// This file builds the commands of the Rig menu that make a character act in play.

void Menus::addActingCommands(QMenu& menu) {
    menu.addSeparator();
    QMenu& boxes = *menu.addMenu(icon("hit_box"), tr("Boxes and Points"));
    tools_.addTo(boxes, {ToolGroup::Attachments});
    boxes.addSeparator();
    const qsizetype firstToAdd = boxes.actions().size();
    addAttachmentCommands(boxes, workspace_);
    for (QAction* action : boxes.actions().mid(firstToAdd))
        enableInTab(TabKind::Rig, action);
    boxes.addSeparator();
    addRigCommand(boxes, "check", tr("Switch Box On or Off"), {Qt::Key_V},
                  [this](RigOperations) { AttachmentOperations(workspace_).switchOnOrOff(); });
    addRigToggle(boxes, {}, tr("Show Boxes and Points"), {}, &RigView::showsAttachments);

    addRigToggle(menu, "states", tr("State Machine"), tr("Shift+S"), &RigView::showsStateGraph);
    QAction* states = menu.actions().constLast();
    connect(states, &QAction::triggered, this, [this] {
        if (workspace_.rigEditing().view().showsStateGraph)
            bench_.viewport().stateGraph().canvas().setFocus();
    });
    addRigCommand(menu, {}, tr("Add State"), {},
                  [this](RigOperations) { StateOperations(workspace_).addState(); });
    addRigToggle(menu, "mix", tr("Preview Mix"), tr("Shift+L"), &RigView::showsMixBar);
    QAction* mix = menu.actions().constLast();
    states->setIconText(tr("States"));
    mix->setIconText(tr("Mix"));
    actingActions_ = {states, mix};
}

} // namespace diorama
