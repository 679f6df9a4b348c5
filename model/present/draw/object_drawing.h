#pragma once

#include "model/present/draw/graphics.h"
#include "model/present/pictures.h"
#include "model/sim/world.h"

// Chooses the graphics for an object. No code after this step knows about object kinds.
namespace diorama {

/// Adds an object as it stands before play: its rig, or else its picture, its figure, or an outline of its shape.
/// `ticks` chooses the frame of an animated picture.
void addObject(Graphics& graphics, const Project& project, const Object& object, double ticks = 0);

/// Adds one of a world's players. With a colour, the player is drawn in shades of that colour, as a ghost is.
void addPlayer(Graphics& graphics, const World& world, EntityId player, std::optional<Color> color = {});

/// Returns a shape filled with its entity type's colour, as a game shows a solid or harmful shape that has no
/// picture.
ShapeGraphic blockGraphic(const Project& project, const Object& object);

/// Returns the glow round a checkpoint that is lit.
GlowGraphic glowAround(const Box& box);

/// Returns the colour of an object that is drawn as an outline.
Color markerColor(const Project& project, const Object& object);
/// Returns the colour of the agents that an area spawns.
Color areaColor(const Project& project, const Area& area);

} // namespace diorama
