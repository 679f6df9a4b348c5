#pragma once

#include "editor/document/workspace.h"
#include "model/edit/objects/give_picture.h"

namespace diorama {

/// Something that a new sprite can be given to.
struct SpriteReceiver {
    /// Objects, shared player settings, an agent type or an entity type.
    Place place;
    QString label;
};

/// What a new sprite can be given to.
struct SpriteReceivers {
    std::vector<SpriteReceiver> all{};
    /// Whether the first should get the sprite unless the user chooses otherwise.
    bool isFirstSuggested = false;
    /// Whether the user has dropped the file on the first.
    bool wasDroppedOnFirst = false;
    /// Whether the caller gives the sprite to something itself. The selection and the tab then stay as they are.
    bool isForCaller = false;
};

/// Lists the object at `droppedAt`, the selection, and the level's players and the project's agent types.
SpriteReceivers spriteReceiversIn(const Workspace& workspace, std::optional<Vec2> droppedAt = {},
                                  double reach = 0);

/// Returns the picture, with the height of its art if it is a sprite of `project`.
ChosenPicture measuredPicture(ImageStore& images, const Project& project, const std::optional<Picture>& picture);

/// Gives the picture to all that `place` names and that can take one.
void givePictureTo(Project& project, const Place& place, const ChosenPicture& chosen);

/// Adds a sprite as one undo step, and gives it to the receiver. Returns the sprite's id in the project.
RigId addSprite(Workspace& workspace, Rig sprite, const std::optional<SpriteReceiver>& receiver);

} // namespace diorama
