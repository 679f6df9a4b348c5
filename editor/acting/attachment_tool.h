#pragma once

#include "editor/acting/attachment_operations.h"
#include "editor/rig/canvas_skeleton.h"
#include "model/rig/attachments.h"

namespace diorama {

/// Draws, moves, resizes and turns one kind of box or point. Other kinds do not get in its way, so that a hit box
/// can be drawn over a hurt box. A click on one of those switches to its tool.
class AttachmentTool : public Tool {
public:
    AttachmentTool(Workspace& workspace, AttachmentKind kind) : Tool(workspace), kind_(kind) {}

    void press(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void rightClick(const Pointer& pointer) override;
    bool handlesKey(const QKeyEvent& key) const override;
    void pressKey(const QKeyEvent& key) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;
    Qt::CursorShape cursor() const override;

private:
    /// A part of an attachment that can be dragged.
    struct Grip {
        enum class Kind { Move, Resize, Turn, Corner };

        Kind kind = Kind::Move;
        std::size_t attachment = 0;
        Vec2 at{};
        /// For `Resize`: the handle's side, as in `resizeCursor`.
        Vec2i side{};
        /// For `Corner`: the index of the polygon's point.
        std::size_t corner = 0;
    };

    /// The attachment that was drawn last, and the moment at which that happened.
    struct Drawn {
        AttachmentPlace place;
        ClipId clip;
        double tick = 0;

        bool operator==(const Drawn&) const = default;
    };

    std::vector<Grip> handles(const CanvasSkeleton& skeleton, double pixel) const;
    std::optional<Grip> gripAt(const CanvasSkeleton& skeleton, const Pointer& pointer) const;
    std::optional<std::size_t> boneFor(const CanvasSkeleton& skeleton, Vec2 at) const;
    void startDrawing(const CanvasSkeleton& skeleton, const Pointer& start);
    void startEditing(const CanvasSkeleton& skeleton, const Pointer& start, const Grip& grip);
    std::optional<Drawn> selectionNow() const;
    AttachmentOperations::Scope scope() const;

    AttachmentKind kind_;
    std::optional<Drawn> drawn_;
    /// The attachment that the current drag draws. It is in the rig only once the drag has given it a size.
    std::optional<AttachmentId> drawing_;
};

} // namespace diorama
