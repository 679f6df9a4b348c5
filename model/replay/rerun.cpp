#include "model/replay/rerun.h"

#include "model/core/text.h"
#include "model/project/objects/entering_player.h"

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
    return result;
}

std::string describeFailure(const Rerun& result, const LevelId& level) {
    if (result.verdict == Rerun::Verdict::HasNoLevel)
        return "the project has no level " + inQuotes(level.text());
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
    constexpr int maxPoses = 150;
    constexpr std::size_t maxBytes = 32U << 20U;
    const int interval = std::max(15, replay.replay->ticks() / maxPoses);
    Trail trail;
    // For each death, this holds its tick and the number of points up to it.
    std::vector<std::pair<int, std::size_t>> ends;
    trail.result = rerun(replay, current, level, stop, [&](const World& world) {
        const std::optional<Vec2> centre = playerCentre(world);
        if (!centre || world.levelTick() != world.tick())
            return;
        for (const Event& event : world.events())
            if (event.kind == Event::Kind::Died) {
                trail.deaths.push_back(event.at);
                trail.points.push_back(event.at);
                ends.emplace_back(world.tick(), trail.points.size());
            }
        trail.points.push_back(*centre);
        if (world.tick() > 0 && world.tick() % interval == 0 && trail.poses.size() * world.roughBytes() < maxBytes)
            trail.poses.push_back(world);
    });
    if (!trail.result.divergence || trail.result.verdict == Rerun::Verdict::Finishes)
        return trail;
    const auto fatal =
        std::ranges::lower_bound(ends, trail.result.divergence->tick, {}, &std::pair<int, std::size_t>::first);
    const auto earlier = static_cast<std::size_t>(fatal - ends.begin());
    trail.divergencePoint = static_cast<std::size_t>(trail.result.divergence->tick) + earlier;
    // The trail ends at the first death after the divergence, because the old inputs mean nothing from then on.
    if (fatal != ends.end()) {
        trail.points.resize(fatal->second);
        trail.deaths.resize(earlier + 1);
        std::erase_if(trail.poses, [&](const World& pose) { return pose.tick() >= fatal->first; });
    }
    return trail;
}

} // namespace diorama
