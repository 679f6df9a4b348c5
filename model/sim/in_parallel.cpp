#include "model/sim/in_parallel.h"

#include <algorithm>
#include <future>
#include <vector>

namespace diorama {

void onThreads(std::size_t threads, const std::function<void()>& work) {
    std::vector<std::future<void>> helpers;
    for (std::size_t helper = 1; helper < threads; ++helper)
        helpers.push_back(std::async(std::launch::async, work));
    work();
    for (std::future<void>& helper : helpers)
        helper.get();
}

void inParallel(std::size_t count, std::size_t perThread,
                const std::function<void(std::size_t, std::size_t)>& work) {
    static const std::size_t cores = std::thread::hardware_concurrency();
    constexpr std::size_t piece = 256;
    std::atomic<std::size_t> next = 0;
    onThreads(std::min(cores, count / perThread), [&] {
        for (std::size_t begin = next.fetch_add(piece); begin < count; begin = next.fetch_add(piece))
            work(begin, std::min(count, begin + piece));
    });
}

} // namespace diorama
