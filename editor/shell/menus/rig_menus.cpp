#include "editor/document/clip_operations.h"
#include "editor/document/operations.h"
#include "editor/document/rig_operations.h"
#include "editor/rig/bones_panel.h"
#include "editor/rig/parts_panel.h"
#include "editor/shell/menus/menus.h"
#include "editor/shell/tool_box.h"
#include "editor/shell/workbench.h"
#include "editor/timeline/timeline_options.h"
#include "editor/timeline/timeline_panel.h"
#include "editor/timeline/timing_dialogs.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "render/qt_types.h"

#include <QInputDialog>
#include <QMenuBar>

namespace diorama {

// This file builds the Rig and Clip menus.

QAction* Menus::addRigCommand(QMenu& menu, const QString& iconName, const QString& text,
                              const QList<QKeySequence>& keys, const std::function<void(RigOperations)>& act) {
    return enableInTab(TabKind::Rig,
                       addCommand(menu, iconName, text, keys, [this, act] { act(RigOperations(workspace_)); }));
}

void Menus::addRigToggle(QMenu& menu, const QString& iconName, const QString& text, const QKeySequence& key,
                         bool RigView::*member) {
    QAction* action =
        enableInTab(TabKind::Rig, addCommand(menu, iconName, text, {key}, [this, member] {
                        workspace_.rigEditing().changeView([&](RigView& view) { view.*member = !(view.*member); });
                    }));
    action->setCheckable(true);
    refreshers_.emplace_back(
        [this, action, member] { action->setChecked(workspace_.rigEditing().view().*member); });
}

void Menus::playAsRig() {
    const RigId rig = workspace_.tabs().rig()->id;
    const Place selected = workspace_.selection().place();
    const std::size_t steps = workspace_.document().stepsDone();
    if (!RigOperations(workspace_).assignToPlayer())
        return;
    PlayMode& play = bench_.viewport().playMode();
    play.start();
    if (!play.run())
        return;
    if (workspace_.document().stepsDone() != steps)
        workspace_.notices().show(
            tr("The player now uses the rig “%1”. Change its size with Rig scale, or undo to remove it.")
                .arg(toQt(rig)));

    // When play stops, return to the rig unless the user has gone somewhere else. The connection is queued,
    // because a restart also stops the run for a moment.
    auto* watcher = new QObject(&play);
    QObject::connect(
        &play, &PlayMode::stateChanged, watcher,
        [this, &play, watcher, selected, level = workspace_.tabs().level()->id, rigs = workspace_.project().rigs] {
            if (play.run())
                return;
            play.disconnect(watcher);
            watcher->deleteLater();
            if (workspace_.tabs().level() && workspace_.tabs().level()->id == level &&
                workspace_.project().rigs == rigs)
                workspace_.select(selected);
        },
        Qt::QueuedConnection);
}

void Menus::addRigMenu() {
    QMenu& menu = *window_.menuBar()->addMenu(tr("&Rig"));
    enableIf(hasProject_, addCommand(menu, "rig", tr("New Rig"), {}, [this] { Operations(workspace_).addRig(); }));
    addRigCommand(menu, "play", tr("Play as This Rig"), {tr("Ctrl+F5")}, [this](RigOperations) { playAsRig(); });
    std::ranges::for_each(menu.actions(), keepForSprites);
    hideBoneCommandsInSprites(menu);
    menu.addSeparator();
    modeActions_ << addRigCommand(menu, "setup", tr("Setup"), {Qt::Key_U}, [this](RigOperations) {
        workspace_.showRestPose();
        refresh();
    }) << addRigCommand(menu, "animate", tr("Animate"), {Qt::Key_A}, [this](RigOperations rig) {
        rig.animate();
        refresh();
    });
    for (QAction* action : std::as_const(modeActions_))
        action->setCheckable(true);
    refreshers_.emplace_back([this] {
        modeActions_[0]->setChecked(!workspace_.tabs().clip());
        modeActions_[1]->setChecked(workspace_.tabs().clip() != nullptr);
    });
    menu.addSeparator();
    tools_.addTo(*menu.addMenu(tr("Tools")),
                 {ToolGroup::Pose, ToolGroup::Bones, ToolGroup::Parts, ToolGroup::Mesh});
    addRigToggle(menu, {}, tr("Show Bones"), tr("Shift+B"), &RigView::showsBones);
    const qsizetype firstForActing = menu.actions().size();
    addActingCommands(menu);
    std::ranges::for_each(menu.actions().mid(firstForActing), keepForSprites);
    menu.addSeparator();
    addRigCommand(menu, "split", tr("Split Bone"), {Qt::Key_X}, [](RigOperations rig) { rig.divide(2); });
    addRigCommand(menu, "chain", tr("Make a Chain…"), {tr("Shift+X")}, [this](RigOperations rig) {
        bool isAccepted = false;
        const int count = rig.requireBone() ? QInputDialog::getInt(&window_, tr("Make a chain"),
                                                                   tr("Number of bones to split it into:"), 5, 2,
                                                                   200, 1, &isAccepted)
                                            : 0;
        if (isAccepted)
            rig.divide(count);
    });
    addRigCommand(menu, "duplicate", tr("Duplicate Branch"), {tr("Ctrl+D")}, &RigOperations::duplicateBranch);
    addRigCommand(menu, "mirror", tr("Mirror Limb"), {tr("Shift+M")}, &RigOperations::mirrorBranch);
    addRigCommand(menu, "pin", tr("Pin or Unpin Joint"), {tr("Shift+P")}, &RigOperations::togglePin);
    QMenu& constraints = *menu.addMenu(icon("ik"), tr("Add Constraint"));
    addConstraintCommands(constraints, workspace_);
    menu.addSeparator();
    const qsizetype firstForParts = menu.actions().size();
    addPartCommands(menu, workspace_, &window_);
    for (QAction* action : constraints.actions() + menu.actions().mid(firstForParts))
        enableInTab(TabKind::Rig, action);
    addRigCommand(menu, "up", tr("Bring Part Forward"), {Qt::Key_PageUp},
                  [](RigOperations rig) { rig.shiftSelection(1); });
    addRigCommand(menu, "down", tr("Send Part Back"), {Qt::Key_PageDown},
                  [](RigOperations rig) { rig.shiftSelection(-1); });
}

void Menus::addClipMenu() {
    QMenu& menu = *window_.menuBar()->addMenu(tr("&Clip"));
    addRigCommand(menu, "clip", tr("New Clip"), {}, [this](RigOperations rig) {
        rig.addClip();
        emit workspace_.selection().renameRequested();
    });
    hideBoneCommandsInSprites(menu);
    keepForSprites(addRigCommand(menu, "duplicate", tr("Duplicate Clip"), {}, &RigOperations::duplicateClip));
    const Condition hasClip = [this] { return workspace_.tabs().clip() != nullptr; };
    enableInTab(TabKind::Rig, hasClip,
                addCommand(menu, {}, tr("Retime Clip…"), {}, [this] { askToRetimeClip(&window_, workspace_); }));
    enableInTab(TabKind::Rig, hasClip, addCommand(menu, "loop", tr("Offset Tracks…"), {}, [this] {
                    askToOffsetTracks(&window_, workspace_);
                }));
    menu.addSeparator();
    addRigCommand(menu, "key", tr("Key Pose"), {Qt::Key_K}, &RigOperations::keyPose);
    addRigCommand(menu, {}, tr("Key Selection"), {tr("Alt+K")}, &RigOperations::keySelection);
    addRigCommand(menu, "ik", tr("Hold Pinned Joints with IK"), {}, &RigOperations::holdPins);
    addRigToggle(menu, "auto-key", tr("Auto-key"), tr("Shift+K"), &RigView::autoKeys);
    addRigCommand(menu, "event", tr("Add Event"), {},
                  [this](RigOperations rig) { rig.addEvent(workspace_.rigEditing().keyTick()); });
    addRigCommand(menu, {}, tr("Select All Keys"), {tr("Ctrl+A")}, [this](RigOperations rig) {
        rig.selectKeys(workspace_.tabs().clip() ? allKeys(*workspace_.tabs().clip()) : KeySet());
    });
    addRigCommand(menu, "mirror", tr("Paste Mirrored"), {tr("Ctrl+Shift+V")},
                  [](RigOperations rig) { rig.paste(Mirroring::Reflect); });
    addRigCommand(menu, {}, tr("Paste with Limbs Swapped"), {tr("Shift+V")},
                  [](RigOperations rig) { rig.paste(Mirroring::SwapLimbs); });
    menu.addSeparator();
    for (const int step : {-1, 1})
        keepForSprites(addRigCommand(menu, {}, step > 0 ? tr("Next Frame") : tr("Previous Frame"),
                                     {step > 0 ? Qt::Key_Period : Qt::Key_Comma}, [this, step](RigOperations) {
                                         if (workspace_.tabs().sprite())
                                             bench_.spriteTimeline().editing().step(step);
                                         else
                                             ClipOperations(workspace_).stepPlayhead(step);
                                     }));
    for (const int step : {-1, 1})
        addRigCommand(menu, {}, step > 0 ? tr("Next Key") : tr("Previous Key"),
                      {step > 0 ? tr("Ctrl+.") : tr("Ctrl+,")}, [step](RigOperations rig) { rig.goToKey(step); });
    menu.addSeparator();
    QMenu& rates = *menu.addMenu(tr("Frame Rate"));
    addFrameRateChoices(rates, workspace_);
    QMenu& speeds = *menu.addMenu(tr("Preview Speed"));
    addSpeedChoices(speeds, workspace_);
    for (QAction* action : rates.actions() + speeds.actions())
        enableInTab(TabKind::Rig, action);
    addRigToggle(menu, "onion", tr("Onion Skin"), Qt::Key_O, &RigView::showsOnionSkin);
    keepForSprites(menu.actions().constLast());
    keepForSprites(speeds.menuAction());
    addRigCommand(menu, {}, tr("Onion Skin Settings"), {},
                  [this](RigOperations) { showOnionSkinSettings(workspace_, bench_.timeline()); });
    addRigToggle(menu, "motion-path", tr("Motion Paths"), tr("Shift+O"), &RigView::showsMotionPath);
    addRigCommand(menu, "curve", tr("Toggle Curves"), {Qt::Key_G},
                  [this](RigOperations) { bench_.timeline().showCurves(!bench_.timeline().showsCurves()); });
}

} // namespace diorama
