#pragma once

#include "model/core/box.h"
#include "model/core/color.h"
#include "model/core/transform.h"
#include "model/project/rigs/mesh.h"
#include "model/project/rigs/region.h"

#include <optional>

namespace diorama {

/// An alternative image for a part, called a "swap". It is shown when an animation key selects its `name`, or when
/// its `skin` is in use. If the swap has both a name and a skin, both must match.
struct ImageSwap {
    std::string name;
    SkinId skin;
    ImagePath image;
    Vec2i regionAt{};
    Vec2i regionSize{};
    Vec2 size{32, 32};
    Vec2 offset{};
    Source source{};

    bool operator==(const ImageSwap&) const = default;
};

template <>
struct Schema<ImageSwap> {
    static constexpr std::string_view title = "Image swap";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr FieldList fields{
        field(&ImageSwap::name, "name", "Swap name",
              "The name that image keys use to select this swap. A swap with no name replaces the part's own "
              "image in its skin."),
        field(&ImageSwap::skin, "skin", "Skin",
              "The skin that the swap belongs to. If not set, the swap is used in all skins."),
        field(&ImageSwap::image, "image", "Image", "The image that the swap shows."),
        regionAtField<ImageSwap>(),
        regionSizeField<ImageSwap>(),
        field(&ImageSwap::size, "size", "Size",
              "The width and height at which the image is drawn. With 0, nothing is shown.")
            .in(Unit::Pixels)
            .range(0, 1e6),
        field(&ImageSwap::offset, "offset", "Offset",
              "The offset from the centre of the part's own image to the centre of this image.")
            .in(Unit::Pixels),
    };
};

enum class PartShape { Circle, Box, Image };

template <>
struct Choices<PartShape> {
    static constexpr std::array all{Choice<PartShape>{PartShape::Circle, "circle", "Circle"},
                                    Choice<PartShape>{PartShape::Box, "box", "Box"},
                                    Choice<PartShape>{PartShape::Image, "image", "Image"}};
};

/// How a part's colours are combined with what lies behind it.
enum class BlendMode { Normal, Add, Multiply, Screen };

template <>
struct Choices<BlendMode> {
    static constexpr std::array all{Choice<BlendMode>{BlendMode::Normal, "normal", "Normal"},
                                    Choice<BlendMode>{BlendMode::Add, "add", "Add"},
                                    Choice<BlendMode>{BlendMode::Multiply, "multiply", "Multiply"},
                                    Choice<BlendMode>{BlendMode::Screen, "screen", "Screen"}};
};

/// A circle, box or image that is attached to a bone. Parts are the visible pieces of a rig.
struct Part {
    PartId id;
    BoneId bone;
    PartShape shape = PartShape::Circle;
    ImagePath image;
    Vec2i regionAt;
    Vec2i regionSize;
    double radius = 16;
    Vec2 size{32, 32};
    Vec2 at;
    double angle = 0;
    Vec2 pivot{0.5, 0.5};
    bool flipX = false;
    bool flipY = false;
    Color color{0xf2b84b};
    Color tint{0xffffff};
    SharedList<ImageSwap> swaps;
    std::string restSwap{};
    std::optional<Mesh> mesh;
    Source source;
    BlendMode blend = BlendMode::Normal;
    PartId mask{};
    bool isShown = true;
    bool visible = true;
    bool locked = false;

    /// Returns the transform from the part's local coordinates, whose origin is the pivot, to its bone's
    /// coordinates.
    Transform frame() const { return Transform::place(at, angle, {flipX ? -1.0 : 1.0, flipY ? -1.0 : 1.0}); }
    /// Returns the part's bounds in its local coordinates.
    Box box() const {
        return shape == PartShape::Circle ? Box().grown(radius) : Box::at(-scaled(pivot, size), size);
    }

