#pragma once

#include "render/qt_types.h"

#include <QPainter>

namespace diorama {

/// Draws in a frame of its own for as long as it lives.
class LocalFrame {
public:
    LocalFrame(QPainter& painter, const Transform& frame) : painter_(painter), before_(painter.transform()) {
        painter.setTransform(toQt(frame), true);
        painter.setPen(Qt::NoPen);
    }
    ~LocalFrame() { painter_.setTransform(before_); }
    LocalFrame(const LocalFrame&) = delete;
    LocalFrame& operator=(const LocalFrame&) = delete;

private:
    QPainter& painter_;
    QTransform before_;
};

} // namespace diorama
