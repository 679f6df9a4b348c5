#pragma once

#include "model/project/project.h"

#include <optional>

namespace diorama {

// These functions choose the picture that an object or an agent is drawn as.

/// Returns what an object is drawn as: its own picture, or else the icon of its entity type or of a type
/// that this plays as. Returns null if the object has neither, or has no box to show it in.
const Picture* pictureOf(const Project& project, const Object& object);

/// Returns the picture's tile. For an animated tile, it returns the frame that shows after `ticks`.
int shownTile(const Project& project, const Picture& picture, double ticks);

/// The picture of something that is placed by its centre and has no box, such as an agent.
struct CentredPicture {
    const Picture* picture = nullptr;
    /// The box that the picture fills, measured from the centre.
    Box box{};
    /// Whether the picture turns to the way that its owner faces. If not, it is mirrored to face left.
    bool turns = false;
};

/// Returns the picture of an agent, or nothing if the agent is drawn as its shape. `object` is the agent's own
/// object, and is null for an agent that an area has spawned. `replacement` is a picture that a rule has set, or
/// null.
std::optional<CentredPicture> pictureOfAgent(const Project& project, const AgentType& type, const Object* object,
                                             const Picture* replacement = nullptr);

/// Returns the picture of a car, which turns with the car.
std::optional<CentredPicture> pictureOfCar(const Project& project, const Object& car, const Picture* replacement);

/// Returns a point's own picture, which stands on the point.
std::optional<CentredPicture> pictureOfPoint(const Project& project, const Object& object);

} // namespace diorama
