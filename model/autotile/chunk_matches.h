#pragma once

#include "model/autotile/rule_plan.h"

namespace diorama {

/// One bit for each cell of a chunk. Bit x of row y stands for the cell x, y.
using CellBits = std::array<std::uint32_t, TileGrid::chunkSide>;

/// Which rules match in a square of cells that has the size of a chunk. A whole row of cells is tested at once, as
/// the bits of a word.
class ChunkMatches {
public:
    /// How the parts of a rule that depend on a cell's position are decided: its chance, repeat and noise.
    enum class Luck {
        Ours,
        /// Such a rule matches wherever its patterns do, and never stops later rules. The matches then include
        /// those of tiles that were drawn in another place, or by another program's noise.
        Any
    };

    /// The plan must outlive this object. `corner` may be any cell, even one outside the level.
    ChunkMatches(const RulePlan& plan, Vec2i corner, Luck luck);

    Shared<DrawnChunk> drawnTiles() const;
    /// Returns a number for each cell that is equal if the same rules match there. It is 0 only
    /// outside the level.
    std::array<std::uint64_t, DrawnChunk::cellCount> signatures() const;
    /// Returns whether some luck makes the rules draw `stack` in a cell, which is counted from the corner. The
    /// matches must be those of `Luck::Any`.
    bool couldDraw(Vec2i cell, DrawnStack stack) const;

private:
    struct Match {
        const PlannedRule* rule = nullptr;
        Mirroring mirroring;
        CellBits cells{};
    };

    class Answers;

    void tryRule(const PlannedRule& planned, Answers& answers, CellBits& open, Luck luck);

    const RulePlan& plan_;
    Vec2i corner_;
    CellBits inside_{};
    /// The matches from back to front.
    std::vector<Match> matches_;
};

} // namespace diorama
