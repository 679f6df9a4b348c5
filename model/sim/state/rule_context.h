#pragma once

#include "model/sim/state/state.h"

namespace diorama {

/// Looks up entities and evaluates expressions for one rule that is running.
class RuleContext {
public:
    /// `randomDraws` counts the random numbers that rules have drawn in this tick.
    RuleContext(const State& state, const RunningRule& rule, std::uint64_t& randomDraws)
        : state_(state), rule_(rule), call_(rule.call), randomDraws_(randomDraws) {}

    /// Returns the value of an expression, or `fallback` if it was left out. The value is always finite.
    double evaluate(const LinkedExpression& expression, double fallback) const;

    /// Returns the entities that an action acts on, which may be switched off. The default is the rule's owner.
    std::vector<EntityId> entitiesOf(const EntityChoice& choice) const;

    /// Returns the centre of the chosen entity that is nearest to `near`. For a tile's rule, the owner's position
    /// is that of its cell. Returns nothing if there is no such entity.
    std::optional<Vec2> positionOf(const EntityChoice& choice, std::optional<Vec2> near = {}) const;
    std::optional<Vec2> ownerPosition() const;

private:
    std::optional<EntityId> nearestOf(const EntityChoice& choice, std::optional<Vec2> near) const;
    double fieldOf(const LinkedStep& step) const;
    double valueOf(const LinkedStep& step) const;
    double random() const;

    const State& state_;
    const RunningRule& rule_;
    const RuleCall& call_;
    std::uint64_t& randomDraws_;
};

} // namespace diorama
