#pragma once

#include "model/core/hash.h"

namespace diorama {

enum class Seed : std::uint64_t {};

/// Random numbers that are the same on every platform, unlike the standard distributions.
class RandomStream {
public:
    explicit constexpr RandomStream(std::uint64_t key) : key_(key) {}

    /// Uniform in [0, 1).
    constexpr double next() {
        return static_cast<double>(Hasher().word(key_).word(drawn_++).value() >> 11U) * 0x1p-53;
    }

private:
    std::uint64_t key_;
    std::uint64_t drawn_ = 0;
};

} // namespace diorama
