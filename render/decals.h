#pragma once

#include "model/project/project.h"
#include "render/image_store.h"
#include "render/pixels.h"

#include <unordered_map>

namespace diorama {

/// A small object, drawn once so that it can be stamped wherever one looks like it.
struct Decal {
    /// In device pixels from the object's position.
    QRect area;
    /// It is drawn when it first comes into view.
    QImage image{};
    Sprite sprite{};
};

/// The decals of one project, at any scale. A reference to one lasts until the next `prepare`.
class Decals {
public:
    /// Call it before each layer. It forgets what the project no longer matches, or all if there is too much.
    void prepare(const Project& project);
    void clear();

    /// For objects that differ only in their names, places and properties, it is the same.
    Decal& of(const Object& object, double scale, double ticks);
    /// `ratio` is the device's pixels to a logical one.
    void draw(Decal& decal, ImageStore& images, const Object& object, double scale, double ticks, double ratio);

private:
    struct Entry {
        ObjectBody body;
        std::optional<Picture> picture;
        EntityTypeId entity;
        double scale = 1;
        /// That of an animated tile.
        int frame = 0;
        Decal decal;
    };

    /// Without its levels.
    Project project_;
    bool hasAnimatedTiles_ = false;
    std::unordered_multimap<std::uint64_t, Entry> entries_;
    qsizetype bytes_ = 0;
};

} // namespace diorama
