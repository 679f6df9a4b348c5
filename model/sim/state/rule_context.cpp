#include "model/sim/state/rule_context.h"

#include "model/sim/state/rule_queries.h"

namespace diorama {
namespace {

using Operation = ExpressionStep::Operation;

double truth(bool value) {
    return value ? 1 : 0;
}

/// Returns the entities of a type, placed ones sorted by key. It includes those that are switched off.
std::vector<EntityId> entitiesOfType(const State& state, NameKey type) {
    const Scene& scene = *state.scene;
    std::vector<EntityId> entities;
    if (const auto placed = scene.rules.placedByType.find(type); placed != scene.rules.placedByType.end())
        std::ranges::copy_if(placed->second, std::back_inserter(entities),
                             [&](EntityId entity) { return exists(state, entity); });
    for (const Components* components : {&state.active, &*state.inactive}) {
        for (const CopyState& copy : components->copies)
            if (scene.entry(copy.origin).profile->hasType(type))
                entities.push_back(copy.entity);
        for (const AgentState& agent : components->agents)
            if (!isPlaced(agent.entity) && profileOfAgent(scene, agent).hasType(type))
                entities.push_back(agent.entity);
    }
    return entities;
}

std::vector<EntityId> playersOnOrOff(const State& state) {
    std::vector<EntityId> players = playersOf(state);
    for (const BodyState& body : state.inactive->bodies)
        players.push_back(body.entity);
    for (const CarState& car : state.inactive->cars)
        players.push_back(car.entity);
    return players;
}

double builtInValue(const State& state, EntityId entity, BuiltInField field) {
    const bool present = isPresent(state, entity);
    const Vec2 velocity = present ? motionOf(state, entity).velocity : Vec2{};
    const Vec2 size = present ? touchBoxOf(state, entity).size() : sceneObjectOf(state, entity).size;
    switch (field) {
    case BuiltInField::X:
        return centreOf(state, entity).value_or(Vec2{}).x;
    case BuiltInField::Y:
        return centreOf(state, entity).value_or(Vec2{}).y;
    case BuiltInField::VelocityX:
        return velocity.x;
    case BuiltInField::VelocityY:
        return velocity.y;
    case BuiltInField::Width:
        return size.x;
    case BuiltInField::Height:
        return size.y;
    case BuiltInField::Health:
        return exists(state, entity) ? healthOf(state, entity) : 0;
    case BuiltInField::MaxHealth:
        return std::max(1, profileOf(state, entity).health.points);
    case BuiltInField::Solid:
        return truth(present && isSolid(state, entity));
    case BuiltInField::OnGround:
        break;
    }
    const BodyState* body = findComponent(state.active.bodies, entity);
    const AgentState* agent = findComponent(state.active.agents, entity);
    return truth((body && body->onGround) || (agent && agent->onGround));
}

/// Dividing by zero gives 0, so that no expression can stop a game.
double combined(Operation operation, double left, double right) {
    switch (operation) {
    case Operation::Add:
        return left + right;
    case Operation::Subtract:
        return left - right;
    case Operation::Multiply:
        return left * right;
    case Operation::Divide:
        return right == 0 ? 0 : left / right;
    case Operation::Remainder: {
        // The remainder has the sign of the divisor, so that a counter can wrap in both directions.
        const double rest = right == 0 ? 0 : std::fmod(left, right);
        return rest != 0 && (rest < 0) != (right < 0) ? rest + right : rest;
    }
    case Operation::Less:
        return truth(left < right);
    case Operation::LessOrEqual:
        return truth(left <= right);
    case Operation::Greater:
        return truth(left > right);
    case Operation::GreaterOrEqual:
        return truth(left >= right);
    case Operation::Equal:
        return truth(left == right);
    case Operation::NotEqual:
        return truth(left != right);
    case Operation::And:
        return truth(left != 0 && right != 0);
    case Operation::Or:
        return truth(left != 0 || right != 0);
    case Operation::Min:
        return std::min(left, right);
    default:
        DIORAMA_ASSERT(operation == Operation::Max);
        return std::max(left, right);
    }
}

} // namespace

double RuleContext::evaluate(const LinkedExpression& expression, double fallback) const {
    if (expression.empty())
        return fallback;
    // Each number on the stack takes at least two characters of the text, with the operator after it.
    std::array<double, limits::expressionLength / 2 + 1> stack;
    std::size_t size = 0;
    for (const LinkedStep& step : expression) {
        switch (step.operation) {
        case Operation::Number:
        case Operation::Variable:
        case Operation::Field:
        case Operation::Count:
        case Operation::Distance:
        case Operation::Score:
        case Operation::Time:
        case Operation::EventValue:
            stack[size++] = valueOf(step);
            break;
        case Operation::Chance:
            stack[size - 1] = truth(random() < stack[size - 1]);
            break;
        case Operation::Negate:
            stack[size - 1] = -stack[size - 1];
            break;
        case Operation::Not:
            stack[size - 1] = truth(stack[size - 1] == 0);
            break;
        case Operation::Abs:
            stack[size - 1] = std::abs(stack[size - 1]);
            break;
        case Operation::Floor:
            stack[size - 1] = std::floor(stack[size - 1]);
            break;
        case Operation::Random: {
            --size;
            const double low = std::ceil(std::min(stack[size - 1], stack[size]));
            const double high = std::floor(std::max(stack[size - 1], stack[size]));
            stack[size - 1] = low + std::floor(random() * std::max(1.0, high - low + 1));
            break;
        }
        default:
            --size;
            stack[size - 1] = combined(step.operation, stack[size - 1], stack[size]);
        }
        stack[size - 1] = std::clamp(stack[size - 1], -limits::expressionValue, limits::expressionValue);
    }
    DIORAMA_ASSERT(size == 1);
    // Adding 0 turns -0 into 0, which is how it should be shown.
    return stack[0] + 0.0;
}

double RuleContext::valueOf(const LinkedStep& step) const {
    switch (step.operation) {
    case Operation::Variable:
        return variableValue(state_, step.name, step.number);
    case Operation::Field:
        return fieldOf(step);
    case Operation::Count:
        return static_cast<double>(std::ranges::count_if(
            entitiesOfType(state_, step.name), [&](EntityId entity) { return isAlive(state_, entity); }));
    case Operation::Distance: {
        const std::optional<Vec2> from = positionOf(step.secondEntity);
        const std::optional<Vec2> to = positionOf(step.entity, from);
        return from && to ? distance(*from, *to) : limits::expressionValue;
    }
    case Operation::Score:
        return static_cast<double>(state_.progress.score);
    case Operation::Time:
        return state_.progress.levelTick;
    case Operation::EventValue:
        return call_.eventValue;
    default:
        return step.number;
    }
}

double RuleContext::fieldOf(const LinkedStep& step) const {
    const std::optional<EntityId> entity = nearestOf(step.entity, {});
    if (!entity) {
        const Vec2 at = step.entity.kind == EntityChoice::Kind::Self ? ownerPosition().value_or(Vec2{}) : Vec2{};
        return step.builtIn == BuiltInField::X ? at.x : step.builtIn == BuiltInField::Y ? at.y : 0;
    }
    if (const std::optional<double> own = fieldValue(state_, *entity, step.name))
        return *own;
    return step.builtIn ? builtInValue(state_, *entity, *step.builtIn) : 0;
}

double RuleContext::random() const {
    const Hasher seed = Hasher(state_.scene->levelHasher)
                            .word(static_cast<std::uint64_t>(state_.scene->seed))
                            .number(state_.progress.tick)
                            .word(static_cast<std::uint64_t>(call_.rule))
                            .word(randomDraws_++);
    return RandomStream(seed.value()).next();
}

std::vector<EntityId> RuleContext::entitiesOf(const EntityChoice& choice) const {
    const auto listOf = [](std::optional<EntityId> entity) {
        return entity ? std::vector<EntityId>{*entity} : std::vector<EntityId>();
    };
    switch (choice.kind) {
    case EntityChoice::Kind::Default:
    case EntityChoice::Kind::Self:
        return listOf(call_.owner);
    case EntityChoice::Kind::Other:
        return listOf(call_.other);
    case EntityChoice::Kind::Player:
        return playersOnOrOff(state_);
    case EntityChoice::Kind::Object:
        return {choice.object};
    case EntityChoice::Kind::All:
        return entitiesOfType(state_, choice.name);
    case EntityChoice::Kind::Link:
        if (call_.owner)
            for (const Profile::Link& link : profileOf(state_, *call_.owner).links)
                if (link.name == choice.name)
                    return link.objects;
        break;
    case EntityChoice::Kind::Nothing:
        break;
    }
    return {};
}

std::optional<EntityId> RuleContext::nearestOf(const EntityChoice& choice, std::optional<Vec2> near) const {
    if (choice.kind == EntityChoice::Kind::Self || choice.kind == EntityChoice::Kind::Default)
        return call_.owner;
    std::vector<EntityId> entities = entitiesOf(choice);
    if (choice.kind == EntityChoice::Kind::All)
        std::erase_if(entities, [&](EntityId entity) { return !isAlive(state_, entity); });
    if (entities.size() <= 1)
        return entities.empty() ? std::nullopt : std::optional(entities.front());
    const Vec2 from = near ? *near : ownerPosition().value_or(Vec2{});
    return std::ranges::min(entities, {}, [&](EntityId entity) {
        const std::optional<Vec2> centre = centreOf(state_, entity);
        return std::pair(centre ? distance(from, *centre) : limits::expressionValue, keyOf(state_, entity));
    });
}

std::optional<Vec2> RuleContext::ownerPosition() const {
    if (call_.layer)
        return boxOf(CellRange::between(call_.cell, call_.cell), state_.scene->level->tileSize).centre();
    return rule_.lastPosition || !call_.owner ? rule_.lastPosition : centreOf(state_, *call_.owner);
}

std::optional<Vec2> RuleContext::positionOf(const EntityChoice& choice, std::optional<Vec2> near) const {
    if (choice.kind == EntityChoice::Kind::Self || choice.kind == EntityChoice::Kind::Default)
        return ownerPosition();
    const std::optional<EntityId> entity = nearestOf(choice, near);
    return entity ? centreOf(state_, *entity) : std::nullopt;
}

} // namespace diorama
