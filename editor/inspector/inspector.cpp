#include "editor/inspector/inspector.h"

#include "editor/document/operations.h"
#include "editor/inspector/auto_rule_pages.h"
#include "editor/inspector/rule_cards.h"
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
      remove_(makeIconButton("remove", tr("Delete"), [this] { removeShown(); })),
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
    debounce_.setSingleShot(true);
    debounce_.setInterval(150);
    connect(&debounce_, &QTimer::timeout, this, &Inspector::refresh);
    connect(&workspace.document(), &Document::projectChanged, this, &Inspector::requestRefresh);
    connect(&workspace.selection(), &Selection::placeChanged, this, &Inspector::requestRefresh);
    connect(&workspace.autoRules(), &AutoRuleEditing::selectionChanged, this, &Inspector::requestRefresh);
    connect(&workspace.autoRules(), &AutoRuleEditing::renameRequested, this, &Inspector::startRenaming,
            Qt::QueuedConnection);
    connect(&workspace.tabs(), &Tabs::currentChanged, this, &Inspector::requestRefresh);
    connect(&workspace.tabs(), &Tabs::clipChanged, this, &Inspector::requestRefresh);
    connect(&workspace.palette(), &Palette::paintSettingsChanged, this, &Inspector::requestRefresh);
    connect(&workspace.activeTool(), &ActiveTool::changed, this, &Inspector::requestRefresh);
    connect(&workspace.rigEditing(), &RigEditing::viewChanged, this, &Inspector::requestRefresh);
    connect(&workspace.selection(), &Selection::renameRequested, this, &Inspector::startRenaming,
            Qt::QueuedConnection);
    connect(&workspace.rigEditing(), &RigEditing::playheadMoved, this, [this] {
        if (!workspace_.rigEditing().view().playing)
            refresh();
    });
}

void Inspector::requestRefresh() {
    // Every row reads every selected object. For a large selection, the page is therefore refreshed only after the
    // changes have paused.
    constexpr std::size_t largeSelection = 100;
    if (workspace_.selection().storedObjects().size() > largeSelection)
        debounce_.start();
    else
        refresh();
}

void Inspector::refresh() {
    const AutoRuleEditing::Page rulePage = workspace_.autoRules().page();
    if (std::exchange(autoRulePage_, rulePage) != rulePage || !page_ ||
        signature_ != PageSignature::of(workspace_))
        replacePage();
    page_->refresh();
    if (rulePage != AutoRuleEditing::Page::None) {
        title_->setText(autoRulePageTitle(workspace_));
        remove_->setVisible(rulePage != AutoRuleEditing::Page::RuleSet);
        remove_->setToolTip(tr("Delete the selected rules and groups"));
        return;
    }
    title_->setText(pageTitle(workspace_));
    const Tileset* tileset =
        workspace_.project().tilesets.find(workspace_.palette().paintSettings().tile().tileset);
    const bool isAtlasTile = workspace_.selection().as<TilePlace>() && tileset && hasImage(*tileset);
    remove_->setVisible(!workspace_.selection().as<ProjectPlace>() && !workspace_.selection().as<WorldPlace>() &&
                        !isAtlasTile);
    remove_->setToolTip(plainTooltip(tr("Delete: %1").arg(title_->text().toLower())));
}

void Inspector::removeShown() {
    if (autoRulePage_ == AutoRuleEditing::Page::None)
        Operations(workspace_).remove(Place(workspace_.selection().place()));
    else
        workspace_.autoRules().removeSelected();
}

void Inspector::replacePage() {
    const PageSignature before = std::exchange(signature_, PageSignature::of(workspace_));
    const bool hadFocus = page_ && page_->isAncestorOf(QApplication::focusWidget());
    const int scrolled = scroll_->verticalScrollBar()->value();
    if (hadFocus)
        returnFocusToCanvas(*this);
    // The page is deleted later, because one of its controls may have made the change and may still be running.
    if (QWidget* old = scroll_->takeWidget())
        old->deleteLater();
    page_ = new Form(workspace_);
    connect(page_, &Form::rowsChanged, this, &Inspector::rowsChanged);
    if (autoRulePage_ == AutoRuleEditing::Page::None)
        fillPage(*page_);
    else
        fillAutoRulePage(*page_);
    page_->refresh();
    scroll_->setWidget(page_);
    if (!hadFocus || before.placeKind != signature_.placeKind || before.objectKind != signature_.objectKind)
        return;
    // The scroll position is restored later, because the page gets its height only in the next layout pass.
    QTimer::singleShot(0, page_, [this, scrolled] { scroll_->verticalScrollBar()->setValue(scrolled); });
}

void Inspector::scrollToHeading(const QString& text) {
    // The scroll is delayed, because each nested form needs one pass of the event loop to update its layout.
    QTimer::singleShot(30, page_, [this, page = page_, text] {
        for (const QLabel* heading : page->findChildren<QLabel*>("heading", Qt::FindDirectChildrenOnly))
            if (heading->text() == text)
                scroll_->verticalScrollBar()->setValue(heading->y());
    });
}

bool Inspector::needsRoom() const {
    return autoRulePage_ == AutoRuleEditing::Page::Rules || workspace_.selection().as<ProjectPlace>() ||
           (page_ && hasOpenRuleCard(*page_));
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
