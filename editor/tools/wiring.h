#pragma once

#include "editor/canvas/tool.h"
#include "editor/canvas/wire_marks.h"
#include "editor/tools/picker_cache.h"

#include <QCoreApplication>

#include <optional>

namespace diorama {

/// Draws and removes wires on behalf of a tool. The Wire tool starts a wire on any object. Other tools start one
/// on the handle beside the selected object.
class Wiring {
    Q_DECLARE_TR_FUNCTIONS(Wiring)

public:
    /// Says which objects have a handle while they are selected.
    enum class Handles { None, LinkFields, Entities };

    Wiring(Workspace& workspace, Handles handles) : workspace_(workspace), handles_(handles) {}

    /// Starts a wire if the pointer is on the handle. The tool must then start a drag, and call `finish` at its
    /// end.
    bool startAtHandle(const Pointer& pointer);
    /// Starts a wire if the pointer is on an object.
    bool startAtObject(const Pointer& pointer);
    /// Ends the wire, if one was started, on the object under the pointer. This makes one undo step.
    void finish(const Pointer& pointer);
    void cancel() { source_ = {}; }
    /// Removes the wire under the pointer. Returns false if there is none.
    bool removeAt(const Pointer& pointer);

    std::optional<Object> objectUnder(const Pointer& pointer) const;
    /// Returns whether a wire is being drawn, or a press would start one at the handle.
    bool isActive(const std::optional<Pointer>& pointer) const;
    void paint(Overlay& overlay, const std::optional<Pointer>& pointer) const;
    /// Returns the status bar's text, which is empty if the pointer has nothing to do with a wire.
    QString hint(const std::optional<Pointer>& pointer) const;

private:
    std::optional<Object> shownObject(const ObjectId& id) const;
    /// Returns where the handle's stem leaves the selected object, and where the handle is.
    std::optional<std::pair<Vec2, Vec2>> handle(double pixel) const;
    std::optional<Wire> wireUnder(const Pointer& pointer) const;
    bool mayEdit(const ObjectId& source) const;

    Workspace& workspace_;
    Handles handles_;
    ObjectId source_;
    mutable PickerCache picker_;

    // The hint asks for the wires at every mouse move, so they are kept until the level changes.
    mutable std::vector<WireLine> lines_;
    mutable std::optional<LevelRevision> linesRevision_;
};

} // namespace diorama
