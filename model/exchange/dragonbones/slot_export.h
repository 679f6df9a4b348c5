#pragma once

#include "model/exchange/export.h"
#include "model/rig/pose.h"

namespace diorama {

/// Packs the images of an export into one texture atlas.
class AtlasPacker {
public:
    /// Adds an image to the atlas and returns its texture name. Adding the same image again returns the same name.
    /// Only the size of the piece's `rect` is used, because the packer chooses the position.
    std::string add(const Sheet::Piece& piece, const std::string& wantedName);
    /// Adds STEM_tex.json and STEM_tex.png to the export. Throws std::length_error if the atlas would be larger
    /// than the image size limit.
    void finish(Export& result, const QString& stem);

private:
    UniqueNames names_;
    std::vector<std::pair<std::string, Sheet::Piece>> pieces_;
};

/// Returns the names of a part's image swaps, in the order in which they are exported as displays. A display is
/// DragonBones' word for an image that a slot can show.
std::vector<std::string> displayNamesOf(const Part& part);
/// Returns the index of the display that shows a swap, or -1 if the swap shows nothing.
int displayIndexOf(const Part& part, const std::string& swap);
/// Adds the colour to `owner` as DragonBones colour multipliers under `key`. Opaque white adds nothing.
void addMultipliers(Element& owner, const std::string& key, Color color);

/// The names by which animations refer to what `writeSlots` wrote. A part's slot has the part's name.
struct WrittenSlots {
    struct MeshDisplay {
        PartId part;
        std::string skin;
        std::string display;
    };
    struct BoxSlot {
        AttachmentId attachment;
        std::string slot;
    };

    std::vector<MeshDisplay> meshes{};
    std::vector<BoxSlot> boxes{};
};

/// Writes the armature's slots and skins. Every part and box must have a bone, and the rig's bones must be in the
/// same order as in the file.
WrittenSlots writeSlots(Element& armature, const Rig& rig, AtlasPacker& atlas, const ImageProbe& probe,
                        Losses& losses);

} // namespace diorama
