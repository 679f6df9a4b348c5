#include "model/edit/prefabs/copy_overrides.h"

#include "model/edit/objects/objects.h"
#include "model/edit/prefabs/copy_contents.h"
#include "model/edit/prefabs/copy_links.h"
#include "model/edit/prefabs/copy_orientation.h"
#include "model/edit/prefabs/copy_tiles.h"
#include "model/edit/prefabs/copy_updates.h"

namespace diorama {
namespace {

/// Is called for a field that differs. If it returns true, the field is reverted.
using FieldJudge = std::function<bool(const FieldInfo&)>;

/// Custom properties are left out, because each is an override of its own.
template <class Struct>
void judgeFields(Struct& actual, const Struct& expected, const FieldJudge& reverts) {
    forEachField<Struct>([&]<class Value>(const Field<Struct, Value>& field) {
        Value& value = actual.*field.member;
        const Value& wanted = expected.*field.member;
        if (std::is_same_v<Value, Properties> || value == wanted)
            return;
        if constexpr (std::is_same_v<Value, ObjectBody>)
            if (value.index() == wanted.index())
                return std::visit(
                    [&]<class Kind>(Kind& kind) { judgeFields(kind, std::get<Kind>(wanted), reverts); }, value);
        if (reverts(field.info))
            value = wanted;
    });
}

void addOverridesOfObject(Object actual, Object expected, std::vector<PrefabOverride>& found) {
    takeIdentityOf(actual, expected);
    judgeFields(actual, expected, [&](const FieldInfo& info) {
        found.push_back({PrefabOverride::Kind::Field, actual.id, std::string(info.key), std::string(info.label)});
        return false;
    });
    const auto add = [&](const Property& property) {
        found.push_back({PrefabOverride::Kind::Property, actual.id, property.id.text(), property.id.text()});
    };
    for (const Property& property : actual.properties)
        if (const Property* wanted = expected.properties.find(property.id); !wanted || *wanted != property)
            add(property);
    for (const Property& property : expected.properties)
        if (!actual.properties.find(property.id))
            add(property);
}

std::vector<Vec2i> overriddenCellsOf(const Project& project, const Level& level, std::size_t index,
                                     const Piece& piece) {
    const PrefabCopy& copy = level.prefabCopies[index];
    CellSet changed;
    for (const Layer& part : piece.layers) {
        const PrefabLayerLink* link = copy.layers.find(PrefabPartId(part.id.text()));
        const TileLayer wanted = tilesOfPart(piece, PrefabPartId(part.id.text()));
        const auto add = [&](Vec2i cell) {
            changed.add(CellRange::between(cell, cell).movedBy(copy.cell).clippedTo(level.cells()));
        };
        if (!link || !level.layers.find(link->layer)) {
            wanted.cells.forEachFilled([&](Vec2i cell, Cell) { add(cell); });
            continue;
        }
        const CopyTiles tiles(project, level, index, *link);
        tiles.cells().forEach([&](Vec2i cell) {
            if (tiles.at(level, cell) != tiles.expected(wanted, cell))
                add(cell);
        });
    }
    std::vector<Vec2i> cells;
    for (const CellRange& run : changed.runs())
        run.forEach([&](Vec2i cell) { cells.push_back(cell); });
    return cells;
}

void revertProperty(Object& actual, const Object& expected, const PropertyId& id) {
    const std::optional<std::size_t> index = expected.properties.indexOf(id);
    const std::size_t position = actual.properties.indexOf(id).value_or(index.value_or(0));
    actual.properties.remove(id);
    if (index)
        actual.properties.insert(std::min(position, actual.properties.size()), expected.properties[*index]);
}

} // namespace

std::vector<PrefabOverride> overridesOf(const Project& project, const PrefabCopyPlace& place) {
    const PrefabCopy* copy = findCopy(project, place);
    const Prefab* prefab = copy ? project.prefabs.find(copy->prefab) : nullptr;
    if (!prefab)
        return {};
    const Level& level = *project.levels.find(place.level);
    const Piece piece = orientedPiece(project, *prefab, *copy);
    std::vector<PrefabOverride> found;
    if (std::vector<Vec2i> cells =
            overriddenCellsOf(project, level, level.prefabCopies.indexOf(place.copy).value(), piece);
        !cells.empty())
        found.push_back({.kind = PrefabOverride::Kind::Tiles, .cells = std::move(cells)});
    const Level expected = expectedObjectsOf(project, level, *copy, piece);
    for (const Object& part : allObjects(levelOf(piece))) {
        const PrefabObjectLink* link = copy->objects.find(PrefabPartId(part.id.text()));
        const Object* actual = link ? level.findObject(link->object) : nullptr;
        if (!actual)
            found.push_back({PrefabOverride::Kind::DeletedObject, link ? link->object : part.id, part.id.text()});
        else if (const Object* wanted = expected.findObject(actual->id))
            addOverridesOfObject(*actual, *wanted, found);
    }
    return found;
}

void revertOverride(Project& project, const PrefabCopyPlace& place, const PrefabOverride& reverted) {
    const Project before = project;
    Level& level = *project.levels.edit(place.level);
    const std::size_t index = level.prefabCopies.indexOf(place.copy).value();
    const PrefabCopy copy = level.prefabCopies[index];
    const Prefab& prefab = *before.prefabs.find(copy.prefab);
    if (reverted.kind == PrefabOverride::Kind::Tiles)
        return resetTiles(before, level, index, prefab);
    if (reverted.kind == PrefabOverride::Kind::DeletedObject)
        return restoreObject(before, level, index, prefab, PrefabPartId(reverted.key));
    const Level expected = expectedObjectsOf(before, level, copy, orientedPiece(before, prefab, copy));
    const Object& wanted = *expected.findObject(reverted.object);
    Object& actual = *level.editObject(reverted.object);
    if (reverted.kind == PrefabOverride::Kind::Property)
        revertProperty(actual, wanted, PropertyId(reverted.key));
    else
        judgeFields(actual, wanted, [&](const FieldInfo& info) { return info.key == reverted.key; });
}

} // namespace diorama
