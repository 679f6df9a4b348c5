#include "editor/acting/graph_tool.h"

#include "editor/acting/state_operations.h"
#include "editor/document/operations.h"
#include "editor/document/rig_operations.h"
#include "editor/widgets/controls.h"
#include "render/qt_types.h"

#include <QMenu>

namespace diorama {

namespace {

constexpr double graphGridStep = 10;

Vec2 onGraphGrid(Vec2 point) {
    return roundedTo(point / graphGridStep, 0) * graphGridStep;
}

/// Returns the node from which a drag would draw an arrow, because the pointer is on its edge or Shift is held.
const GraphLayout::Node* arrowSourceAt(const GraphLayout& layout, const Pointer& pointer) {
    const GraphLayout::Node* node = layout.nodeAt(pointer.at, 6 * pointer.pixel);
    return node && (pointer.shift() || !node->box.grown(-6).contains(pointer.at)) ? node : nullptr;
}

} // namespace

std::optional<RigStateId> GraphTool::selectedNode() const {
    if (const auto* place = workspace().selection().as<RigStatePlace>())
        return place->id;
    return isAnyStateSelected_ ? std::optional(RigStateId()) : std::nullopt;
}

void GraphTool::selectNode(const RigStateId& state) {
    if (state.empty())
        workspace().selectNothing();
    else
        workspace().select(RigStatePlace{workspace().tabs().rig()->id, state});
    isAnyStateSelected_ = state.empty();
}

void GraphTool::selectAt(const Pointer& pointer) {
    const GraphLayout graph = layout();
    if (const GraphLayout::Node* node = graph.nodeAt(pointer.at))
        selectNode(node->state.id);
    else if (const GraphLayout::Arrow* arrow = graph.arrowAt(pointer.at, pointer.reach()))
        workspace().select(TransitionPlace{workspace().tabs().rig()->id, arrow->id});
    else
        workspace().selectNothing();
}

void GraphTool::press(const Pointer& pointer) {
    const GraphLayout graph = layout();
    selectAt(pointer);
    if (const GraphLayout::Node* source = arrowSourceAt(graph, pointer)) {
        hasLeftNode_ = false;
        arrowFrom_ = source->state.id;
        startDrag(tr("Add transition"), [this, box = source->box.grown(20)](const Pointer& now) {
            hasLeftNode_ = hasLeftNode_ || !box.contains(now.at);
        });
    } else if (const GraphLayout::Node* node = graph.nodeAt(pointer.at)) {
        startMoving(pointer, node->state.id);
    }
}

void GraphTool::startMoving(const Pointer& start, const RigStateId& state) {
    // A fitted view would follow the graph's bounds, and so move under the mouse.
    canvas_.setView(canvas_.view());
    startDragFrom(start, tr("Move state"), [this, start, state](const Pointer& now) {
        const Vec2 offset = onGraphGrid(now.at - start.at);
        if (state.empty())
            anyStateOffset_ = offset;
        else
            gesture().update(
                RigOperations(workspace()).editOfRig([&](Rig& rig) { moveState(rig, state, offset); }));
    });
}

void GraphTool::release(const Pointer& pointer) {
    const std::optional<RigStateId> from = std::exchange(arrowFrom_, std::nullopt);
    const std::optional<Vec2> offset = std::exchange(anyStateOffset_, std::nullopt);
    Tool::release(pointer);
    if (offset) {
        RigOperations(workspace()).change(tr("Move state"), [&](Rig& rig) { moveState(rig, {}, *offset); });
        canvas_.centreOn(canvas_.view().visible().centre() - *offset);
    }
    if (!from)
        return;
    const GraphLayout graph = layout();
    const GraphLayout::Node* to = graph.nodeAt(pointer.at, 6 * pointer.pixel);
    if (!hasLeftNode_ && (!to || to->state.id == *from))
        return;
    if (to && !to->state.id.empty() && graph.find(*from))
        StateOperations(workspace()).addTransition(*from, to->state.id);
    else
        workspace().notices().show(tr("Drop the arrow on the state that it should lead to."));
}

bool GraphTool::cancel() {
    arrowFrom_.reset();
    anyStateOffset_.reset();
    return Tool::cancel();
}

void GraphTool::doubleClick(const Pointer& pointer) {
    const GraphLayout graph = layout();
    if (const GraphLayout::Node* node = graph.nodeAt(pointer.at)) {
        if (const ClipId clip = mainClipOf(node->state); workspace().tabs().rig()->clips.find(clip)) {
            workspace().select(ClipPlace{workspace().tabs().rig()->id, clip});
            workspace().rigEditing().changeView([](RigView& view) { view.showsStateGraph = false; });
        }
    } else if (!graph.arrowAt(pointer.at, pointer.reach())) {
        StateOperations(workspace()).addState(onGraphGrid(pointer.at));
    }
}

void GraphTool::rightClick(const Pointer& pointer) {
    selectAt(pointer);
    showMenu(pointer.at, false);
}

void GraphTool::showMenu(Vec2 at, bool onlyTransitions) {
    const StateOperations operations(workspace());
    const std::optional<RigStateId> node = selectedNode();
    const std::optional<Transition> transition = operations.selectedTransition();
    auto* menu = new QMenu(&canvas_);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (node)
        operations.addTransitionCommands(onlyTransitions ? *menu : *menu->addMenu(tr("Add Transition")), *node);
    if (transition) {
        addCommand(*menu, "up", tr("Raise Priority"), {},
                   [operations, id = transition->id] { operations.shiftTransition(id, -1); });
        addCommand(*menu, "down", tr("Lower Priority"), {},
                   [operations, id = transition->id] { operations.shiftTransition(id, 1); });
    }
    const bool isState = node && !node->empty() && !onlyTransitions;
    if (isState) {
        addCommand(*menu, {}, tr("Start in This State"), {}, [operations, node] { operations.makeFirst(*node); });
        addCommand(*menu, {}, tr("Rename"), {}, [this] { emit workspace().selection().renameRequested(); });
    }
    if (isState || transition)
        addCommand(*menu, "remove", tr("Delete"), {},
                   [this, place = workspace().selection().place()] { Operations(workspace()).remove(place); });
    if (!node && !transition) {
        addCommand(*menu, "add", tr("Add State"), {}, [operations, at] { operations.addState(onGraphGrid(at)); });
        addCommand(*menu, {}, tr("Arrange States"), {}, [operations] { operations.arrange(); });
    }
    menu->popup(canvas_.mapToGlobal(toQt(canvas_.view().toSurface(at)).toPoint()));
}

bool GraphTool::handlesKey(const QKeyEvent& key) const {
    constexpr std::array keys{Qt::Key_N,    Qt::Key_Insert, Qt::Key_T,         Qt::Key_PageUp, Qt::Key_PageDown,
                              Qt::Key_Home, Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_Return, Qt::Key_Menu};
    const bool isPlain = (key.modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
    return !isDragging() &&
           (arrowDirection(key) != Vec2{} || (isPlain && std::ranges::count(keys, Qt::Key(key.key())) > 0));
}

void GraphTool::keepInView(Vec2 point) {
    if (!canvas_.view().visible().contains(point))
        canvas_.centreOn(point);
}

void GraphTool::selectNextArrow(int step) {
    const GraphLayout graph = layout();
    if (graph.arrows.empty())
        return;
    const auto* selected = workspace().selection().as<TransitionPlace>();
    const auto count = std::ssize(graph.arrows);
    const auto index =
        std::ranges::find(graph.arrows, selected ? selected->id : TransitionId(), &GraphLayout::Arrow::id) -
        graph.arrows.begin();
    const auto next = index == count ? (step > 0 ? 0 : count - 1) : (index + step + count) % count;
    const GraphLayout::Arrow& arrow = graph.arrows[static_cast<std::size_t>(next)];
    workspace().select(TransitionPlace{workspace().tabs().rig()->id, arrow.id});
    keepInView(arrow.labelBox.centre());
}

void GraphTool::followArrowKey(const QKeyEvent& key) {
    const std::optional<RigStateId> node = selectedNode();
    if (node && key.modifiers().testFlag(Qt::ShiftModifier))
        return RigOperations(workspace()).change(tr("Move state"), [&](Rig& rig) {
            moveState(rig, *node, arrowDirection(key) * graphGridStep);
        });
    const GraphLayout graph = layout();
    const GraphLayout::Node* next =
        node ? graph.nodeTowards(graph.find(*node)->box.centre(), arrowDirection(key)) : &graph.nodes.at(1);
    if (!next)
        return;
    selectNode(next->state.id);
    keepInView(next->box.centre());
}

void GraphTool::pressKey(const QKeyEvent& key) {
    const Selection& selection = workspace().selection();
    const bool hasRecord = selection.as<RigStatePlace>() || selection.as<TransitionPlace>();
    const std::optional<RigStateId> node = selectedNode();
    const Vec2 at = node ? layout().find(*node)->box.centre() : canvas_.pointerOrCentre();
    switch (key.key()) {
    case Qt::Key_N:
    case Qt::Key_Insert:
        return StateOperations(workspace()).addState();
    case Qt::Key_T:
        return node ? showMenu(at, true)
                    : workspace().notices().show(tr("Select the state that it leaves first."));
    case Qt::Key_Menu:
        return showMenu(at, false);
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        return selectNextArrow(key.key() == Qt::Key_PageDown ? 1 : -1);
    case Qt::Key_Home:
        return canvas_.fit();
    case Qt::Key_Return:
        if (hasRecord)
            emit workspace().selection().renameRequested();
        return;
    case Qt::Key_Delete:
    case Qt::Key_Backspace:
        return hasRecord ? Operations(workspace()).remove(Place(selection.place()))
                         : workspace().notices().show(tr("Select a state or an arrow first."));
    default:
        return followArrowKey(key);
    }
}

void GraphTool::paintOverlay(Overlay& overlay) {
    if (!pointer())
        return;
    const GraphLayout graph = layout();
    const auto outline = [&](const Box& box) {
        overlay.painter().setPen(QPen(theme().accent, 1.5, Qt::DashLine));
        overlay.painter().setBrush(Qt::NoBrush);
        overlay.painter().drawRoundedRect(toQt(overlay.view().toSurface(box.grown(3))), 9, 9);
    };
    if (anyStateOffset_) {
        outline(Box::centred(*anyStateOffset_, graph.nodes.front().box.size()));
    } else if (const GraphLayout::Node* from = arrowFrom_ ? graph.find(*arrowFrom_) : nullptr) {
        if (const GraphLayout::Node* to = graph.nodeAt(pointer()->at); to && !to->state.id.empty() && hasLeftNode_)
            outline(to->box);
        if (!from->box.grown(8).contains(pointer()->at))
            overlay.arrow(from->box.clamp(pointer()->at), pointer()->at, theme().accent, Qt::SolidLine);
    } else if (isDragging()) {
        return;
    } else if (const GraphLayout::Node* source = arrowSourceAt(graph, *pointer())) {
        overlay.handle(source->box.clamp(pointer()->at), Overlay::Handle::Round, true);
    } else if (const GraphLayout::Node* node = graph.nodeAt(pointer()->at)) {
        for (const Vec2 side : {Vec2{-1, 0}, Vec2{1, 0}, Vec2{0, -1}, Vec2{0, 1}})
            overlay.handle(node->box.centre() + scaled(node->box.size() / 2, side), Overlay::Handle::Small, false);
    } else if (const GraphLayout::Arrow* arrow = graph.arrowAt(pointer()->at, pointer()->reach())) {
        overlay.path(arrow->points, withAlpha(theme().accent, 60), 7);
    }
}

QString GraphTool::hint() const {
    if (arrowFrom_)
        return tr("Drop the arrow on the state that it should lead to · Esc cancels");
    if (selectedNode())
        return tr("Drag from its edge, or press T, to add a transition\nThe arrow keys select states, and move "
                  "them with Shift");
    if (workspace().selection().as<TransitionPlace>())
        return tr("Set its conditions in the Inspector\nPage Down selects the next arrow");
    return tr("Double-click, or press N, to add a state\nDrag from a state's edge to add a transition");
}

Qt::CursorShape GraphTool::cursor() const {
    return arrowFrom_ || (pointer() && !isDragging() && arrowSourceAt(layout(), *pointer())) ? Qt::CrossCursor
                                                                                             : Qt::ArrowCursor;
}

} // namespace diorama
