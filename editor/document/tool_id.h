#pragma once

#include "editor/document/tabs.h"

#include <QCoreApplication>

namespace diorama {

/// Identifies a tool. `ToolChoice::info` describes each one, and the order here has no meaning.
enum class ToolId {
    Select,
    Marquee,
    Wand,
    SameTile,
    Brush,
    Terrain,
    Eraser,
    Fill,
    Rectangle,
    Ellipse,
    FindRule,
    Resize,
    /// There is one such tool for each kind of object.
    PlaceObject,
    AreaRectangle,
    AreaEllipse,
    AreaFreehand,
    AreaHole,
    Route,
    Scatter,
    Entity,
    Thing,
    Prefab,
    Wire,
    Target,
    Pose,
    Limits,
    HitBox,
    HurtBox,
    AttachmentPoint,
    BoundingBox,
    Bone,
    Joint,
    MovePart,
    Circle,
    Box,
    Image,
    Mesh,
    Weights,
    Deform,
    RigPath,
    Pivot,
    ChooseTiles,
    MarkCollision,
    MarkTerrain,
    PlaceLayout,
    MoveLevels
};

/// What a tool needs from the palette or from the rig editor.
enum class ToolNeeds {
    Nothing,
    /// The tool uses the stamp.
    Stamp,
    /// The tool fills a region with the stamp or the terrain, whichever was chosen last.
    StampOrTerrain,
    /// The tool places agents of the chosen agent type.
    AgentType,
    /// The tool draws areas, which spawn the chosen agent type or nothing.
    SpawnType,
    EntityType,
    /// The tool places the chosen ready-made thing.
    Thing,
    Prefab,
    Rig,
    /// The tool works only in Setup mode.
    RestPose
};

struct ToolInfo {
    /// The kind of tab in which the tool works.
    TabKind tab;
    /// The icon, label and default shortcut are empty for a tool that has no menu entry.
    QString icon;
    QString label;
    QString shortcut;
    ToolNeeds needs = ToolNeeds::Nothing;
};

/// A tool that the user can choose. For `ToolId::PlaceObject`, it includes the kind of object to place.
class ToolChoice {
    Q_DECLARE_TR_FUNCTIONS(ToolChoice)

public:
    /// `id` must not be `ToolId::PlaceObject`. Use `placing` for that tool.
    ToolChoice(ToolId id);
    static ToolChoice placing(const ObjectBody& kind) { return {ToolId::PlaceObject, kind.index()}; }

    ToolId id() const { return id_; }
    /// Returns the default body of the kind of object that a `ToolId::PlaceObject` tool places.
    const ObjectBody& placedKind() const;
    ToolInfo info() const;

    /// Tools are ordered only so that they can be the keys of a map.
    auto operator<=>(const ToolChoice&) const = default;

private:
    ToolChoice(ToolId id, std::size_t kindIndex) : id_(id), kindIndex_(kindIndex) {}

    ToolId id_;
    /// The index of the placed kind in `ObjectBody`.
    std::size_t kindIndex_ = 0;
};

/// Returns a default body of each kind of object.
const std::vector<ObjectBody>& allObjectKinds();

/// Returns whether a tool of the rig's tab is offered for a sprite, or for a full rig.
bool suitsRig(const ToolChoice& tool, bool isSprite);

inline bool fillsRegions(const ToolChoice& tool) {
    return tool.info().needs == ToolNeeds::StampOrTerrain;
}

/// Returns true for the tools that use the agent type chosen in the palette.
inline bool usesAgentType(const ToolChoice& tool) {
    const ToolNeeds needs = tool.info().needs;
    return needs == ToolNeeds::AgentType || needs == ToolNeeds::SpawnType;
}

} // namespace diorama
