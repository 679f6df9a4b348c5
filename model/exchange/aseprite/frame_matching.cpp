#include "model/exchange/aseprite/frame_matching.h"

#include "model/core/hash.h"

#include <QHashFunctions>

namespace diorama {

namespace {

/// Returns a hash of each frame's picture.
std::vector<std::uint64_t> frameFingerprints(const AsepriteFile& file) {
    std::map<qsizetype, std::uint64_t> grids;
    std::vector<std::uint64_t> fingerprints;
    for (const AsepriteFrame& frame : file.frames) {
        Hasher hasher;
        for (const auto& [layer, cel] : frame.cels) {
            const auto [grid, isNew] = grids.try_emplace(cel.grid.offset);
            if (isNew)
                grid->second = qHash(cel.grid.stored);
            hasher.word(grid->second).number(cel.at.x).number(cel.at.y);
        }
        fingerprints.push_back(hasher.value());
    }
    return fingerprints;
}

} // namespace

std::vector<std::optional<std::size_t>> matchAsepriteFrames(const AsepriteFile& former, const AsepriteFile& file) {
    const std::vector<std::uint64_t> before = frameFingerprints(former);
    const std::vector<std::uint64_t> after = frameFingerprints(file);
    std::vector<std::optional<std::size_t>> matches(before.size());
    // The unchanged frames at both ends are matched first, because many frames can have the same picture.
    std::size_t first = 0;
    std::size_t oldEnd = before.size();
    std::size_t newEnd = after.size();
    for (; first < std::min(oldEnd, newEnd) && (oldEnd == newEnd || before[first] == after[first]); ++first)
        matches[first] = first;
    while (first < std::min(oldEnd, newEnd) && before[oldEnd - 1] == after[newEnd - 1])
        matches[--oldEnd] = --newEnd;
    std::vector<bool> isTaken(after.size());
    const auto match = [&](std::size_t old, std::size_t from, const auto& isWanted) {
        for (std::size_t frame = from; frame < newEnd && !matches[old]; ++frame)
            if (!isTaken[frame] && isWanted(frame)) {
                isTaken[frame] = true;
                matches[old] = frame;
            }
    };
    for (std::size_t old = first; old < oldEnd; ++old)
        match(old, first, [&](std::size_t frame) { return after[frame] == before[old]; });
    // A frame that was redrawn is the new frame after its former neighbour.
    for (std::size_t old = first; old < oldEnd; ++old)
        if (const std::optional<std::size_t> place = old == 0           ? 0
                                                     : matches[old - 1] ? std::optional(*matches[old - 1] + 1)
                                                                        : std::nullopt)
            match(old, *place, [&](std::size_t frame) { return frame == *place; });
    return matches;
}

} // namespace diorama
