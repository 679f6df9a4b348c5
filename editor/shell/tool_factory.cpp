#include "editor/shell/tool_factory.h"

#include "editor/acting/attachment_tool.h"
#include "editor/autotile/find_rule_tool.h"
#include "editor/prefabs/prefab_tool.h"
#include "editor/rig/bone_tool.h"
#include "editor/rig/deform_tool.h"
#include "editor/rig/joint_tools.h"
#include "editor/rig/mesh_tools.h"
#include "editor/rig/move_part_tool.h"
#include "editor/rig/part_tools.h"
#include "editor/rig/pose_tool.h"
#include "editor/rig/rig_path_tool.h"
#include "editor/sprite/pivot_tool.h"
#include "editor/tileset/tileset_tools.h"
#include "editor/tools/area_tool.h"
#include "editor/tools/cell_select_tool.h"
#include "editor/tools/path_tool.h"
#include "editor/tools/place_tool.h"
#include "editor/tools/resize_tool.h"
#include "editor/tools/route_tool.h"
#include "editor/tools/scatter_tool.h"
#include "editor/tools/select_tool.h"
#include "editor/tools/target_tool.h"
#include "editor/tools/tile_tools.h"
#include "editor/tools/wire_tool.h"
#include "editor/world/move_levels_tool.h"

namespace diorama {
namespace {

/// A line or polygon is drawn point by point. Every other kind of object is placed with one click.
std::unique_ptr<Tool> makePlacingTool(const ObjectBody& kind, Workspace& workspace) {
    if (const PathKind path = traitsOf(kind).path; path == PathKind::Line || path == PathKind::Polygon)
        return std::make_unique<PathTool>(workspace, kind);
    return std::make_unique<PlaceTool>(workspace, kind);
}

} // namespace

std::unique_ptr<Tool> makeTool(const ToolChoice& tool, Workspace& workspace, QWidget* window) {
    switch (tool.id()) {
    case ToolId::Select:
        return std::make_unique<SelectTool>(workspace);
    case ToolId::Marquee:
    case ToolId::Wand:
    case ToolId::SameTile:
        return std::make_unique<CellSelectTool>(workspace, tool.id());
    case ToolId::Brush:
    case ToolId::Terrain:
    case ToolId::Eraser:
        return std::make_unique<BrushTool>(workspace, tool.id());
    case ToolId::Fill:
        return std::make_unique<FillTool>(workspace);
    case ToolId::Rectangle:
    case ToolId::Ellipse:
        return std::make_unique<ShapeTool>(workspace, tool.id());
    case ToolId::FindRule:
        return std::make_unique<FindRuleTool>(workspace);
    case ToolId::Resize:
        return std::make_unique<ResizeTool>(workspace);
    case ToolId::PlaceObject:
        return makePlacingTool(tool.placedKind(), workspace);
    case ToolId::AreaRectangle:
        return std::make_unique<AreaTool>(workspace, AreaTool::Shape::Rectangle);
    case ToolId::AreaEllipse:
        return std::make_unique<AreaTool>(workspace, AreaTool::Shape::Ellipse);
    case ToolId::AreaFreehand:
        return std::make_unique<AreaTool>(workspace, AreaTool::Shape::Freehand);
    case ToolId::AreaHole:
        return std::make_unique<PathTool>(workspace, Area(), PathTool::Role::Hole);
    case ToolId::Route:
        return std::make_unique<RouteTool>(workspace);
    case ToolId::Scatter:
        return std::make_unique<ScatterTool>(workspace);
    case ToolId::Entity:
        return std::make_unique<PlaceTool>(workspace, RectangleShape(), PlaceTool::Role::Entity);
    case ToolId::Thing:
        return std::make_unique<PlaceTool>(workspace, RectangleShape(), PlaceTool::Role::Thing);
    case ToolId::Prefab:
        return std::make_unique<PrefabTool>(workspace);
    case ToolId::Wire:
        return std::make_unique<WireTool>(workspace);
    case ToolId::Target:
        return std::make_unique<TargetTool>(workspace);
    case ToolId::Pose:
        return std::make_unique<PoseTool>(workspace);
    case ToolId::Limits:
        return std::make_unique<LimitsTool>(workspace);
    case ToolId::HitBox:
        return std::make_unique<AttachmentTool>(workspace, AttachmentKind::HitBox);
    case ToolId::HurtBox:
        return std::make_unique<AttachmentTool>(workspace, AttachmentKind::HurtBox);
    case ToolId::AttachmentPoint:
        return std::make_unique<AttachmentTool>(workspace, AttachmentKind::Point);
    case ToolId::BoundingBox:
        return std::make_unique<AttachmentTool>(workspace, AttachmentKind::BoundingBox);
    case ToolId::Bone:
        return std::make_unique<BoneTool>(workspace);
    case ToolId::Joint:
        return std::make_unique<JointTool>(workspace);
    case ToolId::MovePart:
        return std::make_unique<MovePartTool>(workspace);
    case ToolId::Circle:
        return std::make_unique<PartTool>(workspace, PartShape::Circle, window);
    case ToolId::Box:
        return std::make_unique<PartTool>(workspace, PartShape::Box, window);
    case ToolId::Image:
        return std::make_unique<PartTool>(workspace, PartShape::Image, window);
    case ToolId::Mesh:
        return std::make_unique<MeshTool>(workspace);
    case ToolId::Weights:
        return std::make_unique<WeightTool>(workspace);
    case ToolId::Deform:
        return std::make_unique<DeformTool>(workspace);
    case ToolId::RigPath:
        return std::make_unique<RigPathTool>(workspace);
    case ToolId::Pivot:
        return std::make_unique<PivotTool>(workspace);
    case ToolId::ChooseTiles:
        return std::make_unique<ChooseTilesTool>(workspace);
    case ToolId::MarkCollision:
        return std::make_unique<MarkCollisionTool>(workspace);
    case ToolId::MarkTerrain:
        return std::make_unique<MarkTerrainTool>(workspace);
    case ToolId::PlaceLayout:
        return std::make_unique<PlaceLayoutTool>(workspace);
    case ToolId::MoveLevels:
        return std::make_unique<MoveLevelsTool>(workspace);
    }
    return nullptr;
}

} // namespace diorama
