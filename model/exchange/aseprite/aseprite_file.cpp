#include "model/exchange/aseprite/aseprite_file.h"

#include "model/core/text.h"
#include "model/exchange/aseprite/aseprite_limits.h"
#include "model/exchange/aseprite/byte_cursor.h"
#include "model/exchange/files.h"
#include "model/exchange/read_log.h"
#include "model/exchange/unique_names.h"
#include "model/project/limits.h"

#include <utility>

namespace diorama {

namespace {

constexpr qsizetype asepriteHeaderBytes = 128;

/// Reads the format that Aseprite describes in its `docs/ase-file-specs.md`.
class AsepriteParser {
public:
    AsepriteParser(const ImagePath& path, const QByteArray& bytes)
        : file_{path, bytes}, cursor_(file_.path.text, file_.bytes) {
        readHeader();
    }

    Vec2i size() const { return file_.animation.size; }

    AsepriteFile readFrames() {
        while (file_.frames.size() < frameCount_)
            readFrame(cursor_.section());
        return std::move(file_);
    }

private:
    enum class Chunk : std::uint16_t {
        OldPalette = 0x0004,
        SixBitPalette = 0x0011,
        Layer = 0x2004,
        Cel = 0x2005,
        Tags = 0x2018,
        Palette = 0x2019,
        Slice = 0x2022,
        Tileset = 0x2023
    };
    enum class LayerType : std::uint16_t { Image = 0, Group = 1, Tilemap = 2 };
    enum class CelType : std::uint16_t { Raw = 0, Linked = 1, Compressed = 2, Tilemap = 3 };

    template <class Count, class Limit>
    void checkLimit(Count count, Limit limit, const std::string& what) const {
        if (std::cmp_greater(count, limit))
            throw FileError(file_.path.text, 0,
                            "it has more than the limit of " + std::to_string(limit) + ' ' + what);
    }

    /// A small file can ask for a great deal of work, through links, tilemaps and compression.
    void countDrawnPixels(std::int64_t count) {
        drawnPixels_ += count;
        checkLimit(drawnPixels_, limits::asepriteDrawnPixels, "pixels in all layers of all frames");
    }

    std::int64_t canvasPixels() const { return std::int64_t{size().x} * size().y; }

    void readHeader() {
        constexpr std::uint16_t magic = 0xa5e0;
        constexpr std::uint32_t hasLayerOpacity = 1;
        constexpr std::uint32_t composesGroups = 2;
        if (file_.bytes.startsWith("ASEF"))
            throw FileError(file_.path.text, 0, "not an Aseprite file, but a file of Adobe colour swatches");
        cursor_.skip(4);
        if (cursor_.word() != magic)
            throw FileError(file_.path.text, 0, "not an Aseprite file");
        frameCount_ = cursor_.word();
        file_.animation.size = {cursor_.word(), cursor_.word()};
        if (frameCount_ == 0 || canvasPixels() == 0)
            cursor_.fail("the sprite has no frames or no size");
        const int depth = cursor_.word();
        if (depth != 8 && depth != 16 && depth != 32)
            cursor_.fail("the colour depth is " + std::to_string(depth) + ", and not 8, 16 or 32");
        file_.colors = static_cast<AsepriteColors>(depth / 8);
        const std::uint32_t flags = cursor_.doubleWord();
        hasLayerOpacity_ = (flags & hasLayerOpacity) != 0;
        file_.composesGroups = (flags & composesGroups) != 0;
        defaultMilliseconds_ = cursor_.word();
        cursor_.skip(8);
        file_.transparentIndex = cursor_.byte();
        cursor_.skip(5);
        if (const Vec2i ratio{cursor_.byte(), cursor_.byte()}; ratio.x != ratio.y && ratio.x * ratio.y != 0)
            file_.warnings.push_back("the pixels have a ratio of " + std::to_string(ratio.x) + ':' +
                                     std::to_string(ratio.y) + ", but are shown as squares");
        cursor_.skip(asepriteHeaderBytes - cursor_.offset());
        checkLimit(frameCount_, limits::asepriteFrames, "frames");
        checkLimit(std::max(size().x, size().y), limits::imageSide, "pixels per side");
        checkLimit(canvasPixels(), limits::asepriteImagePixels, "pixels in a frame");
        checkLimit(canvasPixels() * static_cast<std::int64_t>(frameCount_), limits::asepriteFramePixels,
                   "pixels in all frames");
    }

