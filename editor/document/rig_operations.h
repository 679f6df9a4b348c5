#pragma once

#include "editor/document/workspace.h"
#include "model/edit/rigs/mirroring.h"

#include <QCoreApplication>

namespace diorama {

/// The edits of the current rig that menus, panels and tools share. Each edit is one undo step.
class RigOperations {
    Q_DECLARE_TR_FUNCTIONS(RigOperations)

public:
    explicit RigOperations(Workspace& workspace) : workspace_(workspace) {}

    // These functions return an `Edit`, to pass to a `Gesture` or to `Document::apply`.
    Edit editOfRig(const std::function<void(Rig&)>& change) const;
    Edit editOfClip(const std::function<void(Clip&)>& change) const;
    /// Returns an edit that gives the rig this pose. In Setup mode, the edit changes the rest pose. In Animate
    /// mode, it sets animation keys at the playhead, or only sets `RigView::unkeyedPose` if auto-key is off.
    Edit editOfLocalPose(const LocalPose& localPose) const;
    void change(const QString& label, const std::function<void(Rig&)>& change);

    /// Switches to Animate mode, and adds a clip if the rig has none.
    void animate();
    void addClip();
    void duplicateClip();
    void addSkin();

    // These functions need a selected bone. If there is none, they tell the user.
    void divide(int count);
    void addConstraint(const ConstraintKind& kind);
    void togglePin();
    const Bone* requireBone();

    // These functions copy the selected bones, parts or attachment, with their keys, and select the copies.
    void duplicateBranch();
    void mirrorBranch();

    // These functions change the item, and with it the rest of the selection if the item is selected.
    void toggleHidden(const RigItem& item);
    void toggleLocked(const RigItem& item);

    /// Keys the selected bones and parts at the playhead: a bone's angle, a part's image, and every property of
    /// theirs that has a track or an unkeyed change.
    void keySelection();
    /// Says which pinned joint drifts furthest between two keys of the current clip. The text is empty if none
    /// does.
    QString describePinDrift() const;
    void holdPins();

    /// Sets the draw order of all parts, from back to front. `moved` are the parts that the user moved, which get
    /// the animation keys in Animate mode.
    void restack(const std::vector<PartId>& order, const std::vector<PartId>& moved);
    /// Moves the selected parts or constraint one position up (+1) or down (-1) in their list.
    void shiftSelection(int step);

    void keyPose();
    void addEvent(double tick);
    void selectKeys(const KeySet& keys);
    void removeSelectedKeys();
    void changeSelectedKeys(const QString& label, const std::function<void(Key&)>& change);
    /// Moves the playhead to the next (+1) or previous (-1) tick that has a key, and selects the keys there.
    void goToKey(int step);
    /// Copies the selected keys to the system clipboard. If no key is selected, it copies the pose.
    void copy();
    void paste(std::optional<Mirroring> mirroring);

    /// Assigns the current rig, in the skin on show, to a player, and opens that player's level. Returns false if
    /// no level has a player.
    bool assignToPlayer();

private:
    const Clip* requireClip();
    /// Returns the whole selection if the item is in it, and otherwise only the item.
    std::vector<RigItem> selectedWith(const RigItem& item) const;
    void copySelection(const QString& label, bool mirrors);
    void changeBone(const QString& label, const std::function<BoneId(Rig&, const BoneId&)>& change);

    Workspace& workspace_;
};

} // namespace diorama
