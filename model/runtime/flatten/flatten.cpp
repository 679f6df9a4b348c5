#include "model/runtime/flatten/flatten.h"

#include "model/project/tiles/tile_block.h"
#include "model/runtime/flatten/shape_triangles.h"
#include "model/runtime/internals.h"

#include <cmath>
#include <map>

namespace diorama {

namespace {

runtime::Text::Align publicAlignOf(TextAlign align) {
    switch (align) {
    case TextAlign::Left:
        break;
    case TextAlign::Centre:
        return runtime::Text::Align::Centre;
    case TextAlign::Right:
        return runtime::Text::Align::Right;
    }
    return runtime::Text::Align::Left;
}

/// Maps the unit square to the box.
Transform squareOnto(const Box& box) {
    return {{box.size().x, 0}, {0, box.size().y}, box.min};
}

/// At a zoom that is no whole number, a software renderer leaves gaps between boxes that meet inside a pixel.
Box onWholePixels(const Box& box) {
    return {roundedTo(box.min, 0), roundedTo(box.max, 0)};
}

class Flattener {
public:
    Flattener(const SharedList<Tileset>& tilesets, const runtime::ImageSizes& imageSizes)
        : tilesets_(tilesets), imageSizes_(imageSizes) {}

    void addLayer(const DrawLayer& layer) {
        list_.enterLayer(layer);
        // Tiles and patterns start on a whole pixel, so that they show no seams.
        const View snapped{layer.view.scale, roundedTo(layer.view.origin, 0), layer.view.size};
        if (layer.tiles)
            for (const TileLayer& tiles : layer.tiles->layers)
                addTiles(tiles, layer.tiles->tileSize, layer.tiles->ticks, snapped);
        if (layer.pattern)
            addPattern(*layer.pattern, snapped);
        addAll(layer.graphics, layer.view);
    }

    std::vector<runtime::BlendedItem> take() { return list_.take(); }

private:
    void addAll(const Graphics& graphics, const View& view) {
        for (const Graphic& graphic : graphics)
            std::visit([&](const auto& item) { this->add(item, view); }, graphic);
    }

    void add(const Figure& figure, const View& view) { addFigureTriangles(list_, figure, view.transform()); }
    void add(const ShapeGraphic& shape, const View& view) { addShapeTriangles(list_, shape, view.transform()); }
    void add(const GlowGraphic& glow, const View& view) { addGlowTriangles(list_, glow, view.transform()); }
    static void add(const PlaceholderGraphic& /*placeholder*/, const View& /*view*/) {}

    void add(const BoxGraphic& box, const View& view) {
        list_.addQuad({.color = box.color}, squareOnto(view.toSurface(box.box)));
    }

    void add(const TextGraphic& text, const View& view) {
        list_.addText({text.text,
                       toPublic(view.toSurface(text.at)),
                       text.angle,
                       text.width * view.scale,
                       text.fontSize * view.scale,
                       publicAlignOf(text.align),
                       {}},
                      text.color);
    }

    void add(const TileGraphic& tile, const View& view) {
        std::vector<Material> materials = materialsOf(tile);
        if (materials.empty())
            return;
        for (Material& material : materials)
            material.color.alpha = static_cast<std::uint8_t>(std::lround(material.color.alpha * tile.opacity));
        const Vec2i grid = materials.size() > 1 ? tile.block : Vec2i{1, 1};
        const Vec2i one = materials[0].region.size();
        const Vec2i pixels{one.x * grid.x, one.y * grid.y};
        if (tile.fit.mode != RenderMode::Automatic && !materials[0].image.empty()) {
            for (const PicturePatch& patch : patchesOf(tile.fit, pixels, tile.size))
                addPatch(patch, materials, grid, view.transform() * tile.frame, tile.flips);
            return;
        }
        const int copies = materials[0].image.empty() ? 1 : tile.copies(pixels);
        const Box box = tile.boxFor(pixels);
        const Vec2 size{box.size().x / copies / grid.x, box.size().y / grid.y};
        CellRange{{}, {grid.x * copies, grid.y}}.forEach([&](Vec2i cell) {
            const Vec2i source{tile.flips.horizontal ? grid.x - 1 - cell.x % grid.x : cell.x % grid.x,
                               tile.flips.vertical ? grid.y - 1 - cell.y : cell.y};
            const int index = source.y * grid.x + source.x;
            Material material = materials[static_cast<std::size_t>(index)];
            const double share = !tile.isHalf || 2 * cell.x + 1 < grid.x ? 1
                                 : 2 * cell.x + 1 == grid.x              ? cutToLeftHalf(material, tile.flips)
                                                                         : 0;
            if (share > 0)
                list_.addQuad(
                    material,
                    view.transform() * tile.frame *
                        squareOnto(Box::at(box.min + scaled(toVec2(cell), size), {size.x * share, size.y})),
                    tile.flips);
        });
    }