    void readFrame(ByteCursor frame) {
        constexpr std::uint16_t magic = 0xf1fa;
        constexpr int usualMilliseconds = 100;
        if (frame.word() != magic)
            frame.fail("frame " + std::to_string(file_.frames.size() + 1) + " does not start there");
        const std::uint32_t oldCount = frame.word();
        const int own = frame.word();
        file_.animation.milliseconds.push_back(own > 0                    ? own
                                               : defaultMilliseconds_ > 0 ? defaultMilliseconds_
                                                                          : usualMilliseconds);
        frame.skip(2);
        const std::uint32_t newCount = frame.doubleWord();
        file_.frames.push_back(
            {{}, file_.frames.empty() ? std::make_shared<const AsepritePalette>() : file_.frames.back().palette});
        for (std::uint32_t left = newCount != 0 ? newCount : oldCount; left > 0; --left)
            readChunk(frame.section());
    }

    /// Chunks of other types, such as user data and colour profiles, are skipped.
    void readChunk(ByteCursor chunk) {
        switch (static_cast<Chunk>(chunk.word())) {
        case Chunk::OldPalette:
            return readOldPalette(chunk, 255);
        case Chunk::SixBitPalette:
            return readOldPalette(chunk, 63);
        case Chunk::Palette:
            return readPalette(chunk);
        case Chunk::Layer:
            return readLayer(chunk);
        case Chunk::Cel:
            return readCel(chunk);
        case Chunk::Tags:
            return readTags(chunk);
        case Chunk::Slice:
            return readSlice(chunk);
        case Chunk::Tileset:
            return readTileset(chunk);
        }
    }

    AsepritePalette& editPalette() {
        const auto palette = std::make_shared<AsepritePalette>(*file_.frames.back().palette);
        file_.frames.back().palette = palette;
        return *palette;
    }

    void readOldPalette(ByteCursor& chunk, int brightest) {
        if (hasNewPalette_)
            return;
        AsepritePalette& palette = editPalette();
        const auto channel = [&] { return static_cast<std::uint8_t>(chunk.byte() * 255 / brightest); };
        std::size_t index = 0;
        for (int packets = chunk.word(); packets > 0; --packets) {
            index += chunk.byte();
            const std::size_t count = chunk.byte();
            for (const std::size_t end = index + (count == 0 ? palette.size() : count); index < end; ++index)
                if (const AsepritePixel color{channel(), channel(), channel(), 255}; index < palette.size())
                    palette[index] = color;
        }
    }

    void readPalette(ByteCursor& chunk) {
        constexpr int hasName = 1;
        hasNewPalette_ = true;
        AsepritePalette& palette = editPalette();
        chunk.skip(4);
        const std::size_t first = chunk.doubleWord();
        const std::size_t last = chunk.doubleWord();
        chunk.skip(8);
        // No pixel can refer to a colour past the first 256.
        for (std::size_t index = first; index <= last && index < palette.size(); ++index) {
            const int flags = chunk.word();
            palette[index] = {chunk.byte(), chunk.byte(), chunk.byte(), chunk.byte()};
            if ((flags & hasName) != 0)
                chunk.text();
        }
    }

    void readLayer(ByteCursor& chunk) {
        constexpr int visible = 1;
        constexpr int background = 8;
        constexpr int reference = 64;
        checkLimit(file_.layers.size() + 1, limits::asepriteLayers, "layers");
        const int flags = chunk.word();
        const auto type = static_cast<LayerType>(chunk.word());
        const std::size_t depth = chunk.word();
        checkLimit(depth, limits::asepriteGroupDepth, "groups inside each other");
        if (depth > openGroups_.size())
            chunk.fail("a layer is inside a group that does not exist");
        openGroups_.resize(depth);
        chunk.skip(4);
        const auto blend = static_cast<AsepriteBlend>(chunk.word());
        const int opacity = chunk.byte();
        chunk.skip(3);
        const std::string name = chunk.text();
        AsepriteLayer layer{layerNames_.take(name.empty() ? "Layer" : name), type == LayerType::Group,
                            (flags & (visible | reference)) == visible, (flags & background) != 0};
        if (!openGroups_.empty())
            layer.parent = openGroups_.back();
        if (layer.isGroup ? file_.composesGroups : !layer.isBackground) {
            layer.blend = blend;
            layer.opacity = hasLayerOpacity_ ? opacity : 255;
        }
        if (type == LayerType::Tilemap)
            layer.tileset = chunk.doubleWord();
        if (layer.isGroup)
            openGroups_.push_back(file_.layers.size());
        if (layer.isGroup && file_.composesGroups)
            countDrawnPixels(canvasPixels() * static_cast<std::int64_t>(frameCount_));
        file_.layers.push_back(layer);
        if (!isSupported(layer.blend) && file_.isShown(file_.layers.size() - 1))
            file_.warnings.push_back("layer " + inQuotes(layer.name) + " has the blend mode " +
                                     std::string(nameOf(layer.blend)) + ", but is drawn as Normal");
    }

