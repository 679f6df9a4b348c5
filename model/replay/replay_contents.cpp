#include "model/replay/replay_contents.h"

#include "model/project/reachable_levels.h"
#include "model/project/rules/rule_names.h"
#include "model/project/rules/rule_walk.h"
#include "model/project/schema/walk.h"
#include "model/replay/live_edits.h"

namespace diorama {

namespace {

template <class Visitor>
void forEachSharedList(const Visitor& visit) {
    visit(&Project::players);
    visit(&Project::entityTypes);
    visit(&Project::agentTypes);
    visit(&Project::rigs);
    visit(&Project::autoRules);
    visit(&Project::tilesets);
}

template <class Kind, class Node>
void addIdsIn(const Node& node, std::set<Id<Kind>>& ids) {
    forEachValue<Id<Kind>>(node, [&](const Id<Kind>& id) { ids.insert(id); });
}

Level stubOf(const Level& level) {
    Level stub;
    stub.id = level.id;
    stub.isMarkedAsStub = true;
    return stub;
}

/// Returns whether rules may send the player on to another level in the very tick in which it enters this one.
bool mayBePassedThrough(const Project& project, const Level& level) {
    const std::vector<const Rule*> rules = rulesUsedIn(project, level);
    const auto runsOnEntry = [](const Rule* rule) { return runsOn<When::Start, When::Enter>(*rule); };
    const auto leavesAtOnce = [](const Rule* rule) {
        return runsOn<When::Start, When::Enter, When::Signal, When::Hurt, When::Died, When::ClipEvent,
                      When::ClipEnded>(*rule) &&
               std::ranges::any_of(rule->actions, isAction<ActionKind::GoToLevel>);
    };
    return std::ranges::any_of(rules, runsOnEntry) && std::ranges::any_of(rules, leavesAtOnce);
}

/// Returns the levels that can affect a run which was in the `entered` levels at the ends of its ticks. `states`
/// are the states that the project went through.
LevelIds levelsThatMatter(const std::vector<Project>& states, const LevelIds& entered) {
    LevelIds levels = entered;
    for (const Project& project : states) {
        std::vector<LevelId> visited(entered.begin(), entered.end());
        // The list grows while it is read, so a range-based loop cannot be used.
        for (std::size_t next = 0; next < visited.size();) {
            const Level* level = project.levels.find(visited[next++]);
            if (!level)
                continue;
            levels.insert(level->id);
            // A neighbour's tiles stop the player before the player has entered it.
            for (const Neighbour& neighbour : neighboursOf(project, *level))
                levels.insert(neighbour.level->id);
            for (const LevelId& exit : exitsOf(project, *level))
                if (std::ranges::count(visited, exit) == 0 &&
                    mayBePassedThrough(project, *project.levels.find(exit)))
                    visited.push_back(exit);
        }
    }
    return levels;
}

/// Collects the records that some levels use, over all the states that a project went through.
class UsedRecords {
public:
    explicit UsedRecords(LevelIds levels) : kept_(std::move(levels)) {}

    void add(const Project& project, const std::optional<Object>& enteringPlayer = {}) {
        Project used;
        used.game = project.game;
        used.rules = project.rules;
        used.hud = project.hud;
        used.replay = Replay{.enteringPlayer = enteringPlayer};
        used.levels = project.levels.filtered([&](const Level& level) { return kept_.contains(level.id); });
        // This repeats until nothing is added, because each record may refer to more.
        for (bool hasGrown = true; std::exchange(hasGrown, false);) {
            addTypesNamedByRules(used, enteringPlayer);
            forEachSharedList([&]<class Kind>(SharedList<Kind> Project::*list) {
                std::set<Id<Kind>>& ids = idsOf<Kind>();
                const std::size_t count = (used.*list).size();
                addIdsIn(used, ids);
                used.*list = (project.*list).filtered([&](const Kind& record) { return ids.contains(record.id); });
                hasGrown = hasGrown || (used.*list).size() > count;
            });
        }
        addIdsIn(used, idsOf<Level>());
        for (const Level& level : used.levels)
            for (const Neighbour& neighbour : neighboursOf(project, level))
                idsOf<Level>().insert(neighbour.level->id);
        // An agent type may refer to an object that exists only in another level.
        forEachValue<ObjectId>(used.agentTypes, [&](const ObjectId& object) {
            const auto holdsIt = [&](const Level& level) { return level.findObject(object) != nullptr; };
            if (object.empty() || std::ranges::any_of(used.levels, holdsIt))
                return;
            auto holder = std::ranges::find_if(project.levels, holdsIt);
            holder = holder == project.levels.end() ? std::ranges::find_if(project.levels, isStub) : holder;
            if (holder != project.levels.end())
                idsOf<Level>().insert(holder->id);
        });
    }

    std::size_t count() const {
        return std::apply([](const auto&... ids) { return (ids.size() + ...); }, ids_);
    }

    void keepAllAgentTypes(const Project& project) { addIdsIn(project.agentTypes, idsOf<AgentType>()); }

