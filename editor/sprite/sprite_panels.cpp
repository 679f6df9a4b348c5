#include "editor/sprite/sprite_panels.h"

#include "editor/document/operations.h"
#include "editor/document/rig_operations.h"
#include "editor/sprite/sprite_art.h"
#include "editor/sprite/sprite_import.h"
#include "editor/widgets/controls.h"
#include "render/qt_types.h"

#include <QListWidget>
#include <QPainter>

namespace diorama {

SpriteClipsPanel::SpriteClipsPanel(FrameEditing& editing)
    : workspace_(editing.workspace()),
      list_(new RowList(tr("Clips"), tr("No clips yet. Add one with the + button below."))) {
    const auto removeSelected = [this] {
        if (const std::optional<Place> place = list_->selectedPlace())
            Operations(workspace_).remove(*place);
    };
    layOutWithButtons(
        *this, list_,
        {makeIconButton("add", tr("New clip from the selected frames"), [&editing] { editing.addClip(); }),
         makeIconButton("duplicate", tr("Duplicate clip"), [this] { RigOperations(workspace_).duplicateClip(); }),
         nullptr, makeIconButton("remove", tr("Delete clip"), removeSelected)});
    connect(list_, &RowList::chosen, &workspace_, &Workspace::select);
    connect(&workspace_.document(), &Document::projectChanged, this, &SpriteClipsPanel::refresh);
    connect(&workspace_.tabs(), &Tabs::currentChanged, this, &SpriteClipsPanel::refresh);
    connect(&workspace_.tabs(), &Tabs::clipChanged, this, &SpriteClipsPanel::refresh);
}

void SpriteClipsPanel::refresh() {
    const Rig* sprite = workspace_.tabs().sprite();
    std::vector<RowList::Row> rows;
    if (!sprite)
        return list_->showRows(rows, {});
    for (const Clip& clip : sprite->clips)
        rows.push_back({toQt(clip.id), "clip", ClipPlace{sprite->id, clip.id}});
    const Clip* clip = workspace_.tabs().clip();
    list_->showRows(rows, clip ? std::optional<Place>(ClipPlace{sprite->id, clip->id}) : std::nullopt);
}

SpriteFramesPanel::SpriteFramesPanel(FrameEditing& editing) : editing_(editing), list_(new QListWidget) {
    list_->setAccessibleName(tr("All frames"));
    list_->setToolTip(tr("Double-click a picture to add it after the selected frame"));
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->setIconSize({48, 48});
    list_->setUniformItemSizes(true);
    list_->setFrameShape(QFrame::NoFrame);
    Workspace& workspace = editing.workspace();
    layOutWithButtons(
        *this, list_,
        {makeTextButton("add", tr("Add to clip"), [this] { addSelected(); }), nullptr,
         makeTextButton("import", tr("Import…"), [this, &workspace] { askAndAddFrames(workspace, window()); })});
    connect(list_, &QListWidget::activated, this, &SpriteFramesPanel::addSelected);
    connect(&workspace.document(), &Document::projectChanged, this, &SpriteFramesPanel::refresh);
    connect(&workspace.tabs(), &Tabs::currentChanged, this, &SpriteFramesPanel::refresh);
    connect(&workspace.rendering(), &Rendering::imagesReloaded, this, [this] {
        shown_ = {};
        refresh();
    });
}

void SpriteFramesPanel::addSelected() {
    std::vector<std::string> swaps;
    for (int row = 0; row < list_->count(); ++row)
        if (list_->item(row)->isSelected())
            swaps.push_back(list_->item(row)->data(Qt::UserRole).toString().toStdString());
    if (swaps.empty())
        editing_.workspace().notices().show(tr("Select the pictures to add in the Frames panel first."));
    else
        editing_.insert(swaps);
}

void SpriteFramesPanel::refresh() {
    Workspace& workspace = editing_.workspace();
    const Rig* sprite = workspace.tabs().sprite();
    if (!sprite || (!shown_.empty() && !sprite->parts.empty() && shown_[0].swaps == sprite->parts[0].swaps))
        return;
    shown_ = sprite->parts;
    list_->clear();
    for (const ImageSwap& swap : shown_.empty() ? SharedList<ImageSwap>() : shown_[0].swaps) {
        if (!swap.skin.empty())
            continue;
        QPixmap picture(list_->iconSize() * 2);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paintFrameIn(painter, picture.rect(), workspace.rendering().renderer().images(), *sprite, swap.name);
        painter.end();
        auto* item = new QListWidgetItem(QIcon(picture), {}, list_);
        item->setData(Qt::UserRole, toQt(swap.name));
        item->setData(Qt::AccessibleTextRole, toQt(swap.name));
        item->setSizeHint(list_->iconSize() + QSize(4, 4));
    }
}

} // namespace diorama
