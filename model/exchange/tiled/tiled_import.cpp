#include "model/exchange/tiled/tiled_import.h"

#include "model/core/cell_cache.h"
#include "model/core/error.h"
#include "model/core/text.h"
#include "model/edit/import_contents.h"
#include "model/exchange/tiled/dialects.h"
#include "model/exchange/tiled/object_import.h"
#include "model/exchange/tiled/tiled_properties.h"
#include "model/exchange/tiled/tiled_rules.h"
#include "model/io/choice_text.h"
#include "model/io/project_reader.h"
#include "model/project/objects/object_parts.h"
#include "model/project/schema/walk.h"

#include <QDir>
#include <QRegularExpression>

namespace diorama {

namespace {

CellRange cellsOfChunk(const Element& chunk) {
    const Bounds positionBounds{-1e8, 1e8};
    const Bounds side{0, limits::levelSide};
    const Vec2i corner{chunk.integer("x", 0, positionBounds), chunk.integer("y", 0, positionBounds)};
    return {corner, corner + Vec2i{chunk.integer("width", 0, side), chunk.integer("height", 0, side)}};
}

CellRange cellsOfAllChunks(const Element& element) {
    CellRange cells = element.tag == "chunk" ? cellsOfChunk(element) : CellRange();
    for (const Element& child : element.children)
        cells = cells.joinedWith(cellsOfAllChunks(child));
    return cells;
}

std::string stemOfFile(const Element& root) {
    return QFileInfo(QString::fromStdString(*root.file)).completeBaseName().toStdString();
}

class TiledMapReader {
public:
    TiledMapReader(const Element& map, Import& result, const ImageProbe& probe)
        : map_(map), result_(result), files_(result, probe), objects_(result, files_, numbers_) {}

    /// Reads the map, and returns the position of the level's top-left corner in Tiled's pixel coordinates.
    Vec2 read() {
        readShape();
        checkArea();
        const ImportedProperties properties = readPropertiesAndClass(map_, result_.losses);
        readExtras(properties.extras);
        level_.properties = properties.own;
        level_.background = map_.color("backgroundcolor").value_or(level_.background);
        numbers_ = files_.gidTableOf(map_);
        readLayers(map_, {});
        if (std::ranges::any_of(level_.layers, [](const Layer& layer) { return layer.parallax != Vec2{1, 1}; }))
            level_.parallaxCentre =
                map_.pair("parallaxoriginx", "parallaxoriginy") + shift_ - level_.bounds().centre();
        clampToRanges(level_);
        result_.project.levels.append(level_);
        resolveReferences(result_.project, objects_.ids(), map_, result_.losses);
        files_.finish(map_);
        return -shift_;
    }

private:
    void readShape() {
        if (const std::string orientation = map_.text("orientation", "orthogonal"); orientation != "orthogonal")
            map_.fail("the map is " + inQuotes(orientation) + ", and only orthogonal maps can be imported");
        map_.require({"width", "height", "tilewidth", "tileheight"});
        level_.source.line = map_.line;
        level_.tileSize = {map_.integer("tilewidth", 0, {1, limits::tileSide}),
                           map_.integer("tileheight", 0, {1, limits::tileSide})};
        map_.has("infinite");
        cells_ = cellsOfAllChunks(map_);
        if (cells_.empty())
            cells_ = {{},
                      {map_.integer("width", 0, {1, limits::levelSide}),
                       map_.integer("height", 0, {1, limits::levelSide})}};
        level_.size = cells_.size();
        if (std::max(level_.size.x, level_.size.y) > limits::levelSide)
            map_.fail("the map's chunks span more than the limit of " + std::to_string(limits::levelSide) +
                      " tiles per side");
        shift_ = Vec2{} - boxOf(cells_, level_.tileSize).min;
        if (map_.flag("infinite"))
            result_.losses.add("the infinite map was imported as a level of " + std::to_string(level_.size.x) +
                                   " × " + std::to_string(level_.size.y) +
                                   " tiles; its top-left corner is Tiled's cell " + std::to_string(cells_.min.x) +
                                   ", " + std::to_string(cells_.min.y),
                               map_);
        const auto* order = std::ranges::find(tiledRenderOrders, map_.text("renderorder", "right-down"),
                                              &TiledRenderOrder::second);
        if (order == tiledRenderOrders.end())
            map_.rejectValue("renderorder", "right-down, right-up, left-down or left-up");
        order_ = order->first;
    }

    double cellsDeclaredIn(const Element& element) const {
        if (element.tag == "chunk")
            return element.number("width", 0) * element.number("height", 0);
        double cells = element.tag == "layer" && !map_.flag("infinite") ? 1.0 * level_.size.x * level_.size.y : 0;
        for (const Element& child : element.children)
            cells += cellsDeclaredIn(child);
        return cells;
    }

