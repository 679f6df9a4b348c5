#pragma once

#include "editor/document/workspace.h"
#include "model/geometry/picker.h"

namespace diorama {

/// The current level's picker, made anew only after an edit.
class PickerCache {
public:
    const ObjectPicker& of(const Workspace& workspace) {
        if (!picker_ || level_ != workspace.level()->id || project_ != workspace.project())
            picker_.emplace(workspace.project(), *workspace.level());
        project_ = workspace.project();
        level_ = workspace.level()->id;
        return *picker_;
    }

private:
    Project project_;
    LevelId level_;
    std::optional<ObjectPicker> picker_;
};

} // namespace diorama
