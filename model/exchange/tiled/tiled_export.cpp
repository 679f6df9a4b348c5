#include "model/exchange/tiled/tiled_export.h"

#include "model/core/cell_cache.h"
#include "model/core/text.h"
#include "model/edit/layers.h"
#include "model/edit/levels.h"
#include "model/exchange/element_text.h"
#include "model/exchange/tiled/dialects.h"
#include "model/exchange/tiled/object_export.h"
#include "model/exchange/tiled/tiled_import.h"
#include "model/exchange/tiled/tiled_rules.h"
#include "model/project/objects/plays_as.h"
#include "model/project/resolve.h"
#include "model/project/rules/rule_walk.h"
#include "model/project/schema/walk.h"

#include <QDir>

namespace diorama {

namespace {

/// The format version that exports declare. Only version 1.9 uses the attribute `class` instead of `type`.
const std::string tiledVersion = "1.10";

/// Returns the parts of the project that the level's players, agents and entities depend on. They are stored in
/// the map so that an import can restore those objects.
Project dependenciesOf(const Project& project, const Level& level) {
    Project kept;
    kept.name = project.name;
    kept.seed = project.seed;
    kept.variables = project.variables;
    kept.rules = project.rules;
    kept.hud = project.hud;
    kept.players = project.players;
    kept.agentTypes = project.agentTypes;
    kept.entityTypes = project.entityTypes;
    // An entity type that has only default values is not stored, because an import creates it again from its
    // objects.
    kept.entityTypes.removeIf([&](const EntityType& type) {
        return type == EntityType{type.id, EntityType().size, EntityType().color, {}, {}, {}} &&
               containsValue(level, type.id);
    });
    for (const Rig& rig : project.rigs)
        if (containsValue(level, rig.id) || containsValue(kept, rig.id))
            kept.rigs.append(rig);
    return kept;
}

class TiledMapWriter {
public:
    TiledMapWriter(const Project& project, const Level& level, TiledArtWriter& art, Losses& losses,
                   CellEncoding encoding)
        : project_(project),
          level_(level),
          art_(art),
          losses_(losses),
          encoding_(encoding),
          properties_(art.folder(), losses),
          objects_(project, level, tilesets_, properties_) {}

    QByteArray write(const QString& path) {
        Element map{"map"};
        const auto firstTiles = std::ranges::find_if(level_.layers, holdsTiles);
        order_ = firstTiles == level_.layers.end() ? order_ : firstTiles->as<TileLayer>()->order;
        map.set("version", tiledVersion)
            .set("orientation", "orthogonal")
            .set("renderorder",
                 std::string(std::ranges::find(tiledRenderOrders, order_, &TiledRenderOrder::first)->second));
        map.setNumber("width", level_.size.x)
            .setNumber("height", level_.size.y)
            .setNumber("tilewidth", level_.tileSize.x)
            .setNumber("tileheight", level_.tileSize.y);
        map.setFlag("infinite", false).set("backgroundcolor", argbText(level_.background));
        if (std::ranges::any_of(level_.layers, [](const Layer& layer) { return layer.parallax != Vec2{1, 1}; })) {
            const Vec2 origin = level_.bounds().centre() + level_.parallaxCentre;
            map.setNumber("parallaxoriginx", origin.x, 0).setNumber("parallaxoriginy", origin.y, 0);
        }
        properties_.writeWithClass(map, level_.properties, "class");
        const Project dependencies = dependenciesOf(project_, level_);
        writeExtras(map, dependencies, path);
        for (const Tileset& tileset : project_.tilesets)
            if (project_.levels.size() == 1 || containsValue(level_, tileset.id) ||
                containsValue(dependencies, tileset.id))
                tilesets_.add(map, tileset.id, art_.write(tileset, level_.tileSize));
        writeLayers(map, nullptr);
        map.setNumber("nextlayerid", nextLayer_).setNumber("nextobjectid", objects_.nextNumber());
        return tiledText(std::move(map), path);
    }

private:
    void writeExtras(Element& map, const Project& dependencies, const QString& path) const {
        bool isDoorTarget = false;
        forEachValue<Door>(project_.levels,
                           [&](const Door& door) { isDoorTarget = isDoorTarget || door.level == level_.id; });
        forEachValue<RuleAction>(
            project_, [&](const RuleAction& action) { isDoorTarget = isDoorTarget || action.level == level_.id; });
        if (isDoorTarget && QFileInfo(path).completeBaseName().toStdString() != level_.id.text())
            PropertyWriter::writeExtraText(map, "id", level_.id.text());
        if (level_.edges != Level().edges)
            PropertyWriter::writeExtraText(map, "edges", std::string(choiceOf(level_.edges).key));
        if (level_.respawnOnFall)
            PropertyWriter::writeExtra(map, {"respawn_on_fall", "true"});
        if (level_.hasRoomEdges)
            PropertyWriter::writeExtra(map, {"room_edges", "true"});
        if (level_.resets)
            PropertyWriter::writeExtra(map, {"reset", "true"});
        for (const auto& [key, text] :
             {std::pair("name", level_.label), {"world", level_.world}, {"iid", level_.iid}})
            if (!text.empty())
                PropertyWriter::writeExtraText(map, key, text);
        writeRulesExtra(map, level_.rules);
        if (dependencies != Project())
            PropertyWriter::writeExtraText(map, "project", projectText(dependencies, art_.folder()));
        if (!dependencies.rigs.empty())
            losses_.add("Tiled cannot draw rigs, so an object that uses a rig appears there as a plain shape");
        level_.forEachObject([&](const Object& object) {
            if (const Picture* picture = ownPictureOrIcon(project_, object);
                picture && !showsRig(*picture) && (showsImage(*picture) || picture->block != Vec2i{1, 1}))
                losses_.add("an object in Tiled can show only one tile, so an object with an image or a block of "
                            "tiles appears there as a plain shape");
        });
    }

