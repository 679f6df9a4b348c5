#pragma once

#include "app/player/bitmap_font.h"
#include "app/player/blended_painter.h"

#include <climits>

namespace diorama {

/// The SDL back end: it draws the runtime's triangles and texts, and keeps their textures.
class SdlPainter {
public:
    /// The renderer must outlive the painter. No texture is longer than `longestTextureSide`, or than the GPU's
    /// own limit.
    SdlPainter(SDL_Renderer* renderer, BitmapFont font, int longestTextureSide = INT_MAX);

    /// Returns the size of an image. If the image cannot be read, prints the reason on standard error and returns
    /// zero.
    runtime::Size sizeOf(const std::string& image);

    void draw(std::span<const runtime::BlendedItem> items);
    /// Frees the textures of texts that were not drawn since the last call. Call it once for each frame.
    void endFrame();

private:
    struct TextTexture {
        PagedTexture texture;
        Box box;
        bool isInUse = true;
    };

    /// A text's words, wrapping width, font size and alignment, and the device pixels to one pixel of the view.
    using TextKey = std::tuple<std::string, double, double, runtime::Text::Align, double>;

    void drawTriangles(const runtime::Triangles& triangles, runtime::BlendedItem::Mode mode);
    void drawText(const runtime::Text& text);
    const PagedTexture& textureOf(const std::string& image, std::optional<runtime::Color> transparent);
    const TextTexture& textureOf(const runtime::Text& text, double zoom);

    SDL_Renderer* renderer_;
    BitmapFont font_;
    int longestTextureSide_;
    BlendedPainter blended_;
    /// The textures of images, by file and transparent colour.
    std::map<std::pair<std::string, int>, PagedTexture> textures_;
    std::map<TextKey, TextTexture> texts_;
};

} // namespace diorama
