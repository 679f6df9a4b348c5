#include "model/analysis/search/dead_ends.h"

#include "model/analysis/search/exact_search.h"
#include "model/analysis/search/search.h"
#include "model/analysis/search/solver.h"
#include "model/replay/playback.h"
#include "model/sim/state/rule_queries.h"
#include "model/sim/systems/step.h"

namespace diorama {
namespace {

using LevelPlaces = std::map<LevelId, PlaceMap>;

PlaceMap& placesIn(LevelPlaces& places, const Level& level) {
    return places.try_emplace(level.id, level).first->second;
}

State stateAfter(State state, const Inputs& inputs) {
    for (const Input input : inputs)
        stepState(state, input);
    return state;
}

/// Returns a hash for each solid that rules have moved into a corner, where it may be stuck.
std::vector<std::uint64_t> corneredBlocksIn(const State& state) {
    const CollisionMap& tiles = state.geometry().tiles;
    std::vector<std::uint64_t> blocks;
    for (const MovedState& moved : state.active.moved) {
        const PushState* push = findComponent(state.active.pushes, moved.entity);
        const Box box = touchBoxOf(state, moved.entity).grown(-1);
        const Vec2 at = box.min + (push ? push->velocity * push->ticksLeft : Vec2{});
        const auto isWall = [&](Vec2 side) {
            return tiles.overlaps(Box::at(at + side * 4, box.size()), Collision::Solid);
        };
        if (isSolid(state, moved.entity) && (isWall({-1, 0}) || isWall({1, 0})) &&
            (isWall({0, -1}) || isWall({0, 1})))
            blocks.push_back(Hasher(state.scene->levelHasher).word(keyOf(state, moved.entity)).value());
    }
    return blocks;
}

/// Returns a hash for each variable that is lower than before, such as a key that has been spent. The hash
/// includes roughly where the player is, so that each lock gives another one.
std::vector<std::uint64_t> spendingsIn(const State& state, const std::vector<NamedNumber>& before) {
    constexpr int tilesPerPlace = 4;
    const std::optional<EntityId> player = mainPlayerOf(state);
    const Vec2i place =
        cellAt(player ? motionOf(state, *player).position / tilesPerPlace : Vec2{}, state.scene->level->tileSize);
    std::vector<std::uint64_t> spendings;
    for (const Variable& variable : state.scene->project.variables) {
        const auto old = std::ranges::find(before, nameKeyOf(variable.id.text()), &NamedNumber::name);
        if (variableValue(state, variable) < (old == before.end() ? variable.value : old->value))
            spendings.push_back(
                Hasher(state.scene->levelHasher).text(variable.id.text()).number(place.x).number(place.y).value());
    }
    return spendings;
}

/// Finds dead ends in a game that has too many states to try. A coarse search maps the game, and suggests the
/// states from which it has found no end. Each suggestion is then tested by finer searches that start there.
class DeadEndGuesser {
public:
    DeadEndGuesser(const SearchSpace& space, const State& start, SearchBudget& budget)
        : space_(space), start_(start), budget_(budget) {}

    /// Makes a map until the budget's `spent` reaches `until`. A first look skips the slowest tests.
    DeadEnds run(std::int64_t until, bool isFirstLook) {
        mapGame(until);
        std::vector<bool> mayEnd(tree_.nodes.size());
        canEnd_.resize(tree_.nodes.size());
        for (std::uint32_t node = 0; node < tree_.nodes.size(); ++node) {
            if (tree_.nodes[node].canEnd)
                markWithEarlier(canEnd_, node);
            if (tree_.nodes[node].canEnd || !tree_.nodes[node].isExplored)
                markWithEarlier(mayEnd, node);
        }
        isTrapped_ = std::move(mayEnd);
        isTrapped_.flip();
        testTrappedNodes();
        if (result_.answer == DeadEnds::Answer::NotFound)
            testLikelyMistakes();
        if (result_.answer == DeadEnds::Answer::NotFound && !isFirstLook)
            testOpenStages();
        result_.states = std::ssize(tree_.nodes);
        if (result_.answer != DeadEnds::Answer::NotFound)
            shade();
        return std::move(result_);
    }

    bool isMapComplete() const { return isMapComplete_; }

private:
    struct NodePlace {
        const Level* level = nullptr;
        Box box{};
    };

    static constexpr SearchDetail coarsest{{6, 2, 1}, false};

