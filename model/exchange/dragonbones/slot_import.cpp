#include "model/exchange/dragonbones/slot_import.h"

#include "model/core/text.h"
#include "model/exchange/dragonbones/skeleton_import.h"
#include "model/exchange/unique_names.h"

#include <algorithm>

namespace diorama {

namespace {

/// One of a slot's parts, and the image that it shows for each display index and skin.
struct SlotPart {
    Part part;
    MeshKeys meshKeys;
    std::map<std::pair<std::size_t, SkinId>, Part> shown;
};

bool canSwap(const SlotPart& slotPart, const DisplayPart& display) {
    const Part& base = slotPart.part;
    const Part& other = display.part;
    return base.mesh == other.mesh && base.blend == other.blend && base.flipY == other.flipY &&
           std::abs(base.angle - other.angle) < 0.01 &&
           (!base.mesh || (distance(base.at, other.at) < 0.01 && distance(base.size, other.size) < 0.01 &&
                           slotPart.meshKeys.hasSameFramesAs(display.keys)));
}

ImageSwap swapShowing(const Part& base, const Part* shown, const std::string& name, const SkinId& skin) {
    if (!shown)
        return {name, skin, base.image, base.regionAt, base.regionSize, {}};
    return {name,
            skin,
            shown->image,
            shown->regionAt,
            shown->regionSize,
            shown->size,
            roundedTo(base.frame().unmap(shown->at), 4)};
}

class SlotReader {
public:
    SlotReader(const Element& slot, const Element& armature, Rig& rig, Losses& losses)
        : slot_(slot),
          armature_(armature),
          rig_(rig),
          losses_(losses),
          bone_(boneNamedBy(slot, "parent", rig).id) {}

    /// Reads the slot's displays in one skin. The default skin, whose id is empty, must be read first.
    void readSkin(const Element& skin, const SkinId& id, DisplayReader& reader) {
        const Element::List displays = displaysInSkin(skin, slot_.text("name"));
        for (std::size_t index = 0; index < displays.size(); ++index) {
            const Element& display = displays[index];
            if (index == names_.size())
                names_.push_back(
                    index == 0 ? ""
                               : swapNames_.take(display.text("name").empty() ? "image" : display.text("name")));
            if (!id.empty() && !display.attributes.empty())
                overrides_.emplace_back(index, id);
            if (typeOfDisplay(display) == "boundingbox") {
                readBox(display, index, id);
                continue;
            }
            for (const DisplayPart& read :
                 reader.partsOf({armature_, skin, slot_.text("name"), index, display}, rig_, bone_)) {
                const auto found = std::ranges::find_if(slotParts_, [&](const SlotPart& slotPart) {
                    return canSwap(slotPart, read) && !slotPart.shown.contains({index, id});
                });
                // The part that this display joins has the same keys, and reads them from its own timelines.
                for (const auto& [animation, timeline] : read.keys.timelines)
                    if (found != slotParts_.end())
                        timeline->markRead();
                (found == slotParts_.end() ? slotParts_.emplace_back(SlotPart{read.part, read.keys, {}}) : *found)
                    .shown.emplace(std::pair(index, id), read.part);
            }
        }
    }

