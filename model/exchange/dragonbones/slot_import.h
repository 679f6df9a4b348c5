#pragma once

#include "model/exchange/dragonbones/displays.h"

namespace diorama {

/// The parts that stand for one slot. It takes several where its pictures cannot be swaps of one.
struct ReadSlot {
    struct Member {
        PartId part;
        /// For each display index, the swap that shows it.
        std::vector<std::string> swaps;
        /// The swap that shows nothing.
        std::string hidden;

        const std::string& swapFor(int index) const {
            return index >= 0 && static_cast<std::size_t>(index) < swaps.size()
                       ? swaps[static_cast<std::size_t>(index)]
                       : hidden;
        }
    };

    std::string name;
    std::vector<Member> members;
};

/// Adds the armature's skins and parts to the rig, and gives its slots from back to front. Throws FileError.
std::vector<ReadSlot> readSlots(const Element& armature, Rig& rig, DisplayReader& displays, Losses& losses);

/// Gives the part its swap that shows nothing, if `swap` names that and it has none yet.
void provideSwap(Rig& rig, const ReadSlot::Member& member, const std::string& swap);

} // namespace diorama