    void mapGame(std::int64_t until) {
        std::set<std::uint64_t> mistakesSeen;
        std::vector<Shared<std::vector<NamedNumber>>> variablesOfStages;
        const auto observeNode = [&](const State& state) {
            const std::optional<EntityId> player = mainPlayerOf(state);
            places_.push_back({player ? state.scene->project.levels.find(state.scene->level->id) : nullptr,
                               player ? markedBoxOf(state, *player) : Box{}});
            if (tree_.nodes.back().stage != firstOfStages_.size())
                return;
            firstOfStages_.push_back(static_cast<std::uint32_t>(tree_.nodes.size() - 1));
            variablesOfStages.push_back(state.variables);
            std::vector<std::uint64_t> mistakes =
                spendingsIn(state, *variablesOfStages[tree_.nodes[tree_.nodes.back().parent].stage]);
            std::ranges::copy(corneredBlocksIn(state), std::back_inserter(mistakes));
            bool isNew = false;
            for (const std::uint64_t mistake : mistakes)
                isNew = mistakesSeen.insert(mistake).second || isNew;
            if (isNew)
                likelyMistakes_.push_back(firstOfStages_.back());
        };
        const SearchEnd end =
            search(start_, {space_, coarsest, SearchGoal::None, until, {}, true, {}, observeNode}, budget_, tree_);
        isMapComplete_ = end == SearchEnd::Exhausted;
        for (std::pair<std::uint32_t, std::uint32_t>& move : tree_.moves)
            std::swap(move.first, move.second);
        std::sort(tree_.moves.begin(), tree_.moves.end());
    }

    /// Marks a node, and all nodes from which it can be reached.
    void markWithEarlier(std::vector<bool>& marks, std::uint32_t last) const {
        if (marks[last])
            return;
        marks[last] = true;
        for (std::vector<std::uint32_t> open{last}; !open.empty();) {
            const std::uint32_t node = open.back();
            open.pop_back();
            for (auto move =
                     std::lower_bound(tree_.moves.begin(), tree_.moves.end(), std::pair(node, std::uint32_t{0}));
                 move != tree_.moves.end() && move->first == node; ++move)
                if (!marks[move->second]) {
                    marks[move->second] = true;
                    open.push_back(move->second);
                }
        }
    }

    /// Searches for an end of the run from a state. Returns `None` if it finds one. The coarse search must try
    /// all its states for the answer to be a dead end, or else use `enough` ticks if that is set.
    DeadEnds::Answer test(const State& state, LevelPlaces& visited, std::optional<std::int64_t> enough) {
        using Answer = DeadEnds::Answer;
        if (hasFallenForGood(state, space_))
            return space_.hasAgents ? Answer::Probable : Answer::Found;
        const auto observe = [&](const State& seen) {
            placesIn(visited, *seen.scene->level).markPlayers(seen, DeadEnds::stuck);
        };
        SearchTree tree;
        const SearchEnd coarse = search(state,
                                        {space_,
                                         coarsest,
                                         SearchGoal::WinOrLoss,
                                         budget_.limitFor(0.4, enough.value_or(INT64_MAX)),
                                         {},
                                         false,
                                         {},
                                         observe},
                                        budget_, tree);
        const auto entersStub = [&] {
            return space_.hasStub && std::ranges::any_of(tree.nodes, &SearchTree::Node::canEnd);
        };
        if ((enough ? coarse == SearchEnd::Found : coarse != SearchEnd::Exhausted) || entersStub())
            return coarse == SearchEnd::Found ? Answer::None : Answer::NotFound;
        constexpr std::int64_t shortTest = 300'000;
        if (space_.hasExactKey) {
            const SearchEnd exact = ExactSearch(space_, state)
                                        .run(SearchGoal::WinOrLoss, budget_,
                                             budget_.limitFor(0.3, space_.isEnumerable() ? INT64_MAX : shortTest));
            if (exact != SearchEnd::GaveUp)
                return exact == SearchEnd::Found ? Answer::None : Answer::Found;
        }
        for (const SearchDetail& detail : {SearchDetail{{6, 2, 1, space_.hasAgents}},
                                           SearchDetail{{3, 4, 2}, false}, SearchDetail{{2, 8, 3}, true, true}})
            if (search(state, {space_, detail, SearchGoal::WinOrLoss, budget_.limitFor(0.25, 3 * shortTest)},
                       budget_, tree) == SearchEnd::Found)
                return Answer::None;
        return budget_.stop.stop_requested() ? Answer::NotFound : Answer::Probable;
    }

