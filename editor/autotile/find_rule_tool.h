#pragma once

#include "editor/canvas/tool.h"

namespace diorama {

/// Selects the auto-layer rule that drew the tile under the mouse, or starts a rule from the shape there.
class FindRuleTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(FindRuleTool)

public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void rightClick(const Pointer& pointer) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;
    Qt::CursorShape cursor() const override { return Qt::PointingHandCursor; }

private:
    struct Hit {
        LayerId layer;
        AutoGroupId group;
        int rule = 0;
    };

    /// Returns the rules whose tiles lie at a point, from front to back.
    std::vector<Hit> hitsAt(Vec2 point) const;
    void addHits(std::vector<Hit>& hits, const Layer& layer, Vec2 point) const;
    /// Returns the index of the hit that a click selects. A first click prefers the layer that is being edited.
    std::size_t nextHit(const std::vector<Hit>& hits, Vec2 point) const;
    QString describe(const Hit& hit) const;
    void show(const Hit& hit);
    void startRuleAt(Vec2 point);

    /// The cell of the last click. Another click in it goes one rule further back.
    std::optional<Vec2i> lastCell_;
};

} // namespace diorama
