#pragma once

#include "editor/document/workspace.h"

#include <QColor>

namespace diorama {

struct ValueRange {
    double minimum = 0;
    double maximum = 1;
};

/// One track as the curve editor shows it.
struct ShownCurve {
    Track track;
    /// The rest pose's value, which is added to each key's.
    double rest = 0;
    QColor color{};
    /// The values that the plot's height stands for. All curves that have the same unit share one range.
    ValueRange range{};
    bool isHidden = false;

    double valueOfKey(std::size_t key) const { return rest + numberOf(track.keys[key].value); }
};

/// Returns the current clip's numeric tracks that belong to the selected bones or other track owners, or all of
/// them if nothing of that kind is selected. The curves of one owner are next to each other.
std::vector<ShownCurve> curvesOfSelection(const Workspace& workspace, const std::set<Channel>& hidden);

/// Returns round values within the range, at least `minStep` apart, for the lines of a value axis.
std::vector<double> axisValues(const ValueRange& range, double minStep);

} // namespace diorama
