#include "editor/acting/state_graph.h"

#include "editor/acting/state_operations.h"
#include "editor/widgets/controls.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace diorama {

StateGraph::StateGraph(Workspace& workspace)
    : workspace_(workspace),
      canvas_(new Canvas),
      tool_(workspace, *canvas_),
      stage_(workspace, tool_),
      mode_(makeLabel({}, TextStyle::Muted)),
      hint_(makeLabel({}, TextStyle::Muted)),
      useAutomatic_(makeIconButton("revert", tr("Use automatic states again"),
                                   [this] { StateOperations(workspace_).useAutomatic(); })) {
    canvas_->setAccessibleName(tr("State graph"));
    mode_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hint_->setWordWrap(true);
    hint_->setContentsMargins(8, 0, 8, 0);
    hint_->setFixedHeight(2 * hint_->fontMetrics().height() + 6);
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(4, 2, 4, 2);
    bar->setSpacing(8);
    bar->addWidget(makeTextButton("add", tr("Add state"), [this] { StateOperations(workspace_).addState(); }));
    bar->addWidget(mode_, 1);
    bar->addWidget(useAutomatic_);
    bar->addWidget(makeIconButton("fit", tr("Fit the graph to its view"), [this] { canvas_->fit(); }));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(canvas_, 1);
    layout->addWidget(hint_);
    hide();

    connect(&workspace.document(), &Document::projectChanged, this, &StateGraph::refresh);
    connect(&workspace.tabs(), &Tabs::currentChanged, this, &StateGraph::followTab);
    connect(&workspace.rigEditing(), &RigEditing::viewChanged, this, &StateGraph::refresh);
    connect(&workspace.selection(), &Selection::placeChanged, this, &StateGraph::followSelection);
    connect(canvas_, &Canvas::statusChanged, this, [this] { hint_->setText(canvas_->hint()); });
    connect(canvas_, &Canvas::escaped, &workspace, &Workspace::selectNothing);
}

StateGraph::~StateGraph() {
    // The canvas outlives its stage and its tool, and still receives events while it is destroyed.
    canvas_->disconnect();
    canvas_->setTool(nullptr);
    canvas_->setStage(nullptr);
}

/// The graph hides the timeline, so it must not be open in another rig without having been asked for.
void StateGraph::followTab() {
    if (const Rig* rig = workspace_.tabs().rig()) {
        const RigId former = std::exchange(lastRig_, rig->id);
        const Selection& selection = workspace_.selection();
        if (former != rig->id && workspace_.project().rigs.find(former) && !selection.as<RigStatePlace>() &&
            !selection.as<TransitionPlace>() && workspace_.rigEditing().view().showsStateGraph)
            workspace_.rigEditing().changeView([](RigView& view) { view.showsStateGraph = false; });
    }
    refresh();
}

void StateGraph::followSelection() {
    tool_.deselectAnyState();
    const Selection& selection = workspace_.selection();
    if ((selection.as<RigStatePlace>() || selection.as<TransitionPlace>()) && isHidden())
        workspace_.rigEditing().changeView([](RigView& view) { view.showsStateGraph = true; });
    refresh();
}

void StateGraph::refresh() {
    const Rig* rig = workspace_.rigEditing().view().showsStateGraph ? workspace_.tabs().rig() : nullptr;
    canvas_->setTool(rig ? &tool_ : nullptr);
    canvas_->setStage(rig ? &stage_ : nullptr);
    if (!rig && isAncestorOf(QApplication::focusWidget()))
        returnFocusToCanvas(*this);
    setVisible(rig != nullptr);
    if (!rig)
        return;
    const bool isAutomatic = rig->states.empty();
    mode_->setText(isAutomatic ? tr("Automatic, from the clips' names") : tr("Edited by you"));
    mode_->setToolTip(isAutomatic ? tr("Clips named idle, run, jump, fall, land, climb, dash, wall_slide, hurt "
                                       "and die get states by themselves, until you edit the graph.")
                                  : tr("New clips no longer get states by themselves."));
    useAutomatic_->setVisible(!isAutomatic);
    if (std::exchange(shownRig_, rig->id) != rig->id || canvas_->isFitted())
        canvas_->fit();
}

} // namespace diorama
