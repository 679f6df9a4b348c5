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
    Agent,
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
    Bone,
    MovePart,
    Circle,
    Box,
    Image,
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

} // namespace diorama
