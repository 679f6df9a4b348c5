#include "model/analysis/search/relevance.h"

#include "model/analysis/search/acting_rigs.h"
#include "model/core/hash.h"
#include "model/project/objects/object_parts.h"
#include "model/project/objects/plays_as.h"
#include "model/project/reachable_levels.h"
#include "model/project/rules/rule_walk.h"
#include "model/project/schema/walk.h"
#include "model/rig/placement.h"

#include <map>

namespace diorama {
namespace {

using ExpressionOperation = ExpressionStep::Operation;

bool canAffectPlayers(const ContactRule& rule) {
    return rule.effect == Effect::Respawn || rule.effect == Effect::Win || rule.effect == Effect::Lose ||
           rule.bounce > 0 ||
           ((rule.type.empty() || !rule.object.empty()) &&
            (rule.effect == Effect::RemoveOther || rule.effect == Effect::RemoveBoth));
}

std::vector<const Expression*> expressionsOf(const RuleAction& action) {
    std::vector<const Expression*> expressions;
    for (Expression RuleAction::*member :
         {&RuleAction::to, &RuleAction::amount, &RuleAction::angle, &RuleAction::speed, &RuleAction::ticks})
        if (fieldOf(member).applies(action) && !(action.*member).empty())
            expressions.push_back(&(action.*member));
    return expressions;
}

/// Grows the sets of what matters, until nothing more is added. It starts from the actions that end the run or
/// change the level, and follows what their rules read.
class RelevanceFinder {
public:
    RelevanceFinder(const Project& project, const LevelId& start) : project_(project) {
        for (const Level* level : levelsReachableFrom(project, start)) {
            levels_.push_back(asPlayed(project, *level));
            for (const Rule* rule : rulesUsedIn(project, *level))
                rules_.insert(rule);
            for (const TypeId& type : typesUsedIn(project, *level))
                usedTypes_.insert(type.text());
        }
        forEachRuleList(project, [&](const Place& owner, const Rules& rules) {
            if (!std::holds_alternative<ObjectsPlace>(owner) && !std::holds_alternative<EntityTypeId>(owner))
                noteOwnerOf(rules);
        });
        noteSignalLoops();
        rigs_ = ActingRigs(project, levels_, usedTypes_);
        for (std::size_t before = SIZE_MAX; before != count();) {
            before = count();
            noteRules();
            noteTypes();
            noteRigs();
            for (const Level& level : levels_)
                level.forEachObject([&](const Object& object) { noteObject(level, object); });
        }
    }

    RelevantProject finish() {
        Project& project = result_.project = project_;
        project.rules = reduced(project.rules);
        reduceRulesOfEach(project.entityTypes);
        reduceRulesOfEach(project.agentTypes);
        for (std::size_t index = 0; index < project.tilesets.size(); ++index)
            reduceRulesOfEach(project.tilesets.editAt(index).tiles);
        reduceRulesOfEach(project.levels);
        for (std::size_t index = 0; index < project.levels.size(); ++index) {
            SharedList<Layer>& layers = project.levels.editAt(index).layers;
            for (std::size_t layer = 0; layer < layers.size(); ++layer)
                if (layers[layer].as<ObjectLayer>())
                    reduceRulesOfEach(layers.editAt(layer).as<ObjectLayer>()->objects);
        }
        if (!result_.hasAgents)
            project.agentTypes = {};
        project.rigs = rigs_.reduced();
        result_.hasActors = !rigs_.rigs().empty();
        result_.playersStrike = rigs_.playersStrike();
        result_.othersStrike = rigs_.othersStrike();
        return std::move(result_);
    }

private:
    std::size_t count() const {
        return neededRules_.size() + ownersMatter_.size() + variables_.size() + signals_.size() + types_.size() +
               objects_.size() + result_.fields.size() + result_.operations.size() + (result_.hasAgents ? 1 : 0) +
               (usesLinks_ ? 1 : 0) + (removes_ ? 1 : 0) + (mixesEvents_ ? 1 : 0) + rigs_.rigs().size() +
               (needs_.hasAgents ? 1 : 0);
    }

