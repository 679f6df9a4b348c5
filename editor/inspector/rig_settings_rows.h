#pragma once

#include "editor/inspector/editors.h"
#include "editor/inspector/option_groups.h"
#include "model/edit/rigs/rig_settings.h"

namespace diorama {

/// Adds the fields of rig settings, and says which clips play because of their names.
void addRigSettingsFields(Form& form, const Lens<RigSettings>& settings);

/// Adds the rows for the rig that a player or an agent type uses. When the user chooses another rig, the rig is
/// scaled to the size of that player or agent type, and its clips are chosen by their names.
template <class RigUser>
void addRigSettingsRows(Form& form, const Lens<RigUser>& rigUser) {
    addRigSettingsFields(
        form, Lens<RigSettings>{[settings = memberOf(rigUser, &RigUser::rigSettings)] { return settings.read(); },
                                [rigUser](Project& project, const Lens<RigSettings>::Change& change) {
                                    const SharedList<Rig> rigs = project.rigs;
                                    rigUser.change(project, [&](RigUser& body) {
                                        const RigId before = body.rigSettings.rig;
                                        change(body.rigSettings);
                                        if (const Rig* rig = rigs.find(body.rigSettings.rig);
                                            body.rigSettings.rig != before)
                                            body.rigSettings = rig ? fittedRigSettings(*rig, body) : RigSettings();
                                    });
                                }});
}

/// Adds the fields of a body, which is the part of an object or of shared player settings that depends on its
/// kind. If the body can use a rig, the rig settings come first.
template <class Body>
void addBodyFields(Form& form, const Lens<Body>& body) {
    if constexpr (requires { &Body::rigSettings; })
        addRigSettingsRows(form, body);
    addFields(form, body, groupedFieldKeys());
    if constexpr (std::is_same_v<Body, Platformer>)
        addMovesGroup(form, body);
    if constexpr (std::is_same_v<Body, AgentType>)
        addHealthGroup(form, body);
    else if constexpr (requires { &Body::health; })
        addPlayerHealthGroup(form, memberOf(body, &Body::health));
}

} // namespace diorama
