#include "model/exchange/files.h"

#include "model/autotile/auto_layers.h"
#include "model/core/error.h"
#include "model/core/text.h"
#include "model/exchange/read_log.h"
#include "model/io/image_paths.h"
#include "model/io/inputs.h"
#include "model/io/project_reader.h"
#include "model/io/project_writer.h"
#include "model/io/size_limits.h"
#include "model/project/schema/walk.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStringDecoder>

namespace diorama {
namespace {

std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

std::string plainText(const QByteArray& bytes) {
    const std::optional<QStringConverter::Encoding> marked = QStringConverter::encodingForData(bytes);
    const bool isWide = marked && marked != QStringConverter::Utf8;
    return withUnixLineEndings(isWide ? QString(QStringDecoder(*marked).decode(bytes)).toStdString()
                                      : bytes.toStdString());
}

bool isDeviceOrPipe(const QFileInfo& file) {
    return file.exists() && !file.isFile() && !file.isDir();
}

template <class Work>
auto withFileErrors(const QString& path, Work work) {
    try {
        return work();
    } catch (const ParseError& error) {
        throw FileError(path.toStdString(), error.line(), error.what());
    } catch (const std::bad_alloc&) {
        throw FileError(path.toStdString(), 0, outOfMemory);
    }
}

std::vector<ImagePath> builtInArt(const Project& project) {
    std::vector<ImagePath> images;
    forEachValue<ImagePath>(project, [&](const ImagePath& image) {
        if (image.isBuiltIn())
            images.push_back(image);
    });
    return images;
}

ImagePath pathOfArtCopy(const ImagePath& builtIn, const QString& projectPath) {
    const QString name = projectBaseName(linkTargetOf(projectPath)) + ".art/" +
                         QFileInfo(QString::fromStdString(builtIn.text)).fileName();
    return imagePathOf(QFileInfo(linkTargetOf(projectPath)).dir().filePath(name));
}

/// Returns the folder that contains `path` itself, even if `path` is a symbolic link to a file elsewhere.
std::filesystem::path folderOfName(const QString& path) {
    std::error_code ignored;
    const std::filesystem::path file =
        std::filesystem::absolute(std::filesystem::path(path.toStdU16String()), ignored);
    const std::filesystem::path real = std::filesystem::weakly_canonical(file.parent_path(), ignored);
    return real.empty() ? file.parent_path() : real;
}

/// Repairs image paths in a project that the first release saved through a symbolic link. That release wrote the
/// paths relative to the link's folder instead of the real file's folder.
void findImagesBesideLink(Project& project, const std::filesystem::path& real, const std::filesystem::path& link) {
    const auto exists = [](const ImagePath& image) { return QFile::exists(QString::fromStdString(image.text)); };
    changeValues<ImagePath>(project, [&](ImagePath& image) {
        if (const ImagePath beside = resolveImagePath(writtenImagePath(image, real), link);
            !exists(image) && exists(beside))
            image = beside;
    });
}

} // namespace

QString linkTargetOf(const QString& path) {
    const QFileInfo file(path);
    return file.isSymLink() && file.isFile() ? file.canonicalFilePath() : path;
}

std::filesystem::path realFolderOf(const QString& path) {
    return folderOfName(linkTargetOf(path));
}

std::string readText(const QString& path) {
    return plainText(readFile(path));
}

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw FileError(path.toStdString(), 0, "cannot be read: " + file.errorString().toStdString());
    if (static_cast<std::size_t>(file.size()) > limits::fileBytes)
        throw FileError(path.toStdString(), 0,
                        "is larger than the limit of " + std::to_string(limits::fileBytes) + " bytes");
    ReadLog::note(path);
    return file.readAll();
}

AtomicFile::AtomicFile(const QString& path) : replacement_(path), stream_(path), file_(&replacement_) {
    ReadLog::refuseAsOutput(path);
    if (isDeviceOrPipe(QFileInfo(path)))
        file_ = &stream_;
    if (!file_->open(QIODevice::WriteOnly))
        fail();
    // The bits for the current user are dropped, because Qt would give those permissions to the file's owner.
    if (file_ == &replacement_ && QFile::exists(path))
        replacement_.setPermissions(QFile::permissions(path) &
                                    ~(QFile::ReadUser | QFile::WriteUser | QFile::ExeUser));
}

