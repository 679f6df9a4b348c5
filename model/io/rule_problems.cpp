#include "model/io/rule_problems.h"

#include "model/io/acting_problems.h"
#include "model/io/rule_name_problems.h"
#include "model/project/objects/plays_as.h"
#include "model/project/rules/rule_walk.h"
#include "model/project/schema/walk.h"
#include "model/project/tiles/layer_cells.h"

namespace diorama {

namespace {

/// The signals that the project's enabled rules send, and those that they listen for.
struct SignalUses {
    std::set<std::string> sent;
    std::set<std::string> heard;
};

SignalUses signalUsesOf(const Project& project) {
    SignalUses uses;
    forEachRuleList(project, [&](const Place&, const Rules& rules) {
        for (const Rule& rule : rules) {
            if (rule.enabled && rule.when == When::Signal)
                uses.heard.insert(rule.signal.text());
            for (const RuleAction& action : rule.actions)
                if (rule.enabled && action.kind == ActionKind::Signal)
                    uses.sent.insert(action.signal.text());
        }
    });
    return uses;
}

/// Reports the unknown keys of a rule, an action or a HUD item, and the keys that its kind does not use.
template <class Struct>
void checkUsedKeys(ProblemList& list, const ProblemSubject& subject, const Struct& record, std::string_view noun) {
    static const Struct blank{};
    list.checkKeys(subject, record);
    forEachField<Struct>([&](const auto& field) {
        if (field.applies && !field.applies(record) && !(record.*field.member == blank.*field.member))
            list.add(Severity::Warning, subject, field.info.key,
                     "this " + std::string(noun) + " does not use `" + std::string(field.info.key) + '`');
    });
}

/// Inside braces, YAML ends a value at a comma, and takes the rest of the expression for another key.
std::string commaHintFor(const Expression& expression, const Source& source) {
    const bool isCut = std::ranges::count(expression.text, '(') > std::ranges::count(expression.text, ')') &&
                       std::ranges::any_of(source.unknown, [](const UnknownKey& unknown) {
                           return unknown.key.find(')') != std::string::npos;
                       });
    return isCut ? "; an expression that has a comma needs quotes around it" : "";
}

/// Reports the expressions of a rule or an action that are used, and cannot be parsed.
template <class Struct>
void checkSyntax(ProblemList& list, const ProblemSubject& subject, const Struct& record) {
    forEachField<Struct>([&]<class Value>(const Field<Struct, Value>& field) {
        if constexpr (std::is_same_v<Value, Expression>) {
            const Expression& expression = record.*field.member;
            const std::variant<ParsedExpression, ExpressionError> result = parseExpression(expression);
            if (const ExpressionError* error = std::get_if<ExpressionError>(&result);
                error && (!field.applies || field.applies(record)))
                list.add(Severity::Error, subject, field.info.key,
                         "the expression " + inQuotes(expression.text) + " in `" + std::string(field.info.key) +
                             "` is not valid: " + error->cause + commaHintFor(expression, record.source));
        }
    });
}

std::string missingTileCause(const Tileset& tileset, int tile) {
    return "tileset " + inQuotes(tileset.id.text()) + " has no tile " + std::to_string(tile);
}

/// What the checks of all rules share.
struct RuleCheckContext {
    ProblemList& list;
    const Project& project;
    const TileTest& hasTile;
    const PictureCheck& checkPictureArt;
    FieldIndex fields;
    SignalUses signalUses;