    /// Throws FileError if the layers declare too many cells. This is checked first, because a few compressed
    /// bytes can expand to gigabytes of cells.
    void checkArea() const {
        if (cellsDeclaredIn(map_) > 1.0 * limits::paintedChunks * TileGrid::chunkSide * TileGrid::chunkSide)
            map_.fail("the tile layers together are larger than the limit of " +
                      std::to_string(limits::paintedChunks) + " chunks of 32 × 32 cells");
    }

    void readExtras(const Extras& extras) {
        const std::string id = extras.text("id").empty() ? stemOfFile(map_) : extras.text("id");
        level_.id = LevelId(id.empty() ? "map" : id);
        level_.edges = parseChoice<Edges>(extras.text("edges")).value_or(level_.edges);
        level_.respawnOnFall = extras.text("respawn_on_fall") == "true";
        level_.hasRoomEdges = extras.text("room_edges") == "true";
        level_.resets = extras.text("reset") == "true";
        level_.label = extras.text("name");
        level_.world = extras.text("world");
        level_.iid = extras.text("iid");
        level_.rules = readRulesExtra(extras);
        if (!extras.find("project"))
            return;
        try {
            result_.project =
                parseProject(extras.text("project"), realFolderOf(QString::fromStdString(*map_.file)));
        } catch (const ParseError& error) {
            extras.find("project")->fail("line " + std::to_string(error.line()) +
                                         " of the property `diorama.project`: " + error.what());
        }
        result_.project.tilesets = {};
        result_.project.levels = {};
        result_.project.replay.reset();
    }

    void readLayers(const Element& parent, const LayerId& group) {
        for (const Element& source : parent.children) {
            if (source.tag != "layer" && source.tag != "objectgroup" && source.tag != "imagelayer" &&
                source.tag != "group")
                continue;
            source.isRead = true;
            const ImportedProperties properties = readPropertiesAndClass(source, result_.losses);
            Layer layer;
            const std::string id = properties.extras.text("id");
            layerNames_.assignId(layer, id.empty() ? source.text("name") : id, "layer");
            layer.name = id.empty() ? layer.name : source.text("name");
            layer.source.line = source.line;
            layer.group = group;
            layer.visible = source.flag("visible", true);
            layer.locked = source.flag("locked");
            layer.opacity = source.number("opacity", 1);
            layer.tint = source.color("tintcolor").value_or(layer.tint);
            layer.offset = source.pair("offsetx", "offsety");
            layer.parallax = source.pair("parallaxx", "parallaxy", {1, 1});
            layer.properties = properties.own;
            if (source.tag == "layer") {
                layer.content = readTiles(source, properties.extras.text("tilesets"));
                layer.as<TileLayer>()->collides = properties.extras.text("collides") != "false";
            } else if (source.tag == "objectgroup") {
                layer.content = ObjectLayer{objects_.readGroup(source, shift_)};
            } else if (source.tag == "imagelayer") {
                layer.content = ImageLayer{source.childOrEmpty("image").path("source"), source.flag("repeatx"),
                                           source.flag("repeaty")};
                layer.offset = roundedTo(layer.offset + source.pair("x", "y") + shift_, exchangedDecimals);
            } else {
                layer.content = GroupLayer();
                readLayers(source, layer.id);
            }
            clampToRanges(layer);
            level_.layers.append(std::move(layer));
        }
    }

    /// `tilesets` has one id on each line. It gives the order that the layer's tilesets had before an export.
    TileLayer readTiles(const Element& source, std::string_view tilesets) {
        TileLayer layer;
        while (!tilesets.empty())
            if (const TilesetId id{std::string(takeLine(tilesets))}; result_.project.tilesets.find(id))
                tilesetIndexInLayer(layer, id, source);
        layer.order = order_;
        const Element* data = source.child("data");
        if (!data)
            source.fail("the layer has no `data`");
        for (const Element& chunk : data->all("chunk"))
            addCells(layer, *data, chunk, cellsOfChunk(chunk));
        if (!map_.flag("infinite") && !data->child("chunk"))
            addCells(layer, *data, *data,
                     {{},
                      {source.integer("width", level_.size.x, {0, 1.0 * level_.size.x}),
                       source.integer("height", level_.size.y, {0, 1.0 * level_.size.y})}});
        data->markRead();
        return layer;
    }

