#pragma once

#include "editor/canvas/level_guides.h"
#include "editor/canvas/stage.h"
#include "editor/document/workspace.h"
#include "editor/level/forecast_view.h"
#include "editor/level/solver_view.h"
#include "editor/level/trail_view.h"

#include <QCoreApplication>

namespace diorama {

/// The display options that the View menu turns on and off.
struct ViewOptions {
    bool grid = true;
    bool collision = false;
    bool dimsOtherLayers = false;
    bool parallax = false;
    bool minimap = true;
    bool neighbours = true;
    bool animatesTiles = true;
    bool agentPaths = true;
    bool gameFrame = false;
};

/// Shows the current level for editing, with its guides and selection.
class LevelStage : public Stage {
    Q_DECLARE_TR_FUNCTIONS(LevelStage)

public:
    LevelStage(Workspace& workspace, PlayMode& play)
        : workspace_(workspace),
          analysis_(play.analysis()),
          forecast_(workspace.document(), workspace.tabs(), workspace.selection()),
          trail_(workspace, play.library()),
          solverView_(workspace, play) {}

    Box bounds() const override { return workspace_.tabs().level()->bounds(); }
    void paint(Overlay& overlay) override;
    bool isOpaque() const override { return workspace_.tabs().level()->background.alpha == 255; }
    QString describe(Vec2 point) const override;

    void setViewOptions(const ViewOptions& viewOptions) { viewOptions_ = viewOptions; }
    /// Sets a message that is shown over the level. An empty text hides it.
    void setBanner(const QString& text) { banner_ = text; }

    const LevelGuides& guides();
    ForecastView& forecast() { return forecast_; }
    TrailView& trail() { return trail_; }
    SolverView& solverView() { return solverView_; }

private:
    void paintCollision(Overlay& overlay) const;
    void paintSelectedCells(Overlay& overlay) const;
    void paintPerceptionOfSelection(Overlay& overlay);

    Workspace& workspace_;
    const RunAnalysis& analysis_;
    ForecastView forecast_;
    TrailView trail_;
    SolverView solverView_;
    ViewOptions viewOptions_;
    QString banner_;
    /// The level and revision that `guides_` was built from.
    LevelRevision guidesRevision_;
    std::optional<LevelGuides> guides_;
    /// The simulation of that level at tick 0. It is created when it is first needed.
    std::optional<World> startWorld_;
};

} // namespace diorama
