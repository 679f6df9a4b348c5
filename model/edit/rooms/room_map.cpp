#include "model/edit/rooms/room_map.h"

#include "model/core/text.h"
#include "model/edit/objects/objects.h"
#include "model/geometry/outline.h"
#include "model/project/objects/object_parts.h"
#include "model/project/resolve.h"
#include "model/project/schema/walk.h"

namespace diorama {
namespace {

/// Enough to hide the rounding errors of flipping, and to keep every position that a user can type.
constexpr int keptDecimals = 6;

/// Subtracting from 0 never gives -0, which would be written to the file.
Vec2 transformedDirection(Vec2 vector, StampTransform transform) {
    switch (transform) {
    case StampTransform::FlipHorizontal:
        return {0 - vector.x, vector.y};
    case StampTransform::FlipVertical:
        return {vector.x, 0 - vector.y};
    case StampTransform::Clockwise:
        return {0 - vector.y, vector.x};
    case StampTransform::Anticlockwise:
        break;
    }
    return {vector.y, 0 - vector.x};
}

/// Transforms an angle that says which way something moves.
double transformedHeading(double degrees, StampTransform transform) {
    const double turned = shortestRotation(transform == StampTransform::FlipHorizontal ? 180 - degrees
                                           : transform == StampTransform::FlipVertical ? 0 - degrees
                                           : transform == StampTransform::Clockwise    ? degrees + 90
                                                                                       : degrees - 90);
    return turned == -180 ? 180 : roundedTo(turned, keptDecimals);
}

void transformDirectionsIn(Object& object, StampTransform transform) {
    if (Agent* agent = object.as<Agent>())
        agent->velocity = transformedDirection(agent->velocity, transform);
    changeValuesIf<SpawnWave>(
        object, [](const SpawnWave& wave) { return wave.direction.has_value(); },
        [&](SpawnWave& wave) { wave.direction = transformedHeading(wave.direction.value_or(0), transform); });
    changeValues<RuleAction>(object, [&](RuleAction& action) {
        action.offset = transformedDirection(action.offset, transform);
        // An angle that is calculated cannot be mirrored.
        const std::optional<double> angle = action.angle.text.empty() ? 0 : parseNumber<double>(action.angle.text);
        if (hasAim(action) && action.aim == Aim::Fixed && angle) {
            const double heading = transformedHeading(*angle, transform);
            action.angle = {heading == 0 ? std::string() : numberText(heading)};
        }
    });
}

void transformShapeOf(Object& object, StampTransform transform) {
    double* angle = angleOfObject(object);
    const bool isHeading = traitsOf(object).anchor == Anchor::Centre;
    if (angle && (isHeading || rotates(transform))) {
        *angle = transformedHeading(*angle, transform);
    } else if (rotates(transform)) {
        for (std::vector<Vec2>* ring : ringsOf(object))
            for (Vec2& point : *ring)
                point = transformedDirection(point, transform);
    } else if (!isPlayer(object)) {
        // A player is left out, because its picture already turns to the way that it walks.
        flipObject(object, transform == StampTransform::FlipHorizontal ? Axis::X : Axis::Y);
        if (angle)
            *angle = transformedHeading(*angle, StampTransform::FlipVertical);
    }
}

} // namespace

RoomMap RoomMap::inPlace(const CellRange& cells, StampTransform transform, const CellRange& room) {
    if (!rotates(transform))
        return {cells, cells.min, transform};
    const Vec2i size = cells.size();
    // The division rounds towards zero, so that a second rotation undoes the shift of the first.
    const Vec2i centred = cells.min + Vec2i{(size.x - size.y) / 2, (size.y - size.x) / 2};
    return {cells,
            {std::max(room.min.x, std::min(centred.x, room.max.x - size.y)),
             std::max(room.min.y, std::min(centred.y, room.max.y - size.x))},
            transform};
}

CellRange RoomMap::target() const {
    const Vec2i size = source.size();
    return {corner, corner + (transform && rotates(*transform) ? Vec2i{size.y, size.x} : size)};
}

Vec2 RoomMap::map(Vec2 point, Vec2i tileSize) const {
    Vec2 fromCentre = point - boxOf(source, tileSize).centre();
    if (transform)
        fromCentre = transformedDirection(fromCentre, *transform);
    if (transform && rotates(*transform))
        fromCentre = {fromCentre.x * tileSize.x / tileSize.y, fromCentre.y * tileSize.y / tileSize.x};
    return boxOf(target(), tileSize).centre() + fromCentre;
}

CellRange RoomMap::map(const CellRange& cells) const {
    const Vec2i unit{1, 1};
    return cellsUnder(Box::between(map(toVec2(cells.min), unit), map(toVec2(cells.max), unit)), unit);
}

CellSet RoomMap::map(const CellSet& cells, const CellRange& room) const {
    if (cells == CellSet(source))
        return CellSet(target().clippedTo(room));
    CellSet result;
    for (const CellRange& run : cells.runs())
        result.add(map(run).clippedTo(room));
    return result;
}

Cell transformedCell(const Project& project, const std::vector<TilesetId>& tilesets, Cell cell,
                     StampTransform transform) {
    if (cell.empty())
        return cell;
    const Cell flipped(cell.slot(), cell.tile(), transformedFlips(cell.flips(), transform));
    const Tileset* values = cell.slot() < tilesets.size() ? project.tilesets.find(tilesets[cell.slot()]) : nullptr;
    if (!values || !values->holdsValues)
        return flipped;
    const Tile* own = values->tiles.find(cell.tile());
    const std::optional<Slope> wanted = own ? Slope::of(own->collision, flipped.flips()) : std::nullopt;
    if (!wanted)
        return {cell.slot(), cell.tile()};
    // If a set has several materials, the second slope up is paired with the second slope down.
    std::size_t rank = 0;
    std::vector<int> fitting;
    for (const Tile& value : values->tiles) {
        rank += value.id < own->id && value.collision == own->collision ? 1 : 0;
        if (const std::optional<Slope> slope = Slope::of(value.collision);
            slope && slope->inward == wanted->inward && slope->offset == wanted->offset)
            fitting.push_back(value.id);
    }
    return fitting.empty() ? flipped : Cell(cell.slot(), fitting[std::min(rank, fitting.size() - 1)]);
}

void changePoints(Properties& properties, const std::function<Vec2(Vec2)>& change) {
    const auto move = [&](Vec2& point) { point = Box{}.grown(limits::coordinate).clamp(change(point)); };
    changeValuesIf<Property>(
        properties, [](const Property& property) { return property.as<TypedValue<Vec2>>() != nullptr; },
        [&](Property& property) {
            TypedValue<Vec2>& points = *property.as<TypedValue<Vec2>>();
            for (std::size_t item = 0; item < (property.isList ? points.values.size() : 1); ++item)
                if (!property.isEmptyAt(item))
                    move(property.isList ? points.values[item] : points.value);
        });
}

void shiftObject(Object& object, Vec2 offset) {
    const auto moved = [&](Vec2 point) { return roundedTo(point + offset, keptDecimals); };
    object.at = moved(object.at);
    changePoints(object.properties, moved);
    clampToRanges(object);
}

void mapObject(const Project& project, Object& object, const RoomMap& map, Vec2i tileSize, Vec2 layerOffset) {
    const auto centre = [&] { return aimPoint(resolved(project, object)) + layerOffset; };
    const Vec2 target = map.map(centre(), tileSize);
    if (map.transform) {
        transformShapeOf(object, *map.transform);
        transformDirectionsIn(object, *map.transform);
    }
    object.at = roundedTo(object.at + target - centre(), keptDecimals);
    changePoints(object.properties, [&](Vec2 point) { return roundedTo(map.map(point, tileSize), keptDecimals); });
    clampToRanges(object);
}

bool namesCell(const RuleAction& action) {
    return action.kind == ActionKind::SetTile && !action.layer.empty();
}

Vec2i storableCell(const Level& level, Vec2i cell) {
    return CellRange{{}, {limits::levelSide, limits::levelSide}}.contains(cell) ? cell : level.size;
}

} // namespace diorama