    /// Returns null if the expression is not valid.
    const ParsedExpression* parsed(const Expression& expression) {
        auto found = expressions_.find(expression.text);
        if (found == expressions_.end())
            found = expressions_.emplace(expression.text, parseExpression(expression)).first;
        return std::get_if<ParsedExpression>(&found->second);
    }

    bool reads(ExpressionOperation operation) const { return result_.operations.contains(operation); }

    /// All rules draw from one sequence of random numbers in a tick, so each draw changes the next.
    bool shiftsRandomNumbers(const Expression& expression) {
        const auto isRandom = [](const ExpressionStep& step) {
            return step.operation == ExpressionOperation::Chance || step.operation == ExpressionOperation::Random;
        };
        return (reads(ExpressionOperation::Chance) || reads(ExpressionOperation::Random)) && parsed(expression) &&
               std::ranges::any_of(parsed(expression)->steps, isRandom);
    }

    /// A rule with an invalid action never runs, so it must keep that action.
    bool isValid(const Expression& expression) {
        const auto isUnknown = [&](const ExpressionName& name) {
            return name.kind == ExpressionName::Kind::Variable && !project_.variables.find(VariableId(name.text));
        };
        return parsed(expression) && std::ranges::none_of(parsed(expression)->names, isUnknown);
    }

    /// Returns whether the action is a reason to keep its rule.
    bool matters(const Rule& rule, const RuleAction& action) {
        for (const Expression* expression : expressionsOf(action))
            if (!isValid(*expression) || shiftsRandomNumbers(*expression))
                return true;
        if (action.kind == ActionKind::Set && action.field.empty())
            return variables_.contains(action.variable.text()) || !project_.variables.find(action.variable);
        if (action.kind == ActionKind::Set)
            return result_.fields.contains(action.field.text());
        if (action.kind == ActionKind::Signal)
            return signals_.contains(action.signal.text());
        if (action.kind == ActionKind::PlayClip)
            return rigs_.hasClip(action.clip);
        if (action.kind == ActionKind::AddScore)
            return reads(ExpressionOperation::Score);
        if (isAction<ActionKind::Remove, ActionKind::SetActive>(action) &&
            (action.target().count() == 0 || action.target() == RuleTarget{.who = Who::Self}))
            return ownersMatter_.contains(&rule);
        return !isAction<ActionKind::Wait, ActionKind::SetVisible, ActionKind::SetPicture, ActionKind::Message,
                         ActionKind::Shake>(action);
    }

    bool isKept(const Rule& rule, const RuleAction& action) {
        return action.kind == ActionKind::Wait || matters(rule, action);
    }

    bool isNeeded(const Rule& rule) {
        // A rule for a landing changes the game even without actions, because a stomp replaces a touch and a hit.
        // The rules of a removed owner still run while no other rule starts in between (see
        // `RuleRunner::mayStart`), so any rule that can start in between matters too.
        const bool canComeBetween =
            isAboutContact(rule) ||
            runsOn<When::Action, When::Button, When::Sees, When::Loses, When::HitsWall>(rule);
        return rule.when == When::LandedOn || (canComeBetween && removes_ && mixesEvents_) ||
               shiftsRandomNumbers(rule.condition) ||
               std::ranges::any_of(rule.actions, [&](const RuleAction& action) { return matters(rule, action); });
    }

    void noteExpression(const Expression& expression) {
        const ParsedExpression* valid = parsed(expression);
        if (!valid)
            return;
        for (const ExpressionStep& step : valid->steps)
            result_.operations.insert(step.operation);
        for (const ExpressionName& name : valid->names)
            (name.kind == ExpressionName::Kind::Variable ? variables_
             : name.kind == ExpressionName::Kind::Field  ? result_.fields
             : name.kind == ExpressionName::Kind::Type   ? types_
                                                         : objects_)
                .insert(name.text);
    }

