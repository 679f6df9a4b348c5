#include "model/edit/autotile/value_edits.h"

#include "model/edit/naming.h"
#include "model/edit/tiles/tilesets.h"
#include "model/project/schema/walk.h"

namespace diorama {
namespace {

/// These colours are easy to tell apart, also when they are drawn faintly over art.
constexpr std::array<std::uint32_t, 12> valueColors{0xb0763c, 0x4a90d9, 0xe0484b, 0xf2c230, 0x5fb84a, 0x9b6bd6,
                                                    0x3cc4bd, 0xf08a3c, 0xe573b5, 0x8d99ae, 0xb5d334, 0xe8e6df};

template <class Named>
std::string unusedNameIn(const SharedList<Named>& list, const std::string& wanted) {
    const auto isTaken = [&](const Id<Named>& name) {
        return std::ranges::count(list, name.text(), &Named::name) > 0;
    };
    return freeId<Named>(wanted, isTaken).text();
}

/// Returns the number after the highest one in the list. If that is too high, it returns the lowest free one.
template <class Numbered>
int nextNumberIn(const SharedList<Numbered>& list) {
    int number = 1;
    for (const Numbered& item : list)
        number = std::max(number, item.id + 1);
    if (number > limits::lastTile)
        for (number = 1; list.find(number);)
            ++number;
    return number;
}

} // namespace

TilesetId addValueSet(Project& project, Vec2i tileSize) {
    Tileset values;
    values.id = freeId(project.tilesets, "values");
    values.tileSize = tileSize;
    values.holdsValues = true;
    project.tilesets.append(values);
    return values.id;
}

TilesetId addUsualValueSet(Project& project, Vec2i tileSize) {
    TilesetId id = addValueSet(project, tileSize);
    Tileset& values = *project.tilesets.edit(id);
    addValue(values, "ground", Collision::Solid);
    addValue(values, "platform", Collision::OneWay);
    addValue(values, "hazard", Collision::Hazard);
    addValue(values, "ladder", Collision::Ladder);
    return id;
}

int addValue(Tileset& values, const std::string& name, Collision collision) {
    Tile value;
    value.id = nextNumberIn(values.tiles);
    value.name = unusedNameIn(values.tiles, name);
    value.collision = collision;
    // Of the colours that are used least, only a hazard prefers red.
    constexpr std::uint32_t red = valueColors[2];
    value.color = {*std::ranges::min_element(valueColors, {}, [&](std::uint32_t color) {
        return std::pair(std::ranges::count(values.tiles, Color{color}, &Tile::color),
                         (color == red) != (collision == Collision::Hazard));
    })};
    setTileEntry(values, value);
    return value.id;
}

std::string valueName(const Tileset& values, int value) {
    const Tile* entry = values.tiles.find(value);
    return entry && !entry->name.empty() ? entry->name : std::to_string(value);
}

void removeValue(Project& project, const TilesetId& values, int value) {
    const auto clearCells = [&](auto& holder) {
        if (std::ranges::count(holder.tilesets, values) == 0)
            return;
        TileGrid(holder.cells).forEachFilled([&](Vec2i at, Cell cell) {
            if (cell.tile() == value && cell.slot() < holder.tilesets.size() &&
                holder.tilesets[cell.slot()] == values)
                holder.cells.set(at, Cell());
        });
    };
    changeValues<TileLayer>(project, clearCells);
    changeValues<Stamp>(project, clearCells);
    changeValues<PrefabLayerLink>(project, clearCells);
    project.stamps.removeIf([&](const Stamp& stamp) {
        return std::ranges::count(stamp.tilesets, values) > 0 && stamp.cells.filledCount() == 0;
    });
    Tileset& set = *project.tilesets.edit(values);
    set.tiles.remove(value);
    for (std::size_t index = 0; index < set.groups.size(); ++index)
        setInGroup(set.groups.editAt(index), value, false);
}

int addValueGroup(Tileset& values, const std::string& name) {
    const int id = nextNumberIn(values.groups);
    values.groups.append(TileGroup{id, unusedNameIn(values.groups, name)});
    return id;
}

void setInGroup(TileGroup& group, int value, bool isMember) {
    std::erase(group.tiles, value);
    if (isMember)
        group.tiles.insert(std::ranges::find_if(group.tiles, [&](int other) { return other > value; }), value);
}

} // namespace diorama
