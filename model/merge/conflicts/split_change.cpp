#include "model/merge/conflicts/split_change.h"

#include "model/merge/conflicts/cell_groups.h"
#include "model/merge/nested_items.h"
#include "model/merge/versions.h"
#include "model/project/schema/record_kinds.h"
#include "model/project/tiles/layer_cells.h"

#include <map>

namespace diorama {

namespace {

class ChangeSplitter {
public:
    template <class Value>
    using Parts = std::vector<std::pair<Value, Value>>;

    explicit ChangeSplitter(Split split) : split_(split) {}

    /// Splits the change from `before` to `after`. The two values must differ.
    template <class Value>
    Parts<Value> split(const Value& before, const Value& after) const {
        if constexpr (std::is_same_v<Value, TerrainSet>) {
            // Marks refer to terrains by index, so a set whose terrains changed must stay in one part.
            if (before.terrains == after.terrains)
                return splitFields(before, after, shellOf(before));
        } else if constexpr (std::is_same_v<Value, Level> || std::is_same_v<Value, AutoRuleSet>) {
            return splitNested(before, after);
        } else if constexpr (Container<Value> || std::is_same_v<Value, ObjectLayer>) {
            return splitFields(before, after, Container<Value> ? shellOf(before) : Value());
        } else if constexpr (std::is_same_v<Value, TileLayer>) {
            return splitTiles(before, after);
        } else if constexpr (std::is_same_v<Value, LayerContent>) {
            if (before.index() == after.index())
                return std::visit(
                    [&]<class Kind>(const Kind& kind) {
                        const Parts<Kind> parts = this->split(kind, std::get<Kind>(after));
                        return Parts<Value>(parts.begin(), parts.end());
                    },
                    before);
        } else if constexpr (ListWithIdentities<Value>) {
            return splitList(before, after);
        }
        return {{before, after}};
    }

private:
    template <class Struct>
    Parts<Struct> splitFields(const Struct& before, const Struct& after, const Struct& shell) const {
        Parts<Struct> parts;
        const auto splitMember = [&](const auto& memberOf) {
            if (!(memberOf(before) == memberOf(after)))
                for (const auto& [from, to] : this->split(memberOf(before), memberOf(after))) {
                    parts.emplace_back(shell, shell);
                    memberOf(parts.back().first) = from;
                    memberOf(parts.back().second) = to;
                }
        };
        forEachField<Struct>(
            [&](const auto& field) { splitMember([&](auto& record) -> auto& { return record.*field.member; }); });
        if constexpr (Record<Struct>)
            splitMember([](auto& record) -> auto& { return record.source.unknown; });
        return parts;
    }

    /// An item that moved to another list, such as an object that moved to another layer, must leave the old list
    /// and join the new one in the same part.
    template <class Owner>
    Parts<Owner> splitNested(const Owner& before, const Owner& after) const {
        const std::vector<NestedId<Owner>> moved = itemsThatChangedList(before, after);
        if (moved.empty())
            return splitFields(before, after, shellOf(before));
        std::pair<Owner, Owner> rest{before, after};
        removeNestedItems(rest.first, moved);
        removeNestedItems(rest.second, moved);
        Parts<Owner> parts = splitFields(rest.first, rest.second, shellOf(before));
        parts.emplace_back(onlyItems(before, before, moved), onlyItems(after, before, moved));
        return parts;
    }

    /// Returns `source` with only these items. It has empty copies of the lists of both `source` and `other`.
    template <class Owner>
    static Owner onlyItems(const Owner& source, const Owner& other,
                           const std::vector<NestedId<Owner>>& sortedIds) {
        using Nested = Nesting<Owner>;
        Owner part = shellOf(other);
        auto& lists = part.*Nested::lists;
        for (const Owner* owner : {&other, &source})
            for (const auto& list : owner->*Nested::lists)
                if (Nested::itemsOf(list) && !lists.find(list.id))
                    lists.append(shellOf(list));
        for (const auto& list : source.*Nested::lists)
            if (const auto* items = Nested::itemsOf(list))
                *Nested::itemsOf(*lists.edit(list.id)) = items->filtered(
                    [&](const auto& item) { return std::ranges::binary_search(sortedIds, item.id); });
        return part;
    }

