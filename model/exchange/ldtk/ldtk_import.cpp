#include "model/exchange/ldtk/ldtk_import.h"

#include "model/autotile/auto_layers.h"
#include "model/core/text.h"
#include "model/edit/objects/entities.h"
#include "model/exchange/element_text.h"
#include "model/exchange/ldtk/ldtk_fields.h"
#include "model/exchange/ldtk/ldtk_json.h"
#include "model/exchange/ldtk/ldtk_layers.h"
#include "model/exchange/ldtk/ldtk_warnings.h"
#include "model/project/reachable_levels.h"
#include "model/project/schema/walk.h"

#include <QFileInfo>

#include <deque>
#include <numeric>

namespace diorama {

namespace {

void readRenderMode(EntityType& type, const Element& source, Losses& losses) {
    static const std::map<std::string, RenderMode> modes{{"", RenderMode::Automatic},
                                                         {"Stretch", RenderMode::Stretch},
                                                         {"FitInside", RenderMode::Fit},
                                                         {"Cover", RenderMode::Cover},
                                                         {"Repeat", RenderMode::Repeat},
                                                         {"FullSizeUncropped", RenderMode::FullSize},
                                                         {"FullSizeCropped", RenderMode::FullSizeCropped},
                                                         {"NineSlice", RenderMode::NineSlice}};
    const std::string name = source.text("tileRenderMode");
    if (modes.contains(name))
        type.renderMode = modes.at(name);
    else
        losses.add("the unknown render mode " + inQuotes(name) + " was not imported", source);
    // The borders are listed clockwise from the top.
    if (std::vector<int> borders = integersUnder(source, "nineSliceBorders"); isNineSliced(type)) {
        borders.resize(4);
        for (int& border : borders)
            border = std::clamp(border, 0, limits::imageSide);
        type.leadingBorders = {borders[3], borders[0]};
        type.trailingBorders = {borders[1], borders[2]};
    }
    if (source.number("tileOpacity", 1) != 1 && type.icon)
        losses.add("the opacity of an entity type's tile was not imported", source);
    if (source.text("renderMode") == "Ellipse" || source.text("renderMode") == "Cross")
        losses.add("an entity type that LDtk draws as an ellipse or a cross is drawn as a rectangle", source);
}

class LdtkReader {
public:
    LdtkReader(const Element& root, Import& result)
        : root_(root),
          definitions_(root.childOrEmpty("defs")),
          result_(result),
          tilesets_(definitions_, result),
          rules_(definitions_, tilesets_, result),
          fields_(definitions_, result.losses) {}

    void read() {
        warnOfLdtkVersion(root_, result_.losses);
        readEntityTypes();
        levelFields_ = fields_.declared(definitions_, "levelFields");
        findSharedLevelNames();
        gatherLevels(root_, {});
        for (const Element& world : root_.all("worlds"))
            gatherLevels(world, world.text("identifier"));
        for (PendingLevel& pending : levels_)
            readLevel(pending);
        separateWorlds();
        addRoomEdges();
        rules_.finish();
        for (const Element& definition : definitions_.all("layers"))
            if (definition.child("intGridValues"))
                tilesets_.valuesOf(definition);
        drawMissingTiles(result_.project);
        warnOfUnreadLdtkKeys(root_, result_.losses);
        for (const Element& file : levelFiles_)
            warnOfUnreadLdtkKeys(file, result_.losses);
    }

private:
    struct PendingLevel {
        const Element* source = nullptr;
        const Element* world = nullptr;
        Level level{};
        UniqueNames objectNames{};
        std::map<const Element*, ObjectId> entityIds{};
    };

