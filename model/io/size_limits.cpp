#include "model/io/size_limits.h"

#include "model/core/error.h"
#include "model/core/text.h"
#include "model/io/rows.h"
#include "model/project/schema/walk.h"

namespace diorama {

namespace {

ParseError tooMuchPainted(int line) {
    return {line, "the painted area of the tile layers exceeds the limit of " +
                      std::to_string(limits::paintedChunks) + " chunks of 32 × 32 cells in total"};
}

} // namespace

void checkRecordCount(std::string_view yaml) {
    // Every object, layer and property has this key.
    constexpr std::string_view key = "type";
    std::size_t count = 0;
    for (std::size_t at = yaml.find(key, 1); at != std::string_view::npos; at = yaml.find(key, at + key.size())) {
        const std::string_view rest = yaml.substr(at + key.size());
        if (yaml[at - 1] != '_' && (rest.starts_with(':') || rest.starts_with("\":")) && ++count > limits::records)
            throw ParseError(static_cast<int>(std::ranges::count(yaml.substr(0, at), '\n')) + 1,
                             "there are more objects, layers and properties than the limit of " +
                                 std::to_string(limits::records) + " in total");
    }
}

void checkDrawnCount(std::int64_t count, int line) {
    if (count > limits::drawnTiles)
        throw ParseError(line,
                         "a layer has more drawn tiles than the limit of " + std::to_string(limits::drawnTiles));
}

void checkPaintedArea(const YamlNode& root) {
    constexpr std::size_t side = TileGrid::chunkSide;
    std::size_t upperBound = 0;
    root.forEachUnder("rows", [&](const YamlNode& rows) {
        std::size_t lines = 0;
        for (std::string_view text = rows.text(); !text.empty(); takeLine(text))
            ++lines;
        upperBound += (lines / side + 1) * (limits::levelSide / side);
    });
    if (upperBound <= limits::paintedChunks)
        return;
    std::size_t chunks = 0;
    root.forEachUnder("rows", [&](const YamlNode& rows) {
        chunks += paintedChunksOf(rows.text());
        if (chunks > limits::paintedChunks)
            throw tooMuchPainted(rows.line());
    });
}

void checkPaintedArea(const Project& project) {
    std::size_t chunks = 0;
    forEachValue<TileGrid>(project, [&](const TileGrid& grid) { chunks += grid.chunksNotSharedWith({}).size(); });
    if (chunks > limits::paintedChunks)
        throw tooMuchPainted(0);
    forEachValue<DrawnTiles>(project, [](const DrawnTiles& drawn) {
        std::int64_t count = 0;
        CellRange{{}, drawn.chunkCount()}.forEach([&](Vec2i position) {
            const DrawnChunk& chunk = *drawn.chunk(position);
            for (std::size_t index = 0; index < DrawnChunk::cellCount; ++index)
                count += std::ssize(chunk.at(index));
        });
        checkDrawnCount(count, 0);
    });
}

} // namespace diorama
