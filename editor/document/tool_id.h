#pragma once

namespace diorama {

enum class TabKind { Level, Rig, Tileset, World };

/// In the order of the tab kinds.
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
    Resize,
    Platformer,
    TopDown,
    Car,
    Goal,
    Checkpoint,
    Collectable,
    Door,
    Platform,
    Area,
    AreaRectangle,
    AreaEllipse,
    AreaFreehand,
    AreaHole,
    Route,
    Agent,
    Scatter,
    Prop,
    Entity,
    RectangleShape,
    EllipseShape,
    PointShape,
    PolygonShape,
    LineShape,
    TextShape,
    TileShape,
    Target,
    Pose,
    Limits,
    Bone,
    Joint,
    MovePart,
    Circle,
    Box,
    Image,
    Mesh,
    Weights,
    ChooseTiles,
    MarkCollision,
    MarkTerrain,
    PlaceLayout,
    MoveLevels
};

inline TabKind tabKindOf(ToolId tool) {
    return tool >= ToolId::MoveLevels    ? TabKind::World
           : tool >= ToolId::ChooseTiles ? TabKind::Tileset
           : tool >= ToolId::Pose        ? TabKind::Rig
                                         : TabKind::Level;
}

/// The tools that paint with a stamp or a terrain, whichever the palette chose last.
inline bool fillsRegions(ToolId tool) {
    return tool == ToolId::Fill || tool == ToolId::Rectangle || tool == ToolId::Ellipse;
}

inline bool drawsAreas(ToolId tool) {
    return tool >= ToolId::Area && tool <= ToolId::AreaFreehand;
}

/// The tools that use the palette's agent type.
inline bool placesAgents(ToolId tool) {
    return drawsAreas(tool) || tool == ToolId::Agent || tool == ToolId::Scatter;
}

/// The rig tools that work only in Setup mode.
inline bool editsRestPose(ToolId tool) {
    return tool >= ToolId::Bone && tool <= ToolId::Mesh;
}

} // namespace diorama
