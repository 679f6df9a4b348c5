#include "model/exchange/ldtk/ldtk_import.h"

#include "model/core/text.h"
#include "model/edit/objects/entities.h"
#include "model/exchange/element_text.h"
#include "model/exchange/ldtk/ldtk_fields.h"
#include "model/exchange/ldtk/ldtk_tilesets.h"
#include "model/exchange/ldtk/tile_stack.h"
#include "model/project/reachable_levels.h"
#include "model/project/schema/walk.h"

#include <QFileInfo>

#include <deque>
#include <numeric>

namespace diorama {

namespace {

Vec2 pairUnder(const Element& owner, std::string_view key, Vec2 fallback = {}) {
    const std::vector<double> numbers = owner.numbers(key);
    if (owner.has(key) && (numbers.size() != 2 || std::max(std::abs(numbers[0]), std::abs(numbers[1])) > 1e8))
        owner.rejectValue(key, "two numbers");
    return numbers.empty() ? fallback : Vec2{numbers[0], numbers[1]};
}

Vec2i wholePairUnder(const Element& owner, std::string_view key) {
    return cellAt(pairUnder(owner, key), {1, 1});
}

int gridSizeOf(const Element& layer) {
    return layer.integer("__gridSize", 16, {1, limits::tileSide});
}

class LdtkReader {
public:
    LdtkReader(const Element& root, Import& result)
        : root_(root),
          definitions_(root.childOrEmpty("defs")),
          result_(result),
          tilesets_(definitions_, result),
          fields_(definitions_, result.losses) {}

    void read() {
        readEntityTypes();
        gatherLevels(root_);
        for (const Element& world : root_.all("worlds"))
            gatherLevels(world);
        if (root_.all("worlds").size() > 1)
            result_.losses.add(
                "the levels of all worlds were imported into one world view, where they may overlap", root_);
        for (PendingLevel& pending : levels_)
            readLevel(pending);
        if (root_.all("worlds").size() <= 1)
            addRoomEdges();
        if (!fields_.entities().empty())
            result_.losses.add("entities were named after their types, instead of keeping LDtk's long ids");
        for (const Element& layer : definitions_.all("layers"))
            if (layer.child("autoRuleGroups"))
                result_.losses.add("auto-layer rules were not imported; the tiles that they made were kept",
                                   layer);
    }

private:
    struct PendingLevel {
        const Element* source = nullptr;
        Level level{};
        UniqueNames objectNames{};
        UniqueNames layerNames{};
        std::map<const Element*, ObjectId> entityIds{};
    };

    /// Gives room edges to each level that touches another. Where levels overlap, as they do at different depths,
    /// it is not clear which one lies behind an edge.
    void addRoomEdges() {
        Project& project = result_.project;
        for (std::size_t index = 0; index < project.levels.size(); ++index) {
            Level& level = project.levels.editAt(index);
            level.hasRoomEdges = true;
            const std::vector<Neighbour> neighbours = neighboursOf(project, level);
            const bool overlaps = std::ranges::any_of(
                neighbours, [&](const Neighbour& other) { return other.bounds.overlaps(level.bounds()); });
            level.hasRoomEdges = !neighbours.empty() && !overlaps;
            if (overlaps)
                result_.losses.add("a level overlaps another in the world view, so it was not given room edges",
                                   *levels_[index].source);
        }
    }

    void readEntityTypes() {
        UniqueNames names;
        for (const Element& source : definitions_.all("entities")) {
            EntityType type;
            names.assignId(type, source.text("identifier"), "entity");
            type.size = source.pair("width", "height", type.size);
            type.color = source.color("color").value_or(type.color);
            type.icon =
                source.text("renderMode") == "Tile" ? tilesets_.pictureOf(source.child("tileRect")) : std::nullopt;
            type.properties = fields_.declared(source);
            if (source.child("tags"))
                result_.losses.add("the tags of entity types were not imported", source);
            clampToRanges(type);
            result_.project.entityTypes.append(type);
        }
    }

    const Element& contentsOf(const Element& level) {
        if (level.child("layerInstances") || level.text("externalRelPath").empty())
            return level;
        const QString path = QString::fromStdString(level.path("externalRelPath").text);
        if (!QFileInfo(path).isFile())
            level.fail("the level file " + inQuotes(level.text("externalRelPath")) + " is missing");
        return levelFiles_.emplace_back(readJson(path));
    }

