#pragma once

#include "model/exchange/dragonbones/displays.h"

namespace diorama {

/// The parts that were made for one DragonBones slot. A slot becomes one part with an image swap for each of its
/// displays (images). If the displays cannot all be swaps of one part, the slot becomes several parts.
struct ImportedSlot {
    struct Member {
        PartId part;
        /// For each display index of the slot, the name of the image swap that this part shows. It is nothing if
        /// the part is hidden at that index.
        std::vector<std::optional<std::string>> swaps;
        MeshKeys meshKeys;

        std::optional<std::string> swapFor(int index) const {
            return index >= 0 && static_cast<std::size_t>(index) < swaps.size()
                       ? swaps[static_cast<std::size_t>(index)]
                       : std::nullopt;
        }
    };

    std::string name;
    /// The factor by which the alpha of all the slot's colours is multiplied.
    double opacity = 1;
    std::vector<Member> members{};
    /// The slot's bounding boxes, by their display index.
    std::map<int, AttachmentId> boxes{};
};

/// Adds the armature's skins, parts and bounding boxes to the rig, and returns its slots from back to front.
/// Throws FileError.
std::vector<ImportedSlot> readSlots(const Element& armature, Rig& rig, DisplayReader& displays, Losses& losses);

} // namespace diorama
