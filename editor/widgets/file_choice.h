#pragma once

#include <QStringList>

class QWidget;

namespace diorama {

// Each gives nothing if the user cancels. They start where the last one ended, or else beside `nearFile`.

QString askForImage(QWidget* parent, const QString& nearFile);
QStringList askForImages(QWidget* parent, const QString& nearFile);
QString askForFile(QWidget* parent, const QString& nearFile);

/// The folder that a file was last chosen from; empty if there was none.
QString lastChosenFolder();
/// For a file that was chosen some other way.
void noteChosenFile(const QString& path);

} // namespace diorama
