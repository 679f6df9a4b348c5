#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace diorama {

/// The storage of a `SharedList`: a copy-on-write array of pointers to items. It does not know the items' type, so
/// that its code is compiled once and not once for each type.
class SharedSlots {
public:
    using Slot = std::shared_ptr<void>;

    SharedSlots() = default;
    SharedSlots(const SharedSlots& other);
    SharedSlots(SharedSlots&& other) noexcept;
    SharedSlots& operator=(const SharedSlots& other);
    SharedSlots& operator=(SharedSlots&& other) noexcept;
    ~SharedSlots();

    std::span<const Slot> all() const { return slots_ ? std::span<const Slot>(*slots_) : std::span<const Slot>(); }
    const void* itemAt(std::size_t index) const { return (*slots_)[index].get(); }

    /// Returns an item for editing. If another list shares the item, `copy` makes this list's own first.
    void* editAt(std::size_t index, Slot (*copy)(const void* item));
    void insert(std::size_t index, Slot slot);
    void appendAll(const SharedSlots& other);
    void removeAt(std::size_t index);
    void swap(std::size_t first, std::size_t second);

    /// Returns the items for which `isWanted` is true. It is called once for each item, in order. If all are
    /// wanted, the result shares its storage with this list.
    SharedSlots filtered(const std::function<bool(const void* item)>& isWanted) const;

    bool sharesWith(const SharedSlots& other) const { return slots_ == other.slots_; }
    /// `areEqual` is called only for items that the two lists do not share.
    bool equals(const SharedSlots& other, bool (*areEqual)(const void* first, const void* second)) const;

private:
    std::vector<Slot>& editSlots();

    /// A new list allocates nothing, so this may be null.
    std::shared_ptr<std::vector<Slot>> slots_;
};

} // namespace diorama
