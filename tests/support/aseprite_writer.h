#pragma once

#include "model/exchange/aseprite/animation.h"
#include "model/exchange/aseprite/blending.h"

#include <QByteArray>
#include <QColor>

namespace diorama::test {

/// Describes an `.aseprite` file for a test. Nothing is checked, so the file can be wrong on purpose.
struct TestAseprite {
    enum class LayerType { Image, Group, Tilemap };

    struct Layer {
        std::string name{};
        AsepriteBlend blend = AsepriteBlend::Normal;
        int opacity = 255;
        /// 1 is visible, 8 is the background, and 64 is a reference layer.
        int flags = 1;
        LayerType type = LayerType::Image;
        int depth = 0;
    };

    struct Cel {
        int layer = 0;
        Vec2i at{};
        Vec2i size{};
        /// The pixels in the file's colour depth, or 32-bit tiles in a tilemap layer.
        QByteArray pixels{};
        int opacity = 255;
        int zIndex = 0;
        std::optional<int> linkedFrame{};
        bool isCompressed = true;
    };

    struct Frame {
        int milliseconds = 100;
        std::vector<Cel> cels{};
        std::vector<QColor> palette{};
    };

    Vec2i size{16, 16};
    std::vector<Layer> layers{{"Layer 1"}};
    std::vector<Frame> frames{};
    std::vector<AsepriteTag> tags{};
    std::vector<AsepriteSlice> slices{};
    int colorDepth = 32;
    int transparentIndex = 0;
    bool composesGroups = false;
    Vec2i tileSize{};
    /// The pixels of all tiles, one tile after the other.
    QByteArray tiles{};

    QByteArray bytes() const;
    void save(const QString& path) const;
};

/// Returns an RGBA cel of one colour.
TestAseprite::Cel solidCel(int layer, Vec2i at, Vec2i size, const QColor& color);

/// Returns the colour that fills a frame of `taggedSprite`.
QColor colorOfTestFrame(int frame);

/// Returns a sprite with these tags one after the other, each with the given number of frames.
TestAseprite taggedSprite(const std::vector<std::pair<std::string, int>>& tags);
QByteArray taggedAseprite(const std::vector<std::pair<std::string, int>>& tags);

} // namespace diorama::test
