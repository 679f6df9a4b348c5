#include "editor/conflicts/conflicts_panel.h"

#include "editor/conflicts/conflict_cards.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "render/qt_types.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QHideEvent>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace diorama {

namespace {

/// Each row has buttons of its own, so a very long list is shown a part at a time.
constexpr std::size_t mostListedConflicts = 100;

/// A tree measures its rows without regard to a column's width, which leaves no room for wrapped text.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QTreeView* tree) : QStyledItemDelegate(tree), tree_(tree) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyleOptionViewItem inColumn = option;
        inColumn.rect = QRect(0, 0, tree_->columnWidth(index.column()), 1);
        return QStyledItemDelegate::sizeHint(inColumn, index);
    }

private:
    QTreeView* tree_;
};

QString hintFor(Side side) {
    return side == Side::Current ? ConflictsPanel::tr("The version that the project has now. After a merge it is "
                                                      "yours; after a rebase it is upstream's.")
                                 : ConflictsPanel::tr("The other version. After a merge it is the other branch's; "
                                                      "after a rebase it is your own commit's.");
}

QToolButton* makeSideButton(Side side, const QString& text, const std::function<void()>& clicked) {
    QToolButton* button = makeIconButton("check", text, {});
    button->setIcon(icon("check", colorOfSide(side)));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setToolTip(hintFor(side));
    button->setFocusPolicy(Qt::TabFocus);
    // Settling rebuilds the list, and with it this button.
    QObject::connect(button, &QToolButton::clicked, button, clicked, Qt::QueuedConnection);
    return button;
}

} // namespace

ConflictsPanel::ConflictsPanel(Workspace& workspace, ConflictChoice& choice)
    : workspace_(workspace),
      choice_(choice),
      list_(new QTreeWidget),
      empty_(makeLabel(tr("No conflicts. When a merge cannot keep two people's changes, they are listed here."),
                       TextStyle::Muted)) {
    list_->setAccessibleName(tr("Conflicts"));
    list_->setRootIsDecorated(false);
    list_->setHeaderHidden(true);
    list_->setColumnCount(3);
    list_->setWordWrap(true);
    list_->setTextElideMode(Qt::ElideNone);
    list_->setItemDelegateForColumn(About, new WrappingDelegate(list_));
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(About, QHeaderView::Stretch);
    for (const Column column : {KeepCurrent, TakeIncoming})
        list_->header()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    connect(list_->header(), &QHeaderView::sectionResized, list_, &QTreeWidget::doItemsLayout,
            Qt::QueuedConnection);
    empty_->setAlignment(Qt::AlignCenter);
    empty_->setWordWrap(true);
    forAll_ = {
        makeSideButton(Side::Current, tr("Keep All Current"), [this] { choice_.settleAll(Side::Current); }),
        makeSideButton(Side::Incoming, tr("Take All Incoming"), [this] { choice_.settleAll(Side::Incoming); })};
    auto* content = new QWidget;
    auto* stack = new QVBoxLayout(content);
    stack->setContentsMargins({});
    stack->addWidget(list_);
    stack->addWidget(empty_);
    QLabel* legend =
        makeLabel(tr("In a merge, your work is Current. In a rebase, it is Incoming."), TextStyle::Muted);
    legend->setWordWrap(false);
    legend->setMinimumWidth(1);
    legend->setIndent(6);
    layOutWithButtons(*this, content, {legend, nullptr, forAll_[0], forAll_[1]});

    const auto chooseRow = [this](QTreeWidgetItem* item) {
        if (const int row = list_->indexOfTopLevelItem(item);
            row >= 0 && static_cast<std::size_t>(row) < mostListedConflicts)
            choice_.choose(static_cast<std::size_t>(row));
    };
    connect(list_, &QTreeWidget::currentItemChanged, this, chooseRow);
    connect(list_, &QTreeWidget::itemClicked, this, chooseRow);
    connect(&choice, &ConflictChoice::changed, this, &ConflictsPanel::refresh);
    connect(&workspace.document(), &Document::replaced, this, [this] { isNewProject_ = true; });
    fillList();
}

void ConflictsPanel::start() {
    choice_.choose(choice_.index().value_or(0));
    list_->setFocus();
}

void ConflictsPanel::hideEvent(QHideEvent* event) {
    if (!event->spontaneous() && choice_.index())
        choice_.chooseNone();
}

void ConflictsPanel::refresh() {
    const SharedList<Conflict> before = std::exchange(listed_, workspace_.project().conflicts);
    if (before != listed_)
        fillList();
    {
        const QSignalBlocker quiet(list_);
        list_->setCurrentItem(choice_.index() ? list_->topLevelItem(static_cast<int>(*choice_.index())) : nullptr);
    }
    if ((std::exchange(isNewProject_, false) || before.size() < listed_.size()) && !listed_.empty())
        emit conflictsArrived();
}

void ConflictsPanel::fillList() {
    const QSignalBlocker quiet(list_);
    const bool hadFocus = list_->isAncestorOf(focusWidget()) && focusWidget()->hasFocus();
    list_->clear();
    for (std::size_t index = 0; index < std::min(listed_.size(), mostListedConflicts); ++index) {
        auto* item = new QTreeWidgetItem(list_, {toQt(listed_[index].message)});
        item->setIcon(About, icon("warning", theme().warning));
        for (const auto& [side, column, text] : {std::tuple(Side::Current, KeepCurrent, tr("Keep Current")),
                                                 std::tuple(Side::Incoming, TakeIncoming, tr("Take Incoming"))})
            list_->setItemWidget(item, column, makeSideButton(side, text, [this, index, side = side] {
                                     choice_.settle(index, side);
                                 }));
    }
    if (listed_.size() > mostListedConflicts)
        list_->addTopLevelItem(new QTreeWidgetItem({tr("And %1 more").arg(listed_.size() - mostListedConflicts)}));
    list_->setVisible(!listed_.empty());
    empty_->setVisible(listed_.empty());
    for (QToolButton* button : forAll_)
        button->setEnabled(!listed_.empty());
    if (hadFocus)
        list_->setFocus();
}

} // namespace diorama
