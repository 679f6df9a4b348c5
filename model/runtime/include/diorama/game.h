#pragma once

#include <diorama/draw.h>
#include <diorama/project.h>
#include <diorama/state.h>

namespace diorama::runtime {

struct StartOptions {
    /// The id of the level to start in. If it is empty, the project's start level is used.
    std::string level{};
    /// The random seed. If it is not set, the project's seed is used.
    std::optional<std::uint64_t> seed{};
};

/// One run of a game, using the same simulation as the editor. The run is recorded as it is played. A copy of a
/// Game is a snapshot that can be stepped independently.
class DIORAMA_API Game {
public:
    /// Starts a new run. Returns an error if the project has no such level.
    static Result<Game> start(const Project& project, const StartOptions& options = {});
    /// Starts a replay at tick 0, with its level, seed, start and live edits. To play it, pass each of the
    /// project's `replayInputs` to `step`. Returns an error if the project is not a replay, or if its level is
    /// missing.
    static Result<Game> startReplay(const Project& replay);

    Game(const Game& other);
    Game& operator=(const Game& other);
    ~Game();

    /// Advances the run by one tick. Does nothing once the run is over.
    void step(Buttons buttons);

    int tick() const;
    Outcome outcome() const;
    std::int64_t score() const;
    /// Returns the hash of the run's state. `diorama run --json` prints the same number in hexadecimal.
    std::uint64_t hash() const;
    /// Returns the events from the last step. The next step clears them.
    std::vector<Event> events() const;
    /// Returns the `Clip` events from the last step, with their values.
    std::vector<ClipEvent> clipEvents() const;

    /// Returns the current level. The level changes when a player goes through a door to another level.
    Level level() const;
    /// Returns the tile in a cell. Returns nothing if the cell is empty or outside the level, or if there is no
    /// tile layer with this id.
    std::optional<Tile> tileAt(const std::string& layer, int column, int row) const;
    /// Returns the level's objects from back to front, followed by the spawned agents. Objects that were collected
    /// or removed are not included.
    std::vector<Object> objects() const;
    /// Returns the bones of the rig that the object with this id uses. The list is empty if the object has no rig.
    std::vector<Bone> bones(const std::string& object) const;

    /// Returns the project's variables with their current values, in the project's order.
    std::vector<Variable> variables() const;
    /// Returns the health of the object with this id. Returns nothing if `objects` has no such object, or if the
    /// object was given no health.
    std::optional<Health> health(const std::string& object) const;
    /// Returns the message that a rule is showing. It is empty if there is none.
    std::string message() const;
    /// Returns the error if an endless chain of rules has stopped the run. Such a run counts as lost.
    std::optional<Error> fault() const;

    /// Returns a view that follows the first player, as the editor's camera does. Its size comes from the
    /// project's settings.
    View view() const;
    /// Returns the items to draw over the level's background colour, from back to front. Areas are not included,
    /// and neither are shapes that only mark positions.
    std::vector<DrawItem> draw(const View& view, const ImageSizes& imageSizes) const;
    /// Returns the same items as `draw`, each with its blend mode.
    std::vector<BlendedItem> drawBlended(const View& view, const ImageSizes& imageSizes) const;

    /// Writes the run so far as a replay that the editor can open. Returns nothing on success. On failure, returns
    /// the error and leaves any existing file unchanged.
    std::optional<Error> saveReplay(const std::filesystem::path& file) const;

private:
    struct Run;

    explicit Game(std::unique_ptr<Run> run);

    std::unique_ptr<Run> run_;
};

} // namespace diorama::runtime
