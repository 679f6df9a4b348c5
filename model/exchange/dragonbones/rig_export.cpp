#include "model/exchange/dragonbones/rig_export.h"

#include "model/core/text.h"
#include "model/exchange/dragonbones/atlas.h"
#include "model/exchange/dragonbones/clip_export.h"
#include "model/exchange/dragonbones/export_warnings.h"
#include "model/exchange/dragonbones/helper_bones.h"
#include "model/exchange/dragonbones/runtime_limits.h"
#include "model/exchange/dragonbones/skeleton_import.h"
#include "model/exchange/dragonbones/slot_export.h"
#include "model/exchange/element_text.h"

#include <QFileInfo>

namespace diorama {

namespace {

void warnAboutWhatIsNotStored(const Rig& rig, Losses& losses) {
    const auto warnAbout = [&](const auto& records, auto isMeant, const std::string& before,
                               const std::string& after) {
        std::vector<std::string> names;
        for (const auto& record : records)
            if (isMeant(record))
                names.push_back(inQuotes(record.id.text()));
        if (!names.empty())
            losses.add("in " + titledName(rig.id) + ", " + before + shortListOf(names) + after);
    };
    warnAbout(rig.parts, isColoured, "circle and box parts were exported as images: ", "");
    warnAbout(
        rig.parts, [&](const Part& part) { return rig.parts.find(part.mask) != nullptr; }, "nothing will clip ",
        ", because DragonBones has no clipping masks");
    warnAbout(rig.attachments, isHitBox, "hit boxes were exported as bounding boxes, without their damage: ", "");
    warnAbout(rig.attachments, isHurtBox, "hurt boxes were exported as bounding boxes: ", "");
    warnAbout(rig.attachments, isPoint, "points were exported as bones, which are always on: ", "");
    if (!rig.states.empty())
        losses.add("the state machine of " + titledName(rig.id) +
                   " was not exported; your game must choose the clips");
    if (rig.pixelArt)
        losses.add("the pixel art setting of " + titledName(rig.id) +
                   " was not exported; set the texture filter to nearest in your engine");
}

void writeSkeleton(Element& armature, const Rig& rig) {
    for (const Bone& bone : rig.bones) {
        Element& out = armature.addItem("bone").set("name", bone.id.text()).setNumber("length", bone.length, 0);
        if (!bone.parent.empty())
            out.set("parent", bone.parent.text());
        if (!bone.inheritsRotation)
            out.setFlag("inheritRotation", false);
        if (!bone.inheritsScale)
            out.setFlag("inheritScale", false);
        out.add("transform")
            .setNumber("x", bone.at.x, 0)
            .setNumber("y", bone.at.y, 0)
            .setNumber("skX", roundedTo(bone.angle + bone.shear, 9), 0)
            .setNumber("skY", bone.angle, 0)
            .setNumber("scX", bone.scale.x, 1)
            .setNumber("scY", bone.scale.y, 1);
    }
    for (const Constraint& constraint : rig.constraints)
        armature.addItem("ik")
            .set("name", constraint.id.text())
            .set("bone", constraint.bone.text())
            .set("target", targetBoneOf(constraint)->text())
            .setNumber("chain", constraint.chain - 1, 0)
            .setNumber("weight", constraint.mix, 1)
            .setFlag("bendPositive", rig.bones.find(constraint.bone)->bend != Bend::Anticlockwise);
}

} // namespace

Export exportDragonBones(const Project& project, const ExportSettings& settings, const ImageProbe& probe) {
    Export result{{{settings.path, {}}}};
    const QString stem = stemOfSkeleton(settings.path);
    Element root;
    root.set("name", QFileInfo(stem).fileName().toStdString())
        .set("version", "5.5")
        .set("compatibleVersion", "5.5");
    AtlasPacker atlas;
    for (const Rig& own : project.rigs) {
        if (!settings.rig.empty() && own.id != settings.rig)
            continue;
        const BakedRig baked = bakeForDragonBones(withHelperBones(own, result.losses), result.losses);
        const Rig& rig = baked.rig;
        const int rate = baked.frameRate;
        if (root.children.empty())
            root.setNumber("frameRate", rate);
        Element& armature = root.addItem("armature")
                                .set("type", "Armature")
                                .set("name", rig.id.text())
                                .setNumber("frameRate", rate);
        writeSkeleton(armature, rig);
        const WrittenSlots written = writeSlots(armature, rig, atlas, probe, result.losses);
        for (const Clip& clip : rig.clips)
            writeAnimation(armature, baked, clip, written, result.losses);
        warnAboutInheritance(rig, result.losses, Element());
        warnAboutWhatIsNotStored(rig, result.losses);
    }
    checkRuntimeLimits(root);
    if (!project.levels.empty() || root.children.size() < project.rigs.size())
        result.losses.addExpected(settings.rig.empty()
                                      ? "only the rigs were exported, and not the rest of the project"
                                      : "only rig " + inQuotes(settings.rig.text()) +
                                            " was exported, and not the rest of the project");
    result.files.front().bytes = jsonText(root);
    atlas.finish(result, stem);
    return result;
}

} // namespace diorama
