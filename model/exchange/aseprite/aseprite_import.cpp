#include "model/exchange/aseprite/aseprite_import.h"

#include "model/core/error.h"
#include "model/exchange/aseprite/compositing.h"
#include "model/exchange/aseprite/layer_parts.h"
#include "model/exchange/aseprite/sprite_description.h"
#include "model/exchange/files.h"
#include "model/project/aseprite_path.h"
#include "model/project/schema/walk.h"

#include <QFileInfo>

#include <set>

namespace diorama {

Import importAseprite(const QString& path, AsepriteLayers layers) {
    try {
        // Messages name the file as the user did.
        AsepriteFile file = readAsepriteFile({path.toStdString()});
        checkAsepritePixels(file);
        file.path = imagePathOf(path);
        Import result{};
        for (const std::string& warning : file.warnings)
            result.losses.add(warning);
        const SpriteDescription description = describeSprite(file, result.losses);
        Rig rig = layers == AsepriteLayers::Merged
                      ? buildSprite(rigIdForFile(path), description)
                      : buildRigOfLayers(rigIdForFile(path), file, description, result.losses);
        rig.asepriteFile = file.path;
        result.project.rigs.append(std::move(rig));
        return result;
    } catch (const std::bad_alloc&) {
        throw FileError(path.toStdString(), 0, outOfMemory);
    }
}

RigId rigIdForFile(const QString& path) {
    const QString name = QFileInfo(path).completeBaseName();
    return RigId(name.isEmpty() ? "sprite" : name.toStdString());
}

std::vector<Problem> findAsepriteWarnings(const Project& project) {
    std::set<std::string> files;
    forEachValue<ImagePath>(project, [&](const ImagePath& image) {
        if (const std::optional<AsepritePath> path = AsepritePath::of(image))
            files.insert(path->file.text);
    });
    std::vector<Problem> problems;
    for (const std::string& file : files) {
        const std::string prefix = QFileInfo(QString::fromStdString(file)).fileName().toStdString() + ": ";
        try {
            for (const std::string& warning : readAsepriteFile({file}).warnings)
                problems.push_back(
                    {Severity::Warning, 0, prefix + warning, ProjectPlace(), ProblemKind::Other, prefix.size()});
        } catch (const FileError&) {
            continue;
        }
    }
    return problems;
}

} // namespace diorama
