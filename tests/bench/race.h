#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <iostream>
#include <string>
#include <vector>

namespace diorama::test {

struct Runner {
    std::string name;
    std::function<void()> work;
    std::vector<double> milliseconds{};
};

/// They take turns, so that a busy machine slows all alike.
inline void race(int rounds, std::vector<Runner> runners) {
    for (int round = 0; round < rounds; ++round)
        for (Runner& runner : runners) {
            const auto start = std::chrono::steady_clock::now();
            runner.work();
            runner.milliseconds.push_back(
                std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
        }
    for (Runner& runner : runners) {
        std::ranges::sort(runner.milliseconds);
        std::cout << runner.name << ": median " << runner.milliseconds[runner.milliseconds.size() / 2]
                  << " ms, worst " << runner.milliseconds.back() << " ms\n";
    }
}

} // namespace diorama::test
