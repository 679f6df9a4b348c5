#pragma once

#include "model/project/project.h"

#include <QString>

namespace diorama {

/// A replay file's run, read without the project in front of it, which may be many megabytes. Its level is always
/// named. If the run was edited, one blank edit stands for all. Throws FileError if the file is no replay.
Replay loadReplayHead(const QString& path);

/// The whole file. Throws FileError unless it is a replay of one of its levels.
Project loadReplay(const QString& path);

} // namespace diorama