    void noteAction(const RuleAction& action) {
        for (const Expression* expression : expressionsOf(action))
            noteExpression(*expression);
        for (const RuleTarget& target : {action.target(), action.place}) {
            objects_.insert(target.object.text());
            types_.insert(target.all.text());
            usesLinks_ = usesLinks_ || !target.link.empty();
        }
        if (isAction<ActionKind::Spawn, ActionKind::Shoot>(action)) {
            types_.insert(action.type.text());
            needs_.points.insert(action.point);
        }
        removes_ = removes_ || isAction<ActionKind::Remove, ActionKind::SetActive>(action);
    }

    void noteRules() {
        for (const Rule* rule : rules_) {
            if (!isNeeded(*rule))
                continue;
            neededRules_.insert(rule);
            noteExpression(rule->condition);
            if (usesBy(*rule))
                types_.insert(rule->by.text());
            if (rule->when == When::Signal)
                signals_.insert(rule->signal.text());
            result_.hasAgents = result_.hasAgents || rule->when == When::WaveCleared;
            needs_.hearsClips = needs_.hearsClips || runsOn<When::ClipEvent, When::ClipEnded>(*rule);
            mixesEvents_ = mixesEvents_ || (isAboutContact(*rule) && !rule->by.empty()) ||
                           runsOn<When::Left, When::Action, When::Button, When::Sees, When::Loses>(*rule);
            for (const RuleAction& action : rule->actions)
                if (isKept(*rule, action))
                    noteAction(action);
        }
    }

    void noteRigs() {
        needs_.hasAgents = result_.hasAgents;
        rigs_.update(needs_);
        for (const auto& [id, rig] : rigs_.rigs())
            for (const Transition& transition : rig.transitions)
                noteExpression(transition.condition);
    }

    bool surelyWaits(const RuleAction& action) {
        if (action.kind != ActionKind::Wait)
            return false;
        const ParsedExpression* ticks = parsed(action.ticks);
        return ticks && (ticks->steps.empty() || (ticks->steps.size() == 1 && ticks->steps[0].number > 0));
    }

    /// An endless chain of signals loses the run, so the signals that can start one matter.
    void noteSignalLoops() {
        std::set<std::pair<std::string, std::string>> causes;
        for (const Rule* rule : rules_)
            for (const RuleAction& action : rule->actions) {
                if (rule->when != When::Signal || surelyWaits(action))
                    break;
                if (action.kind == ActionKind::Signal)
                    causes.emplace(rule->signal.text(), action.signal.text());
            }
        // Only loops are left once every signal that causes no other has been taken away.
        for (std::size_t before = SIZE_MAX; before != causes.size();) {
            before = causes.size();
            signals_.clear();
            for (const auto& [cause, effect] : causes)
                signals_.insert(cause);
            std::erase_if(causes, [&](const auto& link) { return !signals_.contains(link.second); });
        }
    }

    void noteOwnerOf(const Rules& rules) {
        for (const Rule& rule : rules)
            ownersMatter_.insert(&rule);
    }

    bool hasNeededRule(const Rules& rules) const {
        return std::ranges::any_of(rules, [&](const Rule& rule) { return neededRules_.contains(&rule); });
    }

    void noteLinks(const Properties& properties) {
        for (const Property& property : properties)
            if (usesLinks_ && property.as<TypedValue<ObjectId>>())
                for (const ObjectId& id : property.items<ObjectId>())
                    objects_.insert(id.text());
    }

    void noteTypes() {
        for (const AgentType& type : project_.agentTypes) {
            if (!usedTypes_.contains(type.id.text()))
                continue;
            result_.hasAgents = result_.hasAgents || type.damage > 0 || type.isProjectile ||
                                types_.contains(type.id.text()) || hasNeededRule(type.rules) ||
                                showsHitBoxes(project_, rigSettingsOf(project_, type)) ||
                                std::ranges::any_of(type.contacts, canAffectPlayers) ||
                                (reads(ExpressionOperation::Score) && !type.contacts.empty());
            if (result_.hasAgents)
                forEachValue<ObjectId>(type, [&](const ObjectId& id) { objects_.insert(id.text()); });
        }
        for (const EntityType& type : project_.entityTypes) {
            noteLinks(type.properties);
            if (!types_.contains(type.id.text()) || !usedTypes_.contains(type.id.text()))
                continue;
            for (const EntityType* like : entityTypeChain(project_, type.id)) {
                noteOwnerOf(like->rules);
                result_.hasAgents = result_.hasAgents || like->playsAs == PlaysAs::Agent;
            }
        }
    }

