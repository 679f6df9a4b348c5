#include "app/player/screen.h"

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#include <stb_image.h>

#include <algorithm>
#include <iostream>
#include <stdexcept>

namespace diorama {

namespace {

SDL_Texture* loadTexture(SDL_Renderer* renderer, const std::string& image,
                         std::optional<runtime::Color> transparent) {
    int width = 0;
    int height = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(stbi_load(image.c_str(), &width, &height, nullptr, 4),
                                                           stbi_image_free);
    if (!pixels) {
        std::cerr << image << ": cannot be read: " << stbi_failure_reason() << '\n';
        return nullptr;
    }
    auto* const first = reinterpret_cast<runtime::Color*>(pixels.get());
    if (transparent)
        std::replace(first, first + std::ptrdiff_t{width} * height, *transparent, runtime::Color{0, 0, 0, 0});
    SDL_Texture* texture =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width, height);
    if (!texture) {
        std::cerr << image << ": cannot be shown: " << SDL_GetError() << '\n';
        return nullptr;
    }
    SDL_UpdateTexture(texture, nullptr, first, width * 4);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    return texture;
}

/// The largest whole multiple of the view that leaves room on the desktop, or less than one if it must.
runtime::Size windowSizeFor(runtime::Size view) {
    SDL_Rect desktop{0, 0, 1280, 720};
    SDL_GetDisplayUsableBounds(0, &desktop);
    const double room = 0.9 * std::min(1.0 * desktop.w / view.width, 1.0 * desktop.h / view.height);
    const double factor = room < 1 ? room : SDL_floor(room);
    return {static_cast<int>(view.width * factor), static_cast<int>(view.height * factor)};
}

} // namespace

Screen::Screen(const std::string& title, runtime::Size view, bool fullScreen) : view_(view) {
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) == 0) {
        const runtime::Size size = windowSizeFor(view);
        window_.reset(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                                       size.height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
    }
    if (window_)
        renderer_.reset(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC));
    if (!renderer_)
        throw std::runtime_error(std::string("No window can be opened: ") + SDL_GetError());
    SDL_RenderSetLogicalSize(renderer_.get(), view.width, view.height);
    SDL_SetRenderDrawBlendMode(renderer_.get(), SDL_BLENDMODE_BLEND);
    SDL_ShowCursor(SDL_DISABLE);
    if (fullScreen)
        toggleFullScreen();
}

void Screen::toggleFullScreen() {
    const bool isFull = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(window_.get(), isFull ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

SDL_Texture* Screen::textureOf(const std::string& image, std::optional<runtime::Color> transparent) {
    const int key = transparent ? (transparent->red * 256 + transparent->green) * 256 + transparent->blue : -1;
    const auto [found, isNew] = textures_.try_emplace({image, key}, nullptr, SDL_DestroyTexture);
    if (isNew)
        found->second.reset(loadTexture(renderer_.get(), image, transparent));
    return found->second.get();
}

runtime::Size Screen::sizeOf(const std::string& image) {
    runtime::Size size;
    if (SDL_Texture* texture = textureOf(image, {}))
        SDL_QueryTexture(texture, nullptr, nullptr, &size.width, &size.height);
    return size;
}

void Screen::clear(runtime::Color background) {
    SDL_SetRenderDrawColor(renderer_.get(), 0, 0, 0, 255);
    SDL_RenderClear(renderer_.get());
    fill({}, {1.0 * view_.width, 1.0 * view_.height}, background);
}

void Screen::draw(const runtime::Triangles& triangles) {
    SDL_Texture* texture = triangles.image.empty() ? nullptr : textureOf(triangles.image, triangles.transparent);
    if (texture)
        SDL_SetTextureScaleMode(texture, triangles.smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    std::vector<SDL_Vertex> vertices;
    vertices.reserve(triangles.vertices.size());
    for (const auto& [x, y, color, u, v] : triangles.vertices)
        vertices.push_back({{x, y}, {color.red, color.green, color.blue, color.alpha}, {u, v}});
    SDL_RenderGeometry(renderer_.get(), texture, vertices.data(), static_cast<int>(vertices.size()), nullptr, 0);
}

void Screen::fill(runtime::Point at, runtime::Point size, runtime::Color color) {
    const SDL_FRect box{static_cast<float>(at.x), static_cast<float>(at.y), static_cast<float>(size.x),
                        static_cast<float>(size.y)};
    SDL_SetRenderDrawColor(renderer_.get(), color.red, color.green, color.blue, color.alpha);
    SDL_RenderFillRectF(renderer_.get(), &box);
}

void Screen::show() {
    SDL_RenderPresent(renderer_.get());
}

} // namespace diorama
