#pragma once

#include <diorama/types.h>

#include <functional>
#include <optional>

// A frame as plain triangles, which any graphics library can draw.
namespace diorama::runtime {

struct Vertex {
    /// In pixels from the top left of the view.
    float x = 0;
    float y = 0;
    /// Multiplies the image.
    Color color;
    /// On the image, from 0 to 1.
    float u = 0;
    float v = 0;
};

struct Triangles {
    /// A file's absolute path; empty for plain colour.
    std::string image;
    /// Pixels of the image that have this colour are not drawn.
    std::optional<Color> transparent;
    /// Whether to filter the image, rather than keep square pixels.
    bool smooth = false;
    /// Three for each triangle, in either winding.
    std::vector<Vertex> vertices;
};

struct Text {
    enum class Align { Left, Centre, Right };

    std::string text;
    /// Its top-left corner in the view, which it turns about.
    Point at;
    double angle = 0;
    /// Lines wrap at this.
    double width = 0;
    double fontSize = 20;
    Align align = Align::Left;
    Color color;
};

using DrawItem = std::variant<Triangles, Text>;

/// The part of the level that is in sight.
struct View {
    Point centre;
    Size size;
};

/// The runtime reads no image, so it asks your game for an image's size. Give zero for one that is missing, and it
/// is left out.
using ImageSizes = std::function<Size(const std::string& image)>;

} // namespace diorama::runtime
