#pragma once

#include <QString>

#include <functional>
#include <future>
#include <optional>
#include <stop_token>
#include <thread>

class QWidget;

namespace diorama {

/// Shows progress, with the window alive, until `isDone(wait)` holds. False if the user cancels.
bool waitWithProgress(QWidget* window, const QString& label,
                      const std::function<bool(std::chrono::milliseconds)>& isDone,
                      const std::function<double()>& share = {});

/// True during such a wait, when timers must not start other work.
bool isWaitingForWork();

struct WorkControl {
    std::stop_token stop;
    /// Takes the share that is done.
    std::function<void(double)> report;
};

/// Runs `work` on another thread, and passes on what it throws. It has ended by the time this returns; false if
/// the user cancelled it.
bool runStoppably(QWidget* window, const QString& label, const std::function<void(const WorkControl&)>& work);

/// Runs `work` on another thread, and passes on what it returns or throws. If the user cancels, the result is
/// empty and the work runs out unseen, so it must own all that it uses.
template <class Result>
std::optional<Result> runWithProgress(QWidget* window, const QString& label, std::function<Result()> work) {
    std::packaged_task<Result()> task(std::move(work));
    std::future<Result> result = task.get_future();
    std::thread(std::move(task)).detach();
    const auto isDone = [&](std::chrono::milliseconds wait) {
        return result.wait_for(wait) == std::future_status::ready;
    };
    return waitWithProgress(window, label, isDone) ? std::optional(result.get()) : std::nullopt;
}

} // namespace diorama