    void addCells(TileLayer& layer, const Element& data, const Element& holder, const CellRange& range) const {
        if (!range.empty() && range.clippedTo(cells_) != range)
            holder.fail("the cells lie outside the map");
        const std::vector<Gid> gids = readCells(data, holder, range.size());
        CellCache<Cell> known;
        std::vector<Cell> row(static_cast<std::size_t>(range.size().x));
        std::size_t index = 0;
        range.forEach([&](Vec2i at) {
            const Gid gid = gids[index];
            row[static_cast<std::size_t>(at.x - range.min.x)] =
                gid.number() == 0 ? Cell() : known.at(gid.bits, [&] {
                    const std::optional<ResolvedGid> tile = numbers_.find(gid);
                    if (!tile)
                        throw FileError(*holder.file, lineOfCell(holder, index),
                                        "in cell " + std::to_string(at.x) + ", " + std::to_string(at.y) + ", " +
                                            numbers_.describeMissing(gid));
                    return Cell(tilesetIndexInLayer(layer, tile->tileset->tileset.id, holder), tile->tile,
                                gid.flips());
                });
            ++index;
            if (at.x + 1 == range.max.x)
                layer.cells.setRow(Vec2i{range.min.x, at.y} - cells_.min, row);
        });
    }

    const Element& map_;
    Import& result_;
    TiledFiles files_;
    GidTable numbers_;
    TiledObjectReader objects_;
    UniqueNames layerNames_;
    Level level_;
    /// The level's cells, in Tiled's cell coordinates.
    CellRange cells_;
    Vec2 shift_;
    TileOrder order_ = TileOrder::RightDown;
};

void readTemplateAsType(const Element& root, Import& result, TiledFiles& files) {
    const GidTable numbers = files.gidTableOf(root);
    if (!root.child("object"))
        root.fail("the template has no `object`");
    const Object object = TiledObjectReader(result, files, numbers).read(*root.child("object"), {});
    EntityType type;
    type.id = !object.entity.empty()
                  ? object.entity
                  : EntityTypeId(object.id.text() == idOfUnnamed(0) ? stemOfFile(root) : object.id.text());
    type.size = sizeOf(object) ? *sizeOf(object) : type.size;
    type.icon = object.picture;
    type.properties = object.properties;
    result.project.entityTypes = {};
    result.project.entityTypes.append(type);
    if (!object.as<TileShape>() && !object.as<RectangleShape>())
        result.losses.add("a template's shape was not imported, because a template becomes an entity type, which "
                          "is always a rectangle",
                          root);
}

struct WorldEntry {
    QString path;
    Vec2 at;
};

std::vector<WorldEntry> mapsOfWorld(const Element& root) {
    std::vector<WorldEntry> maps;
    for (const Element& map : root.all("maps")) {
        map.require({"fileName"});
        maps.push_back({QString::fromStdString(map.path("fileName").text), map.pair("x", "y")});
        if (!QFileInfo(maps.back().path).isFile())
            map.fail("the map " + inQuotes(map.text("fileName")) + " is missing");
    }
    const QDir folder = QFileInfo(QString::fromStdString(*root.file)).dir();
    for (const Element& pattern : root.all("patterns")) {
        const QRegularExpression expression(QString::fromStdString(pattern.text("regexp")));
        if (expression.captureCount() != 2)
            pattern.rejectValue("regexp", "a regular expression with two capture groups");
        for (const QString& name : folder.entryList(QDir::Files, QDir::Name))
            if (const QRegularExpressionMatch match = expression.match(name); match.hasMatch())
                maps.push_back(
                    {folder.filePath(name), scaled(toVec2({match.captured(1).toInt(), match.captured(2).toInt()}),
                                                   pattern.pair("multiplierX", "multiplierY", {1, 1})) +
                                                pattern.pair("offsetX", "offsetY")});
    }
    return maps;
}

} // namespace

Import importTiled(const Element& root, const ImageProbe& probe) {
    Import result;
    if (root.tag == "map") {
        TiledMapReader(root, result, probe).read();
        return result;
    }
    TiledFiles files(result, probe);
    if (root.tag == "tileset")
        files.readTileset(root);
    else if (root.tag == "template")
        readTemplateAsType(root, result, files);
    else
        root.fail("not a Tiled map, tileset or template; its root element is " + inQuotes(root.tag));
    resolveReferences(result.project, {}, root, result.losses);
    files.finish(root);
    return result;
}

Import importTiledWorld(const Element& root, const ImageProbe& probe) {
    Import world;
    for (const auto& [path, at] : mapsOfWorld(root)) {
        const Element map = readTiledFile(path);
        if (map.tag != "map")
            map.fail("the world lists this file, but it is not a map");
        Import one{{}, std::move(world.losses)};
        const Vec2 corner = TiledMapReader(map, one, probe).read();
        one.project.levels.editAt(0).worldAt = Box().grown(limits::coordinate).clamp(at + corner);
        if (world.project.levels.empty())
            world.project = one.project;
        else
            importProjectContents(world.project, one.project);
        world.losses = std::move(one.losses);
    }
    if (world.project.levels.empty())
        root.fail("the world has no maps");
    return world;
}

} // namespace diorama
