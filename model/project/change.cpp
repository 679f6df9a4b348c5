#include "model/project/change.h"

#include "model/project/schema/list_patch.h"
#include "model/project/schema/record_kinds.h"
#include "model/project/schema/walk.h"
#include "model/project/tiles/layer_cells.h"

namespace diorama {

namespace {

/// Reduces two different values to the parts in which they differ.
class ChangeFinder {
public:
    template <class Value>
    static std::pair<Value, Value> between(const Value& before, const Value& after) {
        if constexpr (Container<Value>) {
            std::pair<Value, Value> halves = betweenFields(before, after, {shellOf(before), shellOf(after)});
            if (before.source != after.source) {
                halves.first.source.unknown = before.source.unknown;
                halves.second.source.unknown = after.source.unknown;
            }
            return halves;
        } else if constexpr (std::is_same_v<Value, TileLayer>) {
            return betweenTiles(before, after);
        } else if constexpr (std::is_same_v<Value, LayerContent>) {
            if (before.index() == after.index())
                return std::visit(
                    [&]<class Kind>(const Kind& kind) {
                        return std::pair<Value, Value>(between(kind, std::get<Kind>(after)));
                    },
                    before);
        } else if constexpr (std::is_same_v<Value, ObjectLayer>) {
            return betweenFields(before, after, {});
        } else if constexpr (ListWithIdentities<Value>) {
            return betweenLists(before, after);
        }
        return {before, after};
    }

private:
    template <class Struct>
    static std::pair<Struct, Struct> betweenFields(const Struct& before, const Struct& after,
                                                   std::pair<Struct, Struct> halves) {
        forEachField<Struct>([&](const auto& field) {
            if (!(before.*field.member == after.*field.member))
                std::tie(halves.first.*field.member, halves.second.*field.member) =
                    between(before.*field.member, after.*field.member);
        });
        return halves;
    }

    static std::pair<TileLayer, TileLayer> betweenTiles(const TileLayer& before, const TileLayer& after) {
        std::pair<TileLayer, TileLayer> halves{before, after};
        halves.first.cells = halves.second.cells = {};
        for (const Vec2i at : changedCells(before, after)) {
            halves.first.cells.set(at, before.cells.at(at));
            halves.second.cells.set(at, after.cells.at(at));
        }
        return halves;
    }

    template <class List>
    static std::pair<List, List> betweenLists(const List& before, const List& after) {
        const ListMatch match = matchItems(before, after);
        if (match.hasDuplicates())
            return {before, after};

        const std::vector<bool> showsOrder = match.itemsThatShowOrder();
        std::pair<List, List> halves;
        // The new halves of the shared items are found in the old order, and wait here for their turn in the new
        // one.
        List newHalves;
        std::vector<std::optional<std::size_t>> indicesOfNewHalves(after.size());
        for (std::size_t index = 0; index < before.size(); ++index) {
            const typename List::value_type& item = before[index];
            const std::optional<std::size_t> now = match.indexAfter(index);
            if (!now) {
                appendItem(halves.first, item);
            } else if (const bool hasChanged = &item != &after[*now] && !(item == after[*now]);
                       hasChanged || showsOrder[index]) {
                auto [from, to] =
                    hasChanged ? between(item, after[*now]) : std::pair(shellOf(item), shellOf(item));
                indicesOfNewHalves[*now] = newHalves.size();
                appendItem(halves.first, std::move(from));
                appendItem(newHalves, std::move(to));
            }
        }
        for (std::size_t index = 0; index < after.size(); ++index)
            if (const std::optional<std::size_t> half = indicesOfNewHalves[index];
                half || !match.indexBefore(index))
                appendItem(halves.second, half ? newHalves[*half] : after[index]);
        return halves;
    }
};

class ChangeApplier {
public:
    bool wasComplete() const { return wasComplete_; }