    void checkPicture(const ProblemSubject& subject, std::string_view key,
                      const std::optional<Picture>& picture) const {
        if (!picture)
            return;
        list.checkKeys({subject.name, subject.place, &picture->source, subject.rule}, *picture);
        checkPictureArt(subject, key, *picture);
        if (!showsTiles(*picture))
            return;
        list.checkName(subject, key, picture->tileset, project.tilesets);
        if (const Tileset* tileset = project.tilesets.find(picture->tileset);
            tileset && !hasTile(*tileset, picture->tile))
            list.add(Severity::Error, subject, key, missingTileCause(*tileset, picture->tile));
    }
};

/// Checks the rules that stand on one owner.
class RuleListChecker {
public:
    RuleListChecker(const RuleCheckContext& context, const Place& owner)
        : context_(context),
          list_(context.list),
          project_(context.project),
          owner_(owner),
          names_(context.list, context.project, context.fields, owner) {}

    void check(const Rule& rule, std::size_t index) {
        const ProblemSubject subject{describeRuleOwner(owner_) + ", " + describeItem(rule, index), owner_,
                                     &rule.source, index};
        const auto subjectOfAction = [&](std::size_t action) {
            return ProblemSubject{subject.name + ", " + describeItem(rule.actions[action], action), owner_,
                                  &rule.actions[action].source, index};
        };
        const std::size_t firstProblem = list_.size();
        checkUsedKeys(list_, subject, rule, "event");
        checkSyntax(list_, subject, rule);
        checkEvent(subject, rule);
        for (std::size_t action = 0; action < rule.actions.size(); ++action)
            checkAction(subjectOfAction(action), rule, rule.actions[action]);
        for (const RuleName& name : namesIn(rule))
            if (name.isUsed)
                names_.check(name.action ? subjectOfAction(*name.action) : subject, rule, name);
        findRigNameProblems(list_, project_, subject, rule, subjectOfAction);
        list_.dropRepeatsFrom(firstProblem);
        // The user can disable a broken rule, to run the rest of the game.
        if (!rule.enabled)
            list_.makeWarningsFrom(firstProblem);
    }

private:
    bool isOnTile() const { return std::holds_alternative<TilePlace>(owner_); }
    bool isOnRun() const {
        return std::holds_alternative<ProjectPlace>(owner_) || std::holds_alternative<LevelId>(owner_);
    }

    void checkEvent(const ProblemSubject& subject, const Rule& rule) {
        if (isOnRun() && needsOwner(rule))
            list_.add(Severity::Warning, subject, "when",
                      "the rule never runs, because this cannot happen to a project or a level; put the rule on "
                      "an object or a type");
        if (isOnTile() && !worksOnTiles(rule))
            list_.add(Severity::Warning, subject, "when",
                      "the rule never runs, because the only events of a tile are touched, left, landed_on and "
                      "action");
        if (rule.when == When::Signal)
            checkSignal(subject, rule, rule.signal, context_.signalUses.sent, "no rule sends the signal ");
    }

    void checkSignal(const ProblemSubject& subject, const Rule& rule, const SignalId& signal,
                     const std::set<std::string>& partners, const std::string& lack) {
        if (signal.empty())
            list_.add(Severity::Error, subject, "name", "the signal has no `name`");
        else if (rule.enabled && !project_.replay && !partners.contains(signal.text()))
            list_.add(Severity::Warning, subject, "name",
                      lack + inQuotes(signal.text()) +
                          suggestionFor(signal.text(), {partners.begin(), partners.end()}));
    }

    void checkAction(const ProblemSubject& subject, const Rule& rule, const RuleAction& action) {
        checkUsedKeys(list_, subject, action, "action");
        checkSyntax(list_, subject, action);
        const ProblemSubject place{subject.name, owner_, &action.place.source, subject.rule};
        list_.checkKeys(place, action.place);
        if (hasPlace(action))
            checkSingleTarget(subject, "place", action.place);
        if (hasRuleTarget(action))
            checkTarget(subject, rule, action);

        if (action.kind == ActionKind::Set)
            checkSet(subject, action);
        else if (action.kind == ActionKind::Signal)
            checkSignal(subject, rule, action.signal, context_.signalUses.heard,
                        "no rule listens for the signal ");
        else if (isAction<ActionKind::Spawn, ActionKind::Shoot>(action))
            checkSpawn(subject, action);
        else if (action.kind == ActionKind::SetPicture)
            context_.checkPicture(subject, "picture", action.picture);
        else if (action.kind == ActionKind::SetTile)
            checkSetTile(subject, action);
        else if (action.kind == ActionKind::GoToLevel)
            checkGoToLevel(subject, action);
    }