    /// Returns whether rules or health can tell that the object is there.
    bool isNoticed(const Object& object, const std::vector<const EntityType*>& chain) const {
        const auto isTypeNoticed = [&](const EntityType* type) {
            return type->solid || type->falls || type->damage > 0 || type->health != Health() ||
                   types_.contains(type->id.text()) || hasNeededRule(type->rules);
        };
        return object.solid || objects_.contains(object.id.text()) || hasNeededRule(object.rules) ||
               showsHitBoxes(project_, rigSettingsOf(project_, object)) ||
               std::ranges::any_of(chain, isTypeNoticed);
    }

    void noteObject(const Level& level, const Object& object) {
        noteLinks(object.properties);
        const std::vector<const EntityType*> chain = entityTypeChain(project_, object.entity);
        if (const Area* area = object.as<Area>()) {
            result_.hasAgents = result_.hasAgents || area->loseAfter > 0 || area->winsWhenClear;
            for (std::size_t wave = 0; result_.hasAgents && wave < area->waveCount(); ++wave)
                objects_.insert(area->wave(wave).trigger.text());
        }
        const bool isScenery = object.as<Collectable>() ? !reads(ExpressionOperation::Score)
                                                        : traitsOf(object).role == ObjectRole::Shape &&
                                                              !(result_.hasAgents && isObstacle(object));
        const bool noticed = isNoticed(object, chain);
        if (isScenery && !noticed)
            return;
        noteOwnerOf(object.rules);
        for (const EntityType* type : chain)
            noteOwnerOf(type->rules);
        result_.hasAgents = result_.hasAgents || (noticed && object.as<Agent>());
        if (object.as<Collectable>())
            result_.collectables.insert(
                Hasher().text(level.id.text()).word(Hasher().text(object.id.text()).value()).value());
    }

    /// A rule is disabled and not removed, because the random numbers of a rule depend on its index.
    Rules reduced(const Rules& rules) {
        Rules kept;
        for (const Rule& rule : rules) {
            Rule copy = rule;
            copy.enabled = neededRules_.contains(&rule);
            copy.actions = rule.actions.filtered([&](const RuleAction& action) { return isKept(rule, action); });
            kept.append(std::move(copy));
        }
        return kept;
    }

    template <class Owner>
    void reduceRulesOfEach(SharedList<Owner>& owners) {
        for (std::size_t index = 0; index < owners.size(); ++index)
            if (!owners[index].rules.empty()) {
                const Rules rules = reduced(owners[index].rules);
                owners.editAt(index).rules = rules;
            }
    }

    const Project& project_;
    std::vector<Level> levels_;
    /// The rules and types that can appear in those levels.
    std::set<const Rule*> rules_;
    std::set<std::string> usedTypes_;
    std::map<std::string, std::variant<ParsedExpression, ExpressionError>> expressions_;

    std::set<const Rule*> neededRules_;
    /// The rules for which it matters whether their owner is present.
    std::set<const Rule*> ownersMatter_;
    /// The names that needed rules refer to.
    std::set<std::string> variables_;
    std::set<std::string> signals_;
    std::set<std::string> types_;
    std::set<std::string> objects_;
    bool usesLinks_ = false;
    bool removes_ = false;
    /// Whether needed rules for different events can run for the same two entities in one tick.
    bool mixesEvents_ = false;
    ActingRigs::Needs needs_;
    ActingRigs rigs_;
    RelevantProject result_;
};

} // namespace

RelevantProject relevantPartOf(const Project& project, const LevelId& start) {
    return RelevanceFinder(project, start).finish();
}

} // namespace diorama
