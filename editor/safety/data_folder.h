#pragma once

#include "model/exchange/files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace diorama {

/// One of the application's own folders. It may not exist yet.
inline QString dataFolder(const QString& name) {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + '/' + name;
}

/// A file's path with its links followed, whether or not it exists.
inline QString realPathOf(const QString& path) {
    const QFileInfo file(path);
    return file.exists() ? file.canonicalFilePath() : QDir(realFolderOf(path)).filePath(file.fileName());
}

/// A name for what is kept about a file.
inline QString keyOfFile(const QString& path) {
    return QString::fromLatin1(
        QCryptographicHash::hash(realPathOf(path).toUtf8(), QCryptographicHash::Sha1).toHex().left(16));
}

} // namespace diorama
