#pragma once

#include "model/edit/merge/identity.h"
#include "model/edit/merge/merge_cells.h"
#include "model/edit/merge/merge_order.h"

#include <map>

namespace diorama {

/// Merges any value of a project by way of the field tables. Ids must mean the same in all three versions.
class RecordMerger {
public:
    explicit RecordMerger(Conflicts& conflicts) : conflicts_(conflicts) {}

    /// `site` is the record that holds the value under `key`, or the value itself.
    template <class Value>
    Value merge(const Value& base, const Value& ours, const Value& theirs, const ConflictSite& site,
                std::string_view key) {
        if (theirs == base || theirs == ours)
            return ours;
        if (ours == base)
            return theirs;
        if (std::optional<Value> merged = mergeParts(base, ours, theirs, site, key))
            return std::move(*merged);
        conflicts_.push_back(site.conflict(
            key, "each side changed " + (key.empty() ? "it" : '`' + std::string(key) + '`') + " in another way"));
        return ours;
    }

private:
    /// Their fields mean nothing one by one.
    template <class Value>
    static constexpr bool isWhole =
        std::is_same_v<Value, Mesh> || std::is_same_v<Value, Stamp> || std::is_same_v<Value, Replay>;

    /// Empty for what cannot be taken apart.
    template <class Value>
    std::optional<Value> mergeParts(const Value& base, const Value& ours, const Value& theirs,
                                    const ConflictSite& site, std::string_view key) {
        if constexpr (std::is_same_v<Value, TerrainSet>) {
            const SharedList<Terrain> terrains =
                merge(base.terrains, ours.terrains, theirs.terrains, site, "terrains");
            if (terrains.size() <= limits::terrainsPerSet)
                return mergeFields(withTerrains(base, terrains), withTerrains(ours, terrains),
                                   withTerrains(theirs, terrains), site);
        } else if constexpr (std::is_same_v<Value, TileLayer>) {
            TileLayer merged =
                mergeFields(base, ours, TileLayer{theirs.collides, base.tilesets, base.cells, theirs.order}, site);
            mergeCells(base, merged, theirs, site, conflicts_);
            return merged;
        } else if constexpr (HasSchema<Value> && !isWhole<Value>) {
            return mergeFields(base, ours, theirs, site);
        } else if constexpr (isA<Value, std::variant>) {
            if (base.index() == ours.index() && base.index() == theirs.index())
                return std::visit(
                    [&]<class Kind>(const Kind& kind) {
                        return Value(this->merge(std::get<Kind>(base), kind, std::get<Kind>(theirs), site, key));
                    },
                    ours);
        } else if constexpr (isA<Value, std::optional>) {
            if (base && ours && theirs)
                return std::optional<Value>(merge(*base, *ours, *theirs, site, key));
        } else if constexpr (isA<Value, SharedList> || isA<Value, std::vector>) {
            if constexpr (HasIdentity<typename Value::value_type>)
                return mergeByIdentity(base, ours, theirs, site, key);
            else if constexpr (isA<Value, SharedList>)
                return mergeByPlace(base, ours, theirs, site);
        }
        return std::nullopt;
    }

    template <class Struct>
    Struct mergeFields(const Struct& base, const Struct& ours, const Struct& theirs, const ConflictSite& site) {
        Struct merged = ours;
        forEachField<Struct>([&](const auto& field) {
            merged.*field.member =
                this->merge(base.*field.member, ours.*field.member, theirs.*field.member, site, field.info.key);
        });
        if constexpr (Record<Struct>)
            merged.source.unknown =
                merge(base.source.unknown, ours.source.unknown, theirs.source.unknown, site, {});
        return merged;
    }

