#include "model/analysis/search/choices.h"

#include "model/sim/state/rule_queries.h"
#include "model/sim/systems/meetings.h"

namespace diorama {
namespace {

/// Returns whether pressing Action may do something for a player who is somewhere in the box.
bool canActIn(const State& state, const Box& box) {
    const Scene& scene = *state.scene;
    if (!scene.rules.events.has(When::Action))
        return false;
    double range = 0;
    for (const SceneRule& entry : scene.rules.all)
        if (entry.rule->when == When::Action)
            range = std::max(range, entry.rule->range.value_or(defaultActionRange));
    const Box reach = box.grown(range + 1);
    const auto isNear = [&](EntityId entity) {
        return profileOf(state, entity).events.has(When::Action) && isPresent(state, entity) &&
               (profileOf(state, entity).falls || findComponent(state.active.pushes, entity) ||
                touchBoxOf(state, entity).overlaps(reach));
    };
    bool found = std::ranges::any_of(scene.rules.listenersOf(When::Action), isNear) ||
                 std::ranges::any_of(state.active.copies, isNear, &CopyState::entity) ||
                 std::ranges::any_of(state.active.agents, isNear, &AgentState::entity);
    if (!found && !scene.rules.layers.empty())
        forEachRuledCell(state, cellsUnder(reach, scene.level->tileSize),
                         [&](const RuledLayer&, Vec2i, const std::vector<RuleIndex>& rules) {
                             for (const RuleIndex index : rules)
                                 found = found || scene.rules.all[index].rule->when == When::Action;
                         });
    return found;
}

bool needsButton(const Object& object) {
    return object.as<Door>() && object.as<Door>()->needsAction;
}

bool hasButtonDoorIn(const State& state, const Box& box) {
    bool found = std::ranges::any_of(
        state.active.moved, [&](const MovedState& moved) { return needsButton(objectOf(state, moved.entity)); });
    state.scene->triggers.forEachNear(box, [&](const BoxList::Entry& entry) {
        found = found || needsButton(*state.scene->objects[entry.owner].object);
    });
    return found;
}

/// Returns a box that holds the body for the next ticks, unless it respawns, wraps or is moved by a rule.
Box rangeOfMotion(const State& state, const BodyState& body, int ticks) {
    const SceneObject& entry = sceneObjectOf(state, body.entity);
    Vec2 speed{std::abs(body.velocity.x), std::abs(body.velocity.y)};
    if (const Platformer* rules = entry.object->as<Platformer>()) {
        speed.x = std::max({speed.x, rules->runSpeed, rules->dashSpeed, rules->wallJumpSpeed, rules->climbSpeed}) +
                  rules->cornerCorrection;
        speed.y = std::max({speed.y, rules->jumpSpeed, rules->climbSpeed}) + ticks * std::abs(rules->gravity);
    } else {
        const double fastest = std::max(length(body.velocity), std::get<TopDown>(entry.object->body).speed);
        speed = {fastest, fastest};
    }
    return Box{body.position - speed * ticks, body.position + entry.size + speed * ticks}.grown(2);
}

bool canUseJump(const BodyState& body, const Platformer& rules) {
    return body.onGround || body.coyoteLeft > 0 || body.mayCutJump || body.extraJumpsUsed < rules.extraJumps ||
           rules.jumpBuffer > 0 || rules.wallJumpSpeed > 0;
}

} // namespace

Input usefulButtons(const State& state, const SearchSpace& space, int ticks) {
    const Scene& scene = *state.scene;
    const Components& active = state.active;
    const CollisionMap& tiles = state.geometry().tilesForPlayers();
    const bool hasDoorButton = space.buttons.has(Button::Action);
    const Input all = hasDoorButton ? space.buttons.with(Button::Up) : space.buttons;
    if (active.bodies.size() != 1 || !active.cars.empty() || isDying(state, active.bodies[0].entity))
        return all;
    const BodyState& body = active.bodies[0];
    const SceneObject& player = sceneObjectOf(state, body.entity);
    const Box range = rangeOfMotion(state, body, ticks);
    Input useful = space.ruleButtons.with(Input::of({Button::Left, Button::Right}));

    if (const Platformer* rules = player.object->as<Platformer>()) {
        const Box climbRange = ticks == 1 ? Box::at(body.position, player.size).grown(2) : range;
        const bool mayClimb =
            body.isClimbing || (tiles.hasLadders() && tiles.overlaps(climbRange, Collision::Ladder));
        if (mayClimb)
            useful = useful.with(Button::Up);
        if (mayClimb || (rules->dropsThrough && (body.onGround || ticks > 1)))
            useful = useful.with(Button::Down);
        if (mayClimb || ticks > 1 || canUseJump(body, *rules))
            useful = useful.with(Button::Jump);
    } else {
        useful = useful.with(Button::Up).with(Button::Down);
    }
    // A dash that is held while the player enters another level may matter to that level's player.
    if (space.buttons.has(Button::Dash))
        useful = useful.with(Button::Dash);
    if (!hasDoorButton)
        return useful;

    // A player who dies is tested at its respawn point in the same tick.
    const bool canKill = space.factsOf(scene).canKill;
    const Box respawn = Box::at(body.respawn.value_or(player.object->at), player.size).grown(2);
    const bool isUnsure = scene.level->edges == Edges::Wrap || tiles.hasSlopes() || !isPlaced(body.entity) ||
                          !active.platforms.empty();
    const auto hasActionContact = [](const Species& species) {
        return std::ranges::any_of(species.type->contacts, happensOn<Contact::Action>);
    };
    const auto hasTeleport = [](const SceneRule& entry) {
        return std::ranges::any_of(entry.rule->actions, isAction<ActionKind::Teleport, ActionKind::Move>);
    };
    // Doors are tested after the rules, which may have moved the player or the door.
    const Box doorRange =
        isUnsure || std::ranges::any_of(scene.rules.all, hasTeleport) ? Box{}.grown(INFINITY) : range;
    if (hasButtonDoorIn(state, doorRange) || (canKill && hasButtonDoorIn(state, respawn)))
        useful = useful.with(Button::Action)
                     .with(scene.rules.buttons.has(Button::Action) ? Button::Up : Button::Action);
    if ((isUnsure && scene.rules.events.has(When::Action)) ||
        std::ranges::any_of(scene.species, hasActionContact) || canActIn(state, range) ||
        (canKill && canActIn(state, respawn)))
        useful = useful.with(Button::Action);
    return useful;
}

} // namespace diorama
