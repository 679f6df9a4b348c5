#pragma once

#include "editor/canvas/tool.h"

namespace diorama {

/// What a canvas shows round its stage. A click on it goes here, and a drag that starts on it goes to the tool.
class Surroundings {
public:
    virtual ~Surroundings() = default;

    /// Paints before the stage does. `hover` is set while a click would go to the surroundings.
    virtual void paint(Overlay& overlay, const std::optional<Pointer>& hover) = 0;
    /// Returns the status bar's text for what a click does there. It is empty if there is nothing to click.
    virtual QString hintAt(const Pointer& pointer) const = 0;
    virtual void click(const Pointer& pointer) = 0;
};

} // namespace diorama