    /// Gives ids to all of a world's levels and entities. This happens before any level is read, because
    /// references can point into other levels.
    void gatherLevels(const Element& world) {
        constexpr double gap = 48;
        const std::string layout = world.text("worldLayout");
        Vec2 next;
        for (const Element& listed : world.all("levels")) {
            PendingLevel& pending = levels_.emplace_back(PendingLevel{&contentsOf(listed)});
            Level& level = pending.level;
            levelNames_.assignId(level, listed.text("identifier"), "level");
            level.worldAt = layout.starts_with("Linear") ? Box().grown(limits::coordinate).clamp(next)
                                                         : listed.pair("worldX", "worldY");
            next = next + (layout == "LinearVertical" ? Vec2{0, listed.number("pxHei", 0, {0, 1e7}) + gap}
                                                      : Vec2{listed.number("pxWid", 0, {0, 1e7}) + gap, 0});
            if (listed.number("worldDepth") != 0)
                result_.losses.add("a level's depth in the world was not imported", listed);
            for (const Element& layer : pending.source->all("layerInstances"))
                for (const Element& entity : layer.all("entityInstances")) {
                    const ObjectId id(pending.objectNames.take(
                        entity.text("__identifier").empty() ? "entity" : entity.text("__identifier")));
                    pending.entityIds[&entity] = id;
                    if (entity.has("iid"))
                        fields_.entities()[entity.text("iid")] = {level.id, id};
                }
        }
    }

    void readLevel(PendingLevel& pending) {
        const Element& source = *pending.source;
        Level& level = pending.level;
        Element::List layers = source.all("layerInstances");
        int side = 0;
        for (const Element& layer : layers)
            side = layer.text("__type") == "Entities" ? side : std::gcd(side, gridSizeOf(layer));
        side = side > 0 ? side : root_.integer("defaultGridSize", 16, {1, limits::tileSide});
        source.require({"pxWid", "pxHei"});
        const Vec2 pixels = source.pair("pxWid", "pxHei", {}, {1, 1.0 * limits::levelSide * side});
        level.tileSize = {side, side};
        level.size = cellsUnder({{}, pixels}, level.tileSize).size();
        if (level.bounds().size() != pixels)
            result_.losses.add("a level was enlarged to a whole number of tiles", source);
        level.background = source.color("__bgColor").value_or(level.background);
        level.properties = fields_.valuesOf(source, level.id, side);
        if (!source.text("bgRelPath").empty())
            readBackgroundImage(pending);
        std::ranges::reverse(layers);
        for (const Element& layer : layers)
            readLayer(pending, layer);
        result_.project.levels.append(level);
    }

    /// Imports the level's background image. It becomes a tile object, because it may be cropped and scaled.
    void readBackgroundImage(PendingLevel& pending) {
        const Element& placement = pending.source->childOrEmpty("__bgPos");
        std::vector<double> crop = placement.numbers("cropRect");
        crop.resize(4);
        const Box inImage{{}, {limits::imageSide, limits::imageSide}};
        const Box piece = Box::at(inImage.clamp({crop[0], crop[1]}), inImage.clamp({crop[2], crop[3]}));
        Object object{ObjectId(pending.objectNames.take("backdrop")),
                      {},
                      TileShape{scaled(piece.size(), pairUnder(placement, "scale", {1, 1}))},
                      pairUnder(placement, "topLeftPx")};
        object.picture =
            tilesets_.regionTileOf(pending.source->path("bgRelPath"),
                                   cellsUnder({inImage.clamp(piece.min), inImage.clamp(piece.max)}, {1, 1}));
        if (pending.source->text("bgPos") == "Repeat")
            result_.losses.add("a repeating background image was imported as a single image", *pending.source);
        clampToRanges(object);
        Layer layer;
        pending.layerNames.assignId(layer, "backdrop", {});
        layer.content.emplace<ObjectLayer>().objects.append(object);
        pending.level.layers.append(layer);
    }

    const Element& definitionOf(const Element& layer) const {
        for (const Element& definition : definitions_.all("layers"))
            if (definition.integer("uid") == layer.integer("layerDefUid"))
                return definition;
        layer.fail("there is no layer definition with the uid " + layer.text("layerDefUid"));
    }