    ImportedSlot addToRig(UniqueNames& partNames, UniqueNames& boxNames) {
        ImportedSlot read{slot_.text("name"), opacityOfSlot(slot_, armature_)};
        const Color tint = colorOfMultipliers(slot_.childOrEmpty("color"), read.opacity);
        const BlendMode blend = blendModeOfSlot(slot_, losses_);
        const int restIndex = slot_.integer("displayIndex");
        for (SlotPart& slotPart : slotParts_) {
            Part& part = slotPart.part;
            partNames.assignId(part, read.name, "part");
            part.bone = bone_;
            part.tint = tint;
            part.blend = part.blend == BlendMode::Normal ? blend : part.blend;
            ImportedSlot::Member& member =
                read.members.emplace_back(ImportedSlot::Member{part.id, {}, slotPart.meshKeys});
            for (std::size_t index = 0; index < names_.size(); ++index)
                member.swaps.push_back(addSwaps(slotPart, index));
            part.isShown = member.swapFor(restIndex).has_value();
            part.restSwap = member.swapFor(restIndex).value_or("");
            rig_.parts.append(part);
        }
        for (auto& [index, box] : boxes_) {
            boxNames.assignId(box, std::string(box.id.text()), "box");
            box.bone = bone_;
            box.isOn = index == restIndex;
            read.boxes[index] = box.id;
            rig_.attachments.append(box);
        }
        if (read.members.empty() && read.boxes.empty())
            losses_.add("a slot that shows no image was not imported", slot_);
        return read;
    }

private:
    void readBox(const Element& display, std::size_t index, const SkinId& skin) {
        Attachment box = readBoundingBox(display);
        box.id = AttachmentId(display.text("name").empty() ? slot_.text("name") : display.text("name"));
        const auto [kept, isNew] = boxes_.try_emplace(static_cast<int>(index), box);
        box.id = kept->second.id;
        if (!skin.empty() && (isNew || box != kept->second))
            losses_.add("bounding box " + inQuotes(box.id.text()) + " differs in skin " + inQuotes(skin.text()) +
                            ", but is the same in all skins in Diorama",
                        display);
    }

    /// Adds the part's swaps for one display index, and returns the swap name that keys should use. Returns
    /// nothing if the part is never shown at that index.
    std::optional<std::string> addSwaps(SlotPart& slotPart, std::size_t index) {
        const auto shownIn = [&](const SkinId& skin) {
            return slotPart.shown.contains({index, skin}) ? &slotPart.shown.at({index, skin}) : nullptr;
        };
        if (std::ranges::none_of(slotPart.shown, [&](const auto& entry) { return entry.first.first == index; }))
            return std::nullopt;
        // The part's own image is the first image that the part was given, which may not be the slot's first
        // image.
        const bool isOwn = index == 0 && shownIn({});
        const std::string name = index == 0 && !isOwn ? swapNames_.take("first") : names_[index];
        Part& part = slotPart.part;
        if (!isOwn)
            part.swaps.append(swapShowing(part, shownIn({}), name, {}));
        for (const auto& [overridden, skin] : overrides_)
            if (overridden == index)
                part.swaps.append(swapShowing(part, shownIn(skin), name, skin));
        return name;
    }

    const Element& slot_;
    const Element& armature_;
    Rig& rig_;
    Losses& losses_;
    BoneId bone_;
    UniqueNames swapNames_;
    /// The swap name for each display index.
    std::vector<std::string> names_;
    std::vector<std::pair<std::size_t, SkinId>> overrides_;
    std::vector<SlotPart> slotParts_;
    std::map<int, Attachment> boxes_;
};

} // namespace

std::vector<ImportedSlot> readSlots(const Element& armature, Rig& rig, DisplayReader& displays, Losses& losses) {
    const Element& defaultSkin = defaultSkinOf(armature);
    Element::List others = armature.all("skin");
    std::erase_if(others, [&](const Element& skin) { return &skin == &defaultSkin; });
    UniqueNames skinNames;
    for (const Element& source : others) {
        Skin skin;
        skinNames.assignId(skin, source.text("name"), "skin");
        rig.skins.append(skin);
    }
    UniqueNames partNames;
    UniqueNames boxNames;
    std::vector<ImportedSlot> slots;
    for (const Element& slot : armature.all("slot")) {
        SlotReader reader(slot, armature, rig, losses);
        reader.readSkin(defaultSkin, {}, displays);
        for (std::size_t index = 0; index < others.size(); ++index)
            reader.readSkin(others[index], rig.skins[index].id, displays);
        slots.push_back(reader.addToRig(partNames, boxNames));
    }
    return slots;
}

} // namespace diorama
