#pragma once

#include "editor/tools/object_handles.h"
#include "editor/tools/picker_cache.h"

namespace diorama {

/// Selects and moves objects, and reshapes the selected one by its handles.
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
    using ObjectEdit = std::function<void(Object&)>;

    struct ChosenPoint {
        ObjectId area;
        std::size_t index = 0;
    };

    /// Null unless exactly one object is selected.
    const Object* onlySelected() const;
    std::optional<std::size_t> chosenPoint() const;
    std::optional<ObjectHandles::Handle> handleUnder(const Pointer& pointer) const;
    std::optional<ObjectId> objectUnder(const Pointer& pointer) const;

    /// Says why not, if a selected object's layer is locked.
    bool mayEditSelection();
    Edit editOfSelection(const ObjectEdit& edit) const;
    void selectObjects(const std::vector<ObjectId>& objects);

    void dragHandle(const ObjectHandles::Handle& handle, const Pointer& start);
    void dragPoint(const ObjectHandles::Handle& handle, const Pointer& start);
    void dragCorner(const Pointer& start);
    void dragSelection(const Pointer& start);
    void dragBox(const Pointer& start);
    void removePoint(std::size_t index);

    mutable PickerCache picker_;
    std::optional<ChosenPoint> chosenPoint_;
    std::optional<Box> box_;
};

} // namespace diorama