    /// Adds a patch of a flipped picture, which is a grid of materials that have the same size.
    void addPatch(const PicturePatch& patch, const std::vector<Material>& materials, Vec2i grid,
                  const Transform& frame, Flips flips) {
        const Vec2i one = materials[0].region.size();
        const Vec2 scale{patch.box.size().x / patch.pixels.size().x, patch.box.size().y / patch.pixels.size().y};
        cellsUnder(boxOf(patch.pixels, {1, 1}), one).forEach([&](Vec2i cell) {
            const Vec2i corner{cell.x * one.x, cell.y * one.y};
            const CellRange shown = patch.pixels.clippedTo({corner, corner + one});
            const int index = (flips.vertical ? grid.y - 1 - cell.y : cell.y) * grid.x +
                              (flips.horizontal ? grid.x - 1 - cell.x : cell.x);
            Material material = materials[static_cast<std::size_t>(index)];
            const CellRange within = shown.movedBy(Vec2i{} - corner);
            const Vec2i first{flips.horizontal ? one.x - within.max.x : within.min.x,
                              flips.vertical ? one.y - within.max.y : within.min.y};
            material.region = CellRange{first, first + shown.size()}.movedBy(material.region.min);
            const Box box = Box::at(patch.box.min + scaled(toVec2(shown.min - patch.pixels.min), scale),
                                    scaled(toVec2(shown.size()), scale));
            list_.addQuad(material, frame * squareOnto(box), flips);
        });
    }

    /// Returns the share of the material's width that is left.
    static double cutToLeftHalf(Material& material, Flips flips) {
        const int width = material.region.size().x;
        if (width <= 1)
            return 0.5;
        const int half = (width + 1) / 2;
        material.region.min.x += flips.horizontal ? width - half : 0;
        material.region.max.x = material.region.min.x + half;
        return 1.0 * half / width;
    }

    /// Returns what fills each tile of the graphic, row by row. The list is empty if any of it is missing.
    std::vector<Material> materialsOf(const TileGraphic& tile) {
        std::vector<Material> materials;
        const Tileset* tileset = tilesets_.find(tile.tileset);
        if (!tile.image.empty()) {
            if (const Vec2i size = sizeOfImage(tile.image); size != Vec2i{})
                materials.push_back({tile.image, size, {{}, size}});
        } else if (tileset && hasImage(*tileset) && tile.block != Vec2i{1, 1}) {
            const Vec2i size = sizeOfImage(tileset->image);
            for (const CellRange& region : blockRegions(*tileset, size, tile.tile, tile.block))
                materials.push_back({tileset->image, size, region, tileset->transparent});
        } else if (const std::optional<Material> material = materialOf(tileset, tile.tile)) {
            materials.push_back(*material);
        }
        return materials;
    }

    void add(const ImageGraphic& image, const View& view) {
        const TextureRegion& texture = image.texture;
        const Vec2i size = sizeOfImage(texture.image);
        if (size == Vec2i{})
            return;
        // Triangles can only multiply an image by a colour, which is the nearest that they come to monochrome.
        const Material material{.image = texture.image,
                                .imageSize = size,
                                .region = texture.region.empty() ? CellRange{{}, size} : texture.region,
                                .smooth = !texture.isPixelArt,
                                .color = multiplied(texture.tint, texture.monochrome.value_or(Color{0xffffff}))};
        if (!image.mesh) {
            list_.addQuad(material, view.transform() * image.frame * squareOnto(image.box));
            return;
        }
        const auto pointAt = [&](std::size_t point) {
            return TexturedPoint{view.toSurface(image.mesh->points[point]), image.mesh->texturePoints[point]};
        };
        for (const auto& [a, b, c] : image.mesh->triangles)
            list_.addPolygon(material, std::array{pointAt(a), pointAt(b), pointAt(c)});
    }

    void add(const CompositeGraphic& graphic, const View& view) {
        std::optional<ConvexPieces> mask = graphic.mask;
        for (std::size_t piece = 0; mask && piece < mask->size(); ++piece)
            for (Vec2& corner : (*mask)[piece])
                corner = view.toSurface(corner);
        list_.setCompositing(graphic.blend, std::move(mask));
        std::visit([&](const auto& content) { this->add(content, view); }, graphic.content);
        list_.setCompositing(BlendMode::Normal, std::nullopt);
    }

    void add(const CopiesGraphic& graphic, const View& view) {
        for (const CopiesGraphic::Copy& copy : graphic.copies) {
            const Sprite& sprite = (*graphic.sprites)[copy.sprite];
            const View moved{view.scale, view.toSurface(copy.at), view.size};
            if (moved.toSurface(sprite.bounds).grown(sprite.margin).overlaps({{}, view.size}))
                addAll(sprite.graphics, moved);
        }
    }

