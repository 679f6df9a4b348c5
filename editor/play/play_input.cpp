#include "editor/play/play_mode.h"
#include "model/project/object_parts.h"
#include "render/qt_types.h"

#include <QKeyEvent>

namespace diorama {

// The part of play that takes keys and clicks before the editor does.

bool PlayMode::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (!run_)
        return false;
    if (event->type() == QEvent::FocusOut) {
        keys_.releaseAll();
        if (isRewinding_)
            setPaused(true);
    }
    if (const auto* mouse = event->type() == QEvent::MouseButtonPress ? static_cast<QMouseEvent*>(event) : nullptr;
        mouse && mouse->button() == Qt::LeftButton && !camera_.chase())
        return takeClick(canvas_.view().toWorld(fromQt(mouse->position())));
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress ||
                       event->type() == QEvent::KeyRelease;
    // Keys that are still held as the run ends must not pan the view or choose a tool.
    return isKey && (timer_.isActive() || run_->isOver()) && takeKey(*static_cast<QKeyEvent*>(event));
}

bool PlayMode::takeKey(QKeyEvent& key) {
    const bool isRewindKey = key.key() == Qt::Key_R;
    // Only a keyboard's own events bear the time at which they happened.
    const std::uint64_t time = key.nativeScanCode() == 0 ? 0 : key.timestamp();
    if (key.type() == QEvent::KeyRelease) {
        if (isRewindKey && !key.isAutoRepeat() && std::exchange(isRewinding_, false)) {
            if (!run_->replay())
                branch();
            emit stateChanged();
        }
        return key.isAutoRepeat() || isRewindKey || keys_.release(key.key(), time);
    }
    if (key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    if (key.type() == QEvent::ShortcutOverride) {
        // A slip of the finger beside WASD must not choose a tool.
        key.setAccepted(key.key() < Qt::Key_Escape || key.key() == Qt::Key_Delete);
        return key.isAccepted();
    }
    if (isRewindKey) {
        if (!std::exchange(isRewinding_, true))
            setPaused(false);
        return true;
    }
    if (!keys_.press(key.key(), time))
        return false;
    if (!key.isAutoRepeat())
        takeSteering();
    return true;
}

void PlayMode::takeGamepads() {
    if (!pads_)
        pads_.emplace();
    if (keys_.holdOnPad(pads_->poll().buttons))
        takeSteering();
}

void PlayMode::takeSteering() {
    if (run_->isRetracing() && !isRewinding_)
        branch();
    camera_.resume();
}

bool PlayMode::takeClick(Vec2 at) {
    const bool selects = !allowsTools() || workspace_.tool() == ToolId::Select;
    // They move, so a near miss counts, unless it could be meant for another tool.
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
    const Scene& scene = world.scene();
    if (const AgentState* agent = agentAt(world, at, 3 * reach); agent && agent->spawnNumber == 0)
        return scene.objects[agent->origin].object->id;
    for (std::size_t index = scene.objects.size(); index-- > 0;)
        if (const Object& object = *scene.objects[index].object; isPlayer(object) || object.as<Platform>())
            if (Box::centred(world.motionOf(index).position,
                             object.as<Car>() ? object.as<Car>()->size : *sizeOf(object))
                    .grown(reach)
                    .contains(at))
                return object.id;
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
        workspace_.notify(tr("There is no agent to watch."));
    watchAgent(next == agents.data() + agents.size() ? nullptr : next);
}

} // namespace diorama
