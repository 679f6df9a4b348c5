#pragma once

#include "editor/canvas/tool.h"
#include "editor/document/level_operations.h"
#include "editor/tools/object_handles.h"
#include "editor/tools/picker_cache.h"

namespace diorama {

/// Selects and moves objects, and reshapes them by their handles.
class SelectTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void rightClick(const Pointer& pointer) override;

    bool cancel() override;
    bool claims(const QKeyEvent& key) const override;
    void pressKey(const QKeyEvent& key) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;
    Qt::CursorShape cursor() const override;

private:
    LevelOperations operations() const { return LevelOperations(workspace()); }
    /// As it is shown. Empty unless exactly one object is selected.
    std::optional<Object> onlySelected() const;
    /// Those that the only selected object has.
    PathPoints chosenPoints() const;
    void choosePoints(const PathPoints& points);
    ObjectHandles handles(double pixel) const {
        return {workspace().project(), workspace().shownSelection(), pixel};
    }
    std::optional<ObjectId> objectUnder(const Pointer& pointer) const;
    /// `change` gets each selected object where it is shown, whatever its layer's offset.
    Edit editAsShown(const std::function<void(Object&)>& change) const;
    void selectObjects(const std::vector<ObjectId>& objects);

    void dragPoints(const ObjectHandles::Handle& handle, const Pointer& start);
    void insertPoint(const ObjectHandles::Handle& handle, const Pointer& start);
    /// Where a point of the object goes, in the level, when it is dragged there.
    Vec2 pointAt(const Object& object, const Pointer& pointer) const;
    void dragFrame(const ObjectHandles::Handle& handle, const Pointer& start);
    void dragKnob(const Pointer& start);
    void dragSelection(const Pointer& start);
    void dragBox(const Pointer& start);
    void removePoints(const PathPoints& points);

    mutable PickerCache picker_;
    ObjectId pointsOwner_;
    PathPoints chosenPoints_;
    std::optional<Box> box_;
};

} // namespace diorama
