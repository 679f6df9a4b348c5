#pragma once

#include <diorama/types.h>

#include <functional>
#include <optional>

// These types describe a frame as plain triangles and text, which any graphics library can draw.
namespace diorama::runtime {

struct Vertex {
    /// The position in pixels, from the top left of the view.
    float x = 0;
    float y = 0;
    /// The colour that multiplies the image's pixels, or the fill colour if there is no image.
    Color color;
    /// The texture coordinates, from 0 to 1 across the image.
    float u = 0;
    float v = 0;
};

struct Triangles {
    /// The absolute path of the image file. It is empty if the triangles have plain colours.
    std::string image;
    /// Pixels of the image that have this colour are not drawn.
    std::optional<Color> transparent;
    /// Whether to sample the image with linear filtering. Otherwise use the nearest pixel.
    bool smooth = false;
    /// Every three vertices form one triangle. The winding may be clockwise or anticlockwise.
    std::vector<Vertex> vertices;
};

struct Text {
    enum class Align { Left, Centre, Right };

    /// The top-left and bottom-right corners of a box in the view.
    struct Clip {
        Point min;
        Point max;
    };

    std::string text;
    /// The position of the text's top-left corner in the view. The text rotates about this point.
    Point at;
    double angle = 0;
    /// The width at which lines wrap.
    double width = 0;
    double fontSize = 20;
    Align align = Align::Left;
    Color color;
    /// If this is set, only the part of the text that lies inside the box is drawn.
    std::optional<Clip> clip{};
};

using DrawItem = std::variant<Triangles, Text>;

/// A draw item, and how its colours are combined with what is already drawn. Only the parts of rigs have another
/// mode than `Normal`. Such an item holds one part, and all its vertices have the same colour.
struct BlendedItem {
    /// In each formula, `source` is the item's colour multiplied by its alpha, and `below` is the colour that is
    /// already drawn.
    enum class Mode {
        /// source + below * (1 - alpha)
        Normal,
        /// source + below
        Add,
        /// source * below + below * (1 - alpha)
        Multiply,
        /// source + below * (1 - source)
        Screen
    };

    DrawItem item;
    Mode mode = Mode::Normal;
};

/// The visible part of the level.
struct View {
    Point centre;
    Size size;
};

/// A function that returns the size of an image. Your game supplies it, because the runtime never reads image
/// files. Return zero for a missing image, and that image is not drawn.
using ImageSizes = std::function<Size(const std::string& image)>;

} // namespace diorama::runtime
