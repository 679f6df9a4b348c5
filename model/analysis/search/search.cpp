#include "model/analysis/search/search.h"

#include "model/analysis/search/choices.h"
#include "model/analysis/search/frontier.h"
#include "model/sim/systems/step.h"

namespace diorama {
namespace {

bool meetsGoal(const State& state, SearchGoal goal) {
    return goal == SearchGoal::Win ? state.progress.finished
                                   : goal == SearchGoal::WinOrLoss && state.progress.isOver();
}

class Search {
public:
    Search(const SearchPlan& plan, SearchBudget& budget, SearchTree& tree)
        : plan_(plan),
          space_(plan.space),
          budget_(budget),
          tree_(tree),
          holdTicks_(plan.detail.resolution.holdTicks),
          frontier_(plan.space, plan.goal == SearchGoal::None, plan.favouredLevel) {}

    SearchEnd run(const State& start) {
        next_ = start;
        add(keyOfNext(), {}, {});
        for (std::size_t round = 0; const std::optional<std::uint32_t> number = frontier_.take(); ++round) {
            if (budget_.hasReached(plan_.until) || (round % 64 == 0 && bytes() > maxSearchBytes))
                return SearchEnd::GaveUp;
            if (round % 256 == 0)
                budget_.reportProgress();
            if (explore(*number))
                return SearchEnd::Found;
        }
        return SearchEnd::Exhausted;
    }

private:
    /// Only a node that has not been explored keeps its state.
    struct OpenNode {
        State state{};
        std::uint64_t key = 0;
        double merit = 0;
        bool isFirstOfStage = false;
    };

    std::size_t bytes() {
        constexpr std::size_t bytesPerNode = 48;
        return open_.size() * ownBytesOf(next_) + tree_.nodes.size() * bytesPerNode +
               tree_.moves.size() * 2 * sizeof(tree_.moves.front()) + frontier_.bytes();
    }

    std::uint64_t keyOfNext() {
        findStageFacts(next_, space_, facts_);
        return mixBits(facts_.key()) + keyWithinStage(next_, space_, plan_.detail);
    }

    /// Returns whether the search need not follow a state, because nothing more is likely to happen.
    bool hasFallenFar(const State& state) const {
        constexpr double tilesForRulesToAct = 100;
        const std::optional<double> depth = depthOfFall(state, space_);
        return depth && (!space_.actsFromAfar || *depth > tilesForRulesToAct * state.scene->level->tileSize.y);
    }

    /// Returns whether one of the node's moves meets the goal.
    bool explore(std::uint32_t number) {
        const OpenNode& from = open_[slots_[number]];
        const std::uint32_t stage = tree_.nodes[number].stage;
        bool isFound = false;
        const auto tryMove = [&](Input input) {
            if (isFound)
                return;
            next_ = from.state;
            double merit = from.merit;
            const std::uint64_t key = hold(input, from, merit);
            const SearchTree::Node node{
                .parent = number,
                .ticks = static_cast<std::uint16_t>(next_.progress.tick - from.state.progress.tick),
                .input = input};
            isFound = meetsGoal(next_, plan_.goal);
            if (isFound)
                tree_.solution = tree_.inputsTo(node);
            if (next_.progress.isOver() || (space_.hasStub && space_.factsOf(*next_.scene).isStub))
                tree_.nodes[number].canEnd = true;
            else if (const std::uint32_t to = add(key, node, {merit, stage}); plan_.keepsMoves && to != number)
                tree_.moves.emplace_back(number, to);
        };
        if (!hasFallenFar(from.state)) {
            // Of the moves that lead to one place, the search keeps the first. In a fight that should be one that
            // fires.
            const Input useful = usefulButtons(from.state, space_, 2 * holdTicks_);
            const Input weapon =
                space_.hasWeapon && useful.has(Button::Attack) ? Input().with(Button::Attack) : Input();
            const bool triesBoth = weapon != Input() && (plan_.detail.tracksTimers || holdTicks_ < 6);
            forEachChoice(withoutButtons(useful, weapon), space_,
                          [&](Input input) { tryMove(input.with(weapon)); });
            if (triesBoth)
                forEachChoice(withoutButtons(useful, weapon), space_, tryMove);
        }
        tree_.nodes[number].isExplored = true;
        freeSlots_.push_back(slots_[number]);
        return isFound;
    }

