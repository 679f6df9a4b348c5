#include "editor/widgets/row_list.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/theme.h"
#include "render/qt_types.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>

namespace diorama {
namespace {

constexpr int buttonColumns = 2;
/// This grey is legible in both themes.
const QColor dimmedTint(0x7b8294);

} // namespace

RowList::RowList(const QString& accessibleName, QString emptyText) : emptyText_(std::move(emptyText)) {
    setAccessibleName(accessibleName);
    setColumnCount(1 + buttonColumns);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setIndentation(10);
    setTextElideMode(Qt::ElideMiddle);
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
    // The picture is twice the icon's size, so that it is sharp on a dense screen too.
    item.setIcon(0, row.picture.isNull()
                        ? icon(row.icon, row.tint)
                        : QIcon(QPixmap::fromImage(row.picture.scaled(iconSize() * 2, Qt::KeepAspectRatio))));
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
        dragged_.reset();
        dropAt_.reset();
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
        setCurrentItem(item, 0, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

std::optional<Place> RowList::selectedPlace() const {
    const auto item = std::ranges::find_if(items_, &QTreeWidgetItem::isSelected);
    return item == items_.end() ? std::nullopt : rows_[static_cast<std::size_t>(item - items_.begin())].place;
}

std::optional<Place> RowList::placeAt(QPoint point) const {
    const std::size_t row = rowOf(itemAt(point));
    return row < rows_.size() ? rows_[row].place : std::nullopt;
}

void RowList::highlightRows(const std::vector<bool>& marked) {
    setSelectionMode(ExtendedSelection);
    for (std::size_t row = 0; row < marked.size(); ++row)
        if (items_[row]->isSelected() != marked[row])
            items_[row]->setSelected(marked[row]);
    // A selection that was made elsewhere, such as on the canvas, also starts the next range.
    if (anchor_ >= marked.size() || !marked[anchor_])
        anchor_ = static_cast<std::size_t>(std::ranges::find(marked, true) - marked.begin());
}

std::size_t RowList::rowOf(const QTreeWidgetItem* item) const {
    return static_cast<std::size_t>(std::ranges::find(items_, item) - items_.begin());
}

bool RowList::isOnFolderIcon(const QTreeWidgetItem* item, QPoint point) const {
    const int x = point.x() - visualRect(indexFromItem(item)).left();
    return rows_[rowOf(item)].isFolder && x >= 0 && x < iconSize().width() + 6;
}

void RowList::choose(const QTreeWidgetItem* item) {
    const auto index = rowOf(item);
    if (const std::optional<Place> place = index < rows_.size() ? rows_[index].place : std::nullopt)
        emit chosen(*place);
}

bool RowList::isCombinable(std::size_t row) const {
    return isCombinable_ && row < rows_.size() && rows_[row].place && isCombinable_(*rows_[row].place);
}

void RowList::chooseRange(std::size_t first, std::size_t last) {
    std::vector<Place> places;
    for (std::size_t row = std::min(first, last); row <= std::max(first, last); ++row)
        if (isCombinable(row))
            places.push_back(*rows_[row].place);
    if (first > last)
        std::ranges::reverse(places);
    emit severalChosen(places);
}

void RowList::chooseWithMouse(std::size_t row, Qt::KeyboardModifiers modifiers) {
    if (isCombinable(row) && modifiers.testFlag(Qt::ShiftModifier) && !selectedItems().isEmpty()) {
        chooseRange(anchor_, row);
        return;
    }
    anchor_ = row;
    if (isCombinable(row) && modifiers.testFlag(Qt::ControlModifier)) {
        emit toggled(Place(*rows_[row].place));
        return;
    }
    dragged_ = draggable_ ? std::optional(row) : std::nullopt;
    if (isCombinable(row) && items_[row]->isSelected() && selectedItems().size() > 1) {
        pressed_ = row;
        return;
    }
    setCurrentItem(items_[row]);
    choose(items_[row]);
}

void RowList::dragBoxTo(QPoint corner) {
    box_->setBottomRight(corner);
    std::vector<Place> places;
    for (std::size_t row = rows_.size(); row-- > 0;)
        if (isCombinable(row) && visualItemRect(items_[row]).bottom() >= corner.y())
            places.push_back(*rows_[row].place);
    emit severalChosen(places);
    viewport()->update();
}

void RowList::mousePressEvent(QMouseEvent* event) {
    const QTreeWidgetItem* item = itemAt(event->pos());
    if (!item && isCombinable_ && event->button() == Qt::LeftButton)
        box_ = QRect(event->pos(), event->pos());
    if (!item || event->button() != Qt::LeftButton)
        return;
    const auto row = rowOf(item);
    const auto column = static_cast<std::size_t>(std::max(0, columnAt(event->pos().x())));
    if (column > 0 && column <= rows_[row].buttons.size()) {
        emit buttonClicked(row, column - 1);
    } else if (isOnFolderIcon(item, event->pos())) {
        emit iconClicked(row);
    } else {
        chooseWithMouse(row, event->modifiers());
    }
}

void RowList::mouseDoubleClickEvent(QMouseEvent* event) {
    const QTreeWidgetItem* item = itemAt(event->pos());
    const bool combines =
        isCombinable_ && event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    if (item && item->isSelected() && !combines && columnAt(event->pos().x()) == 0 &&
        !isOnFolderIcon(item, event->pos()))
        emit renameRequested();
    else
        mousePressEvent(event);
}

void RowList::mouseMoveEvent(QMouseEvent* event) {
    if (box_)
        dragBoxTo(event->pos());
    if (!dragged_ || items_.empty())
        return;
    const QTreeWidgetItem* under = itemAt({viewport()->width() / 2, event->pos().y()});
    const QTreeWidgetItem* item = under                  ? under
                                  : event->pos().y() < 0 ? items_.front()
                                                         : topLevelItem(topLevelItemCount() - 1);
    const QRect rect = visualItemRect(item);
    const double share = 1.0 * (event->pos().y() - rect.top()) / rect.height();
    const Side side = under && rows_[rowOf(item)].isFolder && share > 0.3 ? Side::Inside
                      : share < 0.5                                       ? Side::Above
                                                                          : Side::Below;
    dropAt_ = rowOf(item) == dragged_ ? std::nullopt : std::optional(std::pair(rowOf(item), side));
    scrollToItem(item);
    viewport()->update();
}

void RowList::mouseReleaseEvent(QMouseEvent* /*event*/) {
    const std::optional<std::size_t> row = std::exchange(dragged_, {});
    const std::optional<std::size_t> pressed = std::exchange(pressed_, {});
    box_.reset();
    if (const std::optional<std::pair<std::size_t, Side>> drop = std::exchange(dropAt_, {}); row && drop)
        emit dropped(*row, drop->first, drop->second);
    else if (pressed && *pressed < items_.size())
        choose(items_[*pressed]);
    viewport()->update();
}

void RowList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        dragged_.reset();
        pressed_.reset();
        mouseReleaseEvent(nullptr);
    }
    if (isCombinable_ && event->matches(QKeySequence::SelectAll)) {
        chooseRange(0, rows_.size());
        return;
    }
    const QTreeWidgetItem* before = currentItem();
    QTreeWidget::keyPressEvent(event);
    if (currentItem() == before && event->key() != Qt::Key_Return)
        return;
    if (isCombinable(rowOf(currentItem())) && event->modifiers().testFlag(Qt::ShiftModifier)) {
        chooseRange(anchor_, rowOf(currentItem()));
    } else {
        anchor_ = rowOf(currentItem());
        choose(currentItem());
    }
}

bool RowList::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && isCombinable_ &&
        static_cast<QKeyEvent*>(event)->matches(QKeySequence::SelectAll)) {
        event->accept();
        return true;
    }
    return QTreeWidget::event(event);
}

void RowList::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    QPainter painter(viewport());
    if (dropAt_) {
        const QRect rect = visualItemRect(items_[dropAt_->first]);
        painter.setPen(QPen(theme().accent, 2));
        if (dropAt_->second == Side::Inside)
            painter.drawRect(rect.adjusted(1, 1, -1, -1));
        else
            painter.fillRect(rect.left(), dropAt_->second == Side::Above ? rect.top() : rect.bottom(),
                             rect.width(), 2, theme().accent);
    }
    if (box_) {
        painter.setPen(theme().accent);
        painter.setBrush(withAlpha(theme().accent, 35));
        painter.drawRect(box_->normalized());
    }
    if (!rows_.empty())
        return;
    painter.setPen(theme().mutedText);
    painter.drawText(viewport()->rect().adjusted(12, 8, -12, -8), Qt::AlignCenter | Qt::TextWordWrap, emptyText_);
}

} // namespace diorama
