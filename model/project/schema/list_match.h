#pragma once

#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

// Comparing and merging match the items of two lists. The classes here work on indices and identities, and not on
// the items, so that they are compiled once for all types of item.
namespace diorama {

/// What distinguishes an item from the other items of its list, such as an object's id or an animation key's tick.
/// The names refer to the item's own text, so an identity is valid only while the item is unchanged.
struct Identity {
    std::string_view name{};
    std::string_view secondName{};
    double number = 0;

    bool operator==(const Identity&) const = default;
};

/// The identities of a list's items, in order.
using Identities = std::vector<Identity>;

/// Numbers identities in the order in which they are first added.
class IdentityIndex {
public:
    explicit IdentityIndex(const Identities& identities = {});

    /// Returns the identity's number, which is a new one if the identity is new.
    std::size_t add(const Identity& identity);
    std::optional<std::size_t> find(const Identity& identity) const;
    std::size_t size() const { return numbers_.size(); }

private:
    struct Hash {
        std::size_t operator()(const Identity& identity) const;
    };

    std::unordered_map<Identity, std::size_t, Hash> numbers_;
};

/// Pairs the items that have the same identity in two versions of a list, called "before" and "after".
class ListMatch {
public:
    /// The shared items that are in a different order, without the start and end that both orders have in common.
    /// For example, for ABCD and ACBD these are BC and CB.
    struct Reordering {
        /// Indices into the list before.
        std::vector<std::size_t> before;
        /// Indices into the list after.
        std::vector<std::size_t> after;
    };

    ListMatch(const Identities& before, const Identities& after);

    /// Returns whether either list has an identity twice. The other functions must not be used in that case.
    bool hasDuplicates() const { return hasDuplicates_; }

    // These functions take an item's index in one list. They return its index in the other, or nothing if the
    // other list lacks the item.
    std::optional<std::size_t> indexAfter(std::size_t before) const { return indicesAfter_[before]; }
    std::optional<std::size_t> indexBefore(std::size_t after) const { return indicesBefore_[after]; }

    Reordering reordering() const;
    /// Returns, for each item of the list before, whether it is shared and needed to describe the change of order.
    /// It is needed if it was reordered, or if an added or deleted item follows it.
    std::vector<bool> itemsThatShowOrder() const;

private:
    std::vector<std::optional<std::size_t>> indicesAfter_;
    std::vector<std::optional<std::size_t>> indicesBefore_;
    bool hasDuplicates_ = false;
};

} // namespace diorama
