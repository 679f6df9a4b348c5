#pragma once

#include "editor/acting/graph_tool.h"

namespace diorama {

/// Draws the current rig's state machine as boxes and arrows.
class GraphStage : public Stage {
    Q_DECLARE_TR_FUNCTIONS(GraphStage)

public:
    GraphStage(const Workspace& workspace, const GraphTool& tool) : workspace_(workspace), tool_(tool) {}

    Box bounds() const override;
    void paint(Overlay& overlay) override;

private:
    void paintNode(QPainter& painter, const GraphLayout::Node& node, bool isFirst) const;

    const Workspace& workspace_;
    const GraphTool& tool_;
};

} // namespace diorama
