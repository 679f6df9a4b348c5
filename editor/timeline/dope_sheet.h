#pragma once

#include "editor/timeline/time_view.h"

namespace diorama {

/// The current clip's keys against time: a row for all of them, one for each thing that has any, and under an
/// unfolded one a row for each property.
class DopeSheet : public TimeView {
    Q_OBJECT

public:
    DopeSheet(Workspace& workspace, TimeWindow& window);

    /// On the first row of that name.
    QPoint pointAt(const QString& row, double tick) const;
    /// The handles that stretch the chosen keys, at their start and their end. Empty unless they span some time.
    std::vector<QPointF> stretchHandles() const;

signals:
    /// The row at that height should be scrolled into sight.
    void rowWanted(int y);

protected:
    void press(const QMouseEvent& event) override;
    void paintClip(QPainter& painter) override;
    void finishDrag() override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    struct Row {
        enum class Kind { All, Owner, Property };
        Kind kind = Kind::All;
        QString name;
        TrackOwner owner{};
        std::vector<Track> tracks{};
    };

    void listRows();
    std::optional<std::size_t> rowAt(double y) const;
    KeySet keysWithin(const QRectF& box) const;
    KeySet keysAt(QPointF point) const;
    /// `newTick(tick, way)` says where a key goes when the mouse has gone `way` ticks.
    void dragKeys(const QString& label, double startX, const std::function<double(double, double)>& newTick);
    void paintRow(QPainter& painter, std::size_t index, const KeySet& chosen) const;

    std::vector<Row> rows_;
    std::set<TrackOwner> unfolded_;
    TrackOwner revealed_;
    std::optional<QRectF> box_;
};

} // namespace diorama
