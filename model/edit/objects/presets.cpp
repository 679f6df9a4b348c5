#include "model/edit/objects/presets.h"

#include "model/edit/naming.h"

namespace diorama {

namespace {

/// Returns a target for the agent type that best fits `role`, among those that use `steering`, or for the player
/// if none does. A type that is named after the role is preferred, then the type with the fewest other duties (a
/// guard has several), and then the newest.
Target targetForRole(const Project& project, Preset role, Steering steering) {
    const auto countOf = [](const AgentType& type, Steering wanted) {
        return std::ranges::count(type.behaviors, wanted, &Behavior::steering);
    };
    Target target{.player = true};
    std::pair<bool, std::ptrdiff_t> best{false, PTRDIFF_MIN};
    for (const AgentType& type : project.agentTypes) {
        std::ptrdiff_t duties = 0;
        for (const Steering duty : {Steering::Pursue, Steering::Evade, Steering::FollowRoute, Steering::Cohere})
            duties += duty != steering ? countOf(type, duty) : 0;
        const std::pair rank(type.id.text().starts_with(choiceOf(role).key), -duties);
        if (countOf(type, steering) > 0 && rank >= best) {
            best = rank;
            target = {.nearest = type.id};
        }
    }
    return target;
}

class PresetMaker {
public:
    /// `unit` is 1/32 of the tile size.
    PresetMaker(const Project& project, double unit) : project_(project), unit_(unit) {}

    AgentType make(Preset preset) && {
        switch (preset) {
        case Preset::Blank:
            blank();
            break;
        case Preset::Hunter:
            hunter();
            break;
        case Preset::Prey:
            prey();
            break;
        case Preset::Guard:
            guard();
            break;
        case Preset::Boid:
            boid();
            break;
        case Preset::Creep:
            creep();
            break;
        case Preset::Tower:
            tower();
            break;
        case Preset::Walker:
            walker();
            break;
        case Preset::Sentry:
            sentry();
            break;
        case Preset::Shot:
            shot();
            break;
        }
        type_.id = freeId(project_.agentTypes, std::string(choiceOf(preset).key));
        if (std::ranges::count(project_.agentTypes, type_.color, &AgentType::color) > 0)
            type_.color = nextColor();
        return type_;
    }

private:
    Color nextColor() const {
        constexpr std::array<std::uint32_t, 6> colors{0xe5604d, 0x2fb67c, 0x9b6bea, 0xf0912d, 0x22a7c9, 0xe05fa8};
        return {colors.at(project_.agentTypes.size() % colors.size())};
    }

    void shape(double radius, double speed, double force, AgentShape look, Color color) {
        type_.radius = radius * unit_;
        type_.maxSpeed = speed * unit_;
        type_.maxForce = force * unit_;
        type_.shape = look;
        type_.color = color;
        type_.movement = Movement::Slide;
    }

    Behavior& add(Steering steering) {
        type_.behaviors.append(newBehavior(type_, steering));
        return type_.behaviors.editAt(type_.behaviors.size() - 1);
    }

    Behavior& add(Steering steering, const Target& target, double range) {
        Behavior& behavior = add(steering);
        behavior.setMainTarget(target);
        behavior.range = range * unit_;
        return behavior;
    }

    void blank() {
        shape(type_.radius, type_.maxSpeed, type_.maxForce, type_.shape, nextColor());
        type_.movement = Movement::Free;
    }

    void hunter() {
        shape(14, 3.4, 0.14, AgentShape::Arrow, {0xe5604d});
        const Target preyTarget = targetForRole(project_, Preset::Prey, Steering::Evade);
        type_.maxSpeed = (preyTarget.player ? 2.4 : 3.4) * unit_;
        Behavior& pursue = add(Steering::Pursue);
        pursue.setMainTarget(preyTarget);
        pursue.prediction = Prediction::ByDistance;
        add(Steering::Separate);
        type_.contacts.append({.type = preyTarget.nearest,
                               .effect = preyTarget.player ? Effect::Respawn : Effect::RemoveOther,
                               .every = preyTarget.player ? 0 : 90});
    }

