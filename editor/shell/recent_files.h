#pragma once

#include <QStringList>

namespace diorama {

/// The latest first; only those that still exist.
QStringList recentFiles();
void noteRecentFile(const QString& path);

/// A path as menus show it.
QString describeRecentFile(const QString& path);

} // namespace diorama
