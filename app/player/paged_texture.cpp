#include "app/player/paged_texture.h"

#include "app/player/sdl_errors.h"
#include "model/core/clip_polygon.h"

namespace diorama {

namespace {

SdlSurface withoutColor(SdlSurface image, std::optional<runtime::Color> transparent) {
    if (image && transparent)
        std::ranges::replace(colorsOf(*image), *transparent, runtime::Color{0, 0, 0, 0});
    return image;
}

bool isSoftware(SDL_Renderer* renderer) {
    SDL_RendererInfo info{};
    return SDL_GetRendererInfo(renderer, &info) == 0 && (info.flags & SDL_RENDERER_SOFTWARE) != 0;
}

/// Moves each texture coordinate to the nearest whole pixel. SDL's software renderer rounds coordinates down,
/// which would otherwise cut the last row and column off each tile.
std::vector<runtime::Vertex> snappedToPixels(std::vector<runtime::Vertex> vertices, Vec2i imageSize) {
    const auto snapped = [](float share, int side) {
        const auto pixels = static_cast<float>(side);
        const float pixel = std::round(share * pixels);
        const float result = pixel / pixels;
        // SDL multiplies in floats, and that product must not fall short of the pixel.
        return result * pixels < pixel ? std::nextafter(result, 1.0F) : result;
    };
    for (runtime::Vertex& vertex : vertices) {
        vertex.u = snapped(vertex.u, imageSize.x);
        vertex.v = snapped(vertex.v, imageSize.y);
    }
    return vertices;
}

void drawVertices(SDL_Renderer* renderer, SDL_Texture* texture, const std::vector<runtime::Vertex>& vertices) {
    std::vector<SDL_Vertex> converted;
    converted.reserve(vertices.size());
    for (const auto& [x, y, color, u, v] : vertices)
        converted.push_back({{x, y}, {color.red, color.green, color.blue, color.alpha}, {u, v}});
    if (!converted.empty())
        succeeded(SDL_RenderGeometry(renderer, texture, converted.data(), static_cast<int>(converted.size()),
                                     nullptr, 0),
                  "Part of the frame cannot be drawn");
}

} // namespace

PagedTexture::PagedTexture(SDL_Renderer* renderer, const std::string& image,
                           std::optional<runtime::Color> transparent, int longestSide)
    : PagedTexture(renderer, withoutColor(loadPng(image), transparent).get(), longestSide) {}

PagedTexture::PagedTexture(SDL_Renderer* renderer, SDL_Surface* image, int longestSide) {
    if (!image)
        return;
    const Vec2i size{image->w, image->h};
    const runtime::Color* const first = colorsOf(*image).data();
    const auto stepFor = [&](int side) { return side <= longestSide ? side : longestSide - 2; };
    const Vec2i step{stepFor(size.x), stepFor(size.y)};
    const CellRange whole{{}, size};
    const std::string_view failure = "An image cannot be shown";
    for (Vec2i corner; corner.y < size.y;
         corner = corner.x + step.x < size.x ? corner + Vec2i{step.x, 0} : Vec2i{0, corner.y + step.y}) {
        const CellRange shown = CellRange{corner, corner + step}.clippedTo(whole);
        Page& page = pages_.emplace_back(Page{shown, shown.grown(1).clippedTo(whole)});
        page.texture.reset(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                                             page.stored.size().x, page.stored.size().y));
        const runtime::Color* start = first + std::ptrdiff_t{size.x} * page.stored.min.y + page.stored.min.x;
        if (!succeeded(page.texture ? 0 : -1, failure) ||
            !succeeded(SDL_UpdateTexture(page.texture.get(), nullptr, start, size.x * 4), failure)) {
            pages_.clear();
            return;
        }
    }
    size_ = size;
}

void PagedTexture::draw(SDL_Renderer* renderer, const runtime::Triangles& triangles, SDL_BlendMode blend) const {
    const SDL_ScaleMode mode = triangles.smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest;
    for (const Page& page : pages_) {
        succeeded(SDL_SetTextureScaleMode(page.texture.get(), mode), "The texture filter cannot be set");
        succeeded(SDL_SetTextureBlendMode(page.texture.get(), blend), "The blend mode cannot be set");
    }
    if (pages_.size() == 1) {
        SDL_Texture* const texture = pages_[0].texture.get();
        if (isSoftware(renderer))
            drawVertices(renderer, texture, snappedToPixels(triangles.vertices, size_));
        else
            drawVertices(renderer, texture, triangles.vertices);
        return;
    }
    // The triangles are drawn one at a time, because they may overlap and must keep their order.
    for (std::size_t first = 0; first + 3 <= triangles.vertices.size(); first += 3)
        for (const Page& page : pages_)
            drawVertices(renderer, page.texture.get(),
                         verticesOn(page, std::span(triangles.vertices).subspan(first, 3)));
}

std::vector<runtime::Vertex> PagedTexture::verticesOn(const Page& page,
                                                      std::span<const runtime::Vertex> triangle) const {
    std::vector<TexturedPoint> corners;
    for (const runtime::Vertex& vertex : triangle)
        corners.push_back({{vertex.x, vertex.y}, scaled({vertex.u, vertex.v}, toVec2(size_))});
    corners = clippedToImageRegion(corners, boxOf(page.shown, {1, 1}));
    std::vector<runtime::Vertex> vertices;
    for (std::size_t last = 2; last < corners.size(); ++last)
        for (const TexturedPoint& corner : {corners[0], corners[last - 1], corners[last]}) {
            const Vec2 onPage = corner.onImage - toVec2(page.stored.min);
            vertices.push_back({static_cast<float>(corner.at.x), static_cast<float>(corner.at.y),
                                triangle[0].color, static_cast<float>(onPage.x / page.stored.size().x),
                                static_cast<float>(onPage.y / page.stored.size().y)});
        }
    return vertices;
}

void fillVertices(SDL_Renderer* renderer, const std::vector<runtime::Vertex>& vertices, SDL_BlendMode blend) {
    succeeded(SDL_SetRenderDrawBlendMode(renderer, blend), "The blend mode cannot be set");
    if (blend == SDL_BLENDMODE_BLEND || !isSoftware(renderer)) {
        drawVertices(renderer, nullptr, vertices);
        return;
    }
    // The software renderer joins two triangles that form an upright rectangle, and then ignores the blend mode.
    for (auto first = vertices.begin(); vertices.end() - first >= 3; first += 3)
        drawVertices(renderer, nullptr, {first, first + 3});
}

} // namespace diorama