void AtomicFile::write(std::string_view bytes) {
    // If the disk fills up during a write, Qt returns a short count but reports no error.
    if (file_->write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes))
        fail();
}

void AtomicFile::commit() {
    // The file is flushed first, because Qt 6.4 renames it even if the last buffer could not be written.
    if (!file_->flush() || (file_ == &replacement_ && !replacement_.commit()))
        fail();
}

void AtomicFile::fail() const {
    const std::string system = std::generic_category().message(errno);
    const bool isExplained = file_->error() != QFile::NoError && file_->error() != QFile::WriteError;
    throw FileError(file_->fileName().toStdString(), 0,
                    "cannot be written: " + (isExplained ? file_->errorString().toStdString() : system));
}

void writeFile(const QString& path, std::string_view bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

void writeFiles(const std::vector<ExportedFile>& files) {
    for (const ExportedFile& file : files) {
        writeFile(file.path, viewOf(file.bytes));
        if (file.isProgram)
            QFile::setPermissions(file.path, QFile::permissions(file.path) | QFile::ExeOwner | QFile::ExeGroup |
                                                 QFile::ExeOther);
    }
}

Project loadProject(const QString& path) {
    Project project = loadProject(path, realFolderOf(path));
    if (realFolderOf(path) != folderOfName(path))
        findImagesBesideLink(project, realFolderOf(path), folderOfName(path));
    return project;
}

Project loadProject(const QString& path, const std::filesystem::path& folder) {
    return withFileErrors(path, [&] {
        Project project = parseProject(readText(path), folder);
        drawMissingTiles(project);
        return project;
    });
}

Project saveProject(const Project& project, const QString& path) {
    for (const ImagePath& image : builtInArt(project)) {
        const QString original = QString::fromStdString(image.text);
        const QString copy = QString::fromStdString(pathOfArtCopy(image, path).text);
        // An existing copy is kept, because the user may have edited it.
        if (QFile::exists(copy) || !QFile::exists(original))
            continue;
        QDir().mkdir(QFileInfo(copy).path());
        writeFile(copy, viewOf(readFile(original)));
    }
    Project saved = withBuiltInArtRelocated(project, path);
    saveReplay(saved, path);
    return saved;
}

void saveReplay(const Project& replay, const QString& path) {
    withFileErrors(path, [&] {
        checkPaintedArea(replay);
        const std::string text = projectText(replay, realFolderOf(path));
        checkRecordCount(text);
        writeFile(path, text);
    });
}

Inputs loadInputs(const QString& path) {
    return withFileErrors(path, [&] {
        return path.endsWith(".sav", Qt::CaseInsensitive) ? parseInputBytes(viewOf(readFile(path)))
                                                          : parseInputLines(readText(path));
    });
}

QByteArray bytesOf(const Inputs& inputs) {
    QByteArray bytes;
    for (const Input input : inputs)
        bytes += static_cast<char>(input.bits);
    return bytes;
}

bool hasProjectSuffix(const QString& path) {
    return path.endsWith(".yaml", Qt::CaseInsensitive) || path.endsWith(".yml", Qt::CaseInsensitive);
}

QString projectBaseName(const QString& path) {
    static const QRegularExpression suffix(R"((\.diorama)?\.ya?ml$)", QRegularExpression::CaseInsensitiveOption);
    return QFileInfo(path).fileName().remove(suffix);
}

ImagePath imagePathOf(const QString& path) {
    return {QDir(folderOfName(path)).filePath(QFileInfo(path).fileName()).toStdString()};
}

Project withBuiltInArtRelocated(Project project, const QString& path) {
    for (const ImagePath& image : builtInArt(project))
        replaceValue(project, image, pathOfArtCopy(image, path));
    return project;
}

} // namespace diorama
