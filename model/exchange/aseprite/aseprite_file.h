#pragma once

#include "model/exchange/aseprite/animation.h"
#include "model/exchange/aseprite/blending.h"
#include "model/project/ids.h"

#include <QByteArray>
#include <QByteArrayView>

#include <array>
#include <map>
#include <memory>

namespace diorama {

/// The values are the numbers of bytes in a pixel.
enum class AsepriteColors { Indexed = 1, Grey = 2, Rgba = 4 };

using AsepritePalette = std::array<AsepritePixel, 256>;

struct AsepriteLayer {
    /// The name is unique in the file: a second "Arm" is called "Arm2".
    std::string name{};
    bool isGroup = false;
    /// This is false for a reference layer too. It does not take the layer's groups into account.
    bool isVisible = true;
    bool isBackground = false;
    /// The index of the group that holds the layer.
    std::optional<std::size_t> parent{};
    AsepriteBlend blend = AsepriteBlend::Normal;
    int opacity = 255;
    /// The id of a tilemap layer's tileset.
    std::optional<std::uint32_t> tileset{};
};

/// A grid of pixels or tiles, as it is stored in the file.
struct AsepriteGrid {
    Vec2i size{};
    int bytesPerItem = 4;
    bool isCompressed = true;
    /// A view into `AsepriteFile::bytes`.
    QByteArrayView stored{};
    /// The place in the file, for messages.
    qsizetype offset = 0;

    std::int64_t count() const { return std::int64_t{size.x} * size.y; }
};

/// Says which bits of a tilemap's item mean what.
struct AsepriteTileMasks {
    std::uint32_t index = 0;
    std::uint32_t flipX = 0;
    std::uint32_t flipY = 0;
    std::uint32_t flipDiagonal = 0;
};

/// What one layer shows in one frame. Linked cels have the same `grid`.
struct AsepriteCel {
    Vec2i at{};
    int opacity = 255;
    int zIndex = 0;
    AsepriteGrid grid{};
    /// This is set if the grid holds tiles.
    std::optional<AsepriteTileMasks> tileMasks{};
};

struct AsepriteTileset {
    Vec2i tileSize{};
    /// All tiles in one column. It is empty if the tiles are in another file.
    AsepriteGrid pixels{};
};

struct AsepriteFrame {
    /// The cels, by the index of their layer.
    std::map<std::size_t, AsepriteCel> cels{};
    std::shared_ptr<const AsepritePalette> palette{};
};

/// The structure of an `.aseprite` file. Its pixels stay compressed until a frame is drawn.
struct AsepriteFile {
    ImagePath path{};
    QByteArray bytes{};
    AsepriteAnimation animation{};
    AsepriteColors colors = AsepriteColors::Rgba;
    std::uint8_t transparentIndex = 0;
    /// Whether a group is drawn as one picture, with its own opacity and blend mode.
    bool composesGroups = false;
    /// The layers from back to front. A group comes before its layers.
    std::vector<AsepriteLayer> layers{};
    std::vector<AsepriteFrame> frames{};
    std::map<std::uint32_t, AsepriteTileset> tilesets{};
    /// Sentences about what is not shown as Aseprite shows it.
    std::vector<std::string> warnings{};

    std::optional<std::size_t> findLayer(std::string_view name) const;
    /// Returns whether the layer and all groups around it are visible.
    bool isShown(std::size_t layer) const;
    /// Returns the part of the canvas that a cel of this layer covers.
    CellRange boundsOf(std::size_t layer, const AsepriteCel& cel) const;
};

// These functions throw FileError if the file cannot be read, is damaged, or is over a limit.

AsepriteFile readAsepriteFile(const ImagePath& path);
/// Works like `readAsepriteFile`. The path is only stored, and used in messages.
AsepriteFile parseAsepriteFile(const ImagePath& path, const QByteArray& bytes);
/// Returns the size of the canvas. Only the file's header is read.
Vec2i readAsepriteSize(const ImagePath& path);

} // namespace diorama
