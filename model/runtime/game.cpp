#include "model/core/text.h"
#include "model/io/image_paths.h"
#include "model/io/project_writer.h"
#include "model/replay/fault_text.h"
#include "model/runtime/internals.h"

#include <fstream>

namespace diorama {

namespace {

GameCamera cameraAtStart(const World& world) {
    return {world, world.scene().project.game.view};
}

Input inputOf(runtime::Buttons buttons) {
    Input input;
    for (const auto& [isDown, button] : {std::pair(buttons.left, Button::Left),
                                         {buttons.up, Button::Up},
                                         {buttons.right, Button::Right},
                                         {buttons.down, Button::Down},
                                         {buttons.jump, Button::Jump},
                                         {buttons.action, Button::Action},
                                         {buttons.dash, Button::Dash},
                                         {buttons.attack, Button::Attack}})
        if (isDown)
            input = input.with(button);
    return input;
}

} // namespace

runtime::Game::Game(std::unique_ptr<Run> run) : run_(std::move(run)) {}
runtime::Game::Game(const Game& other) : run_(std::make_unique<Run>(*other.run_)) {}
runtime::Game::~Game() = default;

runtime::Game& runtime::Game::operator=(const Game& other) {
    if (this != &other)
        *run_ = *other.run_;
    return *this;
}

runtime::Result<runtime::Game> runtime::Game::start(const Project& project, const StartOptions& options) {
    const auto& [file, source] = *project.contents_;
    const LevelId id(options.level.empty() ? project.settings().startLevel : options.level);
    const diorama::Level* level = source.levels.find(id);
    if (!level)
        return Error{file, 0,
                     id.empty() ? "the project has no level" : "there is no level " + inQuotes(id.text())};
    const Recording recording = Recording::forwardOnly(
        source, *level, newScript(options.seed ? Seed{*options.seed} : source.runSeed()), ThreadPool::allCores());
    return Game(std::make_unique<Run>(Run{recording, cameraAtStart(recording.world()), file}));
}

runtime::Result<runtime::Game> runtime::Game::startReplay(const Project& replay) {
    const auto& [file, source] = *replay.contents_;
    if (!source.replay)
        return Error{file, source.source.line, "not a replay"};
    if (!defaultLevel(source))
        return Error{file, source.replay->source.lineOf("level"),
                     "there is no level " + inQuotes(source.replay->level.text())};
    const Recording recording =
        Recording::forwardOnly(source, *defaultLevel(source), *source.replay, ThreadPool::allCores());
    return Game(std::make_unique<Run>(Run{recording, cameraAtStart(recording.world()), file}));
}

void runtime::Game::step(Buttons buttons) {
    if (run_->recording.isOver())
        return;
    run_->recording.play(inputOf(buttons));
    run_->camera.follow(run_->world(), run_->world().scene().project.game.view);
}

int runtime::Game::tick() const {
    return run_->world().tick();
}

runtime::Outcome runtime::Game::outcome() const {
    return run_->world().finished()   ? Outcome::Finished
           : run_->recording.isOver() ? Outcome::Lost
                                      : Outcome::Running;
}

std::optional<runtime::Error> runtime::Game::fault() const {
    const World& world = run_->world();
    if (!world.fault())
        return std::nullopt;
    return Error{run_->file, world.fault()->line, faultMessageOf(world)};
}

std::int64_t runtime::Game::score() const {
    return run_->world().score();
}

std::uint64_t runtime::Game::hash() const {
    return static_cast<std::uint64_t>(run_->world().hash());
}

runtime::View runtime::Game::view() const {
    return {toPublic(run_->camera.centre()), toPublic(run_->world().scene().project.game.view)};
}

std::optional<runtime::Error> runtime::Game::saveReplay(const std::filesystem::path& file) const {
    const std::filesystem::path unfinished = std::filesystem::path(file) += ".part";
    std::error_code failure;
    const std::filesystem::path folder =
        std::filesystem::weakly_canonical(std::filesystem::absolute(file, failure).parent_path(), failure);
    std::ofstream stream(unfinished, std::ios::binary);
    stream << projectText(run_->recording.toReplay(), folder);
    stream.close();
    if (stream)
        std::filesystem::rename(unfinished, file, failure);
    else
        failure = {errno, std::generic_category()};
    if (stream && !failure)
        return std::nullopt;
    const Error error{utf8FromPath(file), 0, "cannot be written: " + failure.message()};
    std::filesystem::remove(unfinished, failure);
    return error;
}

} // namespace diorama
