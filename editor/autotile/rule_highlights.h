#pragma once

#include "editor/canvas/overlay.h"
#include "editor/document/workspace.h"

#include <QCoreApplication>

#include <map>

namespace diorama {

/// Finds and tints the cells of an auto-layer that some of its rules drew. A brush step changes few chunks, so the
/// result for each chunk is kept.
class CellsOfRules {
public:
    enum class Style { Lit, Marked };

    /// Paints the cells, and returns how many there are in the level. A cell that was painted by hand is left out.
    std::size_t paint(Overlay& overlay, const Project& project, const Level& level, const Layer& layer,
                      std::vector<int> rules, Style style);

private:
    struct Chunk {
        Shared<DrawnChunk> drawn;
        Shared<TileGrid::Chunk> painted;
        /// One pixel for each cell. It is null if `count` is 0.
        QImage mask;
        std::size_t count = 0;
    };

    bool isWanted(const DrawnTile& tile) const { return std::ranges::binary_search(rules_, tile.rule); }
    const Chunk& chunkAt(const TileLayer& tiles, Vec2i position);
    void paintOutlines(Overlay& overlay, const Project& project, const Level& level, const Layer& layer,
                       Style style);

    std::vector<int> rules_;
    QColor color_;
    Vec2i chunkCount_;
    std::vector<Chunk> chunks_;
};

/// Lights up the cells of the rule under the mouse, and marks the cells whose tiles are guesses.
class RuleHighlights {
    Q_DECLARE_TR_FUNCTIONS(RuleHighlights)

public:
    explicit RuleHighlights(Workspace& workspace) : workspace_(workspace) {}

    void paint(Overlay& overlay);
    /// Returns the rows of the legend that was painted last.
    const QStringList& legend() const { return legend_; }

private:
    std::size_t paintGuesses(Overlay& overlay);

    Workspace& workspace_;
    CellsOfRules hovered_;
    std::map<LayerId, CellsOfRules> guesses_;
    QStringList legend_;
};

} // namespace diorama
