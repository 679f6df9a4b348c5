#include "model/exchange/dragonbones/slot_export.h"

#include "model/exchange/dragonbones/export_warnings.h"
#include "model/exchange/element_text.h"
#include "model/exchange/import.h"
#include "model/rig/skinning.h"

#include <QFileInfo>

#include <algorithm>
#include <stdexcept>

namespace diorama {

namespace {

constexpr int displayDecimals = 6;

void appendMatrix(std::vector<double>& numbers, const Transform& frame) {
    for (const Vec2 column : {frame.xAxis, frame.yAxis, frame.origin})
        numbers.insert(numbers.end(), {roundedTo(column.x, 9), roundedTo(column.y, 9)});
}

void writeWeights(Element& display, const Rig& rig, const Part& part) {
    const Pose rest = restPose(rig);
    std::set<std::size_t> used;
    std::vector<double> weights;
    for (std::size_t point = 0; point < part.mesh->points.size(); ++point) {
        std::map<std::size_t, double> shares;
        double sum = 0;
        for (const BoneWeights& list : part.mesh->weights)
            if (const std::optional<std::size_t> bone = rig.bones.indexOf(list.bone);
                bone && point < list.values.size() && list.values[point] > 0) {
                shares[*bone] += list.values[point];
                sum += list.values[point];
            }
        if (shares.empty())
            shares[rig.bones.indexOf(part.bone).value()] = sum = 1;
        weights.push_back(static_cast<double>(shares.size()));
        for (const auto& [bone, share] : shares) {
            weights.insert(weights.end(), {static_cast<double>(bone), roundedTo(share / sum, displayDecimals)});
            used.insert(bone);
        }
    }
    // A bone that is scaled to nothing at rest could not carry the vertices, so any other frame is used then.
    const Transform& own = rest.of(rig, part.bone).frame;
    const Transform slot = cross(own.xAxis, own.yAxis) == 0 ? Transform() : own;
    std::vector<double> slotPose;
    appendMatrix(slotPose, slot);
    std::vector<double> bonePoses;
    for (const std::size_t bone : used) {
        const auto list = std::ranges::find(part.mesh->weights, rig.bones[bone].id, &BoneWeights::bone);
        const bool hasBindPose = list != part.mesh->weights.end() && list->bind.size() == 3;
        bonePoses.push_back(static_cast<double>(bone));
        appendMatrix(bonePoses, hasBindPose ? slot * part.frame() *
                                                  Transform{list->bind[1], list->bind[2], list->bind[0]}.inverse()
                                            : rest.bones[bone].frame);
    }
    display.setNumbers("weights", weights).setNumbers("slotPose", slotPose).setNumbers("bonePose", bonePoses);
}

void writeMesh(Element& display, const Rig& rig, const Part& part) {
    const Mesh& mesh = *part.mesh;
    std::vector<double> vertices;
    std::vector<double> uvs;
    for (const Vec2 point : meshPointsInPart(rig, restPose(rig), part)) {
        const Vec2 vertex = roundedTo(part.frame().map(point), displayDecimals);
        vertices.insert(vertices.end(), {vertex.x, vertex.y});
    }
    for (const Vec2 point : mesh.points)
        uvs.insert(uvs.end(), {point.x, point.y});
    std::vector<double> triangles;
    for (const MeshTriangle& triangle : trianglesOf(mesh))
        for (const std::size_t corner : triangle)
            triangles.push_back(static_cast<double>(corner));
    std::vector<double> edges;
    for (int point = 0; point < mesh.outline; ++point)
        edges.insert(edges.end(), {1.0 * point, 1.0 * ((point + 1) % mesh.outline)});
    display.set("type", "mesh").setNumber("width", part.size.x).setNumber("height", part.size.y);
    display.setNumbers("vertices", vertices)
        .setNumbers("uvs", uvs)
        .setNumbers("triangles", triangles)
        .setNumbers("edges", edges);
    if (!mesh.weights.empty())
        writeWeights(display, rig, part);
}

/// Returns the atlas piece that shows a part. Circles and boxes become white images, which their slots tint.
Sheet::Piece pieceOfPart(const Part& part, const ImageSwap& shown, const ImageProbe& probe, Losses& losses) {
    if (isColoured(part)) {
        const int side =
            isCircle(part) ? static_cast<int>(std::clamp(std::ceil(4 * part.radius), 16.0, 512.0)) : 32;
        return {.rect = {{}, {side, side}}, .color = {0xffffff}, .isRound = isCircle(part)};
    }
    const CellRange region = regionOf(shown, probedSize(probe, shown.image));
    if (!region.empty())
        return {{{}, region.size()}, shown.image, region.min};
    losses.add("an image of " + titledName(part.id) + " cannot be read, so it was exported as transparent");
    return {.rect = {{}, {1, 1}}, .color = {0, 0}};
}

void writeImage(Element& display, const Rig& rig, const Part& part, const ImageSwap& shown,
                const Sheet::Piece& piece) {
    if (isMeshed(part) && !trianglesOf(*part.mesh).empty() && shown.size != Vec2{}) {
        writeMesh(display, rig, part);
        return;
    }
    const Box box = isImage(part) ? boxOfShown(part, shown) : part.box();
    const Vec2 at = roundedTo(part.frame().map(box.centre()), displayDecimals);
    const Vec2 scale = roundedTo({box.size().x / piece.rect.size().x * (part.flipX ? -1 : 1),
                                  box.size().y / piece.rect.size().y * (part.flipY ? -1 : 1)},
                                 9);
    display.add("transform")
        .setNumber("x", at.x, 0)
        .setNumber("y", at.y, 0)
        .setNumber("skX", part.angle, 0)
        .setNumber("skY", part.angle, 0)
        .setNumber("scX", scale.x, 1)
        .setNumber("scY", scale.y, 1);
}

void writeBoundingBox(Element& display, const Attachment& box) {
    display.set("name", box.id.text())
        .set("type", "boundingBox")
        .set("subType", isRectangle(box) ? "rectangle" : "polygon");
    std::vector<double> vertices;
    for (const Vec2 point : box.points)
        vertices.insert(vertices.end(), {point.x, point.y});
    if (isRectangle(box))
        display.setNumber("width", box.size.x).setNumber("height", box.size.y);
    else
        display.setNumbers("vertices", vertices);
    display.add("transform")
        .setNumber("x", box.at.x, 0)
        .setNumber("y", box.at.y, 0)
        .setNumber("skX", box.angle, 0)
        .setNumber("skY", box.angle, 0);
}

/// Adds a slot for each part, and then one for each box. The boxes come last, so that a part's slot has the
/// part's number in draw order keys.
std::vector<WrittenSlots::BoxSlot> writeSlotList(Element& armature, const Rig& rig) {
    UniqueNames names;
    for (const Part& part : rig.parts) {
        Element& slot = armature.addItem("slot")
                            .set("name", names.take(part.id.text()))
                            .set("parent", part.bone.text())
                            .setNumber("displayIndex", part.isShown ? displayIndexOf(part, part.restSwap) : -1, 0);
        if (part.blend != BlendMode::Normal)
            slot.set("blendMode", std::string(choiceOf(part.blend).key));
        addMultipliers(slot, "color", restColor(part));
    }
    std::vector<WrittenSlots::BoxSlot> boxes;
    for (const Attachment& box : rig.attachments) {
        if (isPoint(box))
            continue;
        boxes.push_back({box.id, names.take(box.id.text())});
        armature.addItem("slot")
            .set("name", boxes.back().slot)
            .set("parent", box.bone.text())
            .setNumber("displayIndex", box.isOn ? 0 : -1, 0);
    }
    return boxes;
}

} // namespace

std::string AtlasPacker::add(const Sheet::Piece& piece, const std::string& wantedName) {
    const auto found = std::ranges::find(pieces_, piece, &std::pair<std::string, Sheet::Piece>::second);
    return found != pieces_.end() ? found->first : pieces_.emplace_back(names_.take(wantedName), piece).first;
}

void AtlasPacker::finish(Export& result, const QString& stem) {
    constexpr int gap = 2;
    std::ranges::stable_sort(pieces_, std::greater(),
                             [](const auto& entry) { return entry.second.rect.size().y; });
    double area = 0;
    int width = 1;
    for (const auto& [name, piece] : pieces_) {
        area += 1.0 * (piece.rect.size().x + gap) * (piece.rect.size().y + gap);
        width = std::max(width, piece.rect.size().x + 2 * gap);
    }
    width = std::max(width, static_cast<int>(std::min(1.2 * std::sqrt(area), 1.0 * limits::imageSide)));
    Sheet sheet{stem + "_tex.png", {width, gap}};
    Element atlas;
    Vec2i next{gap, gap};
    for (auto [name, piece] : pieces_) {
        if (next.x + piece.rect.size().x + gap > width)
            next = {gap, sheet.size.y};
        piece.rect = piece.rect.movedBy(next);
        atlas.addItem("SubTexture")
            .set("name", name)
            .setNumber("x", next.x)
            .setNumber("y", next.y)
            .setNumber("width", piece.rect.size().x)
            .setNumber("height", piece.rect.size().y);
        next.x = piece.rect.max.x + gap;
        sheet.size.y = std::max(sheet.size.y, piece.rect.max.y + gap);
        if (std::max(width, sheet.size.y) > limits::imageSide)
            throw std::length_error("the images do not fit in one atlas of " + std::to_string(limits::imageSide) +
                                    " pixels per side");
        sheet.pieces.push_back(piece);
    }
    atlas.set("name", QFileInfo(stem).fileName().toStdString())
        .set("imagePath", QFileInfo(sheet.path).fileName().toStdString())
        .setNumber("width", width)
        .setNumber("height", sheet.size.y);
    result.files.push_back({stem + "_tex.json", jsonText(atlas)});
    result.sheets.push_back(sheet);
}

std::vector<std::string> displayNamesOf(const Part& part) {
    std::vector<std::string> names{""};
    for (const ImageSwap& swap : part.swaps)
        if (isImage(part) && swap.size != Vec2{} && std::ranges::count(names, swap.name) == 0)
            names.push_back(swap.name);
    return names;
}

int displayIndexOf(const Part& part, const std::string& swap) {
    const std::vector<std::string> names = displayNamesOf(part);
    const auto found = std::ranges::find(names, swap);
    return found != names.end() ? static_cast<int>(found - names.begin())
           : isImage(part) && std::ranges::count(part.swaps, swap, &ImageSwap::name) > 0 ? -1
                                                                                         : 0;
}

void addMultipliers(Element& owner, const std::string& key, Color color) {
    const auto percent = [](std::uint32_t channel) { return std::round((channel & 0xffU) / 2.55); };
    if (color != Color{0xffffff})
        owner.add(key)
            .setNumber("aM", percent(color.alpha), 100)
            .setNumber("rM", percent(color.rgb >> 16U), 100)
            .setNumber("gM", percent(color.rgb >> 8U), 100)
            .setNumber("bM", percent(color.rgb), 100);
}

WrittenSlots writeSlots(Element& armature, const Rig& rig, AtlasPacker& atlas, const ImageProbe& probe,
                        Losses& losses) {
    WrittenSlots written{{}, writeSlotList(armature, rig)};
    const auto writeSkin = [&](const SkinId& id) {
        const std::string skinName = id.text() == "default" ? "default skin" : id.text();
        Element& skin = armature.addItem("skin").set("name", skinName);
        for (const Part& part : rig.parts) {
            if (!id.empty() && std::ranges::count(part.swaps, id, &ImageSwap::skin) == 0)
                continue;
            Element& slot = skin.addItem("slot").set("name", part.id.text());
            // Mesh keys find their display by its name.
            UniqueNames displayNames;
            for (const std::string& name : displayNamesOf(part)) {
                const ImageSwap shown = shownImage(part, name, id);
                const Sheet::Piece piece = pieceOfPart(part, shown, probe, losses);
                Element& display =
                    slot.addItem("display").set("name", displayNames.take(name.empty() ? part.id.text() : name));
                display.set("path", atlas.add(piece, rig.id.text() + '/' + part.id.text() +
                                                         (name.empty() ? "" : '-' + name)));
                writeImage(display, rig, part, shown, piece);
                if (display.has("vertices"))
                    written.meshes.push_back({part.id, skinName, display.text("name")});
            }
        }
        for (std::size_t index = 0; id.empty() && index < written.boxes.size(); ++index)
            writeBoundingBox(skin.addItem("slot").set("name", written.boxes[index].slot).addItem("display"),
                             *rig.attachments.find(written.boxes[index].attachment));
    };
    writeSkin({});
    for (const Skin& skin : rig.skins)
        writeSkin(skin.id);
    return written;
}

} // namespace diorama