    AsepriteGrid readGrid(ByteCursor& chunk, AsepriteGrid grid) const {
        checkLimit(grid.count(), limits::asepriteImagePixels, "pixels in a cel or tileset");
        grid.offset = chunk.offset();
        const std::int64_t bytes = grid.count() * grid.bytesPerItem;
        grid.stored = grid.isCompressed ? chunk.takeRest() : chunk.take(bytes);
        // No zlib data unpacks to more than this many times its size.
        constexpr std::int64_t bestRatio = 1032;
        if (bytes > grid.stored.size() * bestRatio)
            chunk.fail("the compressed pixels end too early");
        return grid;
    }

    void readTilemap(ByteCursor& chunk, AsepriteCel& cel) const {
        const Vec2i tiles{chunk.word(), chunk.word()};
        const int bits = chunk.word();
        if (bits != 8 && bits != 16 && bits != 32)
            chunk.fail("a tile has " + std::to_string(bits) + " bits, and not 8, 16 or 32");
        cel.tileMasks = {chunk.doubleWord(), chunk.doubleWord(), chunk.doubleWord(), chunk.doubleWord()};
        chunk.skip(10);
        cel.grid = readGrid(chunk, {tiles, bits / 8});
    }

    void readLink(ByteCursor& chunk, std::size_t layer, AsepriteCel& cel) const {
        const std::size_t frame = chunk.word();
        if (frame >= file_.frames.size() || !file_.frames[frame].cels.contains(layer))
            chunk.fail("a cel is linked to a cel that does not exist");
        cel.grid = file_.frames[frame].cels.at(layer).grid;
        cel.tileMasks = file_.frames[frame].cels.at(layer).tileMasks;
    }

    void readCel(ByteCursor& chunk) {
        const std::size_t layer = chunk.word();
        if (layer >= file_.layers.size() || file_.layers[layer].isGroup)
            chunk.fail("a cel belongs to a layer that does not exist");
        AsepriteCel cel{{chunk.signedWord(), chunk.signedWord()}, chunk.byte()};
        const auto type = static_cast<CelType>(chunk.word());
        cel.zIndex = chunk.signedWord();
        chunk.skip(5);
        if (type == CelType::Linked)
            readLink(chunk, layer, cel);
        else if (type == CelType::Tilemap)
            readTilemap(chunk, cel);
        else if (type == CelType::Raw || type == CelType::Compressed)
            cel.grid = readGrid(
                chunk,
                {{chunk.word(), chunk.word()}, static_cast<int>(file_.colors), type == CelType::Compressed});
        else
            chunk.fail("a cel has the unknown type " + std::to_string(static_cast<int>(type)));
        countDrawnPixels(cel.grid.count());
        if (cel.tileMasks) {
            const std::optional<std::uint32_t> tileset = file_.layers[layer].tileset;
            if (!tileset || !file_.tilesets.contains(*tileset))
                chunk.fail("layer " + inQuotes(file_.layers[layer].name) + " has tiles but no tileset");
            const Vec2i covered = file_.boundsOf(layer, cel).size();
            countDrawnPixels(file_.tilesets.at(*tileset).pixels.count() + std::int64_t{covered.x} * covered.y);
        }
        file_.frames.back().cels[layer] = cel;
    }

    void readTileset(ByteCursor& chunk) {
        constexpr std::uint32_t holdsTiles = 2;
        checkLimit(file_.tilesets.size() + 1, limits::asepriteLayers, "tilesets");
        const std::uint32_t id = chunk.doubleWord();
        const std::uint32_t flags = chunk.doubleWord();
        const std::int64_t count = chunk.doubleWord();
        AsepriteTileset tileset{{chunk.word(), chunk.word()}};
        if (tileset.tileSize.x == 0 || tileset.tileSize.y == 0)
            chunk.fail("a tileset's tiles have no size");
        checkLimit(std::max(tileset.tileSize.x, tileset.tileSize.y), limits::tileSide,
                   "pixels per side of a tile");
        checkLimit(count * tileset.tileSize.y, limits::asepriteImagePixels, "pixels in a cel or tileset");
        chunk.skip(16);
        const std::string name = chunk.text();
        if ((flags & holdsTiles) != 0) {
            constexpr std::uint32_t linksToFile = 1;
            chunk.skip((flags & linksToFile) != 0 ? 12 : 4);
            tileset.pixels = readGrid(chunk, {{tileset.tileSize.x, static_cast<int>(count * tileset.tileSize.y)},
                                              static_cast<int>(file_.colors)});
        } else {
            file_.warnings.push_back("tileset " + inQuotes(name) +
                                     " is stored in another file, so its tiles are not drawn");
        }
        if (!file_.tilesets.emplace(id, tileset).second)
            chunk.fail("two tilesets have the same number");
    }

