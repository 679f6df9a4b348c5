#include "model/exchange/dragonbones/rig_import.h"

#include "model/core/text.h"
#include "model/exchange/dragonbones/clip_import.h"
#include "model/exchange/dragonbones/skeleton_import.h"
#include "model/exchange/name_giver.h"

namespace diorama {

Import importDragonBones(const Element& root, const ImageProbe& probe) {
    const auto isKnown = [&](std::string_view key) {
        return root.text(key) == "5.0" || root.text(key) == "5" || root.text(key) == "5.5";
    };
    if (!isKnown("version") && !isKnown("compatibleVersion"))
        root.fail("DragonBones format " + inQuotes(root.text("version")) +
                  " cannot be read; export it as 5.0 or 5.5");
    if (root.flag("isGlobal"))
        root.fail("its bones are placed in the armature's space; export it with relative transforms");
    Import result;
    DisplayReader displays(root, probe, result.losses);
    NameGiver rigNames;
    for (const Element& armature : root.all("armature")) {
        Rig rig = readSkeleton(armature, result.losses);
        rigNames.christen(rig, armature.text("name"), "rig");
        const std::vector<ReadSlot> slots = readSlots(armature, rig, displays, result.losses);
        constexpr int usualRate = 24;
        const int rate = armature.whole("frameRate", root.whole("frameRate", usualRate, {0, 1000}), {0, 1000});
        NameGiver clipNames;
        for (const Element& animation : armature.all("animation")) {
            Clip clip = readAnimation(animation, rate == 0 ? usualRate : rate, rig, slots, result.losses);
            clipNames.christen(clip, animation.text("name"), "default");
            rig.clips.append(std::move(clip));
        }
        noteUnlikeInheritance(rig, result.losses, armature);
        result.project.rigs.append(std::move(rig));
    }
    // These only serve DragonBones's own window, or follow from the rest.
    static constexpr std::array<std::string_view, 11> meaningless{
        "name", "type", "aabb", "canvas", "z", "width", "height", "userEdges", "filterType", "compatibleVersion",
        "skin"};
    result.losses.addUnread(root, meaningless);
    return result;
}

} // namespace diorama
