#include "editor/prefabs/prefab_palette.h"

#include "editor/document/prefab_operations.h"
#include "editor/prefabs/prefab_dialog.h"
#include "editor/prefabs/prefab_thumbnail.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/theme.h"
#include "render/qt_types.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace diorama {
namespace {

constexpr QSize prefabThumbnailSize{56, 40};

bool haveSameArt(const Project& first, const Project& second) {
    return first.tilesets == second.tilesets && first.autoRules == second.autoRules &&
           first.entityTypes == second.entityTypes && first.agentTypes == second.agentTypes &&
           first.rigs == second.rigs;
}

} // namespace

PrefabPalette::PrefabPalette(Workspace& workspace) : workspace_(workspace), list_(new QTreeWidget) {
    list_->setAccessibleName(tr("Prefabs to place"));
    list_->setColumnCount(2);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setIconSize(prefabThumbnailSize);
    list_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list_->setContextMenuPolicy(Qt::CustomContextMenu);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    list_->installEventFilter(this);
    QLabel* empty = makeLabel(tr("No prefabs yet. Select tiles and objects, and save them as a prefab to place "
                                 "copies that stay linked."),
                              TextStyle::Muted);
    empty->setWordWrap(true);
    empty->setAlignment(Qt::AlignCenter);
    empty->setMargin(12);
    emptyText_ = empty;
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->addWidget(list_);
    column->addWidget(empty);
    QToolButton* save =
        makeIconButton("add", tr("Save as prefab"), [this] { askAndSavePrefab(workspace_, window()); });
    save->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    prefabButtons_ = {makeIconButton("edit", tr("Edit the prefab's original"), [this] { editOriginal(); }),
                      makeIconButton("remove", tr("Delete the prefab"), [this] { removeChosen(); })};
    layOutWithButtons(*this, content, {save, nullptr, prefabButtons_[0], prefabButtons_[1]});

    connect(&workspace.document(), &Document::projectChanged, this, &PrefabPalette::refresh);
    connect(&workspace.palette(), &Palette::placeablesChanged, this, &PrefabPalette::refresh);
    connect(&workspace.rendering(), &Rendering::imagesReloaded, this, [this] {
        shown_ = {};
        refresh();
    });
    connect(list_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item)
            workspace_.palette().choosePrefab(
                PrefabId(shown_.prefabs[static_cast<std::size_t>(list_->indexOfTopLevelItem(item))].id));
    });
    connect(list_, &QTreeWidget::itemDoubleClicked, this, &PrefabPalette::startRenaming);
    connect(list_, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        const PrefabId id = shown_.prefabs[static_cast<std::size_t>(list_->indexOfTopLevelItem(item))].id;
        PrefabOperations(workspace_).rename(id, item->text(0));
        refresh();
    });
    connect(list_, &QWidget::customContextMenuRequested, this, &PrefabPalette::showMenu);
}

void PrefabPalette::showEvent(QShowEvent* /*event*/) {
    refresh();
}

/// While the list has the focus, F2 and Delete mean its prefab, and not what the canvas has selected.
bool PrefabPalette::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key != Qt::Key_F2 && key != Qt::Key_Delete && key != Qt::Key_Backspace)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress)
        key == Qt::Key_F2 ? startRenaming() : removeChosen();
    return true;
}

void PrefabPalette::refresh() {
    if (!isVisible())
        return;
    const Project& project = workspace_.project();
    const QSignalBlocker blocker(list_);
    const bool keepsArt = haveSameArt(shown_, project);
    while (static_cast<std::size_t>(list_->topLevelItemCount()) > project.prefabs.size())
        delete list_->topLevelItem(list_->topLevelItemCount() - 1);
    for (std::size_t index = 0; index < project.prefabs.size(); ++index) {
        const Prefab& prefab = project.prefabs[index];
        QTreeWidgetItem* item = list_->topLevelItem(static_cast<int>(index));
        if (!item) {
            item = new QTreeWidgetItem(list_);
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            item->setSizeHint(0, prefabThumbnailSize + QSize(0, 6));
            item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        }
        if (!keepsArt || index >= shown_.prefabs.size() || shown_.prefabs[index] != prefab) {
            const QPixmap picture =
                QPixmap::fromImage(thumbnailOf(workspace_.rendering(), project, prefab, prefabThumbnailSize * 2));
            QIcon icon(picture);
            icon.addPixmap(picture, QIcon::Selected);
            item->setIcon(0, icon);
        }
        item->setText(0, toQt(prefab.id));
        item->setText(1, copyCountText(project, prefab.id));
        item->setForeground(1, theme().mutedText);
        if (prefab.id == workspace_.palette().prefab() && list_->currentItem() != item)
            list_->setCurrentItem(item);
    }
    shown_ = project;
    list_->setVisible(!project.prefabs.empty());
    emptyText_->setVisible(project.prefabs.empty());
    for (QWidget* button : prefabButtons_)
        button->setEnabled(!project.prefabs.empty());
}

void PrefabPalette::showMenu(QPoint at) {
    if (!list_->itemAt(at))
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addCommand(*menu, "edit", tr("Edit Original"), {}, [this] { editOriginal(); });
    addCommand(*menu, {}, tr("Rename"), {}, [this] { startRenaming(); });
    addCommand(*menu, "remove", tr("Delete Prefab"), {}, [this] { removeChosen(); });
    menu->popup(list_->viewport()->mapToGlobal(at));
}

void PrefabPalette::startRenaming() {
    if (list_->currentItem())
        list_->editItem(list_->currentItem(), 0);
}

void PrefabPalette::editOriginal() {
    PrefabOperations(workspace_).editOriginal(workspace_.palette().prefab(), window());
}

void PrefabPalette::removeChosen() {
    if (!workspace_.palette().prefab().empty())
        PrefabOperations(workspace_).removePrefab(workspace_.palette().prefab());
}

} // namespace diorama
