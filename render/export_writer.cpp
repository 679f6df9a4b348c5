#include "render/export_writer.h"

#include "model/core/error.h"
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
                painter.drawImage(place.topLeft(), images.image(piece.image),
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

void writeExport(const Export& drawn) {
    const QFileInfo first(drawn.files.front().path);
    if (!first.dir().exists())
        throw FileError(first.filePath().toStdString(), 0, "cannot be written: its folder does not exist");
    std::vector<ExportedFile> files = drawn.files;
    std::rotate(files.begin(), files.begin() + 1, files.end());
    for (const ExportedFile& file : files)
        QDir().mkpath(QFileInfo(file.path).path());
    writeFiles(files);
}

} // namespace diorama
