#include "editor/document/clipboard.h"

#include "editor/document/level_operations.h"
#include "editor/document/operations.h"
#include "editor/document/prefab_operations.h"
#include "editor/document/rig_operations.h"
#include "editor/document/room_operations.h"
#include "editor/document/target_layer.h"
#include "model/core/error.h"
#include "model/edit/excerpt.h"
#include "model/edit/naming.h"
#include "model/edit/objects/objects.h"
#include "model/edit/prefabs/carried_copies.h"
#include "model/edit/tiles/stamps.h"
#include "model/geometry/outline.h"
#include "model/io/project_reader.h"
#include "model/io/project_writer.h"
#include "model/project/resolve.h"
#include "model/project/schema/walk.h"
#include "render/qt_types.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace diorama {
namespace {

constexpr const char* excerptFormat = "application/x-diorama+yaml";
/// This MIME type holds the top-left cell of the copied cells, as two numbers.
constexpr const char* cornerFormat = "application/x-diorama-corner";
/// This MIME type marks a copied image layer, and holds the number of layers that were behind it.
constexpr const char* layerDepthFormat = "application/x-diorama-layer-depth";

/// Returns the image layer that the user has chosen alone. It has no tiles or objects, so it is copied whole.
const Layer* chosenImageLayer(const Workspace& workspace) {
    const Layer* layer = workspace.tabs().layer();
    return layer && layer->as<ImageLayer>() && workspace.selection().as<LayerPlace>() &&
                   workspace.tabs().selectedLayers().size() == 1
               ? layer
               : nullptr;
}

Project excerptOfImageLayer(const Level& level, const Layer& layer) {
    Level holder;
    holder.id = level.id;
    // The group stays behind, so its opacity, offset and parallax go into the layer.
    Layer copied = resolved(level, layer);
    copied.group = {};
    holder.layers.append(copied);
    Project excerpt;
    excerpt.levels.append(holder);
    return excerpt;
}

void pasteImageLayer(Workspace& workspace, Layer layer, std::size_t depth) {
    const LevelId id = workspace.tabs().level()->id;
    workspace.document().apply(Clipboard::tr("Paste"), [&](Project& project) {
        SharedList<Layer>& layers = project.levels.edit(id)->layers;
        layer.id = freeId(layers, layer.id.text());
        layers.insert(std::min(depth, layers.size()), layer);
    });
    workspace.select(LayerPlace{id, layer.id});
}

/// Adds the links of the prefab copies in the selected cells to the excerpt of those cells, with their prefabs.
void addSelectedLinks(Workspace& workspace, Project& excerpt) {
    const Project& project = workspace.project();
    Level holder;
    holder.id = workspace.tabs().level()->id;
    holder.prefabCopies = RoomOperations(workspace).captureSelectedLinks();
    if (holder.prefabCopies.empty())
        return;
    excerpt.levels.append(holder);
    excerpt.prefabs = project.prefabs.filtered(
        [&](const Prefab& prefab) { return containsValue(holder.prefabCopies, prefab.id); });
}

SharedList<PrefabCopy> linksInExcerpt(const Project& excerpt) {
    return excerpt.levels.empty() ? SharedList<PrefabCopy>() : excerpt.levels[0].prefabCopies;
}

/// Leaves out the links whose prefab has changed, or is only a namesake in another project.
SharedList<PrefabCopy> linksThatFit(const Project& project, const Project& excerpt) {
    return linksInExcerpt(excerpt).filtered([&](const PrefabCopy& copy) {
        const Prefab* own = project.prefabs.find(copy.prefab);
        const Prefab* copied = excerpt.prefabs.find(copy.prefab);
        bool fits = own && copied && *own == *copied;
        forEachValue<TilesetId>(copy, [&](const TilesetId& id) { fits = fits && project.tilesets.find(id); });
        return fits;
    });
}

} // namespace

bool Clipboard::copy() {
    if (workspace_.selection().as<PrefabCopyPlace>()) {
        PrefabOperations(workspace_).copyToClipboard();
        return true;
    }
    if (workspace_.tabs().rig()) {
        RigOperations(workspace_).copy();
        return true;
    }
    const CellSet& cells = workspace_.selection().cells();
    auto data = std::make_unique<QMimeData>();
    Project excerpt;
    if (workspace_.selection().as<ObjectsPlace>()) {
        excerpt = excerptOf(workspace_.project(), *workspace_.tabs().level(), workspace_.selection().objects());
    } else if (const Layer* image = chosenImageLayer(workspace_)) {
        const Level& level = *workspace_.tabs().level();
        excerpt = excerptOfImageLayer(level, *image);
        data->setData(layerDepthFormat, QByteArray::number(static_cast<int>(*level.layers.indexOf(image->id))));
        workspace_.notices().show(tr("Copied the layer “%1”.").arg(toQt(image->id)));
    } else if (cells.empty()) {
        workspace_.notices().show(tr("Select tiles or objects first."));
        return false;
    } else if (const std::optional<Stamp> stamp = RoomOperations(workspace_).capture(cells)) {
        excerpt = excerptOf(workspace_.project(), *stamp);
        addSelectedLinks(workspace_, excerpt);
        data->setData(cornerFormat,
                      QByteArray::number(cells.bounds().min.x) + ' ' + QByteArray::number(cells.bounds().min.y));
    } else {
        return false;
    }
    data->setData(excerptFormat, QByteArray::fromStdString(projectText(excerpt, "/")));
    QGuiApplication::clipboard()->setMimeData(data.release());
    return true;
}