    void prey() {
        shape(9, 3, 0.25, AgentShape::Triangle, {0x2fb67c});
        type_.blend = Blend::Priority;
        add(Steering::Avoid);
        add(Steering::Evade, targetForRole(project_, Preset::Hunter, Steering::Pursue), 160).memory = 30;
        add(Steering::Wander).speedFactor = 0.4;
    }

    void guard() {
        shape(12, 2.6, 0.25, AgentShape::Arrow, {0xf0912d});
        type_.blend = Blend::Priority;
        Behavior& chase = add(Steering::Pursue, {.player = true}, 224);
        chase.fieldOfView = 100;
        chase.needsSight = true;
        chase.memory = 120;
        add(Steering::FollowRoute).speedFactor = 0.5;
        type_.contacts.append({.effect = Effect::Respawn});
    }

    void boid() {
        shape(7, 3, 0.12, AgentShape::Triangle, {0x5cc8ff});
        add(Steering::Evade, targetForRole(project_, Preset::Hunter, Steering::Pursue), 130).weight = 3;
        add(Steering::Avoid);
        add(Steering::Separate).weight = 1.5;
        add(Steering::Align).speedFactor = 0.75;
        add(Steering::Cohere).speedFactor = 0.75;
        add(Steering::Wander).speedFactor = 0.75;
    }

    void creep() {
        shape(8, 1.6, 0.2, AgentShape::Circle, {0xb583ff});
        add(Steering::FollowRoute);
        add(Steering::Separate).weight = 0.6;
    }

    void tower() {
        shape(14, 0, 0, AgentShape::Square, {0xf2cc6b});
        type_.movement = Movement::Free;
        const Target enemy = targetForRole(project_, Preset::Creep, Steering::FollowRoute);
        type_.contacts.append({.type = enemy.nearest,
                               .effect = enemy.player ? Effect::Respawn : Effect::RemoveOther,
                               .score = enemy.player ? 0 : 1,
                               .reach = 56 * unit_,
                               .every = 150});
    }

    void walker() {
        shape(13, 1.2, 0.2, AgentShape::Circle, {0xe05fa8});
        type_.movement = Movement::Walk;
        type_.gravity *= unit_;
        type_.contacts.append(
            {.when = Contact::LandedOn, .effect = Effect::Remove, .score = 1, .bounce = 11 * unit_});
        type_.contacts.append({.effect = Effect::Respawn});
    }

    void sentry() {
        shape(12, 2, 0.25, AgentShape::Arrow, {0xd9534f});
        type_.blend = Blend::Priority;
        type_.showsSight = true;
        type_.damage = 1;
        Behavior& chase = add(Steering::Pursue, {.player = true}, 128);
        chase.fieldOfView = 70;
        chase.needsSight = true;
        chase.memory = 60;
        add(Steering::FollowRoute).speedFactor = 0.5;
    }

    void shot() {
        shape(6, 8, 0, AgentShape::Circle, {0xffd24a});
        type_.isProjectile = true;
        type_.damage = 1;
    }

    const Project& project_;
    double unit_;
    AgentType type_;
};

} // namespace

AgentTypeId addAgentType(Project& project, const Level* level, Preset preset) {
    const AgentType type =
        PresetMaker(project, level ? std::min(level->tileSize.x, level->tileSize.y) / 32.0 : 1).make(preset);
    project.agentTypes.append(type);
    return type.id;
}

Behavior newBehavior(const AgentType& type, Steering steering) {
    Behavior behavior{steering};
    behavior.player = hasTarget(behavior);
    behavior.fullSpeed = runsAway(behavior);
    behavior.usesPathfinding = supportsPathfinding(behavior) && type.movement == Movement::Slide;
    if (flocks(behavior))
        behavior.range = type.radius * (steering == Steering::Separate ? 3 : 8);
    if (steering == Steering::OffsetPursuit)
        behavior.offset = {-3 * std::min(type.radius, 1e5), 0};
    if (does<Steering::Avoid, Steering::StayIn>(behavior) && type.blend == Blend::Sum)
        behavior.weight = 3;
    return behavior;
}

} // namespace diorama
