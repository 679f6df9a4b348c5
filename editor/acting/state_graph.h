#pragma once

#include "editor/acting/graph_stage.h"

class QLabel;
class QToolButton;

namespace diorama {

/// The pane beside the canvas that shows the current rig's state machine as a graph.
class StateGraph : public QWidget {
    Q_OBJECT

public:
    explicit StateGraph(Workspace& workspace);
    ~StateGraph() override;

    Canvas& canvas() { return *canvas_; }

private:
    void refresh();
    void followTab();
    void followSelection();

    Workspace& workspace_;
    RigId lastRig_;
    Canvas* canvas_;
    GraphTool tool_;
    GraphStage stage_;
    QLabel* mode_;
    QLabel* hint_;
    QToolButton* useAutomatic_;
    /// The rig that the view was last fitted to.
    RigId shownRig_;
};

} // namespace diorama
