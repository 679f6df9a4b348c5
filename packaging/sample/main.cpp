// A small game on Diorama's runtime and SDL2.
//   diorama_sample [PROJECT]      plays it with the arrow keys and Space, and saves the run as last.diorama.yaml
//   diorama_sample REPLAY         shows the replay
//   diorama_sample REPLAY --hash  prints its last state hash, with no window

#include <SDL.h>
#include <diorama/game.h>
#define STB_IMAGE_IMPLEMENTATION
#include <stb_image.h>

#include <iomanip>
#include <iostream>
#include <map>
#include <set>

namespace {

using namespace diorama::runtime;

/// Says what went wrong, once for each cause, since the same call fails again in every frame.
void check(int result) {
    static std::set<std::string> reported;
    if (result < 0 && reported.insert(SDL_GetError()).second)
        std::cerr << "SDL: " << SDL_GetError() << '\n';
}

class Pictures {
public:
    explicit Pictures(SDL_Renderer* renderer) : renderer_(renderer) {}

    Size sizeOf(const std::string& image) {
        Size size;
        check(SDL_QueryTexture(textureOf(image), nullptr, nullptr, &size.width, &size.height));
        return size;
    }

    void draw(const Triangles& triangles) {
        SDL_Texture* texture = textureOf(triangles.image);
        if (texture)
            check(SDL_SetTextureScaleMode(texture, triangles.smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest));
        std::vector<SDL_Vertex> vertices;
        vertices.reserve(triangles.vertices.size());
        for (const auto& [x, y, color, u, v] : triangles.vertices)
            vertices.push_back({{x, y}, {color.red, color.green, color.blue, color.alpha}, {u, v}});
        check(SDL_RenderGeometry(renderer_, texture, vertices.data(), static_cast<int>(vertices.size()), nullptr,
                                 0));
    }

private:
    /// Null for plain colour, and for an image that cannot be read. The renderer owns it.
    SDL_Texture* textureOf(const std::string& image) {
        const auto [found, isNew] = textures_.try_emplace(image);
        Size size;
        if (stbi_uc* pixels = isNew ? stbi_load(image.c_str(), &size.width, &size.height, nullptr, 4) : nullptr) {
            found->second = SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                                              size.width, size.height);
            check(found->second ? 0 : -1);
            check(SDL_UpdateTexture(found->second, nullptr, pixels, size.width * 4));
            check(SDL_SetTextureBlendMode(found->second, SDL_BLENDMODE_BLEND));
            stbi_image_free(pixels);
        }
        return found->second;
    }

    SDL_Renderer* renderer_;
    std::map<std::string, SDL_Texture*> textures_;
};

Buttons heldButtons() {
    const auto held = [keys = SDL_GetKeyboardState(nullptr)](SDL_Scancode key) { return keys[key] != 0; };
    return {held(SDL_SCANCODE_LEFT), held(SDL_SCANCODE_UP),    held(SDL_SCANCODE_RIGHT),
            held(SDL_SCANCODE_DOWN), held(SDL_SCANCODE_SPACE), held(SDL_SCANCODE_X)};
}

bool wantsToQuit() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;)
        if (event.type == SDL_QUIT)
            return true;
    return false;
}

void drawFrame(const Game& game, SDL_Renderer* renderer, Pictures& pictures) {
    const Color sky = game.level().background;
    check(SDL_SetRenderDrawColor(renderer, sky.red, sky.green, sky.blue, 255));
    check(SDL_RenderClear(renderer));
    for (const DrawItem& item :
         game.draw(game.view(), [&](const std::string& image) { return pictures.sizeOf(image); }))
        if (const Triangles* triangles = std::get_if<Triangles>(&item))
            pictures.draw(*triangles);
    SDL_RenderPresent(renderer);
}

/// Until the run is over or the window is closed. False if there can be no window.
bool play(const Project& project, Game& game) {
    const Size view = project.settings().view;
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    if (SDL_CreateWindowAndRenderer(view.width, view.height, SDL_WINDOW_RESIZABLE, &window, &renderer) != 0)
        return false;
    SDL_SetWindowTitle(window, project.name().c_str());
    check(SDL_RenderSetLogicalSize(renderer, view.width, view.height));
    check(SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND));
    Pictures pictures(renderer);
    const std::vector<Buttons> recorded = project.replayInputs();
    const Uint64 start = SDL_GetTicks64();
    while (game.outcome() == Outcome::Running && !wantsToQuit()) {
        const Uint64 due = (SDL_GetTicks64() - start) * ticksPerSecond / 1000;
        for (auto tick = static_cast<std::size_t>(game.tick()); tick < due; ++tick) {
            game.step(tick < recorded.size() ? recorded[tick] : heldButtons());
            for (const Event& event : game.events())
                if (event.kind == Event::Kind::Collected)
                    std::cout << "Score " << game.score() << '\n';
        }
        drawFrame(game, renderer, pictures);
        SDL_Delay(4);
    }
    SDL_DestroyRenderer(renderer);
    SDL_Quit();
    return true;
}

int fail(const std::string& message) {
    std::cerr << message << '\n';
    return 2;
}

} // namespace

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape)
    const Result<Project> project = Project::load(argc > 1 ? argv[1] : EXAMPLE);
    if (!project)
        return fail(project.error().message());
    Result<Game> game = project->isReplay() ? Game::startReplay(*project) : Game::start(*project);
    if (!game)
        return fail(game.error().message());

    if (argc > 2 && std::string(argv[2]) == "--hash")
        for (const Buttons buttons : project->replayInputs())
            game->step(buttons);
    else if (!play(*project, *game))
        return fail(SDL_GetError());
    else if (const std::optional<Error> error =
                 project->isReplay() ? std::nullopt : game->saveReplay("last.diorama.yaml"))
        return fail(error->message());
    std::cout << std::hex << std::setfill('0') << std::setw(16) << game->hash() << '\n';
}
