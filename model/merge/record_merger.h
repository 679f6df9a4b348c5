#pragma once

#include "model/merge/versions.h"
#include "model/project/schema/list_match.h"

namespace diorama {

/// Merges the three versions of a project (see `Versions`) field by field, using the `Schema` tables. Each id,
/// tile number and cell coordinate must already mean the same thing in all three versions. The functions in the
/// folder `align` make that true.
class RecordMerger {
public:
    /// Wherever the sides conflict, the value of the side `winner` is used.
    explicit RecordMerger(Side winner) : winner_(winner) {}

    Project mergeProjects(const Versions<Project>& versions);
    bool hasClashed() const { return hasClashed_; }

private:
    template <class Value>
    Value merge(const Value& base, const Value& ours, const Value& theirs);
    template <class Value>
    const Value& winnerOf(const Value& ours, const Value& theirs);
    template <class Value>
    std::optional<Value> mergeParts(const Value& base, const Value& ours, const Value& theirs);
    template <class Struct>
    Struct mergeFields(const Struct& base, const Struct& ours, const Struct& theirs);
    template <class Item>
    std::optional<Item> mergeItem(const Versions<const Item*>& item);
    template <class List>
    std::optional<List> mergeByIdentity(const List& base, const List& ours, const List& theirs);
    template <class List>
    std::optional<List> mergeIdentified(const Versions<const List*>& lists,
                                        const Versions<Identities>& identities);
    template <class Item>
    std::optional<SharedList<Item>> mergeByIndex(const SharedList<Item>& base, const SharedList<Item>& ours,
                                                 const SharedList<Item>& theirs);

    Level mergeLevels(Versions<Level> level);
    TileLayer mergeTiles(const TileLayer& base, const TileLayer& ours, const TileLayer& theirs);
    template <class Owner>
    void mergeItemsThatChangedList(Versions<Owner>& owner);

    Side winner_;
    bool hasClashed_ = false;
};

} // namespace diorama
