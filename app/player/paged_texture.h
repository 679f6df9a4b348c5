#pragma once

#include "app/player/sdl_surface.h"
#include "model/core/box.h"

#include <SDL.h>
#include <diorama/draw.h>

#include <memory>

namespace diorama {

/// An image on the GPU. An image that is larger than the GPU allows is split into several textures, called pages.
class PagedTexture {
public:
    /// Loads the image. If that fails, the texture stays empty and the reason goes to standard error.
    PagedTexture(SDL_Renderer* renderer, const std::string& image, std::optional<runtime::Color> transparent,
                 int longestSide);
    /// Uploads an image from memory. The texture stays empty if `image` is null.
    PagedTexture(SDL_Renderer* renderer, SDL_Surface* image, int longestSide);

    /// Returns the size of the image, or zero if the texture is empty.
    runtime::Size size() const { return {size_.x, size_.y}; }
    void draw(SDL_Renderer* renderer, const runtime::Triangles& triangles,
              SDL_BlendMode blend = SDL_BLENDMODE_BLEND) const;

private:
    struct Page {
        /// The pixels of the image that this page draws.
        CellRange shown;
        /// The pixels that this page stores: the shown pixels plus a one-pixel border, so that filtering leaves no
        /// seam between pages.
        CellRange stored;
        std::unique_ptr<SDL_Texture, void (*)(SDL_Texture*)> texture{nullptr, SDL_DestroyTexture};
    };

    std::vector<runtime::Vertex> verticesOn(const Page& page, std::span<const runtime::Vertex> triangle) const;

    Vec2i size_;
    std::vector<Page> pages_;
};

/// Draws triangles that are filled with their vertex colours.
void fillVertices(SDL_Renderer* renderer, const std::vector<runtime::Vertex>& vertices, SDL_BlendMode blend);

} // namespace diorama
