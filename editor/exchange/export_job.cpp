#include "editor/exchange/export_job.h"

#include "app/export/export_writer.h"
#include "app/export/game_export.h"
#include "model/core/text.h"
#include "render/qt_types.h"
#include "render/renderer.h"

#include <stdexcept>

namespace diorama {

namespace {

template <class Kind>
const Kind& findOrThrow(const SharedList<Kind>& list, const Id<Kind>& id) {
    if (const Kind* found = list.find(id))
        return *found;
    throw std::runtime_error("The project no longer has the " + lowerCase(Schema<Kind>::title) + ' ' +
                             inQuotes(id.text()) + '.');
}

} // namespace

Export ExportJob::build(const Project& project, const QString& title) const {
    if (kind == ExportKind::LevelImage) {
        const World start(compile(project, findOrThrow(project.levels, settings.level), project.seed));
        return {{{settings.path, pngOf(Renderer().renderImage(start, 1, {}))}}};
    }
    if (kind == ExportKind::Sprites) {
        const Rig& rig = findOrThrow(project.rigs, settings.rig);
        if (!sprites.clip.empty())
            findOrThrow(rig.clips, sprites.clip);
        if (rig.clips.empty())
            throw std::runtime_error("The rig " + inQuotes(rig.id.text()) + " no longer has any clips.");
        ImageStore images;
        return spriteFiles(drawSprites(images, rig, sprites), sprites, settings.path);
    }
    if (kind == ExportKind::Game)
        return planGame(project, settings.path, title);
    return kind == ExportKind::Collected ? planProjectWithImages(project, settings.path)
                                         : withSheetsDrawn(planExport(project, settings, probeImageFile));
}

QVariantMap ExportJob::toVariantMap() const {
    return {{"kind", static_cast<int>(kind)},
            {"path", settings.path},
            {"level", toQt(settings.level)},
            {"tileset", toQt(settings.tileset)},
            {"rig", toQt(settings.rig)},
            {"encoding", indexOfChoice(exportEncodings, settings.encoding)},
            {"json", settings.jsonMaps},
            {"copies", settings.copiesImages},
            {"clip", toQt(sprites.clip)},
            {"skin", toQt(sprites.skin)},
            {"rate", sprites.framesPerSecond},
            {"scale", sprites.scale},
            {"format", indexOfChoice(exportSpriteFormats, sprites.format)},
            {"trim", sprites.trims},
            {"padding", sprites.padding},
            {"written", written},
            {"warned", warnings}};
}

ExportJob ExportJob::fromVariantMap(const QVariantMap& map) {
    const auto text = [&](const char* key) { return map[key].toString().toStdString(); };
    return {static_cast<ExportKind>(map["kind"].toInt()),
            {map["path"].toString(), LevelId(text("level")), TilesetId(text("tileset")), RigId(text("rig")),
             exportEncodings.at(map["encoding"].toUInt() % exportEncodings.size()), map["json"].toBool(),
             map["copies"].toBool()},
            {ClipId(text("clip")), SkinId(text("skin")), map["rate"].toDouble(), map["scale"].toDouble(),
             exportSpriteFormats.at(map["format"].toUInt() % exportSpriteFormats.size()), map["trim"].toBool(),
             map["padding"].toInt()},
            map["written"].toMap(),
            map["warned"].toStringList()};
}

} // namespace diorama