    void checkSingleTarget(const ProblemSubject& subject, std::string_view key, const RuleTarget& target) {
        if (target.count() > 1)
            list_.add(Severity::Error, subject, key,
                      std::string(key == "place" ? "the `place`" : "it") +
                          " has several targets; keep only one of `target`, `who`, `link` and `all`");
    }

    void checkTarget(const ProblemSubject& subject, const Rule& rule, const RuleAction& action) {
        const RuleTarget target = action.target();
        checkSingleTarget(subject, !target.all.empty() ? "all" : !target.link.empty() ? "link" : "who", target);
        const bool worksWithoutEntity =
            isAction<ActionKind::Signal, ActionKind::Spawn, ActionKind::Shoot>(action) ||
            (isOnTile() && action.kind == ActionKind::Remove);
        if (meansOwner(target) && (isOnRun() || isOnTile()) && !worksWithoutEntity)
            list_.add(Severity::Warning, subject, "do",
                      "it does nothing, because it cannot act on a project, a level or a tile; give it a target");
        if (action.kind == ActionKind::SetSolid && !mayBeSolid(rule, target))
            list_.add(Severity::Warning, subject, target.object.empty() ? "do" : "target",
                      "it does nothing, because its target cannot be solid; only a box that does not move by "
                      "itself can be");
        if (const Object* object = names_.objectOf(target);
            object && action.kind == ActionKind::SetPlatform && !object->as<Platform>())
            list_.add(Severity::Warning, subject, target.object.empty() ? "do" : "target",
                      "it does nothing, because " + inQuotes(object->id.text()) + " is not a moving platform");
    }

    /// Returns what the shapes of an entity type become in play.
    PlaysAs roleOfType(const std::string& type) const {
        const std::vector<const EntityType*> chain = entityTypeChain(project_, EntityTypeId(type));
        return chain.empty() ? PlaysAs::Nothing : chain.back()->playsAs;
    }

    bool mayBeSolid(const Rule& rule, const RuleTarget& target) const {
        if (const Object* object = names_.objectOf(target))
            return canBeSolid(asPlayed(project_, *object));
        if (target.who == Who::Player || (target.who == Who::Other && isAboutContact(rule) && rule.by.empty()))
            return false;
        const std::string type = names_.typeOf(rule, target);
        if (!project_.entityTypes.find(EntityTypeId(type)))
            return !project_.agentTypes.find(AgentTypeId(type));
        return roleOfType(type) != PlaysAs::Player && roleOfType(type) != PlaysAs::Agent;
    }

    void checkSet(const ProblemSubject& subject, const RuleAction& action) {
        if (action.variable.empty() && action.field.empty())
            list_.add(Severity::Error, subject, "do", "it needs a `variable` or a `field` to set");
        if (!action.variable.empty() && !action.field.empty())
            list_.add(Severity::Error, subject, "field", "it has both `variable` and `field`; keep one");
        if (action.to.empty())
            list_.add(Severity::Error, subject, "to", "it needs the new value in `to`");
    }

    void checkSpawn(const ProblemSubject& subject, const RuleAction& action) {
        const std::string& type = action.type.text();
        if (type.empty())
            list_.add(Severity::Error, subject, "type", "it needs a `type`");
        else if (action.kind == ActionKind::Shoot && project_.entityTypes.find(EntityTypeId(type)) &&
                 !project_.agentTypes.find(AgentTypeId(type)) && roleOfType(type) != PlaysAs::Agent)
            list_.add(Severity::Warning, subject, "type",
                      inQuotes(type) + " is not an agent type, so the shot appears but does not fly");
    }

