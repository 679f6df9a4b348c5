#include "model/exchange/dragonbones/runtime_limits.h"

#include "model/core/text.h"

#include <map>
#include <stdexcept>

namespace diorama {

namespace {

constexpr std::size_t lastUnsignedPosition = 65535;
constexpr std::size_t lastSignedPosition = 32767;

/// The length of the runtime's two arrays for the whole file.
struct FileArrays {
    std::size_t ints = 0;
    std::size_t floats = 0;
};

/// For each mesh, by its skin, slot and name, how many numbers one of its keys takes.
using MeshKeySizes = std::map<std::array<std::string, 3>, std::size_t>;

MeshKeySizes countMeshes(const Element& armature, FileArrays& file) {
    MeshKeySizes sizes;
    for (const Element& skin : armature.all("skin"))
        for (const Element& slot : skin.all("slot"))
            for (const Element& display : slot.all("display")) {
                if (display.text("type") != "mesh")
                    continue;
                const std::size_t points = display.numbers("vertices").size() / 2;
                const std::size_t weights =
                    display.has("weights") ? (display.numbers("weights").size() - points) / 2 : 0;
                file.floats += 4 * points;
                if (file.ints > lastUnsignedPosition || file.floats > lastUnsignedPosition)
                    throw std::length_error("the meshes up to part " + inQuotes(slot.text("name")) + " of rig " +
                                            inQuotes(armature.text("name")) +
                                            " have more points than the DragonBones runtime can hold; export "
                                            "fewer rigs or use coarser meshes");
                file.floats += 3 * weights;
                file.ints += 4 + display.numbers("triangles").size() +
                             (weights > 0 ? 2 + display.numbers("bonePose").size() / 7 + points + weights : 0);
                sizes[{skin.text("name"), slot.text("name"), display.text("name")}] =
                    2 * (weights > 0 ? weights : points);
            }
    return sizes;
}

/// Counts what the runtime stores for one animation, in the order in which it does so.
bool fitsTheRuntime(const Element& animation, std::size_t slotCount, const MeshKeySizes& meshes,
                    FileArrays& file) {
    std::size_t frameNumbers = 0;
    std::size_t values = 0;
    bool fits = true;
    const auto add = [&](const Element& timeline, std::string_view tag, std::size_t valuesPerFrame,
                         std::size_t lastStart) {
        const Element::List frames = timeline.all(tag);
        fits = fits && (frames.empty() || valuesPerFrame == 0 || values <= lastStart);
        values += valuesPerFrame * frames.size();
        for (const Element& frame : frames)
            frameNumbers += 2 + frame.all("events").size() + (frame.has("sound") ? 1 : 0) +
                            (frame.numbers("zOrder").empty() ? 0 : slotCount) +
                            (frame.has("curve") ? 2 + static_cast<std::size_t>(frame.integer("duration")) : 0);
    };
    add(animation.childOrEmpty("zOrder"), "frame", 0, 0);
    for (const Element& timeline : animation.all("bone"))
        for (const std::string_view tag : {"translateFrame", "rotateFrame", "scaleFrame"})
            add(timeline, tag, 2, lastUnsignedPosition);
    for (const Element& timeline : animation.all("slot")) {
        add(timeline, "displayFrame", 0, 0);
        add(timeline, "colorFrame", 0, 0);
        for (const Element& frame : timeline.all("colorFrame")) {
            file.ints += frame.child("value") ? 8U : 0U;
            fits = fits && file.ints <= lastUnsignedPosition;
        }
    }
    for (const Element& timeline : animation.all("ffd"))
        add(timeline, "frame", meshes.at({timeline.text("skin"), timeline.text("slot"), timeline.text("name")}),
            lastSignedPosition);
    for (const Element& timeline : animation.all("ik"))
        add(timeline, "frame", 0, 0);
    add(animation, "frame", 0, 0);
    return fits && frameNumbers <= lastUnsignedPosition;
}

} // namespace

void checkRuntimeLimits(const Element& root) {
    FileArrays file;
    for (const Element& armature : root.all("armature")) {
        const MeshKeySizes meshes = countMeshes(armature, file);
        const std::size_t slotCount = armature.all("slot").size();
        for (const Element& animation : armature.all("animation"))
            if (!fitsTheRuntime(animation, slotCount, meshes, file))
                throw std::length_error(
                    "clip " + inQuotes(animation.text("name")) + " of rig " + inQuotes(armature.text("name")) +
                    " needs more keys than the DragonBones runtime can hold; shorten the clip, "
                    "or split it into several");
    }
}

} // namespace diorama
