#include "model/edit/objects/thing_art.h"

#include "model/edit/naming.h"

#include <algorithm>
#include <array>

namespace diorama {

namespace {

constexpr std::string_view builtInThingsImage = ":/art/things.png";

/// The image has one column of 32 pixels for each tile. Most tiles are square.
Vec2i sizeOfThingArt(ThingArt art) {
    if (art == ThingArt::TallDoor || art == ThingArt::TallGate || art == ThingArt::OpenTallGate)
        return {32, 64};
    if (art == ThingArt::Spring || art == ThingArt::StretchedSpring)
        return {32, 16};
    return art == ThingArt::Shot ? Vec2i{16, 16} : Vec2i{32, 32};
}

/// Returns how many tiles make up the animation that starts with this tile, or 0 if the tile is still.
int frameCountOfThingArt(ThingArt art) {
    if (art == ThingArt::Conveyor || art == ThingArt::DownConveyor)
        return 4;
    return art == ThingArt::Teleporter ? 2 : 0;
}

Tile thingArtTile(int id, const ImagePath& image) {
    const auto art = static_cast<ThingArt>(id);
    Tile tile;
    tile.id = id;
    tile.image = image;
    tile.regionAt = {32 * id, 0};
    tile.regionSize = sizeOfThingArt(art);
    for (int frame = 0; frame < frameCountOfThingArt(art); ++frame)
        tile.frames.append({id + frame, art == ThingArt::Teleporter ? 16.0 : 4.0, {}});
    return tile;
}

/// Saving copies built-in art into the folder `NAME.art`, so that copy counts too.
bool holdsThingArt(const Tileset& tileset) {
    if (hasImage(tileset) || tileset.tiles.empty())
        return false;
    const std::string& path = tileset.tiles[0].image.text;
    return path == builtInThingsImage || path.ends_with(".art/things.png");
}

} // namespace

Picture addThingArt(Project& project, ThingArt art) {
    const auto found = std::ranges::find_if(project.tilesets, holdsThingArt);
    const bool isNew = found == project.tilesets.end();
    const TilesetId id = isNew ? freeId(project.tilesets, "things") : found->id;
    const ImagePath image = isNew ? ImagePath{std::string(builtInThingsImage)} : found->tiles[0].image;
    if (isNew) {
        Tileset tileset;
        tileset.id = id;
        project.tilesets.append(tileset);
    }
    for (int tile = 0; tile <= static_cast<int>(ThingArt::DownConveyorFrame4); ++tile)
        if (!project.tilesets.find(id)->tiles.find(tile))
            project.tilesets.edit(id)->tiles.insertInOrder(thingArtTile(tile, image));
    return {id, static_cast<int>(art), false, false, {}};
}

} // namespace diorama
