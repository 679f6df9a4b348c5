#include "editor/shell/files/dropped_files.h"

#include "editor/document/operations.h"
#include "editor/panels/tileset_dialog.h"
#include "editor/rig/part_import.h"
#include "editor/shell/files/starters.h"
#include "editor/sprite/sprite_import.h"
#include "model/exchange/files.h"
#include "model/exchange/import.h"
#include "model/project/aseprite_path.h"
#include "render/qt_types.h"

#include <QDir>

namespace diorama {

namespace {

class FileDrop {
    Q_DECLARE_TR_FUNCTIONS(FileDrop)

public:
    FileDrop(Workspace& workspace, ProjectFiles& files, QWidget* window, QStringList paths, const DropPoint& point)
        : workspace_(workspace), files_(files), window_(window), paths_(std::move(paths)), point_(point) {
        point_.isOnCanvas = point_.isOnCanvas && files.hasProject();
    }

    void open() {
        if (const std::optional<QString> described = describedSpriteAmong(paths_);
            described && !((isInFullRig() || workspace_.tabs().tileset()) && !hasForeignSuffix(paths_[0])))
            openDescribedSprite(*described);
        else if (std::ranges::any_of(paths_, hasForeignSuffix))
            importEach();
        else if (!isFolder() && !isImageFile(paths_[0]))
            files_.open(paths_[0]);
        else if (workspace_.tabs().sprite())
            addFramesFromImages(workspace_, window_, paths_);
        else if (isInFullRig())
            addImageParts(workspace_, paths_, point_.at);
        else if (const std::optional<FrameFiles> images = readFrameFiles(workspace_, window_, paths_))
            openImages(*images);
    }

private:
    bool isInFullRig() const { return workspace_.tabs().rig() && !workspace_.tabs().sprite(); }
    bool isFolder() const { return QFileInfo(paths_[0]).isDir(); }

    void requireProject(const Starter& starter) {
        if (!files_.hasProject())
            files_.startFrom(starter.resource);
    }

    SpriteReceivers receivers() const {
        return spriteReceiversIn(workspace_, point_.isOnCanvas ? std::optional(point_.at) : std::nullopt,
                                 point_.reach);
    }

    void importEach() {
        for (const QString& path : std::as_const(paths_))
            // A DragonBones atlas is imported together with its skeleton file, so it is skipped here.
            if (hasForeignSuffix(path) && (paths_.size() == 1 || !path.contains("_tex")))
                files_.import(path);
    }

    void openDescribedSprite(const QString& path) {
        requireProject(templates().front());
        if (hasAsepriteSuffix(path.toStdString()) && workspace_.tabs().tileset()) {
            addTilesetFromImage(workspace_, window_, path);
            return;
        }
        const QString otherUse = !hasAsepriteSuffix(path.toStdString()) ? QString()
                                 : isInFullRig()                        ? tr("Use as Part")
                                                                        : tr("Use as Tileset…");
        if (!addDescribedSprite(workspace_, window_, path, receivers(), otherUse).isOtherUse)
            return;
        if (isInFullRig())
            addImageParts(workspace_, {path}, point_.at);
        else
            addTilesetFromImage(workspace_, window_, path);
    }

    void openImages(const FrameFiles& images) {
        const bool isOneImage = images.files().size() == 1;
        const bool isDroppedOnObject = receivers().wasDroppedOnFirst;
        if (isDroppedOnObject && isOneImage && images.guess().isSure() &&
            images.guess().grid.frameSize == fromQt(images.files()[0].image.size()))
            return givePictureOfImage(images.files()[0].path);
        const bool looksLikeSprite =
            isDroppedOnObject || (images.guess().looksLikeFrames && !workspace_.tabs().tileset());
        requireProject(looksLikeSprite || isFolder() ? templates().front() : emptyProject());
        const bool areParts = isFolder() || (!isOneImage && looksLikeSprite);
        // Each dialog has a button that leads to the other, in case the guess was wrong.
        for (bool asSprite = looksLikeSprite;; asSprite = !asSprite) {
            if (asSprite) {
                if (!addSpriteFromImages(workspace_, window_, images, receivers(),
                                         areParts ? tr("Use as Rig Parts") : tr("Use as Tileset…"))
                         .isOtherUse)
                    return;
            } else if (areParts) {
                Operations(workspace_)
                    .addRig((isFolder() ? QDir(paths_[0]).dirName() : images.name()).toStdString());
                return addImageParts(workspace_, paths_, point_.at);
            } else if (addTilesetFromImage(workspace_, window_, paths_[0], tr("Use as Sprite…")) !=
                       TilesetChoice::OtherUse) {
                return;
            }
        }
    }

    void givePictureOfImage(const ImagePath& image) {
        const SpriteReceiver receiver = receivers().all[0];
        Picture picture;
        picture.image = image;
        workspace_.document().apply(tr("Change picture"),
                                    [&](Project& project) { givePictureTo(project, receiver.place, {picture}); });
        workspace_.reveal(receiver.place);
        workspace_.notices().show(
            tr("%1 now shows %2.").arg(receiver.label, QFileInfo(toQt(image.text)).fileName()));
    }

    Workspace& workspace_;
    ProjectFiles& files_;
    QWidget* window_;
    QStringList paths_;
    DropPoint point_;
};

} // namespace

void openDroppedFiles(Workspace& workspace, ProjectFiles& files, QWidget* window, const QStringList& paths,
                      const DropPoint& point) {
    if (!paths.isEmpty())
        FileDrop(workspace, files, window, paths, point).open();
}

} // namespace diorama
