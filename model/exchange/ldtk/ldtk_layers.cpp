#include "model/exchange/ldtk/ldtk_layers.h"

#include "model/core/text.h"
#include "model/exchange/ldtk/ldtk_json.h"
#include "model/exchange/ldtk/tile_stack.h"
#include "model/project/autotile/values.h"
#include "model/project/schema/walk.h"

namespace diorama {

namespace {

Vec2i cellCountOf(const Element& layer) {
    return {layer.integer("__cWid", 1, {1, limits::levelSide}),
            layer.integer("__cHei", 1, {1, limits::levelSide})};
}

Vec2 totalOffsetOf(const Element& layer) {
    return layer.pair("__pxTotalOffsetX", "__pxTotalOffsetY");
}

Vec2 wholePixels(Vec2 offset) {
    return toVec2(cellAt(offset, {1, 1}));
}

/// Returns an IntGrid layer's values, row by row.
std::vector<double> intGridOf(const Element& layer, Vec2i size) {
    const std::size_t count = static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y);
    const Element::List sparse = layer.all("intGrid");
    for (const Element& cell : sparse)
        cell.markRead();
    if (layer.has("intGridCsv") || (sparse.empty() && !layer.has("intGrid"))) {
        std::vector<double> values = layer.numbers("intGridCsv");
        if (values.size() != count)
            layer.fail("`intGridCsv` has " + std::to_string(values.size()) + " cells, but the layer has " +
                       std::to_string(size.x) + " × " + std::to_string(size.y));
        return values;
    }
    // Files before version 0.8 list the filled cells, and count values from 0.
    std::vector<double> values(count);
    for (const Element& cell : sparse)
        values[static_cast<std::size_t>(cell.integer("coordId", 0, {0, static_cast<double>(count - 1)}))] =
            cell.integer("v", 0, {0, limits::lastTile}) + 1;
    return values;
}

/// A rule, and how many rules are drawn behind it.
struct RankedRule {
    const AutoRule* rule = nullptr;
    int rank = 0;
};

std::map<int, RankedRule> rankedRulesOf(const AutoRuleSet& set) {
    std::map<int, RankedRule> rules;
    int rank = 0;
    for (const AutoGroup& group : set.groups)
        for (const AutoRule& rule : group.rules)
            rules[rule.id] = {&rule, rank--};
    return rules;
}

} // namespace

LdtkLayers::LdtkLayers(const Element& definitions, LdtkTilesets& tilesets, LdtkRules& rules, Import& result,
                       Level& level, UniqueNames& objectNames)
    : definitions_(definitions),
      tilesets_(tilesets),
      rules_(rules),
      result_(result),
      level_(level),
      objectNames_(objectNames) {
    for (const Layer& layer : level.layers)
        layerNames_.take(layer.id.text());
}

void LdtkLayers::add(const Element& source, const ObjectLayer& entities) {
    const Element* definition = findByUid(definitions_, "layers", source.integer("layerDefUid"));
    if (!definition)
        source.fail("there is no layer definition with the uid " + source.text("layerDefUid"));
    AddedLayer added{
        .source = &source, .definition = definition, .ruleTiles = storedTiles(source, "autoLayerTiles")};
    const int grid = gridSizeOf(source);
    const Vec2 pivot = tilePivotOf(*definition);
    std::vector<Piece> pieces;
    if (const std::optional<Layer> automatic = autoLayerOf(added))
        pieces.push_back({*automatic, "tiles"});
    else
        pieces = bakedPieces(added.ruleTiles, wholePixels(pivot * grid));
    if (const std::vector<StoredTile> painted = storedTiles(source, "gridTiles"); !painted.empty())
        std::ranges::move(bakedPieces(painted, wholePixels(pivot * (grid - painted[0].pixels.size().x))),
                          std::back_inserter(pieces));
    if (source.text("__type") == "Entities" || source.text("__type") == "IntGrid") {
        const bool holdsValues = source.text("__type") == "IntGrid";
        Layer layer;
        layer.content = holdsValues ? LayerContent(valuesOf(source, *definition)) : LayerContent(entities);
        layer.visible = !holdsValues || pieces.empty();
        pieces.push_back({layer, holdsValues ? "values" : "entities"});
    }

    Layer layer = pieces.size() == 1 ? pieces[0].layer : Layer();
    layerNames_.assignId(layer, source.text("__identifier"), "layer");
    layer.visible = source.flag("visible", true);
    layer.opacity *= source.number("__opacity", 1);
    layer.offset = layer.offset + totalOffsetOf(source);
    layer.parallax = Vec2{1, 1} - definition->pair("parallaxFactorX", "parallaxFactorY");
    if (definition->flag("parallaxScaling") && layer.parallax != Vec2{1, 1})
        result_.losses.add("the parallax scaling of a layer was not imported", *definition);
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        auto& [piece, role] = pieces[index];
        piece.id = layer.id;
        if (pieces.size() > 1) {
            layer.content = GroupLayer();
            piece.id = LayerId(
                layerNames_.take(layer.id.text() + ' ' + (role.empty() ? std::to_string(index + 1) : role)));
            piece.group = layer.id;
            level_.layers.append(piece);
        }
        if (role == "values")
            added.values = piece.id;
        else if (isAutoLayer(piece))
            added.automatic = piece.id;
        else if (holdsTiles(piece) && added.baked.empty())
            added.baked = piece.id;
    }
    if (pieces.empty())
        added.baked = layer.id;
    clampToRanges(layer);
    level_.layers.append(layer);
    added_.push_back(std::move(added));
}

