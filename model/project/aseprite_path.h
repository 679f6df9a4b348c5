#pragma once

#include "model/project/ids.h"

#include <optional>
#include <string_view>

namespace diorama {

/// One picture of an Aseprite file. In an `ImagePath` it is written as `hero.aseprite#frame=3&layer=Arm`.
struct AsepritePath {
    ImagePath file{};
    /// The index of the frame. The written form counts from 1, as Aseprite's timeline does.
    int frame = 0;
    /// The only layer or group that is shown. If it is empty, all visible layers are shown.
    std::string layer{};

    /// Returns nothing if the image is not an Aseprite file.
    static std::optional<AsepritePath> of(const ImagePath& image);
    ImagePath joined() const;

    bool operator==(const AsepritePath&) const = default;
};

bool hasAsepriteSuffix(std::string_view fileName);

/// Returns the file on disk that holds the image.
ImagePath fileOf(const ImagePath& image);

/// Returns a name for a copy of the image, without folder or suffix, such as "hero" or "hero-Arm-3".
std::string imageStemOf(const ImagePath& image);

/// Returns the same frame and layer of another file. If that is not an Aseprite file, it is returned as it is.
ImagePath withFile(const ImagePath& image, const ImagePath& file);

} // namespace diorama
