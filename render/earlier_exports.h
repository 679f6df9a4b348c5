#pragma once

#include "model/exchange/export.h"

#include <QJsonObject>

#include <map>

namespace diorama {

/// What stands where an export wants to put a file.
enum class Occupant {
    Nothing,
    /// A file with the very bytes that the export would write.
    SameBytes,
    EarlierExport,
    /// An export wrote it, and someone has changed it since.
    EditedExport,
    OtherFile
};

/// Tells the files that an export wrote from the user's own.
///
/// A folder that Diorama makes, such as a game's or `NAME.images`, gets a hidden list of its files' checksums. The
/// user's own folder gets no list, and neither did any folder in the first release. There a file is known by its
/// form.
class EarlierExports {
public:
    /// It must not outlive the export.
    explicit EarlierExports(const Export& drawn) : drawn_(drawn) {}

    Occupant occupantOf(const ExportedFile& file);
    /// The lists, as they must be once the export is written. They also cover the files that it replaces, so that
    /// an export that is cut short can be repeated.
    std::vector<ExportedFile> updatedLists();

private:
    /// Empty if the file lies in the user's own folder.
    QString listFor(const ExportedFile& file) const;
    QJsonObject& readList(const QString& list);
    Occupant authorOf(const ExportedFile& file, const QByteArray& present);
    bool hasExportedForm(const ExportedFile& file, const QByteArray& present) const;
    bool isPartOfEarlierGame(const QString& name, const QByteArray& present) const;
    /// Whether a file that this export replaces was exported too, and holds the text.
    bool isNamedByEarlierExport(const QString& name, const ExportedFile& except) const;

    const Export& drawn_;
    std::map<QString, QJsonObject> lists_;
};

/// Whether the bytes are a PNG that `pngOf` made.
bool isOwnPng(const QByteArray& bytes);

QString checksumOf(const QByteArray& bytes);

} // namespace diorama
