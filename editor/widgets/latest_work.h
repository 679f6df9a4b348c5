#pragma once

#include "editor/widgets/worker.h"

#include <QElapsedTimer>

#include <functional>
#include <stop_token>

namespace diorama {

/// Does one job at a time on another thread, and drops those that a newer one has overtaken. A job that has only
/// just begun may finish first, so that results keep coming during a drag.
class LatestWork {
public:
    /// Runs on the other thread, so it must own all that it uses. What it returns is then called on this one.
    using Job = std::function<std::function<void()>(const std::stop_token&)>;

    ~LatestWork() { cancel(); }

    void start(Job job);
    /// No result comes after this.
    void cancel();

private:
    void runWaiting();

    Job waiting_;
    bool isRunning_ = false;
    QElapsedTimer runningFor_;
    std::stop_source stop_;
    Worker worker_;
};

} // namespace diorama
