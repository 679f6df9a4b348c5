#include "model/analysis/search/frontier.h"

#include "model/sim/state/queries.h"

#include <bit>

namespace diorama {

double SearchFrontier::weightOf(const StageFacts& facts) {
    const std::uint64_t majorKey = facts.majorKey();
    bool hasNewFact = false;
    bool hasNewPair = false;
    for (const std::uint64_t fact : facts.major) {
        hasNewFact = factsSeen_.add(fact).second || hasNewFact;
        // The first fact names the level, so this finds a key that comes into a room for the first time.
        hasNewPair = factsSeen_.add(mixBits(facts.major.front()) + fact).second || hasNewPair;
    }
    for (const std::uint64_t fact : facts.minor)
        hasNewPair = factsSeen_.add(mixBits(majorKey) + fact).second || hasNewPair;
    // A room that is as it was before is probably only on the way to another.
    const bool isSameRoom = !factsSeen_.add(mixBits(facts.localKey)).second;
    return hasNewFact ? 1 : hasNewPair && !isSameRoom ? 2 : 8;
}

std::uint32_t SearchFrontier::stageOf(const State& state, const StageFacts& facts, const History& history) {
    const auto [number, isNew] = stageIndex_.add(facts.key());
    if (!isNew)
        return number;
    const Scene& scene = *state.scene;
    const LevelFacts& level = space_.factsOf(scene);
    const auto levelNumber = std::distance(space_.levels.begin(), space_.levels.find(scene.levelHasher.value()));
    StageQueues stage{.weight = weightOf(facts),
                      .levels = (history.stage ? stages_[*history.stage].levels : 0) | std::uint64_t{1}
                                                                                           << levelNumber % 64,
                      .localMajorKey = facts.localMajorKey,
                      .isFight = isInFight(state, space_)};
    // Without rules, passing a door or a gate towards the goal outweighs any amount of work.
    const double worthOfStep = space_.hasRules || visitsEverything_ ? 1 : 1e6;
    const double gates = static_cast<double>(state.progress.gatesPassed) +
                         state.progress.lap * (static_cast<double>(scene.gates.size()) + 1);
    const double exits = level.exitsToGoal.value_or(static_cast<int>(space_.levels.size()));
    stage.progress = facts.progress + history.merit + 2 * std::popcount(stage.levels) -
                     tilesLeftToPush(state) / 2 + worthOfStep * (gates - exits * (space_.hasRules ? 0.5 : 1000)) -
                     (stage.weight > 2 ? 1 : 0);
    if (&level == favoured_)
        stage.weight /= 8;

    if (space_.hasRules || !visitsEverything_)
        for (SearchTarget& target : heuristic_.targetsIn(state))
            stage.queues.push_back({Queue::Order::ByTarget, std::move(target)});
    if (stage.queues.empty() || visitsEverything_)
        stage.queues.push_back({Queue::Order::ByTime});
    if (space_.hasRules)
        stage.queues.push_back({Queue::Order::ByNovelty});
    if (stage.isFight)
        stage.queues.push_back({Queue::Order::ForFight});
    bytes_ += sizeof(StageQueues) + stage.queues.size() * (sizeof(Queue) + sizeof(Box));
    stages_.push_back(std::move(stage));
    return number;
}

void SearchFrontier::setListed(std::uint32_t number, bool isListed) {
    StageQueues& stage = stages_[number];
    if (std::exchange(stage.isListed, isListed) == isListed)
        return;
    // A stage gets this many turns for each point of progress by which it leads.
    constexpr double turnsPerPoint = 200;
    const Ranked progress{stage.work * std::min(stage.weight, 4.0) / turnsPerPoint - stage.progress, number};
    const Ranked work{(stage.work + 8) * stage.weight, number};
    if (isListed) {
        byProgress_.insert(progress);
        byWork_.insert(work);
    } else {
        byProgress_.erase(progress);
        byWork_.erase(work);
    }
}

/// Returns how often the player's tile has been counted under this key before.
int SearchFrontier::countVisit(std::uint64_t stageKey, const State& state) {
    const std::optional<EntityId> player = mainPlayerOf(state);
    const Vec2i tile = player ? cellAt(motionOf(state, *player).position, state.scene->level->tileSize) : Vec2i{};
    const bool isStanding = std::ranges::any_of(state.active.bodies, &BodyState::onGround);
    const auto [number, isNew] =
        tileIndex_.add(Hasher().word(stageKey).number(tile.x).number(tile.y).word(isStanding ? 1 : 0).value());
    if (isNew)
        tileVisits_.push_back(0);
    return tileVisits_[number]++;
}

void SearchFrontier::add(std::uint32_t number, std::uint32_t stage, const State& state, double merit,
                         bool isOnlyForFight) {
    isTaken_.resize(std::max<std::size_t>(isTaken_.size(), number + 1));
    isPioneer_.resize(isTaken_.size());
    isPioneer_[number] = space_.hasRules && countVisit(stages_[stage].localMajorKey, state) == 0;
    for (Queue& queue : stages_[stage].queues) {
        double rank = state.progress.tick;
        if (queue.order == Queue::Order::ForFight) {
            // A later state comes first, because a fight is won by playing on and not by trying every start.
            constexpr double ticksPerPoint = 40;
            rank = costInFight(state, space_) - ticksPerPoint * merit - rank / 2;
        } else if (isOnlyForFight) {
            continue;
        } else if (queue.order == Queue::Order::ByNovelty) {
            constexpr double ticksPerVisit = 1e6;
            rank += ticksPerVisit * countVisit(stage, state);
        } else if (queue.order == Queue::Order::ByTarget) {
            // The estimate counts double. This makes the search far shorter, although it may miss the very fastest
            // solution.
            rank += 2 * queue.target.ticksLeft(state);
            queue.isReached =
                queue.isReached || (space_.hasRules && !queue.target.isPushable && queue.target.isReached(state));
        }
        queue.states.emplace(rank, number);
        bytes_ += sizeof(Ranked);
    }
    setListed(stage, true);
}

std::optional<std::uint32_t> SearchFrontier::takeFrom(StageQueues& stage) {
    Queue* next = nullptr;
    for (Queue& queue : stage.queues) {
        while (!queue.states.empty() && isTaken_[queue.states.top().second])
            queue.states.pop();
        if (!queue.states.empty() && (!next || queue.work < next->work))
            next = &queue;
    }
    if (!next)
        return std::nullopt;
    const bool isFavoured = next->order == Queue::Order::ForFight || next->order == Queue::Order::ByNovelty;
    next->work += isFavoured ? 0.25 : next->isReached ? 8 : 1;
    const std::uint32_t number = next->states.top().second;
    isTaken_[number] = true;
    return number;
}

std::optional<std::uint32_t> SearchFrontier::take() {
    const bool isFairTurn = visitsEverything_ ? turns_++ % 2 == 0 : space_.hasRules && turns_++ % 4 == 3;
    while (!byWork_.empty()) {
        const std::uint32_t stage = (isFairTurn ? byWork_ : byProgress_).begin()->second;
        setListed(stage, false);
        if (const std::optional<std::uint32_t> number = takeFrom(stages_[stage])) {
            stages_[stage].work += isPioneer_[*number] ? 0 : 1;
            setListed(stage, true);
            return number;
        }
    }
    return std::nullopt;
}

} // namespace diorama
