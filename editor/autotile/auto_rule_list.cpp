#include "editor/autotile/auto_rule_list.h"

#include "editor/document/auto_rule_editing.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/theme.h"
#include "render/qt_types.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace diorama {

AutoRuleList::AutoRuleList(Workspace& workspace) : workspace_(workspace), editing_(workspace.autoRules()) {
    setAccessibleName(tr("Auto rules"));
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setSelectionMode(ExtendedSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
    setMinimumHeight(72);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, [this] {
        if (viewport()->underMouse())
            hoverAt(viewport()->mapFromGlobal(QCursor::pos()));
    });
}

const AutoRuleRow* AutoRuleList::rowOf(const QModelIndex& index) const {
    const auto row = static_cast<std::size_t>(index.row());
    return index.isValid() && row < rows_.size() && editing_.ruleSet() ? &rows_[row] : nullptr;
}

QRect AutoRuleList::rectOfRow(std::size_t row) const {
    return visualItemRect(topLevelItem(static_cast<int>(row)));
}

void AutoRuleList::refresh() {
    const AutoRuleSet* set = editing_.ruleSet();
    const AutoRuleItems selected = editing_.selected();
    const bool isNewSelection = std::exchange(shownSelection_, selected) != selected;
    shownSet_ = set ? set->id : AutoRuleSetId();
    if (set && isNewSelection && !selected.rules.empty())
        folded_.erase({shownSet_, set->groupOf(selected.rules[0])->id});
    std::vector<AutoRuleRow> rows;
    for (const AutoGroup& group : set ? set->groups : SharedList<AutoGroup>()) {
        rows.push_back({group.id});
        if (!folded_.contains({shownSet_, group.id}))
            for (const AutoRule& rule : group.rules)
                rows.push_back({group.id, rule.id});
    }
    const bool hasNewRows = rows != rows_;
    if (hasNewRows)
        showRows(std::move(rows));
    if (hasNewRows || isNewSelection)
        showSelection(selected, isNewSelection);
    viewport()->update();
}

void AutoRuleList::showRows(std::vector<AutoRuleRow> rows) {
    rows_ = std::move(rows);
    pressedAt_.reset();
    drop_.reset();
    const auto count = static_cast<int>(rows_.size());
    // The items are reused, so that the list stays where it was scrolled to.
    while (topLevelItemCount() > count)
        delete takeTopLevelItem(topLevelItemCount() - 1);
    for (int index = 0; index < count; ++index) {
        const AutoRuleRow& row = rows_[static_cast<std::size_t>(index)];
        QTreeWidgetItem* item = index < topLevelItemCount() ? topLevelItem(index) : new QTreeWidgetItem(this);
        item->setText(0, row.rule ? tr("Rule %1").arg(*row.rule) : toQt(row.group));
        item->setSizeHint(0, {0, row.rule ? 32 : 24});
    }
}

void AutoRuleList::showSelection(const AutoRuleItems& items, bool scrolls) {
    QItemSelection wanted;
    for (std::size_t row = 0; row < rows_.size(); ++row)
        if (const std::optional<int> rule = rows_[row].rule;
            rule ? std::ranges::count(items.rules, *rule) > 0
                 : std::ranges::count(items.groups, rows_[row].group) > 0)
            wanted.append(QItemSelectionRange(model()->index(static_cast<int>(row), 0)));
    QModelIndexList shown = selectedIndexes();
    std::sort(shown.begin(), shown.end());
    if (shown == wanted.indexes())
        return;
    selectionModel()->select(wanted, QItemSelectionModel::ClearAndSelect);
    if (wanted.isEmpty())
        return;
    setAutoScroll(false);
    selectionModel()->setCurrentIndex(wanted.first().topLeft(), QItemSelectionModel::NoUpdate);
    setAutoScroll(true);
    if (scrolls && !viewport()->rect().contains(visualRect(currentIndex())))
        scrollTo(currentIndex(), PositionAtCenter);
}

void AutoRuleList::reportSelection() {
    AutoRuleItems items;
    for (const QModelIndex& index : selectedIndexes())
        if (const AutoRuleRow* row = rowOf(index); row && row->rule)
            items.rules.push_back(*row->rule);
        else if (row)
            items.groups.push_back(row->group);
    editing_.select(items);
}

void AutoRuleList::hoverAt(QPoint point) {
    const AutoRuleRow* row = rowOf(indexAt(point));
    editing_.hover(row ? row->items() : AutoRuleItems());
    viewport()->update();
}

void AutoRuleList::fold(const AutoGroupId& group, bool folds) {
    if (folds)
        folded_.emplace(shownSet_, group);
    else
        folded_.erase({shownSet_, group});
    refresh();
}

void AutoRuleList::foldAll(bool folds) {
    for (const AutoRuleRow& row : std::vector(rows_))
        if (!row.rule)
            fold(row.group, folds);
}

