#pragma once

#include <QObject>

#include <deque>
#include <functional>
#include <future>

namespace diorama {

/// Does jobs on another thread, one after the other.
class Worker : public QObject {
    Q_OBJECT

public:
    /// Runs on the other thread, so it must own all that it uses. What it returns, unless that is empty, is then
    /// called on this one.
    using Job = std::function<std::function<void()>()>;

    Worker();
    ~Worker() override { finish(); }

    void start(Job job);

    /// Waits for all jobs. What they returned is still called later.
    void finish() const;

signals:
    void jobEnded();

private:
    std::deque<std::shared_future<std::function<void()>>> pending_;
};

} // namespace diorama
