#include "model/core/error.h"
#include "model/io/image_paths.h"
#include "model/io/problems.h"
#include "model/io/project_file.h"
#include "model/runtime/internals.h"

namespace diorama {

std::string runtime::Error::message() const {
    return locatedMessage(file, line, cause);
}

runtime::Result<runtime::Project> runtime::Project::load(const std::filesystem::path& file) {
    const std::string name = utf8FromPath(file);
    try {
        return Project(std::make_shared<Contents>(Contents{name, readProjectYaml(file)}));
    } catch (const ParseError& error) {
        return Error{name, error.line(), error.what()};
    }
}

std::string runtime::Project::name() const {
    return contents_->project.name;
}

std::vector<std::string> runtime::Project::levels() const {
    std::vector<std::string> ids;
    for (const diorama::Level& level : contents_->project.levels)
        ids.push_back(level.id.text());
    return ids;
}

runtime::Settings runtime::Project::settings() const {
    const diorama::Project& project = contents_->project;
    const diorama::Level* start = startLevelOf(project);
    return {(start ? start->id : project.game.startLevel).text(), toPublic(project.game.view),
            project.game.fullScreen};
}

std::vector<runtime::Error> runtime::Project::problems() const {
    std::vector<Error> errors;
    for (const Problem& problem : findProblems(contents_->project))
        if (problem.severity == Severity::Error)
            errors.push_back({contents_->file, problem.line, problem.message});
    return errors;
}

bool runtime::Project::isReplay() const {
    return contents_->project.replay.has_value();
}

std::vector<runtime::Buttons> runtime::Project::replayInputs() const {
    std::vector<Buttons> inputs;
    for (const Input input : isReplay() ? contents_->project.replay->inputs : Inputs())
        inputs.push_back({input.has(Button::Left), input.has(Button::Up), input.has(Button::Right),
                          input.has(Button::Down), input.has(Button::Jump), input.has(Button::Action),
                          input.has(Button::Dash), input.has(Button::Attack)});
    return inputs;
}

std::optional<runtime::Error> runtime::Project::verify() const {
    if (const Result<Game> game = Game::startReplay(*this); !game)
        return game.error();
    const diorama::Project& project = contents_->project;
    const std::optional<ReplayDifference> difference =
        findDifference(project, *defaultLevel(project), *project.replay, ThreadPool::allCores());
    if (!difference)
        return std::nullopt;
    return Error{contents_->file, project.replay->source.line,
                 "differs at tick " + std::to_string(difference->tick) + ": " + difference->cause};
}

} // namespace diorama
