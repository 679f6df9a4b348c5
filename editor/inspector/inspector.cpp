#include "editor/inspector/inspector.h"

#include "editor/document/operations.h"
#include "editor/widgets/text_field.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>
#include <QToolButton>

namespace diorama {

Inspector::Inspector(Workspace& workspace)
    : workspace_(workspace),
      title_(makeLabel({}, TextStyle::Heading)),
      remove_(makeIconButton("remove", tr("Delete"),
                             [this] { Operations(workspace_).remove(Place(workspace_.selection())); })),
      scroll_(new QScrollArea) {
    scroll_->setWidgetResizable(true);
    scroll_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll_->setFocusPolicy(Qt::NoFocus);
    QWidget* header = sideBySide({title_, remove_});
    header->setContentsMargins(10, 0, 10, 2);
    header->setFixedHeight(28);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(header);
    layout->addWidget(scroll_);
    setMinimumWidth(280);
    // Every row reads every selected object, so for a crowd the page waits until the mouse rests.
    resting_.setSingleShot(true);
    resting_.setInterval(150);
    connect(&resting_, &QTimer::timeout, this, &Inspector::refresh);
    connect(&workspace, &Workspace::changed, this, [this] {
        constexpr std::size_t crowd = 100;
        if (workspace_.storedSelection().size() > crowd)
            resting_.start();
        else
            refresh();
    });
    connect(&workspace, &Workspace::nameWanted, this, &Inspector::startRenaming, Qt::QueuedConnection);
    connect(&workspace, &Workspace::playheadMoved, this, [this] {
        if (!workspace_.rigView().playing)
            refresh();
    });
}

void Inspector::refresh() {
    if (!page_ || shape_ != PageShape::of(workspace_))
        replacePage();
    page_->refresh();
    title_->setText(pageTitle(workspace_));
    const Tileset* tileset = workspace_.project().tilesets.find(workspace_.ink().tile().tileset);
    const bool isPictureTile = workspace_.selected<TilePlace>() && tileset && hasImage(*tileset);
    remove_->setVisible(!workspace_.selected<ProjectPlace>() && !workspace_.selected<WorldPlace>() &&
                        !isPictureTile);
    remove_->setToolTip(plainTooltip(tr("Delete: %1").arg(title_->text().toLower())));
}

void Inspector::replacePage() {
    const PageShape before = std::exchange(shape_, PageShape::of(workspace_));
    const bool hadFocus = page_ && page_->isAncestorOf(QApplication::focusWidget());
    const int scrolled = scroll_->verticalScrollBar()->value();
    if (hadFocus)
        returnKeysToCanvas(*this);
    // One of its controls may be what made the change, and is still running.
    if (QWidget* old = scroll_->takeWidget())
        old->deleteLater();
    page_ = new Form(workspace_);
    fillPage(*page_);
    page_->refresh();
    scroll_->setWidget(page_);
    if (!hadFocus || before.placeKind != shape_.placeKind || before.objectKind != shape_.objectKind)
        return;
    // The page has its height only after the next layout.
    QTimer::singleShot(0, page_, [this, scrolled] { scroll_->verticalScrollBar()->setValue(scrolled); });
}

void Inspector::startRenaming() {
    for (TextField* field : page_->findChildren<TextField*>())
        if (field->isVisible() && field->accessibleName() == Form::tr("Name")) {
            field->setFocus();
            field->selectAll();
            return;
        }
}

} // namespace diorama
