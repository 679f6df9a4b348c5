#pragma once

#include "model/geometry/polygon.h"
#include "model/project/place.h"
#include "model/project/project.h"

#include <functional>

namespace diorama {

enum class Severity { Warning, Error };

/// Those that merging treats in a way of their own.
enum class ProblemKind { Other, MissingTile, Conflict };

/// A fault that the model can hold, so that the project opens and can be mended.
struct Problem {
    Severity severity = Severity::Error;
    /// In the file that the project was read from; 0 for what was made since.
    int line = 0;
    std::string message;
    Place place;
    ProblemKind kind = ProblemKind::Other;
    /// Where in the message the cause begins, after the name of the record.
    std::size_t causeStart = 0;

    bool operator==(const Problem&) const = default;
};

/// An image's size in pixels, or why it cannot be read.
using ImageProbe = std::function<std::variant<Vec2i, std::string>(const ImagePath&)>;

/// In order of their lines. Without a probe, images are not looked at.
std::vector<Problem> findProblems(const Project& project, const ImageProbe& probeImage = {});

/// With the level or rig in front, where the message names only something inside it.
std::string fullMessageOf(const Problem& problem);

/// Ends the message about a repeated id, before the other line's number.
inline constexpr std::string_view alsoOnLine = "; it is also on line ";

bool hasErrors(const std::vector<Problem>& problems);

/// Completes "the polygon …".
std::string describeFault(const PolygonFault& fault);

} // namespace diorama
