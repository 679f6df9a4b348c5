#include "render/export_writer.h"

#include "model/core/error.h"
#include "model/exchange/read_log.h"
#include "render/earlier_exports.h"
#include "render/image_store.h"
#include "render/qt_types.h"

#include <QDir>
#include <QPainter>

namespace diorama {

Export withSheetsDrawn(Export plan) {
    ImageStore images;
    for (const Sheet& sheet : std::exchange(plan.sheets, {})) {
        QImage picture(sheet.size.x, sheet.size.y, QImage::Format_ARGB32_Premultiplied);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.setPen(Qt::NoPen);
        for (const Sheet::Piece& piece : sheet.pieces) {
            const QRect place = toQt(piece.place);
            painter.setRenderHint(QPainter::Antialiasing, piece.isRound);
            painter.setBrush(toQt(piece.color));
            if (!piece.image.empty())
                painter.drawImage(place.topLeft(), images.required(piece.image),
                                  QRect({piece.from.x, piece.from.y}, place.size()));
            else if (piece.isRound)
                painter.drawEllipse(place);
            else
                painter.drawRect(place);
        }
        painter.end();
        plan.files.push_back({sheet.path, pngOf(picture)});
    }
    return plan;
}

FileError notOursToReplace(const QString& path, bool wasEdited) {
    return {
        path.toStdString(), 0,
        std::string(wasEdited ? "was changed after the last export wrote it" : "exists, and no export wrote it") +
            ". Nothing was written; move the file away, or export to another place"};
}

void writeExport(const Export& drawn, const std::set<QString>& agreed) {
    const QFileInfo main(drawn.files.front().path);
    const bool mayMakeFolder = drawn.layout == ExportLayout::Game && QFileInfo(main.path()).dir().exists();
    if (!main.dir().exists() && !mayMakeFolder)
        throw FileError(main.filePath().toStdString(), 0, "cannot be written: its folder does not exist");
    EarlierExports earlier(drawn);
    std::vector<ExportedFile> files;
    for (const ExportedFile& file : drawn.files) {
        const bool isNamed = drawn.layout == ExportLayout::NamedFile && &file == &drawn.files.front();
        const Occupant occupant = isNamed ? Occupant::Nothing : earlier.occupantOf(file);
        if (occupant == Occupant::SameBytes && (!file.isProgram || QFileInfo(file.path).isExecutable()))
            continue;
        ReadLog::refuseAsOutput(file.path);
        if ((occupant == Occupant::EditedExport || occupant == Occupant::OtherFile) && !agreed.contains(file.path))
            throw notOursToReplace(file.path, occupant == Occupant::EditedExport);
        if (const QFileInfo folder(QFileInfo(file.path).path()); folder.exists() && !folder.isDir())
            throw notOursToReplace(folder.filePath(), false);
        if (QFileInfo(file.path).isDir())
            throw FileError(file.path.toStdString(), 0, "cannot be written: it is a folder");
        files.push_back(file);
    }
    // The main file comes last, so that it never names a file that is not there yet.
    std::stable_partition(files.begin(), files.end(),
                          [&](const ExportedFile& file) { return file.path != drawn.files.front().path; });
    const std::vector<ExportedFile> lists = earlier.updatedLists();
    files.insert(files.begin(), lists.begin(), lists.end());
    for (const ExportedFile& file : files)
        QDir().mkpath(QFileInfo(file.path).path());
    writeFiles(files);
}

} // namespace diorama
