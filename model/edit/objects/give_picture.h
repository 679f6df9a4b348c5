#pragma once

#include "model/project/project.h"

// A player or an agent type stores a sprite in its `RigSettings`, and any other picture in its `picture`. These
// functions hide that difference, so that choosing a picture always replaces the one that is shown.
namespace diorama {

/// A picture that the user has chosen.
struct ChosenPicture {
    /// If this is empty, the picture is removed.
    std::optional<Picture> picture{};
    /// For a sprite: the height of its visible pixels. With 0, its whole canvas counts.
    double artHeight = 0;
};

/// Returns whether `givePicture` can change what the object looks like. An agent gets it through its type.
bool canTakePicture(const Object& object);

std::optional<Picture> shownPictureOf(const Project& project, const Object& object);
std::optional<Picture> shownPictureOf(const AgentType& type);
std::optional<Picture> shownPictureOf(const Player& player);

/// Gives an object a picture. A player's shared settings change with it. A player whose new sprite has an attack
/// clip also gets the `attackRule`.
void givePicture(Project& project, const LevelId& level, const ObjectId& object, const ChosenPicture& chosen);
void givePicture(Project& project, const AgentTypeId& type, const ChosenPicture& chosen);
void givePicture(Project& project, const PlayerId& player, const ChosenPicture& chosen);
void givePicture(Project& project, const EntityTypeId& type, const ChosenPicture& chosen);

/// Returns the clip that is named "attack", or else the first whose name contains that word. It may be null.
const Clip* attackClipOf(const Rig& rig);
/// Returns the rule "When Attack is pressed, play this clip".
Rule attackRule(const ClipId& clip);

/// Removes a rig, and the pictures that show it.
void removeRig(Project& project, const RigId& rig);

} // namespace diorama
