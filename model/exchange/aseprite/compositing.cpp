#include "model/exchange/aseprite/compositing.h"

#include "model/core/text.h"
#include "model/exchange/aseprite/byte_cursor.h"

#include <zlib.h>

#include <set>

namespace diorama {

namespace {

using UnpackedGrid = std::vector<std::uint8_t>;

UnpackedGrid unpackGrid(const AsepriteFile& file, const AsepriteGrid& grid) {
    const auto* const stored = reinterpret_cast<const std::uint8_t*>(grid.stored.data());
    if (!grid.isCompressed)
        return {stored, stored + grid.stored.size()};
    UnpackedGrid bytes(static_cast<std::size_t>(grid.count() * grid.bytesPerItem));
    uLongf size = bytes.size();
    if (!bytes.empty() &&
        (uncompress(bytes.data(), &size, stored, static_cast<uLong>(grid.stored.size())) != Z_OK ||
         size != bytes.size()))
        throw ByteCursor::damageError(file.path.text, grid.offset, "the compressed pixels cannot be unpacked");
    return bytes;
}

std::size_t indexInGrid(Vec2i item, int width) {
    return static_cast<std::size_t>(std::int64_t{item.y} * width + item.x);
}

class AsepriteCompositor {
public:
    using Canvas = std::vector<AsepritePixel>;

    AsepriteCompositor(const AsepriteFile& file, const AsepriteFrame& frame) : file_(file), frame_(frame) {}

    Canvas draw(const std::vector<std::size_t>& layers) const {
        Canvas canvas(indexInGrid({0, file_.animation.size.y}, file_.animation.size.x));
        for (const std::size_t layer : layers)
            drawLayer(canvas, layer);
        return canvas;
    }

    /// Returns the visible layers in a group, or in the whole file, from back to front. A group that is not drawn
    /// as one picture is replaced by its layers.
    std::vector<std::size_t> layersIn(std::optional<std::size_t> group) const {
        std::vector<std::size_t> found;
        for (std::size_t index = 0; index < file_.layers.size(); ++index) {
            const AsepriteLayer& layer = file_.layers[index];
            if (layer.parent != group || !layer.isVisible)
                continue;
            const std::vector inner =
                layer.isGroup && !file_.composesGroups ? layersIn(index) : std::vector{index};
            found.insert(found.end(), inner.begin(), inner.end());
        }
        sortByZIndex(found, frame_);
        return found;
    }

private:
    void drawLayer(Canvas& canvas, std::size_t index) const {
        const AsepriteLayer& layer = file_.layers[index];
        if (layer.isGroup) {
            const Canvas group = draw(layersIn(index));
            for (std::size_t pixel = 0; pixel < canvas.size(); ++pixel)
                canvas[pixel] = blendPixel(canvas[pixel], group[pixel], layer.opacity, layer.blend);
        } else if (const auto cel = frame_.cels.find(index); cel != frame_.cels.end()) {
            drawCel(canvas, index, cel->second);
        }
    }

    void drawCel(Canvas& canvas, std::size_t index, const AsepriteCel& cel) const {
        const AsepriteLayer& layer = file_.layers[index];
        const AsepriteTileset* tileset = cel.tileMasks ? &file_.tilesets.at(*layer.tileset) : nullptr;
        const UnpackedGrid items = unpackGrid(file_, cel.grid);
        const UnpackedGrid tiles = tileset ? unpackGrid(file_, tileset->pixels) : UnpackedGrid();
        const int opacity = productOfBytes(cel.opacity, layer.opacity);
        file_.boundsOf(index, cel).forEach([&](Vec2i point) {
            const std::optional<std::size_t> source = tileset
                                                          ? pixelOfTileset(cel, items, *tileset, point - cel.at)
                                                          : indexInGrid(point - cel.at, cel.grid.size.x);
            AsepritePixel& pixel = canvas[indexInGrid(point, file_.animation.size.x)];
            if (source)
                pixel = blendPixel(pixel, colorOf(tileset ? tiles : items, *source, layer), opacity, layer.blend);
        });
    }

