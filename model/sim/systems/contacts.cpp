#include "model/sim/systems/contacts.h"

#include "model/sim/state/rule_queries.h"
#include "model/sim/steering/senses.h"

namespace diorama {
namespace {

struct FoundContact {
    Event event;
    std::uint64_t agentKey = 0;
    std::uint64_t otherKey = 0;
};

class ContactFinder {
public:
    ContactFinder(const State& state, const Moves& moves)
        : state_(state), senses_(state), moves_(moves), sweeps_(testsWholePaths(state)) {
        for (const AgentMove& move : moves.agents)
            longestMove_ = sweeps_ ? std::max(longestMove_, length(move.moved)) : 0;
    }

    std::vector<FoundContact> findAll() {
        const std::vector<AgentState>& agents = state_.active.agents;
        for (std::size_t agent = 0; agent < agents.size(); ++agent) {
            const std::vector<SceneContactRule>& rules = state_.scene->species[agents[agent].species].rules;
            for (std::size_t rule = 0; rule < rules.size() && !isDying(state_, agents[agent].entity); ++rule)
                findFor({agents[agent], static_cast<std::uint32_t>(rule),
                         radiusOf(agents[agent]) + rules[rule].rule->reach},
                        agent, rules[rule].with);
        }
        std::ranges::stable_sort(found_, {}, &FoundContact::agentKey);
        return std::move(found_);
    }

private:
    /// One contact rule of one agent.
    struct Probe {
        const AgentState& agent;
        std::uint32_t rule;
        /// The distance from the agent's centre within which the rule applies.
        double reach;
    };

    double radiusOf(const AgentState& agent) const { return state_.scene->species[agent.species].type->radius; }

    Vec2 movedBy(const AgentState& agent) const {
        const AgentMove* move = sweeps_ ? findComponent(moves_.agents, agent.entity) : nullptr;
        return move ? move->moved : Vec2{};
    }

    /// Returns whether an agent has come within its reach of an object during the tick.
    bool passesObject(const Probe& probe, EntityId other, const SceneObject& entry, const Motion& motion) const {
        const Vec2 at = probe.agent.motion.position;
        const Vec2 moved = movedBy(probe.agent);
        if (const PlayerMove* move = findComponent(moves_.players, other))
            return !move->path.empty() && !hasRespawned(state_, other) &&
                   move->path.meets({at, at}, moved, entry.size, probe.reach);
        if (entry.platformRoute)
            return SweptPath(at - moved, at)
                .meets(Box::centred(motion.position, entry.size), motion.velocity, {}, probe.reach);
        // The gap cannot shrink faster than the agent moves, so each step skips what is known to be clear.
        constexpr double shortestStep = 0.25;
        constexpr int maxSteps = 1000;
        const double whole = length(moved);
        double travelled = 0;
        for (int step = 0; step < maxSteps && travelled < whole; ++step) {
            const double clear = gapTo(state_, other, at - moved * (1 - travelled / whole)) - probe.reach;
            if (clear < 0)
                return step > 0;
            travelled += std::max(clear, shortestStep);
        }
        return false;
    }

    void findFor(const Probe& probe, std::size_t agentIndex, const SceneTarget& target) {
        const Vec2 at = probe.agent.motion.position;
        switch (target.kind) {
        case SceneTarget::Kind::Species: {
            NearestList nearest(
                at, probe.reach + state_.scene->species[target.species].type->radius + 2 * longestMove_,
                NearestList::maxSize, agentIndex);
            senses_.gridOf(target.species).search(nearest);
            for (const NearestList::Entry& entry : nearest.entries())
                checkAgent(probe, state_.active.agents[entry.point->index]);
            return;
        }
        case SceneTarget::Kind::Player: {
            const auto first = std::ssize(found_);
            for (const EntityId player : senses_.players())
                checkObject(probe, player);
            std::ranges::sort(found_.begin() + first, found_.end(), {}, [&](const FoundContact& contact) {
                return std::pair(distance(at, *contact.event.otherAt), contact.otherKey);
            });
            return;
        }
        case SceneTarget::Kind::Object:
            if (const AgentState* other = findComponent(state_.active.agents, target.object))
                checkAgent(probe, *other);
            else if (canBeTargeted(state_, target.object))
                checkObject(probe, target.object);
            return;
        case SceneTarget::Kind::None:
            return;
        }
    }

    void checkAgent(const Probe& probe, const AgentState& other) {
        const Motion& motion = other.motion;
        const Vec2 at = probe.agent.motion.position;
        const double reach = probe.reach + radiusOf(other);
        if (&other == &probe.agent || isDying(state_, other.entity))
            return;
        if (distance(at, motion.position) < reach ||
            (sweeps_ && SweptPath(at - movedBy(probe.agent), at)
                            .meets({motion.position, motion.position}, movedBy(other), {}, reach)))
            add(probe, other.entity, other.key, motion.position, radiusOf(other), motion.velocity.y);
    }

    void checkObject(const Probe& probe, EntityId other) {
        const SceneObject& entry = sceneObjectOf(state_, other);
        const Motion motion = motionOf(state_, other);
        const Vec2 at = probe.agent.motion.position;
        const bool movesByItself = isPlayer(*entry.object) || entry.platformRoute;
        const double gap = movesByItself ? distance(at, Box::centred(motion.position, entry.size).clamp(at))
                                         : gapTo(state_, other, at);
        if (isDying(state_, other) ||
            !(gap < probe.reach || (sweeps_ && passesObject(probe, other, entry, motion))))
            return;
        // A player that has just landed has no velocity left, so its fall is measured from its last position.
        const PlayerMove* move = findComponent(moves_.players, other);
        const double fall = move ? motion.position.y - move->centreBefore.y : motion.velocity.y;
        add(probe, other, keyOf(state_, other), motion.position, entry.size.y / 2, fall);
    }

    /// `fall` is how far the other entity has moved down in this tick.
    void add(const Probe& probe, EntityId other, std::uint64_t otherKey, Vec2 centre, double halfHeight,
             double fall) {
        const Motion& own = probe.agent.motion;
        found_.push_back(
            {{.kind = Event::Kind::Contact,
              .subject = probe.agent.entity,
              .other = other,
              .at = own.position,
              .otherAt = centre,
              .rule = probe.rule,
              .isFromAbove = fall > 0 && centre.y + halfHeight - fall <= own.position.y - own.velocity.y},
             probe.agent.key,
             otherKey});
    }

    const State& state_;
    Senses senses_;
    const Moves& moves_;
    bool sweeps_;
    double longestMove_ = 0;
    std::vector<FoundContact> found_;
};

} // namespace

void findContacts(State& state, const Moves& moves) {
    if (!state.scene->hasContactRules)
        return;
    const std::vector<std::uint64_t> before = std::exchange(state.progress.contacts, {});
    for (FoundContact& contact : ContactFinder(state, moves).findAll()) {
        const std::uint64_t key =
            Hasher().word(contact.agentKey).word(contact.otherKey).word(contact.event.rule).value();
        contact.event.isNew = !std::ranges::binary_search(before, key);
        state.progress.contacts.push_back(key);
        state.events.push_back(contact.event);
    }
    std::ranges::sort(state.progress.contacts);
}

} // namespace diorama
