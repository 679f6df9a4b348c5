#pragma once

#include "editor/rig/skeleton.h"

namespace diorama {

/// Gives an image a mesh, and moves, adds and removes its points.
class MeshTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void rightClick(const Pointer& pointer) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;

private:
    /// Null unless the selected part has a mesh.
    const Part* meshed() const;
};

/// Paints how much each point of a mesh follows the selected bone.
class WeightTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void rightClick(const Pointer& pointer) override;
    bool claims(const QKeyEvent& key) const override;
    void pressKey(const QKeyEvent& key) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;

private:
    // Null if the rig has none.
    const Part* meshed() const;
    const Bone* paintedBone() const;

    /// On screen.
    double radius_ = 40;
};

} // namespace diorama
