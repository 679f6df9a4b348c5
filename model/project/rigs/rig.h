#pragma once

#include "model/project/rigs/attachment.h"
#include "model/project/rigs/bone.h"
#include "model/project/rigs/clip.h"
#include "model/project/rigs/constraint.h"
#include "model/project/rigs/part.h"
#include "model/project/rigs/state_machine.h"

namespace diorama {

struct Skin {
    SkinId id;
    Source source{};

    bool operator==(const Skin&) const = default;
};

template <>
struct Schema<Skin> {
    static constexpr std::string_view title = "Skin";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr FieldList fields{idField<Skin>(
        "The skin's name. It must be unique in its rig. The skin's images are stored in the swaps of the parts.")};
};

/// A skeleton with its images and animations, as the project stores it. Its bones, parts and clips refer to each
/// other by id. To pose a rig, build an `Armature` from it.
struct Rig {
    RigId id;
    bool pixelArt = false;
    SharedList<Bone> bones;
    SharedList<Skin> skins;
    SharedList<Part> parts;
    SharedList<Constraint> constraints;
    SharedList<Clip> clips;
    Source source;
    bool isSprite = false;
    bool facesLeft = false;
    ImagePath asepriteFile{};
    SharedList<Attachment> attachments{};
    SharedList<RigState> states{};
    SharedList<Transition> transitions{};

    bool operator==(const Rig&) const;
};

/// Returns whether the rig has hit boxes, hurt boxes or points, and so takes part in the simulation.
inline bool affectsPlay(const Rig& rig) {
    return std::ranges::any_of(rig.attachments,
                               [](const Attachment& attachment) { return affectsPlay(attachment); });
}

template <>
struct Schema<Rig> {
    static constexpr std::string_view title = "Rig";
    static constexpr Layout layout = Layout::Block;
    static constexpr FieldList fields{
        idField<Rig>(),
        field(&Rig::pixelArt, "pixel_art", "Pixel art",
              "If on, enlarged images keep sharp, square pixels instead of being smoothed."),
        field(&Rig::isSprite, "sprite", "Sprite",
              "A sprite is edited as a strip of frames. Its frames are the image swaps of its first part.")
            .notInInspector(),
        field(&Rig::facesLeft, "faces_left", "Drawn facing left",
              "If on, the art faces left, so it is mirrored while the character faces right."),
        field(&Rig::asepriteFile, "aseprite", "Aseprite file",
              "The Aseprite file that the rig was made from. The editor updates the rig when that file is saved.")
            .notInInspector(),
        field(&Rig::bones, "bones", "Bones", "The bones of the skeleton, in any order."),
        field(&Rig::skins, "skins", "Skins", "Named sets of alternative images."),
        field(&Rig::parts, "parts", "Parts", "The shapes and images that are drawn, from back to front."),
        field(&Rig::constraints, "constraints", "Constraints",
              "The rig's constraints. They are applied in this order, after the keys."),
        field(&Rig::attachments, "attachments", "Attachments", "The rig's hit boxes, hurt boxes and points."),
        field(&Rig::clips, "clips", "Clips", "The rig's animations."),
        field(&Rig::states, "states", "States",
              "The states of the rig's state machine, which starts in the first. If there are none, clips with "
              "the usual names play by themselves."),
        field(&Rig::transitions, "transitions", "Transitions",
              "The transitions of the state machine. If several can be taken, the first wins."),
    };
};

/// Returns a pointer to the member of `Rig` that lists `Kind`, such as its bones.
template <class Kind>
constexpr SharedList<Kind> Rig::*listInRig() {
    return std::get<SharedList<Kind> Rig::*>(std::tuple(&Rig::bones, &Rig::skins, &Rig::parts, &Rig::constraints,
                                                        &Rig::clips, &Rig::attachments, &Rig::states,
                                                        &Rig::transitions));
}

} // namespace diorama
