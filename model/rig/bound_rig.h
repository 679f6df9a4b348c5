#pragma once

#include "model/project/rigs/rig_settings.h"
#include "model/rig/armature.h"

#include <memory>

namespace diorama {

/// The index of a clip in `Rig::clips`.
using ClipIndex = std::uint32_t;
/// The index of a state in `BoundRig::states`.
using RigStateIndex = std::uint32_t;

/// A rig together with the settings of one player, object or agent type that uses it. "Bound" means that the ids
/// of its clips and of its state machine have been replaced by indices. It does not change during play: a
/// `Playback` and an `Animator` hold all that changes.
struct BoundRig {
    struct PlayableClip {
        const Clip* clip = nullptr;
        Armature::BoundClip tracks{};
        /// The tracks that apply while the clip plays as a layer.
        Armature::BoundClip layerTracks{};
    };

    struct ShownClip {
        std::optional<ClipIndex> clip{};
        bool isMirrored = false;
    };

    struct Exit {
        /// The transition's index in the state machine.
        std::size_t number = 0;
        RigStateIndex to = 0;
        std::optional<Activity> activity{};
        bool hasCondition = false;
        bool waitsForEnd = false;
        int fade = 0;
    };

    struct State {
        std::optional<ClipIndex> clip{};
        /// What the state shows for each value of `Compass`. The list is empty if the state has no directions.
        std::vector<ShownClip> byDirection{};
        bool playsToEnd = false;
        std::vector<Exit> exits{};
    };

    BoundRig(RigSettings settings, std::shared_ptr<const Armature> rig);

    std::optional<ClipIndex> indexOf(const ClipId& clip) const;

    RigSettings rigSettings;
    std::shared_ptr<const Armature> armature;
    std::vector<PlayableClip> clips;
    std::vector<State> states;
    /// The transitions from any state.
    std::vector<Exit> anyStateExits;
    /// Whether the rig has hit boxes, hurt boxes or points.
    bool affectsPlay = false;
    bool hasHitBoxes = false;
    bool hasHurtBoxes = false;
};

} // namespace diorama
