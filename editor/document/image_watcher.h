#pragma once

#include "editor/document/document.h"
#include "editor/widgets/path_watcher.h"

#include <QDateTime>
#include <QTimer>

#include <map>

namespace diorama {

/// Notices when the project's images change on disk, and keeps each tile's picture when an atlas changes its
/// width.
class ImageWatcher : public QObject {
    Q_OBJECT

public:
    explicit ImageWatcher(Document& document);

signals:
    void changed();

private:
    struct FileState {
        QDateTime modified;
        qint64 bytes = 0;
        /// As it last could be read.
        std::optional<Vec2i> size;
    };

    static FileState stateOf(const std::string& path);
    void watchProject();
    void look();
    void keepPictures(const ImagePath& image, Vec2i before, Vec2i after);

    Document& document_;
    PathWatcher watcher_;
    QTimer settling_;
    std::map<std::string, FileState> files_;
};

} // namespace diorama
