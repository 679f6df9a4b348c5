#include "model/exchange/aseprite/layer_parts.h"

#include "model/core/text.h"
#include "model/edit/naming.h"
#include "model/edit/rigs/keys.h"
#include "model/edit/rigs/sprite_frames.h"
#include "model/exchange/aseprite/compositing.h"
#include "model/project/aseprite_path.h"

#include <tuple>

namespace diorama {

namespace {

/// The name of the image swap for the frames in which a layer is empty.
constexpr const char* emptyLayerSwap = "empty";

/// What one layer shows in one frame.
struct LayerPicture {
    /// The first frame that shows the same picture in the same place.
    std::size_t frame = 0;
    CellRange region{};
    /// How far the picture is moved on the canvas, because the pivot moves.
    Vec2 shift{};

    std::string swapName() const { return region.empty() ? emptyLayerSwap : std::to_string(frame + 1); }
    Box box() const { return Box::at(toVec2(region.min) + shift, toVec2(region.size())); }
};

std::optional<BlendMode> partBlendOf(AsepriteBlend blend) {
    switch (blend) {
    case AsepriteBlend::Multiply:
        return BlendMode::Multiply;
    case AsepriteBlend::Screen:
        return BlendMode::Screen;
    case AsepriteBlend::Addition:
        return BlendMode::Add;
    default:
        return std::nullopt;
    }
}

class LayerRigUpdater {
public:
    LayerRigUpdater(Rig& rig, const AsepriteFile& file, const AsepriteFile* former,
                    const SpriteDescription& description)
        : rig_(rig),
          file_(file),
          former_(former),
          description_(description),
          sprite_(buildSprite({}, description)) {}

    void updateParts() {
        for (std::size_t index = 0; index < rig_.parts.size(); ++index)
            if (const std::optional<std::size_t> layer = layerOf(rig_.parts[index]))
                showLayer(rig_.parts.editAt(index), *layer);
        std::size_t position = 0;
        for (std::size_t layer = 0; layer < file_.layers.size(); ++layer) {
            const auto part = std::ranges::find(parts_, layer, &LayerPart::layer);
            if (part != parts_.end())
                position = *rig_.parts.indexOf(part->id) + 1;
            else if (givesPart(file_, layer) && !wasDeleted(layer))
                addPartFor(layer, position++);
        }
    }

    void updateBoxesAndClips() {
        for (const Attachment& box : sprite_.attachments) {
            if (!rig_.attachments.find(box.id))
                rig_.attachments.append(box);
            // The slice's place on the canvas says nothing about a box that now moves with a bone.
            if (Attachment& own = *rig_.attachments.edit(box.id); own.bone.empty())
                std::tie(own.at, own.size, own.isOn) = std::tie(box.at, box.size, box.isOn);
        }
        if (file_.frames.size() > 1 || !file_.animation.tags.empty())
            for (const SpriteClip& clip : description_.clips)
                updateClip(clip);
        dropKeysOfLostSwaps();
    }

private:
    struct LayerPart {
        PartId id;
        std::size_t layer = 0;
        std::vector<LayerPicture> pictures;
    };

    static bool givesPart(const AsepriteFile& file, std::size_t layer) {
        return file.isShown(layer) && std::ranges::any_of(file.frames, [&](const AsepriteFrame& frame) {
                   return frame.cels.contains(layer) && !file.boundsOf(layer, frame.cels.at(layer)).empty();
               });
    }

    /// Returns whether the layer had a part, which the user has removed.
    bool wasDeleted(std::size_t layer) const {
        const std::optional<std::size_t> old =
            former_ ? former_->findLayer(file_.layers[layer].name) : std::nullopt;
        return old && givesPart(*former_, *old);
    }

    std::optional<std::size_t> layerOf(const Part& part) const {
        const std::optional<AsepritePath> path = AsepritePath::of(part.image);
        if (!path || path->file != file_.path)
            return std::nullopt;
        if (const std::optional<std::size_t> layer = file_.findLayer(path->layer))
            return file_.layers[*layer].isGroup ? std::nullopt : layer;
        // A layer with a new name in the same place was renamed.
        const std::optional<std::size_t> old = former_ ? former_->findLayer(path->layer) : std::nullopt;
        return old && *old < file_.layers.size() && !former_->findLayer(file_.layers[*old].name) ? old
                                                                                                 : std::nullopt;
    }