    /// Diorama has one world view, so a world that would touch an earlier one is moved below all earlier ones.
    void separateWorlds() {
        constexpr double gap = 256;
        SharedList<Level>& levels = result_.project.levels;
        std::optional<Box> earlier;
        for (std::size_t first = 0, end = 0; first < levels.size(); first = end) {
            Box world{*levels[first].worldAt, *levels[first].worldAt};
            for (; end < levels.size() && levels_[end].world == levels_[first].world; ++end)
                world = world.including(*levels[end].worldAt)
                            .including(*levels[end].worldAt + levels[end].bounds().size());
            const Vec2 shift{0, earlier && earlier->grown(1).overlaps(world) ? earlier->max.y + gap - world.min.y
                                                                             : 0};
            if (shift.y != 0)
                result_.losses.add("world " + inQuotes(levels[first].world) +
                                       " was moved down in the world view, where it would overlap another",
                                   *levels_[first].world);
            for (std::size_t index = first; index < end; ++index)
                levels.editAt(index).worldAt =
                    Box().grown(limits::coordinate).clamp(*levels[index].worldAt + shift);
            earlier = earlier.value_or(world).including(world.min + shift).including(world.max + shift);
        }
    }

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
            type.properties = fields_.declared(source, "fieldDefs");
            type.tags = textsUnder(source, "tags");
            type.pivot = Box().grown(fieldOf(&EntityType::pivot).info.max).clamp(source.pair("pivotX", "pivotY"));
            readRenderMode(type, source, result_.losses);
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
        // The level's file repeats all that the project says about the level.
        level.markRead();
        return levelFiles_.emplace_back(readJson(path));
    }

    void findSharedLevelNames() {
        std::map<std::string, const Element*> worlds;
        for (const Element& world : root_.all("worlds"))
            for (const Element& level : world.all("levels"))
                if (worlds.try_emplace(level.text("identifier"), &world).first->second != &world)
                    sharedLevelNames_.insert(level.text("identifier"));
    }

    /// A level whose name occurs in several worlds gets its world's name in front, and keeps its own as its label.
    void nameLevel(Level& level, const std::string& name) {
        const bool isShared = sharedLevelNames_.contains(name) && !level.world.empty();
        levelNames_.assignId(level, isShared ? level.world + '_' + name : name, "level");
        level.label = level.id.text() == name ? "" : name;
    }

    /// Gives ids to all of a world's levels and entities. This happens before any level is read, because
    /// references can point into other levels.
    void gatherLevels(const Element& world, const std::string& worldName) {
        constexpr double gap = 48;
        const std::string layout = world.text("worldLayout");
        Vec2 next;
        for (const Element& listed : world.all("levels")) {
            PendingLevel& pending = levels_.emplace_back(PendingLevel{&contentsOf(listed), &world});
            Level& level = pending.level;
            level.world = worldName;
            level.iid = listed.text("iid");
            nameLevel(level, listed.text("identifier"));
            level.worldAt = layout.starts_with("Linear") ? Box().grown(limits::coordinate).clamp(next)
                                                         : listed.pair("worldX", "worldY");
            next = next + (layout == "LinearVertical" ? Vec2{0, listed.number("pxHei", 0, {0, 1e7}) + gap}
                                                      : Vec2{listed.number("pxWid", 0, {0, 1e7}) + gap, 0});
            if (pending.source->number("worldDepth") != 0)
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
        level.properties = fields_.valuesOf(source, levelFields_, level.id, side);
        if (!source.text("bgRelPath").empty())
            readBackgroundImage(pending);
        std::ranges::reverse(layers);
        LdtkLayers converter(definitions_, tilesets_, rules_, result_, level, pending.objectNames);
        for (const Element& layer : layers)
            converter.add(layer, entitiesOf(pending, layer));
        converter.connect();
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
        layer.id = LayerId("backdrop");
        layer.content.emplace<ObjectLayer>().objects.append(object);
        pending.level.layers.append(layer);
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
            object.iid = entity.text("iid");
            object.properties = overridesAmong(
                fields_.valuesOf(entity, type->properties, pending.level.id, gridSizeOf(source)), {}, type);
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
    LdtkRules rules_;
    LdtkFields fields_;
    Properties levelFields_;
    std::set<std::string> sharedLevelNames_;
    UniqueNames levelNames_;
    std::deque<Element> levelFiles_;
    std::vector<PendingLevel> levels_;
};

} // namespace

Import importLdtk(const Element& root) {
    Import result;
    result.isFromLdtk = true;
    LdtkReader(root, result).read();
    return result;
}

} // namespace diorama
