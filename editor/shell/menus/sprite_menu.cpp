// This file builds the Sprite menu.

#include "editor/panels/project_panel.h"
#include "editor/shell/files/starters.h"
#include "editor/shell/menus/menus.h"
#include "editor/sprite/sprite_import.h"
#include "editor/widgets/controls.h"
#include "render/qt_types.h"

#include <QMenuBar>

namespace diorama {

namespace {

constexpr const char* suitsSpritesProperty = "suitsSprites";

bool canBecomeSprite(const Rig& rig) {
    return !rig.isSprite && rig.bones.empty() && rig.parts.size() == 1 && isImage(rig.parts[0]);
}

} // namespace

void Menus::newSprite() {
    if (!files_.hasProject())
        files_.startFrom(templates().front().resource);
    askAndAddSprite(workspace_, &window_, spriteReceiversIn(workspace_));
}

QAction* Menus::keepForSprites(QAction* action) {
    action->setProperty(suitsSpritesProperty, true);
    return action;
}

void Menus::hideBoneCommandsInSprites(QMenu& menu) {
    refreshers_.emplace_back([this, &menu] {
        for (QAction* action : menu.actions())
            action->setVisible(!workspace_.tabs().sprite() || action->isSeparator() ||
                               action->property(suitsSpritesProperty).toBool());
    });
}

void Menus::addSpriteMenu() {
    QMenu& menu = *window_.menuBar()->addMenu(tr("&Sprite"));
    FrameEditing& frames = bench_.spriteTimeline().editing();
    const Condition hasSprite = [this] { return workspace_.tabs().sprite() != nullptr; };
    const auto add = [&](const QString& iconName, const QString& text, const QList<QKeySequence>& keys,
                         const std::function<void()>& act) {
        enableInTab(TabKind::Rig, hasSprite, addCommand(menu, iconName, text, keys, act));
    };
    addCommand(menu, "sprite", tr("New Sprite…"), {}, [this] { newSprite(); });
    connect(bench_.findChild<ProjectPanel*>(), &ProjectPanel::newSpriteRequested, this, &Menus::newSprite);
    add("import", tr("Import Frames…"), {}, [this] { askAndAddFrames(workspace_, &window_); });
    menu.addSeparator();
    add("clip", tr("New Clip from Selected Frames"), {}, [&frames] { frames.addClip(); });
    add("duplicate", tr("Duplicate Frames"), {Qt::Key_Insert}, [&frames] { frames.duplicate(); });
    add("remove", tr("Remove Frames"), {}, [&frames] { frames.remove(); });
    add("flip-x", tr("Reverse Frames"), {}, [&frames] { frames.reverse(); });
    add({}, tr("Move Frames Left"), {}, [&frames] { frames.shift(-1); });
    add({}, tr("Move Frames Right"), {}, [&frames] { frames.shift(1); });
    menu.addSeparator();
    tools_.addTo(menu, {ToolGroup::Sprite});
    menu.addSeparator();
    add("rig", tr("Edit as Full Rig"), {}, [this] {
        const ImagePath source = workspace_.tabs().rig()->asepriteFile;
        RigOperations(workspace_).change(tr("Edit as full rig"), [](Rig& rig) {
            rig.isSprite = false;
            // A full rig with an Aseprite file would get one part for each layer when the file is saved.
            rig.asepriteFile = {};
        });
        if (!source.empty())
            workspace_.notices().show(
                tr("The rig still shows the Aseprite file's pixels, but no longer follows its tags."));
    });
    enableIf([this] { return workspace_.tabs().rig() && canBecomeSprite(*workspace_.tabs().rig()); },
             addCommand(menu, {}, tr("Edit as Sprite"), {}, [this] {
                 RigOperations(workspace_).change(tr("Edit as sprite"), [](Rig& rig) { rig.isSprite = true; });
                 workspace_.selectNothing();
             }));
}

} // namespace diorama
