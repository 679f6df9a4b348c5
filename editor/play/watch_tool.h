#pragma once

#include "editor/canvas/tool.h"

namespace diorama {

class PlayMode;

/// Chooses the agent to watch during a run.
class WatchTool : public Tool {
public:
    WatchTool(Workspace& workspace, PlayMode& play) : Tool(workspace), play_(play) {}

    void press(const Pointer& pointer) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override { return {}; }
    Qt::CursorShape cursor() const override { return Qt::ArrowCursor; }

private:
    PlayMode& play_;
};

} // namespace diorama
