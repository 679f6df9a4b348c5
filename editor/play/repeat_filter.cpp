#include "editor/play/repeat_filter.h"

#include <QKeyEvent>

namespace diorama {

RepeatFilter::RepeatFilter(std::function<void(int)> release) : release_(std::move(release)) {
    // Half a tick.
    timer_.setInterval(8);
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.callOnTimeout([this] { passOnWaiting(); });
}

void RepeatFilter::takeRelease(const QKeyEvent& event) {
    if (event.isAutoRepeat())
        return;
    passOnWaiting();
    waiting_ = {event.key(), event.timestamp()};
    // Only a keyboard's own events bear the time at which they happened.
    if (event.nativeScanCode() == 0)
        passOnWaiting();
    else
        timer_.start();
}

bool RepeatFilter::isRepeat(const QKeyEvent& event) {
    if (waiting_ && waiting_->key == event.key() && waiting_->time == event.timestamp()) {
        waiting_.reset();
        return true;
    }
    passOnWaiting();
    return event.isAutoRepeat();
}

void RepeatFilter::passOnWaiting() {
    if (const std::optional<Release> release = std::exchange(waiting_, std::nullopt))
        release_(release->key);
}

} // namespace diorama
