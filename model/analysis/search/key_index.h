#pragma once

#include "model/core/hash.h"

#include <optional>
#include <utility>
#include <vector>

namespace diorama {

/// Numbers 64-bit keys in the order in which they are first added. It is a flat hash table, because a search adds
/// millions of keys and never removes one.
class KeyIndex {
public:
    /// Returns the key's number, and whether the key is new.
    std::pair<std::uint32_t, bool> add(std::uint64_t key) {
        if (4 * (size_ + 1) > 3 * slots_.size())
            grow();
        Slot& slot = slots_[positionOf(key)];
        const bool isNew = slot.number == unused;
        if (isNew)
            slot = {static_cast<std::uint32_t>(key), static_cast<std::uint32_t>(key >> 32U),
                    static_cast<std::uint32_t>(size_++)};
        return {slot.number, isNew};
    }

    std::optional<std::uint32_t> find(std::uint64_t key) const {
        const std::uint32_t number = slots_[positionOf(key)].number;
        return number == unused ? std::nullopt : std::optional(number);
    }

    std::size_t size() const { return size_; }
    std::size_t bytes() const { return slots_.size() * sizeof(Slot); }

    static std::uint64_t pairKey(std::uint32_t first, std::uint32_t second) {
        return std::uint64_t{first} << 32U | second;
    }

private:
    static constexpr std::uint32_t unused = UINT32_MAX;

    /// The key is stored in halves, so that a slot needs no padding.
    struct Slot {
        std::uint32_t low = 0;
        std::uint32_t high = 0;
        std::uint32_t number = unused;

        std::uint64_t key() const { return pairKey(high, low); }
    };

    std::size_t positionOf(std::uint64_t key) const {
        const std::size_t mask = slots_.size() - 1;
        std::size_t position = static_cast<std::size_t>(mixBits(key)) & mask;
        while (slots_[position].number != unused && slots_[position].key() != key)
            position = (position + 1) & mask;
        return position;
    }

    void grow() {
        for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size())))
            if (slot.number != unused)
                slots_[positionOf(slot.key())] = slot;
    }

    std::vector<Slot> slots_ = std::vector<Slot>(16);
    std::size_t size_ = 0;
};

} // namespace diorama
