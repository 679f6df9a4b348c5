#pragma once

#include "editor/timeline/time_view.h"

namespace diorama {

/// The timeline's ruler. The user drags along it to scrub through the clip, and drags the ends of the bar below
/// the numbers to set the loop.
class Ruler : public TimeView {
    Q_OBJECT

public:
    Ruler(Workspace& workspace, TimeWindow& window);

    /// The y coordinate of the loop bar and its handles.
    static constexpr int loopY = 26;

protected:
    void press(const QMouseEvent& event) override;
    void fillMenu(QMenu& menu, QPointF at) override;
    void paintClip(QPainter& painter) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    enum class LoopSide { Start, End };

    static void moveLoopSide(Clip& clip, LoopSide side, double tick);

    TimeWindow& shown_;
};

} // namespace diorama