    /// Tests a node, and keeps it as the result if it is the best so far. Returns whether it is a dead end.
    bool testNode(std::uint32_t node, std::optional<std::int64_t> enough = {}) {
        using Answer = DeadEnds::Answer;
        const Inputs inputs = tree_.inputsTo(tree_.nodes[node]);
        budget_.spent += std::ssize(inputs);
        LevelPlaces visited;
        const Answer answer = test(stateAfter(start_, inputs), visited, enough);
        if (answer == Answer::None)
            markWithEarlier(canEnd_, node);
        if (answer != Answer::Found && answer != Answer::Probable)
            return false;
        confirmed_.push_back(node);
        for (auto& [level, map] : visited)
            if (const auto [known, isNew] = result_.places.try_emplace(level, map); !isNew)
                std::ranges::transform(known->second.cells, map.cells, known->second.cells.begin(),
                                       std::bit_or<std::uint8_t>());
        if (result_.answer == Answer::NotFound ||
            (answer == Answer::Found && result_.answer == Answer::Probable) ||
            (answer == result_.answer && inputs.size() < result_.inputs.size())) {
            result_.answer = answer;
            result_.inputs = inputs;
        }
        return true;
    }

    /// The last nodes come first, because an end that is found from one of them clears all nodes before it.
    void testTrappedNodes() {
        std::vector<bool> isSettled(tree_.nodes.size());
        // Once there is an answer, further tests only add to the shading, so they get little time.
        constexpr std::int64_t ticksForShading = 1'000'000;
        std::int64_t until = budget_.ticks;
        for (auto node = static_cast<std::uint32_t>(tree_.nodes.size());
             node-- > 0 && budget_.spent < until && hasBudgetForTest();) {
            if (!isTrapped_[node] || canEnd_[node] || isSettled[node])
                continue;
            const bool isFirst = confirmed_.empty();
            const bool isDeadEnd = testNode(node);
            markWithEarlier(isSettled, node);
            if (isDeadEnd && isFirst)
                until = budget_.spent + ticksForShading;
            // The replay should show the step that leads into the dead end, and not the wandering after it.
            std::uint32_t entry = node;
            while (entry != 0 && isTrapped_[tree_.nodes[entry].parent] && !canEnd_[tree_.nodes[entry].parent])
                entry = tree_.nodes[entry].parent;
            if (isDeadEnd && isFirst && entry != node)
                testNode(entry);
        }
    }

    /// In a game of any size, the states after a mistake are too many to exhaust. A state in which a block has
    /// just been cornered, or a key spent, then counts as a dead end if the search fails there with many times the
    /// work that it needs from the start.
    void testLikelyMistakes() {
        if (likelyMistakes_.empty())
            return;
        const std::int64_t before = budget_.spent;
        SearchTree tree;
        if (search(start_, {space_, coarsest, SearchGoal::WinOrLoss, budget_.limitFor(0.1)}, budget_, tree) !=
            SearchEnd::Found)
            return;
        const std::int64_t enough = std::max<std::int64_t>(1'000'000, 5 * (budget_.spent - before));
        for (const std::uint32_t node : likelyMistakes_)
            if (budget_.limitFor(0.4) < budget_.spent + enough || budget_.stop.stop_requested() ||
                (!canEnd_[node] && testNode(node, enough)))
                return;
    }

    /// If the map is not complete, a stage may be a dead end although the map does not close around it.
    void testOpenStages() {
        for (const std::uint32_t node : firstOfStages_)
            if (!hasBudgetForTest() || (!canEnd_[node] && testNode(node)))
                return;
    }

    /// A test with too little of the budget would raise false alarms.
    bool hasBudgetForTest() const { return !budget_.hasReached(budget_.ticks - budget_.ticks / 10); }

    void shade() {
        std::vector<bool> leadsToDeadEnd(tree_.nodes.size());
        for (const std::uint32_t node : confirmed_)
            markWithEarlier(leadsToDeadEnd, node);
        for (std::size_t node = 0; node < places_.size(); ++node) {
            const bool isStuck = leadsToDeadEnd[node] && isTrapped_[node] && !canEnd_[node];
            const Level* level = places_[node].level;
            if (level && isStuck)
                placesIn(result_.places, *level).mark(places_[node].box, DeadEnds::stuck);
            // A node stands for all states within half a tile.
            if (level && (!isTrapped_[node] || canEnd_[node]))
                placesIn(result_.places, *level)
                    .mark(places_[node].box.grown(level->tileSize.x / 2.0), DeadEnds::free);
        }
    }

