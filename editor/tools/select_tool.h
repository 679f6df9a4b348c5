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
    bool claims(const QKeyEvent& key) const override;
    void pressKey(const QKeyEvent& key) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;
    Qt::CursorShape cursor() const override;

private:
    struct ChosenPoint {
        ObjectId object;
        std::size_t index = 0;
    };

    LevelOperations operations() const { return LevelOperations(workspace()); }
    /// As it is shown. Empty unless exactly one object is selected.
    std::optional<Object> onlySelected() const;
    std::optional<std::size_t> chosenPoint() const;
    ObjectHandles handles(double pixel) const {
        return {workspace().project(), workspace().shownSelection(), pixel};
    }
    std::optional<ObjectId> objectUnder(const Pointer& pointer) const;
    /// `change` gets each selected object where it is shown, whatever its layer's offset.
    Edit editAsShown(const std::function<void(Object&)>& change) const;
    void selectObjects(const std::vector<ObjectId>& objects);

    void dragPoint(const ObjectHandles::Handle& handle, const Pointer& start);
    void dragFrame(const ObjectHandles::Handle& handle, const Pointer& start);
    void dragKnob(const Pointer& start);
    void dragSelection(const Pointer& start);
    void dragBox(const Pointer& start);
    void removePoint(std::size_t index);

    mutable PickerCache picker_;
    std::optional<ChosenPoint> chosenPoint_;
    std::optional<Box> box_;
};

} // namespace diorama