    /// Empty if the item is gone. Null stands for a version that lacks it.
    template <class Item>
    std::optional<Item> mergeItem(const Versions<const Item*>& item, const ConflictSite& owner,
                                  std::string_view key) {
        const Item& any = *(item.ours ? item.ours : item.theirs);
        if (!item.ours || !item.theirs) {
            if (!item.base || *item.base == any)
                return item.base ? std::nullopt : std::optional(any);
        } else if constexpr (Record<Item>) {
            // An entry that neither had before, such as a tile's, stood for the defaults.
            return merge(item.base ? *item.base : Item{}, any, *item.theirs, owner.within(any, labelOf(any)), {});
        } else if (*item.theirs == any || (item.base && (*item.base == any || *item.base == *item.theirs))) {
            return item.base && *item.base == any ? *item.theirs : any;
        }
        const std::string cause = !item.ours     ? "we deleted it, and they changed it"
                                  : !item.theirs ? "they deleted it, and we changed it"
                                                 : "each side changed it in another way";
        if constexpr (Record<Item>)
            conflicts_.push_back((item.ours ? owner.within(any, labelOf(any))
                                            : ConflictSite{owner.within(any, labelOf(any)).name, owner.source})
                                     .conflict(key, cause));
        else
            conflicts_.push_back(owner.conflict(key, labelOf(any) + ": " + cause));
        return item.ours ? std::optional(any) : std::nullopt;
    }

    /// Empty if a version has an identity twice.
    template <class List>
    std::optional<List> mergeByIdentity(const List& base, const List& ours, const List& theirs,
                                        const ConflictSite& site, std::string_view key) {
        using Item = typename List::value_type;
        using Identity = decltype(identityOf(std::declval<Item>()));
        std::map<Identity, std::size_t> numbers;
        std::vector<Versions<const Item*>> items;
        bool hasTwins = false;
        const auto enter = [&](const List& list, const Item* Versions<const Item*>::*version) {
            std::vector<std::size_t> order;
            for (const Item& item : list) {
                order.push_back(numbers.try_emplace(identityOf(item), numbers.size()).first->second);
                items.resize(numbers.size());
                hasTwins = std::exchange(items[order.back()].*version, &item) != nullptr || hasTwins;
            }
            return order;
        };
        const Versions<std::vector<std::size_t>> orders{enter(base, &Versions<const Item*>::base),
                                                        enter(ours, &Versions<const Item*>::ours),
                                                        enter(theirs, &Versions<const Item*>::theirs)};
        if (hasTwins)
            return std::nullopt;
        MergedOrder order = mergeOrder(orders, items.size());
        if constexpr (std::is_arithmetic_v<Identity>)
            std::ranges::sort(order.items, {}, [&](std::size_t number) {
                return identityOf(*(items[number].ours ? items[number].ours : items[number].theirs));
            });
        else if (order.isContested)
            conflicts_.push_back(site.conflict(key, "each side put `" + std::string(key) + "` in another order"));
        List merged;
        for (const std::size_t number : order.items)
            if (std::optional<Item> item = mergeItem(items[number], site, key)) {
                if constexpr (isA<List, SharedList>)
                    merged.append(std::move(*item));
                else
                    merged.push_back(std::move(*item));
            }
        return merged;
    }

    /// Empty unless both sides left the old items in their places.
    template <class Item>
    std::optional<SharedList<Item>> mergeByPlace(const SharedList<Item>& base, const SharedList<Item>& ours,
                                                 const SharedList<Item>& theirs, const ConflictSite& site) {
        for (const SharedList<Item>* side : {&ours, &theirs})
            for (std::size_t index = 0; index < base.size(); ++index)
                if (index >= side->size() ||
                    ((*side)[index] != base[index] &&
                     std::ranges::count(*side, base[index]) >= std::ranges::count(base, base[index])))
                    return std::nullopt;
        SharedList<Item> merged = ours;
        for (std::size_t index = 0; index < theirs.size(); ++index)
            if (index < base.size())
                merged.editAt(index) = merge(base[index], ours[index], theirs[index],
                                             site.within(ours[index], std::to_string(index + 1)), {});
            else if (index >= ours.size() || ours[index] != theirs[index])
                merged.append(theirs[index]);
        return merged;
    }

    Conflicts& conflicts_;
};

} // namespace diorama
