#include "model/exchange/dragonbones/displays.h"

#include "model/core/text.h"
#include "model/exchange/dragonbones/skeleton_import.h"
#include "model/io/choice_text.h"
#include "model/project/schema/walk.h"
#include "model/rig/pose.h"

namespace diorama {

namespace {

/// Returns the name of the texture or armature that a display shows.
std::string pathOfDisplay(const Element& display) {
    const std::string name = display.text("name");
    return display.text("path").empty() ? name : display.text("path");
}

} // namespace

std::string typeOfDisplay(const Element& display) {
    return wordOrNumber(display, "type", {"image", "armature", "mesh", "boundingbox", "path"});
}

BlendMode blendModeOfSlot(const Element& slot, Losses& losses) {
    const std::string word =
        wordOrNumber(slot, "blendMode",
                     {"normal", "add", "alpha", "darken", "difference", "erase", "hardlight", "invert", "layer",
                      "lighten", "multiply", "overlay", "screen", "subtract"});
    if (const std::optional<BlendMode> mode = parseChoice<BlendMode>(word))
        return *mode;
    losses.add("the blend mode " + inQuotes(word) + " was not imported, so slot " + inQuotes(slot.text("name")) +
                   " uses normal blending",
               slot);
    return BlendMode::Normal;
}

Attachment readBoundingBox(const Element& display) {
    constexpr int ellipseCorners = 24;
    const std::string shape = wordOrNumber(display, "subType", {"rectangle", "ellipse", "polygon"});
    const LocalBonePose placed = localPoseOfTransform(display);
    const Vec2 size = display.pair("width", "height", {}, {0, 1e6});
    Attachment box{{}, AttachmentKind::BoundingBox};
    box.at = placed.at;
    box.angle = roundedTo(placed.angle, 9);
    box.source.line = display.line;
    if (shape == "polygon") {
        box.points = pairsUnder(display, "vertices");
        if (box.points.size() < 3 || box.points.size() > limits::polygonPoints)
            display.fail("a bounding box needs from 3 to " + std::to_string(limits::polygonPoints) + " points");
    } else if (shape == "ellipse") {
        for (int corner = 0; corner < ellipseCorners; ++corner)
            box.points.push_back(scaled(direction(360.0 * corner / ellipseCorners), size / 2));
    } else if (placed.shear != 0) {
        box.points = {-size / 2, {size.x / 2, -size.y / 2}, size / 2, {-size.x / 2, size.y / 2}};
    } else {
        box.size = roundedTo(scaled(size, {std::abs(placed.scale.x), std::abs(placed.scale.y)}), 6);
    }
    const Transform stretch = LocalBonePose{{}, 0, placed.scale, placed.shear}.frame();
    for (Vec2& point : box.points)
        point = roundedTo(Box().grown(1e6).clamp(stretch.map(point)), 6);
    // The colour is only that of the box's outline in the DragonBones editor.
    display.has("color");
    clampToRanges(box);
    return box;
}

Element::List displaysInSkin(const Element& skin, const std::string& slot) {
    for (const Element& entry : skin.all("slot"))
        if (entry.text("name") == slot)
            return entry.all("display");
    return {};
}

const Element& defaultSkinOf(const Element& armature) {
    for (const Element& skin : armature.all("skin"))
        if (skin.text("name").empty() || skin.text("name") == "default")
            return skin;
    return armature.childOrEmpty("skin");
}

std::optional<Texture> DisplayReader::textureOf(const Element& display) {
    const std::string name = pathOfDisplay(display);
    std::optional<Texture> texture = atlas_.find(name);
    if (!texture) {
        losses_.add("the image " + inQuotes(name) +
                        " was not imported, because no _tex.json beside the file contains it",
                    display);
        display.markRead();
    }
    return texture;
}

std::vector<DisplayReader::PlacedTexture> DisplayReader::imagesOf(const Element& display) {
    const std::string type = typeOfDisplay(display);
    if (display.attributes.empty())
        return {};
    if (type == "armature")
        return imagesOfArmature(display);
    if (type != "image") {
        losses_.add("a display of type " + inQuotes(type) + (depth_ > 0 ? " in a nested armature" : "") +
                        " was not imported",
                    display);
        display.markRead();
        return {};
    }
    const std::optional<Texture> texture = textureOf(display);
    if (!texture)
        return {};
    const Vec2 pivot =
        display.child("pivot") ? display.childOrEmpty("pivot").pair("x", "y", {}, {-100, 100}) : Vec2{0.5, 0.5};
    return {{*texture, localPoseOfTransform(display).frame() * Transform::place(-scaled(pivot, texture->size)) *
                           texture->placed}};
}

std::vector<DisplayReader::PlacedTexture> DisplayReader::imagesOfArmature(const Element& display) {
    constexpr std::size_t maxImages = 1000;
    const std::string name = pathOfDisplay(display);
    losses_.add("the nested armature " + inQuotes(name) +
                    " was imported as still images in its rest pose; its animations are in a rig of its own",
                display);
    const auto [found, isNew] = nested_.try_emplace(name);
    std::vector<PlacedTexture> images = found->second;
    if (++depth_ > limits::nesting)
        display.fail("armatures are nested deeper than the limit of " + std::to_string(limits::nesting));
    for (const Element& armature : root_.all("armature")) {
        if (!isNew || armature.text("name") != name)
            continue;
        Losses reportedWithItsOwnRig;
        const Rig rig = readSkeleton(armature, reportedWithItsOwnRig);
        const Pose rest = restPose(rig);
        for (const Element& slot : armature.all("slot")) {
            const Element::List displays = displaysInSkin(defaultSkinOf(armature), slot.text("name"));
            const auto index = static_cast<std::size_t>(slot.integer("displayIndex"));
            if (index >= displays.size() ||
                colorOfMultipliers(slot.childOrEmpty("color"), opacityOfSlot(slot, armature)).alpha == 0)
                continue;
            for (const PlacedTexture& inner : imagesOf(displays[index]))
                images.push_back({inner.texture, rest.of(rig, BoneId(slot.text("parent"))).frame * inner.square,
                                  inner.blend == BlendMode::Normal ? blendModeOfSlot(slot, reportedWithItsOwnRig)
                                                                   : inner.blend});
            if (images.size() > maxImages)
                display.fail("a nested armature shows more than the limit of " + std::to_string(maxImages) +
                             " images");
        }
    }
    --depth_;
    found->second = images;
    for (PlacedTexture& placedTexture : images)
        placedTexture.square = localPoseOfTransform(display).frame() * placedTexture.square;
    return images;
}

std::vector<DisplayPart> DisplayReader::partsOf(const DisplayPlace& place, const Rig& rig, const BoneId& bone) {
    std::vector<DisplayPart> parts;
    if (typeOfDisplay(place.display) != "mesh")
        for (const auto& [texture, square, blend] : imagesOf(place.display))
            parts.emplace_back(DisplayPart{partShowing(texture, square)}).part.blend = blend;
    else if (const std::optional<Texture> texture = textureOf(place.display))
        parts.push_back(readMeshDisplay(place, *texture, rig, bone, losses_));
    return parts;
}

} // namespace diorama
