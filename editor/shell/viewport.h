#pragma once

#include "editor/canvas/level_stage.h"
#include "editor/canvas/minimap.h"
#include "editor/conflicts/conflict_choice.h"
#include "editor/play/play_mode.h"
#include "editor/play/run_bar.h"
#include "editor/rig/rig_stage.h"
#include "editor/shell/tool_box.h"
#include "editor/tileset/tileset_stage.h"
#include "editor/world/world_stage.h"

#include <QElapsedTimer>
#include <QTimer>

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
    ConflictChoice& conflicts() { return conflicts_; }
    const ForecastView& forecast() { return levelStage_.forecast(); }
    const TrailView& trail() { return levelStage_.trail(); }
    ProofView& proof() { return levelStage_.proof(); }
    void setSwitch(bool ViewSwitches::*member, bool on);
    /// Goes round by that many tabs.
    void switchTab(int step);
    QString hint() const { return play_.run() ? play_.hint() : canvas_->hint(); }

private:
    void refresh();
    Stage* currentStage();
    bool showsAnimatedTiles() const;
    void showTabs();
    void rememberView();
    void revealSelection();
    void showConflictPlace(const Box& place);
    void escape();

    Workspace& workspace_;
    ToolBox& tools_;
    QTabBar* tabs_;
    Canvas* canvas_;
    PlayMode play_;
    RunBar* runBar_;
    LevelStage levelStage_;
    RigStage rigStage_;
    TilesetStage tilesetStage_;
    WorldStage worldStage_;
    ConflictChoice conflicts_;
    Minimap* minimap_;
    ViewSwitches switches_;
    QTimer animation_;
    QElapsedTimer animationClock_;
    /// The tab whose view the canvas has; empty during a run.
    std::optional<Place> framed_;
    Box framedBounds_;
};

} // namespace diorama
