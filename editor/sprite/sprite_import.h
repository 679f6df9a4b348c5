#pragma once

#include "editor/sprite/frame_files.h"
#include "editor/sprite/sprite_receivers.h"

class QWidget;

namespace diorama {

/// What the user chose to do with some files.
struct SpriteChoice {
    /// The sprite or rig that was added. It is empty if there is none.
    RigId added{};
    /// Whether the user wants the files for something other than a sprite.
    bool isOtherUse = false;
};

/// Returns the Aseprite file, or the JSON file of a sprite sheet, that the paths stand for.
std::optional<QString> describedSpriteAmong(const QStringList& paths);

/// Adds the sprite that an Aseprite file or a sheet's JSON describes. A dialog asks who gets it, unless the file
/// was dropped on a receiver and has no warnings. If `otherUse` is not empty, it is the text of a button.
SpriteChoice addDescribedSprite(Workspace& workspace, QWidget* window, const QString& path,
                                const SpriteReceivers& receivers, const QString& otherUse = {});

/// Reads images for a sprite. If one cannot be read, this tells the user and returns nothing.
std::optional<FrameFiles> readFrameFiles(Workspace& workspace, QWidget* window, const QStringList& paths);

/// Asks how to cut the images, and adds the sprite. If `otherUse` is not empty, it is the text of a button.
SpriteChoice addSpriteFromImages(Workspace& workspace, QWidget* window, const FrameFiles& files,
                                 const SpriteReceivers& receivers, const QString& otherUse = {});

/// Asks how to cut the images, and adds their frames and clips to the sprite of the current tab.
void addFramesFromImages(Workspace& workspace, QWidget* window, const QStringList& paths);

/// Asks for files, and makes a new sprite of them. Returns its id, which is empty if there is none.
RigId askAndAddSprite(Workspace& workspace, QWidget* window, const SpriteReceivers& receivers);
void askAndAddFrames(Workspace& workspace, QWidget* window);

} // namespace diorama