    std::vector<LayerPicture> picturesOf(std::size_t layer) const {
        std::vector<LayerPicture> pictures;
        std::map<std::tuple<qsizetype, int, int, int, double, double, const AsepritePalette*>, std::size_t>
            firstFrames;
        for (const AsepriteFrame& frame : file_.frames) {
            const std::size_t index = pictures.size();
            LayerPicture& picture = pictures.emplace_back();
            if (!frame.cels.contains(layer))
                continue;
            const AsepriteCel& cel = frame.cels.at(layer);
            picture.region = file_.boundsOf(layer, cel);
            picture.shift = description_.frames[index].offset;
            picture.frame = firstFrames
                                .try_emplace({cel.grid.offset, cel.at.x, cel.at.y, cel.opacity, picture.shift.x,
                                              picture.shift.y, frame.palette.get()},
                                             index)
                                .first->second;
        }
        return pictures;
    }

    static const LayerPicture& firstShown(const std::vector<LayerPicture>& pictures) {
        const auto found =
            std::ranges::find_if(pictures, [](const LayerPicture& each) { return !each.region.empty(); });
        return found == pictures.end() ? pictures.front() : *found;
    }

    ImagePath imageOf(std::size_t layer, const LayerPicture& picture) const {
        return AsepritePath{file_.path, static_cast<int>(picture.frame), file_.layers[layer].name}.joined();
    }

    void addPartFor(std::size_t layer, std::size_t position) {
        const LayerPicture first = firstShown(picturesOf(layer));
        Part part;
        part.id = freeId(rig_.parts, file_.layers[layer].name);
        part.shape = PartShape::Image;
        part.regionAt = first.region.min;
        part.regionSize = first.region.size();
        part.size = first.box().size();
        part.at = first.box().centre() - pivotOf(sprite_);
        part.blend = partBlendOf(file_.layers[layer].blend).value_or(BlendMode::Normal);
        showLayer(part, layer);
        rig_.parts.insert(position, std::move(part));
    }

    /// Changes the part's region. The pixels that are in both regions stay where they are.
    static void moveRegion(Part& part, const CellRange& region, Vec2 scale) {
        const Vec2 corner = part.box().min + scaled(toVec2(region.min - part.regionAt), scale);
        part.regionAt = region.min;
        part.regionSize = region.size();
        part.size = scaled(toVec2(region.size()), scale);
        part.pivot = {-corner.x / part.size.x, -corner.y / part.size.y};
        // A small region far from the pivot would need a pivot outside the range of its field.
        constexpr double farthestPivot = 100;
        if (std::max(std::abs(part.pivot.x), std::abs(part.pivot.y)) > farthestPivot) {
            part.at = part.frame().map(corner + part.size / 2);
            part.pivot = {0.5, 0.5};
        }
    }

    void showLayer(Part& part, std::size_t layer) {
        const std::vector<LayerPicture> pictures = picturesOf(layer);
        const LayerPicture& first = firstShown(pictures);
        const CellRange old = regionOf(part, file_.animation.size);
        const Vec2 scale{part.size.x / old.size().x, part.size.y / old.size().y};
        part.image = imageOf(layer, first);
        // A mesh's points are tied to the part's region.
        if (old != first.region && !first.region.empty() && !part.mesh && scale.x > 0 && scale.y > 0)
            moveRegion(part, first.region, scale);
        const CellRange own = regionOf(part, file_.animation.size);
        const Vec2 centre = toVec2(own.min + own.max) / 2 + first.shift;
        part.swaps.removeIf(isLayerSwap);
        std::set<std::string> names;
        for (const LayerPicture& picture : pictures)
            if (names.insert(picture.swapName()).second)
                part.swaps.append(
                    {picture.swapName(),
                     {},
                     imageOf(layer, picture),
                     picture.region.min,
                     picture.region.size(),
                     scaled(picture.box().size(), scale),
                     picture.region.empty() ? Vec2() : scaled(picture.box().centre() - centre, scale)});
        if (names.size() == 1)
            part.swaps.removeIf(isLayerSwap);
        if (isLayerSwapName(part.restSwap) || part.restSwap.empty())
            part.restSwap = names.size() > 1 && pictures[0].region.empty() ? emptyLayerSwap : "";
        parts_.push_back({part.id, layer, names.size() > 1 ? pictures : std::vector<LayerPicture>()});
    }

    static bool isLayerSwapName(const std::string& name) {
        return name == emptyLayerSwap || parseNumber<std::size_t>(name);
    }

    static bool isLayerSwap(const ImageSwap& swap) { return swap.skin.empty() && isLayerSwapName(swap.name); }

    /// Returns how many places each part moves forwards in one frame, because of the z-indices of the cels.
    std::map<std::size_t, double> ordersIn(const AsepriteFrame& frame) const {
        std::vector<std::size_t> usual;
        for (const LayerPart& part : parts_)
            usual.push_back(part.layer);
        std::ranges::sort(usual);
        std::vector<std::size_t> sorted = usual;
        sortByZIndex(sorted, frame);
        std::map<std::size_t, double> orders;
        for (std::size_t index = 0; index < usual.size(); ++index) {
            orders[sorted[index]] += static_cast<double>(index);
            orders[usual[index]] -= static_cast<double>(index);
        }
        return orders;
    }

