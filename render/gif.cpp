#include "render/gif.h"

#include "render/qt_types.h"

#include <gif_lib.h>

#include <memory>
#include <set>
#include <stdexcept>

namespace diorama {

namespace {

constexpr int clearIndex = 255;

bool isOpaqueEnough(QRgb pixel) {
    return qAlpha(pixel) >= 128;
}

void checkGif(bool succeeded) {
    if (!succeeded)
        throw std::runtime_error("the GIF cannot be encoded");
}

struct Indexed {
    std::array<GifColorType, 256> palette{};
    /// For the opaque pixels of all frames, in order.
    std::vector<GifByteType> indices;
};

Indexed indexColors(std::vector<QImage>& frames) {
    std::array<std::vector<GifByteType>, 3> channels;
    std::map<QRgb, GifByteType> exact;
    Indexed result;
    for (QImage& frame : frames)
        for (const QRgb pixel : pixelsOf(frame)) {
            if (!isOpaqueEnough(pixel))
                continue;
            const GifColorType color{static_cast<GifByteType>(qRed(pixel)),
                                     static_cast<GifByteType>(qGreen(pixel)),
                                     static_cast<GifByteType>(qBlue(pixel))};
            channels[0].push_back(color.Red);
            channels[1].push_back(color.Green);
            channels[2].push_back(color.Blue);
            const GifByteType index =
                exact.size() > clearIndex ? 0 : exact.try_emplace(pixel & RGB_MASK, exact.size()).first->second;
            result.palette.at(index) = color;
            result.indices.push_back(index);
        }
    // Pixel art keeps its very colours.
    if (int colors = clearIndex; exact.size() > clearIndex)
        checkGif(GifQuantizeBuffer(static_cast<unsigned>(result.indices.size()), 1, &colors, channels[0].data(),
                                   channels[1].data(), channels[2].data(), result.indices.data(),
                                   result.palette.data()) == GIF_OK);
    return result;
}

void putLoopForEver(GifFileType* gif) {
    constexpr std::string_view application = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
    checkGif(EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) &&
             EGifPutExtensionBlock(gif, application.size(), application.data()) &&
             EGifPutExtensionBlock(gif, forEver.size(), forEver.data()) && EGifPutExtensionTrailer(gif));
}

} // namespace

QByteArray gifOf(const std::vector<QImage>& frames, double framesPerSecond, bool loops) {
    std::vector<QImage> plain;
    for (const QImage& frame : frames)
        plain.push_back(frame.convertToFormat(QImage::Format_ARGB32));
    Indexed indexed = indexColors(plain);
    const QSize size = frames.at(0).size();
    QByteArray bytes;
    const auto write = [](GifFileType* gif, const GifByteType* data, int count) {
        static_cast<QByteArray*>(gif->UserData)->append(reinterpret_cast<const char*>(data), count);
        return count;
    };
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif(
        EGifOpen(&bytes, write, nullptr), [](GifFileType* open) { EGifCloseFile(open, nullptr); });
    checkGif(gif != nullptr);
    EGifSetGifVersion(gif.get(), true);
    const ColorMapObject palette{256, 8, false, indexed.palette.data()};
    checkGif(EGifPutScreenDesc(gif.get(), size.width(), size.height(), 8, clearIndex, &palette));
    if (loops)
        putLoopForEver(gif.get());
    auto next = indexed.indices.cbegin();
    const auto hundredthsAt = [&](std::size_t frame) {
        return static_cast<int>(std::lround(100.0 * static_cast<double>(frame) / framesPerSecond));
    };
    for (std::size_t frame = 0; frame < plain.size(); ++frame) {
        const GraphicsControlBlock control{DISPOSE_BACKGROUND, false,
                                           hundredthsAt(frame + 1) - hundredthsAt(frame), clearIndex};
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&control, extension.data());
        std::vector<GifByteType> pixels;
        for (const QRgb pixel : pixelsOf(plain[frame]))
            pixels.push_back(isOpaqueEnough(pixel) ? *next++ : clearIndex);
        checkGif(EGifPutExtension(gif.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()) &&
                 EGifPutImageDesc(gif.get(), 0, 0, size.width(), size.height(), false, nullptr) &&
                 EGifPutLine(gif.get(), pixels.data(), static_cast<int>(pixels.size())));
    }
    gif.reset();
    return bytes;
}

} // namespace diorama
