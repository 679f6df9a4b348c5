#pragma once

#include "model/core/convex_pieces.h"
#include "model/present/draw/picture_fit.h"
#include "model/present/figure.h"
#include "model/rig/skinning.h"

#include <deque>
#include <memory>

// The items of a draw list. Each says what to draw, and nothing about the object or layer that it came from, so a
// back end needs no knowledge of object kinds. Positions are in the world, unless a comment says otherwise.
namespace diorama {

/// A box of one colour with crisp edges, such as a panel of the HUD.
struct BoxGraphic {
    Box box;
    Color color;
};

/// Text in the game's font, which wraps at `width` and is aligned within that width.
struct TextGraphic {
    std::string text;
    /// The top-left corner, which the text turns about.
    Vec2 at;
    double width = 0;
    double fontSize = 20;
    TextAlign align = TextAlign::Left;
    Color color{0xffffff};
    double angle = 0;
};

/// A tile, a block of tiles or a whole image, drawn into a box.
struct TileGraphic {
    TilesetId tileset;
    /// The tile's number. For an animated tile, this is the frame that shows now.
    int tile = 0;
    Flips flips{};
    /// Places the box, whose top-left corner is at the frame's origin.
    Transform frame;
    Vec2 size;
    /// Whether whole copies of the tile stand side by side in the box, in place of one that is stretched.
    bool repeats = false;
    /// Whether a box that is smaller than the tile smooths it. If not, only zooming out smooths it, as in Tiled.
    bool smoothsToFit = true;
    double opacity = 1;
    /// Whether only the left half of the box is drawn, as for half a heart. Such a tile does not repeat.
    bool isHalf = false;
    /// The columns and rows of a block, whose top-left tile is `tile`.
    Vec2i block{1, 1};
    /// If this is set, it is drawn in place of the tiles.
    ImagePath image{};
    /// If this is above 0, the picture keeps its proportions, and is as tall as the box unless it would then be
    /// wider than this. It stands on the middle of the box's bottom edge.
    double maxWidth = 0;
    /// Unless its mode is automatic, this decides how the picture fills the box, and `repeats`, `isHalf` and
    /// `maxWidth` are not used.
    PictureFit fit{};
    /// How far a picture at its full size may reach past the box.
    double overhang = 0;

    /// Returns the part of the frame that a picture of that size fills.
    Box boxFor(Vec2i imageSize) const;
    /// Returns how many copies stand side by side, for a tile whose image has that size.
    int copies(Vec2i imageSize) const;
};

/// A part of an image, and how it is coloured and filtered.
struct TextureRegion {
    ImagePath image;
    /// The pixels that are used. An empty range means the whole image.
    CellRange region{};
    /// Whether pixels stay square when the image is enlarged.
    bool isPixelArt = false;
    /// Multiplies the image's colours.
    Color tint{0xffffff};
    /// If this is set, the image is drawn in shades of this one colour.
    std::optional<Color> monochrome{};
};

/// Triangles that bend a texture.
struct TextureMesh {
    /// Each point's place on the texture, from (0, 0) to (1, 1). The texture is transparent outside that square.
    std::vector<Vec2> texturePoints;
    /// Each point's place in the world.
    std::vector<Vec2> points;
    std::vector<MeshTriangle> triangles;
};

/// A texture that fills `box` within `frame`. With a mesh, the mesh places the texture, and the frame and the box
/// only tell how large it appears.
struct ImageGraphic {
    TextureRegion texture;
    Transform frame;
    Box box;
    std::optional<TextureMesh> mesh{};
};

/// A line whose width counts pixels of the surface, at any zoom. It has round ends and corners.
struct StrokeStyle {
    Color color;
    double width = 1;
};

/// A shape with an optional fill, and strokes along its edge.
struct ShapeGraphic {
    struct Polygon {
        std::vector<Vec2> points;
        std::vector<std::vector<Vec2>> holes{};
    };
    struct Line {
        std::vector<Vec2> points;
    };
    struct Rectangle {
        Box box;
    };
    struct Ellipse {
        Box box;
    };
    /// A circle round the frame's origin, whose radius counts pixels of the surface.
    struct Dot {
        double radius = 0;
    };
    using Shape = std::variant<Polygon, Line, Rectangle, Ellipse, Dot>;

    Transform frame;
    Shape shape;
    std::optional<Color> fill{};
    /// The strokes are drawn over the fill, in this order.
    std::vector<StrokeStyle> strokes{};
};

/// An image or a shape that has a blend mode or a clipping mask.
struct CompositeGraphic {
    std::variant<ImageGraphic, ShapeGraphic> content;
    BlendMode blend = BlendMode::Normal;
    /// The region in which the content is drawn. It is never empty.
    std::optional<ConvexPieces> mask{};
};

/// A disc of light, which fades from `color` at its centre to transparent at its edge.
struct GlowGraphic {
    Vec2 centre;
    double radius = 0;
    Color color;
};

/// Marks the place of something that is missing from the project. A game leaves it out.
struct PlaceholderGraphic {
    Box box;
};

struct Sprite;
/// Sprites are only ever added to a table, so an index into it stays valid and keeps its meaning.
using SpriteTable = std::deque<Sprite>;

/// Many copies of a few sprites. A back end may draw each sprite once, and place its copies on whole pixels.
struct CopiesGraphic {
    struct Copy {
        /// An index into `sprites`.
        std::size_t sprite = 0;
        Vec2 at;
    };

    std::shared_ptr<const SpriteTable> sprites;
    /// The copies from back to front.
    std::vector<Copy> copies{};
};

using Graphic = std::variant<BoxGraphic, TextGraphic, TileGraphic, ImageGraphic, Figure, ShapeGraphic, GlowGraphic,
                             PlaceholderGraphic, CopiesGraphic, CompositeGraphic>;

/// Graphics from back to front.
using Graphics = std::vector<Graphic>;

/// A small drawing round the origin, which is shown in many places.
struct Sprite {
    Graphics graphics;
    /// Holds all of the graphics, except for the parts whose size counts pixels of the surface.
    Box bounds;
    /// How many pixels of the surface the strokes and dots may reach past `bounds`.
    double margin = 0;
    /// Whether any of the graphics has a blend mode, so that the sprite cannot be drawn ahead of time.
    bool hasBlendMode = false;
};

/// Makes a graphic translucent, by multiplying its opacity. Placeholders and copies of sprites stay as they are.
void fade(Graphic& graphic, double opacity);

/// Multiplies the graphic's colours by a tint. Returns false, and changes nothing, for a graphic that has no
/// colours of its own, such as a tile.
bool multiplyColors(Graphic& graphic, Color tint);

/// Returns whether any of the graphics has a blend mode. They must then be drawn directly on what lies behind
/// them.
bool hasBlendMode(const Graphics& graphics);

/// Measures the graphics. Text can run out of its box, so a sprite with text gets bounds larger than any level.
Sprite makeSprite(Graphics graphics);

} // namespace diorama
