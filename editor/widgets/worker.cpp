#include "editor/widgets/worker.h"

#include <QScopeGuard>

namespace diorama {

using JobResult = std::shared_future<std::function<void()>>;

Worker::Worker() {
    connect(
        this, &Worker::jobEnded, this,
        [this] {
            const JobResult outcome = pending_.front();
            pending_.pop_front();
            if (const std::function<void()>& deliver = outcome.get())
                deliver();
        },
        Qt::QueuedConnection);
}

void Worker::start(Job job) {
    pending_.emplace_back(
        std::async(std::launch::async, [this, job = std::move(job),
                                        before = pending_.empty() ? JobResult() : pending_.back()]() mutable {
            if (before.valid())
                std::exchange(before, {}).wait();
            const QScopeGuard tell([this] { emit jobEnded(); });
            return std::exchange(job, {})();
        }));
}

void Worker::finish() const {
    if (!pending_.empty())
        pending_.back().wait();
}

} // namespace diorama
