#include "editor/inspector/pin_rows.h"

#include "editor/document/rig_operations.h"

#include <QPushButton>

namespace diorama {

void addPinDriftRows(Form& form) {
    Workspace& workspace = form.workspace();
    // Measuring the drift plays the clip, so it is not repeated while the user only moves the playhead.
    struct Measured {
        Rig rig;
        ClipId clip;
        QString drift;
    };
    const auto drift = [&workspace, last = std::make_shared<Measured>()] {
        const Tabs& tabs = workspace.tabs();
        if (!tabs.clip())
            return QString();
        if (last->clip != tabs.clip()->id || last->rig != *tabs.rig())
            *last = {*tabs.rig(), tabs.clip()->id, RigOperations(workspace).describePinDrift()};
        return last->drift;
    };
    form.addNote(drift, TextStyle::Plain);
    QPushButton* hold =
        makeTextButton("ik", Form::tr("Hold with IK"), [&workspace] { RigOperations(workspace).holdPins(); });
    hold->setToolTip(Form::tr("Keeps the pinned joints still between their keys, in this clip only"));
    form.addFullWidth(hold, [drift] { return !drift().isEmpty(); });
}

} // namespace diorama
