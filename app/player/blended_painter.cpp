#include "app/player/blended_painter.h"

#include "app/player/sdl_errors.h"

namespace diorama {

namespace {

SDL_BlendMode customScreenMode() {
    return SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_COLOR,
                                      SDL_BLENDOPERATION_ADD, SDL_BLENDFACTOR_ZERO, SDL_BLENDFACTOR_ONE,
                                      SDL_BLENDOPERATION_ADD);
}

std::uint8_t channelProduct(int first, int second) {
    return static_cast<std::uint8_t>((first * second + 127) / 255);
}

runtime::Color premultiplied(runtime::Color color) {
    return {channelProduct(color.red, color.alpha), channelProduct(color.green, color.alpha),
            channelProduct(color.blue, color.alpha), color.alpha};
}

runtime::Color oppositeOf(runtime::Color color, const std::array<std::uint8_t, 3>& tint) {
    const auto opposite = [](int channel, int factor) {
        return static_cast<std::uint8_t>(255 - channelProduct(channel, factor));
    };
    return {opposite(color.red, tint[0]), opposite(color.green, tint[1]), opposite(color.blue, tint[2]),
            color.alpha};
}

} // namespace

BlendedPainter::BlendedPainter(SDL_Renderer* renderer, int longestTextureSide)
    : renderer_(renderer),
      longestTextureSide_(longestTextureSide),
      hasCustomModes_(SDL_SetRenderDrawBlendMode(renderer, customScreenMode()) == 0) {
    succeeded(SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND), "Blending cannot be switched on");
}

const PagedTexture& BlendedPainter::textureOf(const TextureKey& key) {
    auto found = textures_.find(key);
    if (found == textures_.end()) {
        const auto& [path, inverseTint] = key;
        const auto [image, isNew] = images_.try_emplace(path);
        if (isNew)
            image->second = loadPng(path);
        const SdlSurface copy(image->second ? SDL_DuplicateSurface(image->second.get()) : nullptr);
        for (runtime::Color& color : copy ? colorsOf(*copy) : std::span<runtime::Color>())
            color = premultiplied(inverseTint ? oppositeOf(color, *inverseTint) : color);
        found = textures_.emplace(key, Texture{{renderer_, copy.get(), longestTextureSide_}}).first;
    }
    found->second.isInUse = true;
    return found->second.pages;
}

void BlendedPainter::drawPass(runtime::Triangles triangles, SDL_BlendMode mode, bool inverts) {
    runtime::Color color = triangles.vertices.front().color;
    TextureKey key{triangles.image, std::nullopt};
    if (inverts) {
        key.second = {color.red, color.green, color.blue};
        const runtime::Color white{255, 255, 255, color.alpha};
        color = triangles.image.empty() ? oppositeOf(white, *key.second) : white;
    }
    for (runtime::Vertex& vertex : triangles.vertices)
        vertex.color = premultiplied(color);
    if (!triangles.image.empty()) {
        textureOf(key).draw(renderer_, triangles, mode);
        return;
    }
    fillVertices(renderer_, triangles.vertices, mode);
}

bool BlendedPainter::screen(const runtime::Triangles& triangles) {
    // Screening by a colour is the same as multiplying by its opposite, and then adding it.
    drawPass(triangles, hasCustomModes_ ? customScreenMode() : SDL_BLENDMODE_MUL, !hasCustomModes_);
    return hasCustomModes_;
}

void BlendedPainter::endFrame() {
    std::erase_if(textures_, [](const auto& entry) { return entry.first.second && !entry.second.isInUse; });
    for (auto& [key, texture] : textures_)
        texture.isInUse = false;
}

} // namespace diorama
