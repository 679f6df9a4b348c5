#include "editor/rig/part_import.h"

#include "editor/document/rig_operations.h"
#include "editor/rig/canvas_skeleton.h"
#include "editor/rig/image_regions.h"
#include "model/edit/rigs/deform.h"
#include "model/edit/rigs/meshes.h"
#include "model/edit/rigs/rigs.h"
#include "model/edit/rigs/weights.h"
#include "model/exchange/files.h"
#include "model/geometry/outline.h"
#include "render/images/image_store.h"
#include "render/painter/graphic_painter.h"
#include "render/qt_types.h"

#include <QDir>

namespace diorama {

namespace {

struct PartImport {
    Q_DECLARE_TR_FUNCTIONS(PartImport)
};

QStringList imageFilesIn(const QStringList& paths) {
    QStringList files;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            files << path;
            continue;
        }
        for (const QFileInfo& entry : QDir(path).entryInfoList(QDir::Files, QDir::Name))
            if (isImageFile(entry.filePath()))
                files << entry.filePath();
    }
    return files;
}

/// Loads an image. If the file cannot be read, this tells the user and returns a null image.
QImage loadImageOrNotify(Workspace& workspace, const QString& file) {
    ImageStore& images = workspace.rendering().renderer().images();
    if (const std::variant<Vec2i, std::string> size = images.probe()(imagePathOf(file));
        std::holds_alternative<std::string>(size))
        workspace.notices().show(
            PartImport::tr("Cannot read %1: %2").arg(file, toQt(std::get<std::string>(size))));
    return images.image(imagePathOf(file));
}

/// Returns a part that shows `region` of the image. The part's position is the region's position in the image.
Part imagePart(const QString& file, const CellRange& region, bool isWhole) {
    Part part;
    part.id = PartId(QFileInfo(file).completeBaseName().toStdString());
    part.shape = PartShape::Image;
    part.image = imagePathOf(file);
    part.regionAt = isWhole ? Vec2i{} : region.min;
    part.regionSize = isWhole ? Vec2i{} : region.size();
    part.size = toVec2(region.size());
    part.at = boxOf(region, {1, 1}).centre();
    return part;
}

void arrangeInRows(std::vector<Part>& parts) {
    double area = 0;
    for (const Part& part : parts)
        area += part.size.x * part.size.y;
    const double gap = std::ceil(std::sqrt(area) / 20);
    Box row;
    for (Part& part : parts) {
        if (row.max.x > 1.6 * std::sqrt(area))
            row = Box::at({0, row.max.y + gap}, {});
        part.at = Vec2{row.max.x, row.min.y} + part.size / 2;
        row = row.including(part.at + part.size / 2 + Vec2{gap, 0});
    }
}

/// Adds parts without attaching them to bones. The group is placed so that it stands on the origin, or beside the
/// rig's existing parts.
void addUnattachedParts(Workspace& workspace, std::vector<Part> parts) {
    const Rig& rig = *workspace.tabs().rig();
    Box all = Box::centred(parts[0].at, parts[0].size);
    for (const Part& part : parts)
        all = all.including(part.at - part.size / 2).including(part.at + part.size / 2);
    const double beside =
        rig.parts.empty() ? 0 : boundsOf(rigShapes(rig, restPose(rig))).max.x + all.size().x * 0.6;
    const Vec2 offset = roundedTo(Vec2{beside - all.centre().x, -all.max.y}, 0);
    RigOperations(workspace).change(PartImport::tr("Add images"), [&](Rig& edited) {
        for (Part& part : parts) {
            part.at = part.at + offset;
            addPart(edited, {}, part);
        }
    });
    workspace.setTool(ToolId::MovePart);
    workspace.reveal(workspace.tabs().rig()->id);
    workspace.notices().show(PartImport::tr("Arrange the parts, then press B and draw a bone along each part."));
}

} // namespace

void addImageParts(Workspace& workspace, const QStringList& paths, Vec2 at) {
    workspace.rendering().reloadImages();
    std::vector<Part> parts;
    std::set<std::pair<int, int>> sizes;
    const QStringList files = imageFilesIn(paths);
    for (const QString& file : files) {
        const QImage image = loadImageOrNotify(workspace, file);
        if (image.isNull())
            return;
        const CellRange whole{{}, fromQt(image.size())};
        const CellRange shown = visibleBounds(image);
        const bool isWhole =
            shown.empty() || 2.0 * shown.size().x * shown.size().y > 1.0 * image.width() * image.height();
        parts.push_back(imagePart(file, isWhole ? whole : shown.grown(1).clippedTo(whole), isWhole));
        sizes.emplace(image.width(), image.height());
    }
    if (parts.empty()) {
        workspace.notices().show(PartImport::tr("There are no images in %1.").arg(paths.join(", ")));
    } else if (parts.size() > 1) {
        if (sizes.size() > 1 ||
            std::ranges::all_of(parts, [](const Part& part) { return part.regionSize == Vec2i{}; }))
            arrangeInRows(parts);
        addUnattachedParts(workspace, parts);
    } else {
        workspace.showRestPose();
        const CanvasSkeleton skeleton(workspace);
        Part& part = parts[0];
        part.at = roundedTo(at, 0);
        if (const std::optional<std::size_t> bone = skeleton.nearestBone(at))
            part.bone = skeleton.rig().bones[*bone].id;
        RigOperations(workspace).change(PartImport::tr("Attach image"),
                                        [&](Rig& rig) { part.id = addPart(rig, skeleton.pose(), part); });
        workspace.select(PartPlace{skeleton.rig().id, part.id});
    }
}

void addAtlasParts(Workspace& workspace, const QString& file) {
    workspace.rendering().reloadImages();
    const QImage image = loadImageOrNotify(workspace, file);
    std::vector<Part> parts;
    for (const CellRange& island : islandsOf(image))
        parts.push_back(imagePart(file, island, false));
    if (!parts.empty())
        addUnattachedParts(workspace, parts);
    else if (!image.isNull())
        workspace.notices().show(PartImport::tr("%1 is completely transparent.").arg(file));
}

void makeMesh(Workspace& workspace, int points) {
    const Part part = *workspace.selection().inRig<Part>();
    const Mesh mesh =
        meshWithin(outlineOf(pictureOf(workspace.rendering().renderer().images(), shownImage(part, {}, {}))),
                   part.size, points);
    if (mesh.triangles.empty()) {
        workspace.notices().show(
            PartImport::tr("A mesh cannot be made for “%1”, because it has no visible pixels.")
                .arg(toQt(part.id)));
        return;
    }
    RigOperations(workspace).change(PartImport::tr("Create mesh"), [&](Rig& rig) {
        replaceMesh(rig, part.id, mesh);
        applyAutoWeights(rig, part.id);
    });
}

} // namespace diorama
