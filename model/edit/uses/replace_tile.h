#pragma once

#include "model/edit/uses/uses.h"

namespace diorama {

/// Returns whether `to` can take the place of `from`. Patterns know a value only by its number, so a value can be
/// exchanged only with another of its set.
bool canReplaceTile(const Project& project, const TilePlace& from, const TilePlace& to);

/// A use of a tile that `replaceTile` left as it was.
struct KeptUse {
    enum class Reason {
        LockedLayer,
        FullLayer,
        Block,
        OtherTileset,
        OwnMarks,
        DescribesValue,
        SeveralTilesets,
        SeveralLayers,
        DrawnByRules,
        InsidePiece,
        MirroredInCopy
    };

    Use use;
    Reason reason = Reason::OtherTileset;
};

struct TileReplacement {
    /// The number of uses that changed, counted as by `totalCountOf`.
    std::size_t changed = 0;
    std::vector<KeptUse> kept{};
};

/// Puts `to` wherever `from` is used, with the same flips, and redraws the auto-layers. Nothing changes unless
/// `canReplaceTile`. `columns` is as for `findUses`.
TileReplacement replaceTile(Project& project, const TilePlace& from, const TilePlace& to, int columns = 0);

} // namespace diorama
