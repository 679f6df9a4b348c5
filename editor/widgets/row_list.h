#pragma once

#include "model/project/place.h"

#include <QTreeWidget>

namespace diorama {

/// An indented list of things in the project, given anew after every change.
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
        /// Empty for a heading.
        std::optional<Place> place;
        int depth = 0;
        QColor tint = {};
        /// Icons to click at its right end; two at most.
        std::vector<RowButton> buttons = {};

        bool operator==(const Row&) const = default;
    };

    /// `emptyText` says what to do while there are no rows.
    RowList(const QString& accessibleName, QString emptyText);

    void showRows(const std::vector<Row>& rows, const std::optional<Place>& current);
    /// Empty if no row is selected.
    std::optional<Place> chosenPlace() const;
    void setEmptyText(const QString& text);

signals:
    void chosen(const diorama::Place& place);
    void buttonClicked(std::size_t row, std::size_t button);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* /*event*/) override {}
    void keyPressEvent(QKeyEvent* event) override;
    /// Rows do not fold, so they get no arrows.
    void drawBranches(QPainter* /*painter*/, const QRect& /*rect*/, const QModelIndex& /*index*/) const override {}
    void paintEvent(QPaintEvent* event) override;

private:
    void choose(const QTreeWidgetItem* item);
    void fill(QTreeWidgetItem& item, const Row& row) const;

    std::vector<Row> rows_;
    std::vector<QTreeWidgetItem*> items_;
    QString emptyText_;
};

} // namespace diorama