    void addTiles(const TileLayer& layer, Vec2i tileSize, double ticks, const View& view) {
        std::vector<const Tileset*> tilesets;
        int overhang = 0;
        for (const TilesetId& id : layer.tilesets)
            if (const Tileset* tileset = tilesets.emplace_back(tilesets_.find(id)))
                overhang = std::max(overhang, overhangOf(*tileset));
        std::map<std::uint32_t, std::optional<Material>> materials;
        const CellRange cells =
            cellsUnder(view.visible().grown(overhang), tileSize).clippedTo({{}, layer.cells.extent()});
        forEachInOrder(cells, layer.order, [&](Vec2i at) {
            const Cell cell = layer.cells.at(at);
            if (cell.empty())
                return;
            const Tileset* tileset = tilesets.at(cell.slot());
            const auto [found, isNew] = materials.try_emplace(cell.bits());
            if (isNew && tileset) {
                const Tile* tile = tileset->tiles.find(cell.tile());
                found->second = materialOf(tileset, tile ? frameAt(*tile, ticks) : cell.tile());
            }
            if (!found->second)
                return;
            const Material& material = *found->second;
            const Vec2 own = toVec2(material.region.size());
            const Vec2 size = material.image.empty()  ? toVec2(tileSize)
                              : cell.flips().diagonal ? Vec2{own.y, own.x}
                                                      : own;
            // A tile of its own size hangs from its cell's bottom-left corner.
            const Vec2 foot = scaled(toVec2(at + Vec2i{0, 1}), toVec2(tileSize)) + toVec2(tileset->offset);
            list_.addQuad(material,
                          squareOnto(onWholePixels(view.toSurface(Box::at(foot - Vec2{0, size.y}, size)))),
                          cell.flips());
        });
    }

    void addPattern(const ImagePattern& pattern, const View& view) {
        const Vec2i size = sizeOfImage(pattern.image);
        if (size == Vec2i{})
            return;
        const CellRange covering = cellsUnder(view.visible(), size);
        const CellRange copies{{pattern.repeatsX ? covering.min.x : 0, pattern.repeatsY ? covering.min.y : 0},
                               {pattern.repeatsX ? covering.max.x : 1, pattern.repeatsY ? covering.max.y : 1}};
        const Material material{pattern.image, size, {{}, size}};
        copies.forEach([&](Vec2i copy) {
            list_.addQuad(material,
                          squareOnto(onWholePixels(view.toSurface(boxOf({copy, copy + Vec2i{1, 1}}, size)))));
        });
    }

    /// Returns the size of an image, or zero if it is missing. The game is asked only once for each image.
    Vec2i sizeOfImage(const ImagePath& image) {
        const auto [found, isNew] = sizes_.try_emplace(image.text);
        if (isNew && !image.empty()) {
            const runtime::Size size = imageSizes_(image.text);
            found->second = size.width > 0 && size.height > 0 ? Vec2i{size.width, size.height} : Vec2i{};
        }
        return found->second;
    }

    /// Returns what fills a tile, or nothing if the tileset, the tile or its image is missing.
    std::optional<Material> materialOf(const Tileset* tileset, int tile) {
        if (!tileset)
            return std::nullopt;
        const Tile* own = hasImage(*tileset) ? nullptr : tileset->tiles.find(tile);
        if (own && own->image.empty())
            return Material{.color = own->color};
        const ImagePath& image = own ? own->image : tileset->image;
        const Vec2i size = sizeOfImage(image);
        const CellRange region = own ? regionOf(*own, size) : atlasRegion(*tileset, size, tile);
        return region.empty() ? std::nullopt : std::optional(Material{image, size, region, tileset->transparent});
    }

    /// Returns how far a tile of the tileset may reach out of its cell.
    int overhangOf(const Tileset& tileset) {
        Vec2i largest = hasImage(tileset) ? tileset.tileSize : Vec2i{};
        for (const Tile& tile : tileset.tiles) {
            const Vec2i size = regionOf(tile, sizeOfImage(tile.image)).size();
            largest = {std::max(largest.x, size.x), std::max(largest.y, size.y)};
        }
        return std::max(largest.x, largest.y) + std::max(std::abs(tileset.offset.x), std::abs(tileset.offset.y));
    }

    const SharedList<Tileset>& tilesets_;
    const runtime::ImageSizes& imageSizes_;
    std::map<std::string, Vec2i> sizes_;
    TriangleList list_;
};

} // namespace

std::vector<runtime::BlendedItem> flatten(const DrawList& list, const runtime::ImageSizes& imageSizes) {
    Flattener flattener(list.tilesets, imageSizes);
    if (list.background)
        flattener.addLayer({.view = {}, .graphics = {*list.background}});
    for (const DrawLayer& layer : list.layers)
        flattener.addLayer(layer);
    return flattener.take();
}

} // namespace diorama
