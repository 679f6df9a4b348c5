#pragma once

#include "model/project/place.h"

#include <QImage>
#include <QTreeWidget>

#include <functional>

namespace diorama {

/// An indented list of items in the project. Its owner supplies all the rows again after every change.
class RowList : public QTreeWidget {
    Q_OBJECT

public:
    struct RowButton {
        QString icon;
        QString tooltip;
        bool dimmed = false;

        bool operator==(const RowButton&) const = default;
    };

    struct Row {
        QString text;
        QString icon;
        /// The address of the thing in the project that the row represents. It is empty for a heading.
        std::optional<Place> place;
        int depth = 0;
        QColor tint = {};
        /// Up to two clickable icons at the right end of the row.
        std::vector<RowButton> buttons = {};
        /// True if other rows can be dropped inside this row, and its icon can be clicked.
        bool isFolder = false;
        /// If this is not null, it is shown in place of the icon.
        QImage picture = {};

        bool operator==(const Row&) const = default;
    };

    enum class Side { Above, Inside, Below };

    /// `emptyText` is shown while there are no rows, to tell the user what to do.
    RowList(const QString& accessibleName, QString emptyText);

    void showRows(const std::vector<Row>& rows, const std::optional<Place>& current);
    /// Returns the address of the thing that the selected row represents, or nothing if no row is selected.
    std::optional<Place> selectedPlace() const;
    void setEmptyText(const QString& text);
    /// Shows each row whose entry in `marked` is true as selected. Any number of rows can be highlighted.
    void highlightRows(const std::vector<bool>& marked);
    /// Lets the user choose several of the rows for which `isCombinable` is true, with Ctrl, Shift or a box. The
    /// list then emits `toggled` and `severalChosen`.
    void allowSeveral(std::function<bool(const Place&)> isCombinable) { isCombinable_ = std::move(isCombinable); }
    const std::optional<Place>& placeOfRow(std::size_t row) const { return rows_.at(row).place; }
    /// Returns the place of the row at a point of the viewport, or nothing for a heading or for empty space.
    std::optional<Place> placeAt(QPoint point) const;
    void setRowsDraggable(bool draggable) { draggable_ = draggable; }

signals:
    void chosen(const diorama::Place& place);
    void toggled(const diorama::Place& place);
    void severalChosen(const std::vector<diorama::Place>& places);
    void buttonClicked(std::size_t row, std::size_t button);
    void iconClicked(std::size_t row);
    void dropped(std::size_t row, std::size_t target, diorama::RowList::Side side);
    void renameRequested();

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    /// Draws no expand arrows, because the list's owner handles expanding and collapsing.
    void drawBranches(QPainter* /*painter*/, const QRect& /*rect*/, const QModelIndex& /*index*/) const override {}
    void paintEvent(QPaintEvent* event) override;

private:
    std::size_t rowOf(const QTreeWidgetItem* item) const;
    bool isOnFolderIcon(const QTreeWidgetItem* item, QPoint point) const;
    void choose(const QTreeWidgetItem* item);
    bool isCombinable(std::size_t row) const;
    /// Chooses the rows from `first` to `last`, in that order.
    void chooseRange(std::size_t first, std::size_t last);
    void chooseWithMouse(std::size_t row, Qt::KeyboardModifiers modifiers);
    void dragBoxTo(QPoint corner);
    void fill(QTreeWidgetItem& item, const Row& row) const;

    std::vector<Row> rows_;
    std::vector<QTreeWidgetItem*> items_;
    QString emptyText_;
    std::function<bool(const Place&)> isCombinable_;
    /// The row at which a range starts.
    std::size_t anchor_ = 0;
    /// A selected row that was pressed. It becomes the only selected row on release, unless it is dragged.
    std::optional<std::size_t> pressed_;
    /// The selection box, which starts in the empty space below the rows.
    std::optional<QRect> box_;
    bool draggable_ = false;
    std::optional<std::size_t> dragged_;
    std::optional<std::pair<std::size_t, Side>> dropAt_;
};

} // namespace diorama