    /// Holds the buttons for the resolution's `holdTicks`, and then for longer until the state's key differs from
    /// that of `from` or a time limit is reached. Returns the new key.
    std::uint64_t hold(Input input, const OpenNode& from, double& merit) {
        int longest = plan_.detail.resolution.isExact() ? 1 : 3 * holdTicks_ + 6;
        if (withoutButtons(input, Input().with(Button::Attack)) == Input())
            longest = std::max(longest, longestUsefulWait(next_, space_, plan_.detail, from.isFirstOfStage));
        for (int ticks = 1;; ++ticks) {
            budget_.spent += costOfTick(next_);
            stepState(next_, inputInHold(input, ticks, holdTicks_));
            merit += space_.hasRules ? meritOfTick(next_) : 0;
            if (plan_.observe)
                plan_.observe(next_);
            if (next_.progress.isOver())
                return from.key;
            if (ticks % holdTicks_ == 0)
                if (const std::uint64_t key = keyOfNext(); key != from.key || ticks >= longest)
                    return key;
        }
    }

    /// Returns the number of the node for `next_`, which is a new one unless a similar state has been met.
    std::uint32_t add(std::uint64_t key, SearchTree::Node node, const SearchFrontier::History& history) {
        const std::optional<std::uint32_t> known = seen_.find(key);
        if (known && (!space_.hasWeapon || plan_.goal == SearchGoal::None))
            return *known;
        node.stage = frontier_.stageOf(next_, facts_, history);
        // In a fight, a place is worth another visit at another time.
        const std::uint64_t timedKey = mixBits(key) + static_cast<std::uint64_t>(next_.progress.tick / holdTicks_);
        if (known && (!frontier_.isFight(node.stage) || seen_.find(timedKey)))
            return *known;
        const std::uint32_t number = seen_.add(known ? timedKey : key).first;
        tree_.nodes.push_back(node);
        if (plan_.observeNode)
            plan_.observeNode(next_);
        // Slots are reused, so that copying a state into one allocates nothing.
        if (freeSlots_.empty()) {
            freeSlots_.push_back(static_cast<std::uint32_t>(open_.size()));
            open_.emplace_back();
        }
        OpenNode& open = open_[slots_.emplace_back(freeSlots_.back())];
        freeSlots_.pop_back();
        next_.events.clear();
        open.state = next_;
        open.key = key;
        open.merit = history.merit;
        open.isFirstOfStage = node.stage == stageCount_;
        stageCount_ += open.isFirstOfStage ? 1 : 0;
        frontier_.add(number, node.stage, next_, history.merit, known.has_value());
        return number;
    }

    const SearchPlan& plan_;
    const SearchSpace& space_;
    SearchBudget& budget_;
    SearchTree& tree_;
    int holdTicks_;
    SearchFrontier frontier_;
    KeyIndex seen_;
    std::uint32_t stageCount_ = 0;
    /// The state that is being simulated, and the facts of its stage.
    State next_;
    StageFacts facts_;
    std::deque<OpenNode> open_;
    /// For each node, the index in `open_` that it has or had.
    std::deque<std::uint32_t> slots_;
    std::vector<std::uint32_t> freeSlots_;
};

} // namespace

Input inputInHold(Input held, int tick, int holdTicks) {
    return holdTicks > 1 && tick % holdTicks == 0
               ? withoutButtons(held, Input::of({Button::Action, Button::Attack}))
               : held;
}

Inputs SearchTree::inputsTo(const Node& node) const {
    Inputs inputs;
    for (const Node* step = &node; step->ticks > 0; step = &nodes[step->parent])
        for (int tick = step->ticks; tick > 0; --tick)
            inputs.push_back(inputInHold(step->input, tick, holdTicks));
    std::ranges::reverse(inputs);
    return inputs;
}

SearchEnd search(const State& start, const SearchPlan& plan, SearchBudget& budget, SearchTree& tree) {
    tree = {.holdTicks = plan.detail.resolution.holdTicks};
    if (start.progress.isOver())
        return meetsGoal(start, plan.goal) ? SearchEnd::Found : SearchEnd::Exhausted;
    return Search(plan, budget, tree).run(start);
}

} // namespace diorama
