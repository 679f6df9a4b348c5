#pragma once

#include "editor/canvas/level_stage.h"
#include "editor/play/play_mode.h"
#include "editor/rig/rig_stage.h"
#include "editor/shell/tool_box.h"

class QTabBar;

namespace diorama {

/// The tabs and the canvas below them. It gives the canvas the stage, tool and view of the current tab, or the
/// run.
class Viewport : public QWidget {
    Q_OBJECT
public:
    Viewport(Workspace& workspace, ToolBox& tools);
    ~Viewport() override;

    Canvas& canvas() { return *canvas_; }
    PlayMode& playMode() { return play_; }
    void setGridShown(bool shown);
    /// Goes round by that many tabs.
    void switchTab(int step);
    QString hint() const { return play_.run() ? play_.hint() : canvas_->hint(); }

private:
    void refresh();
    void showTabs();
    void rememberView();
    void revealSelection();
    void escape();

    Workspace& workspace_;
    ToolBox& tools_;
    QTabBar* tabs_;
    Canvas* canvas_;
    LevelStage levelStage_;
    RigStage rigStage_;
    PlayMode play_;
    /// The tab whose view the canvas has; empty during a run.
    std::optional<Place> framed_;
    Box framedBounds_;
};

} // namespace diorama
