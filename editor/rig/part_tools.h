#pragma once

#include "editor/rig/skeleton.h"

namespace diorama {

/// Attaches a circle, a box or an image to the bone nearest to it.
class PartTool : public Tool {
public:
    /// `window` is the parent of the dialog that asks for an image.
    PartTool(Workspace& workspace, PartShape shape, QWidget* window)
        : Tool(workspace), shape_(shape), window_(window) {}

    void press(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;

private:
    // These give a part in the rig's own space.
    Part partAt(const Skeleton& skeleton, Vec2 at) const;
    Part clickedPart(const Skeleton& skeleton, const Pointer& pointer) const;
    Part draggedPart(const Skeleton& skeleton, const Pointer& from, Vec2 to) const;

    void attach(const Part& part);

    PartShape shape_;
    QWidget* window_;
    bool awaitsImage_ = false;
};

} // namespace diorama
