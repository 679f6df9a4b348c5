#pragma once

#include "editor/rig/canvas_path.h"

namespace diorama {

/// Draws and edits the path of a path constraint, and slides the chain along it.
class RigPathTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void rightClick(const Pointer& pointer) override;
    bool cancel() override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;

private:
    /// Returns the index of the selected constraint if it is a path.
    std::optional<std::size_t> selectedPath() const;
    /// Selects the path under the pointer. Returns false if there is none.
    bool selectPathAt(const Pointer& pointer);
    Edit editOfPath(const std::function<void(PathConstraint&)>& change) const;
    void dragPoint(const Pointer& start, const CanvasPath& path, std::size_t point, std::optional<Vec2> inserted);
    void slideChain(const Pointer& start, const CanvasPath& path);
    void finishStroke(const std::vector<Vec2>& stroke, double pixel);

    /// The line that is being drawn, in rig coordinates. A click has one point.
    std::vector<Vec2> stroke_;
};

} // namespace diorama