    /// Returns the index of the tileset's pixel that a tilemap shows at a point, or nothing for an empty place.
    static std::optional<std::size_t> pixelOfTileset(const AsepriteCel& cel, const UnpackedGrid& items,
                                                     const AsepriteTileset& tileset, Vec2i point) {
        const Vec2i size = tileset.tileSize;
        const auto bytes = static_cast<std::size_t>(cel.grid.bytesPerItem);
        const std::size_t start = indexInGrid({point.x / size.x, point.y / size.y}, cel.grid.size.x) * bytes;
        std::uint32_t tile = 0;
        for (std::size_t byte = 0; byte < bytes; ++byte)
            tile |= std::uint32_t{items[start + byte]} << (8 * byte);
        const AsepriteTileMasks& masks = *cel.tileMasks;
        Vec2i inside{point.x % size.x, point.y % size.y};
        if ((tile & masks.flipX) != 0)
            inside.x = size.x - 1 - inside.x;
        if ((tile & masks.flipY) != 0)
            inside.y = size.y - 1 - inside.y;
        if ((tile & masks.flipDiagonal) != 0)
            std::swap(inside.x, inside.y);
        const std::int64_t top = std::int64_t{tile & masks.index} * size.y;
        if (top >= tileset.pixels.size.y || !CellRange{{}, size}.contains(inside))
            return std::nullopt;
        return indexInGrid({inside.x, static_cast<int>(top) + inside.y}, size.x);
    }

    AsepritePixel colorOf(const UnpackedGrid& pixels, std::size_t index, const AsepriteLayer& layer) const {
        const std::uint8_t* const bytes = &pixels[index * static_cast<std::size_t>(file_.colors)];
        switch (file_.colors) {
        case AsepriteColors::Indexed:
            return bytes[0] == file_.transparentIndex && !layer.isBackground ? AsepritePixel()
                                                                             : (*frame_.palette)[bytes[0]];
        case AsepriteColors::Grey:
            return {bytes[0], bytes[0], bytes[0], bytes[1]};
        case AsepriteColors::Rgba:
            break;
        }
        return {bytes[0], bytes[1], bytes[2], bytes[3]};
    }

    const AsepriteFile& file_;
    const AsepriteFrame& frame_;
};

} // namespace

std::vector<AsepritePixel> drawAsepriteFrame(const AsepriteFile& file, int frame, const std::string& layer) {
    if (frame < 0 || frame >= std::ssize(file.frames))
        throw FileError(file.path.text, 0,
                        "it has no frame " + std::to_string(frame + 1) + "; its frames are 1 to " +
                            std::to_string(file.frames.size()));
    const AsepriteCompositor compositor(file, file.frames[static_cast<std::size_t>(frame)]);
    if (layer.empty())
        return compositor.draw(compositor.layersIn({}));
    const std::optional<std::size_t> only = file.findLayer(layer);
    if (!only)
        throw FileError(file.path.text, 0, "it has no layer " + inQuotes(layer));
    return compositor.draw({*only});
}

void checkAsepritePixels(const AsepriteFile& file) {
    std::set<qsizetype> checked;
    const auto check = [&](const AsepriteGrid& grid) {
        if (checked.insert(grid.offset).second)
            unpackGrid(file, grid);
    };
    for (const AsepriteFrame& frame : file.frames)
        for (const auto& [layer, cel] : frame.cels) {
            check(cel.grid);
            if (cel.tileMasks)
                check(file.tilesets.at(*file.layers[layer].tileset).pixels);
        }
}

void sortByZIndex(std::vector<std::size_t>& layers, const AsepriteFrame& frame) {
    std::ranges::sort(layers, {}, [&](std::size_t layer) {
        const auto cel = frame.cels.find(layer);
        const int zIndex = cel == frame.cels.end() ? 0 : cel->second.zIndex;
        return std::pair(static_cast<int>(layer) + zIndex, zIndex);
    });
}

} // namespace diorama
