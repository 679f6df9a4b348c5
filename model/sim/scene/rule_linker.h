#pragma once

#include "model/sim/scene/scene.h"

#include <unordered_map>

namespace diorama {

/// Adds rules to a scene: it parses their expressions, and looks up the names that they use. `Scene::objects` must
/// already be filled in.
class RuleLinker {
public:
    explicit RuleLinker(Scene& scene);

    /// Adds the rules of one owner to `SceneRules::all`, and returns their indices. `owner` is a hash of what they
    /// stand on. A rule that is disabled, or that has a bad expression or an unknown variable, is left out.
    std::vector<RuleIndex> link(const Rules& rules, Hasher owner);

    /// Returns false if the expression is not valid, or names an unknown variable.
    bool linkExpression(const Expression& expression, LinkedExpression& linked) const;

    std::optional<EntityId> objectNamed(std::string_view id) const;

private:
    std::optional<SceneRule> linkRule(const Rule& rule) const;
    std::optional<SceneAction> linkAction(const RuleAction& action) const;
    EntityChoice choiceOfObject(std::string_view id) const;
    EntityChoice choiceOfTarget(const RuleTarget& target) const;
    std::uint32_t numberOf(const Rule& rule);

    Scene& scene_;
    std::unordered_map<std::string_view, EntityId> objects_;
    std::unordered_map<std::string_view, EntityId> prototypes_;
    /// The number of each rule of the project. It is filled in when the first rule is linked.
    std::unordered_map<const Rule*, std::uint32_t> numbers_;
};

} // namespace diorama
