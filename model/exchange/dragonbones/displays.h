#pragma once

#include "model/exchange/dragonbones/atlas.h"

namespace diorama {

/// Turns what slots show into image parts. Everything throws FileError.
class DisplayReader {
public:
    DisplayReader(const Element& root, const ImageProbe& probe, Losses& losses)
        : root_(root), atlas_(root, probe), losses_(losses) {}

    /// In the frame of `bone`, with no ids yet. A nested armature gives a part for each of its pictures, as it
    /// stands at rest.
    std::vector<Part> partsOf(const Element& display, const Element& armature, const Rig& rig, const BoneId& bone);

private:
    struct Shown {
        Texture texture;
        /// From the region's unit square to the bone's frame.
        Transform square;
    };

    std::vector<Shown> picturesOf(const Element& display);
    std::vector<Shown> picturesOfArmature(const Element& display);
    std::optional<Texture> textureOf(const Element& display);
    std::vector<Part> meshPartOf(const Element& display, const Element& geometry, const Rig& rig,
                                 const BoneId& bone);

    const Element& root_;
    Atlas atlas_;
    Losses& losses_;
    /// By name. One that is being read is empty, which ends a cycle.
    std::map<std::string, std::vector<Shown>> nested_;
    std::size_t depth_ = 0;
};

/// The displays that a skin lists for a slot.
Element::List displaysInSkin(const Element& skin, const std::string& slot);
/// Blank if the armature has no skin.
const Element& defaultSkinOf(const Element& armature);

} // namespace diorama
