#include "model/core/shared_slots.h"

#include <algorithm>
#include <atomic>

namespace diorama {

SharedSlots::SharedSlots(const SharedSlots& other) = default;
SharedSlots::SharedSlots(SharedSlots&& other) noexcept = default;
SharedSlots& SharedSlots::operator=(const SharedSlots& other) = default;
SharedSlots& SharedSlots::operator=(SharedSlots&& other) noexcept = default;
SharedSlots::~SharedSlots() = default;

std::vector<SharedSlots::Slot>& SharedSlots::editSlots() {
    if (!slots_ || slots_.use_count() > 1)
        slots_ = std::make_shared<std::vector<Slot>>(all().begin(), all().end());
    // Another thread may have just released the last other copy. The fence puts that thread's reads before this
    // edit.
    std::atomic_thread_fence(std::memory_order_acquire);
    return *slots_;
}

void* SharedSlots::editAt(std::size_t index, Slot (*copy)(const void* item)) {
    Slot& slot = editSlots()[index];
    if (slot.use_count() > 1)
        slot = copy(slot.get());
    // The item needs the same fence as the array (see `editSlots`).
    std::atomic_thread_fence(std::memory_order_acquire);
    return slot.get();
}

void SharedSlots::insert(std::size_t index, Slot slot) {
    std::vector<Slot>& own = editSlots();
    own.insert(own.begin() + static_cast<std::ptrdiff_t>(index), std::move(slot));
}

void SharedSlots::appendAll(const SharedSlots& other) {
    // The copy keeps the other list's array unchanged, even if the other list is this one.
    const std::shared_ptr<const std::vector<Slot>> added = other.slots_;
    if (added) {
        std::vector<Slot>& own = editSlots();
        own.insert(own.end(), added->begin(), added->end());
    }
}

void SharedSlots::removeAt(std::size_t index) {
    std::vector<Slot>& own = editSlots();
    own.erase(own.begin() + static_cast<std::ptrdiff_t>(index));
}

void SharedSlots::swap(std::size_t first, std::size_t second) {
    std::vector<Slot>& own = editSlots();
    std::swap(own[first], own[second]);
}

SharedSlots SharedSlots::filtered(const std::function<bool(const void* item)>& isWanted) const {
    const std::span<const Slot> own = all();
    const auto isKept = [&](const Slot& slot) { return isWanted(slot.get()); };
    const auto firstDropped = std::find_if_not(own.begin(), own.end(), isKept);
    if (firstDropped == own.end())
        return *this;
    SharedSlots kept;
    kept.editSlots().assign(own.begin(), firstDropped);
    std::copy_if(firstDropped + 1, own.end(), std::back_inserter(*kept.slots_), isKept);
    return kept;
}

bool SharedSlots::equals(const SharedSlots& other, bool (*areEqual)(const void* first, const void* second)) const {
    return sharesWith(other) || std::ranges::equal(all(), other.all(), [&](const Slot& own, const Slot& others) {
               return own == others || areEqual(own.get(), others.get());
           });
}

} // namespace diorama
