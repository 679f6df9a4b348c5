#pragma once

#include "editor/canvas/tool.h"
#include "model/geometry/pose.h"

namespace diorama {

/// The current rig as it stands on the canvas, with each bone as a line that can be seen and grabbed.
class Skeleton {
public:
    struct Line {
        Vec2 joint;
        Vec2 tip;
    };

    /// A bone, and where on it the mouse is.
    struct Grip {
        std::size_t bone = 0;
        Vec2 at;
        /// The joint of a bone that has no parent.
        bool isRoot = false;
        /// On a joint or a tip, rather than along the bone.
        bool isJoint = false;
    };

    /// The current tab must be a rig's.
    explicit Skeleton(const Workspace& workspace);

    const Rig& rig() const { return rig_; }
    const Pose& pose() const { return pose_; }
    const Line& line(std::size_t bone) const { return lines_[bone]; }

    /// A joint belongs to the bone that it hangs on, since dragging it turns that bone.
    std::optional<Grip> gripAt(const Pointer& pointer) const;

    /// Empty if there are no bones.
    std::optional<std::size_t> nearestBone(Vec2 point) const;

    void paint(Overlay& overlay, const BoneId& selected) const;
    void highlight(Overlay& overlay, std::size_t bone) const;

private:
    Rig rig_;
    Pose pose_;
    Hierarchy hierarchy_;
    std::vector<Line> lines_;
};

} // namespace diorama
