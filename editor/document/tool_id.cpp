#include "editor/document/tool_id.h"

#include "editor/widgets/controls.h"
#include "model/core/assertion.h"
#include "render/qt_types.h"

namespace diorama {
namespace {

ToolInfo placingToolInfo(const ObjectTraits& traits) {
    const ToolNeeds needs = traits.role == ObjectRole::Agent                    ? ToolNeeds::AgentType
                            : traits.role == ObjectRole::Area                   ? ToolNeeds::SpawnType
                            : traits.role == ObjectRole::Prop                   ? ToolNeeds::Rig
                            : traits.editing.picture == PictureUse::FromPalette ? ToolNeeds::Stamp
                                                                                : ToolNeeds::Nothing;
    return {TabKind::Level, toQt(traits.editing.icon), translated(traits.editing.toolLabel),
            toQt(traits.editing.shortcut), needs};
}

} // namespace

const std::vector<ObjectBody>& allObjectKinds() {
    static const std::vector<ObjectBody> kinds = [] {
        std::vector<ObjectBody> bodies;
        forEachAlternative(std::type_identity<ObjectBody>(), [&](const auto& body) { bodies.emplace_back(body); });
        return bodies;
    }();
    return kinds;
}

bool suitsRig(const ToolChoice& tool, bool isSprite) {
    const bool placesAttachments = tool == ToolId::HitBox || tool == ToolId::HurtBox ||
                                   tool == ToolId::AttachmentPoint || tool == ToolId::BoundingBox;
    return placesAttachments || (tool == ToolId::Pivot) == isSprite;
}

ToolChoice::ToolChoice(ToolId id) : id_(id) {
    DIORAMA_ASSERT(id != ToolId::PlaceObject);
}

const ObjectBody& ToolChoice::placedKind() const {
    DIORAMA_ASSERT(id_ == ToolId::PlaceObject);
    return allObjectKinds().at(kindIndex_);
}

ToolInfo ToolChoice::info() const {
    switch (id_) {
    case ToolId::Select:
        return {TabKind::Level, "select", tr("Select Objects"), "S"};
    case ToolId::Marquee:
        return {TabKind::Level, "select-tiles", tr("Select Tiles"), "R"};
    case ToolId::Wand:
        return {TabKind::Level, "wand", tr("Magic Wand"), "W"};
    case ToolId::SameTile:
        return {TabKind::Level, "select-same", tr("Select Same Tile"), "Shift+W"};
    case ToolId::Brush:
        return {TabKind::Level, "brush", tr("Brush"), "B", ToolNeeds::Stamp};
    case ToolId::Terrain:
        return {TabKind::Level, "terrain", tr("Terrain Brush"), "T"};
    case ToolId::Eraser:
        return {TabKind::Level, "eraser", tr("Eraser"), "E"};
    case ToolId::Fill:
        return {TabKind::Level, "fill", tr("Fill"), "F", ToolNeeds::StampOrTerrain};
    case ToolId::Rectangle:
        return {TabKind::Level, "rectangle", tr("Rectangle"), "P", ToolNeeds::StampOrTerrain};
    case ToolId::Ellipse:
        return {TabKind::Level, "ellipse", tr("Ellipse"), "Shift+P", ToolNeeds::StampOrTerrain};
    case ToolId::FindRule:
        return {TabKind::Level, "find-rule", tr("Find Rule"), "Shift+Q"};
    case ToolId::Resize:
        return {TabKind::Level, "resize", tr("Drag Level Edges"), "L"};
    case ToolId::PlaceObject:
        return placingToolInfo(traitsOf(placedKind()));
    case ToolId::AreaRectangle:
        return {TabKind::Level, "area-rectangle", tr("Rectangular Area"), "V", ToolNeeds::SpawnType};
    case ToolId::AreaEllipse:
        return {TabKind::Level, "area-ellipse", tr("Elliptical Area"), "Shift+V", ToolNeeds::SpawnType};
    case ToolId::AreaFreehand:
        return {TabKind::Level, "area-freehand", tr("Freehand Area"), "Shift+F", ToolNeeds::SpawnType};
    case ToolId::AreaHole:
        return {TabKind::Level, "area-hole", tr("Cut Hole in Area"), "Shift+H"};
    case ToolId::Route:
        return {TabKind::Level, "route", tr("Link Route"), "Q"};
    case ToolId::Scatter:
        return {TabKind::Level, "scatter", tr("Scatter Agents"), "Shift+N", ToolNeeds::AgentType};
    case ToolId::Entity:
        return {TabKind::Level, "entity", tr("Place Entity"), "I", ToolNeeds::EntityType};
    case ToolId::Thing:
        return {TabKind::Level, "thing", tr("Place Ready-made Thing"), "J", ToolNeeds::Thing};
    case ToolId::Prefab:
        return {TabKind::Level, "prefab", tr("Place Prefab"), "Shift+G", ToolNeeds::Prefab};
    case ToolId::Wire:
        return {TabKind::Level, "wire", tr("Draw Wires"), "Shift+J"};
    case ToolId::Target:
        return {TabKind::Level, {}, {}, {}};
    case ToolId::Pose:
        return {TabKind::Rig, "pose", tr("Pose"), "S"};
    case ToolId::Limits:
        return {TabKind::Rig, "limits", tr("Limit Angles"), "L"};
    case ToolId::HitBox:
        return {TabKind::Rig, "hit_box", tr("Draw Hit Box"), "T"};
    case ToolId::HurtBox:
        return {TabKind::Rig, "hurt_box", tr("Draw Hurt Box"), "Shift+T"};
    case ToolId::AttachmentPoint:
        return {TabKind::Rig, "point", tr("Place Point"), "Q"};
    case ToolId::BoundingBox:
        return {TabKind::Rig, "bounding_box", tr("Draw Bounding Box"), {}};
    case ToolId::Bone:
        return {TabKind::Rig, "bone", tr("Draw Bones"), "B", ToolNeeds::RestPose};
    case ToolId::Joint:
        return {TabKind::Rig, "joint", tr("Move Joints"), "J", ToolNeeds::RestPose};
    case ToolId::MovePart:
        return {TabKind::Rig, "part", tr("Move Parts"), "M", ToolNeeds::RestPose};
    case ToolId::Circle:
        return {TabKind::Rig, "circle", tr("Attach Circle"), "C", ToolNeeds::RestPose};
    case ToolId::Box:
        return {TabKind::Rig, "box", tr("Attach Box"), "P", ToolNeeds::RestPose};
    case ToolId::Image:
        return {TabKind::Rig, "image", tr("Attach Image"), "I", ToolNeeds::RestPose};
    case ToolId::Mesh:
        return {TabKind::Rig, "mesh", tr("Edit Mesh"), "E", ToolNeeds::RestPose};
    case ToolId::Weights:
        return {TabKind::Rig, "weights", tr("Paint Weights"), "W"};
    case ToolId::Deform:
        return {TabKind::Rig, "deform", tr("Deform Mesh"), "D"};
    case ToolId::RigPath:
        return {TabKind::Rig, "path", tr("Edit Path"), "N"};
    case ToolId::Pivot:
        return {TabKind::Rig, "target", tr("Move Pivot"), "Shift+C"};
    case ToolId::ChooseTiles:
        return {TabKind::Tileset, "select", tr("Choose Tiles"), "S"};
    case ToolId::MarkCollision:
        return {TabKind::Tileset, "collision", tr("Mark Collision"), "C"};
    case ToolId::MarkTerrain:
        return {TabKind::Tileset, "terrain", tr("Mark Terrain"), "T"};
    case ToolId::PlaceLayout:
        return {TabKind::Tileset, {}, {}, {}};
    case ToolId::MoveLevels:
        return {TabKind::World, {}, {}, {}};
    }
    std::abort();
}

} // namespace diorama
