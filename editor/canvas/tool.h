#pragma once

#include "editor/canvas/overlay.h"
#include "editor/document/workspace.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace diorama {

/// The mouse, in world coordinates.
struct Pointer {
    Vec2 at;
    Qt::KeyboardModifiers modifiers;
    /// The world's length of one screen pixel.
    double pixel = 1;

    bool shift() const { return modifiers.testFlag(Qt::ShiftModifier); }
    bool control() const { return modifiers.testFlag(Qt::ControlModifier); }
    /// How near counts as on a handle.
    double reach() const { return 8 * pixel; }
    bool isNear(Vec2 point) const { return distance(at, point) <= reach(); }
};

/// One way of using the mouse on the canvas. A tool starts a drag in `press`; the drag is one undo step.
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

    /// False if there was nothing to cancel.
    virtual bool cancel();

    /// A key that the tool claims comes to `pressKey` rather than to a menu.
    virtual bool claims(const QKeyEvent& /*key*/) const { return false; }
    virtual void pressKey(const QKeyEvent& /*key*/) {}

    virtual void paintOverlay(Overlay& /*overlay*/) {}

    /// What the tool does next, for the status bar.
    virtual QString hint() const = 0;
    virtual Qt::CursorShape cursor() const { return Qt::CrossCursor; }

protected:
    using Drag = std::function<void(const Pointer&)>;

    /// `drag` gets each move until the button is released, and edits through `gesture()`.
    void startDrag(const QString& label, Drag drag);
    /// The same, but small slips during a click do not count as a drag.
    void startDragFrom(const Pointer& start, const QString& label, Drag drag);

    /// Ctrl turns the setting the other way.
    bool snaps(const Pointer& pointer) const { return workspace_.snapsToGrid() != pointer.control(); }
    bool isDragging() const { return gesture_.has_value(); }
    /// The tab that the last drag began in.
    const Place& draggedIn() const { return draggedIn_; }
    Gesture& gesture() { return *gesture_; }
    Workspace& workspace() const { return workspace_; }

    /// Empty while the mouse is off the canvas.
    const std::optional<Pointer>& pointer() const { return pointer_; }

private:
    Workspace& workspace_;
    std::optional<Pointer> pointer_;
    std::optional<Gesture> gesture_;
    Place draggedIn_;
    Drag drag_;
};

/// The direction of an arrow key; zero for any other key, or with Ctrl or Alt.
Vec2 arrowDirection(const QKeyEvent& key);

/// For a handle at -1, 0 or 1 along each axis of a box.
Qt::CursorShape resizeCursor(Vec2i side);

/// Adds up how far a drag has gone round a pivot, past half a turn too.
class TurnTracker {
public:
    TurnTracker(Vec2 pivot, Vec2 start, double startAngle)
        : pivot_(pivot), last_(angleOf(start - pivot)), angle_(startAngle) {}

    /// The start angle plus the turn so far; in steps of 15° with Shift.
    double follow(const Pointer& pointer);

private:
    Vec2 pivot_;
    double last_;
    double angle_;
};

} // namespace diorama
