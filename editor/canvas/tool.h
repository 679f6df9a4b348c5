#pragma once

#include "editor/canvas/overlay.h"
#include "editor/document/workspace.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace diorama {

/// The mouse position in world coordinates, and the modifier keys that are held.
struct Pointer {
    Vec2 at;
    Qt::KeyboardModifiers modifiers;
    /// The size of one screen pixel in world units.
    double pixel = 1;

    bool shift() const { return modifiers.testFlag(Qt::ShiftModifier); }
    bool control() const { return modifiers.testFlag(Qt::ControlModifier); }
    /// Returns the distance in world units within which the mouse counts as being on a handle.
    double reach() const { return 8 * pixel; }
    bool isNear(Vec2 point) const { return distance(at, point) <= reach(); }
};

/// The base class of the canvas tools. A tool calls `startDrag` from `press`, and all the edits of that drag
/// become one undo step.
class Tool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    explicit Tool(Workspace& workspace) : workspace_(workspace) {}
    virtual ~Tool() = default;

    virtual void press(const Pointer& pointer) = 0;
    virtual void doubleClick(const Pointer& pointer) { press(pointer); }
    virtual void rightClick(const Pointer& /*pointer*/) {}
    virtual void release(const Pointer& pointer);
    void move(const Pointer& pointer);
    void leave() { pointer_.reset(); }

    /// Returns true if the tool needs a click at this point, even if a neighbouring level is shown there.
    virtual bool wantsClick(const Pointer& /*pointer*/) const { return false; }

    /// Cancels the operation in progress. Returns false if there was nothing to cancel.
    virtual bool cancel();

    /// Returns true if the tool handles this key. The key then goes to `pressKey` and does not trigger a menu
    /// shortcut.
    virtual bool handlesKey(const QKeyEvent& /*key*/) const { return false; }
    virtual void pressKey(const QKeyEvent& /*key*/) {}

    virtual void paintOverlay(Overlay& /*overlay*/) {}

    /// Returns the status bar text that tells the user what the tool does next.
    virtual QString hint() const = 0;
    virtual Qt::CursorShape cursor() const { return Qt::CrossCursor; }

protected:
    using Drag = std::function<void(const Pointer&)>;

    /// Starts a drag. `drag` is called for each mouse move until the button is released, and makes its edits
    /// through `gesture()`. The edits become one undo step, and `label` is the name of that step in the Edit menu.
    void startDrag(const QString& label, Drag drag);
    /// Like `startDrag`, but ignores moves until the mouse is a few pixels from `start`, so that a shaky click
    /// does not become a drag.
    void startDragFrom(const Pointer& start, const QString& label, Drag drag);

    /// Returns true if positions snap to the grid. Holding Ctrl inverts the setting.
    bool snaps(const Pointer& pointer) const { return workspace_.activeTool().snapsToGrid() != pointer.control(); }
    bool isDragging() const { return gesture_.has_value(); }
    /// Returns the tab in which the last drag began. A tab is identified by a `Place`, which is the address of
    /// something in the project, such as a level or a rig.
    const Place& dragTab() const { return dragTab_; }
    /// Returns the current drag's `Gesture`, which collects the drag's edits into one undo step. Call this
    /// function only while `isDragging` is true.
    Gesture& gesture() { return *gesture_; }
    Workspace& workspace() const { return workspace_; }

    /// Returns the mouse state, which is empty while the mouse is outside the canvas.
    const std::optional<Pointer>& pointer() const { return pointer_; }

private:
    Workspace& workspace_;
    std::optional<Pointer> pointer_;
    std::optional<Gesture> gesture_;
    Place dragTab_;
    Drag drag_;
};

/// Returns the direction of an arrow key. Returns zero for any other key, or if Ctrl or Alt is held.
Vec2 arrowDirection(const QKeyEvent& key);

/// Returns the cursor for a resize handle of a box. `side` says where the handle is: x is -1 on the left edge and
/// 1 on the right, y is -1 on the top edge and 1 on the bottom, and 0 is between the edges. For example, {1, -1}
/// is the top-right corner.
Qt::CursorShape resizeCursor(Vec2i side);

/// Adds up the angle that a drag has covered around a pivot. The total can exceed 180°.
class RotationTracker {
public:
    RotationTracker(Vec2 pivot, Vec2 start, double startAngle)
        : pivot_(pivot), last_(angleOf(start - pivot)), angle_(startAngle) {}

    /// Returns the start angle plus the rotation so far. With Shift held, the result snaps to steps of 15°.
    double follow(const Pointer& pointer);

private:
    Vec2 pivot_;
    double last_;
    double angle_;
};

} // namespace diorama
