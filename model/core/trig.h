#pragma once

#include "model/core/vec2.h"

// Trigonometry from + - * / alone. The standard library's differs between platforms, which would break replays.
namespace diorama {

/// The unit vector at an angle in degrees, clockwise on screen from +x.
Vec2 direction(double degrees);

/// The angle of a vector in degrees, in (-180, 180]; 0 for the zero vector.
double angleOf(Vec2 vector);

/// The same turn, taken the short way: in [-180, 180].
double shortestTurn(double degrees);

} // namespace diorama
