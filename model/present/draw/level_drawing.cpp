#include "model/present/draw/level_drawing.h"

#include "model/autotile/auto_layout.h"
#include "model/core/hash.h"
#include "model/core/overloaded.h"
#include "model/present/draw/object_drawing.h"
#include "model/present/draw/picture_drawing.h"
#include "model/present/draw/rig_drawing.h"
#include "model/present/draw/sprite_cache.h"
#include "model/present/scene_visitor.h"
#include "model/project/resolve.h"

#include <map>
#include <numbers>
#include <tuple>

namespace diorama {

namespace {

/// Collects the graphics of one object layer.
class ObjectCollector : public SceneVisitor {
public:
    /// `count` is the number of the layer's objects and agents, which decides whether they are drawn as a crowd.
    ObjectCollector(DrawLayer& layer, const Project& project, const DrawOptions& options, SpriteCache* sprites,
                    std::size_t count)
        : layer_(layer),
          project_(project),
          options_(options),
          sprites_(count >= smallestCrowd ? sprites : nullptr) {
        layer.isCrowd = sprites_ != nullptr;
        if (sprites_)
            sprites_->prepare(project);
    }

    bool wantsObject(const Object& object) const override {
        if (!object.visible)
            return false;
        if (options_.tilesOnly)
            return object.as<TileShape>() != nullptr;
        return !(options_.hidesMarkers && isMarker(project_, object)) &&
               !(options_.hidesAreas && traitsOf(object).role == ObjectRole::Area) &&
               !(options_.hidesPlayers && isPlayer(object));
    }

    bool wantsAgentsAndGlows() const override { return !options_.hidesTransient && !options_.tilesOnly; }
    void visitGlow(const Box& box) override { layer_.graphics.emplace_back(glowAround(box)); }
    void visitFigure(const Figure& figure) override { layer_.graphics.emplace_back(figure); }

    void setOpacity(double opacity) override {
        for (std::size_t index = firstAtOpacity_; opacity_ < 1 && index < layer_.graphics.size(); ++index)
            fade(layer_.graphics[index], opacity_);
        opacity_ = opacity;
        firstAtOpacity_ = layer_.graphics.size();
    }

    void visitBlock(const Object& object) override {
        if (!options_.tilesOnly)
            layer_.graphics.emplace_back(blockGraphic(project_, object));
    }

    void visitPicture(const CentredPicture& picture, Vec2 centre, Vec2 facing) override {
        if (usesSprites() && !showsRig(*picture.picture) &&
            picture.box.size().x * layer_.view.scale <= 2 * largestRadiusOnSurface)
            addCopy(pictureSprite(picture, facing), centre);
        else
            addCentredPicture(layer_.graphics, project_, picture, centre, facing, options_.ticks);
    }

    void visitRig(const AnimatedRig& animated) override {
        addRig(layer_.graphics, animated.rig(), animated.pose(), {animated.boundRig.rigSettings.skin});
    }

    void visitObject(const Object& object) override {
        if (usesSprites())
            addCopy(sprites_->indexOf(object, options_.ticks), object.at);
        else
            addObject(layer_.graphics, project_, object, options_.ticks);
    }

    void visitAgent(const AgentType& type, Vec2 centre, Vec2 facing) override {
        if (usesSprites() && type.radius * layer_.view.scale <= largestRadiusOnSurface)
            addCopy(agentSprite(type, facing), centre);
        else
            layer_.graphics.emplace_back(agentFigure(type, centre, facing));
    }

private:
    static constexpr std::size_t smallestCrowd = 500;
    /// An agent in a crowd is turned to the nearest of this many angles.
    static constexpr std::size_t agentAngles = 64;

    /// On a larger agent, the rounded angle of a sprite would show.
    static constexpr double largestRadiusOnSurface = 75;

    /// A copy of a sprite cannot be faded.
    bool usesSprites() const { return sprites_ && opacity_ == 1; }

