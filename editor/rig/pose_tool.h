#pragma once

#include "editor/rig/rig_selecting_tool.h"

namespace diorama {

/// Poses a rig by rotating, pulling and moving bones and constraint targets. It edits the rest pose in Setup mode,
/// and the pose at the playhead in Animate mode.
class PoseTool : public RigSelectingTool {
public:
    using RigSelectingTool::RigSelectingTool;

    void press(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void rightClick(const Pointer& pointer) override;
    bool handlesKey(const QKeyEvent& key) const override;
    void pressKey(const QKeyEvent& key) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;
    Qt::CursorShape cursor() const override;

private:
    /// Returns the bone under the pointer. Pointing at a part counts as pointing at its bone.
    static std::optional<CanvasSkeleton::BoneHit> boneHitAt(const CanvasSkeleton& skeleton,
                                                            const Pointer& pointer);
    void dragTarget(const CanvasSkeleton& skeleton, const Pointer& start, std::size_t constraint);
    void dragBone(const CanvasSkeleton& skeleton, const Pointer& start, const CanvasSkeleton::BoneHit& boneHit);
    void dragBones(const CanvasSkeleton& skeleton, const Pointer& start, const CanvasSkeleton::BoneHit& boneHit,
                   const std::vector<std::size_t>& bones);
};

} // namespace diorama
