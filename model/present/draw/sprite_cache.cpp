#include "model/present/draw/sprite_cache.h"

#include "model/present/draw/object_drawing.h"
#include "model/present/scene_visitor.h"

#include <bit>

namespace diorama {

namespace {

/// This hash covers only the fields that most often differ, because objects with equal hashes are then compared.
std::uint64_t hashOfAppearance(const Object& object) {
    std::uint64_t hash = object.body.index();
    const auto mix = [&](double value) {
        hash = std::rotl(hash ^ std::bit_cast<std::uint64_t>(value), 23) * 0x9e3779b97f4a7c15U;
    };
    mix(object.picture ? object.picture->tile : -1);
    std::visit(
        [&]<class Kind>(const Kind& kind) {
            if constexpr (requires { kind.size; })
                mix(kind.size.x + 1021 * kind.size.y);
            if constexpr (requires { kind.angle; })
                mix(kind.angle);
            if constexpr (requires { kind.velocity; })
                mix(kind.velocity.x + 1021 * kind.velocity.y);
            if constexpr (requires { kind.color; })
                mix(kind.color.rgb);
            if constexpr (requires { kind.text; })
                hash ^= std::hash<std::string>()(kind.text);
            if constexpr (requires { kind.points.size(); })
                for (const Vec2 point : kind.points)
                    mix(point.x + 1021 * point.y);
        },
        object.body);
    return hash;
}

} // namespace

void SpriteCache::prepare(const Project& project) {
    Project withoutLevels = project;
    withoutLevels.levels = {};
    withoutLevels.replay.reset();
    constexpr std::size_t maxSprites = 250'000;
    if (withoutLevels != project_ || table_->size() > maxSprites) {
        appearances_.clear();
        tiles_.clear();
        // Draw lists may still refer to the old table, so it is replaced and not emptied.
        table_ = std::make_shared<SpriteTable>();
    }
    project_ = withoutLevels;
    hasAnimatedTiles_ = std::ranges::any_of(project.tilesets, [](const Tileset& tileset) {
        return std::ranges::any_of(tileset.tiles, [](const Tile& tile) { return !tile.frames.empty(); });
    });
}

std::size_t SpriteCache::indexOf(const Object& object, double ticks) {
    const Picture* picture = hasAnimatedTiles_ ? pictureOf(project_, object) : nullptr;
    const int frame = picture ? shownTile(project_, *picture, ticks) : 0;
    const std::uint64_t hash = hashOfAppearance(object);
    for (auto [found, end] = appearances_.equal_range(hash); found != end; ++found)
        if (const Appearance& known = found->second; known.frame == frame && known.entity == object.entity &&
                                                     known.picture == object.picture && known.body == object.body)
            return known.sprite;

    Object atOrigin = object;
    atOrigin.at = {};
    Graphics graphics;
    addObject(graphics, project_, atOrigin, ticks);
    table_->push_back(makeSprite(std::move(graphics)));
    appearances_.emplace(hash, Appearance{object.body, object.picture, object.entity, frame, table_->size() - 1});
    return table_->size() - 1;
}

std::size_t SpriteCache::indexOf(const TileGraphic& tile) {
    const Transform& frame = tile.frame;
    const std::array placement{frame.xAxis.x, frame.xAxis.y, frame.origin.x,     frame.origin.y,
                               tile.size.x,   tile.size.y,   1.0 * tile.block.x, 1.0 * tile.block.y};
    const auto [found, isNew] = tiles_.try_emplace(
        {tile.image.text, tile.tileset, tile.tile, tile.flips.horizontal, tile.flips.vertical, placement},
        table_->size());
    if (isNew)
        table_->push_back(makeSprite({tile}));
    return found->second;
}

} // namespace diorama
