#include "editor/inspector/sprite_page.h"

#include "editor/document/rig_operations.h"
#include "editor/inspector/editors.h"
#include "editor/sprite/sprite_art.h"
#include "model/edit/rigs/sprites.h"

namespace diorama {

void addSpritePage(Form& form) {
    Workspace& workspace = form.workspace();
    const Lens<Rig> sprite = projectLens(workspace).part<Rig>([&workspace](Project& project) {
        return workspace.tabs().rig() ? project.rigs.edit(workspace.tabs().rig()->id) : nullptr;
    });
    const Lens<Vec2> pivot{[&workspace] {
                               return workspace.tabs().rig() ? std::vector{pivotOf(*workspace.tabs().rig())}
                                                             : std::vector<Vec2>();
                           },
                           [sprite](Project& project, const Lens<Vec2>::Change& change) {
                               sprite.change(project, [&](Rig& rig) {
                                   Vec2 wanted = pivotOf(rig);
                                   change(wanted);
                                   setPivot(rig, wanted);
                               });
                           }};
    FieldInfo info = fieldOf(&Part::at).info;
    info.label = "Pivot";
    info.help = "The point of each frame that stands on the ground, measured from the frame's top-left corner.";
    addFieldRow(form, info, makeEditor(form, info, pivot), {});
    addField(form, sprite, fieldOf(&Rig::facesLeft));
    addField(form, sprite, fieldOf(&Rig::pixelArt));
    form.addFullWidth(makeTextButton("target", Form::tr("Put the pivot under the feet"), [&workspace] {
        RigOperations(workspace).change(Form::tr("Move pivot"), [&](Rig& rig) {
            standOnPivot(workspace.rendering().renderer().images(), rig);
        });
    }));
}

void addSpriteClipPage(Form& form) {
    form.addNote([&workspace = form.workspace()] {
        const Clip* clip = workspace.tabs().clip();
        if (!clip)
            return QString();
        if (!workspace.tabs().rig()->states.empty())
            return Form::tr("You have edited the state machine, so a clip plays only in a state that has it, or "
                            "when a rule plays it.");
        return describeUseOfClip(toQt(clip->id));
    });
    form.addHeading(Form::tr("Sprite"));
    addSpritePage(form);
}

} // namespace diorama