    Parts<TileLayer> splitTiles(const TileLayer& before, const TileLayer& after) const {
        Parts<TileLayer> parts;
        if (before.collides != after.collides || before.order != after.order)
            parts.emplace_back(TileLayer{before.collides, {}, {}, before.order},
                               TileLayer{after.collides, {}, {}, after.order});
        if (before.tiling != after.tiling)
            parts.emplace_back(TileLayer{.tilesets = {}, .cells = {}, .tiling = before.tiling},
                               TileLayer{.tilesets = {}, .cells = {}, .tiling = after.tiling});
        const std::vector<Vec2i> cells = changedCells(before, after);
        const std::pair<TileLayer, TileLayer> blank{{.tilesets = before.tilesets, .cells = {}},
                                                    {.tilesets = after.tilesets, .cells = {}}};
        if (before.tilesets != after.tilesets && (cells.empty() || split_ == Split::ByContent))
            parts.push_back(blank);
        for (const std::vector<Vec2i>& group :
             split_ == Split::ByPosition ? groupByPosition(cells) : groupByTile(cells, before)) {
            parts.push_back(blank);
            for (const Vec2i at : group) {
                parts.back().first.cells.set(at, before.cells.at(at));
                parts.back().second.cells.set(at, after.cells.at(at));
            }
        }
        return parts;
    }

    static std::vector<std::vector<Vec2i>> groupByPosition(const std::vector<Vec2i>& cells) {
        constexpr int maxGap = 2;
        constexpr std::size_t maxGroups = 100;
        std::vector<std::vector<Vec2i>> groups = groupsOfCells(cells, maxGap);
        return groups.size() <= maxGroups ? groups : std::vector<std::vector<Vec2i>>{cells};
    }

    static std::vector<std::vector<Vec2i>> groupByTile(const std::vector<Vec2i>& cells, const TileLayer& layer) {
        std::map<std::pair<std::size_t, int>, std::size_t> numbers;
        std::vector<std::vector<Vec2i>> groups;
        for (const Vec2i at : cells) {
            const Cell cell = layer.cells.at(at);
            const std::size_t number =
                numbers.try_emplace({cell.slot(), cell.tile()}, numbers.size()).first->second;
            groups.resize(numbers.size());
            groups[number].push_back(at);
        }
        return groups;
    }

    template <class List>
    Parts<List> splitList(const List& before, const List& after) const {
        using Item = typename List::value_type;
        const ListMatch match = matchItems(before, after);
        if (match.hasDuplicates())
            return {{before, after}};
        Parts<List> parts;
        const auto addChanges = [&](const Item& from, const Item& to) {
            if (&from != &to && !(from == to))
                for (const auto& [first, second] : split(from, to)) {
                    parts.emplace_back();
                    appendItem(parts.back().first, first);
                    appendItem(parts.back().second, second);
                }
        };
        for (const bool isBefore : {true, false}) {
            // The item before an added or deleted item is included to mark its position in the list.
            const Item* anchor = nullptr;
            const List& list = isBefore ? before : after;
            for (std::size_t index = 0; index < list.size(); ++index) {
                const Item& item = list[index];
                if (const std::optional<std::size_t> other =
                        isBefore ? match.indexAfter(index) : match.indexBefore(index)) {
                    anchor = &item;
                    if (isBefore)
                        addChanges(item, after[*other]);
                    continue;
                }
                if (isBefore && split_ == Split::ByContent)
                    addChanges(item, shellOf(item));
                List without;
                if (anchor)
                    appendItem(without, shellOf(*anchor));
                List with = without;
                appendItem(with, item);
                parts.emplace_back(isBefore ? with : without, isBefore ? without : with);
            }
        }
        const ListMatch::Reordering order = match.reordering();
        if (!order.before.empty())
            parts.emplace_back();
        for (std::size_t index = 0; index < order.before.size(); ++index) {
            appendItem(parts.back().first, shellOf(before[order.before[index]]));
            appendItem(parts.back().second, shellOf(before[*match.indexBefore(order.after[index])]));
        }
        return parts;
    }

    Split split_;
};

} // namespace

std::vector<ProjectChange> splitChange(const Project& before, const Project& after, Split split) {
    std::vector<ProjectChange> changes;
    for (auto& [from, to] : ChangeSplitter(split).split(before, after))
        changes.push_back({std::move(from), std::move(to)});
    return changes;
}

} // namespace diorama
