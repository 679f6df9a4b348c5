#pragma once

#include "model/core/vec2.h"
#include "model/project/ids.h"
#include "model/project/schema/schema.h"
#include "model/project/schema/source.h"

namespace diorama {

/// What an object is drawn as: a rig if `rig` is set, or else an image if `image` is, or else a block of tiles.
struct Picture {
    TilesetId tileset;
    int tile = 0;
    bool flipX = false;
    bool flipY = false;
    Source source;
    Vec2i block{1, 1};
    ImagePath image{};
    RigId rig{};
    ClipId clip{};
    double scale = 1;

    bool operator==(const Picture&) const = default;
};

inline bool showsRig(const Picture& picture) {
    return !picture.rig.empty();
}

inline bool showsImage(const Picture& picture) {
    return !showsRig(picture) && !picture.image.empty();
}

inline bool showsTiles(const Picture& picture) {
    return !showsRig(picture) && picture.image.empty();
}

template <>
struct Schema<Picture> {
    static constexpr std::string_view title = "Picture";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr FieldList fields{
        field(&Picture::tileset, "tileset", "Tileset", "The tileset that contains the tile.").onlyIf(showsTiles),
        field(&Picture::tile, "tile", "Tile", "The tile's number. In a block, it is the top-left tile.")
            .range(0, limits::lastTile)
            .presence(Presence::WrittenIfItApplies)
            .onlyIf(showsTiles),
        field(&Picture::block, "block", "Block", "The columns and rows of a block of tiles.")
            .in(Unit::Tiles)
            .range(1, 256)
            .onlyIf(showsTiles),
        field(&Picture::image, "image", "Image", "An image that is shown instead of a tile.").onlyIf(showsImage),
        field(&Picture::rig, "rig", "Sprite",
              "A sprite or rig that is shown instead of a tile. Its origin is at the middle of the object's "
              "bottom edge.")
            .onlyIf(showsRig),
        field(&Picture::clip, "clip", "Clip", "The clip that the sprite plays. If not set, it chooses its own.")
            .onlyIf(showsRig),
        field(&Picture::scale, "scale", "Scale", "Scales the sprite.").range(0.001, 1000).onlyIf(showsRig),
        field(&Picture::flipX, "flip_x", "Flip horizontally", "Mirrors the picture horizontally."),
        field(&Picture::flipY, "flip_y", "Flip vertically", "Mirrors a tile or an image vertically."),
    };
};

} // namespace diorama
