#include "editor/play/physical_keys.h"
#include "editor/play/play_mode.h"
#include "model/present/session/game_view.h"
#include "model/project/objects/object_parts.h"
#include "render/qt_types.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTextEdit>

namespace diorama {

// The members of `PlayMode` that handle keys and clicks before the editor gets them.

bool PlayMode::eventFilter(QObject* watched, QEvent* event) {
    if (!run_)
        return false;
    const bool isMouse = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseMove ||
                         event->type() == QEvent::MouseButtonDblClick ||
                         event->type() == QEvent::MouseButtonRelease;
    if (isMouse)
        return watched == &canvas_ && handleMouse(*static_cast<QMouseEvent*>(event));
    // An open menu receives the key events without taking the focus, so the game would miss the key releases.
    if (event->type() == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() == Qt::PopupFocusReason)
        releaseAllKeys();
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress ||
                       event->type() == QEvent::KeyRelease;
    if (!isKey || (watched != &canvas_ &&
                   (watched != QApplication::focusWidget() || !gameMayUseKeys(QApplication::focusWidget()))))
        return false;
    auto& key = *static_cast<QKeyEvent*>(event);
    // Esc is forwarded to the canvas, which cancels a drag if there is one, and otherwise stops the run.
    if (key.key() == Qt::Key_Escape && key.type() == QEvent::KeyPress && watched != &canvas_) {
        canvas_.setFocus();
        return QApplication::sendEvent(&canvas_, event);
    }
    const std::optional<PhysicalKey> position = physicalKeyOf(key);
    const std::optional<KeyAction> action = position ? actionOf(*position) : std::nullopt;
    // The pause key resumes a run from the canvas. A tool comes first if it needs that key, as one does to finish
    // a polygon.
    if (action == KeyAction(SessionCommand::Pause) && watched == &canvas_)
        return !(canvas_.tool() && canvas_.tool()->handlesKey(key)) && handleKey(key);
    // The pause screen names these two keys, so they work wherever the focus is.
    if (run_->session().pauseState() == PauseState::PauseScreen &&
        (action == KeyAction(SessionCommand::Pause) || action == KeyAction(SessionCommand::Restart)))
        return handleKey(key);
    // Keys are still consumed after the run is over, so that keys that are still held do not pan the view or
    // select a tool.
    return (run_->session().isRunning() || run_->isOver()) && handleKey(key);
}

bool PlayMode::gameMayUseKeys(const QWidget* focus) const {
    if (!focus || QApplication::activePopupWidget() || QApplication::activeModalWidget() ||
        qobject_cast<const QLineEdit*>(focus) || qobject_cast<const QAbstractSpinBox*>(focus) ||
        qobject_cast<const QPlainTextEdit*>(focus) || qobject_cast<const QTextEdit*>(focus))
        return false;
    // A floating panel is a separate window, so its parent window is compared instead.
    const QWidget* window = focus->window();
    return (qobject_cast<const QDockWidget*>(window) ? window->parentWidget()->window() : window) ==
           canvas_.window();
}

void PlayMode::releaseAllKeys() {
    const RunState before = runState();
    run_->session().releaseKeys();
    onRunChanged(before);
}

void PlayMode::releaseKey(PhysicalKey key) {
    if (run_)
        runFrame({}, {.keys = {{key, false}}});
}

bool PlayMode::handleKey(QKeyEvent& key) {
    const std::optional<PhysicalKey> position = physicalKeyOf(key);
    const std::optional<KeyAction> action = position ? actionOf(*position) : std::nullopt;
    if (key.type() == QEvent::KeyRelease) {
        if (action)
            repeats_.handleRelease(*position, key);
        return action || key.isAutoRepeat();
    }
    const bool isRepeat = action && key.type() == QEvent::KeyPress && repeats_.isRepeat(*position, key);
    if (key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    if (key.type() == QEvent::ShortcutOverride) {
        // Plain keys do not trigger shortcuts, so that hitting a key next to WASD by mistake does not select a
        // tool.
        key.setAccepted(key.key() < Qt::Key_Escape || key.key() == Qt::Key_Delete);
        return key.isAccepted();
    }
    // The repeat of a button's key still counts, because it brings back a key that was held through a pause.
    if (action && (!isRepeat || std::holds_alternative<Button>(*action)))
        runFrame({}, {.keys = {{*position, true}}});
    return action.has_value();
}

void PlayMode::onSteered() {
    if (run_->isPlayingBack())
        branchFromCurrentTick();
    const bool showedGameView = camera_.showsGameView();
    camera_.resume();
    if (camera_.showsGameView() != showedGameView)
        emit stateChanged();
}

bool PlayMode::handleMouse(const QMouseEvent& mouse) {
    sinceMouseUse_.start();
    if (mouse.type() == QEvent::MouseButtonRelease || mouse.button() != Qt::LeftButton || camera_.chase())
        return false;
    const Vec2 position = fromQt(mouse.position());
    // An edit behind the black bars could not be seen.
    if (camera_.showsGameView() && !gameFrameOf(run_->session(), canvas_.view().size).contains(position)) {
        workspace_.notices().show(
            tr("That is outside the game's view. Pan or zoom to reach the rest of the level."));
        return true;
    }
    return mouse.type() == QEvent::MouseButtonPress && handleClick(canvas_.view().toWorld(position));
}

/// A tool's preview, such as the object that a click would place, would otherwise look like a part of the game.
void PlayMode::hideIdleToolPreview() {
    constexpr int idleMilliseconds = 800;
    if (QApplication::mouseButtons() == Qt::NoButton &&
        (!sinceMouseUse_.isValid() || sinceMouseUse_.hasExpired(idleMilliseconds)))
        canvas_.hideToolPreview();
}

bool PlayMode::handleClick(Vec2 at) {
    const bool selects = !allowsTools() || workspace_.activeTool().id() == ToolId::Select;
    // Agents move, so a click near an agent counts as a hit. The tolerance is small if the click could be meant
    // for another tool.
    const AgentState* agent = agentAt(run_->world(), at, (selects ? 16 : 3) / canvas_.view().scale);
    if (!agent && !selects)
        return false;
    if (allowsTools() && selects && (!agent || agent->spawnNumber == 0)) {
        watch_.watch(agent);
        return false;
    }
    watchAgent(agent);
    return agent != nullptr;
}

std::optional<ObjectId> PlayMode::movingObjectAt(Vec2 at, double reach) const {
    if (!run_)
        return std::nullopt;
    const World& world = run_->world();
    if (const AgentState* agent = agentAt(world, at, 3 * reach); agent && isPlaced(agent->entity))
        return world.objectOf(agent->entity).id;
    for (std::size_t index = world.scene().objects.size(); index-- > 0;) {
        const EntityId entity = placedEntity(index);
        const Object& object = world.objectOf(entity);
        const bool moves = isPlayer(object) || traitsOf(object).role == ObjectRole::Platform;
        if (moves && world.isPresent(entity) &&
            Box::centred(world.motionOf(entity).position, drawnSizeOf(object)).grown(reach).contains(at))
            return object.id;
    }
    return std::nullopt;
}

void PlayMode::watchAgent(const AgentState* agent) {
    watch_.watch(agent);
    if (const AgentTypeId type = agent ? run_->world().scene().species[agent->species].type->id : AgentTypeId();
        workspace_.project().agentTypes.find(type))
        workspace_.select(type);
    canvas_.update();
}

void PlayMode::watchNextAgent() {
    const std::vector<AgentState>& agents = run_->world().agents();
    const AgentState* next = watchedAgent() ? watchedAgent() + 1 : agents.data();
    if (agents.empty())
        workspace_.notices().show(tr("There is no agent to inspect."));
    watchAgent(next == agents.data() + agents.size() ? nullptr : next);
}

} // namespace diorama
