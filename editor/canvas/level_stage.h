#pragma once

#include "editor/canvas/forecast_view.h"
#include "editor/canvas/level_guides.h"
#include "editor/canvas/proof_view.h"
#include "editor/canvas/stage.h"
#include "editor/canvas/trail_view.h"
#include "editor/document/workspace.h"

#include <QCoreApplication>

namespace diorama {

/// The switches of the View menu.
struct ViewSwitches {
    bool grid = true;
    bool collision = false;
    bool dimsOtherLayers = false;
    bool parallax = false;
    bool minimap = true;
    bool animatesTiles = true;
    bool agentPaths = true;
};

/// The current level, as it is edited.
class LevelStage : public Stage {
    Q_DECLARE_TR_FUNCTIONS(LevelStage)

public:
    LevelStage(Workspace& workspace, PlayMode& play)
        : workspace_(workspace),
          findings_(play.findings()),
          forecast_(workspace),
          trail_(workspace, play.library()),
          proof_(workspace, play) {}

    Box bounds() const override { return workspace_.level()->bounds(); }
    void paint(Overlay& overlay) override;
    bool isOpaque() const override { return workspace_.level()->background.alpha == 255; }
    QString describe(Vec2 point) const override;

    void setSwitches(const ViewSwitches& switches) { switches_ = switches; }
    /// Shown over the level unless it is empty.
    void setBanner(const QString& text) { banner_ = text; }

    const LevelGuides& guides();
    ForecastView& forecast() { return forecast_; }
    TrailView& trail() { return trail_; }
    ProofView& proof() { return proof_; }

private:
    void paintCollision(Overlay& overlay) const;
    void paintSelectedCells(Overlay& overlay) const;
    void paintSelectedSenses(Overlay& overlay);

    Workspace& workspace_;
    const Findings& findings_;
    ForecastView forecast_;
    TrailView trail_;
    ProofView proof_;
    ViewSwitches switches_;
    QString banner_;
    /// What `guides_` was made from.
    Project guidedProject_;
    LevelId guidedLevel_;
    std::optional<LevelGuides> guides_;
    /// Tick 0 of the same, once it is needed.
    std::optional<World> start_;
};

} // namespace diorama
