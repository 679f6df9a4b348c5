#include "model/analysis/search/reach.h"

#include "model/analysis/search/exact_search.h"
#include "model/analysis/search/search.h"
#include "model/analysis/search/solver.h"
#include "model/project/objects/plays_as.h"
#include "model/project/reachable_levels.h"
#include "model/sim/state/queries.h"

#include <atomic>
#include <mutex>

namespace diorama {
namespace {

/// Notes where the players of many runs go in one level. Several threads may call `observe` at once.
class ReachRecorder {
public:
    ReachRecorder(const Project& project, const Level& level)
        : level_(asPlayed(project, level)), levelKey_(Hasher().text(level.id.text()).value()), places_(level) {}

    void observe(const State& state) {
        if (state.scene->levelHasher.value() != levelKey_)
            return;
        if (!isEntered_)
            isEntered_ = true;
        places_.markPlayers(state, 1);
        for (const Event& event : state.events) {
            // A collectable's own rule may remove it before it can be collected.
            const bool isTouch = event.kind == Event::Kind::Touch && isPlaced(event.other) &&
                                 objectOf(state, event.other).as<Collectable>();
            const std::optional<EntityId> trigger = isTouch ? event.other : reachedTrigger(event);
            if (trigger && isPlaced(*trigger) && event.kind != Event::Kind::Lap) {
                const std::scoped_lock lock(mutex_);
                touched_.insert(objectOf(state, *trigger).id);
            }
        }
    }

    ReachMap map() const {
        ReachMap reach{places_};
        reach.isEntered = isEntered_;
        level_.forEachObject([&](const Object& object) {
            if ((object.as<Goal>() || object.as<Collectable>()) && !touched_.contains(object.id))
                reach.missed.push_back(object.id);
        });
        return reach;
    }

private:
    Level level_;
    std::uint64_t levelKey_;
    PlaceMap places_;
    std::atomic<bool> isEntered_ = false;
    std::mutex mutex_;
    std::set<ObjectId> touched_;
};

} // namespace

const Level& firstLevelOnTheWayTo(const Project& project, const Level& level) {
    const Level* first = startLevelOf(project);
    if (!first || first->id == level.id || !mainPlayerStartIn(asPlayed(project, *first)))
        return level;
    const auto isTheLevel = [&](const Level* other) { return other->id == level.id; };
    return std::ranges::any_of(levelsReachableFrom(project, first->id), isTheLevel) ? *first : level;
}

void findReach(const Project& project, const Level& level, Seed seed,
               const std::function<void(const ReachMap&)>& report, SearchBudget budget) {
    const SearchSpace space(project, firstLevelOnTheWayTo(project, level));
    const State start = space.startState(seed);
    ReachRecorder recorder(project, level);
    const auto observe = [&](const State& state) { recorder.observe(state); };
    observe(start);
    const auto reportMap = [&](bool isExact) {
        ReachMap reach = recorder.map();
        reach.isExact = isExact;
        reach.start = space.startLevel;
        if (!isExact)
            reach.obstacles = obstaclesToProofIn(space);
        if (!budget.stop.stop_requested())
            report(reach);
    };
    const auto explore = [&](const SearchDetail& detail, std::int64_t until) {
        SearchTree tree;
        search(start, {space, detail, SearchGoal::None, until, level.id, false, observe}, budget, tree);
        reportMap(false);
    };

    constexpr std::int64_t firstLook = 1'500'000;
    explore({{space.isEnumerable() ? 4 : 6, 2, 1}, false}, budget.limitFor(0.25, firstLook));
    if (space.isEnumerable()) {
        const SearchEnd end =
            ExactSearch(space, start, observe).run(SearchGoal::None, budget, budget.limitFor(0.7));
        reportMap(end == SearchEnd::Exhausted);
        if (end == SearchEnd::Exhausted)
            return;
    }
    explore({{6, 2, 1}}, budget.limitFor(0.3));
    explore({{3, 4, 2}}, budget.limitFor(0.4));
    explore({{2, 8, 3}}, budget.ticks);
}

} // namespace diorama
