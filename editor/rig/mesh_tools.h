#pragma once

#include "editor/rig/canvas_mesh.h"

namespace diorama {

/// Creates a mesh for an image part, and moves, adds and removes the mesh's points.
class MeshTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void rightClick(const Pointer& pointer) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;

private:
    /// Returns the selected part if it has a mesh, and null otherwise.
    const Part* meshedPart() const;
    /// Starts to drag the point under the pointer, or a new one. Returns false if there can be no point there.
    bool dragPoint(const CanvasSkeleton& skeleton, const Part& part, const Pointer& start);
};

/// Paints mesh weights, which say how strongly each point follows the selected bone.
class WeightTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void rightClick(const Pointer& pointer) override;
    bool handlesKey(const QKeyEvent& key) const override;
    void pressKey(const QKeyEvent& key) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;

private:
    // These return the part and the bone whose weights are painted, or null if the rig has no such part or bone.
    const Part* meshedPart() const;
    const Bone* paintedBone() const;
    const MeshBrush& brush() const { return workspace().rigEditing().view().meshBrush; }
};

} // namespace diorama