    template <class Value>
    void apply(Value& value, const Value& from, const Value& to) {
        if (from == to)
            return;
        if constexpr (std::is_same_v<Value, TileLayer>) {
            applyToTiles(value, from, to);
        } else if constexpr (HasSchema<Value> && !isIndivisible<Value>) {
            forEachField<Value>([&](const auto& field) {
                this->apply(value.*field.member, from.*field.member, to.*field.member);
            });
            if constexpr (Record<Value>)
                apply(value.source.unknown, from.source.unknown, to.source.unknown);
        } else if constexpr (isA<Value, std::variant>) {
            if (value.index() == from.index() && from.index() == to.index())
                std::visit(
                    [&]<class Kind>(Kind& kind) { this->apply(kind, std::get<Kind>(from), std::get<Kind>(to)); },
                    value);
            else if (from.index() == to.index())
                wasComplete_ = false;
            else
                value = to;
        } else if constexpr (ListWithIdentities<Value>) {
            applyToList(value, from, to);
        } else if constexpr (isA<Value, SharedList>) {
            if (value.size() != from.size() || from.size() != to.size())
                value = to;
            else
                for (std::size_t index = 0; index < to.size(); ++index)
                    apply(value.editAt(index), from[index], to[index]);
        } else {
            value = to;
        }
    }

private:
    void applyToTiles(TileLayer& layer, const TileLayer& from, const TileLayer& to) {
        apply(layer.collides, from.collides, to.collides);
        apply(layer.order, from.order, to.order);
        apply(layer.tiling, from.tiling, to.tiling);
        // Nothing would update or remove the drawn tiles of a layer that the change has baked.
        if (!isAutoLayer(layer))
            layer.drawn = {};
        for (const TilesetId& tileset : to.tilesets)
            if (std::ranges::count(from.tilesets, tileset) == 0)
                cellFor(layer, tileset, 0);
        for (const Vec2i at : changedCells(from, to))
            wasComplete_ = copyCell(to, at, layer, at) && wasComplete_;
        for (const TilesetId& tileset : from.tilesets)
            if (std::ranges::count(to.tilesets, tileset) == 0 && !hasCellsFrom(layer, tileset))
                removeTilesetFrom(layer, tileset);
    }

    template <class List>
    void applyToList(List& list, const List& from, const List& to) {
        using Item = typename List::value_type;
        const ListPatch patch(identitiesOf(from), identitiesOf(to));
        if (patch.match().hasDuplicates()) {
            list = to;
            return;
        }
        const auto isDeleted = [&](const Item& item) { return patch.deletes(identityOf(item)); };
        if constexpr (isA<List, SharedList>)
            list.removeIf(isDeleted);
        else
            std::erase_if(list, isDeleted);

        const ListPatch::Steps steps =
            patch.stepsFor(list.size(), [&](std::size_t index) { return identityOf(list[index]); });
        for (const auto& [first, second] : steps.swaps)
            swapItems(list, first, second);
        for (const auto& [item, index] : steps.present)
            if (const std::optional<std::size_t> old = patch.match().indexBefore(item); !old)
                editItem(list, index) = to[item];
            else if (!(from[*old] == to[item]))
                apply(editItem(list, index), from[*old], to[item]);
        for (const auto& [item, index] : steps.additions)
            insertItem(list, index, to[item]);
        for (const std::size_t item : steps.missing)
            wasComplete_ = wasComplete_ && from[*patch.match().indexBefore(item)] == to[item];
        if constexpr (std::is_same_v<Item, Key>)
            std::ranges::stable_sort(list, {}, &Key::tick);
    }

    bool wasComplete_ = true;
};

} // namespace

Project withoutDrawnTiles(Project project) {
    changeValuesIf<TileLayer>(
        project, [](const TileLayer& layer) { return layer.drawn.isKnown(); },
        [](TileLayer& layer) {
            layer.drawn = {};
            layer.lastLayout = {};
        });
    return project;
}

ProjectChange changeBetween(Project before, Project after) {
    before.replay = after.replay = {};
    before.conflicts = after.conflicts = {};
    auto [from, to] =
        ChangeFinder::between(withoutDrawnTiles(std::move(before)), withoutDrawnTiles(std::move(after)));
    return {std::move(from), std::move(to)};
}

bool applyChange(Project& project, const Project& from, const Project& to) {
    ChangeApplier applier;
    applier.apply(project, from, to);
    return applier.wasComplete();
}

} // namespace diorama
