#pragma once

#include "model/project/project.h"

namespace diorama {

/// The difference between two projects, which can be applied to another project like a patch. `from` holds the old
/// values, and `to` holds the new ones. Both hold only the records (such as objects or bones) and cells that
/// differ. For example, if one object moved, each holds that object inside an otherwise empty layer and level (see
/// `shellOf`).
struct ProjectChange {
    Project from;
    Project to;
};

/// Returns the project with the drawn tiles of all its auto-layers unknown. They follow from the rest of a
/// project, so changes and merges leave them out.
Project withoutDrawnTiles(Project project);

/// Returns the difference between two projects. Its `from` and `to` are equal if the projects are equal. Replays,
/// conflicts and drawn tiles are not compared, so call `updateAutoLayers` after applying the change.
ProjectChange changeBetween(Project before, Project after);

/// Applies a `ProjectChange`, given as `from` and `to`, to a project that may have been edited since the change
/// was computed. Anything that the change does not mention is left as it is. Returns false if part of the change
/// could not be applied, because the record that it changes no longer exists.
bool applyChange(Project& project, const Project& from, const Project& to);

/// A project stores `ProjectChange`s in its merge conflicts and in its replay's live edits. This function calls
/// `edit(Project&)` for the `from` and the `to` of each one. An edit that renames or renumbers something in a
/// project must use it to update those stored changes too.
template <class Edit>
void editStoredChanges(Project& project, const Edit& edit) {
    for (std::size_t index = 0; index < project.conflicts.size(); ++index) {
        Conflict& conflict = project.conflicts.editAt(index);
        edit(conflict.current.edit());
        edit(conflict.incoming.edit());
    }
    for (std::size_t index = 0; project.replay && index < project.replay->edits.size(); ++index) {
        LiveEdit& liveEdit = project.replay->edits.editAt(index);
        edit(liveEdit.before.edit());
        edit(liveEdit.after.edit());
    }
}

} // namespace diorama
