#pragma once

#include <SDL.h>

#include <iostream>
#include <set>
#include <string>

namespace diorama {

/// Whether an SDL call's result says that it worked. If not, `failure` and SDL's reason go to standard error, but
/// only once, since the same call will fail in every frame.
inline bool succeeded(int result, std::string_view failure) {
    static std::set<std::string, std::less<>> reported;
    if (result < 0 && reported.emplace(failure).second)
        std::cerr << failure << ": " << SDL_GetError() << '\n';
    return result >= 0;
}

} // namespace diorama
