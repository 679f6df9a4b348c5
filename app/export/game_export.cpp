#include "app/export/game_export.h"

#include "app/export/text_export.h"
#include "model/core/error.h"
#include "model/io/project_writer.h"
#include "model/present/session/key_hints.h"
#include "model/project/aseprite_path.h"
#include "model/project/reachable_levels.h"
#include "model/project/schema/walk.h"
#include "render/images/image_store.h"
#include "render/qt_types.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QImageReader>

namespace diorama {

namespace {

/// Returns the folder that holds the player program. It is under the `lib` beside the editor's `bin`, both in the
/// build folder and in an installation.
QDir playerFolder() {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../lib/diorama/player");
}

void addPlayerProgram(Export& result, const QDir& folder) {
    const QDir source = playerFolder();
    if (!source.exists(playerProgramName))
        throw FileError(source.filePath(playerProgramName).toStdString(), 0,
                        "the game player program is missing from this installation of Diorama");
    result.files.push_back(
        {folder.filePath(playerProgramName), readFile(source.filePath(playerProgramName)), true});
    for (const QFileInfo& library : QDir(source.filePath("lib")).entryInfoList(QDir::Files))
        result.files.push_back({folder.filePath("lib/" + library.fileName()), readFile(library.filePath())});
}

/// Copies the project's images into the game as PNG, which is the only format that the player program reads.
/// Throws FileError if an image cannot be read.
void addArt(Export& result, Project& project, const QDir& folder) {
    // A property may name any kind of file, so only the uses outside properties require a readable image.
    std::map<std::string, int> usesAsImage;
    forEachValue<ImagePath>(project, [&](const ImagePath& file) { ++usesAsImage[file.text]; });
    forEachValue<Property>(project, [&](const Property& property) {
        forEachValue<ImagePath>(property, [&](const ImagePath& file) { --usesAsImage[file.text]; });
    });
    UniqueFileNames art(folder.filePath("art"));
    ImageStore images;
    const auto copyOf = [&](const ImagePath& file) {
        images.forgetPixels();
        const QImage& image = usesAsImage[file.text] > 0 ? images.required(file) : images.image(file);
        if (image.isNull() || QImageReader::imageFormat(toQt(file.text)) == "png")
            return art.copyInto(result, file);
        result.files.push_back({art.take(imageStemOf(file), ".png"), pngOf(image)});
        return imagePathOf(result.files.back().path);
    };
    std::map<std::string, ImagePath> copies{{"", {}}};
    changeValues<ImagePath>(project, [&](ImagePath& file) {
        if (!copies.contains(file.text))
            copies[file.text] = copyOf(file);
        file = copies[file.text];
    });
}

QByteArray readmeFor(const Project& project) {
    const Input buttons = buttonsUsedFrom(project, startLevelOf(project)->id);
    std::string text = project.name + "\n\nStart ./" + playerProgramName.toStdString() +
                       " on Linux. It needs SDL 2, which most systems have\n"
                       "(on Debian and Ubuntu, the package libsdl2-2.0-0).\n\n";
    for (const KeyHint& hint : keyHintsFor(buttons))
        text += hint.longText() + ".\n";
    text += keyNameOf(SessionCommand::Pause) + " pauses, or plays again at the end.\n" +
            keyNameOf(SessionCommand::Restart) + " restarts.\n" + keyNameOf(SessionCommand::FullScreen) +
            " fills the screen.\n" + keyNameOf(SessionCommand::Quit) + " quits.\n\nA gamepad works too: ";
    for (const auto& [button, words] : {std::pair(Button::Left, "the cross or the left stick moves, "),
                                        {Button::Jump, "A jumps, "},
                                        {Button::Action, "X or B acts, "},
                                        {Button::Dash, "the right shoulder dashes, "},
                                        {Button::Attack, "Y attacks, "}})
        text += buttons.has(button) ? words : "";
    return QByteArray::fromStdString(text + "Start pauses.\n");
}

} // namespace

Export planGame(Project project, const QString& folder, const QString& title) {
    const QDir root(folder);
    const QString path = root.filePath(gameFileName);
    if (project.levels.empty())
        throw FileError(folder.toStdString(), 0, "cannot be written: the project has no level");
    Export result{.layout = ExportLayout::Game};
    warnAboutConflicts(std::exchange(project.conflicts, {}), result.losses);
    addPlayerProgram(result, root);
    addTextImages(result, project, root);
    project.replay.reset();
    for (std::size_t index = 0; index < project.rigs.size(); ++index)
        project.rigs.editAt(index).asepriteFile = {};
    project.name = project.name.empty() ? title.toStdString() : project.name;
    addArt(result, project, root);
    result.files.push_back({path, QByteArray::fromStdString(projectText(project, realFolderOf(path)))});
    result.files.push_back({root.filePath(readmeName), readmeFor(project)});
    return result;
}

} // namespace diorama
