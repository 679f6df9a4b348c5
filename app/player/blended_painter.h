#pragma once

#include "app/player/paged_texture.h"

#include <array>
#include <map>

namespace diorama {

/// Draws triangles in the blend modes for which SDL needs colours that are multiplied by their alpha. It keeps
/// textures of its own for that.
class BlendedPainter {
public:
    /// The renderer must outlive the painter.
    BlendedPainter(SDL_Renderer* renderer, int longestTextureSide);

    // All the vertices must have the same colour, and there must be some.
    void multiply(const runtime::Triangles& triangles) { drawPass(triangles, SDL_BLENDMODE_MUL, false); }
    /// Returns false if the renderer could only darken the picture. Adding the triangles then completes it.
    bool screen(const runtime::Triangles& triangles);

    /// Frees the textures that were made for one tint, and not drawn since the last call.
    void endFrame();

private:
    /// An image and an optional tint. With a tint, the texture has the opposite colours of the image in that tint.
    using TextureKey = std::pair<std::string, std::optional<std::array<std::uint8_t, 3>>>;

    struct Texture {
        PagedTexture pages;
        bool isInUse = true;
    };

    void drawPass(runtime::Triangles triangles, SDL_BlendMode mode, bool inverts);
    const PagedTexture& textureOf(const TextureKey& key);

    SDL_Renderer* renderer_;
    int longestTextureSide_;
    /// Whether the renderer can blend by any formula. SDL's software renderer cannot.
    bool hasCustomModes_;
    std::map<std::string, SdlSurface> images_;
    std::map<TextureKey, Texture> textures_;
};

} // namespace diorama
