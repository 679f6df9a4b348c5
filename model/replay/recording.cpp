#include "model/replay/recording.h"

#include "model/replay/live_edits.h"

namespace diorama {

Recording::Recording(const Project& project, const Level& level, const Replay& script, std::size_t memory,
                     ThreadPool& threads)
    : project_(project),
      script_(script),
      world_(startOfReplay(project, level, script, {.threads = &threads})),
      memory_(memory),
      snapshots_{world_},
      snapshotBytes_(world_.roughBytes()) {
    script_.level = level.id;
    firstEntries_.emplace(level.id, 0);
    // A rule may have sent the player to another level at the very start.
    firstEntries_.emplace(world_.scene().level->id, 0);
    script_.hashes = {shortened(world_.hash())};
    // An edit at tick 0 replaces the scene in which the start rules ran.
    if (const bool wasEdited = !script.edits.empty() && script.edits[0].tick == 0; memory_ > 0)
        ruleLog_.record(wasEdited ? compile(project, level, script.seed) : world_.state().scene, world_.events(),
                        0);
    // New edits are appended, and must stay in the order of their ticks.
    script_.edits.removeIf([&](const LiveEdit& edit) { return edit.tick > length(); });
}

Recording Recording::forwardOnly(const Project& project, const Level& level, const Replay& script,
                                 ThreadPool& threads) {
    Recording recording(project, level,
                        {.seed = script.seed,
                         .simulation = script.simulation,
                         .start = script.start,
                         .edits = script.edits,
                         .enteringPlayer = script.enteringPlayer},
                        0, threads);
    // The constructor drops the edits that come after the last input, but here the inputs are still to come.
    recording.script_.edits = script.edits;
    return recording;
}

void Recording::measureSnapshots() {
    snapshotBytes_ = 0;
    for (const World& snapshot : snapshots_)
        snapshotBytes_ += snapshot.roughBytes();
}

void Recording::keepSnapshot() {
    constexpr std::size_t maxSnapshots = 1024;
    snapshots_.push_back(world_);
    snapshotBytes_ += world_.roughBytes();
    while (snapshots_.size() > 1 && (snapshots_.size() > maxSnapshots || snapshotBytes_ > memory_)) {
        for (std::size_t index = 2; index < snapshots_.size(); index += 2)
            snapshots_[index / 2] = std::move(snapshots_[index]);
        snapshots_.erase(snapshots_.begin() + (std::ssize(snapshots_) + 1) / 2, snapshots_.end());
        interval_ *= 2;
        measureSnapshots();
    }
}

void Recording::advance() {
    unedited_.reset();
    const std::shared_ptr<const Scene> scene = world_.state().scene;
    stepInReplay(world_, script_);
    if (memory_ > 0 && tick() == std::ssize(snapshots_) * interval_)
        keepSnapshot();
    if (tick() < std::ssize(script_.hashes))
        return;
    script_.hashes.push_back(shortened(world_.hash()));
    if (world_.levelTick() == 0)
        firstEntries_.emplace(world_.scene().level->id, tick());
    addMarks();
    if (memory_ > 0)
        ruleLog_.record(scene, world_.events(), tick());
}

void Recording::addMarks() {
    // Marks of one kind that are this many ticks apart or closer would be drawn as one.
    constexpr int closest = 10;
    for (const Event& event : world_.events()) {
        if (!isMilestone(event.kind))
            continue;
        const auto isOld = [&](const Mark& mark) { return mark.tick <= tick() - closest; };
        const auto recent = std::find_if(marks_.rbegin(), marks_.rend(), isOld).base();
        if (std::ranges::count(recent, marks_.end(), event.kind, &Mark::kind) == 0)
            marks_.push_back({tick(), event.kind});
    }
}

void Recording::seek(int tick) {
    tick = std::clamp(tick, 0, length());
    const World& nearest = snapshots_[std::min(static_cast<std::size_t>(tick / interval_), snapshots_.size() - 1)];
    if (tick < world_.tick() || nearest.tick() > world_.tick()) {
        world_ = nearest;
        unedited_.reset();
    }
    while (world_.tick() < tick && !isOver())
        advance();
    // If the level has changed since the inputs were recorded, the run may end before they do.
    if (isOver())
        dropFuture();
}

void Recording::dropFuture() {
    if (tick() == length())
        return;
    script_.inputs.resize(static_cast<std::size_t>(tick()));
    script_.hashes.resize(script_.inputs.size() + 1);
    script_.edits.removeIf([&](const LiveEdit& edit) { return edit.tick > tick(); });
    std::erase_if(marks_, [&](const Mark& mark) { return mark.tick > tick(); });
    ruleLog_.dropAfter(tick());
    std::erase_if(firstEntries_, [&](const auto& entry) { return entry.second > tick(); });
    std::erase_if(snapshots_, [&](const World& snapshot) { return snapshot.tick() > tick(); });
    measureSnapshots();
}

void Recording::play(Input input) {
    if (isOver())
        return;
    dropFuture();
    script_.inputs.push_back(input);
    advance();
}

bool Recording::edit(const Project& project) {
    if (isOver() || !project.levels.find(world_.scene().level->id) ||
        editBetween(world_.scene().project, project).empty())
        return false;
    dropFuture();
    if (unedited_) {
        world_ = *unedited_;
        script_.edits.removeAt(script_.edits.size() - 1);
    }
    unedited_.reset();
    if (LiveEdit edit = editBetween(world_.scene().project, project); !edit.empty()) {
        edit.tick = tick();
        unedited_ = world_;
        world_.applyLiveEdit(withEdit(world_.scene().project, edit));
        script_.edits.append(std::move(edit));
    }
    script_.hashes.back() = shortened(world_.hash());
    if (snapshots_.back().tick() == tick()) {
        snapshots_.back() = world_;
        measureSnapshots();
    }
    return true;
}

void Recording::learnFrom(const Recording& copy) {
    if (copy.script_.inputs != script_.inputs || copy.script_.edits != script_.edits ||
        copy.script_.hashes.size() <= script_.hashes.size())
        return;
    script_.hashes = copy.script_.hashes;
    marks_ = copy.marks_;
    ruleLog_ = copy.ruleLog_;
    firstEntries_ = copy.firstEntries_;
    snapshots_ = copy.snapshots_;
    snapshotBytes_ = copy.snapshotBytes_;
    interval_ = copy.interval_;
}

LevelIds Recording::levelsEntered() const {
    LevelIds levels;
    for (const auto& [level, tick] : firstEntries_)
        levels.insert(level);
    return levels;
}

Project Recording::toReplay() const {
    if (tick() < length()) {
        Recording whole = *this;
        whole.seek(length());
        return whole.toReplay();
    }
    Replay replay = script_;
    replay.finished = world_.finished();
    replay.hash = world_.hash();
    replay.edits.removeIf([&](const LiveEdit& edit) { return edit.tick > tick(); });
    return replayOf(project_, std::move(replay), levelsEntered());
}

Project recorded(const Project& project, const Level& level, const Replay& script) {
    Recording recording = Recording::forwardOnly(project, level, script);
    for (const Input input : script.inputs)
        recording.play(input);
    return recording.toReplay();
}

} // namespace diorama
