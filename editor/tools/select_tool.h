#pragma once

#include "editor/canvas/tool.h"
#include "editor/document/level_operations.h"
#include "editor/tools/object_handles.h"
#include "editor/tools/picker_cache.h"
#include "editor/tools/wiring.h"

namespace diorama {

/// Selects and moves objects, and resizes, rotates and reshapes them with their handles.
class SelectTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void rightClick(const Pointer& pointer) override;
    bool wantsClick(const Pointer& pointer) const override {
        return objectUnder(pointer) || copyToDragAt(pointer) || handles(pointer.pixel).handleAt(pointer);
    }

    bool cancel() override;
    bool handlesKey(const QKeyEvent& key) const override;
    void pressKey(const QKeyEvent& key) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;
    Qt::CursorShape cursor() const override;

private:
    LevelOperations operations() const { return LevelOperations(workspace()); }
    /// Returns the selected object as the canvas shows it, or nothing unless exactly one object is selected.
    std::optional<Object> onlySelected() const;
    /// Returns the selected path points. Points that the single selected object does not have are left out.
    PathPoints selectedPoints() const;
    void selectPoints(const PathPoints& points);
    ObjectHandles handles(double pixel) const {
        return {workspace().project(), workspace().selection().shownObjects(), pixel};
    }
    std::optional<ObjectId> objectUnder(const Pointer& pointer) const;
    /// Returns an edit that calls `change` for each selected object. During the call, the object's position
    /// includes its layer's offset, so it matches the canvas.
    Edit editAsShown(const std::function<void(Object&)>& change) const;
    void selectObjects(const std::vector<ObjectId>& objects);

    /// Returns the prefab copy that a drag would move: the one whose label is here, or else the selected one.
    std::optional<PrefabCopyPlace> copyToDragAt(const Pointer& pointer) const;
    void selectCopyAt(const Pointer& pointer);
    void dragCopy(const PrefabCopyPlace& place, const Pointer& start);

    void dragPoints(const ObjectHandles::Handle& handle, const Pointer& start);
    void insertPoint(const ObjectHandles::Handle& handle, const Pointer& start);
    /// Returns the snapped position, in level coordinates, of a path point that is dragged to the pointer.
    Vec2 pointAt(const Object& object, const Pointer& pointer) const;
    void dragFrame(const ObjectHandles::Handle& handle, const Pointer& start);
    void dragRotateHandle(const Pointer& start);
    void dragSelection(const Pointer& start);
    void dragBox(const Pointer& start);
    void requestMenu(const Pointer& pointer);
    void removePoints(const PathPoints& points);

    mutable PickerCache picker_;
    ObjectId pointsOwner_;
    PathPoints selectedPoints_;
    std::optional<Box> box_;
    Wiring wiring_{workspace(), Wiring::Handles::Entities};
};

} // namespace diorama
