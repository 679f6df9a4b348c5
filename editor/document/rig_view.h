#pragma once

#include "editor/document/mesh_brush.h"
#include "model/edit/rigs/frame_rate.h"
#include "model/edit/rigs/keys.h"
#include "model/edit/rigs/onion_skin.h"
#include "model/rig/pose.h"

namespace diorama {

/// The editor's display options and editing state for the current rig.
struct RigView {
    bool autoKeys = true;
    bool showsOnionSkin = false;
    OnionSkin onionSkin;
    FrameRate frameRate;
    /// How fast clips play in the rig's tab, where 1 is the speed of the game.
    double previewSpeed = 1;
    /// Whether dragging a curve's handle also turns the handle on the other side of its key.
    bool linksHandles = true;
    bool showsMotionPath = false;
    bool showsBones = true;
    bool showsAttachments = true;
    bool showsStateGraph = false;
    bool showsMixBar = false;
    SkinId skin;
    /// The clip that opens when the user returns to Animate mode.
    ClipId lastClip;
    /// The part whose mesh weights the weight brush paints while a bone is selected.
    PartId lastPart;
    MeshBrush meshBrush;
    KeySet selectedKeys;
    /// A pose that the user made with auto-key off, and that is not stored in the clip. It lasts until the user
    /// keys it or moves the playhead.
    std::optional<LocalPose> unkeyedPose;
    /// The pose of the clip while it plays, including the effect of spring and wave constraints. It is empty while
    /// the clip is stopped.
    std::optional<Pose> playing;
};

} // namespace diorama
