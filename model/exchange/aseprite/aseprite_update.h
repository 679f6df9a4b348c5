#pragma once

#include "model/exchange/aseprite/aseprite_file.h"
#include "model/project/project.h"

namespace diorama {

/// Gives every rig that was made from this Aseprite file the file's present frames, tags and slices. What the user
/// added in Diorama is kept. `former` is the file as it was before, or null if that is not known. With it, tags
/// that were renamed or removed are followed too. Throws FileError if the tags are over a limit.
void updateFromAseprite(Project& project, const AsepriteFile& file, const AsepriteFile* former);

} // namespace diorama