    Project partOf(Project project) {
        forEachSharedList([&]<class Kind>(SharedList<Kind> Project::*list) {
            project.*list =
                (project.*list).filtered([&](const Kind& record) { return idsOf<Kind>().contains(record.id); });
        });
        project.levels =
            project.levels.filtered([&](const Level& level) { return idsOf<Level>().contains(level.id); });
        for (std::size_t index = 0; index < project.levels.size(); ++index)
            if (!kept_.contains(project.levels[index].id))
                project.levels.editAt(index) = stubOf(project.levels[index]);
        project.stamps = {};
        removePrefabLinks(project);
        project.conflicts = {};
        project.replay.reset();
        return project;
    }

private:
    template <class Kind>
    std::set<Id<Kind>>& idsOf() {
        return std::get<std::set<Id<Kind>>>(ids_);
    }

    void addTypesNamedByRules(Project used, const std::optional<Object>& enteringPlayer) {
        if (enteringPlayer)
            used.rules.appendAll(enteringPlayer->rules);
        for (const std::string& name : namesInRulesOf(used, RuleName::Kind::Type)) {
            idsOf<EntityType>().emplace(name);
            idsOf<AgentType>().emplace(name);
        }
    }

    /// The levels that are kept whole.
    LevelIds kept_;
    std::tuple<std::set<PlayerId>, std::set<EntityTypeId>, std::set<AgentTypeId>, std::set<RigId>,
               std::set<AutoRuleSetId>, std::set<TilesetId>, LevelIds>
        ids_;
};

/// Returns the current project's records in their current order, using the replay's version of each record that
/// the replay has.
template <class Kind>
SharedList<Kind> filledList(const SharedList<Kind>& current, const SharedList<Kind>& own,
                            const std::set<Id<Kind>>& named) {
    // A record that the run referred to but did not find must stay missing. Otherwise the run would play
    // differently.
    SharedList<Kind> list =
        current.filtered([&](const Kind& record) { return !named.contains(record.id) || own.find(record.id); });
    for (const Kind& record : own) {
        const std::optional<std::size_t> index = list.indexOf(record.id);
        bool isWanted = !index || list[*index] != record;
        if constexpr (std::is_same_v<Kind, Level>)
            isWanted = isWanted && !(index && isStub(record));
        if (isWanted && index)
            list.editAt(*index) = record;
        else if (isWanted)
            list.append(record);
    }
    return list;
}

} // namespace

Project partUsedBy(const Project& project, const LevelIds& levels) {
    UsedRecords used(levelsThatMatter({project}, levels));
    used.add(project);
    return used.partOf(project);
}

Project replayOf(const Project& project, Replay replay, const LevelIds& entered) {
    std::vector<Project> states{project};
    for (const LiveEdit& edit : replay.edits)
        states.push_back(withEdit(states.back(), edit));
    UsedRecords used(levelsThatMatter(states, entered));
    // When a world applies an edit, it counts the agent types to detect a rename. It also reads the action button
    // only if some type has a contact rule. So once agent types are edited, the unused ones affect the run too.
    if (std::ranges::any_of(states, [&](const Project& state) { return state.agentTypes != project.agentTypes; }))
        for (const Project& state : states)
            used.keepAllAgentTypes(state);
    // A record that only a later state uses is kept in all of them, and its earlier versions may refer to more.
    for (std::size_t before = SIZE_MAX; before != used.count();) {
        before = used.count();
        for (const Project& state : states)
            used.add(state, replay.enteringPlayer);
        if (states.size() == 1)
            break;
    }
    Project part = used.partOf(project);
    Project before = part;
    for (std::size_t index = 0; index < replay.edits.size(); ++index) {
        const Project after = used.partOf(states[index + 1]);
        // An edit is kept even if it is now empty, because applying any edit can move a player out of a wall.
        LiveEdit edit = editBetween(std::exchange(before, after), after);
        edit.tick = replay.edits[index].tick;
        replay.edits.editAt(index) = edit;
    }
    part.replay = std::move(replay);
    return part;
}

Project withMissingRecordsFrom(const Project& current, Project replay) {
    // A replay with edits is returned as it is, because the edits are stored relative to the replay's own lists.
    if (!replay.replay->edits.empty() || std::ranges::none_of(replay.levels, isStub))
        return replay;
    const Project own = replay;
    const auto fill = [&]<class Kind>(SharedList<Kind> Project::*list) {
        std::set<Id<Kind>> named;
        addIdsIn(own, named);
        if constexpr (std::is_same_v<Kind, EntityType> || std::is_same_v<Kind, AgentType> ||
                      std::is_same_v<Kind, Variable>)
            for (const std::string& name : namesInRulesOf(
                     own, std::is_same_v<Kind, Variable> ? RuleName::Kind::Variable : RuleName::Kind::Type))
                named.emplace(name);
        replay.*list = filledList(current.*list, own.*list, named);
    };
    forEachSharedList(fill);
    fill(&Project::variables);
    fill(&Project::levels);
    // A level that was put next to one of the replay's own levels since the run would change the run.
    const Project filled = replay;
    for (const Level& level : own.levels)
        for (const Neighbour& neighbour : neighboursOf(filled, level))
            if (!own.levels.find(neighbour.level->id))
                replay.levels.edit(neighbour.level->id)->worldAt.reset();
    return replay;
}

} // namespace diorama
