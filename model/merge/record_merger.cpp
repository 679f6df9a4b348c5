#include "model/merge/record_merger.h"

#include "model/edit/tiles/tile_actions.h"
#include "model/merge/align/align_keys.h"
#include "model/merge/align/match_contents.h"
#include "model/merge/merge_order.h"
#include "model/merge/nested_items.h"
#include "model/project/schema/record_kinds.h"
#include "model/project/tiles/layer_cells.h"

#include <map>

namespace diorama {

namespace {

/// Returns the set with another list of terrains. Marks refer to terrains by index, so they are renumbered for the
/// new list.
TerrainSet withTerrains(TerrainSet set, const SharedList<Terrain>& terrains) {
    const SharedList<Terrain> before = std::exchange(set.terrains, terrains);
    for (std::size_t index = 0; index < set.tiles.size(); ++index)
        for (TerrainNumber& mark : set.tiles.editAt(index).marks.spots)
            if (mark > 0 && mark <= before.size())
                mark = set.numberOf(before[mark - 1U].id);
    return set;
}

/// Returns made-up identities for the items of a list's three versions. An item that is new on both sides counts
/// as one item if the two are equal.
template <class Item>
Versions<Identities> identitiesByContents(const Versions<const SharedList<Item>*>& lists) {
    const auto numbered = [](std::size_t number) { return Identity{.number = static_cast<double>(number)}; };
    Versions<Identities> identities;
    for (std::size_t index = 0; index < lists.base->size(); ++index)
        identities.base.push_back(numbered(index));
    std::size_t count = lists.base->size();
    std::vector<std::size_t> ourNewItems;
    for (const Side side : bothSides) {
        const SharedList<Item>& list = *lists.of(side);
        ItemMatches origins(list.size());
        const ItemMatches matches = matchContents(*lists.base, list);
        for (std::size_t old = 0; old < matches.size(); ++old)
            if (matches[old])
                origins[*matches[old]] = old;
        for (std::size_t index = 0; index < list.size(); ++index) {
            const auto isTwin = [&](std::size_t ours) {
                return side == Side::Incoming && (*lists.ours)[ours] == list[index];
            };
            if (origins[index]) {
                identities.of(side).push_back(numbered(*origins[index]));
            } else if (const auto twin = std::ranges::find_if(ourNewItems, isTwin); twin != ourNewItems.end()) {
                identities.theirs.push_back(identities.ours[*twin]);
                ourNewItems.erase(twin);
            } else {
                identities.of(side).push_back(numbered(count++));
                if (side == Side::Current)
                    ourNewItems.push_back(index);
            }
        }
    }
    return identities;
}

/// Merges a member that is a set, which cannot clash, and stores the result in all three versions.
template <class Struct, class Item>
Versions<Struct> withMergedSet(Versions<Struct> versions, std::vector<Item> Struct::*member) {
    const auto holds = [&](const Struct& version, const Item& item) {
        return std::ranges::count(version.*member, item) > 0;
    };
    std::vector<Item> merged = versions.ours.*member;
    std::erase_if(merged,
                  [&](const Item& item) { return holds(versions.base, item) && !holds(versions.theirs, item); });
    for (const Item& item : versions.theirs.*member)
        if (!holds(versions.base, item) && !holds(versions.ours, item))
            merged.push_back(item);
    if (std::ranges::is_sorted(versions.ours.*member) && std::ranges::is_sorted(versions.theirs.*member))
        std::ranges::sort(merged);
    for (Struct* version : versions.all())
        version->*member = merged;
    return versions;
}

/// The member of a struct that is a set, or null if it has none.
template <class Struct>
constexpr std::nullptr_t setMemberOf = nullptr;
template <>
constexpr auto setMemberOf<TileGroup> = &TileGroup::tiles;
template <>
constexpr auto setMemberOf<AutoTiling> = &AutoTiling::optionalGroups;
template <>
constexpr auto setMemberOf<AutoGroup> = &AutoGroup::biomes;
template <>
constexpr auto setMemberOf<AutoRuleSet> = &AutoRuleSet::opaqueTiles;

} // namespace

template <class Value>
Value RecordMerger::merge(const Value& base, const Value& ours, const Value& theirs) {
    if (theirs == base || theirs == ours)
        return ours;
    if (ours == base)
        return theirs;
    if (std::optional<Value> merged = mergeParts(base, ours, theirs))
        return std::move(*merged);
    return winnerOf(ours, theirs);
}

template <class Value>
const Value& RecordMerger::winnerOf(const Value& ours, const Value& theirs) {
    hasClashed_ = true;
    return winner_ == Side::Current ? ours : theirs;
}

/// Merges the parts of a value separately. Returns nothing if the value cannot be split into parts.
template <class Value>
std::optional<Value> RecordMerger::mergeParts(const Value& base, const Value& ours, const Value& theirs) {
    if constexpr (std::is_same_v<Value, TerrainSet>) {
        const SharedList<Terrain> terrains = merge(base.terrains, ours.terrains, theirs.terrains);
        if (terrains.size() <= limits::terrainsPerSet)
            return mergeFields(withTerrains(base, terrains), withTerrains(ours, terrains),
                               withTerrains(theirs, terrains));
    } else if constexpr (std::is_same_v<Value, Level>) {
        return mergeLevels({base, ours, theirs});
    } else if constexpr (std::is_member_pointer_v<decltype(setMemberOf<Value>)>) {
        Versions<Value> versions = withMergedSet({base, ours, theirs}, setMemberOf<Value>);
        if constexpr (std::is_same_v<Value, AutoRuleSet>)
            mergeItemsThatChangedList(versions);
        // An origin only decides which variants are drawn, and the user never sets it, so it must not clash.
        if constexpr (std::is_same_v<Value, AutoTiling>)
            if (ours.origin != base.origin)
                versions.theirs.origin = ours.origin;
        return mergeFields(versions.base, versions.ours, versions.theirs);
    } else if constexpr (std::is_same_v<Value, RuleAction>) {
        // The other fields of an action mean something else once its kind has changed.
        if (ours.kind == theirs.kind)
            return mergeFields(base, ours, theirs);
    } else if constexpr (std::is_same_v<Value, TileLayer>) {
        return mergeTiles(base, ours, theirs);
    } else if constexpr (std::is_same_v<Value, std::vector<Key>>) {
        Versions<Value> keys{base, ours, theirs};
        if (!alignKeys(keys))
            dropAddedKeys(keys, winnerOf(Side::Incoming, Side::Current));
        return mergeByIdentity(keys.base, keys.ours, keys.theirs);
    } else if constexpr (HasSchema<Value> && !isIndivisible<Value>) {
        return mergeFields(base, ours, theirs);
    } else if constexpr (isA<Value, std::variant>) {
        if (base.index() == ours.index() && base.index() == theirs.index())
            return std::visit(
                [&]<class Kind>(const Kind& kind) {
                    return Value(this->merge(std::get<Kind>(base), kind, std::get<Kind>(theirs)));
                },
                ours);
    } else if constexpr (isA<Value, std::optional>) {
        if (base && ours && theirs)
            return std::optional<Value>(merge(*base, *ours, *theirs));
    } else if constexpr (ListWithIdentities<Value>) {
        return mergeByIdentity(base, ours, theirs);
    } else if constexpr (isA<Value, SharedList>) {
        if constexpr (isMatchedByContents<typename Value::value_type>)
            return mergeIdentified<Value>(
                {&base, &ours, &theirs},
                identitiesByContents<typename Value::value_type>({&base, &ours, &theirs}));
        else
            return mergeByIndex(base, ours, theirs);
    }
    return std::nullopt;
}

template <class Struct>
Struct RecordMerger::mergeFields(const Struct& base, const Struct& ours, const Struct& theirs) {
    Struct merged = ours;
    forEachField<Struct>([&](const auto& field) {
        merged.*field.member = this->merge(base.*field.member, ours.*field.member, theirs.*field.member);
    });
    if constexpr (Record<Struct>)
        merged.source.unknown = merge(base.source.unknown, ours.source.unknown, theirs.source.unknown);
    return merged;
}

/// Merges one item of a list, and returns nothing if the item ends up deleted. A null pointer represents a version
/// that lacks the item.
template <class Item>
std::optional<Item> RecordMerger::mergeItem(const Versions<const Item*>& item) {
    if (item.base && item.ours && item.theirs)
        return merge(*item.base, *item.ours, *item.theirs);
    if (item.ours && item.theirs) {
        // Every tile of an image exists even without an entry, and so does every property of a bone. A missing
        // entry means the default values, so those serve as the base.
        if constexpr (std::is_same_v<Item, Tile> || std::is_same_v<Item, Track>)
            return merge(Item{}, *item.ours, *item.theirs);
        return *item.ours == *item.theirs ? *item.ours : winnerOf(*item.ours, *item.theirs);
    }
    const Item* kept = item.ours ? item.ours : item.theirs;
    if (item.base)
        kept = *item.base == *kept ? nullptr : winnerOf(item.ours, item.theirs);
    return kept ? std::optional(*kept) : std::nullopt;
}

/// Merges lists whose items have identities. Returns nothing if a version has the same identity twice.
template <class List>
std::optional<List> RecordMerger::mergeByIdentity(const List& base, const List& ours, const List& theirs) {
    return mergeIdentified<List>({&base, &ours, &theirs},
                                 {identitiesOf(base), identitiesOf(ours), identitiesOf(theirs)});
}

template <class List>
std::optional<List> RecordMerger::mergeIdentified(const Versions<const List*>& lists,
                                                  const Versions<Identities>& identities) {
    using Item = typename List::value_type;
    const std::optional<MergedItems> order = mergeItemOrder(identities, isSortedByNumber<Item>, winner_);
    if (!order)
        return std::nullopt;
    hasClashed_ = hasClashed_ || order->isContested;
    const auto itemIn = [](const List& list, std::optional<std::size_t> index) {
        return index ? &list[*index] : nullptr;
    };
    List merged;
    for (const Versions<std::optional<std::size_t>>& at : order->items)
        if (std::optional<Item> item = mergeItem<Item>(
                {itemIn(*lists.base, at.base), itemIn(*lists.ours, at.ours), itemIn(*lists.theirs, at.theirs)}))
            appendItem(merged, std::move(*item));
    return merged;
}

/// Merges lists item by item. Returns nothing unless both sides kept the old items at their old indices.
template <class Item>
std::optional<SharedList<Item>> RecordMerger::mergeByIndex(const SharedList<Item>& base,
                                                           const SharedList<Item>& ours,
                                                           const SharedList<Item>& theirs) {
    for (const SharedList<Item>* side : {&ours, &theirs})
        for (std::size_t index = 0; index < base.size(); ++index)
            if (index >= side->size() ||
                ((*side)[index] != base[index] &&
                 std::ranges::count(*side, base[index]) >= std::ranges::count(base, base[index])))
                return std::nullopt;
    SharedList<Item> merged = ours;
    for (std::size_t index = 0; index < theirs.size(); ++index)
        if (index < base.size())
            merged.editAt(index) = merge(base[index], ours[index], theirs[index]);
        else if (index >= ours.size() || ours[index] != theirs[index])
            merged.append(theirs[index]);
    return merged;
}

Level RecordMerger::mergeLevels(Versions<Level> level) {
    mergeItemsThatChangedList(level);
    Level merged = mergeFields(level.base, level.ours, level.theirs);
    // A `set_tile` action names its tileset by an index, which may be another in the merged layer.
    bool hasRespelt = false;
    for (Level* version : level.all())
        changeOwnTileActions(*version, [&](RuleAction& action, const Level&, const TileLayer& layer) {
            const TileLayer* now = findTiles(merged, action.layer);
            if (const Cell tile = now ? respelt(action.tile, layer, now->tilesets) : Cell(); !tile.empty())
                hasRespelt = std::exchange(action.tile, tile) != tile || hasRespelt;
        });
    return hasRespelt ? mergeFields(level.base, level.ours, level.theirs) : merged;
}

TileLayer RecordMerger::mergeTiles(const TileLayer& base, const TileLayer& ours, const TileLayer& theirs) {
    TileLayer merged = mergeFields(
        base, ours, TileLayer{theirs.collides, base.tilesets, base.cells, theirs.order, theirs.tiling});
    for (const TilesetId& tileset : theirs.tilesets)
        if (std::ranges::count(base.tilesets, tileset) == 0)
            cellFor(merged, tileset, 0);
    bool fits = true;
    for (const Vec2i at : changedCells(base, theirs))
        if (showSameTile(base, ours, at) || (!showSameTile(ours, theirs, at) && winnerOf(false, true)))
            fits = copyCell(theirs, at, merged, at) && fits;
    for (const TilesetId& tileset : base.tilesets)
        if (std::ranges::count(theirs.tilesets, tileset) == 0 && !hasCellsFrom(merged, tileset))
            removeTilesetFrom(merged, tileset);
    // The cells do not fit if the two sides together use more tilesets than a layer can have.
    return fits ? merged : winnerOf(merged, theirs);
}

/// Lists are merged one at a time, so an item that moved to another list, such as an object that moved to another
/// layer, must be merged first. All three versions then hold the merged item, which counts as deleted from one
/// list and added to another.
template <class Owner>
void RecordMerger::mergeItemsThatChangedList(Versions<Owner>& owner) {
    using Item = typename Nesting<Owner>::Item;
    const Versions<Owner> before = owner;
    const Versions<NestedItems<Owner>> indexes{nestedItemsOf(before.base), nestedItemsOf(before.ours),
                                               nestedItemsOf(before.theirs)};
    std::map<NestedId<Owner>, Item> merged;
    Versions<std::vector<NestedId<Owner>>> dropped;
    for (const auto& entry : indexes.base) {
        const NestedId<Owner>& id = entry.first;
        const auto find = [&](Side side) {
            const auto found = indexes.of(side).find(id);
            return found == indexes.of(side).end() ? NestedItem<Owner>() : found->second;
        };
        const Versions<NestedItem<Owner>> now{entry.second, find(Side::Current), find(Side::Incoming)};
        const auto hasMoved = [&](Side side) {
            return now.of(side).list && now.of(side).list->id != now.base.list->id;
        };
        if (!hasMoved(Side::Current) && !hasMoved(Side::Incoming))
            continue;
        const bool bothKeptIt = now.ours.item && now.theirs.item;
        if (bothKeptIt)
            merged.emplace(id, merge(*now.base.item, *now.ours.item, *now.theirs.item));
        if (!bothKeptIt ||
            (hasMoved(Side::Current) && hasMoved(Side::Incoming) && now.ours.list->id != now.theirs.list->id))
            dropped.of(winnerOf(Side::Incoming, Side::Current)).push_back(id);
        // If the winner deleted the list that the item moved to, the item stays where the winner has it.
        if (const Side loser = opposite(winner_);
            bothKeptIt && hasMoved(loser) && !hasMoved(winner_) &&
            (before.base.*Nesting<Owner>::lists).find(now.of(loser).list->id) &&
            !(before.of(winner_).*Nesting<Owner>::lists).find(now.of(loser).list->id))
            dropped.base.push_back(id);
    }
    const auto useMergedItems = [&](SharedList<Item>& items) {
        for (std::size_t index = 0; index < items.size(); ++index)
            if (const auto found = merged.find(items[index].id); found != merged.end())
                items.editAt(index) = found->second;
    };
    for (std::size_t version = 0; version < owner.all().size(); ++version) {
        if (!merged.empty())
            editNestedLists(*owner.all().at(version), useMergedItems);
        if (!dropped.all().at(version)->empty())
            removeNestedItems(*owner.all().at(version), *dropped.all().at(version));
    }
}

Project RecordMerger::mergeProjects(const Versions<Project>& versions) {
    return merge(versions.base, versions.ours, versions.theirs);
}

} // namespace diorama