    std::optional<std::string> tileFault(Cell tile, const Layer& layer) const {
        const std::vector<TilesetId>& tilesets = layer.as<TileLayer>()->tilesets;
        if (tile.empty())
            return std::nullopt;
        if (tile.slot() >= tilesets.size())
            return "the tile is from tileset number " + std::to_string(tile.slot()) +
                   ", counted from 0, but layer " + inQuotes(layer.id.text()) + " has " +
                   std::to_string(tilesets.size()) + " in its `tilesets`";
        const Tileset* tileset = project_.tilesets.find(tilesets[tile.slot()]);
        if (tileset && !context_.hasTile(*tileset, tile.tile()))
            return missingTileCause(*tileset, tile.tile());
        return std::nullopt;
    }

    void checkSetTile(const ProblemSubject& subject, const RuleAction& action) {
        if (action.layer.empty())
            return checkOwnCell(subject, action);
        // A missing layer is reported with the other names.
        names_.checkInLevels(subject, "cell", [&](const Level& level) -> std::optional<std::string> {
            if (!findTiles(level, action.layer) || level.cells().contains(action.cell))
                return std::nullopt;
            return "cell " + std::to_string(action.cell.x) + ", " + std::to_string(action.cell.y) +
                   " is outside the level, whose last cell is " + std::to_string(level.size.x - 1) + ", " +
                   std::to_string(level.size.y - 1);
        });
        names_.checkInLevels(subject, "tile", [&](const Level& level) {
            return findTiles(level, action.layer) ? tileFault(action.tile, *level.layers.find(action.layer))
                                                  : std::nullopt;
        });
    }

    void checkOwnCell(const ProblemSubject& subject, const RuleAction& action) {
        if (!isOnTile())
            return list_.add(Severity::Error, subject, "layer", "it needs a `layer` and a `cell`");
        if (action.cell != Vec2i{})
            list_.add(Severity::Warning, subject, "cell",
                      "it does not use `cell`, because without a `layer` it changes the tile's own cell");
        names_.checkInLevels(subject, "tile", [&](const Level& level) {
            std::optional<std::string> fault;
            for (const Layer& layer : level.layers)
                if (!fault && holdsTiles(layer) && containsValue(layer, std::get<TilePlace>(owner_).tileset))
                    fault = tileFault(action.tile, layer);
            return fault;
        });
    }

    void checkGoToLevel(const ProblemSubject& subject, const RuleAction& action) {
        if (action.level.empty())
            list_.add(Severity::Error, subject, "level", "it needs a `level`");
        list_.checkName(subject, "level", action.level, project_.levels);
        const Level* level = project_.levels.find(action.level);
        if (!level || isStub(*level))
            return;
        const std::string name = "level " + inQuotes(level->id.text());
        if (action.arrival.empty() && !hasOwnPlayer(project_, *level))
            list_.add(Severity::Warning, subject, "level", name + " has no player; choose an object to arrive at");
        if (const std::optional<std::string> cause =
                action.arrival.empty() ? std::nullopt : missingObjectCause(*level, action.arrival.text()))
            list_.add(Severity::Error, subject, "arrive_at", "in " + name + ' ' + *cause);
    }

