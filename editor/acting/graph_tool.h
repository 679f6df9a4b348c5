#pragma once

#include "editor/acting/graph_layout.h"
#include "editor/canvas/canvas.h"

namespace diorama {

/// Selects, moves and connects the states of the current rig's graph, with the mouse or the keyboard.
class GraphTool : public Tool {
public:
    GraphTool(Workspace& workspace, Canvas& canvas) : Tool(workspace), canvas_(canvas) {}

    /// Returns the selected node. Its id is empty for "any state", which is not a part of the project.
    std::optional<RigStateId> selectedNode() const;
    void deselectAnyState() { isAnyStateSelected_ = false; }

    void press(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    void rightClick(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool cancel() override;
    bool handlesKey(const QKeyEvent& key) const override;
    void pressKey(const QKeyEvent& key) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;
    Qt::CursorShape cursor() const override;

private:
    GraphLayout layout() const { return GraphLayout(*workspace().tabs().rig()); }
    void selectNode(const RigStateId& state);
    void selectAt(const Pointer& pointer);
    void selectNextArrow(int step);
    void followArrowKey(const QKeyEvent& key);
    void keepInView(Vec2 point);
    void startMoving(const Pointer& start, const RigStateId& state);
    void showMenu(Vec2 at, bool onlyTransitions);

    Canvas& canvas_;
    bool isAnyStateSelected_ = false;
    /// The node from which an arrow is being dragged, and whether the mouse has left that node since.
    std::optional<RigStateId> arrowFrom_;
    bool hasLeftNode_ = false;
    /// How far "any state" is being dragged. The other states move the opposite way only when the drag ends.
    std::optional<Vec2> anyStateOffset_;
};

} // namespace diorama