    static std::size_t angleStepOf(Vec2 facing) {
        const float turns = std::atan2(static_cast<float>(facing.y), static_cast<float>(facing.x)) /
                            (2 * std::numbers::pi_v<float>);
        return static_cast<std::size_t>(std::lround((turns + 1) * agentAngles)) % agentAngles;
    }

    std::size_t pictureSprite(const CentredPicture& picture, Vec2 facing) {
        const std::size_t step = picture.turns ? angleStepOf(facing) : facing.x < 0 ? agentAngles / 2 : 0;
        const auto [found, isNew] = pictureSprites_.try_emplace(
            {picture.picture, picture.box.min.x, picture.box.min.y, picture.turns, step});
        if (isNew)
            found->second = sprites_->indexOf(
                centredPictureGraphic(project_, picture, {},
                                      direction(360.0 * static_cast<double>(step) / agentAngles), options_.ticks));
        return found->second;
    }

    std::size_t agentSprite(const AgentType& type, Vec2 facing) {
        const std::size_t step = angleStepOf(facing);
        std::optional<std::size_t>& sprite = agentSprites_[&type][step];
        if (!sprite) {
            const Agent agent{type.id, {}, 360.0 * static_cast<double>(step) / agentAngles};
            sprite = sprites_->indexOf({{}, {}, agent, {}}, options_.ticks);
        }
        return *sprite;
    }

    void addCopy(std::size_t sprite, Vec2 at) {
        Graphics& graphics = layer_.graphics;
        if (graphics.empty() || !std::holds_alternative<CopiesGraphic>(graphics.back()))
            graphics.emplace_back(CopiesGraphic{sprites_->table()});
        std::get<CopiesGraphic>(graphics.back()).copies.push_back({sprite, at});
    }

