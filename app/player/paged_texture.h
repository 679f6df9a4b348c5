#pragma once

#include "model/core/box.h"

#include <SDL.h>
#include <diorama/draw.h>

#include <memory>

namespace diorama {

/// An image on the GPU. One that is larger than the GPU allows is cut into pages.
class PagedTexture {
public:
    /// It stays empty if the image cannot be loaded, and says why on standard error.
    PagedTexture(SDL_Renderer* renderer, const std::string& image, std::optional<runtime::Color> transparent,
                 int longestSide);

    /// Zero if it is empty.
    runtime::Size size() const { return {size_.x, size_.y}; }
    void draw(SDL_Renderer* renderer, const runtime::Triangles& triangles) const;

private:
    struct Page {
        /// The pixels that it draws.
        CellRange shown;
        /// Those with a border of their neighbours, so that smoothing leaves no seam.
        CellRange stored;
        std::unique_ptr<SDL_Texture, void (*)(SDL_Texture*)> texture{nullptr, SDL_DestroyTexture};
    };

    std::vector<runtime::Vertex> verticesOn(const Page& page, std::span<const runtime::Vertex> triangle) const;

    Vec2i size_;
    std::vector<Page> pages_;
};

/// With no texture, they have plain colours.
void drawVertices(SDL_Renderer* renderer, SDL_Texture* texture, const std::vector<runtime::Vertex>& vertices);

} // namespace diorama
