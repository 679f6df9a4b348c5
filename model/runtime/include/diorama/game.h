#pragma once

#include <diorama/draw.h>
#include <diorama/project.h>
#include <diorama/state.h>

namespace diorama::runtime {

struct StartOptions {
    /// The project's start level if empty.
    std::string level{};
    /// The project's seed if empty.
    std::optional<std::uint64_t> seed{};
};

/// One run, by the same simulation as in the editor. It records itself. A copy is a snapshot that can be stepped
/// on its own.
class DIORAMA_API Game {
public:
    /// Fails if there is no such level.
    static Result<Game> start(const Project& project, const StartOptions& options = {});
    /// Tick 0 of a replay, with its level, seed, start and edits. Step it with the project's `replayInputs`.
    /// Fails if the project is no replay.
    static Result<Game> startReplay(const Project& replay);

    Game(const Game& other);
    Game& operator=(const Game& other);
    ~Game();

    /// One tick. Does nothing once the run is over.
    void step(Buttons buttons);

    int tick() const;
    Outcome outcome() const;
    std::int64_t score() const;
    /// The number that `diorama run --json` prints in hexadecimal.
    std::uint64_t hash() const;
    /// Those of the last step.
    std::vector<Event> events() const;

    /// The one that the run is in now; doors lead to others.
    Level level() const;
    /// Empty for an empty cell, one outside the level, or a layer that holds no tiles.
    std::optional<Tile> tileAt(const std::string& layer, int column, int row) const;
    /// From back to front, and then the spawned agents. What was collected or removed is left out.
    std::vector<Object> objects() const;
    /// Of the rig that an object wears; empty if it has none.
    std::vector<Bone> bones(const std::string& object) const;

    /// Follows the first player as the editor's camera does, for a view of the size in the project's settings.
    View view() const;
    /// From back to front, to draw over the level's background. Areas, and shapes that only mark places, are left
    /// out.
    std::vector<DrawItem> draw(const View& view, const ImageSizes& imageSizes) const;

    /// Writes the run so far as a replay that the editor opens. Empty on success; on failure an older file stays
    /// whole.
    std::optional<Error> saveReplay(const std::filesystem::path& file) const;

private:
    struct Run;

    explicit Game(std::unique_ptr<Run> run);

    std::unique_ptr<Run> run_;
};

} // namespace diorama::runtime
