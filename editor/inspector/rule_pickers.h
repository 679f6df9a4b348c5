#pragma once

#include "editor/inspector/editors.h"

namespace diorama {

// The drop-down lists with which the parts of a rule are chosen.

/// Creates a list of ids. `none` is the entry for the empty id. If it is empty, one of the ids must be chosen.
QWidget* makeNamePicker(Form& form, const QString& name, const Lens<std::string>& lens, const QString& none,
                        const std::function<std::vector<std::string>()>& candidates);

/// Returns a lens on the text of an id.
template <class Kind>
Lens<std::string> textOf(const Lens<Id<Kind>>& lens) {
    return {[lens] {
                std::vector<std::string> texts;
                for (const Id<Kind>& id : lens.read())
                    texts.push_back(id.text());
                return texts;
            },
            [lens](Project& project, const Lens<std::string>::Change& change) {
                lens.change(project, [&](Id<Kind>& id) {
                    std::string changed = id.text();
                    change(changed);
                    id = Id<Kind>(changed);
                });
            }};
}

template <class Kind>
QWidget* makeIdPicker(Form& form, const QString& name, const Lens<Id<Kind>>& lens, const QString& none,
                      const std::function<std::vector<Id<Kind>>()>& candidates) {
    return makeNamePicker(form, name, textOf(lens), none, [candidates] {
        std::vector<std::string> texts;
        for (const Id<Kind>& id : candidates())
            texts.push_back(id.text());
        return texts;
    });
}

/// Creates a list of the project's variables, which can also make a new one. `addEntries` may add more entries.
QWidget* makeVariablePicker(Form& form, const Lens<VariableId>& lens,
                            const std::function<void(std::vector<ChoiceBox::Entry>&)>& addEntries = {});

/// Creates the list of the variables and fields that a `set` action can change.
QWidget* makeSettablePicker(Form& form, const Lens<RuleAction>& action);

/// Creates the list of the things that an action can act on.
QWidget* makeActionTargetPicker(Form& form, const Lens<RuleAction>& action);
/// Creates the list of the things that an action can aim at or teleport to.
QWidget* makeActionPlacePicker(Form& form, const Lens<RuleAction>& action);

/// Asks the user to click on the canvas. The answer is dropped if the selection has changed by then, because a
/// lens would then change something else.
void pickForSelection(Workspace& workspace, const PickRequest& request);

} // namespace diorama
