#pragma once

#include "editor/timeline/time_view.h"

namespace diorama {

/// The values of the selected bone's or constraint's tracks against time. One of them is in front, with keys and
/// Bézier handles to drag.
class CurveEditor : public TimeView {
    Q_OBJECT

public:
    CurveEditor(Workspace& workspace, TimeWindow& window);

    // On the track in front.
    QPointF keyPoint(std::size_t key) const;
    /// One of the two on the way from that key to the next.
    QPointF handlePoint(std::size_t key, Vec2 Bezier::*handle) const;

protected:
    void press(const QMouseEvent& event) override;
    void paintClip(QPainter& painter) override;

private:
    struct ValueRange {
        double least = 0;
        double most = 1;
    };

    std::vector<const Track*> shownTracks() const;
    /// Null if none is shown.
    const Track* frontTrack() const;
    /// It stands still during a drag.
    ValueRange rangeOf(const Track& track) const;
    double yOf(const ValueRange& range, double value) const;
    double valueAt(const ValueRange& range, double y) const;
    void dragHandle(const Track& track, std::size_t key, Vec2 Bezier::*handle);
    void dragKey(const Track& track, std::size_t key, QPointF start);
    void paintCurve(QPainter& painter, const Track& track, const QColor& color, double lineWidth) const;

    Animated front_ = Animated::Angle;
    ValueRange heldRange_;
};

} // namespace diorama
