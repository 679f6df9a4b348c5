#include "model/analysis/run_statistics.h"

namespace diorama {

RunStatistics::RunStatistics(const World& world) : level_(world.scene().level->id) {
    constexpr int maxCells = 192;
    const Level& level = *world.scene().level;
    size_ = {std::min(2 * level.size.x, maxCells), std::min(2 * level.size.y, maxCells)};
    cellSize_ = {level.bounds().max.x / size_.x, level.bounds().max.y / size_.y};
    visits_.resize(static_cast<std::size_t>(size_.x) * static_cast<std::size_t>(size_.y));
    catches_.resize(visits_.size());
    for (const Species& species : world.scene().species)
        populations_.push_back({species.type->id, species.type->color});
    observe(world);
}

void RunStatistics::count(std::vector<std::int64_t>& cells, Vec2 point) const {
    const Vec2 cell{point.x / cellSize_.x, point.y / cellSize_.y};
    if (Box{{}, toVec2(size_)}.contains(cell))
        ++cells[static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(size_.x) +
                static_cast<std::size_t>(cell.x)];
}

void RunStatistics::observe(const World& world) {
    if (world.levelTick() != world.tick())
        return;
    ticks_ = world.tick();
    for (const AgentState& agent : world.agents())
        count(visits_, agent.motion.position);
    for (const Event& event : world.events())
        if (event.kind == Event::Kind::Caught || event.kind == Event::Kind::Died ||
            event.kind == Event::Kind::Defeated)
            count(catches_, event.at);
    if (ticks_ % stride_ != 0)
        return;
    sampledRuns_.push_back(1);
    for (Population& population : populations_)
        population.counts.push_back(0);
    for (const AgentState& agent : world.agents())
        if (agent.species < populations_.size())
            ++populations_[agent.species].counts.back();
    constexpr std::size_t maxSamples = 600;
    if (sampledRuns_.size() > maxSamples)
        halveSamples();
}

void RunStatistics::halveSamples() {
    const auto halve = [](auto& samples) {
        for (std::size_t index = 0; index < samples.size(); index += 2)
            samples[index / 2] = samples[index];
        samples.resize((samples.size() + 1) / 2);
    };
    halve(sampledRuns_);
    for (Population& population : populations_)
        halve(population.counts);
    stride_ *= 2;
}

void RunStatistics::add(const RunStatistics& other) {
    while (stride_ < other.stride_)
        halveSamples();
    const auto addUp = [](auto& sums, const auto& more, std::size_t step) {
        sums.resize(std::max(sums.size(), (more.size() + step - 1) / step));
        for (std::size_t index = 0; index < more.size(); index += step)
            sums[index / step] += more[index];
    };
    const auto step = static_cast<std::size_t>(stride_ / other.stride_);
    addUp(visits_, other.visits_, 1);
    addUp(catches_, other.catches_, 1);
    addUp(sampledRuns_, other.sampledRuns_, step);
    for (std::size_t species = 0; species < populations_.size(); ++species)
        addUp(populations_[species].counts, other.populations_[species].counts, step);
    runs_ += other.runs_;
    ticks_ = std::max(ticks_, other.ticks_);
}

} // namespace diorama