    static void addKey(Track& track, double tick, const KeyValue& value) {
        if (!track.keys.empty() && track.keys.back().value == value)
            return;
        Key& key = track.keys.emplace_back();
        key.tick = tick;
        key.value = value;
    }

    static void replaceTrack(Clip& clip, const Channel& channel, const Track* track) {
        const auto old = std::ranges::find(clip.tracks, channel, &Track::channel);
        const auto index = static_cast<std::size_t>(std::distance(clip.tracks.begin(), old));
        if (index < clip.tracks.size())
            clip.tracks.removeAt(index);
        if (track && !track->keys.empty())
            clip.tracks.insert(index, *track);
    }

    void updateClip(const SpriteClip& wanted) {
        const Clip& source = *sprite_.clips.find(ClipId(wanted.name));
        if (!rig_.clips.find(source.id))
            rig_.clips.append(
                {.id = source.id, .length = source.length, .loop = source.loop, .layerFade = source.layerFade});
        Clip& clip = *rig_.clips.edit(source.id);
        // The clip can hold the user's own animation too, so a change to pixels alone leaves its length as it is.
        if (!former_ || former_->animation != file_.animation)
            clip.length = source.length;
        clip.loop = wanted.loops.value_or(clip.loop);
        const std::vector<ClipFrame> timing = framesOf(sprite_, source);
        std::vector<std::map<std::size_t, double>> orders;
        for (const std::size_t frame : wanted.frames)
            orders.push_back(ordersIn(file_.frames[frame]));
        for (const LayerPart& part : parts_) {
            Track images = Track::of({part.id, AnimatedProperty::Image});
            Track order = Track::of({part.id, AnimatedProperty::Order});
            for (std::size_t index = 0; index < timing.size(); ++index) {
                if (!part.pictures.empty())
                    addKey(images, timing[index].start, part.pictures[wanted.frames[index]].swapName());
                addKey(order, timing[index].start, orders[index].at(part.layer));
            }
            if (!images.keys.empty())
                replaceTrack(clip, images.channel(), &images);
            if (std::ranges::any_of(order.keys, [](const Key& key) { return numberOf(key.value) != 0; }))
                replaceTrack(clip, order.channel(), &order);
        }
        for (const Attachment& box : sprite_.attachments)
            for (const AnimatedProperty property : attachmentProperties)
                if (property != AnimatedProperty::BoxAngle && rig_.attachments.find(box.id)->bone.empty())
                    replaceTrack(clip, {box.id, property}, findTrack(source, {box.id, property}));
    }

    void dropKeysOfLostSwaps() {
        for (std::size_t index = 0; index < rig_.clips.size(); ++index)
            for (const LayerPart& part : parts_) {
                const Track* found = findTrack(rig_.clips[index], {part.id, AnimatedProperty::Image});
                if (!found)
                    continue;
                Track track = *found;
                const SharedList<ImageSwap>& swaps = rig_.parts.find(part.id)->swaps;
                const auto isLost = [&](const Key& key) {
                    const auto& name = std::get<std::string>(key.value);
                    return isLayerSwapName(name) && std::ranges::count(swaps, name, &ImageSwap::name) == 0;
                };
                if (std::erase_if(track.keys, isLost) > 0)
                    replaceTrack(rig_.clips.editAt(index), track.channel(), &track);
            }
    }

    Rig& rig_;
    const AsepriteFile& file_;
    const AsepriteFile* former_;
    const SpriteDescription& description_;
    /// The sprite that the file gives. It supplies the pivot, the timing and the boxes.
    Rig sprite_;
    /// The parts that show layers. The list of pictures is empty for a layer that never changes.
    std::vector<LayerPart> parts_;
};

} // namespace

Rig buildRigOfLayers(RigId id, const AsepriteFile& file, const SpriteDescription& description, Losses& losses) {
    for (std::size_t index = 0; index < file.layers.size(); ++index) {
        const AsepriteLayer& layer = file.layers[index];
        if (layer.isGroup && file.isShown(index) && (layer.opacity < 255 || layer.blend != AsepriteBlend::Normal))
            losses.add("the opacity and blend mode of group " + inQuotes(layer.name) +
                       " do not apply to its parts");
    }
    Rig rig;
    rig.id = std::move(id);
    rig.pixelArt = true;
    updateRigOfLayers(rig, file, nullptr, description);
    if (rig.parts.empty())
        losses.add("no visible layer has any pixels, so the rig has no parts");
    return rig;
}

void updateRigOfLayers(Rig& rig, const AsepriteFile& file, const AsepriteFile* former,
                       const SpriteDescription& description) {
    LayerRigUpdater updater(rig, file, former, description);
    updater.updateParts();
    updater.updateBoxesAndClips();
}

} // namespace diorama
