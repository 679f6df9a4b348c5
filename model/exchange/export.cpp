#include "model/exchange/export.h"

#include "model/autotile/plain_layers.h"
#include "model/core/error.h"
#include "model/core/text.h"
#include "model/exchange/dragonbones/rig_export.h"
#include "model/exchange/tiled/tiled_export.h"
#include "model/io/project_writer.h"
#include "model/project/aseprite_path.h"
#include "model/project/schema/walk.h"

#include <QDir>
#include <QRegularExpression>

namespace diorama {

namespace {

/// Returns the record with this id, or the first record if the id is empty. Throws FileError if there is no such
/// record.
template <class Kind>
const Kind& chosenForExport(const SharedList<Kind>& list, const Id<Kind>& id, const QString& path) {
    if (const Kind* found = id.empty() && !list.empty() ? &list[0] : list.find(id))
        return *found;
    throw FileError(path.toStdString(), 0,
                    "cannot be written: the project has no " + lowerCase(Schema<Kind>::title) +
                        (id.empty() ? "" : ' ' + inQuotes(id.text())));
}

Export planInFormat(const Project& project, const ExportSettings& settings, const ImageProbe& probe) {
    switch (foreignFormatOf(settings.path).value()) {
    case ForeignFormat::TiledMap:
        return exportTiledMap(project, chosenForExport(project.levels, settings.level, settings.path), settings,
                              probe);
    case ForeignFormat::TiledTileset:
        return exportTiledTileset(project, chosenForExport(project.tilesets, settings.tileset, settings.path),
                                  settings, probe);
    case ForeignFormat::TiledWorld:
        chosenForExport(project.levels, {}, settings.path);
        return exportTiledWorld(project, settings, probe);
    case ForeignFormat::DragonBones:
        break;
    }
    chosenForExport(project.rigs, settings.rig, settings.path);
    return exportDragonBones(project, settings, probe);
}

} // namespace

std::optional<ForeignFormat> foreignFormatOf(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (path.endsWith("_ske.json", Qt::CaseInsensitive))
        return ForeignFormat::DragonBones;
    if (suffix == "tmx" || suffix == "tmj" || suffix == "json")
        return ForeignFormat::TiledMap;
    if (suffix == "tsx" || suffix == "tsj")
        return ForeignFormat::TiledTileset;
    return suffix == "world" ? std::optional(ForeignFormat::TiledWorld) : std::nullopt;
}

Export planExport(Project project, const ExportSettings& settings, const ImageProbe& probe) {
    const SharedList<Conflict> conflicts = std::exchange(project.conflicts, {});
    const bool losesRules =
        !project.autoRules.empty() && (foreignFormatOf(settings.path) == ForeignFormat::TiledMap ||
                                       foreignFormatOf(settings.path) == ForeignFormat::TiledWorld);
    Export plan = planInFormat(losesRules ? withPlainLayers(project) : project, settings, probe);
    if (losesRules)
        plan.losses.add("auto-layers were exported as plain layers, without their rules");
    warnAboutConflicts(conflicts, plan.losses);
    return plan;
}

QString UniqueFileNames::take(const std::string& stem, const QString& suffix) {
    static const QRegularExpression unsafe(R"(^\.|[\x00-\x1f/\\:*?\x22<>|])");
    constexpr int maxLength = 60;
    const QString safe = stem.empty() ? "_" : QString::fromStdString(stem).left(maxLength).replace(unsafe, "_");
    QString name = safe + suffix;
    for (int number = 2; !taken_.insert(name.toCaseFolded()).second; ++number)
        name = safe + '-' + QString::number(number) + suffix;
    return QDir(folder_).filePath(name);
}

ImagePath UniqueFileNames::copyInto(Export& result, const ImagePath& file) {
    if (const ImagePath whole = fileOf(file); whole != file)
        return withFile(file, copyInto(result, whole));
    const auto [found, isNew] = copies_.try_emplace(file.text, file);
    if (!isNew || file.empty())
        return found->second;
    const QFileInfo source(QString::fromStdString(file.text));
    if (!source.isFile() || !source.isReadable()) {
        result.losses.add(file.text + " cannot be read, so it was not copied");
        return file;
    }
    result.files.push_back(
        {take(source.completeBaseName().toStdString(), source.suffix().isEmpty() ? "" : '.' + source.suffix()),
         readFile(source.filePath())});
    return found->second = imagePathOf(result.files.back().path);
}

void warnAboutConflicts(const SharedList<Conflict>& conflicts, Losses& losses) {
    if (!conflicts.empty())
        losses.add("unresolved merge conflicts were not exported; the export uses the current version of each");
}

Export planProjectWithImages(Project project, const QString& path) {
    Export result{{{path, {}}}};
    warnAboutConflicts(std::exchange(project.conflicts, {}), result.losses);
    UniqueFileNames art(QFileInfo(path).dir().filePath(projectBaseName(path) + ".art"));
    changeValues<ImagePath>(project, [&](ImagePath& file) { file = art.copyInto(result, file); });
    result.files.front().bytes = QByteArray::fromStdString(projectText(project, realFolderOf(path)));
    return result;
}

} // namespace diorama
