#pragma once

#include "editor/document/workspace.h"

#include <QCoreApplication>

namespace diorama {

/// The edits of the current rig's boxes and points that the tool, the list, the menu and the Inspector share.
class AttachmentOperations {
    Q_DECLARE_TR_FUNCTIONS(AttachmentOperations)

public:
    /// Whether an edit in Animate mode sets keys, or changes the attachment for every clip.
    enum class Scope { AtPlayhead, InEveryClip };

    explicit AttachmentOperations(Workspace& workspace) : workspace_(workspace) {}

    /// Returns the index of the selected attachment in the current rig.
    std::optional<std::size_t> selectedIndex() const;
    /// Returns an attachment's values at the playhead.
    AttachmentValues valuesOf(std::size_t index) const;
    /// Returns an edit that gives an attachment these values. In a sprite's clip, they last for one frame.
    Edit editOfValues(std::size_t index, const AttachmentValues& values, Scope scope = Scope::AtPlayhead) const;

    /// Returns an attachment with a free name. A hit box is off, because it should hurt only during an attack.
    Attachment blank(AttachmentKind kind) const;
    /// Returns an edit that adds an attachment. In a clip, one that is off is keyed on at the playhead.
    Edit editThatAdds(const Attachment& attachment) const;
    /// Adds an attachment without the mouse: on the selected bone, or else in the middle of the rig.
    void add(AttachmentKind kind);
    /// Tells the user how to time the selected attachment, if it is a hit box that was just added.
    void explainNewHitBox() const;

    void switchOnOrOff();
    /// Selects an attachment, and chooses the tool that shows its handles.
    void selectForEditing(const AttachmentPlace& place);

private:
    Workspace& workspace_;
};

ToolId toolFor(AttachmentKind kind);

} // namespace diorama
