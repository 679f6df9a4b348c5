#pragma once

#include "editor/canvas/overlay.h"
#include "editor/canvas/tool.h"
#include "model/edit/rigs/limbs.h"
#include "model/rig/constraints.h"

namespace diorama {

/// The current rig in the pose that the canvas shows. It draws each bone as a line, and finds the bone, part or
/// target under the pointer.
class CanvasSkeleton {
public:
    struct Line {
        Vec2 joint;
        Vec2 tip;
    };

    /// A bone under the pointer, and the point on it that was hit.
    struct BoneHit {
        std::size_t bone = 0;
        Vec2 at;
        /// The joint that was hit. It is empty if the pointer is on the bone between its ends.
        std::optional<Joint> joint{};
        /// True if the hit is on the joint of a bone that has no parent.
        bool isRoot = false;
    };

    /// The current tab must show a rig. In Setup mode, only the selected constraint is applied.
    explicit CanvasSkeleton(Workspace& workspace);
    CanvasSkeleton(const CanvasSkeleton&) = delete;
    CanvasSkeleton& operator=(const CanvasSkeleton&) = delete;

    const Armature& armature() const { return armature_; }
    const Rig& rig() const { return armature_.rig(); }
    const PosedSkeleton& posedSkeleton() const { return linkage_; }
    const Pose& pose() const { return pose_; }
    const Line& line(std::size_t bone) const { return lines_[bone]; }
    std::optional<std::size_t> selectedBone() const { return selected_; }
    std::vector<bool> hiddenParts() const;
    bool isSelectable(std::size_t bone) const { return shown_[bone] && !armature_.bone(bone).locked; }

    // The following functions skip hidden and locked bones and parts.

    /// Returns the bone or joint under the pointer. If the pointer is on the joint where a bone starts, the result
    /// is that bone's parent, because dragging the joint moves the parent.
    std::optional<BoneHit> boneHitAt(const Pointer& pointer) const;
    /// Returns the frontmost part that is visible under the pointer.
    std::optional<std::size_t> partAt(const Pointer& pointer) const;
    /// Returns the IK or look-at constraint whose target is under the pointer.
    std::optional<std::size_t> targetAt(const Pointer& pointer) const;
    std::optional<std::size_t> nearestBone(Vec2 point) const;

    void paint(Overlay& overlay) const;
    void highlight(Overlay& overlay, std::size_t bone) const;

private:
    bool isShown(std::size_t bone) const { return shown_[bone]; }
    /// Returns false for a constraint whose mix is 0 at the playhead, unless it is selected. Its ring would be in
    /// the way of the joint, and dragging it would move nothing.
    bool isActive(std::size_t constraint) const;
    void paintJoints(Overlay& overlay) const;
    void paintTargets(Overlay& overlay) const;

    Workspace& workspace_;
    Armature armature_;
    PosedSkeleton linkage_;
    Pose pose_;
    std::optional<std::size_t> selected_;
    std::vector<Line> lines_;
    /// Whether each bone is shown. Hiding a bone also hides its descendants.
    std::vector<bool> shown_;
};

} // namespace diorama