std::vector<LdtkLayers::StoredTile> LdtkLayers::storedTiles(const Element& source, const char* list) {
    std::vector<StoredTile> tiles;
    const int uid = source.integer("__tilesetDefUid", -1);
    for (const Element& tile : source.all(list)) {
        tile.require({"px", "src"});
        const Vec2i corner = wholePairUnder(tile, "px");
        const int flips = tile.integer("f", 0, {0, 3});
        const double opacity = tile.number("a", 1, {0, 1});
        std::optional<Picture> picture = tilesets_.tileAt(uid, wholePairUnder(tile, "src"), tile);
        if (!picture)
            continue;
        picture->flipX = flips % 2 == 1;
        picture->flipY = flips >= 2;
        const int side = tilesets_.sideOf(uid);
        tiles.push_back({&tile, *picture, {corner, corner + Vec2i{side, side}}, opacity});
    }
    return tiles;
}

std::vector<LdtkLayers::Piece> LdtkLayers::bakedPieces(const std::vector<StoredTile>& tiles, Vec2 offset) {
    TileStack stack(level_, objectNames_);
    for (const StoredTile& tile : tiles)
        stack.add(tile.picture, tile.pixels, tile.opacity, *tile.source);
    std::vector<Piece> pieces;
    for (Layer& layer : stack.takeLayers()) {
        layer.offset = offset;
        pieces.push_back({std::move(layer)});
    }
    return pieces;
}

std::optional<Layer> LdtkLayers::autoLayerOf(const AddedLayer& added) {
    const Element& source = *added.source;
    std::optional<AutoTiling> tiling = rules_.tilingOf(source, *added.definition);
    if (!tiling)
        return std::nullopt;
    const int grid = gridSizeOf(source);
    tiling->span = std::max(1, grid / level_.tileSize.x);
    const std::variant<DrawnTiles, std::string> drawn = drawnTilesOf(added, *tiling);
    if (const std::string* reason = std::get_if<std::string>(&drawn)) {
        result_.losses.add("layer " + inQuotes(source.text("__identifier")) +
                               " was imported as plain tiles, which its rules do not redraw, because " + *reason,
                           source);
        return std::nullopt;
    }
    Layer layer;
    TileLayer& tiles = layer.content.emplace<TileLayer>();
    tiles.collides = false;
    tiles.tiling = *tiling;
    if (source.has("autoLayerTiles") || source.child("autoLayerTiles"))
        tiles.drawn = std::get<DrawnTiles>(drawn);
    // LDtk hangs a tile from the top of its cell, and Diorama stands it on the bottom. The layer's offset makes up
    // for that, and for the tile pivot, because a rule's own offset would be mirrored with its tiles.
    const Tileset& tileset = *patternTilesetOf(result_.project, tiles);
    layer.offset = wholePixels(tilePivotOf(*added.definition) * grid) +
                   toVec2({0, hasImage(tileset) ? tileset.tileSize.y - grid : 0});
    return layer;
}

std::variant<DrawnTiles, std::string> LdtkLayers::drawnTilesOf(const AddedLayer& added,
                                                               const AutoTiling& tiling) const {
    const int grid = gridSizeOf(*added.source);
    if (rules_.sourceOf(*added.definition)->integer("gridSize", grid) != grid)
        return "its grid size differs from that of the layer that it reads";
    const AutoRuleSet& set = *result_.project.autoRules.find(tiling.rules);
    const std::map<int, RankedRule> rules = rankedRulesOf(set);
    const int columns = cellCountOf(*added.source).x;
    const CellRange cells = cellsUnder(level_.bounds(), {grid, grid});
    std::map<int, std::vector<DrawnTile>> stacks;
    // For each cell, the place in Diorama's draw order of the frontmost tile that overlaps it so far.
    std::map<std::pair<int, int>, std::pair<int, int>> fronts;
    for (const StoredTile& tile : added.ruleTiles) {
        const std::vector<double> origin = tile.source->numbers("d");
        const auto rule = origin.size() < 2 ? rules.end() : rules.find(static_cast<int>(origin[0]));
        if (rule == rules.end() || tile.opacity != rule->second.rule->opacity)
            return "it holds tiles that none of its rules made";
        if (tile.picture.tileset != (tiling.tileset.empty() ? set.tileset : tiling.tileset))
            return "it holds tiles that are not whole tiles of its tileset";
        if (tile.pixels.size().x > TileStack::maxCellsPerSide * grid)
            return "its tiles are too large";
        const auto index = static_cast<int>(origin[1]);
        const Vec2i cell{index % columns, index / columns};
        const Vec2i offset = tile.pixels.min - Vec2i{cell.x * grid, cell.y * grid};
        if (!cells.contains(cell) || std::max(std::abs(offset.x), std::abs(offset.y)) > limits::tileSide)
            return "it holds tiles of cells outside the level";
        const std::pair order(rule->second.rank, index);
        bool isInOrder = true;
        cellsUnder(boxOf(tile.pixels, {1, 1}), {grid, grid}).clippedTo(cells).forEach([&](Vec2i covered) {
            std::pair<int, int>& front = fronts.try_emplace({covered.x, covered.y}, order).first->second;
            isInOrder = isInOrder && std::exchange(front, order) <= order;
        });
        if (!isInOrder)
            return "its tiles are not stacked in the order of its rules";
        stacks[index].push_back(
            {Cell(0, tile.picture.tile, {tile.picture.flipX, tile.picture.flipY}), rule->first, offset});
    }
    DrawnTilesBuilder drawn;
    for (const auto& [index, stack] : stacks)
        drawn.set({index % columns, index / columns}, stack);
    return drawn.take();
}

