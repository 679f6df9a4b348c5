#pragma once

#include "editor/timeline/time_view.h"

namespace diorama {

/// The clip's ticks, to scrub along, above the bar of its loop.
class Ruler : public TimeView {
    Q_OBJECT

public:
    Ruler(Workspace& workspace, TimeWindow& window);

    /// Where the ends of the loop are grabbed.
    static constexpr int loopY = 26;

protected:
    void press(const QMouseEvent& event) override;
    void paintClip(QPainter& painter) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    TimeWindow& shown_;
};

} // namespace diorama
