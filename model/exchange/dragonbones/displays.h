#pragma once

#include "model/exchange/dragonbones/mesh_import.h"

namespace diorama {

/// Converts DragonBones displays, the things that slots show, into image parts. Any function may throw FileError.
class DisplayReader {
public:
    DisplayReader(const Element& root, const ImageProbe& probe, Losses& losses)
        : root_(root), atlas_(root, probe), losses_(losses) {}

    /// Returns the parts for one display. They are positioned relative to `bone`, and have no ids yet. A nested
    /// armature gives one part for each of its images, in its rest pose.
    std::vector<DisplayPart> partsOf(const DisplayPlace& place, const Rig& rig, const BoneId& bone);

private:
    struct PlacedTexture {
        Texture texture;
        /// Maps the unit square of the texture's region to the bone's space.
        Transform square;
        /// The blend mode of the nested armature's slot that shows the texture.
        BlendMode blend = BlendMode::Normal;
    };

    std::vector<PlacedTexture> imagesOf(const Element& display);
    std::vector<PlacedTexture> imagesOfArmature(const Element& display);
    std::optional<Texture> textureOf(const Element& display);

    const Element& root_;
    Atlas atlas_;
    Losses& losses_;
    /// The images of each nested armature, by its name. The entry is empty while the armature is being read, which
    /// stops endless recursion if an armature contains itself.
    std::map<std::string, std::vector<PlacedTexture>> nested_;
    std::size_t depth_ = 0;
};

/// Returns the display's type in lower case, such as "image" or "boundingbox".
std::string typeOfDisplay(const Element& display);
BlendMode blendModeOfSlot(const Element& slot, Losses& losses);
/// Converts a display of the type "boundingBox". The result has no id and no bone yet. Throws FileError.
Attachment readBoundingBox(const Element& display);
/// Returns the displays that a skin lists for a slot.
Element::List displaysInSkin(const Element& skin, const std::string& slot);
/// Returns the armature's default skin, or an empty element if the armature has no skin.
const Element& defaultSkinOf(const Element& armature);

} // namespace diorama