    const SearchSpace& space_;
    const State& start_;
    SearchBudget& budget_;
    /// The tree's moves are reversed and sorted, so that those which lead to a node can be found.
    SearchTree tree_;
    std::deque<NodePlace> places_;
    bool isMapComplete_ = false;
    std::vector<std::uint32_t> firstOfStages_;
    /// The first node for each block that is in a corner, and for each place at which something is spent.
    std::vector<std::uint32_t> likelyMistakes_;
    /// For each node: whether an end has been found from it, and whether the map closes around it without one.
    std::vector<bool> canEnd_;
    std::vector<bool> isTrapped_;
    std::vector<std::uint32_t> confirmed_;
    DeadEnds result_;
};

/// Most dead ends show on a small map, so that is tried first.
DeadEnds guessDeadEnds(const SearchSpace& space, const State& start, SearchBudget& budget) {
    constexpr std::int64_t firstLook = 2'000'000;
    if (budget.limitFor(0.1) >= budget.spent + firstLook / 2) {
        DeadEndGuesser guesser(space, start, budget);
        DeadEnds result = guesser.run(budget.limitFor(0.1, firstLook), true);
        if (result.answer != DeadEnds::Answer::NotFound || guesser.isMapComplete())
            return result;
    }
    return DeadEndGuesser(space, start, budget).run(budget.limitFor(0.5), false);
}

DeadEnds proveDeadEnds(const SearchSpace& space, const State& start, SearchBudget& budget) {
    ExactSearch exact(space, start);
    const SearchEnd end = exact.run(SearchGoal::None, budget, budget.limitFor(0.6));
    DeadEnds result{.states = exact.states()};
    if (budget.stop.stop_requested())
        return result;
    const std::optional<Inputs> inputs =
        exact.findDeadEnds([&](const State& state, bool hasDeadEnd, bool hasWayOn) {
            placesIn(result.places, *state.scene->level)
                .markPlayers(state, static_cast<std::uint8_t>((hasDeadEnd ? DeadEnds::stuck : 0) |
                                                              (hasWayOn ? DeadEnds::free : 0)));
        });
    result.inputs = inputs.value_or(Inputs());
    result.answer = inputs                        ? DeadEnds::Answer::Found
                    : end == SearchEnd::Exhausted ? DeadEnds::Answer::None
                                                  : DeadEnds::Answer::NotFound;
    return result;
}

/// A dead end often begins in mid-air. This lets the run go on until the player and any blocks have come to rest,
/// so that the replay shows where it leads.
void comeToRest(State& state, Inputs& inputs, const SearchSpace& space) {
    const auto isMoving = [&](const BodyState& body) {
        return objectOf(state, body.entity).as<Platformer>() && !body.onGround && !body.isClimbing;
    };
    constexpr int longest = 10 * ticksPerSecond;
    for (int tick = 0; tick < longest && !hasFallenForGood(state, space) && !state.progress.isOver() &&
                       (std::ranges::any_of(state.active.bodies, isMoving) || !state.active.pushes.empty());
         ++tick)
        stepState(state, inputs.emplace_back());
}

} // namespace

DeadEnds findDeadEnds(const Project& project, const Level& level, Seed seed, SearchBudget budget) {
    const SearchSpace space(project, level);
    const State start = space.startState(seed);
    if (start.progress.isOver())
        return {.answer = DeadEnds::Answer::None, .states = 1};
    DeadEnds result = space.isEnumerable() ? proveDeadEnds(space, start, budget) : DeadEnds();
    if (result.answer == DeadEnds::Answer::NotFound)
        result = guessDeadEnds(space, start, budget);
    if (result.answer == DeadEnds::Answer::Found || result.answer == DeadEnds::Answer::Probable) {
        result.isStuckFromStart = result.inputs.empty();
        State state = stateAfter(start, result.inputs);
        comeToRest(state, result.inputs, space);
        result.level = state.scene->level->id;
        if (const std::optional<EntityId> player = mainPlayerOf(state))
            result.at = motionOf(state, *player).position;
        // The search leaves out the rules that do not matter. So many of them may run that they stop the game.
        if (playThrough(project, level, seed, result.inputs).isOver())
            result = {};
    }
    if (result.answer == DeadEnds::Answer::Probable || result.answer == DeadEnds::Answer::NotFound)
        result.obstacles = obstaclesToProofIn(space);
    result.spent = budget.spent;
    return result;
}

} // namespace diorama