    void readTags(ByteCursor& chunk) {
        constexpr int reversed = 1;
        constexpr int pingPong = 2;
        const std::size_t count = chunk.word();
        checkLimit(file_.animation.tags.size() + count, limits::asepriteTags, "tags");
        chunk.skip(8);
        for (std::size_t index = 0; index < count; ++index) {
            AsepriteTag tag{.first = chunk.word(), .last = chunk.word()};
            const int direction = chunk.byte();
            tag.isReversed = (direction & reversed) != 0;
            tag.isPingPong = (direction & pingPong) != 0;
            tag.repeats = chunk.word();
            chunk.skip(10);
            tag.name = chunk.text();
            file_.animation.tags.push_back(std::move(tag));
        }
    }

    void readSlice(ByteCursor& chunk) {
        constexpr std::uint32_t hasNinePatch = 1;
        constexpr std::uint32_t hasPivot = 2;
        checkLimit(file_.animation.slices.size() + 1, limits::asepriteSlices, "slices");
        const std::uint32_t count = chunk.doubleWord();
        const std::uint32_t flags = chunk.doubleWord();
        chunk.skip(4);
        const auto pair = [&] {
            const Vec2 value = toVec2({chunk.signedDoubleWord(), chunk.signedDoubleWord()});
            checkLimit(static_cast<std::int64_t>(std::max(std::abs(value.x), std::abs(value.y))),
                       limits::asepriteSliceCoordinate, "pixels in a slice's position or size");
            return value;
        };
        AsepriteSlice slice{chunk.text()};
        for (std::uint32_t index = 0; index < count; ++index) {
            AsepriteSlice::Key& key = slice.keys.emplace_back(AsepriteSlice::Key{chunk.doubleWord()});
            const Vec2 corner = pair();
            key.bounds = Box::at(corner, pair());
            chunk.skip((flags & hasNinePatch) != 0 ? 16 : 0);
            if ((flags & hasPivot) != 0)
                key.pivot = pair();
        }
        file_.animation.slices.push_back(std::move(slice));
    }

    AsepriteFile file_;
    ByteCursor cursor_;
    std::size_t frameCount_ = 0;
    int defaultMilliseconds_ = 0;
    bool hasLayerOpacity_ = false;
    bool hasNewPalette_ = false;
    std::int64_t drawnPixels_ = 0;
    /// The groups that can hold the next layer, from the outermost inwards.
    std::vector<std::size_t> openGroups_;
    UniqueNames layerNames_;
};

} // namespace

std::optional<std::size_t> AsepriteFile::findLayer(std::string_view name) const {
    const auto found = std::ranges::find(layers, name, &AsepriteLayer::name);
    return found == layers.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - layers.begin()));
}

bool AsepriteFile::isShown(std::size_t layer) const {
    return layers[layer].isVisible && (!layers[layer].parent || isShown(*layers[layer].parent));
}

CellRange AsepriteFile::boundsOf(std::size_t layer, const AsepriteCel& cel) const {
    const Vec2i item = cel.tileMasks ? tilesets.at(*layers[layer].tileset).tileSize : Vec2i{1, 1};
    const CellRange bounds =
        CellRange{cel.at, cel.at + Vec2i{cel.grid.size.x * item.x, cel.grid.size.y * item.y}}.clippedTo(
            {{}, animation.size});
    return bounds.empty() ? CellRange{} : bounds;
}

AsepriteFile readAsepriteFile(const ImagePath& path) {
    // The header is checked first, so that a file past a limit is not read whole.
    readAsepriteSize(path);
    return parseAsepriteFile(path, readFile(QString::fromStdString(path.text)));
}

AsepriteFile parseAsepriteFile(const ImagePath& path, const QByteArray& bytes) {
    return AsepriteParser(path, bytes).readFrames();
}

Vec2i readAsepriteSize(const ImagePath& path) {
    QFile file(QString::fromStdString(path.text));
    if (!file.open(QIODevice::ReadOnly))
        throw FileError(path.text, 0, "cannot be read: " + file.errorString().toStdString());
    ReadLog::note(file.fileName());
    return AsepriteParser(path, file.read(asepriteHeaderBytes)).size();
}

} // namespace diorama
