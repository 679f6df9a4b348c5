#pragma once

#include <atomic>
#include <functional>
#include <thread>

namespace diorama {

/// Runs `work` on this thread and on `threads - 1` others, and waits for all.
void onThreads(std::size_t threads, const std::function<void()>& work);

/// Calls `work(begin, end)` for pieces that make up 0 to `count`, in any order. It takes another core for each
/// `perThread` of them, since starting a thread takes time.
void inParallel(std::size_t count, std::size_t perThread,
                const std::function<void(std::size_t, std::size_t)>& work);

} // namespace diorama
