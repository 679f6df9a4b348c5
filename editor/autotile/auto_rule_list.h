#pragma once

#include "editor/autotile/auto_rule_row.h"

#include <QTreeWidget>

#include <set>

namespace diorama {

/// Lists the groups and rules of the auto-layer that is being edited, and lets the user select and arrange them.
class AutoRuleList : public QTreeWidget {
    Q_OBJECT

public:
    explicit AutoRuleList(Workspace& workspace);

    void refresh();

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// Where dragged rows would land.
    struct Drop {
        /// The height of the line that shows the place.
        int y = 0;
        /// The gap for rules. Groups go to `groupIndex` instead.
        std::optional<AutoRuleGap> gap{};
        std::size_t groupIndex = 0;
    };

    const AutoRuleRow* rowOf(const QModelIndex& index) const;
    QRect rectOfRow(std::size_t row) const;
    void showRows(std::vector<AutoRuleRow> rows);
    void showSelection(const AutoRuleItems& items, bool scrolls);
    void reportSelection();
    void hoverAt(QPoint point);
    /// Returns whether the point was on one of the row's buttons.
    bool clickButton(const AutoRuleRow& row, QPoint point);
    void fold(const AutoGroupId& group, bool folds);
    void foldAll(bool folds);
    void renameSelected();
    Drop dropAt(int y) const;
    /// Returns what a key does, or an empty function if the key is not one of this list's own.
    std::function<void()> commandOf(const QKeyEvent& key);

    Workspace& workspace_;
    AutoRuleEditing& editing_;
    std::vector<AutoRuleRow> rows_;
    AutoRuleSetId shownSet_;
    AutoRuleItems shownSelection_;
    std::set<std::pair<AutoRuleSetId, AutoGroupId>> folded_;
    /// Where the left button went down on a row.
    std::optional<QPoint> pressedAt_;
    /// True if the pressed row becomes the only selected one on release, unless it is dragged.
    bool selectsOnRelease_ = false;
    std::optional<Drop> drop_;
};

} // namespace diorama
