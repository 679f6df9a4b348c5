#include "editor/widgets/row_list.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/theme.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>

namespace diorama {
namespace {

constexpr int buttonColumns = 2;
/// Reads on both themes.
const QColor dimmedTint(0x7b8294);

} // namespace

RowList::RowList(const QString& accessibleName, QString emptyText) : emptyText_(std::move(emptyText)) {
    setAccessibleName(accessibleName);
    setColumnCount(1 + buttonColumns);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setIndentation(10);
    setUniformRowHeights(true);
    setIconSize({16, 16});
    setMinimumHeight(72);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setDefaultSectionSize(24);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
}

void RowList::setEmptyText(const QString& text) {
    emptyText_ = text;
    viewport()->update();
}

void RowList::fill(QTreeWidgetItem& item, const Row& row) const {
    item.setText(0, row.text);
    item.setToolTip(0, plainTooltip(row.text));
    item.setIcon(0, icon(row.icon, row.tint));
    QFont weighted = font();
    weighted.setBold(!row.place);
    item.setFont(0, weighted);
    item.setFlags(row.place ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::ItemIsEnabled);
    for (std::size_t index = 0; index < buttonColumns; ++index) {
        const RowButton button = index < row.buttons.size() ? row.buttons[index] : RowButton();
        item.setIcon(static_cast<int>(index) + 1, icon(button.icon, button.dimmed ? dimmedTint : QColor()));
        item.setToolTip(static_cast<int>(index) + 1, button.tooltip);
    }
}

void RowList::showRows(const std::vector<Row>& rows, const std::optional<Place>& current) {
    if (!std::ranges::equal(rows, rows_, {}, &Row::depth, &Row::depth)) {
        clear();
        items_.clear();
        rows_.clear();
        std::vector<QTreeWidgetItem*> ancestors{invisibleRootItem()};
        for (const Row& row : rows) {
            ancestors.resize(static_cast<std::size_t>(row.depth) + 1);
            items_.push_back(new QTreeWidgetItem(ancestors.back()));
            ancestors.push_back(items_.back());
        }
        expandAll();
    }
    std::size_t buttons = 0;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (rows_.empty() || rows_[index] != rows[index])
            fill(*items_[index], rows[index]);
        buttons = std::max(buttons, rows[index].buttons.size());
    }
    rows_ = rows;
    for (int column = 1; column <= buttonColumns; ++column)
        setColumnHidden(column, static_cast<std::size_t>(column) > buttons);

    const auto found = current ? std::ranges::find(rows_, current, &Row::place) : rows_.end();
    if (found == rows_.end())
        clearSelection();
    else if (QTreeWidgetItem* item = items_[static_cast<std::size_t>(found - rows_.begin())]; !item->isSelected())
        setCurrentItem(item);
}

std::optional<Place> RowList::chosenPlace() const {
    const auto item = std::ranges::find_if(items_, &QTreeWidgetItem::isSelected);
    return item == items_.end() ? std::nullopt : rows_[static_cast<std::size_t>(item - items_.begin())].place;
}

void RowList::choose(const QTreeWidgetItem* item) {
    const auto index = static_cast<std::size_t>(std::ranges::find(items_, item) - items_.begin());
    if (const std::optional<Place> place = index < rows_.size() ? rows_[index].place : std::nullopt)
        emit chosen(*place);
}

void RowList::mousePressEvent(QMouseEvent* event) {
    QTreeWidgetItem* item = itemAt(event->pos());
    if (!item || event->button() != Qt::LeftButton)
        return;
    const auto row = static_cast<std::size_t>(std::ranges::find(items_, item) - items_.begin());
    const auto column = static_cast<std::size_t>(std::max(0, columnAt(event->pos().x())));
    if (column > 0 && column <= rows_[row].buttons.size()) {
        emit buttonClicked(row, column - 1);
    } else {
        setCurrentItem(item);
        choose(item);
    }
}

void RowList::keyPressEvent(QKeyEvent* event) {
    const QTreeWidgetItem* before = currentItem();
    QTreeWidget::keyPressEvent(event);
    if (currentItem() != before || event->key() == Qt::Key_Return)
        choose(currentItem());
}

void RowList::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (!rows_.empty())
        return;
    QPainter painter(viewport());
    painter.setPen(theme().mutedText);
    painter.drawText(viewport()->rect().adjusted(12, 8, -12, -8), Qt::AlignCenter | Qt::TextWordWrap, emptyText_);
}

} // namespace diorama
