#pragma once

#include <diorama/types.h>

#include <filesystem>
#include <memory>
#include <optional>

namespace diorama::runtime {

/// What File > Export > Game sets.
struct Settings {
    /// Empty only if the project has no level.
    std::string startLevel;
    Size view;
    bool fullScreen = false;
};

/// A project or a replay, as the editor saved it. It never changes, and copies are cheap.
class DIORAMA_API Project {
public:
    /// Fails if the file cannot be read or parsed. It opens no image.
    static Result<Project> load(const std::filesystem::path& file);

    std::string name() const;
    std::vector<std::string> levels() const;
    Settings settings() const;
    /// Faults such as dangling references. A game leaves those things out, and runs all the same.
    std::vector<Error> problems() const;

    bool isReplay() const;
    /// Item n leads from tick n to tick n + 1. Empty unless it is a replay.
    std::vector<Buttons> replayInputs() const;
    /// Plays the replay through. Empty if every tick has its recorded hash; otherwise it names the first that has
    /// not.
    std::optional<Error> verify() const;

private:
    friend class Game;
    struct Contents;

    explicit Project(std::shared_ptr<const Contents> contents) : contents_(std::move(contents)) {}

    std::shared_ptr<const Contents> contents_;
};

} // namespace diorama::runtime
