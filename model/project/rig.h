#pragma once

#include "model/core/color.h"
#include "model/core/vec2.h"
#include "model/project/clip.h"

namespace diorama {

struct Bone {
    BoneId id;
    BoneId parent;
    Vec2 at;
    double angle = 0;
    double length = 0;
    Source source;

    bool operator==(const Bone&) const = default;
};

template <>
struct Schema<Bone> {
    static constexpr std::string_view title = "Bone";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr std::tuple fields{
        idField<Bone>("Its name; unique in its rig."),
        field(&Bone::parent, "parent", "Parent", "The bone that carries it."),
        field(&Bone::at, "at", "Joint", "Where its joint rests, in the parent's frame.").in(Unit::Pixels),
        field(&Bone::angle, "angle", "Angle", "Its angle at rest, in the parent's frame.").in(Unit::Degrees),
        field(&Bone::length, "length", "Length", "From its joint to its tip.").in(Unit::Pixels).range(0, 1e6),
    };
};

enum class PartShape { Circle, Box, Image };

template <>
struct Choices<PartShape> {
    static constexpr std::array all{Choice<PartShape>{PartShape::Circle, "circle", "Circle"},
                                    Choice<PartShape>{PartShape::Box, "box", "Box"},
                                    Choice<PartShape>{PartShape::Image, "image", "Image"}};
};

struct Part {
    PartId id;
    BoneId bone;
    PartShape shape = PartShape::Circle;
    ImagePath image;
    double radius = 16;
    Vec2 size{32, 32};
    Vec2 at;
    double angle = 0;
    Color color{0xf2b84b};
    Source source;

    bool operator==(const Part&) const = default;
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

template <>
struct Schema<Part> {
    static constexpr std::string_view title = "Part";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr std::tuple fields{
        idField<Part>("Its name; unique in its rig."),
        field(&Part::bone, "bone", "Bone", "The bone that carries it. Without one it stays at the rig's origin."),
        field(&Part::shape, "shape", "Shape", "What is drawn.").presence(Presence::AlwaysWritten),
        field(&Part::image, "image", "Image", "An image part's picture.").onlyIf(isImage),
        field(&Part::radius, "radius", "Radius", "A circle's radius.")
            .in(Unit::Pixels)
            .range(0, 1e6)
            .onlyIf(isCircle),
        field(&Part::size, "size", "Size", "A box's or image's width and height.")
            .in(Unit::Pixels)
            .range(0, 1e6)
            .onlyIf(hasCorners),
        field(&Part::at, "at", "Centre", "Its centre, in the bone's frame.").in(Unit::Pixels),
        field(&Part::angle, "angle", "Angle", "Its angle, in the bone's frame.")
            .in(Unit::Degrees)
            .onlyIf(hasCorners),
        field(&Part::color, "color", "Colour", "A circle's or box's colour.").onlyIf(isColoured),
    };
};

struct Rig {
    RigId id;
    SharedList<Bone> bones;
    SharedList<Part> parts;
    SharedList<Clip> clips;
    Source source;

    bool operator==(const Rig&) const = default;
};

template <>
struct Schema<Rig> {
    static constexpr std::string_view title = "Rig";
    static constexpr Layout layout = Layout::Block;
    static constexpr std::tuple fields{
        idField<Rig>(),
        field(&Rig::bones, "bones", "Bones", "The skeleton, in any order."),
        field(&Rig::parts, "parts", "Parts", "What is drawn, from back to front."),
        field(&Rig::clips, "clips", "Clips", "Its animations."),
    };
};

} // namespace diorama