    bool operator==(const Part&) const;
};

inline bool isCircle(const Part& part) {
    return part.shape == PartShape::Circle;
}

inline bool hasCorners(const Part& part) {
    return part.shape != PartShape::Circle;
}

inline bool isImage(const Part& part) {
    return part.shape == PartShape::Image;
}

inline bool isColoured(const Part& part) {
    return part.shape != PartShape::Image;
}

inline bool hasSwaps(const Part& part) {
    return !part.swaps.empty();
}
inline bool isMeshed(const Part& part) {
    return isImage(part) && part.mesh;
}

/// Returns the part's colour in the rest pose: the tint of an image, or the colour of a shape. A colour key in a
/// clip replaces this value.
inline Color restColor(const Part& part) {
    return isImage(part) ? part.tint : part.color;
}

/// Returns the image that a part shows for a swap name and a skin. A swap that matches the name takes priority
/// over one that matches only the skin. If no swap matches, the result is the part's own image.
inline ImageSwap shownImage(const Part& part, std::string_view name, const SkinId& skin) {
    for (const std::string_view wanted : {name, std::string_view()})
        for (const SkinId& from : {skin, SkinId()})
            for (const ImageSwap& swap : part.swaps)
                if (swap.name == wanted && swap.skin == from && !(wanted.empty() && from.empty()))
                    return swap;
    return {{}, {}, part.image, part.regionAt, part.regionSize, part.size};
}

/// Returns the bounds of the shown image in the part's local coordinates.
inline Box boxOfShown(const Part& part, const ImageSwap& shown) {
    return Box::centred(part.box().centre() + shown.offset, shown.size);
}

template <>
struct Schema<Part> {
    static constexpr std::string_view title = "Part";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr FieldList fields{
        idField<Part>("The part's name. It must be unique in its rig."),
        field(&Part::bone, "bone", "Bone",
              "The bone that the part is attached to. If not set, the part is attached to the rig's origin."),
        field(&Part::shape, "shape", "Shape", "Whether the part is a circle, a box or an image.")
            .presence(Presence::AlwaysWritten),
        field(&Part::image, "image", "Image", "The image that an image part shows.").onlyIf(isImage),
        regionAtField<Part>(),
        regionSizeField<Part>(),
        field(&Part::radius, "radius", "Radius", "The radius of a circle part.")
            .in(Unit::Pixels)
            .range(0, 1e6)
            .onlyIf(isCircle),
        field(&Part::size, "size", "Size", "The width and height of a box or image part.")
            .in(Unit::Pixels)
            .range(0, 1e6)
            .onlyIf(hasCorners),
        field(&Part::at, "at", "Position", "The position of the part's pivot, relative to its bone.")
            .in(Unit::Pixels),
        field(&Part::angle, "angle", "Angle", "The part's rotation around its pivot, relative to its bone.")
            .in(Unit::Degrees)
            .onlyIf(hasCorners),
        field(&Part::pivot, "pivot", "Pivot",
              "The point that a box or image rotates around, from [0, 0] at its top left to [1, 1] at its bottom "
              "right.")
            .range(-100, 100)
            .onlyIf(hasCorners),
        field(&Part::flipX, "flip_x", "Flip horizontally", "Mirrors the part horizontally around its pivot.")
            .onlyIf(hasCorners),
        field(&Part::flipY, "flip_y", "Flip vertically", "Mirrors the part vertically around its pivot.")
            .onlyIf(hasCorners),
        field(&Part::color, "color", "Colour", "The colour of a circle or box part.").onlyIf(isColoured),
        field(&Part::tint, "tint", "Tint", "The image's colours are multiplied by this colour.").onlyIf(isImage),
        field(&Part::blend, "blend", "Blend mode",
              "How the part's colours are combined with what lies behind it."),
        field(&Part::mask, "mask", "Clipping mask",
              "Another part, whose circle, box or mesh outline clips this part. The mask need not be shown."),
        field(&Part::isShown, "drawn", "Shown", "Whether the part is shown while no key says otherwise."),
        field(&Part::visible, "visible", "Visible",
              "Whether the rig's tab shows the part. It has no effect on play.")
            .notInInspector(),
        field(&Part::locked, "locked", "Locked", "A locked part cannot be changed with the mouse.")
            .notInInspector(),
        field(&Part::swaps, "swaps", "Image swaps", "Alternative images, which keys and skins can select."),
        field(&Part::restSwap, "shows", "Default swap",
              "The name of the swap that is shown when no key selects another.")
            .onlyIf(hasSwaps),
        field(&Part::mesh, "mesh", "Mesh", "A mesh that lets several bones deform the image."),
    };
};

} // namespace diorama
