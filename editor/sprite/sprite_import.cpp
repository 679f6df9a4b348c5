#include "editor/sprite/sprite_import.h"

#include "editor/document/rig_operations.h"
#include "editor/exchange/import_dialog.h"
#include "editor/exchange/warning_list.h"
#include "editor/sprite/sheet_dialog.h"
#include "editor/sprite/sprite_art.h"
#include "editor/widgets/background_work.h"
#include "editor/widgets/controls.h"
#include "model/core/error.h"
#include "model/edit/naming.h"
#include "model/edit/rigs/sprite_frames.h"
#include "model/exchange/aseprite/aseprite_import.h"
#include "model/exchange/aseprite/sheet_import.h"
#include "model/project/aseprite_path.h"
#include "render/images/image_store.h"
#include "render/qt_types.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QListWidget>

namespace diorama {

namespace {

struct SpriteImportText {
    Q_DECLARE_TR_FUNCTIONS(SpriteImportText)
};

/// Shows a sprite whose clips a file has described.
class DescribedSpriteDialog : public NewSpriteDialog {
public:
    static constexpr int layersAsParts = otherUse + 1;

    DescribedSpriteDialog(QWidget* parent, ImageStore& images, const QString& path, const Rig& sprite,
                          const Losses& losses, const SpriteReceivers& receivers)
        : NewSpriteDialog(parent, images, toQt(sprite.id), receivers) {
        using Text = SpriteImportText;
        setWindowTitle(Text::tr("New sprite from %1").arg(QFileInfo(path).fileName()));
        auto* clips = new QListWidget;
        clips->setAccessibleName(Text::tr("Clips"));
        clips->setFrameShape(QFrame::NoFrame);
        for (const Clip& clip : sprite.clips) {
            const std::size_t count = framesOf(sprite, clip).size();
            clips->addItem(Text::tr("%1 · %2").arg(toQt(clip.id), count == 1 ? Text::tr("1 frame")
                                                                             : Text::tr("%1 frames").arg(count)));
        }
        connect(clips, &QListWidget::currentRowChanged, this, [this, sprite](int row) {
            showSprite(sprite, sprite.clips[static_cast<std::size_t>(std::max(row, 0))].id);
        });
        showSprite(sprite, {});
        clips->setCurrentRow(0);

        auto* content = new QVBoxLayout;
        preview()->setMinimumSize(340, 260);
        content->addWidget(preview(), 1);
        if (!losses.all().empty())
            content->addWidget(makeWarningList(losses));
        auto* fields = new QVBoxLayout;
        fields->addWidget(makeLabel(clips->accessibleName(), TextStyle::Heading));
        fields->addWidget(clips, 1);
        if (!sprite.asepriteFile.empty()) {
            QPushButton* parts =
                makeTextButton("rig", Text::tr("Make a rig of the layers"), [this] { done(layersAsParts); });
            parts->setToolTip(Text::tr("Adds a rig with one part for each layer, instead of a sprite"));
            fields->addWidget(parts);
        }
        layOut(content, fields);
        addButton()->setFocus();
    }
};

std::optional<Import> readSpriteFile(QWidget* window, const QString& path, const std::function<Import()>& read) {
    const QString name = QFileInfo(path).fileName();
    try {
        rememberChosenFile(path);
        return runWithProgress<Import>(window, SpriteImportText::tr("Importing %1…").arg(name), read);
    } catch (const std::exception& error) {
        showFailure(window, SpriteImportText::tr("%1 cannot be imported.").arg(name),
                    QString::fromUtf8(error.what()));
        return std::nullopt;
    }
}

SpriteChoice addRigOfLayers(Workspace& workspace, QWidget* window, const QString& path) {
    const std::optional<Import> read =
        readSpriteFile(window, path, [path] { return importAseprite(path, AsepriteLayers::AsParts); });
    const std::optional<Project> other =
        read ? reviewImport(window, QFileInfo(path).fileName(), *read) : std::nullopt;
    if (!other)
        return {};
    ImportedIds added;
    workspace.document().apply(SpriteImportText::tr("Import"),
                               [&](Project& project) { added = importProjectContents(project, *other); });
    return {added.rigs.empty() ? RigId() : added.rigs[0]};
}

/// Opens the tab of a new sprite that nothing shows yet.
SpriteChoice showUnusedSprite(Workspace& workspace, const SpriteChoice& choice, const SpriteReceivers& receivers) {
    if (!choice.added.empty() && !receivers.isForCaller) {
        workspace.reveal(choice.added);
        workspace.notices().show(
            SpriteImportText::tr("Added “%1”. To use it, select a player or an object and click Picture.")
                .arg(toQt(choice.added)));
    }
    return choice;
}

SpriteChoice addSpriteOfDialog(Workspace& workspace, const NewSpriteDialog& dialog, const Rig& sprite,
                               const SpriteReceivers& receivers) {
    const SpriteChoice choice{addSprite(workspace, sprite, dialog.receiver())};
    return dialog.receiver() ? choice : showUnusedSprite(workspace, choice, receivers);
}

/// Returns whether the pivot is where it is if a file names none.
bool hasDefaultPivot(const Rig& sprite) {
    return !sprite.parts.empty() && sprite.parts[0].at == Vec2{};
}

QStringList askForSpriteFiles(Workspace& workspace, QWidget* window) {
    const QString near =
        workspace.document().path().isEmpty() ? QString() : QFileInfo(workspace.document().path()).path();
    const QStringList paths = QFileDialog::getOpenFileNames(
        window, SpriteImportText::tr("Choose a sprite sheet, numbered images or an Aseprite file"),
        lastChosenFolder().isEmpty() ? near : lastChosenFolder(),
        SpriteImportText::tr(
            "Sprites (*.png *.aseprite *.ase *.json *.gif *.webp *.jpg *.jpeg *.bmp *.tga);;All files (*)"));
    if (!paths.isEmpty())
        rememberChosenFile(paths[0]);
    return paths;
}

} // namespace

std::optional<QString> describedSpriteAmong(const QStringList& paths) {
    if (paths.size() == 1 && hasAsepriteSuffix(paths[0].toStdString()))
        return paths[0];
    // A sheet and its JSON file may be dropped together.
    if (paths.size() > 2)
        return std::nullopt;
    // A project or a map can have the same base name as a sheet, and must still open as itself.
    for (const QString& path : paths)
        if ((paths.size() == 1 && isImageFile(path)) || path.endsWith(".json", Qt::CaseInsensitive))
            if (const std::optional<QString> json = asepriteJsonBeside(path))
                return json;
    return std::nullopt;
}

SpriteChoice addDescribedSprite(Workspace& workspace, QWidget* window, const QString& path,
                                const SpriteReceivers& receivers, const QString& otherUse) {
    const std::optional<Import> read =
        readSpriteFile(window, path, [path] { return importFile(path, probeImageFile); });
    if (!read)
        return {};
    workspace.rendering().reloadImages();
    ImageStore& images = workspace.rendering().renderer().images();
    Rig sprite = read->project.rigs[0];
    if (hasDefaultPivot(sprite))
        standOnPivot(images, sprite);
    if (receivers.wasDroppedOnFirst && read->losses.all().empty())
        return {addSprite(workspace, sprite, receivers.all[0])};
    DescribedSpriteDialog dialog(window, images, path, sprite, read->losses, receivers);
    if (!otherUse.isEmpty())
        dialog.offerOtherUse(otherUse);
    switch (dialog.exec()) {
    case QDialog::Accepted:
        return addSpriteOfDialog(workspace, dialog, dialog.sprite(), receivers);
    case DescribedSpriteDialog::layersAsParts:
        return showUnusedSprite(workspace, addRigOfLayers(workspace, window, path), receivers);
    case NewSpriteDialog::otherUse:
        return {.isOtherUse = true};
    default:
        return {};
    }
}

std::optional<FrameFiles> readFrameFiles(Workspace& workspace, QWidget* window, const QStringList& paths) {
    workspace.rendering().reloadImages();
    try {
        FrameFiles files(workspace.rendering().renderer().images(), paths);
        if (!files.files().empty())
            return files;
        workspace.notices().show(SpriteImportText::tr("There are no images in %1.").arg(paths.join(", ")));
    } catch (const FileError& error) {
        showFailure(window, SpriteImportText::tr("The image cannot be used."), QString::fromUtf8(error.what()));
    }
    return std::nullopt;
}

SpriteChoice addSpriteFromImages(Workspace& workspace, QWidget* window, const FrameFiles& files,
                                 const SpriteReceivers& receivers, const QString& otherUse) {
    ImageStore& images = workspace.rendering().renderer().images();
    SheetDialog dialog(window, images, files, receivers);
    if (!otherUse.isEmpty())
        dialog.offerOtherUse(otherUse);
    if (const int result = dialog.exec(); result != QDialog::Accepted)
        return {.isOtherUse = result == NewSpriteDialog::otherUse};
    Rig sprite = dialog.sprite();
    standOnPivot(images, sprite);
    return addSpriteOfDialog(workspace, dialog, sprite, receivers);
}

void addFramesFromImages(Workspace& workspace, QWidget* window, const QStringList& paths) {
    const Rig before = *workspace.tabs().sprite();
    std::optional<FrameFiles> files = readFrameFiles(workspace, window, paths);
    if (!files || before.parts.empty())
        return;
    files->preferFrameSize(cellAt(before.parts[0].size, {1, 1}));
    SheetDialog dialog(window, workspace.rendering().renderer().images(), *files, {});
    dialog.addToExisting(before);
    if (dialog.exec() != QDialog::Accepted || !workspace.tabs().sprite())
        return;
    ClipId last;
    RigOperations(workspace).change(SpriteImportText::tr("Add frames"),
                                    [&](Rig& sprite) { last = addToSprite(sprite, dialog.description()); });
    if (!last.empty())
        workspace.select(ClipPlace{before.id, last});
}

RigId askAndAddSprite(Workspace& workspace, QWidget* window, const SpriteReceivers& receivers) {
    const QStringList paths = askForSpriteFiles(workspace, window);
    if (const std::optional<QString> described = describedSpriteAmong(paths))
        return addDescribedSprite(workspace, window, *described, receivers).added;
    const std::optional<FrameFiles> files =
        paths.isEmpty() ? std::nullopt : readFrameFiles(workspace, window, paths);
    return files ? addSpriteFromImages(workspace, window, *files, receivers).added : RigId();
}

void askAndAddFrames(Workspace& workspace, QWidget* window) {
    if (const QStringList paths = askForImages(window, workspace.document().path()); !paths.isEmpty())
        addFramesFromImages(workspace, window, paths);
}

} // namespace diorama
