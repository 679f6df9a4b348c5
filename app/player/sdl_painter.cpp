#include "app/player/sdl_painter.h"

#include "app/player/sdl_errors.h"
#include "model/core/transform.h"

namespace diorama {

namespace {

int longestTextureSideOf(SDL_Renderer* renderer, int wanted) {
    SDL_RendererInfo info{};
    succeeded(SDL_GetRendererInfo(renderer, &info), "The largest texture size is not known");
    // A renderer that has no limit reports 0.
    for (const int limit : {info.max_texture_width, info.max_texture_height})
        wanted = limit > 0 ? std::min(wanted, limit) : wanted;
    return wanted;
}

} // namespace

SdlPainter::SdlPainter(SDL_Renderer* renderer, BitmapFont font, int longestTextureSide)
    : renderer_(renderer),
      font_(std::move(font)),
      longestTextureSide_(longestTextureSideOf(renderer, longestTextureSide)),
      blended_(renderer, longestTextureSide_) {}

const PagedTexture& SdlPainter::textureOf(const std::string& image, std::optional<runtime::Color> transparent) {
    const int key = transparent ? (transparent->red * 256 + transparent->green) * 256 + transparent->blue : -1;
    return textures_.try_emplace({image, key}, renderer_, image, transparent, longestTextureSide_).first->second;
}

runtime::Size SdlPainter::sizeOf(const std::string& image) {
    return textureOf(image, std::nullopt).size();
}

const SdlPainter::TextTexture& SdlPainter::textureOf(const runtime::Text& text, double zoom) {
    const TextKey key{text.text, text.width, text.fontSize, text.align, zoom};
    auto found = texts_.find(key);
    if (found == texts_.end()) {
        TextImage image = font_.draw(text);
        // A GPU skips pixels when it shrinks an image much, so the image is reduced to its size on the screen
        // here.
        const Vec2i size = cellAt(image.box.size() * zoom + Vec2{0.5, 0.5}, {1, 1});
        if (image.surface && size.x < image.surface->w && size.y < image.surface->h)
            image.surface = reducedSurface(*image.surface, {std::max(1, size.x), std::max(1, size.y)});
        found = texts_.emplace(key, TextTexture{{renderer_, image.surface.get(), longestTextureSide_}, image.box})
                    .first;
    }
    found->second.isInUse = true;
    return found->second;
}

void SdlPainter::drawTriangles(const runtime::Triangles& triangles, runtime::BlendedItem::Mode mode) {
    using Mode = runtime::BlendedItem::Mode;
    if (mode == Mode::Multiply) {
        blended_.multiply(triangles);
        return;
    }
    if (mode == Mode::Screen && blended_.screen(triangles))
        return;
    const SDL_BlendMode blend = mode == Mode::Normal ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_ADD;
    if (triangles.image.empty())
        fillVertices(renderer_, triangles.vertices, blend);
    else
        textureOf(triangles.image, triangles.transparent).draw(renderer_, triangles, blend);
}

void SdlPainter::drawText(const runtime::Text& text) {
    float zoom = 1;
    SDL_RenderGetScale(renderer_, &zoom, nullptr);
    const TextTexture& image = textureOf(text, zoom);
    Transform frame = Transform::place({text.at.x, text.at.y}, text.angle);
    Box box = image.box;
    if (text.angle == 0) {
        // Upright text is sharpest when its image lies on whole pixels of the screen.
        box = Box::at(roundedTo(frame.map(box.min) * zoom, 0) / zoom, roundedTo(box.size() * zoom, 0) / zoom);
        frame = {};
    }
    runtime::Triangles quad{{}, std::nullopt, true, {}};
    for (const Vec2 corner : {Vec2{0, 0}, Vec2{1, 0}, Vec2{1, 1}, Vec2{0, 0}, Vec2{1, 1}, Vec2{0, 1}}) {
        const Vec2 at = frame.map(box.min + scaled(box.size(), corner));
        quad.vertices.push_back({static_cast<float>(at.x), static_cast<float>(at.y), text.color,
                                 static_cast<float>(corner.x), static_cast<float>(corner.y)});
    }
    if (text.clip) {
        const auto whole = [](double value) { return static_cast<int>(std::lround(value)); };
        const auto [min, max] = *text.clip;
        const SDL_Rect clip{whole(min.x), whole(min.y), whole(max.x) - whole(min.x), whole(max.y) - whole(min.y)};
        if (SDL_RectEmpty(&clip) == SDL_TRUE)
            return;
        succeeded(SDL_RenderSetClipRect(renderer_, &clip), "Text cannot be clipped");
    }
    image.texture.draw(renderer_, quad);
    if (text.clip)
        succeeded(SDL_RenderSetClipRect(renderer_, nullptr), "Text cannot be clipped");
}

void SdlPainter::draw(std::span<const runtime::BlendedItem> items) {
    for (const auto& [item, mode] : items)
        if (const auto* triangles = std::get_if<runtime::Triangles>(&item))
            drawTriangles(*triangles, mode);
        else
            drawText(std::get<runtime::Text>(item));
}

void SdlPainter::endFrame() {
    blended_.endFrame();
    std::erase_if(texts_, [](const auto& entry) { return !entry.second.isInUse; });
    for (auto& [key, text] : texts_)
        text.isInUse = false;
}

} // namespace diorama
