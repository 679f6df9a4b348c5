#include "editor/widgets/latest_work.h"

#include <utility>

namespace diorama {

void LatestWork::start(Job job) {
    constexpr int patience = 250;
    if (isRunning_ && runningFor_.hasExpired(patience))
        stop_.request_stop();
    waiting_ = std::move(job);
    runWaiting();
}

void LatestWork::cancel() {
    waiting_ = {};
    stop_.request_stop();
}

void LatestWork::runWaiting() {
    if (isRunning_ || !waiting_)
        return;
    isRunning_ = true;
    runningFor_.start();
    stop_ = {};
    worker_.start([this, job = std::exchange(waiting_, {}), stop = stop_.get_token()] {
        std::function<void()> deliver;
        try {
            deliver = job(stop);
        } catch (const std::bad_alloc&) {
            // The window reports it, and later jobs must still run.
            deliver = [] { throw std::bad_alloc(); };
        }
        return [this, stop, deliver] {
            isRunning_ = false;
            if (!stop.stop_requested())
                deliver();
            runWaiting();
        };
    });
}

} // namespace diorama
