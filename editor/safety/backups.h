#pragma once

#include "model/project/project.h"

#include <QDateTime>

#include <vector>

namespace diorama {

/// A project's file as it was before a save replaced it.
struct Backup {
    QString file;
    /// The project's path.
    QString origin;
    /// When that version was saved.
    QDateTime time;

    /// Throws FileError.
    Project load() const;
};

/// Copies the file, if there is one, to the application's data folder, and thins out its older copies. Throws
/// FileError.
void backUp(const QString& path);

/// For each project, its backups. Both are in order, the newest first.
std::vector<std::vector<Backup>> allBackups();

} // namespace diorama
