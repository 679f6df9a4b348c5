#pragma once

#include "editor/canvas/canvas.h"
#include "editor/canvas/surroundings.h"
#include "model/project/reachable_levels.h"

#include <QImage>

namespace diorama {

/// Shows the neighbouring levels, dimmed, round the current level, and goes to them.
class NeighbourView : public Surroundings {
    Q_DECLARE_TR_FUNCTIONS(NeighbourView)

public:
    NeighbourView(Workspace& workspace, Canvas& canvas) : workspace_(workspace), canvas_(canvas) {}

    void paint(Overlay& overlay, const std::optional<Pointer>& hover) override;
    QString hintAt(const Pointer& pointer) const override;
    void click(const Pointer& pointer) override;

    /// Opens the level on one side of the current level, and brings it into view.
    void goToSide(Vec2i side);
    /// Opens a neighbour of the current level, and brings it into view at the same zoom.
    void goTo(const LevelId& level);

    /// Makes the next `paint` draw the levels again, for example because an image has changed.
    void forgetPicture() { pictured_ = {}; }
    /// Returns how often the levels were drawn. Editing the current level must not draw them again.
    int timesDrawn() const { return timesDrawn_; }

private:
    /// Everything that the picture of the neighbours depends on.
    struct Pictured {
        Project others;
        std::vector<Box> rects;
        QSize size;
        QColor veil;

        bool operator==(const Pictured&) const = default;
    };

    std::vector<Neighbour> shownLevels() const;
    std::optional<Neighbour> levelAt(const Pointer& pointer) const;
    void updatePicture(const View& view, double pixelRatio, const std::vector<Neighbour>& levels);
    /// Opens a neighbour, and leaves it where it is on the screen.
    void openInPlace(const Neighbour& neighbour);

    Workspace& workspace_;
    Canvas& canvas_;
    Pictured pictured_;
    QImage picture_;
    int timesDrawn_ = 0;
};

} // namespace diorama