    DrawLayer& layer_;
    const Project& project_;
    const DrawOptions& options_;
    /// Null unless the layer is a crowd.
    SpriteCache* sprites_;
    std::map<const AgentType*, std::array<std::optional<std::size_t>, agentAngles>> agentSprites_;
    /// The sprites by their picture, the corner of its box, whether it turns, and the step of its angle.
    std::map<std::tuple<const Picture*, double, double, bool, std::size_t>, std::size_t> pictureSprites_;
    double opacity_ = 1;
    /// The first of the graphics that are faded when the opacity changes again.
    std::size_t firstAtOpacity_ = 0;
};

/// Returns the part of the surface that the level covers.
Box levelOnSurface(const Level& level, const View& view) {
    const Box surface{{}, view.size};
    const Box bounds = view.toSurface(level.bounds());
    return {surface.clamp(bounds.min), surface.clamp(bounds.max)};
}

/// Returns an empty draw layer with the offset, parallax, opacity and tint of one of the level's layers.
DrawLayer emptyDrawLayer(const Level& level, const Layer& layer, const View& view, const DrawOptions& options) {
    const bool isCurrent = std::ranges::count(options.current, layer.id) > 0;
    const Vec2 lag = options.parallax && !isCurrent ? level.parallaxLag(layer, view.visible().centre()) : Vec2{};
    constexpr double dimmedOpacity = 0.3;
    DrawLayer result{.view = {view.scale, view.toSurface(layer.offset + lag), view.size},
                     .opacity = layer.opacity * (options.dimsOthers && !isCurrent ? dimmedOpacity : 1),
                     .tint = layer.tint};
    // Parallax must not slide a layer out over the level's edge.
    if (lag != Vec2{})
        result.clip = levelOnSurface(level, view);
    return result;
}

/// Returns whether the tiles of `above` can join those of `below`, which lets a back end cache them as one
/// picture.
bool canJoinTiles(const DrawLayer& below, const DrawLayer& above) {
    return below.tiles && below.isPlain() && above.isPlain() && below.view.origin == above.view.origin &&
           below.clip == above.clip;
}

/// Adds tiles to the list. `drawn` is an empty draw layer with their settings.
void addTiles(DrawList& list, DrawLayer drawn, TileLayers tiles) {
    if (!list.layers.empty() && canJoinTiles(list.layers.back(), drawn)) {
        list.layers.back().tiles->layers.push_back(std::move(tiles.layers[0]));
        return;
    }
    drawn.tiles = std::move(tiles);
    list.layers.push_back(std::move(drawn));
}

void addLooseTiles(DrawLayer& drawn, const Project& project, const TilesetId& tileset,
                   std::span<const LooseTile> tiles, double ticks) {
    for (const LooseTile& loose : tiles) {
        TileGraphic graphic = stillPictureGraphic(project, {tileset, loose.tile.tile(), false, false, {}},
                                                  Transform::place(loose.box.min), loose.box.size(), ticks);
        graphic.flips = loose.tile.flips();
        graphic.smoothsToFit = false;
        drawn.graphics.emplace_back(std::move(graphic));
    }
}

/// Adds a tile layer, with all that its rules drew if it is an auto-layer. `blank` has the layer's settings.
void addTileLayer(DrawList& list, const DrawLayer& blank, const Project& project, const Level& level,
                  const Layer& layer, double ticks) {
    const TileLayer& tiles = *layer.as<TileLayer>();
    const Hasher key = Hasher().text(level.id.text()).text(layer.id.text());
    const std::shared_ptr<const AutoLayout> layout =
        isAutoLayer(tiles) ? layoutOf(project, level, tiles) : nullptr;
    if (layout && !layout->tileset.empty()) {
        // From far away, loose tiles are too small to see, and too many to draw in a frame.
        const bool showsLoose = !list.isOnScreen || level.tileSize.x * blank.view.scale > 2;
        const std::vector<LooseTile> loose =
            showsLoose ? looseTilesIn(*layout, blank.view.visible()) : std::vector<LooseTile>();
        auto first = loose.begin();
        for (std::size_t band = 0; band < layout->bands.size(); ++band) {
            DrawLayer drawn = blank;
            drawn.opacity *= layout->bands[band].opacity;
            Hasher gridKey = Hasher(key).word(band);
            for (const TileGrid& grid : layout->bands[band].grids)
                addTiles(list, drawn,
                         {{{false, {layout->tileset}, grid, tiles.order}},
                          level.tileSize,
                          ticks,
                          gridKey.word(1).value()});
            const auto end =
                std::find_if(first, loose.end(), [&](const LooseTile& tile) { return tile.band != band; });
            addLooseTiles(drawn, project, layout->tileset, {std::exchange(first, end), end}, ticks);
            // The layer stays even if it is empty, so that the same grids are joined wherever the view is.
            if (layout->bands[band].hasLooseRules || !drawn.graphics.empty())
                list.layers.push_back(std::move(drawn));
        }
    }
    if (!layout || !tiles.tilesets.empty())
        addTiles(
            list, blank,
            {{{tiles.collides, tiles.tilesets, tiles.cells, tiles.order}}, level.tileSize, ticks, key.value()});
}

/// Returns the layer that shows what rules spawn: the main player's, or else the top object layer. Returns null if
/// no such layer is visible and moves with the level.
const ObjectLayer* layerForSpawns(const World& world) {
    const std::optional<EntityId> player = mainPlayerOf(world.state());
    const ObjectLayer* top = nullptr;
    ObjectRange range;
    for (const Layer& layer : world.level().layers) {
        const ObjectLayer* objects = layer.as<ObjectLayer>();
        range = {range.end, range.end + (objects ? objects->objects.size() : 0)};
        if (!objects || !layer.visible || layer.offset != Vec2{} || layer.parallax != Vec2{1, 1})
            continue;
        if (player && objectIndexOf(*player) >= range.first && objectIndexOf(*player) < range.end)
            return objects;
        top = objects;
    }
    return top;
}

/// Builds the list for a resolved level. `addObjects(drawLayer, objectLayer, range)` fills the draw layer of an
/// object layer, whose objects have the places in `range` among all of the level's objects.
template <class AddObjects>
DrawList drawListOfLayers(const Project& project, const Level& level, const View& view, const DrawOptions& options,
                          const AddObjects& addObjects) {
    DrawList list{.tilesets = project.tilesets, .isOnScreen = options.isOnScreen};
    if (!options.tilesOnly)
        list.background = {options.backgroundFillsView ? Box{{}, view.size} : levelOnSurface(level, view),
                           level.background};
    ObjectRange range;
    for (const Layer& layer : level.layers) {
        if (const ObjectLayer* objects = layer.as<ObjectLayer>())
            range = {range.end, range.end + objects->objects.size()};
        if (!layer.visible)
            continue;
        DrawLayer drawn = emptyDrawLayer(level, layer, view, options);
        const auto addCells = [&](const TileLayer&) {
            addTileLayer(list, drawn, project, level, layer, options.ticks);
        };
        const auto addImageLayer = [&](const ImageLayer& image) {
            if (!options.tilesOnly && !image.image.empty())
                drawn.pattern = {image.image, image.repeatsX, image.repeatsY};
            drawn.clip = levelOnSurface(level, view);
        };
        std::visit(Overloaded{addCells, addImageLayer,
                              [&](const ObjectLayer& objects) { addObjects(drawn, objects, range); },
                              [](const GroupLayer&) {}},
                   layer.content);
        // An empty object layer stays, so that the same tile layers are joined from one frame to the next.
        if (drawn.pattern || layer.as<ObjectLayer>())
            list.layers.push_back(std::move(drawn));
    }
    return list;
}

} // namespace

DrawOptions gameDrawOptions() {
    return {.parallax = true, .hidesMarkers = true, .hidesAreas = true, .backgroundFillsView = true};
}

DrawList drawListOf(const Project& project, const Level& level, const View& view, const DrawOptions& options,
                    SpriteCache* sprites) {
    return drawListOfLayers(project, resolved(project, level), view, options,
                            [&](DrawLayer& drawn, const ObjectLayer& layer, ObjectRange) {
                                ObjectCollector collector(drawn, project, options, sprites, layer.objects.size());
                                for (const Object& object : layer.objects)
                                    if (collector.wantsObject(object))
                                        collector.visitObject(object);
                            });
}

DrawList drawListOf(const World& world, const View& view, const DrawOptions& options, SpriteCache* sprites) {
    const Project& project = world.scene().project;
    DrawOptions atThisTick = options;
    atThisTick.ticks = world.levelTick();
    const ObjectRange prototypes = prototypesOf(world.scene());
    const bool hasSpawns = prototypes.first < prototypes.end;
    const ObjectLayer* host = hasSpawns ? layerForSpawns(world) : nullptr;
    const auto fill = [&](DrawLayer& drawn, ObjectRange range, bool withSpawns) {
        const std::size_t count =
            range.end - range.first + spawnedBy(world, range) + (withSpawns ? spawnedBy(world, prototypes) : 0);
        ObjectCollector collector(drawn, project, atThisTick, sprites, count);
        visitObjects(world, range, drawn.view.visible(), collector);
        if (withSpawns)
            visitObjects(world, prototypes, drawn.view.visible(), collector);
    };
    DrawList list = drawListOfLayers(project, world.shownLevel(), view, atThisTick,
                                     [&](DrawLayer& drawn, const ObjectLayer& layer, ObjectRange range) {
                                         fill(drawn, range, &layer == host);
                                     });
    if (hasSpawns && !host)
        fill(list.layers.emplace_back(DrawLayer{view}), {}, true);
    return list;
}

Graphics graphicsOfEntity(const World& world, EntityId entity) {
    DrawOptions options = gameDrawOptions();
    options.ticks = world.levelTick();
    DrawLayer layer{View()};
    ObjectCollector collector(layer, world.scene().project, options, nullptr, 1);
    visitEntity(world, entity, Box().grown(INFINITY), collector);
    return std::move(layer.graphics);
}

} // namespace diorama
