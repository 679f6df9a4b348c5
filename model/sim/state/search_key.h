#pragma once

#include "model/core/hash.h"
#include "model/project/objects/object.h"

#include <cmath>

namespace diorama {

/// The solver searches for button presses that win a level. To save time, it rounds positions and speeds, and
/// treats states that are then equal as one state. This struct says how finely it rounds.
struct SearchResolution {
    /// The number of ticks for which one choice of buttons is held.
    int holdTicks = 1;
    /// Positions are rounded to this many steps per tile. With 0, the search is exact: nothing is rounded.
    int positionSteps = 0;
    /// Speeds are rounded to this many steps between 0 and the top speed.
    int speedSteps = 0;
    /// Whether states at different times count as different, so that the solver can wait for enemies that are far
    /// away.
    bool countsTime = false;

    bool isExact() const { return positionSteps == 0; }
};

/// Builds the search key for one struct of the `State`. The key is a hash of the rounded values. The solver treats
/// states with equal keys as one state.
class SearchKey {
public:
    /// `object` gives the settings of the entity that the struct belongs to. It is null for a struct that belongs
    /// to no entity, such as `Progress`.
    SearchKey(const SearchResolution& resolution, Vec2 tileSize, const Object* object, std::uint64_t seed)
        : resolution_(resolution), tileSize_(tileSize), object_(object), key_(seed) {}

    bool isExact() const { return resolution_.isExact(); }
    const Object& object() const { return *object_; }

    /// Adds bits to the key. This is faster than a `Hasher`, but mixes the bits less, so `value` mixes them once
    /// more.
    void addBits(std::uint64_t bits) {
        key_ = (std::rotl(key_, 29) ^ bits) * 0x9e3779b97f4a7c15U;
        key_ ^= key_ >> 32U;
    }

    void add(double number) { addBits(std::bit_cast<std::uint64_t>(number + 0.0)); }

    void addPosition(Vec2 at) {
        add(isExact() ? at.x : std::floor(at.x * resolution_.positionSteps / tileSize_.x));
        add(isExact() ? at.y : std::floor(at.y * resolution_.positionSteps / tileSize_.y));
    }

    /// Adds a number of ticks that are left.
    void addTimer(int ticks) {
        const int step = isExact() ? 1 : 4 * resolution_.holdTicks;
        addBits(static_cast<std::uint64_t>((ticks + step - 1) / step));
    }

    void addSpeed(double speed, double topSpeed) {
        add(isExact() || topSpeed == 0 ? speed : std::floor(speed * resolution_.speedSteps / topSpeed + 0.5));
    }

    std::uint64_t value() const { return mixBits(key_); }

private:
    const SearchResolution& resolution_;
    Vec2 tileSize_;
    const Object* object_;
    std::uint64_t key_;
};

} // namespace diorama
