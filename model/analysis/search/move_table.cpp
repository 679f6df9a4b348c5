#include "model/analysis/search/move_table.h"

#include "model/analysis/search/choices.h"
#include "model/analysis/search/resolution.h"
#include "model/core/thread_pool.h"
#include "model/sim/state/state_search_key.h"
#include "model/sim/systems/step.h"

#include <atomic>

namespace diorama {
namespace {

std::uint64_t dueMovesKey(std::uint32_t situation, std::uint64_t dueKey) {
    return Hasher().word(dueKey).word(situation).value();
}

/// Returns a hash of what matters in this game, although the state's own search key leaves it out.
std::uint64_t keyOfBodyExtras(const BodyState& body, const SearchSpace& space) {
    Hasher hasher;
    if (space.usesFacing)
        hasher.number(3 * body.facing.x + body.facing.y);
    if (space.usesVelocity)
        hasher.number(body.velocity.x).number(body.velocity.y);
    return hasher.value();
}

std::uint64_t exactKeyOfSurroundings(const State& state, const SearchSpace& space) {
    Hasher hasher = Hasher().word(searchKeyOfSurroundings(state, {}));
    for (const std::uint64_t collected : state.progress.collected)
        if (space.collectables.contains(collected))
            hasher.word(collected);
    if (space.reads(ExpressionStep::Operation::Score))
        hasher.word(static_cast<std::uint64_t>(state.progress.score));
    // The numbers of spawned entities decide the order in which their rules run.
    for (const SpawnCount& spawned : state.spawnCounts)
        hasher.word(objectIndexOf(spawned.entity)).number(spawned.count);
    for (const Components* components : {&state.active, &*state.inactive}) {
        for (const CopyState& copy : components->copies)
            hasher.word(objectIndexOf(copy.entity));
        for (const BodyState& body : components->bodies)
            if (&body != state.active.bodies.data())
                hasher.word(keyOfBodyExtras(body, space));
    }
    // The entering player comes back if a rule removes a level's own player and then leaves the level.
    if (const std::optional<Object>& player = state.scene->enteringPlayer; player && space.usesEnteringPlayer)
        hasher.text(player->id.text()).number(player->at.x).number(player->at.y);
    return hasher.word(state.active.bodies.empty() ? 0 : objectIndexOf(state.active.bodies[0].entity) + 1).value();
}

} // namespace

std::uint32_t MoveTable::add(State state) {
    Result result;
    describe(state, usefulButtons(state, space_, 1), result);
    return numberSituation(result);
}

void MoveTable::requestQuietMoves(std::uint32_t situation, const SearchClock& clock) {
    if (!std::exchange(situations_[situation].quiet.isRequested, true))
        requests_.push_back({situation, &clock});
}

void MoveTable::requestDueMoves(std::uint32_t situation, const SearchClock& clock, std::uint64_t dueKey) {
    if (const auto [number, isNew] = dueIndex_.add(dueMovesKey(situation, dueKey)); isNew) {
        dueRanges_.emplace_back();
        requests_.push_back({situation, &clock, number});
    }
}

std::span<const MoveTable::Move> MoveTable::dueMoves(std::uint32_t situation, std::uint64_t dueKey) const {
    return movesIn(dueRanges_[dueIndex_.find(dueMovesKey(situation, dueKey)).value()]);
}

void MoveTable::restore(std::uint32_t situation, State& state) const {
    state = surroundings_[situations_[situation].surroundings];
    if (state.active.bodies.empty())
        return;
    const EntityId entity = state.active.bodies[0].entity;
    state.active.bodies[0] = bodies_[situations_[situation].body];
    state.active.bodies[0].entity = entity;
}

/// Clears what cannot matter any more, so that more states are equal, and fills in the result's keys.
void MoveTable::describe(State& state, Input useful, Result& result) const {
    state.events.clear();
    if (!useful.has(Button::Action)) {
        state.progress.ruleButtons =
            withoutButtons({state.progress.ruleButtons}, Input::of({Button::Action})).bits;
        state.progress.actionWasDown = false;
    }
    if (!state.active.bodies.empty()) {
        BodyState& body = state.active.bodies[0];
        body.checkpoint.reset();
        body.jumpWasDown = body.jumpWasDown && useful.has(Button::Jump);
        if (body.respawn && !space_.factsOf(*state.scene).canKill)
            body.respawn.reset();
        result.body = body;
        result.bodyKey = Hasher(state.scene->levelHasher)
                             .word(state.scene->enteringPlayerKey)
                             .word(searchKeyOfBody(state, body, {}))
                             .word(keyOfBodyExtras(body, space_))
                             .value();
    }
    result.surroundingsKey = exactKeyOfSurroundings(state, space_);
    if (!surroundingsIndex_.find(result.surroundingsKey))
        result.surroundings = std::make_unique<State>(state);
}

void MoveTable::simulate(std::size_t request, State& state, Batch& batch) const {
    const std::uint32_t situation = requests_[request].situation;
    const SearchClock& clock = *requests_[request].clock;
    restore(situation, state);
    if (hasFallenForGood(state, space_))
        return;
    const Input useful = usefulButtons(state, space_, 1);
    bool isRestored = true;
    // Returns the buttons that are useful after the move.
    const auto tryMove = [&](Input input) {
        if (!std::exchange(isRestored, false))
            restore(situation, state);
        setDueTimers(state, clock);
        stepState(state, input);
        ++batch.ticks;
        if (observe_)
            observe_(state);
        Result& result = batch.results.emplace_back(Result{request, {.input = input}});
        if (state.progress.isOver()) {
            result.move.to = state.progress.finished ? won : lost;
            return Input();
        }
        const Input usefulNext = usefulButtons(state, space_, 1);
        result.change = readClockChange(state, clock);
        describe(state, usefulNext, result);
        return usefulNext;
    };
    forEachChoice(useful, space_, [&](Input input) {
        const Input usefulNext = tryMove(input);
        const Input latched{
            static_cast<std::uint8_t>(withoutButtons(usefulNext, useful).bits & latchedButtons.bits)};
        forEachChoice(latched, space_, [&](Input more) {
            if (more != Input())
                tryMove(input.with(more));
        });
    });
}

std::uint32_t MoveTable::numberSituation(Result& result) {
    const auto [surroundings, hasNewSurroundings] = surroundingsIndex_.add(result.surroundingsKey);
    if (hasNewSurroundings) {
        State& state = surroundings_.emplace_back(std::move(*result.surroundings));
        markTimers(state);
        surroundingsBytes_ += ownBytesOf(state);
    }
    const auto [body, hasNewBody] = bodyIndex_.add(result.bodyKey);
    if (hasNewBody)
        bodies_.push_back(result.body);
    const auto [situation, isNew] = situationIndex_.add(KeyIndex::pairKey(surroundings, body));
    if (isNew)
        situations_.push_back({surroundings, body});
    return situation;
}

void MoveTable::store(Result& result) {
    Move move = result.move;
    if (move.to != won && move.to != lost)
        move.to = numberSituation(result);
    if (result.change) {
        const auto [number, isNew] = changeIndex_.add(result.change->key());
        if (isNew)
            changes_.push_back(std::move(*result.change));
        move.change = number;
    }
    const Request& request = requests_[result.request];
    MoveRange& range = request.due ? dueRanges_[*request.due] : situations_[request.situation].quiet;
    if (range.count == 0)
        range.first = static_cast<std::uint32_t>(moves_.size());
    const auto isSame = [&](const Move& other) { return other.to == move.to && other.change == move.change; };
    if (std::ranges::none_of(movesIn(range), isSame)) {
        moves_.push_back(move);
        ++range.count;
    }
}

std::int64_t MoveTable::simulateRequests() {
    constexpr std::size_t batchSize = 32;
    std::vector<Batch> batches((requests_.size() + batchSize - 1) / batchSize);
    std::atomic<std::size_t> next = 0;
    ThreadPool::allCores().runOnThreads(batches.size() / 2, [&] {
        State state;
        for (std::size_t batch = next++; batch < batches.size(); batch = next++) {
            batches[batch].results.reserve(4 * batchSize);
            for (std::size_t request = batch * batchSize;
                 request < std::min(requests_.size(), (batch + 1) * batchSize); ++request)
                simulate(request, state, batches[batch]);
        }
    });
    // The results are numbered in the order of the requests, so the number of threads never changes an answer.
    std::int64_t ticks = 0;
    for (Batch& batch : batches) {
        ticks += batch.ticks;
        for (Result& result : batch.results)
            store(result);
    }
    requests_.clear();
    return ticks;
}

std::size_t MoveTable::bytes() const {
    return surroundingsBytes_ + surroundingsIndex_.bytes() + bodyIndex_.bytes() + situationIndex_.bytes() +
           dueIndex_.bytes() + bodies_.size() * sizeof(BodyState) + situations_.size() * sizeof(Situation) +
           dueRanges_.size() * sizeof(MoveRange) + moves_.size() * sizeof(Move);
}

} // namespace diorama
