#pragma once

#include "editor/canvas/tool.h"

namespace diorama {

/// The world view's tool. It selects, moves and opens levels, and adds levels beside them.
class MoveLevelsTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    void rightClick(const Pointer& pointer) override;
    bool handlesKey(const QKeyEvent& key) const override;
    void pressKey(const QKeyEvent& key) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;
    Qt::CursorShape cursor() const override;

    /// Selects the level on one side of the selected level, or the first level if none is selected.
    void selectOnSide(Vec2i side);
    /// Adds a level beside the selected one, and selects it.
    void addOnSide(Vec2i side);
    std::optional<Box> selectedBox() const;

private:
    /// A button on a free side of a level, which adds a level at `place`.
    struct AddHandle {
        LevelId level;
        Vec2i side;
        Box place;
        Vec2 at;
    };

    std::optional<std::size_t> levelUnder(const Pointer& pointer, double margin = 0) const;
    /// Returns the handles of the selected level, and of the level that the mouse is on or near.
    std::vector<AddHandle> handles(double pixel) const;
    std::optional<AddHandle> handleUnder(const Pointer& pointer) const;

    LevelId selected_;
    /// The edges that are in line during a drag.
    std::vector<Box> guides_;
    /// Whether the last press added a level. The second click of a double-click must not open that level.
    bool hasJustAdded_ = false;
};

} // namespace diorama
