#pragma once

#include "model/project/ids.h"

#include <algorithm>
#include <filesystem>

namespace diorama {

inline std::filesystem::path pathFromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

inline std::string utf8FromPath(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

/// From a path as a file in `folder` spells it.
inline ImagePath resolveImagePath(std::string_view written, const std::filesystem::path& folder) {
    ImagePath image{std::string(written)};
    std::ranges::replace(image.text, '\\', '/');
    if (image.empty() || image.isBuiltIn())
        return image;
    return {utf8FromPath((folder / pathFromUtf8(image.text)).lexically_normal())};
}

/// As a file in `folder` spells it.
inline std::string writtenImagePath(const ImagePath& image, const std::filesystem::path& folder) {
    return image.isBuiltIn() ? image.text : utf8FromPath(pathFromUtf8(image.text).lexically_proximate(folder));
}

} // namespace diorama