TileLayer LdtkLayers::valuesOf(const Element& source, const Element& definition) {
    const Vec2i size = cellCountOf(source);
    const std::vector<double> values = intGridOf(source, size);
    TileLayer layer{true, {tilesets_.valuesOf(definition)}, {}};
    const Tileset& known = *result_.project.tilesets.find(layer.tilesets[0]);
    const int span = gridSizeOf(source) / level_.tileSize.x;
    std::size_t next = 0;
    CellRange{{}, size}.forEach([&](Vec2i cell) {
        const auto value = static_cast<int>(values[next++]);
        if (value == 0)
            return;
        if (!known.tiles.find(value))
            source.fail("cell " + std::to_string(cell.x) + ", " + std::to_string(cell.y) + " has the value " +
                        std::to_string(value) + ", which the layer does not define");
        const Vec2i corner{cell.x * span, cell.y * span};
        if (!level_.cells().contains(corner))
            result_.losses.add("an IntGrid value was left out, because its cell lies outside the level", source);
        layer.cells.fill(CellRange{corner, corner + Vec2i{span, span}}.clippedTo(level_.cells()), Cell(0, value));
    });
    return layer;
}

const LdtkLayers::AddedLayer* LdtkLayers::findAdded(const Element* definition) const {
    const auto found = std::ranges::find(added_, definition, &AddedLayer::definition);
    return found == added_.end() ? nullptr : &*found;
}

bool LdtkLayers::coversValues(const AddedLayer& reader, const AddedLayer& source) const {
    const TileGrid& values = level_.layers.find(source.values)->as<TileLayer>()->cells;
    if (!reader.source->flag("visible", true))
        return false;
    // The rules will cover what is painted in an empty level, or when they first run.
    if (!reader.automatic.empty() &&
        (values.filledCount() == 0 || !level_.layers.find(reader.automatic)->as<TileLayer>()->drawn.isKnown()))
        return reader.definition->child("autoRuleGroups") != nullptr;
    return std::ranges::any_of(reader.ruleTiles, [&](const StoredTile& tile) {
        bool covers = false;
        cellsUnder(boxOf(tile.pixels, {1, 1}), level_.tileSize).clippedTo(level_.cells()).forEach([&](Vec2i cell) {
            covers = covers || !values.at(cell).empty();
        });
        return covers;
    });
}

void LdtkLayers::connectCover(const AddedLayer& added, AutoTiling& tiling) {
    const AddedLayer* cover = findAdded(
        findByUid(definitions_, "layers", added.definition->integer("autoTilesKilledByOtherLayerUid", -1)));
    if (!cover)
        return;
    tiling.clearedUnder = cover->baked;
    const int tileset = cover->source->integer("__tilesetDefUid", -1);
    const int side = level_.tileSize.x;
    if (cover->baked.empty() || tiling.span > 1 || gridSizeOf(*cover->source) != side ||
        (tilesets_.has(tileset) && tilesets_.sideOf(tileset) != side))
        result_.losses.add(
            "when layer " + inQuotes(added.source->text("__identifier")) +
                " is redrawn, it may be cleared in other cells than in LDtk, because the tiles of " +
                inQuotes(cover->source->text("__identifier")) + " do not fit the level's grid",
            *added.definition);
}

void LdtkLayers::connect() {
    for (const AddedLayer& added : added_) {
        const AddedLayer* source = findAdded(rules_.sourceOf(*added.definition));
        if (!source || source->values.empty())
            continue;
        if (coversValues(added, *source))
            level_.layers.edit(source->values)->visible = false;
        if (added.automatic.empty())
            continue;
        AutoTiling& tiling = level_.layers.edit(added.automatic)->as<TileLayer>()->tiling;
        tiling.sources = {source->values};
        connectCover(added, tiling);
    }
}

} // namespace diorama
