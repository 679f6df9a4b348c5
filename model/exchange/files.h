#pragma once

#include "model/project/project.h"

#include <QByteArray>
#include <QFile>
#include <QSaveFile>
#include <QString>

#include <filesystem>

// Reading and writing files. Everything here throws FileError.
namespace diorama {

QByteArray readFile(const QString& path);
/// As UTF-8, with no byte-order mark and with `\n` line ends.
std::string readText(const QString& path);
/// The file that a symbolic link leads to. Any other path is given as it is.
QString linkTargetOf(const QString& path);
/// A file's folder with links resolved, so that `..` in a relative path means the same to us and to the system.
std::filesystem::path realFolderOf(const QString& path);

/// A file that takes the place of the old one only when it is whole. A device or pipe is written directly.
class AtomicFile {
public:
    explicit AtomicFile(const QString& path);

    void write(std::string_view bytes);
    void commit();

private:
    [[noreturn]] void fail() const;

    QSaveFile replacement_;
    QFile stream_;
    /// One of the two.
    QFileDevice* file_;
};

void writeFile(const QString& path, std::string_view bytes);

struct ExportedFile {
    QString path;
    QByteArray bytes;
    bool isProgram = false;
};

void writeFiles(const std::vector<ExportedFile>& files);

Project loadProject(const QString& path);
/// For a copy of a file that was in `folder`.
Project loadProject(const QString& path, const std::filesystem::path& folder);

/// Built-in art is copied beside the file first. Returns the project as saved, with the paths of those copies.
Project saveProject(const Project& project, const QString& path);

/// Unlike `saveProject`, it leaves built-in art where it is.
void saveReplay(const Project& replay, const QString& path);

/// Raw bytes if the name ends in `.sav`, and lines of text otherwise.
Inputs loadInputs(const QString& path);
/// As a `.sav` holds them.
QByteArray bytesOf(const Inputs& inputs);

bool hasProjectSuffix(const QString& path);

/// "game" for "dir/game.diorama.yaml".
QString projectBaseName(const QString& path);

/// A picked file, in the form that projects hold.
ImagePath imagePathOf(const QString& path);

/// Points built-in art at the copies that saving to `path` makes.
Project withArtBeside(Project project, const QString& path);

} // namespace diorama