    void writeLayers(Element& parent, const Layer* group) {
        for (const Layer& layer : level_.layers) {
            const std::vector<const Layer*> around = parentGroupsOf(level_, layer);
            // A group that is part of a cycle has no outermost group, so it is written at the top level.
            const bool isTopLevel = around.empty() || (layer.as<GroupLayer>() && around.back()->group == layer.id);
            if ((isTopLevel ? nullptr : around.front()) == group)
                writeLayer(parent, layer);
        }
    }

    void writeLayer(Element& parent, const Layer& layer) {
        constexpr std::array tags{"layer", "objectgroup", "imagelayer", "group"};
        Element& out = parent.add(tags.at(layer.content.index()))
                           .setNumber("id", nextLayer_++)
                           .set("name", layer.name.empty() ? layer.id.text() : layer.name);
        out.setNumber("opacity", layer.opacity, 1)
            .setNumber("offsetx", layer.offset.x, 0)
            .setNumber("offsety", layer.offset.y, 0);
        out.setNumber("parallaxx", layer.parallax.x, 1).setNumber("parallaxy", layer.parallax.y, 1);
        if (!layer.visible)
            out.setFlag("visible", false);
        if (layer.locked)
            out.setFlag("locked", true);
        if (layer.tint != Layer().tint)
            out.set("tintcolor", argbText(layer.tint));
        properties_.writeWithClass(out, layer.properties, "class");
        if (const TileLayer* tiles = layer.as<TileLayer>()) {
            writeTiles(out, *tiles);
            writeNamesForRules(out, layer);
        } else if (const ObjectLayer* content = layer.as<ObjectLayer>()) {
            out.set("draworder", "index");
            for (const Object& object : content->objects)
                objects_.write(out, object);
        } else if (const ImageLayer* image = layer.as<ImageLayer>()) {
            if (image->repeatsX)
                out.setFlag("repeatx", true);
            if (image->repeatsY)
                out.setFlag("repeaty", true);
            if (!image->image.empty())
                art_.addImage(out, image->image);
        } else {
            writeLayers(out, &layer);
        }
    }

    /// A `set_tile` action depends on its layer's id and on the order of the layer's tilesets, and Tiled keeps
    /// neither.
    void writeNamesForRules(Element& out, const Layer& layer) const {
        const auto changesLayer = [&](const RuleAction& action) {
            return action.kind == ActionKind::SetTile && (action.layer.empty() || action.layer == layer.id);
        };
        if (std::ranges::none_of(rulesUsedIn(project_, level_), [&](const Rule* rule) {
                return std::ranges::any_of(rule->actions, changesLayer);
            }))
            return;
        if (!layer.name.empty())
            PropertyWriter::writeExtraText(out, "id", layer.id.text());
        std::string tilesets;
        for (const TilesetId& tileset : layer.as<TileLayer>()->tilesets)
            tilesets += (tilesets.empty() ? "" : "\n") + tileset.text();
        PropertyWriter::writeExtraText(out, "tilesets", tilesets);
    }

    void writeTiles(Element& out, const TileLayer& layer) {
        out.setNumber("width", level_.size.x).setNumber("height", level_.size.y);
        if (!layer.collides)
            PropertyWriter::writeExtra(out, {"collides", "false"});
        if (layer.order != order_)
            losses_.add("all tile layers were given the draw order of the first one, because a Tiled map has only "
                        "one draw order");
        const auto width = static_cast<std::size_t>(level_.size.x);
        std::vector<Gid> gids(width * static_cast<std::size_t>(level_.size.y));
        CellCache<Gid> known;
        layer.cells.forEachFilled([&](Vec2i at, Cell cell) {
            const Gid gid = known.at(cell.bits(), [&] {
                return tilesets_.gidOf(layer.tilesets.at(cell.slot()), cell.tile(), cell.flips());
            });
            if (gid.bits == 0)
                losses_.add("a cell was exported as empty, because its tile is missing");
            if (level_.cells().contains(at))
                gids[static_cast<std::size_t>(at.y) * width + static_cast<std::size_t>(at.x)] = gid;
        });
        out.children.push_back(cellsElement(gids, level_.size.x, encoding_));
    }

