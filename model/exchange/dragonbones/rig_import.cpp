#include "model/exchange/dragonbones/rig_import.h"

#include "model/core/text.h"
#include "model/exchange/dragonbones/clip_import.h"
#include "model/exchange/dragonbones/skeleton_import.h"
#include "model/exchange/dragonbones/stretched_ik.h"
#include "model/exchange/unique_names.h"

namespace diorama {

Import importDragonBones(const Element& root, const ImageProbe& probe) {
    const auto isKnown = [&](std::string_view key) {
        constexpr std::array<std::string_view, 7> versions{"4", "4.0", "4.5", "5", "5.0", "5.5", "5.6"};
        return std::ranges::count(versions, root.text(key)) > 0;
    };
    if (!isKnown("version") && !isKnown("compatibleVersion"))
        root.fail("DragonBones format " + inQuotes(root.text("version")) + " cannot be read; export it as 5.5");
    if (root.flag("isGlobal"))
        root.fail("bones with global transforms cannot be imported; export the file with relative transforms");
    Import result;
    DisplayReader displays(root, probe, result.losses);
    UniqueNames rigNames;
    for (const Element& armature : root.all("armature")) {
        Rig rig = readSkeleton(armature, result.losses);
        rigNames.assignId(rig, armature.text("name"), "rig");
        const std::vector<ImportedSlot> slots = readSlots(armature, rig, displays, result.losses);
        constexpr int defaultRate = 24;
        const int givenRate =
            armature.integer("frameRate", root.integer("frameRate", defaultRate, {0, 1000}), {0, 1000});
        const int rate = givenRate == 0 ? defaultRate : givenRate;
        UniqueNames clipNames;
        for (const Element& animation : armature.all("animation")) {
            Clip clip = readAnimation(animation, rate, rig, slots, result.losses);
            clipNames.assignId(clip, animation.text("name"), "default");
            rig.clips.append(std::move(clip));
        }
        matchStretchedIk(rig, rate, result.losses, armature);
        warnAboutInheritance(rig, result.losses, armature);
        result.project.rigs.append(std::move(rig));
    }
    // These keys cause no warning, because only the DragonBones editor uses them, or because they follow from the
    // other data.
    static constexpr std::array<std::string_view, 13> ignoredNames{
        "name",  "type",   "aabb",      "canvas",     "z",
        "width", "height", "userEdges", "filterType", "compatibleVersion",
        "skin",  "alpha",  "blendMode"};
    static constexpr std::array<UnsupportedEntry, 6> unsupported{
        {{"armature", "defaultActions", "the choice of the animation that plays by default was not imported"},
         {"animation", "fadeInTime", "an animation's fade-in time was not imported"},
         {"animation", "timeline",
          "keys in the `timeline` list of format 5.6 were not imported; export the file as 5.5"},
         {"frame", "action", "a keyframe's order to play another animation was not imported"},
         {"armature", "path", "a path constraint was not imported"},
         {"events", "bone", "an event was imported without the bone that it belongs to"}}};
    result.losses.addUnread(root, ignoredNames, unsupported);
    return result;
}

} // namespace diorama
