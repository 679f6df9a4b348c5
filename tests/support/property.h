#pragma once

#include <rapidcheck.h>

#include <functional>
#include <string>

namespace diorama::test {

/// Empty if the property holds, or else the smallest case found against it. The seed is fixed, so that every run
/// tries the same cases; `RC_PARAMS="seed=7 max_success=5000"` in the environment tries others.
std::string falsify(int cases, const std::function<void()>& property);

// Inside a property, these draw a value that RapidCheck can shrink.

/// Both ends are included.
int pickInt(int min, int max);
bool pickBool();

/// Half of the time a whole number, so that things often meet exactly.
double pickNumber(double min, double max);

template <class Items>
auto pickFrom(const Items& items) {
    return items[static_cast<std::size_t>(pickInt(0, static_cast<int>(items.size()) - 1))];
}

} // namespace diorama::test

/// `VERIFY_PROPERTY(100, [] { RC_ASSERT(pickInt(0, 9) < 10); });` inside a Qt Test function.
#define VERIFY_PROPERTY(cases, ...)                                                                               \
    do {                                                                                                          \
        const std::string counterexample = ::diorama::test::falsify(cases, __VA_ARGS__);                          \
        if (!counterexample.empty())                                                                              \
            QFAIL(counterexample.c_str());                                                                        \
    } while (false)
