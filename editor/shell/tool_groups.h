#pragma once

#include "editor/document/tool_id.h"

namespace diorama {

/// A set of related tools that stand together in the menus and in the toolbar.
enum class ToolGroup {
    SelectObjects,
    SelectCells,
    Paint,
    AutoRules,
    ResizeLevel,
    Players,
    /// The objects that players touch or ride on.
    TriggersAndPlatforms,
    Areas,
    /// Routes, agents, rigs and entities.
    Actors,
    Prefabs,
    Shapes,
    Pose,
    Bones,
    Parts,
    Mesh,
    Sprite,
    /// Hit boxes, hurt boxes and points.
    Attachments,
    Tileset
};

/// Returns a group's tools in the order in which they are shown. The tool that places a kind of object is in the
/// group for that kind's role.
std::vector<ToolChoice> toolsIn(ToolGroup group);

} // namespace diorama
