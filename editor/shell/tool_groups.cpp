#include "editor/shell/tool_groups.h"

namespace diorama {
namespace {

using ToolList = std::vector<ToolChoice>;

ToolList placingTools(ObjectRole role) {
    ToolList tools;
    for (const ObjectBody& kind : allObjectKinds())
        if (traitsOf(kind).role == role)
            tools.push_back(ToolChoice::placing(kind));
    std::ranges::stable_sort(
        tools, {}, [](const ToolChoice& tool) { return traitsOf(tool.placedKind()).editing.menuPosition; });
    return tools;
}

ToolList joinedTools(std::initializer_list<ToolList> lists) {
    ToolList all;
    for (const ToolList& list : lists)
        for (const ToolChoice& tool : list)
            all.push_back(tool);
    return all;
}

} // namespace

std::vector<ToolChoice> toolsIn(ToolGroup group) {
    switch (group) {
    case ToolGroup::SelectObjects:
        return {ToolId::Select};
    case ToolGroup::SelectCells:
        return {ToolId::Marquee, ToolId::Wand, ToolId::SameTile};
    case ToolGroup::Paint:
        return {ToolId::Brush, ToolId::Terrain, ToolId::Eraser, ToolId::Fill, ToolId::Rectangle, ToolId::Ellipse};
    case ToolGroup::AutoRules:
        return {ToolId::FindRule};
    case ToolGroup::ResizeLevel:
        return {ToolId::Resize};
    case ToolGroup::Players:
        return placingTools(ObjectRole::Player);
    case ToolGroup::TriggersAndPlatforms:
        return joinedTools({placingTools(ObjectRole::Trigger), placingTools(ObjectRole::Platform)});
    case ToolGroup::Areas:
        return joinedTools({placingTools(ObjectRole::Area),
                            {ToolId::AreaRectangle, ToolId::AreaEllipse, ToolId::AreaFreehand, ToolId::AreaHole}});
    case ToolGroup::Actors:
        return joinedTools({{ToolId::Route},
                            placingTools(ObjectRole::Agent),
                            {ToolId::Scatter},
                            placingTools(ObjectRole::Prop),
                            {ToolId::Entity, ToolId::Thing, ToolId::Wire}});
    case ToolGroup::Prefabs:
        return {ToolId::Prefab};
    case ToolGroup::Shapes:
        return placingTools(ObjectRole::Shape);
    case ToolGroup::Pose:
        return {ToolId::Pose, ToolId::Limits, ToolId::RigPath};
    case ToolGroup::Bones:
        return {ToolId::Bone, ToolId::Joint};
    case ToolGroup::Parts:
        return {ToolId::MovePart, ToolId::Circle, ToolId::Box, ToolId::Image};
    case ToolGroup::Mesh:
        return {ToolId::Mesh, ToolId::Weights, ToolId::Deform};
    case ToolGroup::Sprite:
        return {ToolId::Pivot};
    case ToolGroup::Attachments:
        return {ToolId::HitBox, ToolId::HurtBox, ToolId::AttachmentPoint, ToolId::BoundingBox};
    case ToolGroup::Tileset:
        return {ToolId::ChooseTiles, ToolId::MarkCollision, ToolId::MarkTerrain};
    }
    return {};
}

} // namespace diorama