void AutoRuleList::renameSelected() {
    if (const AutoRuleItems items = editing_.selected(); !items.groups.empty())
        editing_.startRenaming(items.groups[0]);
    else
        workspace_.notices().show(tr("Rules have numbers, not names. Select a group to rename it."));
}

bool AutoRuleList::clickButton(const AutoRuleRow& row, QPoint point) {
    const QRect rect = visualRect(indexAt(point));
    const int fromRight = (rect.right() - point.x()) / AutoRuleRowView::buttonWidth;
    if (fromRight == 0)
        editing_.toggle(row.items());
    else if (!row.rule && fromRight == 1 && editing_.ruleSet()->groups.find(row.group)->isOptional)
        editing_.toggleInLevel(row.group);
    else if (!row.rule && point.x() - rect.left() < AutoRuleRowView::buttonWidth)
        fold(row.group, !folded_.contains({shownSet_, row.group}));
    else
        return false;
    return true;
}

void AutoRuleList::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    const AutoRuleRow* row = rowOf(index);
    const bool isLeft = event->button() == Qt::LeftButton;
    if (row && isLeft && clickButton(AutoRuleRow(*row), event->pos()))
        return;
    const bool combines = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    selectsOnRelease_ = row && !combines && selectionModel()->isSelected(index);
    pressedAt_ = row && isLeft && !combines ? std::optional(event->pos()) : std::nullopt;
    if (!selectsOnRelease_)
        QTreeWidget::mousePressEvent(event);
    reportSelection();
}

void AutoRuleList::mouseDoubleClickEvent(QMouseEvent* event) {
    const AutoRuleRow* row = rowOf(indexAt(event->pos()));
    if (!row || row->rule || event->button() != Qt::LeftButton || event->modifiers() != Qt::NoModifier)
        mousePressEvent(event);
    else if (const AutoRuleRow group = *row; !clickButton(group, event->pos()))
        editing_.startRenaming(group.group);
}

AutoRuleList::Drop AutoRuleList::dropAt(int y) const {
    std::size_t under = 0;
    while (under + 1 < rows_.size() && rectOfRow(under).bottom() < y)
        ++under;
    const AutoRuleSet& set = *editing_.ruleSet();
    const AutoRuleRow& row = rows_[under];
    const std::size_t group = set.groups.indexOf(row.group).value_or(0);
    QRect rect = rectOfRow(under);
    const bool movesGroups = !editing_.selected().groups.empty();
    for (std::size_t other = 0; movesGroups && other < rows_.size(); ++other)
        if (rows_[other].group == row.group)
            rect = rect.united(rectOfRow(other));
    const bool isBelow = y > rect.center().y();
    const int line = isBelow ? rect.bottom() : rect.top();
    if (movesGroups)
        return {.y = line, .groupIndex = group + (isBelow ? 1 : 0)};
    if (!row.rule)
        return {.y = rect.bottom(), .gap = AutoRuleGap{row.group, 0}};
    return {.y = line, .gap = AutoRuleGap{row.group, gapAbove(set, *row.rule).index + (isBelow ? 1 : 0)}};
}

void AutoRuleList::mouseMoveEvent(QMouseEvent* event) {
    if (!pressedAt_ || event->buttons() == Qt::NoButton) {
        hoverAt(event->pos());
        return;
    }
    if (!drop_ && (event->pos() - *pressedAt_).manhattanLength() < QApplication::startDragDistance())
        return;
    const int y = event->pos().y();
    const int beyond = y - std::clamp(y, 12, std::max(12, viewport()->height() - 12));
    verticalScrollBar()->setValue(verticalScrollBar()->value() + std::clamp(beyond, -16, 16));
    drop_ = dropAt(y);
    viewport()->update();
}

void AutoRuleList::mouseReleaseEvent(QMouseEvent* /*event*/) {
    const std::optional<QPoint> pressed = std::exchange(pressedAt_, {});
    if (const std::optional<Drop> drop = std::exchange(drop_, {})) {
        const AutoRuleItems moved = editing_.selected();
        editing_.changeRuleSet(tr("Reorder rules"), [&](AutoRuleSet& set) {
            if (drop->gap)
                moveAutoRules(set, moved.rules, *drop->gap);
            else
                moveAutoGroups(set, moved.groups, drop->groupIndex);
        });
    } else if (pressed && selectsOnRelease_) {
        selectionModel()->setCurrentIndex(indexAt(*pressed), QItemSelectionModel::ClearAndSelect);
        reportSelection();
    }
    viewport()->update();
}

