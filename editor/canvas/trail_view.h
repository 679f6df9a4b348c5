#pragma once

#include "editor/canvas/overlay.h"
#include "editor/play/replay_library.h"

namespace diorama {

/// A chosen run, played again on another thread as the level is edited, and drawn over it.
class TrailView : public QObject {
    Q_OBJECT
public:
    TrailView(Workspace& workspace, const ReplayLibrary& library) : workspace_(workspace), library_(library) {}

    /// Does nothing unless the level or the choice of run has changed.
    void refresh();
    void paint(Overlay& overlay) const;

    const std::optional<Trail>& trail() const { return trail_; }

signals:
    void changed();

private:
    Workspace& workspace_;
    const ReplayLibrary& library_;
    Project project_;
    std::pair<QString, QDateTime> file_;
    QString name_;
    std::optional<Trail> trail_;
    LatestWork work_;
};

} // namespace diorama
