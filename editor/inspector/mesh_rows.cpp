#include "editor/inspector/mesh_rows.h"

#include "editor/document/mesh_operations.h"
#include "editor/inspector/editors.h"
#include "editor/inspector/key_button.h"
#include "editor/inspector/rig_lenses.h"
#include "editor/rig/part_import.h"
#include "model/edit/rigs/deform.h"
#include "model/edit/rigs/weights.h"

namespace diorama {

namespace {

void changeSelectedMesh(Workspace& workspace, const QString& label, void (*change)(Rig&, const PartId&)) {
    RigOperations(workspace).change(
        label, [&, id = workspace.selection().as<PartPlace>()->id](Rig& rig) { change(rig, id); });
}

QWidget* makeDeformButtons(Form& form) {
    Workspace& workspace = form.workspace();
    QToolButton* reset = makeIconButton("revert", Form::tr("Reset mesh points"), [&workspace] {
        workspace.document().apply(Form::tr("Reset mesh points"),
                                   editOfOffsets(workspace, workspace.selection().as<PartPlace>()->id, {}));
    });
    form.onRefresh([&workspace, reset] {
        const Part* part = workspace.selection().inRig<Part>();
        reset->setEnabled(part && part->mesh && !tidyOffsets(editedOffsets(workspace, part->id)).empty());
    });
    return sideBySide(
        {makeTextButton("deform", Form::tr("Deform"), [&workspace] { workspace.setTool(ToolId::Deform); }),
         reset});
}

/// The brush is no part of the project, so a change through this lens makes no undo step.
Lens<MeshBrush> meshBrushLens(Workspace& workspace) {
    return {[&workspace] { return std::vector{workspace.rigEditing().view().meshBrush}; },
            [&workspace](Project&, const Lens<MeshBrush>::Change& change) {
                workspace.rigEditing().changeView([&](RigView& view) { change(view.meshBrush); });
            }};
}

void addWeightBrushRows(Form& form) {
    Workspace& workspace = form.workspace();
    const Lens<MeshBrush> brush = meshBrushLens(workspace);
    form.addHeading(Form::tr("Weight brush"));
    addField(form, brush,
             field(&MeshBrush::mode, "mode", "Brush mode",
                   "What the brush does. Holding Shift subtracts, and holding Ctrl smooths."));
    addField(form, brush,
             field(&MeshBrush::strength, "strength", "Strength",
                   "How much one dab changes the weights at the brush's centre, from 0 to 1.")
                 .range(0, 1));
    addField(form, brush,
             field(&MeshBrush::radius, "radius", "Brush size", "The radius of the brush on the screen.")
                 .in(Unit::Pixels)
                 .range(MeshBrush::smallestRadius, MeshBrush::largestRadius));
    form.addFullWidth(
        makeTextButton({}, Form::tr("Smooth all weights"),
                       [&workspace] {
                           const Part part = *lastMeshedPart(workspace);
                           RigOperations(workspace).change(Form::tr("Smooth weights"), [&](Rig& rig) {
                               smoothWeights(rig, part.id, std::vector(part.mesh->points.size(), 1.0));
                           });
                       }),
        [&workspace] { return lastMeshedPart(workspace) != nullptr; });
}

} // namespace

void addMeshRows(Form& form, const Lens<Part>& part) {
    Workspace& workspace = form.workspace();
    const auto pointCount = [part] {
        return part.common() && part.common()->mesh ? static_cast<int>(part.common()->mesh->points.size()) : 0;
    };
    form.addHeading(Form::tr("Mesh"));
    if (pointCount() == 0) {
        form.addFullWidth(makeTextButton("mesh", Form::tr("Create mesh"), [&workspace] {
            makeMesh(workspace, defaultMeshPoints);
            workspace.setTool(ToolId::Mesh);
        }));
        return;
    }
    form.addNote([part, pointCount] {
        return pointCount() == 0 ? QString()
                                 : Form::tr("Points: %1 · weighted bones: %2")
                                       .arg(pointCount())
                                       .arg(part.common()->mesh->weights.size());
    });
    form.addFullWidth(sideBySide(
        {makeTextButton({}, Form::tr("Coarser"),
                        [&workspace, pointCount] { makeMesh(workspace, std::max(4, pointCount() / 2)); }),
         makeTextButton({}, Form::tr("Finer"),
                        [&workspace, pointCount] { makeMesh(workspace, std::min(1000, pointCount() * 2)); }),
         makeIconButton("remove", Form::tr("Remove mesh"),
                        [&workspace] { changeSelectedMesh(workspace, Form::tr("Remove mesh"), removeMesh); })}));
    form.addFullWidth(sideBySide({makeTextButton("weights", Form::tr("Auto weights"),
                                                 [&workspace] {
                                                     changeSelectedMesh(workspace, Form::tr("Auto weights"),
                                                                        applyAutoWeights);
                                                 }),
                                  makeDeformButtons(form)}));
}

void addShownAndDeformRows(Form& form, const Lens<Part>& part) {
    const Lens<PartAppearance> look = localPoseLens<Part>(form.workspace(), &LocalPose::parts);
    const FieldInfo& shown = fieldOf(&Part::isShown).info;
    form.addRow(labelOf(shown), Form::tr("Whether the part is drawn, from the playhead until its next key."),
                withKeyButton(form, labelOf(shown),
                              makeEditor(form, shown, memberOf(look, &PartAppearance::isShown)),
                              {AnimatedProperty::Shown}));
    form.addRow(
        Form::tr("Mesh points"), Form::tr("Drag the mesh's points with the Deform Mesh tool to key them."),
        withKeyButton(form, Form::tr("Mesh points"), makeDeformButtons(form), {AnimatedProperty::MeshPoints}),
        [part] { return part.common() && isMeshed(*part.common()); });
}

void addMeshToolOptions(Form& form) {
    Workspace& workspace = form.workspace();
    const auto isActive = [&workspace](ToolId tool) { return workspace.activeTool().id() == tool; };
    form.addSection(
        [isActive] {
            return QStringList{isActive(ToolId::Weights) ? "weights" : isActive(ToolId::Deform) ? "deform" : ""};
        },
        [&workspace, isActive](Form& section) {
            if (isActive(ToolId::Weights)) {
                addWeightBrushRows(section);
            } else if (isActive(ToolId::Deform)) {
                section.addHeading(Form::tr("Deform Mesh tool"));
                addField(section, meshBrushLens(workspace),
                         field(&MeshBrush::softRadius, "soft_radius", "Soft radius",
                               "Points within this distance on the screen follow the points that you drag, the "
                               "nearer the more.")
                             .in(Unit::Pixels)
                             .range(0, MeshBrush::largestRadius));
            } else {
                return;
            }
            section.addHeading(Form::tr("Selection"));
        });
}

} // namespace diorama
