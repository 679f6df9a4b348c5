#include "model/merge/find_moves.h"

#include "model/merge/cell_groups.h"

namespace diorama {

namespace {

constexpr std::size_t leastMoved = 3;

/// The tiles of a layer that the side shows again at the offset. A tile that looks unchanged counts too if a moved
/// one landed on it, since it must have moved on in its turn.
std::vector<Vec2i> tilesFoundAgain(const LayerPair& layer, Vec2i offset, const CellRange& level) {
    std::vector<Vec2i> found;
    for (const Vec2i start : layer.changed) {
        const std::size_t before = found.size();
        for (Vec2i at = start; layer.before.at(at) != 0 && level.contains(at + offset); at = at + offset) {
            if (layer.after.at(at + offset) != layer.before.at(at)) {
                found.resize(before);
                break;
            }
            found.push_back(at);
            if (layer.hasChanged(at + offset))
                break;
        }
    }
    return found;
}

/// Tiles also match by chance. Those that were moved have kept their shape, so few of them lie beside a change
/// that the move does not explain.
std::vector<Vec2i> withoutChanceMatches(const std::vector<Vec2i>& cells, const LayerPair& layer, Vec2i offset,
                                        const CellRange& level) {
    const CellMarks moved = marksOf(cells);
    const auto isUnexplained = [&](Vec2i cell) {
        const Vec2i there = cell + offset;
        if (moved.has(cell) || !level.contains(there))
            return false;
        const bool hasVanished = layer.before.at(cell) != 0 && layer.hasChanged(cell) && !moved.has(cell - offset);
        return hasVanished || (layer.after.at(there) != 0 && layer.hasChanged(there));
    };
    std::vector<Vec2i> kept;
    for (const std::vector<Vec2i>& group : groupsOfCells(cells)) {
        const std::ptrdiff_t suspects = std::ranges::count_if(group, [&](Vec2i cell) {
            bool isSuspect = false;
            CellRange::between(cell, cell).grown(1).forEach([&](Vec2i near) {
                isSuspect = isSuspect || isUnexplained(near);
            });
            return isSuspect;
        });
        if (2 * suspects < std::ssize(group))
            kept.insert(kept.end(), group.begin(), group.end());
    }
    return kept;
}

} // namespace

std::size_t Move::size() const {
    std::size_t count = 0;
    for (const auto& [layer, own] : cells)
        count += own.size();
    return count;
}

std::vector<Move> findMoves(const Ground& ground, const CellRange& level) {
    std::vector<Move> candidates;
    for (const Vec2i offset : likelyOffsets(ground)) {
        Move move{offset};
        // Erasing the end of a plain floor would otherwise look like moving all of it off the level.
        std::ptrdiff_t arrivals = 0;
        for (const LayerPair& layer : ground) {
            std::vector<Vec2i> cells =
                withoutChanceMatches(tilesFoundAgain(layer, offset, level), layer, offset, level);
            arrivals += std::ranges::count_if(cells, [&](Vec2i cell) { return layer.hasChanged(cell + offset); });
            if (!cells.empty())
                move.cells.emplace(layer.id, std::move(cells));
        }
        if (arrivals > 0 && move.size() >= leastMoved)
            candidates.push_back(std::move(move));
    }
    std::ranges::stable_sort(candidates, std::greater(), &Move::size);

    std::vector<Move> moves;
    for (Move& candidate : candidates) {
        const std::size_t wholeSize = candidate.size();
        for (Move& earlier : moves) {
            const std::size_t before = candidate.size();
            for (const auto& [layer, taken] : earlier.cells) {
                const CellMarks marks = marksOf(taken);
                if (const auto own = candidate.cells.find(layer); own != candidate.cells.end())
                    std::erase_if(own->second, [&](Vec2i cell) {
                        return marks.has(cell) || marks.has(cell + candidate.offset - earlier.offset);
                    });
            }
            earlier.isUncertain =
                earlier.isUncertain || (wholeSize == earlier.size() && 2 * candidate.size() < before);
        }
        if (candidate.size() >= leastMoved && 2 * candidate.size() > wholeSize)
            moves.push_back(std::move(candidate));
    }
    return moves;
}

} // namespace diorama
