#pragma once

#include "model/project/rigs/rig.h"
#include "model/rig/spline.h"

namespace diorama {

/// A rig's bone hierarchy, as indices. It ignores a parent that does not exist, and a link that would create a
/// cycle.
struct Hierarchy {
    explicit Hierarchy(const Rig& rig);

    /// Returns whether `bone` is `ancestor` or one of its descendants.
    bool isWithin(std::size_t bone, std::size_t ancestor) const;
    std::vector<std::size_t> childrenOf(std::optional<std::size_t> bone) const;
    /// Returns the bone `top` and all its descendants, with parents before their children.
    std::vector<std::size_t> branch(std::size_t top) const;
    /// Returns a chain of at most `count` bones that ends with `last`, with parents before their children.
    std::vector<std::size_t> chainTo(std::size_t last, std::size_t count) const;

    std::vector<std::optional<std::size_t>> parents;
    std::vector<std::size_t> parentsFirst;
};

/// A bone's position, rotation, scale and shear, relative to its parent.
struct LocalBonePose {
    Vec2 at;
    double angle = 0;
    Vec2 scale{1, 1};
    double shear = 0;

    /// Returns the transform from the bone's coordinates to its parent's.
    Transform frame() const {
        Transform frame = Transform::place(at, angle, scale);
        if (shear != 0)
            frame.yAxis = direction(angle + 90 + shear) * scale.y;
        return frame;
    }
    bool operator==(const LocalBonePose&) const = default;
};

/// The values of a constraint that a clip can animate.
struct ConstraintValues {
    Vec2 target;
    double mix = 1;
    /// For a path constraint: where its chain starts.
    double position = 0;

    bool operator==(const ConstraintValues&) const = default;
};

/// The values of a part that a clip can animate.
struct PartAppearance {
    Color color;
    /// The name of the image swap to show. It is empty for the part's own image.
    std::string image{};
    /// How many positions the part has moved forward in the draw order.
    double order = 0;
    bool isShown = true;
    MeshOffsets meshOffsets{};

    bool operator==(const PartAppearance&) const = default;
};

/// The values of an attachment that a clip can animate.
struct AttachmentValues {
    bool isOn = true;
    Vec2 at{};
    double angle = 0;
    Vec2 size{};

    bool operator==(const AttachmentValues&) const = default;
};

/// Holds every value that a clip can animate, at one moment and before constraints are applied. "Local" means that
/// each bone is relative to its parent. The lists are in the same order as the rig's.
struct LocalPose {
    std::vector<LocalBonePose> bones;
    std::vector<ConstraintValues> constraints;
    std::vector<PartAppearance> parts;
    std::vector<AttachmentValues> attachments{};

    /// Returns the value of a numeric property. `owner` is the index of the record that has the property.
    double& number(std::size_t owner, AnimatedProperty property);
    KeyValue value(std::size_t owner, AnimatedProperty property) const;
    void setValue(std::size_t owner, AnimatedProperty property, KeyValue value);
    bool operator==(const LocalPose&) const = default;
};

/// Blends two poses. `part` is 0 for `from` and 1 for `to`. Angles take the shortest rotation. Images, draw
/// order, visibility and attachments are not blended, and come from `to`.
LocalPose blended(const LocalPose& from, LocalPose to, double part);

/// A `Rig` that is prepared for posing. A `Rig` is the stored data, in which bones, parts and constraints refer to
/// each other by id. An `Armature` holds a copy of the rig, and has looked those ids up as indices, so that it can
/// be posed quickly, many times per tick. It holds no current pose. References to things that do not exist are
/// left out.
class Armature {
public:
    struct BoundTrack {
        const Track* track = nullptr;
        std::size_t owner = 0;
    };
    /// A clip that is "bound" to this armature: each track comes with the index of the bone, constraint or part
    /// that it animates. It points into the `Clip`, so it must not outlive the `Clip`.
    using BoundClip = std::vector<BoundTrack>;

    /// A constraint whose bone ids have been looked up as indices.
    struct BoundConstraint {
        /// The bones of the chain, with parents first. It is empty if the constraint's bone is missing.
        std::vector<std::size_t> chain;
        /// All the bones that move with the chain, with parents first.
        std::vector<std::size_t> moved;
        std::optional<std::size_t> targetBone;
        /// The curve of a path constraint, in the coordinates of the target bone.
        Spline path;
    };

    explicit Armature(Rig rig);

    const Rig& rig() const { return rig_; }
    const Hierarchy& hierarchy() const { return hierarchy_; }
    const Bone& bone(std::size_t index) const { return *bones_[index]; }
    const std::vector<BoundConstraint>& constraints() const { return constraints_; }
    /// Returns whether the rig has spring, follow or foot constraints. Their results depend on earlier ticks, so
    /// they need a `RigMemory`.
    bool usesMemory() const { return usesMemory_; }

    /// Returns the index of a bone, constraint or part in the rig's list, or nothing if the rig does not have it.
    std::optional<std::size_t> indexOf(const TrackOwner& owner) const;
    BoundClip bind(const Clip& clip) const;
    /// Binds only the tracks whose owners are on or below `Clip::layerBone`.
    BoundClip bindAsLayer(const Clip& clip) const;

    const LocalPose& rest() const { return rest_; }
    LocalPose localPoseAt(const BoundClip& clip, double time) const;
    /// Returns the local pose at a time in a clip, or the rest pose if `clip` is null.
    LocalPose localPoseAt(const Clip* clip, double time) const {
        return localPoseAt(clip ? bind(*clip) : BoundClip(), time);
    }
    /// Returns a pose with a layer over it. The layer changes only what it has tracks for. `weight` is from 0
    /// to 1.
    LocalPose withLayer(const LocalPose& pose, const BoundClip& layer, double time, double weight) const;

private:
    Rig rig_;
    Hierarchy hierarchy_;
    std::vector<const Bone*> bones_;
    std::vector<BoundConstraint> constraints_;
    LocalPose rest_;
    bool usesMemory_ = false;
};

} // namespace diorama