void Clipboard::cut() {
    if (!copy())
        return;
    if (workspace_.tabs().rig())
        RigOperations(workspace_).removeSelectedKeys();
    else if (const Layer* image = chosenImageLayer(workspace_))
        Operations(workspace_).remove(LayerPlace{workspace_.tabs().level()->id, image->id});
    else
        LevelOperations(workspace_).removeSelection(tr("Cut"));
}

void Clipboard::pasteAt(std::optional<Vec2> point) {
    if (workspace_.tabs().rig()) {
        RigOperations(workspace_).paste({});
        return;
    }
    if (PrefabOperations(workspace_).paste(point))
        return;
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    try {
        const Project excerpt = data && data->hasFormat(excerptFormat)
                                    ? parseProject(data->data(excerptFormat).toStdString(), "/")
                                    : Project();
        if (!excerpt.stamps.empty()) {
            const QList<QByteArray> corner = data->data(cornerFormat).split(' ');
            pasteCells(excerpt,
                       point ? std::nullopt
                             : std::optional(Vec2i{corner.value(0).toUShort(), corner.value(1).toUShort()}));
        } else if (!excerpt.levels.empty() && !excerpt.levels[0].layers.empty() &&
                   data->hasFormat(layerDepthFormat)) {
            pasteImageLayer(workspace_, excerpt.levels[0].layers[0], data->data(layerDepthFormat).toUShort());
        } else if (!excerpt.levels.empty()) {
            pasteObjects(excerpt, point);
        } else {
            workspace_.notices().show(tr("The clipboard contains no tiles or objects."));
        }
    } catch (const ParseError& error) {
        workspace_.notices().show(tr("The clipboard cannot be pasted: %1").arg(QString::fromUtf8(error.what())));
    }
}

void Clipboard::pasteCells(const Project& excerpt, std::optional<Vec2i> corner) {
    const CellRange target =
        corner ? CellRange{*corner, *corner + excerpt.stamps[0].size}.clippedTo(workspace_.tabs().level()->cells())
               : CellRange();
    const std::size_t oldCopyCount = workspace_.tabs().level()->prefabCopies.size();
    Stamp stamp;
    SharedList<PrefabCopy> links;
    // The tilesets come first, because they decide whether the tiles need a value layer.
    Gesture paste(workspace_.document(), tr("Paste"));
    paste.update([&](Project& project) {
        const Project adapted = addExcerptDependencies(project, excerpt);
        stamp = adapted.stamps[0];
        links = linksThatFit(project, adapted);
    });
    if (corner && !stamp.layers.empty()) {
        paste.extend([&](Project& project) {
            RoomOperations(workspace_).place(project, pieceOf(stamp), *corner, CellSet(target), links);
        });
    } else if (corner && !stamp.tilesets.empty()) {
        const TargetLayer targetLayer = TargetLayer::toPaint(workspace_.tabs(), stamp.tilesets[0]);
        if (!targetLayer.allowsEdit(workspace_.notices()))
            return;
        paste.extend([&](Project& project) {
            const Level before = *project.levels.find(targetLayer.level());
            Layer& layer = targetLayer.in(project);
            paintPattern(*layer.as<TileLayer>(), stamp, *corner, std::array{target});
            PlacedPiece placed;
            forEachValue<LayerId>(links, [&](const LayerId& source) { placed.layers[source] = layer.id; });
            placeLinks(project, before, links, placed, *corner);
        });
    }
    paste.commit();
    workspace_.selection().selectCells(CellSet(target));
    if (!corner) {
        workspace_.changePaintSettings([&](PaintSettings& paintSettings) {
            paintSettings.choose(stamp);
            paintSettings.isRandom = false;
        });
        workspace_.setTool(ToolId::Brush);
    }
    if (!corner && !links.empty())
        workspace_.notices().show(
            tr("The brush paints prefab copies without their links. Edit › Paste in Place keeps them."));
    else if (workspace_.tabs().level()->prefabCopies.size() < oldCopyCount + linksInExcerpt(excerpt).size())
        workspace_.notices().show(
            tr("Some prefab copies cannot be linked here. They become ordinary tiles and objects."));
}

void Clipboard::pasteObjects(const Project& excerpt, std::optional<Vec2> point) {
    const TargetLayer targetLayer(workspace_.tabs(), ObjectLayer());
    if (!targetLayer.allowsEdit(workspace_.notices()))
        return;
    const Vec2 tile = toVec2(workspace_.tabs().level()->tileSize);
    std::vector<ObjectId> pasted;
    workspace_.document().apply(tr("Paste"), [&](Project& project) {
        const LayerId layer = targetLayer.in(project).id;
        std::vector<std::pair<LayerId, Object>> objects;
        std::vector<Vec2> centres;
        addExcerptDependencies(project, excerpt).levels[0].forEachObject([&](const Object& object) {
            objects.emplace_back(layer, object);
            centres.push_back(aimPoint(object));
        });
        const Vec2 shift = point ? *point - Box::around(centres).centre() : Vec2{};
        for (auto& [owner, object] : objects)
            object.at = object.at + snappedTo(shift, tile) - targetLayer.offset();
        pasted = addCopies(*project.levels.edit(targetLayer.level()), objects);
    });
    if (!pasted.empty())
        workspace_.select(ObjectsPlace{targetLayer.level(), pasted});
    workspace_.setTool(ToolId::Select);
}

} // namespace diorama
