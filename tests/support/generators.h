#pragma once

#include "model/project/project.h"
#include "tests/support/property.h"

// Random values, for use inside a property.
namespace diorama::test {

/// A small project with at least one level and no replay. Every field of every table varies. Ids are unique and
/// awkward to spell, references may dangle, and images lie in `/game` but do not exist.
Project pickProject();

/// Up to a few seconds of buttons, held for some ticks each.
Inputs pickInputs();

/// A simple polygon in either winding, often concave, with repeated points and points on its edges.
std::vector<Vec2> pickPolygon();

Vec2 pickPoint(const Box& within);

} // namespace diorama::test