    /// Imports an LDtk layer as one layer, or as a group if its contents need several layers.
    void readLayer(PendingLevel& pending, const Element& source) {
        const Element& definition = definitionOf(source);
        std::vector<Layer> pieces = bakedTiles(pending, source);
        const std::size_t baked = pieces.size();
        if (source.text("__type") == "Entities")
            pieces.emplace_back().content = entitiesOf(pending, source);
        if (source.text("__type") == "IntGrid") {
            pieces.emplace_back().content = valuesOf(pending.level, source, definition);
            const auto isDrawnBy = [&](const Element& other) {
                return other.integer("autoSourceLayerDefUid", -1) == definition.integer("uid");
            };
            pieces.back().visible = baked == 0 && std::ranges::none_of(definitions_.all("layers"), isDrawnBy);
        }
        Layer layer = pieces.size() == 1 ? pieces[0] : Layer();
        pending.layerNames.assignId(layer, source.text("__identifier"), "layer");
        layer.visible = layer.visible && source.flag("visible", true);
        layer.opacity *= source.number("__opacity", 1);
        layer.offset = source.pair("__pxTotalOffsetX", "__pxTotalOffsetY");
        layer.parallax = Vec2{1, 1} - definition.pair("parallaxFactorX", "parallaxFactorY");
        if (layer.parallax != Vec2{1, 1} && definition.flag("parallaxScaling"))
            result_.losses.add("the parallax scaling of a layer was not imported", definition);
        for (std::size_t index = 0; pieces.size() > 1 && index < pieces.size(); ++index) {
            layer.content = GroupLayer();
            pieces[index].id = LayerId(pending.layerNames.take(
                layer.id.text() + (index < baked ? ' ' + std::to_string(index + 1) : " values")));
            pieces[index].group = layer.id;
            pending.level.layers.append(pieces[index]);
        }
        clampToRanges(layer);
        pending.level.layers.append(layer);
    }

    std::vector<Layer> bakedTiles(PendingLevel& pending, const Element& source) {
        TileStack stack(pending.level, pending.objectNames);
        const int uid = source.integer("__tilesetDefUid", -1);
        for (const char* list : {"autoLayerTiles", "gridTiles"})
            for (const Element& tile : source.all(list)) {
                tile.require({"px", "src"});
                Picture picture = tilesets_.tileAt(uid, wholePairUnder(tile, "src"), tile);
                const int flips = tile.integer("f", 0, {0, 3});
                picture.flipX = flips % 2 == 1;
                picture.flipY = flips >= 2;
                const Vec2i corner = wholePairUnder(tile, "px");
                const int side = tilesets_.sideOf(uid, tile);
                stack.add(picture, {corner, corner + Vec2i{side, side}}, tile.number("a", 1, {0, 1}), tile);
            }
        return stack.takeLayers();
    }

    TileLayer valuesOf(const Level& level, const Element& source, const Element& definition) {
        const Vec2i size{source.integer("__cWid", 1, {1, limits::levelSide}),
                         source.integer("__cHei", 1, {1, limits::levelSide})};
        const std::vector<double> values = source.numbers("intGridCsv");
        if (static_cast<double>(values.size()) != 1.0 * size.x * size.y)
            source.fail("`intGridCsv` has " + std::to_string(values.size()) + " cells, but the layer has " +
                        std::to_string(size.x) + " × " + std::to_string(size.y));
        TileLayer layer{true, {tilesets_.valuesOf(definition)}, {}};
        const Tileset& known = *result_.project.tilesets.find(layer.tilesets[0]);
        const int span = gridSizeOf(source) / level.tileSize.x;
        std::size_t next = 0;
        CellRange{{}, size}.forEach([&](Vec2i cell) {
            const auto value = static_cast<int>(values[next++]);
            if (value == 0)
                return;
            if (!known.tiles.find(value))
                source.fail("cell " + std::to_string(cell.x) + ", " + std::to_string(cell.y) + " has the value " +
                            std::to_string(value) + ", which the layer does not define");
            const Vec2i corner{cell.x * span, cell.y * span};
            layer.cells.fill(CellRange{corner, corner + Vec2i{span, span}}.clippedTo(level.cells()),
                             Cell(0, value));
        });
        return layer;
    }

    ObjectLayer entitiesOf(const PendingLevel& pending, const Element& source) {
        ObjectLayer layer;
        for (const Element& entity : source.all("entityInstances")) {
            const EntityType* type = result_.project.entityTypes.find(EntityTypeId(entity.text("__identifier")));
            if (!type)
                entity.fail("there is no entity type " + inQuotes(entity.text("__identifier")));
            const Vec2 size = entity.pair("width", "height", type->size);
            Object object{pending.entityIds.at(&entity),
                          {},
                          RectangleShape{size},
                          pairUnder(entity, "px") - scaled(pairUnder(entity, "__pivot"), size)};
            object.entity = type->id;
            object.properties =
                overridesAmong(fields_.valuesOf(entity, pending.level.id, gridSizeOf(source)), {}, type);
            if (const std::optional<Picture> picture = tilesets_.pictureOf(entity.child("__tile"));
                picture != type->icon)
                object.picture = picture;
            clampToRanges(object);
            layer.objects.append(object);
        }
        return layer;
    }

    const Element& root_;
    const Element& definitions_;
    Import& result_;
    LdtkTilesets tilesets_;
    LdtkFields fields_;
    UniqueNames levelNames_;
    std::deque<Element> levelFiles_;
    std::vector<PendingLevel> levels_;
};

} // namespace

Import importLdtk(const Element& root) {
    Import result;
    LdtkReader(root, result).read();
    return result;
}

} // namespace diorama
