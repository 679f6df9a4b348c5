#pragma once

#include "model/project/project.h"

namespace diorama {

/// A difference between two projects. Each half holds only the records and cells that differ, inside shells of the
/// records around them.
struct ProjectChange {
    Project from;
    Project to;
};

/// The halves are equal if the projects are. Their replays and conflicts are not compared.
ProjectChange changeBetween(Project before, Project after);

/// Makes the change in a project that may have been edited since. What the change does not name is left alone.
/// False if part of it could not be made, because the record that it changes is gone.
bool applyChange(Project& project, const Project& from, const Project& to);

/// Calls `edit(Project&)` for both halves of each change that the project stores: its conflicts, and the live
/// edits of its replay. An edit that renames or renumbers something must reach them too.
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
