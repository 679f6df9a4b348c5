#pragma once

#include "model/core/shared.h"
#include "model/core/shared_slots.h"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
#include <vector>

namespace diorama {

/// Allocates and copies the items of a `SharedList`. The functions are not inline, so that an `extern template`
/// can have them compiled once for a large item.
template <class Item>
struct SharedItem {
    static SharedSlots::Slot make(Item&& item);
    static SharedSlots::Slot copy(const void* item);
};

template <class Item>
SharedSlots::Slot SharedItem<Item>::make(Item&& item) {
    return std::make_shared<Item>(std::move(item));
}

template <class Item>
SharedSlots::Slot SharedItem<Item>::copy(const void* item) {
    return std::make_shared<Item>(*static_cast<const Item*>(item));
}

/// A copy-on-write list. Copying the list copies one pointer, and an edit copies only the item that it changes.
template <class Item>
class SharedList {
public:
    using value_type = Item;

    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = Item;
        using difference_type = std::ptrdiff_t;
        using pointer = const Item*;
        using reference = const Item&;

        Iterator() = default;
        explicit Iterator(const SharedSlots::Slot* slot) : slot_(slot) {}

        const Item& operator*() const { return itemOf(slot_->get()); }
        const Item* operator->() const { return &**this; }
        Iterator operator++(int) { return Iterator(slot_++); }
        Iterator& operator++() {
            ++slot_;
            return *this;
        }
        bool operator==(const Iterator&) const = default;

    private:
        const SharedSlots::Slot* slot_ = nullptr;
    };

    Iterator begin() const { return Iterator(slots_.all().data()); }
    Iterator end() const { return Iterator(slots_.all().data() + size()); }
    std::size_t size() const { return slots_.all().size(); }
    bool empty() const { return size() == 0; }
    const Item& operator[](std::size_t index) const { return itemOf(slots_.itemAt(index)); }

    template <class Key>
    std::optional<std::size_t> indexOf(const Key& id) const {
        for (std::size_t index = 0; index < size(); ++index)
            if ((*this)[index].id == id)
                return index;
        return std::nullopt;
    }

    /// Returns the item that has this id, or null if there is none.
    template <class Key>
    const Item* find(const Key& id) const {
        const std::optional<std::size_t> index = indexOf(id);
        return index ? &(*this)[*index] : nullptr;
    }

    /// Returns the item that has this id for editing, or null if there is none.
    template <class Key>
    Item* edit(const Key& id) {
        const std::optional<std::size_t> index = indexOf(id);
        return index ? &editAt(*index) : nullptr;
    }

    Item& editAt(std::size_t index) { return *static_cast<Item*>(slots_.editAt(index, &SharedItem<Item>::copy)); }
    void append(Item item) { slots_.insert(size(), SharedItem<Item>::make(std::move(item))); }
    void insert(std::size_t index, Item item) { slots_.insert(index, SharedItem<Item>::make(std::move(item))); }
    void appendAll(const SharedList& other) { slots_.appendAll(other.slots_); }

    template <class Predicate>
    SharedList filtered(Predicate wanted) const {
        SharedList kept;
        kept.slots_ = slots_.filtered([&](const void* item) { return static_cast<bool>(wanted(itemOf(item))); });
        return kept;
    }

    /// Inserts an item into a list that is sorted by id, and keeps the list sorted.
    void insertInOrder(Item item) {
        std::size_t index = size();
        while (index > 0 && (*this)[index - 1].id > item.id)
            --index;
        insert(index, std::move(item));
    }

    void removeAt(std::size_t index) { slots_.removeAt(index); }

    template <class Predicate>
    void removeIf(Predicate unwanted) {
        slots_ = slots_.filtered([&](const void* item) { return !unwanted(itemOf(item)); });
    }

    template <class Key>
    void remove(const Key& id) {
        removeIf([&](const Item& item) { return item.id == id; });
    }

    void swap(std::size_t first, std::size_t second) { slots_.swap(first, second); }

    bool sharesWith(const SharedList& other) const { return slots_.sharesWith(other.slots_); }
    bool operator==(const SharedList& other) const { return slots_.equals(other.slots_, &areEqual); }

private:
    static const Item& itemOf(const void* item) { return *static_cast<const Item*>(item); }
    static bool areEqual(const void* first, const void* second) { return itemOf(first) == itemOf(second); }

    SharedSlots slots_;
};

} // namespace diorama
