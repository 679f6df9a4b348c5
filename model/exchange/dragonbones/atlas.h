#pragma once

#include "model/core/transform.h"
#include "model/exchange/import.h"

namespace diorama {

struct Texture {
    ImagePath image;
    /// Empty for all of the image.
    CellRange region{};
    /// Before its clear border was trimmed.
    Vec2 size{};
    /// From the region's unit square to the untrimmed picture's pixels.
    Transform placed{};
    /// The atlas holds it turned clockwise.
    bool isRotated = false;
};

/// The pictures of a `NAME_ske.json`: those of `NAME_tex.json` and `NAME_tex_0.json` and so on, or else files in
/// `NAME_texture`. Throws FileError.
class Atlas {
public:
    Atlas(const Element& skeleton, const ImageProbe& probe);

    /// Empty if there is none.
    std::optional<Texture> find(const std::string& name) const;

private:
    void add(const Element& atlas, const std::string& usualImage);

    const ImageProbe& probe_;
    /// The path up to `_ske`.
    QString stem_;
    std::map<std::string, Texture> textures_;
};

/// "dir/hero" for "dir/hero_ske.json".
QString stemOfSkeleton(const QString& path);

} // namespace diorama
