#pragma once

#include "model/geometry/polygon.h"
#include "model/project/place.h"
#include "model/project/project.h"

#include <functional>

namespace diorama {

enum class Severity { Warning, Error };

/// A fault that the model can hold, so that the project opens and can be mended.
struct Problem {
    Severity severity = Severity::Error;
    /// In the file that the project was read from; 0 for what was made since.
    int line = 0;
    std::string message;
    Place place;

    bool operator==(const Problem&) const = default;
};

/// An image's size in pixels, or why it cannot be read.
using ImageProbe = std::function<std::variant<Vec2i, std::string>(const ImagePath&)>;

/// In order of their lines. Without a probe, images are not looked at.
std::vector<Problem> findProblems(const Project& project, const ImageProbe& probeImage = {});

bool hasErrors(const std::vector<Problem>& problems);

/// Completes "the polygon …".
std::string describeFault(const PolygonFault& fault);

} // namespace diorama