    const RuleCheckContext& context_;
    ProblemList& list_;
    const Project& project_;
    const Place& owner_;
    RuleNameChecker names_;
};

void checkHudItems(const RuleCheckContext& context) {
    for (std::size_t index = 0; index < context.project.hud.size(); ++index) {
        const HudItem& item = context.project.hud[index];
        const ProblemSubject subject{describeItem(item, index), ProjectPlace(), &item.source};
        checkUsedKeys(context.list, subject, item, "item");
        context.checkPicture(subject, "icon", item.icon);
        if (item.icon && showsRig(*item.icon))
            context.list.add(Severity::Warning, subject, "icon",
                             "the HUD can show tiles or an image, but no sprite");
        if (showsVariable(item) && item.variable.empty())
            context.list.add(Severity::Error, subject, "variable", "it needs a `variable` to show");
        if (showsVariable(item))
            context.list.checkName(subject, "variable", item.variable, context.project.variables);
    }
}

void checkTransitionConditions(const RuleCheckContext& context, const Rig& rig) {
    RuleNameChecker names(context.list, context.project, context.fields, rig.id);
    for (const Transition& transition : rig.states.empty() ? SharedList<Transition>() : rig.transitions) {
        const ProblemSubject subject = subjectOf(transition, TransitionPlace{rig.id, transition.id});
        const std::size_t firstProblem = context.list.size();
        checkSyntax(context.list, subject, transition);
        const Rule rule{.condition = transition.condition};
        for (RuleName name : namesIn(rule)) {
            // Anything can be drawn as the rig, so `self` is as unknown as the other of a rule.
            if (meansOwner(name.holder))
                name.holder.who = Who::Other;
            names.check(subject, rule, name);
        }
        context.list.dropRepeatsFrom(firstProblem);
    }
}

void checkPlaysAs(const RuleCheckContext& context, const EntityType& type) {
    ProblemList& list = context.list;
    const Project& project = context.project;
    const ProblemSubject subject = subjectOf(type, type.id);
    if (type.playsAs == PlaysAs::Player)
        list.checkName(subject, "player", type.player, project.players);
    if (type.playsAs == PlaysAs::Agent) {
        if (type.agentType.empty())
            list.add(Severity::Error, subject, "plays_as", "it plays as an agent, but has no `agent_type`");
        list.checkName(subject, "agent_type", type.agentType, project.agentTypes);
        const std::set<std::string>& points = context.fields.ofType(type.id.text()).points;
        if (!type.patrol.empty() && !project.replay && !points.contains(type.patrol.text()))
            list.add(Severity::Error, subject, "patrol",
                     "it has no field " + inQuotes(type.patrol.text()) + " that holds points" +
                         suggestionFor(type.patrol.text(), {points.begin(), points.end()}));
    }
    if (type.playsAs != PlaysAs::EntityType)
        return;
    if (type.like.empty())
        list.add(Severity::Error, subject, "plays_as", "it plays as another entity type, but has no `like`");
    list.checkName(subject, "like", type.like, project.entityTypes);
    if (const EntityType* last = entityTypeChain(project, type.id).back();
        last->playsAs == PlaysAs::EntityType && last->like == type.id)
        list.add(Severity::Error, subject, "like",
                 "playing as " + inQuotes(type.like.text()) + " creates a cycle of entity types");
}

} // namespace

void findRuleProblems(ProblemList& list, const Project& project, const TileTest& hasTile,
                      const PictureCheck& checkPictureArt) {
    const RuleCheckContext context{
        list, project, hasTile, checkPictureArt, FieldIndex(project), signalUsesOf(project)};
    list.checkEach(
        project.variables, [](const VariableId&) { return Place(ProjectPlace()); },
        [](const Variable&, const ProblemSubject&) {});
    checkHudItems(context);
    for (const EntityType& type : project.entityTypes)
        checkPlaysAs(context, type);
    for (const Rig& rig : project.rigs)
        checkTransitionConditions(context, rig);
    findDeathClipProblems(list, project);
    forEachRuleList(project, [&](const Place& owner, const Rules& rules) {
        RuleListChecker checker(context, owner);
        for (std::size_t index = 0; index < rules.size(); ++index)
            checker.check(rules[index], index);
    });
}

bool hasOwnPlayer(const Project& project, const Level& level) {
    bool found = false;
    level.forEachObject([&](const Object& object) {
        found = found || isPlayer(object) || (!object.entity.empty() && isPlayer(asPlayed(project, object)));
    });
    return found;
}

} // namespace diorama
