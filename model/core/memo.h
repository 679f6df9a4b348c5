#pragma once

#include <cstdint>
#include <vector>

namespace diorama {

/// Remembers recent answers for the cells of a layer, several times faster than a hash map. It may forget any.
template <class Value>
class Memo {
public:
    /// The key must not be 0. The reference lasts until the next call.
    template <class Compute>
    Value& at(std::uint32_t key, const Compute& compute) {
        // Tile numbers run on in the low bits, and the tileset and flips lie in the high ones.
        auto& [known, value] = entries_[(key + (key >> 21U) * 317) % size];
        if (known != key) {
            value = compute();
            known = key;
        }
        return value;
    }

private:
    static constexpr std::uint32_t size = 1024;
    std::vector<std::pair<std::uint32_t, Value>> entries_{size};
};

} // namespace diorama
