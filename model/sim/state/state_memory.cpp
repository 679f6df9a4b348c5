#include "model/sim/state/state_values.h"

namespace diorama {
namespace {

/// The bookkeeping that the allocator and a shared pointer add to each block.
constexpr std::size_t bytesPerAllocation = 32;

/// Estimates the memory that a value takes beyond its own size.
template <class Value>
std::size_t heapBytesOf(const Value& value) {
    std::size_t bytes = 0;
    if constexpr (std::is_same_v<Value, Animator>) {
        constexpr std::size_t typicalPose = 1700;
        bytes = typicalPose;
    } else if constexpr (std::is_same_v<Value, std::shared_ptr<const Geometry>>) {
        // The cells and walls are mostly shared with the scene.
        constexpr std::size_t typicalChanges = 8000;
        bytes = value ? typicalChanges : 0;
    } else if constexpr (std::is_same_v<Value, std::string>) {
        bytes = value.size();
    } else if constexpr (isA<Value, std::vector>) {
        // A few items stand for a long array, since the estimate is asked for often.
        constexpr std::size_t mostSamples = 16;
        const std::size_t samples = std::min(value.size(), mostSamples);
        for (std::size_t sample = 0; sample < samples; ++sample)
            bytes += sizeof(typename Value::value_type) + heapBytesOf(value[sample * value.size() / samples]);
        bytes = samples == 0 ? 0 : bytesPerAllocation + bytes / samples * value.size();
    } else if constexpr (isA<Value, Shared>) {
        bytes = value.isBlank() ? 0 : bytesPerAllocation + sizeof(*value) + heapBytesOf(*value);
    } else if constexpr (isA<Value, std::optional>) {
        bytes = value ? heapBytesOf(*value) : 0;
    } else if constexpr (HasStateSchema<Value>) {
        forEachStateMember<Value>([&](const auto& row) { bytes += heapBytesOf(value.*row.member); });
    } else {
        static_assert(std::is_trivially_copyable_v<Value> || isA<Value, Id> || isA<Value, std::shared_ptr>,
                      "A struct of the state that allocates memory needs a StateSchema.");
    }
    return bytes;
}

} // namespace

std::size_t roughBytesOf(const State& state) {
    return sizeof(State) + heapBytesOf(state);
}

} // namespace diorama
