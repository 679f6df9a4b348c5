#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QThreadPool>

#include <functional>
#include <stop_token>

namespace diorama {

/// Does one job at a time on another thread, and drops those that a newer one has overtaken. A job that has only
/// just begun may finish first, so that results keep coming during a drag.
class LatestWork : public QObject {
public:
    /// Runs on the other thread, so it must own all that it uses. What it returns is then called on this one.
    using Job = std::function<std::function<void()>(const std::stop_token&)>;

    LatestWork() { pool_.setMaxThreadCount(1); }
    ~LatestWork() override;

    void start(Job job);
    /// No result comes after this.
    void cancel();

private:
    void runWaiting();

    Job waiting_;
    bool isRunning_ = false;
    QElapsedTimer runningFor_;
    std::stop_source stop_;
    QThreadPool pool_;
};

} // namespace diorama
