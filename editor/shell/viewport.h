#pragma once

#include "editor/acting/state_graph.h"
#include "editor/autotile/rule_highlights.h"
#include "editor/canvas/minimap.h"
#include "editor/conflicts/conflict_selection.h"
#include "editor/level/level_stage.h"
#include "editor/play/play_mode.h"
#include "editor/play/rules_panel.h"
#include "editor/play/run_bar.h"
#include "editor/rig/rig_stage.h"
#include "editor/shell/tool_box.h"
#include "editor/tileset/tileset_stage.h"
#include "editor/world/neighbour_view.h"
#include "editor/world/world_stage.h"

#include <QElapsedTimer>
#include <QTimer>

class QTabBar;

namespace diorama {

/// The tab bar and the canvas below it. This widget gives the canvas the current tab's stage (the content to
/// show), tool and view. In play mode, it gives the canvas those of the game instead.
class Viewport : public QWidget {
    Q_OBJECT
public:
    Viewport(Workspace& workspace, ToolBox& tools);
    ~Viewport() override;

    Canvas& canvas() { return *canvas_; }
    NeighbourView& neighbours() { return neighbours_; }
    StateGraph& stateGraph() { return *stateGraph_; }
    PlayMode& playMode() { return play_; }
    RulesPanel& rulesPanel() { return *rulesPanel_; }
    ConflictSelection& conflicts() { return conflicts_; }
    const ForecastView& forecast() { return levelStage_.forecast(); }
    const TrailView& trail() { return levelStage_.trail(); }
    const RuleHighlights& ruleHighlights() const { return ruleHighlights_; }
    SolverView& solverView() { return levelStage_.solverView(); }
    /// Adds a bar below the canvas. The bar decides when it is shown.
    void addBar(QWidget* bar);
    void setViewOption(bool ViewOptions::*member, bool on);
    /// Moves `step` tabs forwards or backwards, and wraps around at the ends.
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
    StateGraph* stateGraph_;
    RunBar* runBar_;
    RulesPanel* rulesPanel_;
    LevelStage levelStage_;
    RigStage rigStage_;
    TilesetStage tilesetStage_;
    WorldStage worldStage_;
    NeighbourView neighbours_{workspace_, *canvas_};
    ConflictSelection conflicts_;
    RuleHighlights ruleHighlights_{workspace_};
    Minimap* minimap_;
    ViewOptions viewOptions_;
    QTimer animation_;
    QElapsedTimer animationClock_;
    /// The tab whose view the canvas is showing, given as the address of a level, rig or similar. It is empty in
    /// play mode.
    std::optional<Place> viewedTab_;
    Box viewedBounds_;
};

} // namespace diorama
