#pragma once

#include "model/project/project.h"

#include <QFile>
#include <QLockFile>

namespace diorama {

/// A run on its way to the disk, so that a crash loses at most a page of it. It is two files: `NAME.diorama.yaml`,
/// a replay with no inputs, and `NAME.sav`. Everything here throws FileError.
class Journal {
public:
    static constexpr std::size_t pageBytes = 1024;

    /// `stem` is the path without a suffix.
    explicit Journal(const QString& stem);

    /// The replay's inputs and hashes are left out.
    void writeHead(Project replay) const;
    /// Drops what it holds from that tick on, and adds these.
    void writeInputs(std::size_t from, const Inputs& inputs);
    void remove();

private:
    QString stem_;
    /// Tells other windows that the run still goes on.
    QLockFile lock_;
    QFile inputs_;
};

/// The stems of the journals that no running program holds, the newest first.
QStringList abandonedJournals(const QString& folder);

/// A replay that has no hashes.
Project readJournal(const QString& stem);
void removeJournal(const QString& stem);

} // namespace diorama
