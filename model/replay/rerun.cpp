#include "model/replay/rerun.h"

#include "model/core/text.h"
#include "model/project/objects/entering_player.h"
#include "model/replay/fault_text.h"

#include <algorithm>
#include <utility>

namespace diorama {

namespace {

std::optional<Divergence> divergenceOf(const World& then, const World& now) {
    const Scene& scene = now.scene();
    for (const EntityId player : now.players()) {
        const Vec2 at = now.motionOf(player).position;
        const auto wasThere = [&](EntityId old) { return distance(then.motionOf(old).position, at) < 1e-6; };
        if (then.scene().level->id != scene.level->id || std::ranges::none_of(then.players(), wasThere))
            return Divergence{now.tick(), scene.level->id, at};
    }
    return std::nullopt;
}

std::string positionText(Vec2 at) {
    return numberText(std::round(at.x)) + ", " + numberText(std::round(at.y)) + " px";
}

/// Builds a trail from the world at each tick of a rerun.
class TrailTracer {
public:
    explicit TrailTracer(int ticks) : poseInterval_(std::max(15, ticks / maxPoses)) {}

    void observe(const World& world) {
        firstPoints_.push_back(trail_.points.size());
        // The events of a tick that ends in another level have happened in the level before.
        level_ = world.tick() == 0 ? world.level().id : level_;
        for (const Event& event : world.events())
            observeEvent(world, event);
        const std::optional<Vec2> centre = playerCentre(world);
        isBroken_ = isBroken_ || world.levelTick() == 0 || !centre;
        level_ = world.level().id;
        if (!centre)
            return;
        addPoint(*centre);
        if (world.tick() > 0 && world.tick() % poseInterval_ == 0 &&
            trail_.poses.size() * world.roughBytes() < maxPoseBytes)
            trail_.poses.push_back(world);
    }

    Trail finish(const Rerun& result) {
        trail_.result = result;
        if (!result.divergence || result.verdict == Rerun::Verdict::Finishes)
            return std::move(trail_);
        trail_.divergencePoint = firstPoints_[static_cast<std::size_t>(result.divergence->tick)];
        // The trail ends at the first death after the divergence, because the old inputs mean nothing from then
        // on.
        if (const auto fatal = std::ranges::lower_bound(ends_, result.divergence->tick, {}, &End::tick);
            fatal != ends_.end()) {
            trail_.points.resize(fatal->points);
            trail_.deaths.resize(fatal->deaths);
            std::erase_if(trail_.stretches,
                          [&](const Trail::Stretch& stretch) { return stretch.first >= fatal->points; });
            trail_.stretches.back().end = fatal->points;
            std::erase_if(trail_.poses, [&](const World& pose) { return pose.tick() >= fatal->tick; });
        }
        return std::move(trail_);
    }

private:
    static constexpr int maxPoses = 150;
    static constexpr std::size_t maxPoseBytes = 32U << 20U;

    /// A death of the main player, with the numbers of points and deaths up to it.
    struct End {
        int tick = 0;
        std::size_t points = 0;
        std::size_t deaths = 0;
    };

    void observeEvent(const World& world, const Event& event) {
        const bool isMainPlayer = event.subject == mainPlayerOf(world.state());
        if (event.kind == Event::Kind::Died) {
            trail_.deaths.push_back({level_, event.at});
            if (isMainPlayer || std::ranges::count(world.players(), event.subject) == 0) {
                addPoint(event.at);
                ends_.push_back({world.tick(), trail_.points.size(), trail_.deaths.size()});
            }
        }
        if (isMainPlayer && event.kind == Event::Kind::Teleported)
            addPoint(event.otherAt.value());
        if (isMainPlayer && (event.kind == Event::Kind::Teleported || event.kind == Event::Kind::Respawned))
            isBroken_ = true;
    }

    void addPoint(Vec2 point) {
        if (std::exchange(isBroken_, false))
            trail_.stretches.push_back({level_, trail_.points.size()});
        trail_.points.push_back(point);
        trail_.stretches.back().end = trail_.points.size();
    }

    int poseInterval_;
    Trail trail_;
    LevelId level_;
    /// Whether the next point starts a new stretch.
    bool isBroken_ = true;
    /// For each tick, the index of its first point.
    std::vector<std::size_t> firstPoints_;
    std::vector<End> ends_;
};

} // namespace

std::optional<Vec2> playerCentre(const World& world) {
    const std::optional<EntityId> player = mainPlayerOf(world.state());
    return player ? std::optional(world.motionOf(*player).position) : std::nullopt;
}

Rerun rerun(const Project& replay, const Project& current, const LevelId& level, const std::stop_token& stop,
            const std::function<void(const World&)>& observe, ThreadPool& threads) {
    const Replay& recording = *replay.replay;
    const Rerun::Verdict ifNotFinished = !recording.finished        ? Rerun::Verdict::NeverFinished
                                         : !recording.edits.empty() ? Rerun::Verdict::WasEdited
                                                                    : Rerun::Verdict::NoLongerFinishes;
    if (!current.levels.find(level))
        return {ifNotFinished == Rerun::Verdict::NoLongerFinishes ? Rerun::Verdict::HasNoLevel : ifNotFinished};
    Replay script = recording;
    script.edits = {};
    // The recording holds the entering player with its old settings, so those are replaced with the current ones.
    if (script.enteringPlayer)
        if (const std::optional<Object> player = enteringPlayerOf(current, *current.levels.find(level)))
            script.enteringPlayer->body = player->body;
    World now = startOfReplay(current, *current.levels.find(level), script,
                              {.posesRigs = observe != nullptr, .threads = &threads});
    std::optional<World> then;
    if (const Level* recordedLevel = defaultLevel(replay); recordedLevel && recordedLevel->id == level)
        then = startOfReplay(replay, *recordedLevel, recording, {.posesRigs = false, .threads = &threads});
    Rerun result;
    result.entered.insert(level);
    for (;; stepInReplay(now, script)) {
        if (now.levelTick() == 0)
            result.entered.insert(now.scene().level->id);
        if (observe)
            observe(now);
        if (then && !result.divergence) {
            result.divergence = divergenceOf(*then, now);
            stepInReplay(*then, recording);
        }
        if (now.isOver() || now.tick() >= script.ticks() || stop.stop_requested())
            break;
    }
    result.verdict = now.finished() ? Rerun::Verdict::Finishes : ifNotFinished;
    result.ticks = now.tick();
    result.end = playerCentre(now);
    result.fault = now.fault() ? faultMessageOf(now) : "";
    return result;
}

std::string describeFailure(const Rerun& result, const LevelId& level) {
    if (result.verdict == Rerun::Verdict::HasNoLevel)
        return "the project has no level " + inQuotes(level.text());
    if (!result.fault.empty())
        return result.fault;
    if (const std::optional<Divergence>& divergence = result.divergence)
        return "it first differs at tick " + std::to_string(divergence->tick) + ", at " +
               positionText(divergence->at) +
               (divergence->level == level ? "" : " in level " + inQuotes(divergence->level.text()));
    return "the goal is not reached" +
           (result.end ? "; it ends at tick " + std::to_string(result.ticks) + ", at " + positionText(*result.end)
                       : "");
}

Trail traceTrail(const Project& replay, const Project& current, const LevelId& level,
                 const std::stop_token& stop) {
    TrailTracer tracer(replay.replay->ticks());
    return tracer.finish(rerun(replay, current, level, stop, [&](const World& world) { tracer.observe(world); }));
}

} // namespace diorama
