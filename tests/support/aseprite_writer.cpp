#include "tests/support/aseprite_writer.h"

#include "model/exchange/files.h"

namespace diorama::test {

namespace {

/// Returns the values as little-endian numbers of `width` bytes each.
template <class... Number>
QByteArray littleEndian(int width, Number... values) {
    QByteArray bytes;
    for (const std::int64_t value : {static_cast<std::int64_t>(values)...})
        for (int byte = 0; byte < width; ++byte)
            bytes += static_cast<char>(value >> (8 * byte));
    return bytes;
}

QByteArray zeroBytes(qsizetype count) {
    return QByteArray(count, '\0');
}

QByteArray countedText(const std::string& text) {
    return littleEndian(2, text.size()) + QByteArray::fromStdString(text);
}

QByteArray withOwnSize(const QByteArray& bytes) {
    return littleEndian(4, bytes.size() + 4) + bytes;
}

/// Qt puts the length in front of the zlib stream.
QByteArray zlibStream(const QByteArray& bytes) {
    return qCompress(bytes).mid(4);
}

QByteArray rgbaBytes(const QColor& color) {
    return littleEndian(1, color.red(), color.green(), color.blue(), color.alpha());
}

QByteArray celChunk(const TestAseprite::Cel& cel, bool holdsTiles) {
    const int type = cel.linkedFrame ? 1 : holdsTiles ? 3 : cel.isCompressed ? 2 : 0;
    QByteArray chunk = littleEndian(2, 0x2005, cel.layer, cel.at.x, cel.at.y) + littleEndian(1, cel.opacity) +
                       littleEndian(2, type, cel.zIndex) + zeroBytes(5);
    if (cel.linkedFrame)
        return chunk + littleEndian(2, *cel.linkedFrame);
    chunk += littleEndian(2, cel.size.x, cel.size.y);
    if (holdsTiles)
        chunk +=
            littleEndian(2, 32) + littleEndian(4, 0x1fffffff, 0x80000000, 0x40000000, 0x20000000) + zeroBytes(10);
    return chunk + (cel.isCompressed ? zlibStream(cel.pixels) : cel.pixels);
}

QByteArray paletteChunk(const std::vector<QColor>& palette) {
    QByteArray chunk = littleEndian(2, 0x2019) + littleEndian(4, palette.size(), 0, palette.size() - 1, 0, 0);
    for (const QColor& color : palette)
        chunk += littleEndian(2, 0) + rgbaBytes(color);
    return chunk;
}

QByteArray sliceChunk(const AsepriteSlice& slice) {
    const bool hasPivot = !slice.keys.empty() && slice.keys[0].pivot;
    QByteArray chunk = littleEndian(2, 0x2022) + littleEndian(4, slice.keys.size(), hasPivot ? 2 : 0, 0) +
                       countedText(slice.name);
    for (const AsepriteSlice::Key& key : slice.keys) {
        chunk += littleEndian(4, key.frame, key.bounds.min.x, key.bounds.min.y, key.bounds.size().x,
                              key.bounds.size().y);
        if (hasPivot)
            chunk += littleEndian(4, key.pivot->x, key.pivot->y);
    }
    return chunk;
}

QByteArrayList chunksOfWholeSprite(const TestAseprite& sprite) {
    QByteArrayList chunks;
    if (!sprite.tiles.isEmpty()) {
        const Vec2i size = sprite.tileSize;
        const QByteArray packed = zlibStream(sprite.tiles);
        chunks << littleEndian(2, 0x2023) +
                      littleEndian(4, 0, 6, sprite.tiles.size() * 8 / sprite.colorDepth / size.x / size.y) +
                      littleEndian(2, size.x, size.y, 1) + zeroBytes(14) + countedText("tiles") +
                      littleEndian(4, packed.size()) + packed;
    }
    for (const TestAseprite::Layer& layer : sprite.layers)
        chunks << littleEndian(2, 0x2004, layer.flags, layer.type, layer.depth, 0, 0, layer.blend) +
                      littleEndian(4, layer.opacity) + countedText(layer.name) +
                      zeroBytes(layer.type == TestAseprite::LayerType::Tilemap ? 4 : 0);
    chunks << littleEndian(2, 0x2018, sprite.tags.size()) + zeroBytes(8);
    for (const AsepriteTag& tag : sprite.tags)
        chunks.back() += littleEndian(2, tag.first, tag.last) +
                         littleEndian(1, (tag.isReversed ? 1 : 0) + (tag.isPingPong ? 2 : 0)) +
                         littleEndian(2, tag.repeats) + zeroBytes(10) + countedText(tag.name);
    for (const AsepriteSlice& slice : sprite.slices)
        chunks << sliceChunk(slice);
    return chunks;
}

} // namespace

QByteArray TestAseprite::bytes() const {
    QByteArray file = littleEndian(2, 0xa5e0, frames.size(), size.x, size.y, colorDepth) +
                      littleEndian(4, composesGroups ? 3 : 1) + littleEndian(2, 100) +
                      littleEndian(4, 0, 0, transparentIndex);
    file = file.leftJustified(124, '\0');
    for (const Frame& frame : frames) {
        QByteArrayList chunks = &frame == &frames.front() ? chunksOfWholeSprite(*this) : QByteArrayList();
        if (!frame.palette.empty())
            chunks.prepend(paletteChunk(frame.palette));
        for (const Cel& cel : frame.cels)
            chunks << celChunk(cel, cel.layer < std::ssize(layers) &&
                                        layers[static_cast<std::size_t>(cel.layer)].type == LayerType::Tilemap);
        QByteArray body =
            littleEndian(2, 0xf1fa, chunks.size(), frame.milliseconds, 0) + littleEndian(4, chunks.size());
        for (const QByteArray& chunk : chunks)
            body += withOwnSize(chunk);
        file += withOwnSize(body);
    }
    return withOwnSize(file);
}

void TestAseprite::save(const QString& path) const {
    writeFile(path, bytes().toStdString());
}

TestAseprite::Cel solidCel(int layer, Vec2i at, Vec2i size, const QColor& color) {
    return {layer, at, size, rgbaBytes(color).repeated(qsizetype{size.x} * size.y)};
}

QColor colorOfTestFrame(int frame) {
    return {(200 + frame * 70) % 256, frame * 110 % 256, (40 + frame * 31) % 256};
}

TestAseprite taggedSprite(const std::vector<std::pair<std::string, int>>& tags) {
    TestAseprite sprite;
    for (const auto& [name, count] : tags) {
        const std::size_t first = sprite.frames.size();
        for (int frame = 0; frame < count; ++frame)
            sprite.frames.push_back(
                {100, {solidCel(0, {}, sprite.size, colorOfTestFrame(static_cast<int>(sprite.frames.size())))}});
        sprite.tags.push_back({name, first, sprite.frames.size() - 1});
    }
    return sprite;
}

QByteArray taggedAseprite(const std::vector<std::pair<std::string, int>>& tags) {
    return taggedSprite(tags).bytes();
}

} // namespace diorama::test