std::function<void()> AutoRuleList::commandOf(const QKeyEvent& key) {
    const int code = key.key();
    const bool hasControl = key.modifiers().testFlag(Qt::ControlModifier);
    if (key.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::AltModifier))
        return {};
    if (hasControl && (code == Qt::Key_Up || code == Qt::Key_Down))
        return [this, code] {
            editing_.shiftSelected(code == Qt::Key_Up);
            scrollTo(currentIndex());
        };
    if (hasControl && code == Qt::Key_D)
        return [this] { editing_.duplicateSelected(); };
    if (hasControl && code == Qt::Key_A)
        return [this] {
            selectAll();
            reportSelection();
        };
    if (hasControl)
        return {};
    if (code == Qt::Key_Delete || code == Qt::Key_Backspace)
        return [this] { editing_.removeSelected(); };
    if (code == Qt::Key_Insert)
        return [this] { editing_.addRule(); };
    if (code == Qt::Key_Space)
        return [this] { editing_.toggle(editing_.selected()); };
    if (code == Qt::Key_F2)
        return [this] { renameSelected(); };
    if (const AutoRuleRow* row = rowOf(currentIndex()); row && (code == Qt::Key_Left || code == Qt::Key_Right))
        return [this, code, group = row->group] {
            if (code == Qt::Key_Left)
                editing_.select({.groups = {group}});
            fold(group, code == Qt::Key_Left);
        };
    if (code == Qt::Key_Escape && pressedAt_)
        return [this] {
            pressedAt_.reset();
            drop_.reset();
            viewport()->update();
        };
    return {};
}

void AutoRuleList::keyPressEvent(QKeyEvent* event) {
    if (const std::function<void()> command = commandOf(*event)) {
        command();
        return;
    }
    const QModelIndex before = currentIndex();
    QTreeWidget::keyPressEvent(event);
    if (currentIndex() == before && event->key() != Qt::Key_Return)
        return;
    reportSelection();
    // Stepping through the rows shows their cells, as the mouse does.
    if (const AutoRuleRow* row = rowOf(currentIndex()))
        editing_.hover(row->items());
}

bool AutoRuleList::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (commandOf(*key) || key->key() == Qt::Key_Home || key->key() == Qt::Key_PageUp ||
            key->key() == Qt::Key_PageDown) {
            event->accept();
            return true;
        }
    }
    if (event->type() == QEvent::FocusOut && !viewport()->underMouse())
        editing_.hover({});
    return QTreeWidget::event(event);
}

bool AutoRuleList::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave)
        hoverAt({-1, -1});
    if (event->type() != QEvent::ToolTip)
        return QTreeWidget::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const AutoRuleRow* row = rowOf(indexAt(help->pos())))
        QToolTip::showText(help->globalPos(), plainTooltip(AutoRuleRowView(workspace_).tooltipOf(*row)),
                           viewport(), visualRect(indexAt(help->pos())));
    return true;
}

void AutoRuleList::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const AutoRuleItems items = editing_.selected();
    const auto add = [&](const QString& iconName, const QString& text, const QString& key, bool isEnabled,
                         const std::function<void()>& command) {
        // The key is only shown here. The list itself handles it.
        addCommand(*menu, iconName, key.isEmpty() ? text : text + '\t' + key, {}, command)->setEnabled(isEnabled);
    };
    add("add", tr("Add Rule"), tr("Ins"), true, [this] { editing_.addRule(); });
    add("group-layer", tr("Add Group"), {}, true, [this] { editing_.addGroup(); });
    menu->addSeparator();
    add("duplicate", tr("Duplicate"), tr("Ctrl+D"), !items.empty(), [this] { editing_.duplicateSelected(); });
    add("edit", tr("Rename"), tr("F2"), !items.groups.empty(), [this] { renameSelected(); });
    add("visible", tr("Switch On or Off"), tr("Space"), !items.empty(), [this, items] { editing_.toggle(items); });
    add("up", tr("Move Up"), tr("Ctrl+Up"), !items.empty(), [this] { editing_.shiftSelected(true); });
    add("down", tr("Move Down"), tr("Ctrl+Down"), !items.empty(), [this] { editing_.shiftSelected(false); });
    add("remove", tr("Delete"), tr("Del"), !items.empty(), [this] { editing_.removeSelected(); });
    menu->addSeparator();
    add("folded", tr("Fold All Groups"), {}, true, [this] { foldAll(true); });
    add("unfolded", tr("Unfold All Groups"), {}, true, [this] { foldAll(false); });
    menu->popup(event->globalPos());
}

void AutoRuleList::drawRow(QPainter* painter, const QStyleOptionViewItem& /*option*/,
                           const QModelIndex& index) const {
    const AutoRuleRow* row = rowOf(index);
    if (!row)
        return;
    const QRect rect = visualRect(index);
    if (selectionModel()->isSelected(index))
        painter->fillRect(rect, theme().selection);
    else if (editing_.hovered() == row->items())
        painter->fillRect(rect, theme().hover);
    AutoRuleRowView(workspace_).paint(*painter, rect, *row, folded_.contains({shownSet_, row->group}));
}

void AutoRuleList::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (drop_)
        QPainter(viewport()).fillRect(0, drop_->y, viewport()->width(), 2, theme().accent);
}

} // namespace diorama
