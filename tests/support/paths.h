#pragma once

#include <QFileInfo>
#include <QString>

namespace diorama::test {

/// In the repository.
QString sourcePath(const QString& relative);

/// In tests/fixtures.
QString fixturePath(const QString& relative);

/// In the folder `shared` beside the repository, which holds other people's files and may be absent.
QString sharedPath(const QString& relative);

/// The built `diorama`.
QString programPath();

} // namespace diorama::test

/// Skips the test function if a file from `sharedPath` is absent.
#define SKIP_WITHOUT(path)                                                                                        \
    do {                                                                                                          \
        if (!QFileInfo::exists(path))                                                                             \
            QSKIP(qPrintable(QString(path) + " is absent; sample files are not part of the repository"));         \
    } while (false)
