#pragma once

#include <SDL.h>
#include <diorama/draw.h>

#include <map>
#include <memory>

namespace diorama {

/// A window that draws the runtime's triangles. Its constructor throws std::runtime_error if there can be none.
class Screen {
public:
    Screen(const std::string& title, runtime::Size view, bool fullScreen);

    void toggleFullScreen();
    /// Zero, after a line on standard error, for an image that cannot be read.
    runtime::Size sizeOf(const std::string& image);

    void clear(runtime::Color background);
    void draw(const runtime::Triangles& triangles);
    void fill(runtime::Point at, runtime::Point size, runtime::Color color);
    void show();

private:
    template <class Handle>
    using Owned = std::unique_ptr<Handle, void (*)(Handle*)>;

    /// Null if the image cannot be read.
    SDL_Texture* textureOf(const std::string& image, std::optional<runtime::Color> transparent);

    runtime::Size view_;
    Owned<SDL_Window> window_{nullptr, SDL_DestroyWindow};
    Owned<SDL_Renderer> renderer_{nullptr, SDL_DestroyRenderer};
    /// By image and transparent colour.
    std::map<std::pair<std::string, int>, Owned<SDL_Texture>> textures_;
};

} // namespace diorama
