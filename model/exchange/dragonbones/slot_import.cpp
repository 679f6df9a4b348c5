#include "model/exchange/dragonbones/slot_import.h"

#include "model/core/text.h"
#include "model/exchange/dragonbones/skeleton_import.h"
#include "model/exchange/name_giver.h"

#include <algorithm>

namespace diorama {

namespace {

/// A part, and what it shows for each display index and skin.
struct Carrier {
    Part part;
    std::map<std::pair<std::size_t, SkinId>, Part> shown;
};

bool canSwap(const Part& base, const Part& other) {
    return base.mesh == other.mesh && base.flipY == other.flipY && std::abs(base.angle - other.angle) < 0.01 &&
           (!base.mesh || (distance(base.at, other.at) < 0.01 && distance(base.size, other.size) < 0.01));
}

Swap swapShowing(const Part& base, const Part* shown, const std::string& name, const SkinId& skin) {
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
    SlotReader(const Element& slot, Rig& rig)
        : slot_(slot), rig_(rig), bone_(boneNamedBy(slot, "parent", rig).id) {}

    /// The default skin, whose id is empty, must come first.
    void readSkin(const Element& skin, const SkinId& id, const Element& armature, DisplayReader& reader) {
        const Element::List displays = displaysInSkin(skin, slot_.text("name"));
        for (std::size_t index = 0; index < displays.size(); ++index) {
            const Element& display = displays[index];
            if (index == names_.size())
                names_.push_back(
                    index == 0 ? ""
                               : swapNames_.take(display.text("name").empty() ? "image" : display.text("name")));
            if (!id.empty() && !display.attributes.empty())
                overrides_.emplace_back(index, id);
            for (const Part& picture : reader.partsOf(display, armature, rig_, bone_)) {
                const auto found = std::ranges::find_if(carriers_, [&](const Carrier& carrier) {
                    return canSwap(carrier.part, picture) && !carrier.shown.contains({index, id});
                });
                (found == carriers_.end() ? carriers_.emplace_back(Carrier{picture, {}}) : *found)
                    .shown.emplace(std::pair(index, id), picture);
            }
        }
    }

    ReadSlot addParts(NameGiver& partNames) {
        ReadSlot read{slot_.text("name"), {}};
        const std::string hidden = swapNames_.take("none");
        const Color tint = colorOfMultipliers(slot_.part("color"));
        const int restIndex = slot_.whole("displayIndex");
        for (Carrier& carrier : carriers_) {
            Part& part = carrier.part;
            partNames.christen(part, read.name, "part");
            part.bone = bone_;
            part.tint = tint;
            ReadSlot::Member& member = read.members.emplace_back(ReadSlot::Member{part.id, {}, hidden});
            for (std::size_t index = 0; index < names_.size(); ++index)
                member.swaps.push_back(addSwaps(carrier, index).value_or(hidden));
            part.restSwap = member.swapFor(restIndex);
            rig_.parts.append(part);
            provideSwap(rig_, member, part.restSwap);
        }
        return read;
    }

private:
    /// Gives the name for keys to use; nothing if the part never shows at that index.
    std::optional<std::string> addSwaps(Carrier& carrier, std::size_t index) {
        const auto shownIn = [&](const SkinId& skin) {
            return carrier.shown.contains({index, skin}) ? &carrier.shown.at({index, skin}) : nullptr;
        };
        if (std::ranges::none_of(carrier.shown, [&](const auto& entry) { return entry.first.first == index; }))
            return std::nullopt;
        // The part's own image is the first picture that it took, which need not be the slot's first.
        const bool isOwn = index == 0 && shownIn({});
        const std::string name = index == 0 && !isOwn ? swapNames_.take("first") : names_[index];
        Part& part = carrier.part;
        if (!isOwn)
            part.swaps.append(swapShowing(part, shownIn({}), name, {}));
        for (const auto& [overridden, skin] : overrides_)
            if (overridden == index)
                part.swaps.append(swapShowing(part, shownIn(skin), name, skin));
        return name;
    }

    const Element& slot_;
    Rig& rig_;
    BoneId bone_;
    NameGiver swapNames_;
    /// By display index.
    std::vector<std::string> names_;
    std::vector<std::pair<std::size_t, SkinId>> overrides_;
    std::vector<Carrier> carriers_;
};

} // namespace

void provideSwap(Rig& rig, const ReadSlot::Member& member, const std::string& swap) {
    if (swap != member.hidden || std::ranges::count(rig.parts.find(member.part)->swaps, swap, &Swap::name) > 0)
        return;
    Part& part = *rig.parts.edit(member.part);
    part.swaps.append(swapShowing(part, nullptr, swap, {}));
}

std::vector<ReadSlot> readSlots(const Element& armature, Rig& rig, DisplayReader& displays, Losses& losses) {
    const Element& usual = defaultSkinOf(armature);
    Element::List others = armature.all("skin");
    std::erase_if(others, [&](const Element& skin) { return &skin == &usual; });
    NameGiver skinNames;
    for (const Element& source : others) {
        Skin skin;
        skinNames.christen(skin, source.text("name"), "skin");
        rig.skins.append(skin);
    }
    NameGiver partNames;
    std::vector<ReadSlot> slots;
    for (const Element& slot : armature.all("slot")) {
        SlotReader reader(slot, rig);
        reader.readSkin(usual, {}, armature, displays);
        for (std::size_t index = 0; index < others.size(); ++index)
            reader.readSkin(others[index], rig.skins[index].id, armature, displays);
        slots.push_back(reader.addParts(partNames));
        if (slots.back().members.empty())
            losses.add("a slot that shows no picture is left out", slot);
        if (const std::string blend = lowerCase(slot.text("blendMode", "normal"));
            blend != "normal" && blend != "0")
            losses.add("the blend mode " + inQuotes(blend) + " becomes normal", slot);
    }
    return slots;
}

} // namespace diorama
