#include "model/exchange/tiled/collision_shapes.h"

#include "model/core/transform.h"
#include "model/exchange/tiled/tiled_properties.h"
#include "model/geometry/polygon.h"
#include "model/geometry/slope.h"
#include "model/io/choice_text.h"

#include <bitset>

namespace diorama {

namespace {

constexpr int samplesPerSide = 16;
/// Records which points of an even sample grid over the tile are solid, row by row.
using Coverage = std::bitset<std::size_t{samplesPerSide} * samplesPerSide>;

Coverage coverageOf(const std::vector<Vec2>& polygon, const Transform& toTile, Vec2 tileSize) {
    Coverage coverage;
    std::size_t sample = 0;
    // The samples are slightly off the centres of the grid's cells, so that none lies exactly on a diagonal.
    CellRange{{}, {samplesPerSide, samplesPerSide}}.forEach([&](Vec2i at) {
        coverage[sample++] =
            encloses(polygon, toTile.unmap(scaled(toVec2(at) + Vec2{0.35, 0.5}, tileSize / samplesPerSide)));
    });
    return coverage;
}

std::vector<Vec2> cornersOfBox(Vec2 size) {
    return {{}, {size.x, 0}, size, {0, size.y}};
}

std::vector<Vec2> outlineOfCollisionShape(const Element& object) {
    constexpr int ellipsePoints = 16;
    if (const Element* path = object.child("polygon") ? object.child("polygon") : object.child("polyline"))
        return pointsOfShape(*path);
    const Vec2 size = object.pair("width", "height");
    return object.child("ellipse") ? ellipseIn({{}, size}, ellipsePoints) : cornersOfBox(size);
}

} // namespace

Collision readCollisionShapes(const Element& tile, Vec2 tileSize, Losses& losses) {
    const Element& group = tile.childOrEmpty("objectgroup");
    if (group.children.empty()) {
        group.markRead();
        return Collision::None;
    }
    group.markRead();
    Coverage drawn;
    for (const Element& object : group.all("object")) {
        if (const std::optional<Collision> named = parseChoice<Collision>(classOf(object)))
            return *named;
        if (object.child("property") || !classOf(object).empty() || !object.text("name").empty())
            losses.add("the names, classes and properties of collision shapes were not imported", object);
        if (const std::vector<Vec2> outline = outlineOfCollisionShape(object); outline.size() > 2)
            drawn |=
                coverageOf(outline, Transform::place(object.pair("x", "y"), object.number("rotation")), tileSize);
    }
    const auto mismatchOf = [&](Collision collision) {
        const std::optional<Slope> slope = Slope::of(collision);
        return (drawn ^
                (slope ? coverageOf(slope->outline(), Transform::place({}, 0, tileSize), tileSize) : ~Coverage()))
            .count();
    };
    Collision slope = Collision::SlopeUp;
    for (const Choice<Collision>& choice : Choices<Collision>::all)
        if (isSlope(choice.value) && mismatchOf(choice.value) < mismatchOf(slope))
            slope = choice.value;
    const bool isLedge = (drawn >> (drawn.size() * 3 / 8)).none();
    const Collision nearest = drawn.none()                            ? Collision::None
                              : isLedge                               ? Collision::OneWay
                              : mismatchOf(slope) < drawn.size() / 10 ? slope
                                                                      : Collision::Solid;
    if (mismatchOf(nearest) > drawn.size() / 25)
        losses.add("a tile's collision shape matches none of Diorama's collision types, so it was imported as `" +
                       std::string(choiceOf(nearest).key) + '`',
                   group);
    return nearest;
}

void writeCollisionShape(Element& tile, Collision collision, Vec2 tileSize) {
    if (collision == Collision::None)
        return;
    Element& object = tile.add("objectgroup")
                          .set("draworder", "index")
                          .add("object")
                          .setNumber("id", 1)
                          .set("type", std::string(choiceOf(collision).key))
                          .setNumber("x", 0)
                          .setNumber("y", 0);
    if (const std::optional<Slope> slope = Slope::of(collision)) {
        std::vector<Vec2> points = slope->outline();
        for (Vec2& point : points)
            point = roundedTo(scaled(point, tileSize), 6);
        object.add("polygon").set("points", pointsText(points));
    } else {
        object.setNumber("width", tileSize.x)
            .setNumber("height", collision == Collision::OneWay ? tileSize.y / 4 : tileSize.y);
    }
}

std::vector<Vec2> pointsOfShape(const Element& shape) {
    const std::vector<double> numbers = shape.numbers("points");
    if (numbers.size() % 2 != 0)
        shape.rejectValue("points", "pairs of numbers");
    if (numbers.size() > 2 * limits::polygonPoints)
        shape.fail("the shape has more than the limit of " + std::to_string(limits::polygonPoints) + " points");
    std::vector<Vec2> points;
    for (std::size_t index = 0; index < numbers.size(); index += 2)
        points.push_back({numbers[index], numbers[index + 1]});
    return points;
}

std::string pointsText(const std::vector<Vec2>& points) {
    std::string text;
    for (const Vec2 point : points)
        text.append(text.empty() ? "" : " ").append(plainNumber(point.x)).append(",").append(plainNumber(point.y));
    return text;
}

} // namespace diorama
