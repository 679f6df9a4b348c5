#pragma once

#include "model/core/vec2.h"
#include "model/project/ids.h"
#include "model/project/schema/schema.h"
#include "model/project/schema/source.h"

#include <memory>
#include <vector>

namespace diorama {

/// The settings that make a tile layer an auto-layer.
struct AutoTiling {
    AutoRuleSetId rules{};
    std::vector<LayerId> sources{};
    int seed = 0;
    std::vector<AutoGroupId> optionalGroups{};
    LayerId clearedUnder{};
    TilesetId tileset{};
    int span = 1;
    Vec2i origin{};
    Source source{};

    bool operator==(const AutoTiling&) const = default;
};

template <>
struct Schema<AutoTiling> {
    static constexpr std::string_view title = "Auto-layer";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr FieldList fields{
        field(&AutoTiling::rules, "rules", "Rule set", "The set of rules that draws the layer."),
        field(&AutoTiling::sources, "sources", "Sources",
              "The layers that the patterns read: value layers, tile layers or other auto-layers."),
        field(&AutoTiling::seed, "seed", "Seed", "Another seed gives other variants, chances and noise."),
        field(&AutoTiling::optionalGroups, "groups", "Optional groups",
              "The optional groups of rules that are switched on for this layer."),
        field(&AutoTiling::clearedUnder, "cleared_under", "Cleared under",
              "The rules skip every cell in which this other layer has a tile."),
        field(&AutoTiling::tileset, "tileset", "Other tileset",
              "A tileset with the same layout, which this layer shows instead of the rule set's."),
        field(&AutoTiling::span, "span", "Cell span",
              "The width and height of the rules' cells, in cells of the level. Each reads its top-left value.")
            .in(Unit::Tiles)
            .range(1, limits::tileSide),
        field(&AutoTiling::origin, "origin", "Origin",
              "The cell from which chances and repeats are counted. It keeps the tiles the same when a level "
              "grows to the left or upwards.")
            .range(-1e6, 1e6)
            .notInInspector(),
    };
};

struct AutoLayout;

/// Remembers how an auto-layer's tiles were last sorted into plain grids, so that the next time is quick. It is
/// not saved or compared, and it is never wrong to have an old one or none. See `layoutOf`.
struct LastAutoLayout {
    std::shared_ptr<const AutoLayout> layout{};

    bool operator==(const LastAutoLayout& /*other*/) const { return true; }
};

} // namespace diorama