    const Project& project_;
    const Level& level_;
    TiledArtWriter& art_;
    Losses& losses_;
    CellEncoding encoding_;
    PropertyWriter properties_;
    MapTilesets tilesets_;
    TiledObjectWriter objects_;
    TileOrder order_ = TileOrder::RightDown;
    int nextLayer_ = 1;
};

/// Adds warnings for the parts of the project that a Tiled export does not include. `levels` are the levels that
/// are exported.
void warnAboutUnexportedData(const Project& project, const SharedList<Level>& levels, Losses& losses) {
    for (const Rig& rig : project.rigs)
        if (std::ranges::none_of(levels, [&](const Level& level) {
                return dependenciesOf(project, level).rigs.find(rig.id) != nullptr;
            }))
            losses.addExpected("rig " + inQuotes(rig.id.text()) +
                               " was not exported, because nothing in the map uses it");
    for (const Tileset& tileset : project.tilesets)
        if (levels.size() > 1 && !containsValue(levels, tileset.id) &&
            !containsValue(dependenciesOf(project, levels[0]), tileset.id))
            losses.add("tileset " + inQuotes(tileset.id.text()) + " was not exported, because no level uses it");
    warnAboutRules(project, losses);
    if (!project.stamps.empty())
        losses.add("saved stamps were not exported");
    if (!project.prefabs.empty())
        losses.add("prefabs were not exported; their copies became ordinary tiles and objects");
    if (project.replay)
        losses.add("the replay's recorded run was not exported");
    if (project.game != GameSettings())
        losses.add("the game settings (start level, view size, camera and full screen) were not exported");
}

} // namespace

Export exportTiledMap(const Project& project, const Level& level, const ExportSettings& settings,
                      const ImageProbe& probe) {
    Export result{{{settings.path, {}}}};
    TiledArtWriter art(result, settings, probe);
    const QByteArray text =
        TiledMapWriter(project, level, art, result.losses, settings.encoding).write(settings.path);
    result.files.front().bytes = text;
    if (project.levels.size() > 1)
        result.losses.addExpected("only level " + inQuotes(level.id.text()) +
                                  " was exported, because a map holds one level; export a .world to keep all "
                                  "levels, their positions and the doors between them");
    SharedList<Level> written;
    written.append(level);
    warnAboutUnexportedData(project, written, result.losses);
    return result;
}

Export exportTiledWorld(const Project& project, const ExportSettings& settings, const ImageProbe& probe) {
    Export result{{{settings.path, {}}}};
    TiledArtWriter art(result, settings, probe);
    UniqueFileNames names(QFileInfo(settings.path).path());
    const std::vector<Box> worldBoxes = worldLayout(project);
    Element world;
    world.set("type", "world");
    for (const Level& level : project.levels) {
        const QString path = names.take(level.id.text(), settings.jsonMaps ? ".tmj" : ".tmx");
        const Box& worldBox = worldBoxes[world.children.size()];
        world.addItem("maps")
            .set("fileName", QFileInfo(path).fileName().toStdString())
            .setNumber("x", std::round(worldBox.min.x))
            .setNumber("y", std::round(worldBox.min.y))
            .setNumber("width", level.bounds().size().x)
            .setNumber("height", level.bounds().size().y);
        const QByteArray text = TiledMapWriter(project, level, art, result.losses, settings.encoding).write(path);
        result.files.push_back({path, text});
    }
    result.files.front().bytes = jsonText(world);
    warnAboutUnexportedData(project, project.levels, result.losses);
    return result;
}

Export exportTiledTileset(const Project& project, const Tileset& tileset, const ExportSettings& settings,
                          const ImageProbe& probe) {
    Export result{{{settings.path, {}}}};
    TiledArtWriter art(result, settings, probe);
    Element root =
        art.write(tileset, project.levels.empty() ? tileset.tileSize : project.levels[0].tileSize).element;
    result.files.front().bytes = tiledText(std::move(root.set("version", tiledVersion)), settings.path);
    Project exported;
    exported.tilesets.append(tileset);
    warnAboutRules(exported, result.losses);
    if (project.tilesets.size() > 1 || !project.levels.empty() || !project.rigs.empty())
        result.losses.addExpected("only tileset " + inQuotes(tileset.id.text()) +
                                  " was exported, and not the rest of the project");
    return result;
}

} // namespace diorama
