#include "render/earlier_exports.h"

#include "render/game_export.h"
#include "render/image_store.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace diorama {

namespace {

const QString listName = ".diorama-export";

/// Empty if it cannot be read. It does not count as an input of the command.
QByteArray bytesAt(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Tiled always adds its own version to a file, and Diorama never does.
bool isOwnTiledFile(const QByteArray& bytes) {
    return !bytes.contains("tiledversion") &&
           (bytes.contains(R"(<map version="1.10" orientation="orthogonal" renderorder=)") ||
            (bytes.contains("<tileset ") && bytes.contains(R"( version="1.10")") && !bytes.contains("<map ")) ||
            QJsonDocument::fromJson(bytes)["version"] == "1.10");
}

} // namespace

bool isOwnPng(const QByteArray& bytes) {
    // Other programs choose other filters and compression for the same pixels.
    const QImage image = bytes.startsWith("\x89PNG") ? QImage::fromData(bytes, "png") : QImage();
    return !image.isNull() && pngOf(image) == bytes;
}

QString checksumOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex();
}

QString EarlierExports::listFor(const ExportedFile& file) const {
    const QDir own = QFileInfo(drawn_.files.front().path).dir();
    const QDir folder = QFileInfo(file.path).dir();
    return drawn_.layout == ExportLayout::Game ? own.filePath(listName)
           : folder.path() != own.path()       ? folder.filePath(listName)
                                               : QString();
}

QJsonObject& EarlierExports::readList(const QString& list) {
    const auto [found, isNew] = lists_.try_emplace(list);
    if (isNew)
        found->second = QJsonDocument::fromJson(bytesAt(list)).object();
    return found->second;
}

Occupant EarlierExports::occupantOf(const ExportedFile& file) {
    const QFileInfo info(file.path);
    if (!info.exists() && !info.isSymLink())
        return Occupant::Nothing;
    const QByteArray present = bytesAt(file.path);
    if (info.isFile() && present == file.bytes)
        return Occupant::SameBytes;
    // An export makes no links, and writing through one would change a file somewhere else.
    return info.isFile() && !info.isSymLink() ? authorOf(file, present) : Occupant::OtherFile;
}

Occupant EarlierExports::authorOf(const ExportedFile& file, const QByteArray& present) {
    const QString list = listFor(file);
    if (list.isEmpty() || !QFileInfo::exists(list))
        return hasExportedForm(file, present) ? Occupant::EarlierExport : Occupant::OtherFile;
    const QJsonArray known =
        readList(list)
            .value(QFileInfo(list).dir().relativeFilePath(QFileInfo(file.path).absoluteFilePath()))
            .toArray();
    return known.contains(checksumOf(present)) ? Occupant::EarlierExport
           : known.isEmpty()                   ? Occupant::OtherFile
                                               : Occupant::EditedExport;
}

bool EarlierExports::hasExportedForm(const ExportedFile& file, const QByteArray& present) const {
    const QString name =
        QFileInfo(drawn_.files.front().path).dir().relativeFilePath(QFileInfo(file.path).absoluteFilePath());
    if (drawn_.layout == ExportLayout::Game)
        return isPartOfEarlierGame(name, present);
    if (name.contains('/'))
        return isNamedByEarlierExport(name, file);
    if (name.endsWith(".png"))
        return isOwnPng(present);
    if (name.endsWith("_tex.json"))
        return isOwnPng(bytesAt(file.path.chopped(4) + "png")) && present.contains("SubTexture");
    return QJsonDocument::fromJson(present)["meta"]["app"] == "Diorama" ||
           (isOwnTiledFile(present) && bytesAt(drawn_.files.front().path).contains(('"' + name + '"').toUtf8()));
}

bool EarlierExports::isPartOfEarlierGame(const QString& name, const QByteArray& present) const {
    const QDir folder = QFileInfo(drawn_.files.front().path).dir();
    if (!folder.exists(playerName) || !folder.exists(lettersName + ".txt") || !folder.exists(lettersName + ".png"))
        return false;
    if (name == notesName)
        return present.contains(("\n\nStart ./" + playerName + " on Linux.").toUtf8()) &&
               present.endsWith("and Start pauses.\n");
    if (name.startsWith("art/"))
        return bytesAt(folder.filePath(gameFileName)).contains(name.toUtf8());
    return name != gameFileName || present.startsWith("diorama: 1\nname: ");
}

bool EarlierExports::isNamedByEarlierExport(const QString& name, const ExportedFile& except) const {
    const QString folder = QFileInfo(drawn_.files.front().path).path();
    return std::ranges::any_of(drawn_.files, [&](const ExportedFile& file) {
        const QByteArray bytes =
            &file != &except && QFileInfo(file.path).path() == folder ? bytesAt(file.path) : QByteArray();
        return (bytes.contains(name.toUtf8()) || bytes.contains(name.toHtmlEscaped().toUtf8())) &&
               (hasProjectSuffix(file.path) || isOwnTiledFile(bytes));
    });
}

std::vector<ExportedFile> EarlierExports::updatedLists() {
    std::map<QString, QJsonObject> updated;
    for (const ExportedFile& file : drawn_.files) {
        const QString list = listFor(file);
        if (list.isEmpty())
            continue;
        QJsonObject& entries = updated.try_emplace(list, readList(list)).first->second;
        QJsonArray checksums{checksumOf(file.bytes)};
        const QByteArray present = bytesAt(file.path);
        const bool wasExported =
            QFileInfo::exists(file.path) && authorOf(file, present) == Occupant::EarlierExport;
        // The user's own file stays theirs, even if it happens to have the right bytes.
        if (QFileInfo::exists(file.path) && present == file.bytes && !wasExported)
            continue;
        if (wasExported && present != file.bytes)
            checksums.append(checksumOf(present));
        entries[QFileInfo(list).dir().relativeFilePath(QFileInfo(file.path).absoluteFilePath())] = checksums;
    }
    std::vector<ExportedFile> files;
    for (const auto& [path, entries] : updated)
        if (!entries.isEmpty())
            files.push_back({path, QJsonDocument(entries).toJson()});
    return files;
}

} // namespace diorama
