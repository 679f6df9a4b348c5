#pragma once

#include "editor/timeline/time_view.h"

namespace diorama {

/// Shows the current clip's animation keys against time. The first row holds all keys, and stays at the top while
/// the others scroll. Each bone, constraint, part or attachment that has keys gets its own row, which expands into
/// a row for each property.
class DopeSheet : public TimeView {
    Q_OBJECT

public:
    static constexpr int rowHeight = 18;

    DopeSheet(Workspace& workspace, TimeWindow& window);

    /// Returns the position of `tick` on the first row that is named `row`.
    QPoint pointAt(const QString& row, double tick) const;
    /// Returns the positions of the two handles that scale the selected keys in time. The result is empty unless
    /// the selected keys are on more than one tick.
    std::vector<QPointF> scaleHandles() const;

signals:
    /// Asks the owner to scroll the row at `y` into view.
    void scrollRequested(int y);

protected:
    void press(const QMouseEvent& event) override;
    void fillMenu(QMenu& menu, QPointF at) override;
    void paintClip(QPainter& painter) override;
    void finishDrag() override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void moveEvent(QMoveEvent* event) override;

private:
    struct Row {
        enum class Kind { All, Owner, Property };
        Kind kind = Kind::All;
        QString name;
        TrackOwner owner{};
        /// The tracks are those of `listed_`.
        std::vector<const Track*> tracks{};
    };

    void listRows();
    void revealSelectedRow();
    /// Returns how far the sheet is scrolled, which is where the row of all keys is.
    int scrolled() const { return std::max(0, -y()); }
    double centreOfRow(std::size_t row) const;
    std::optional<std::size_t> rowAt(double y) const;
    KeySet keysWithin(const QRectF& box) const;
    KeySet keysAt(QPointF point) const;
    void pressName(const Row& row, const QMouseEvent& event);
    void dragScaleHandle(bool isStart, double startX);
    void dragKeys(double grabbedTick, double startX);
    void addKeyInRow(const Row& row, double tick);
    void paintName(QPainter& painter, std::size_t index) const;
    /// Paints a bar along the time in which a track of `bool` values is on.
    void paintSwitch(QPainter& painter, const Track& track, double centre) const;
    void paintKeys(QPainter& painter, std::size_t index, const KeySet& selected) const;

    /// A copy of the clip that the rows were made from.
    Clip listed_;
    std::vector<Row> rows_;
    std::set<TrackOwner> expanded_;
    TrackOwner revealed_;
    std::optional<QRectF> box_;
};

} // namespace diorama
