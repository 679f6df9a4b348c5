#include "editor/widgets/file_choice.h"

#include <QApplication>
#include <QFileDialog>

namespace diorama {
namespace {

QString& lastFolder() {
    static QString folder;
    return folder;
}

QString imageFilter() {
    return QApplication::translate(
        "Files", "Images (*.png *.jpg *.jpeg *.bmp *.gif *.webp *.tga *.tif *.tiff *.aseprite *.ase)");
}

QStringList ask(QWidget* parent, const QString& title, const QString& nearFile, const QString& filter,
                QFileDialog::FileMode mode) {
    const QString near = nearFile.isEmpty() || nearFile.startsWith(':') ? QString() : QFileInfo(nearFile).path();
    QFileDialog dialog(parent, title, lastFolder().isEmpty() ? near : lastFolder(), filter);
    dialog.setFileMode(mode);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    rememberChosenFile(dialog.selectedFiles().value(0));
    return dialog.selectedFiles();
}

} // namespace

QString askForImage(QWidget* parent, const QString& nearFile) {
    return ask(parent, QApplication::translate("Files", "Choose an image"), nearFile, imageFilter(),
               QFileDialog::ExistingFile)
        .value(0);
}

QStringList askForImages(QWidget* parent, const QString& nearFile) {
    return ask(parent, QApplication::translate("Files", "Choose images"), nearFile, imageFilter(),
               QFileDialog::ExistingFiles);
}

QString askForFile(QWidget* parent, const QString& nearFile) {
    return ask(parent, QApplication::translate("Files", "Choose a file"), nearFile, {}, QFileDialog::ExistingFile)
        .value(0);
}

QString lastChosenFolder() {
    return lastFolder();
}

void rememberChosenFile(const QString& path) {
    lastFolder() = QFileInfo(path).path();
}

} // namespace diorama
