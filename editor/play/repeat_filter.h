#pragma once

#include <QTimer>

#include <functional>
#include <optional>

class QKeyEvent;

namespace diorama {

/// X11 repeats a held key by a release and a press with the same time, and on a busy machine Qt does not always
/// mark them as a repeat. So a release waits a moment here, and is dropped if such a press follows it.
class RepeatFilter {
public:
    /// `release` gets the Qt::Key of each real release.
    explicit RepeatFilter(std::function<void(int)> release);

    void takeRelease(const QKeyEvent& event);
    /// Call it for every press. True if the press only repeats a key that is held.
    bool isRepeat(const QKeyEvent& event);

private:
    struct Release {
        int key = 0;
        quint64 time = 0;
    };

    void passOnWaiting();

    std::function<void(int)> release_;
    std::optional<Release> waiting_;
    QTimer timer_;
};

} // namespace diorama
