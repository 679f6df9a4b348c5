#pragma once

#include "editor/timeline/curve_set.h"
#include "editor/timeline/time_view.h"

namespace diorama {

class CurveLegend;

/// Plots the numeric tracks of the selected bones, constraint or attachment against time. The user can drag the
/// keys of every curve. One curve is active: it is drawn in front, with its handles and its value axis.
class CurveEditor : public TimeView {
    Q_OBJECT

public:
    /// The width of the value axis, which lies between the list of curves and the first tick.
    static constexpr int axisWidth = 58;

    CurveEditor(Workspace& workspace, TimeWindow& window);

    // These functions return positions in the widget for the active curve.
    QPointF keyPoint(std::size_t key) const { return keyPoint(*activeCurve(), key); }
    /// Returns the position of one of the two Bézier handles between `key` and the next key.
    QPointF handlePoint(std::size_t key, Vec2 Bezier::*handle) const {
        return handlePoint({activeCurve(), key, handle});
    }
    /// Returns the labels of the value axis, from the bottom up, each with its y coordinate.
    std::vector<std::pair<QString, double>> axisLabels() const;

protected:
    void press(const QMouseEvent& event) override;
    void fillMenu(QMenu& menu, QPointF at) override;
    void paintClip(QPainter& painter) override;
    void finishDrag() override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    struct Handle {
        const ShownCurve* curve = nullptr;
        std::size_t key = 0;
        Vec2 Bezier::*side = &Bezier::first;
    };

    void listCurves();
    void activate(const Channel& channel);
    void smooth();
    /// Returns null if no curve is shown.
    const ShownCurve* activeCurve() const;
    /// Returns the curves that are not hidden, with the active one first.
    std::vector<const ShownCurve*> visibleCurves() const;
    /// Returns the handles of the active curve, and those beside the selected keys.
    std::vector<Handle> shownHandles() const;
    ValueRange zoomedRange(const ShownCurve& curve) const;
    double yOf(const ShownCurve& curve, double value) const;
    double valueAt(const ShownCurve& curve, double y) const;
    QPointF keyPoint(const ShownCurve& curve, std::size_t key) const;
    QPointF handlePoint(const Handle& handle) const;
    std::optional<KeyRef> keyNear(QPointF point) const;
    const ShownCurve* curveNear(QPointF point) const;
    void dragHandle(const Handle& handle);
    void dragKeys(const KeyRef& grabbed, QPointF start);
    void dragBox(QPointF start, const KeySet& kept);
    void paintCurve(QPainter& painter, const ShownCurve& curve, bool isActive, const KeySet& selected) const;
    void paintAxisLabels(QPainter& painter) const;

    CurveLegend* legend_;
    std::vector<ShownCurve> curves_;
    Channel active_;
    std::set<Channel> hidden_;
    /// The part of each curve's range that is shown, where 0 is the bottom of the range and 1 is its top.
    ValueRange zoom_;
    std::optional<QRectF> box_;
};

} // namespace diorama
