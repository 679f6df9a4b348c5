#pragma once

#include "editor/document/workspace.h"

#include <QCoreApplication>

namespace diorama {

/// Where some keys went when they were moved in time.
struct MovedKeys {
    KeySet keys;
    /// What the user should know about the move. It is empty if the keys simply moved.
    QString notice{};
};

/// The edits of the current clip's timing and key values. Each edit is one undo step, and needs a current clip.
class ClipOperations {
    Q_DECLARE_TR_FUNCTIONS(ClipOperations)

public:
    explicit ClipOperations(Workspace& workspace) : workspace_(workspace) {}

    /// Moves keys by `ticks`, as far as the clip's ends allow. Tracks that fill a loop go round it.
    static MovedKeys moveKeys(Clip& clip, const KeySet& keys, double ticks, FrameRate rate);
    static QString stoppedAtEndNotice();
    /// Moves the selected keys to the next (+1) or previous (-1) frame.
    void nudgeSelectedKeys(int step);
    /// Moves the playhead to the next (+1) or previous (-1) frame.
    void stepPlayhead(int step);

    void retime(double length, bool snapsToFrames);
    /// Returns the tracks of the selected keys, or else those of the selected bones, parts or other track owners.
    std::set<Channel> selectedChannels() const;
    void offset(const std::set<Channel>& channels, double ticks);

    // These functions are the three ways to deal with keys that lie after the clip's end.
    void scaleKeysToFit();
    void lengthenToLastKey();
    void trim();

    /// Keys the channels with the values that they have at `tick`, and selects the keys.
    void addKeys(const std::set<Channel>& channels, double tick);
    /// Adds a key that switches a track of `bool` values to its other state.
    void addSwitchKey(const Channel& channel, double tick);
    void setEasing(const KeySet& keys, Easing easing);
    /// Gives the selected keys the values of the rest pose.
    void resetSelectedKeys();
    /// Returns an edit that gives the selected keys the values that `valueOf` returns. As in posing, the two ends
    /// of a closed loop change together.
    Edit editOfSelectedValues(const std::function<KeyValue(const Channel&, const KeyValue&)>& valueOf) const;

private:
    const Clip& clip() const { return *workspace_.tabs().clip(); }
    void change(const QString& label, const std::function<void(Clip&)>& change);

    Workspace& workspace_;
};

/// Returns the selected bones and parts, or the selected constraint or attachment.
std::vector<TrackOwner> selectedTrackOwners(const Workspace& workspace);

} // namespace diorama
