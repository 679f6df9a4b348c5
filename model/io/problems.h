#pragma once

#include "model/geometry/polygon.h"
#include "model/project/place.h"
#include "model/project/project.h"

#include <functional>

namespace diorama {

enum class Severity { Warning, Error };

/// Marks the kinds of problem that merging handles specially.
enum class ProblemKind { Other, MissingTile, MissingRigName, Conflict };

/// An error or warning about a project, such as a reference to a missing rig. A `Project` can hold such mistakes,
/// so the user can open the project and repair them.
struct Problem {
    Severity severity = Severity::Error;
    /// The line in the file that the project was read from. It is 0 if the problem is about something that was
    /// created after loading.
    int line = 0;
    std::string message;
    Place place;
    ProblemKind kind = ProblemKind::Other;
    /// The index in `message` at which the cause begins. The text before it names the subject, such as `bone
    /// "arm": `.
    std::size_t causeStart = 0;
    /// If the problem is about a rule or one of its actions: the rule's index among the rules of `place`.
    std::optional<std::size_t> rule{};
    /// If the problem is about an auto-layer's rule set: that set, and the id of the rule if it is about one.
    AutoRuleSetId ruleSet{};
    std::optional<int> autoRule{};

    bool operator==(const Problem&) const = default;
};

/// A function that returns an image's size in pixels, or the reason why the image cannot be read.
using ImageProbe = std::function<std::variant<Vec2i, std::string>(const ImagePath&)>;

/// Returns the project's problems, sorted by line. Images are checked only if `probeImage` is given.
std::vector<Problem> findProblems(const Project& project, const ImageProbe& probeImage = {});

/// Returns the problem's message. If the problem is about something inside a level or rig, the name of that level
/// or rig is put in front.
std::string fullMessageOf(const Problem& problem);

/// The text that comes before the other line's number, at the end of the message about a duplicate id.
inline constexpr std::string_view alsoOnLine = "; it is also on line ";

/// The text that comes before a suggested name, at the end of a message.
inline constexpr std::string_view didYouMean = "; did you mean ";

bool hasErrors(const std::vector<Problem>& problems);

/// Returns text that completes the sentence "the polygon …".
std::string describePolygonError(const PolygonError& error);

} // namespace diorama
