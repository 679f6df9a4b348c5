#pragma once

#include "editor/canvas/overlay.h"

namespace diorama {

/// What a canvas shows: a level, a rig or a run.
class Stage {
public:
    virtual ~Stage() = default;

    /// What "fit to view" frames.
    virtual Box bounds() const = 0;
    virtual void paint(Overlay& overlay) = 0;
    /// Whether `paint` hides all that lies within the bounds.
    virtual bool isOpaque() const { return false; }

    /// A point, as the status bar names it.
    virtual QString describe(Vec2 /*point*/) const { return {}; }
};

} // namespace diorama
