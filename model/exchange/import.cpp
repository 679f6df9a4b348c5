#include "model/exchange/import.h"

#include "model/core/error.h"
#include "model/edit/tiles/paint.h"
#include "model/exchange/aseprite/aseprite_import.h"
#include "model/exchange/aseprite/sheet_import.h"
#include "model/exchange/dragonbones/rig_import.h"
#include "model/exchange/element_text.h"
#include "model/exchange/files.h"
#include "model/exchange/ldtk/ldtk_import.h"
#include "model/exchange/tiled/dialects.h"
#include "model/exchange/tiled/tiled_import.h"
#include "model/project/aseprite_path.h"

#include <QFileInfo>

namespace diorama {

namespace {

Import importJson(const QString& path, const ImageProbe& probe) {
    Element root = readJson(path);
    if (root.has("diorama"))
        return {loadProject(path)};
    if (root.child("armature") || root.has("armature"))
        return importDragonBones(root, probe);
    if (root.child("defs"))
        return importLdtk(root);
    if (isAsepriteSheet(root))
        return importAsepriteSheet(root);
    if (root.child("SubTexture"))
        root.fail("this is a DragonBones atlas; choose the _ske.json file beside it");
    if (root.has("pxWid"))
        root.fail("this is one level of an LDtk project; choose the project's .ldtk file");
    if (root.child("maps") || root.child("patterns") || root.text("type") == "world")
        return importTiledWorld(root, probe);
    if (!root.has("tilewidth") && root.text("type") != "template")
        root.fail("not a Tiled, LDtk or DragonBones file, and not a sprite sheet");
    return importTiled(fromTiledJson(std::move(root)), probe);
}

} // namespace

bool hasForeignSuffix(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    return isTiledXml(path) || hasAsepriteSuffix(path.toStdString()) ||
           QStringList{"tmj", "tsj", "tj", "json", "world", "ldtk", "ldtkl", "dbbin"}.contains(suffix);
}

Import importFile(const QString& path, const ImageProbe& probe) {
    if (!hasForeignSuffix(path))
        return {loadProject(path)};
    if (hasAsepriteSuffix(path.toStdString()))
        return importAseprite(path);
    if (path.endsWith(".dbbin", Qt::CaseInsensitive))
        throw FileError(path.toStdString(), 0, "a binary DragonBones file cannot be read; export it as JSON");
    try {
        return isTiledXml(path) ? importTiled(readTiledFile(path), probe) : importJson(path, probe);
    } catch (const std::bad_alloc&) {
        throw FileError(path.toStdString(), 0, outOfMemory);
    }
}

Vec2i probedSize(const ImageProbe& probe, const ImagePath& image) {
    const std::variant<Vec2i, std::string> answer = probe(image);
    return std::holds_alternative<Vec2i>(answer) ? std::get<Vec2i>(answer) : Vec2i{};
}

std::size_t tilesetIndexInLayer(TileLayer& layer, const TilesetId& tileset, const Element& where) {
    const std::optional<Cell> cell = cellFor(layer, tileset, 0);
    if (!cell)
        where.fail("the layer uses more than the limit of " + std::to_string(limits::tilesetsPerLayer) +
                   " tilesets");
    return cell->slot();
}

} // namespace diorama
