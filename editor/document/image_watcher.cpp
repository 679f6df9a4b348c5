#include "editor/document/image_watcher.h"

#include "model/edit/tiles/tilesets.h"
#include "model/project/aseprite_path.h"
#include "model/project/schema/walk.h"
#include "render/images/image_store.h"
#include "render/qt_types.h"

#include <QFileInfo>

namespace diorama {

ImageWatcher::ImageWatcher(Document& document) : document_(document) {
    // The check is delayed, because a paint program writes its file in several steps.
    debounce_.setSingleShot(true);
    debounce_.setInterval(80);
    connect(&watcher_, &PathWatcher::changed, &debounce_, qOverload<>(&QTimer::start));
    connect(&debounce_, &QTimer::timeout, this, &ImageWatcher::checkFiles);
    connect(&document, &Document::replaced, this, [this] { files_.clear(); });
    connect(&document, &Document::statusChanged, this, &ImageWatcher::watchProject);
}

ImageWatcher::FileState ImageWatcher::stateOf(const std::string& path) {
    const QFileInfo file(toQt(path));
    const std::variant<Vec2i, std::string> header = file.isFile() ? probeImageFile({path}) : std::string();
    return {file.lastModified(), file.size(),
            std::holds_alternative<Vec2i>(header) ? std::optional(std::get<Vec2i>(header)) : std::nullopt};
}

void ImageWatcher::watchProject() {
    std::map<std::string, FileState> used;
    std::set<QString> wanted;
    forEachValue<ImagePath>(document_.project(), [&](const ImagePath& picture) {
        const ImagePath image = fileOf(picture);
        if (image.empty() || image.isBuiltIn() || used.contains(image.text))
            return;
        used[image.text] = files_.contains(image.text) ? files_[image.text] : stateOf(image.text);
        wanted.insert(toQt(image.text));
    });
    files_ = std::move(used);
    watcher_.watch(wanted);
}

void ImageWatcher::checkFiles() {
    bool anyChanged = false;
    for (const auto& [path, before] : std::map(files_)) {
        FileState now = stateOf(path);
        if (now.modified == before.modified && now.bytes == before.bytes)
            continue;
        anyChanged = true;
        now.size = now.size ? now.size : before.size;
        files_[path] = now;
        if (before.size)
            preserveTilesAfterResize({path}, *before.size, *now.size);
    }
    watchProject();
    if (anyChanged)
        emit changed();
}

void ImageWatcher::preserveTilesAfterResize(const ImagePath& image, Vec2i before, Vec2i after) {
    for (const Tileset& tileset : SharedList<Tileset>(document_.project().tilesets)) {
        const int oldColumns = tilesThatFit(tileset, before).x;
        const int newColumns = tilesThatFit(tileset, after).x;
        if (fileOf(tileset.image) != image || oldColumns == newColumns || oldColumns == 0)
            continue;
        // The old column count is stored in every undo step, because all of them were painted with the old width.
        document_.amendHistory([&](Project& project) {
            if (const Tileset* old = project.tilesets.find(tileset.id);
                old && old->image == tileset.image && old->columns == 0)
                project.tilesets.edit(tileset.id)->columns = tilesThatFit(*old, before).x;
        });
        if (const int columns = atlasGrid(tileset, before).x; columns >= oldColumns && newColumns > columns)
            document_.apply(tr("Widen tileset"),
                            [&](Project& project) { widenTileset(project, tileset.id, newColumns); });
    }
}

} // namespace diorama
