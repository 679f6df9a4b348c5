#include "editor/autotile/rule_highlights.h"

#include "editor/autotile/rule_cell_grid.h"
#include "editor/canvas/legend.h"
#include "editor/document/auto_rule_editing.h"
#include "model/autotile/auto_layout.h"
#include "render/qt_types.h"

namespace diorama {
namespace {

/// These colours stand out against most art, and against each other.
QColor colorOfRuleCells(CellsOfRules::Style style) {
    return style == CellsOfRules::Style::Lit ? QColor(0x3d, 0xf0, 0xff) : QColor(0xff, 0x4f, 0xd8);
}

} // namespace

const CellsOfRules::Chunk& CellsOfRules::chunkAt(const TileLayer& tiles, Vec2i position) {
    const int slot = position.y * chunkCount_.x + position.x;
    Chunk& chunk = chunks_[static_cast<std::size_t>(slot)];
    const Shared<DrawnChunk>& drawn = tiles.drawn.chunk(position);
    // A tile that was painted by hand hides only a part of a rule's cell that spans several.
    const Shared<TileGrid::Chunk> painted =
        tiles.tiling.span == 1 ? tiles.cells.chunk(position) : Shared<TileGrid::Chunk>();
    if (chunk.drawn.sharesWith(drawn) && chunk.painted.sharesWith(painted))
        return chunk;
    chunk = {drawn, painted, {}, 0};
    const auto wanted = [this](const DrawnTile& tile) { return isWanted(tile); };
    if (std::ranges::none_of(drawn->distinctTiles(), wanted))
        return chunk;
    chunk.mask = QImage(TileGrid::chunkSide, TileGrid::chunkSide, QImage::Format_ARGB32_Premultiplied);
    const std::span<QRgb> pixels = pixelsOf(chunk.mask);
    for (std::size_t index = 0; index < pixels.size(); ++index) {
        const bool isShown = (*painted)[index].empty() && std::ranges::any_of(drawn->at(index), wanted);
        pixels[index] = isShown ? color_.rgb() : 0;
        chunk.count += isShown ? 1 : 0;
    }
    return chunk;
}

std::size_t CellsOfRules::paint(Overlay& overlay, const Project& project, const Level& level, const Layer& layer,
                                std::vector<int> rules, Style style) {
    const TileLayer& tiles = *layer.as<TileLayer>();
    const RuleCellGrid grid(level, layer);
    const Vec2i chunkSize{TileGrid::chunkSide, TileGrid::chunkSide};
    const Vec2i chunkCount = cellsUnder({{}, toVec2(grid.cells.max)}, chunkSize).max;
    std::ranges::sort(rules);
    if (rules != rules_ || chunkCount != chunkCount_) {
        rules_ = std::move(rules);
        chunkCount_ = chunkCount;
        chunks_.assign(static_cast<std::size_t>(chunkCount.x) * static_cast<std::size_t>(chunkCount.y), {});
    }
    color_ = colorOfRuleCells(style);
    const bool hasOutlines = std::min(grid.cellSize.x, grid.cellSize.y) * overlay.view().scale >= 7;
    std::size_t count = 0;
    overlay.inWorld(!hasOutlines          ? 0.7
                    : style == Style::Lit ? 0.4
                                          : 0.12,
                    [&](QPainter& painter) {
                        painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
                        painter.setRenderHint(QPainter::Antialiasing, false);
                        CellRange{{}, chunkCount}.forEach([&](Vec2i position) {
                            const Chunk& chunk = chunkAt(tiles, position);
                            count += chunk.count;
                            const Vec2i corner{position.x * chunkSize.x, position.y * chunkSize.y};
                            if (const Box box = grid.boxOf({corner, corner + chunkSize});
                                chunk.count > 0 && box.overlaps(overlay.view().visible()))
                                painter.drawImage(toQt(box), chunk.mask);
                        });
                    });
    if (hasOutlines && count > 0)
        paintOutlines(overlay, project, level, layer, style);
    return count;
}

void CellsOfRules::paintOutlines(Overlay& overlay, const Project& project, const Level& level, const Layer& layer,
                                 Style style) {
    constexpr int side = TileGrid::chunkSide;
    const TileLayer& tiles = *layer.as<TileLayer>();
    const RuleCellGrid grid(level, layer);
    const std::shared_ptr<const AutoLayout> layout = layoutOf(project, level, tiles);
    std::vector<Box> cells;
    std::vector<Box> shiftedTiles;
    grid.cellsIn(overlay.view().visible()).forEach([&](Vec2i cell) {
        const Chunk& chunk = chunkAt(tiles, {cell.x / side, cell.y / side});
        if (chunk.count == 0 || chunk.mask.pixel(cell.x % side, cell.y % side) == 0)
            return;
        cells.push_back(grid.boxOf(CellRange::between(cell, cell)).grown(-1 / overlay.view().scale));
        for (const DrawnTile& drawn : tiles.drawn.at(cell))
            if (style == Style::Lit && drawn.offset != Vec2i{} && !drawn.tile.empty() && isWanted(drawn))
                shiftedTiles.push_back(grid.moved(boxOfDrawnTile(*layout, cell, drawn)));
    });
    overlay.frames(shiftedTiles, withAlpha(color_, 130));
    overlay.frames(cells, color_);
}

std::size_t RuleHighlights::paintGuesses(Overlay& overlay) {
    std::size_t count = 0;
    std::map<LayerId, CellsOfRules> earlier = std::exchange(guesses_, {});
    for (const Layer* layer : workspace_.autoRules().layers()) {
        const AutoRuleSet* set = workspace_.project().autoRules.find(layer->as<TileLayer>()->tiling.rules);
        AutoRuleItems marked;
        for (const AutoGroup& group : set ? set->groups : SharedList<AutoGroup>())
            if (group.marksCells)
                marked.groups.push_back(group.id);
        if (marked.empty())
            continue;
        CellsOfRules& cells = guesses_[layer->id] = std::move(earlier[layer->id]);
        count += cells.paint(overlay, workspace_.project(), *workspace_.tabs().level(), *layer,
                             rulesWithin(*set, marked), CellsOfRules::Style::Marked);
    }
    return count;
}

void RuleHighlights::paint(Overlay& overlay) {
    const AutoRuleEditing& editing = workspace_.autoRules();
    const auto cellCount = [](std::size_t count) {
        return count == 0 ? tr("no cells") : count == 1 ? tr("1 cell") : tr("%L1 cells").arg(count);
    };
    std::vector<LegendRow> rows;
    if (const std::size_t count = paintGuesses(overlay); count > 0)
        rows.push_back({tr("Guessed: %1 whose shape was not in the example").arg(cellCount(count)),
                        colorOfRuleCells(CellsOfRules::Style::Marked)});
    if (const AutoRuleItems items =
            editing.ruleSet() ? existingItems(*editing.ruleSet(), editing.hovered()) : AutoRuleItems();
        !items.empty()) {
        const std::size_t count =
            hovered_.paint(overlay, workspace_.project(), *workspace_.tabs().level(), *editing.layer(),
                           rulesWithin(*editing.ruleSet(), items), CellsOfRules::Style::Lit);
        const QString name = items.rules.empty() ? toQt(items.groups[0]) : tr("Rule %1").arg(items.rules[0]);
        rows.push_back({tr("%1 drew %2 in this level").arg(name, cellCount(count)),
                        colorOfRuleCells(CellsOfRules::Style::Lit)});
    }
    legend_.clear();
    for (const LegendRow& row : rows)
        legend_ << row.text;
    // The solver's legend may be in the bottom corner.
    paintLegendBox(overlay, rows, Qt::TopEdge);
}

} // namespace diorama
