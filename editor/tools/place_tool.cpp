#include "editor/tools/place_tool.h"

#include "editor/document/target_layer.h"
#include "editor/widgets/controls.h"
#include "model/core/overloaded.h"
#include "model/edit/objects/doors.h"
#include "model/edit/objects/entities.h"
#include "model/edit/objects/objects.h"
#include "model/edit/objects/presets.h"
#include "model/edit/objects/ready_made.h"
#include "model/geometry/outline.h"
#include "model/project/objects/object_parts.h"
#include "model/project/resolve.h"
#include "model/project/rigs/usual_clips.h"
#include "render/images/tile_art.h"
#include "render/painter/graphic_painter.h"
#include "render/qt_types.h"

namespace diorama {
namespace {

void copyFromLastOfKind(Object& object, const Level& level) {
    const CopiedFromLast copied = traitsOf(object).editing.copiedFromLast;
    if (copied == CopiedFromLast::Nothing)
        return;
    level.forEachObject([&](const Object& other) {
        if (other.body.index() != object.body.index())
            return;
        object.picture = other.picture;
        if (copied == CopiedFromLast::AllSettings)
            object.body = other.body;
        else if (sizeOf(object))
            *sizeOf(object) = *sizeOf(other);
    });
}

/// Returns the distances from an object's position down to its top and its bottom. An object that is anchored at
/// its origin stands on that origin.
std::pair<double, double> verticalExtentOf(const Project& project, const Object& object) {
    switch (traitsOf(object).anchor) {
    case Anchor::TopLeft:
        return {0, sizeOf(object)->y};
    case Anchor::Centre: {
        const Box bounds = boundsOfObject(project, object);
        return {bounds.min.y - object.at.y, bounds.max.y - object.at.y};
    }
    case Anchor::Origin:
        break;
    }
    return {0, 0};
}

} // namespace

AgentTypeId agentTypeToUse(const Workspace& workspace, Project& project) {
    if (project.agentTypes.empty())
        addAgentType(project, workspace.tabs().level(), Preset::Blank);
    return project.agentTypes.find(workspace.palette().agentType()) ? workspace.palette().agentType()
                                                                    : project.agentTypes[0].id;
}

bool PlaceTool::isSizedByDrag() const {
    return role_ == Role::Plain && traitsOf(kind_).editing.isSizedByDrag;
}

void PlaceTool::makeEntity(Object& object, Project& project, const Level& level) const {
    const EntityTypeId wanted = role_ == Role::Thing ? addReadyMade(project, &level, workspace().palette().thing())
                                                     : workspace().palette().entityType();
    if (project.entityTypes.empty())
        project.entityTypes.append(newEntityType(project, &level));
    const EntityType* chosen = project.entityTypes.find(wanted);
    const EntityType& type = chosen ? *chosen : project.entityTypes[0];
    object.entity = type.id;
    object.id = ObjectId(type.id.text());
    *sizeOf(object) = type.size;
}

void PlaceTool::usePaletteTile(Object& object, const Project& project) const {
    const PaintSettings& paintSettings = workspace().palette().paintSettings();
    const TilePlace tile = paintSettings.artTile(project);
    const Flips flips = paintSettings.stamp().cells.at({}).flips();
    object.picture = Picture{tile.tileset, tile.tile, flips.horizontal, flips.vertical, {}};
    const Vec2i size =
        cutTile(workspace().rendering().renderer().images(), project.tilesets.find(tile.tileset), tile.tile).size;
    if (size != Vec2i{} && sizeOf(object))
        *sizeOf(object) = toVec2(size);
}

void PlaceTool::fillInFields(Object& object, Project& project, const Level& level) const {
    std::visit(
        Overloaded{[&](Agent& agent) {
                       agent.type = agentTypeToUse(workspace(), project);
                       object.id = ObjectId(agent.type.text());
                   },
                   [&](Prop& prop) {
                       const Rig& rig = *project.rigs.find(workspace().palette().rigToPlace());
                       prop.rig = rig.id;
                       prop.clip =
                           rig.clips.empty() || (rig.isSprite && idleClipOf(rig, {})) ? ClipId() : rig.clips[0].id;
                       object.id = ObjectId(rig.id.text());
                   },
                   [&](TextShape& text) {
                       text.text = tr("Text").toStdString();
                       if (isLightColor(level.background))
                           text.color = {0x14161c};
                   },
                   [&](Door& door) {
                       if (project.levels.size() > 1)
                           door.level =
                               project.levels[(*project.levels.indexOf(level.id) + 1) % project.levels.size()].id;
                   },
                   // Every other kind is complete with the defaults of its fields.
                   [](auto&) {}},
        object.body);
}

Object PlaceTool::newObject(Project& project) const {
    const Level level = *project.levels.find(workspace().tabs().level()->id);
    const ObjectTraits& traits = traitsOf(kind_);
    Object object;
    object.body = scaledToTileSize(level, kind_);
    object.id = ObjectId(std::string(traits.editing.newId.empty() ? kindKey(kind_) : traits.editing.newId));
    if (role_ != Role::Plain) {
        makeEntity(object, project, level);
        return object;
    }
    fillInFields(object, project, level);
    if (traits.editing.picture == PictureUse::FromPalette)
        usePaletteTile(object, project);
    if (traits.path == PathKind::Route)
        *pointsOf(object) = {{5.0 * level.tileSize.x, 0}};
    copyFromLastOfKind(object, level);
    const auto shared = std::ranges::find_if(
        project.players, [&](const Player& player) { return kindKey(player.body) == kindKey(kind_); });
    if (shared != project.players.end()) {
        object.player = shared->id;
        object.body = kind_;
    }
    return object;
}

Object PlaceTool::objectFor(Project& project, const Pointer& start, const Pointer& now) const {
    const Vec2i tileSize = workspace().tabs().level()->tileSize;
    Object object = newObject(project);
    const Object shown = resolved(project, object);
    const Vec2 step = snaps(now) ? toVec2(tileSize) / 2 : Vec2{1, 1};
    if (const Box box = Box::between(snappedTo(start.at, step), snappedTo(now.at, step));
        isSizedByDrag() && box.size().x > 0 && box.size().y > 0 && !start.isNear(now.at)) {
        object.at = box.min;
        *sizeOf(object) = box.size();
        return object;
    }
    const Vec2i under = cellAt(now.at, tileSize);
    const Box cell = boxOf(CellRange::between(under, under), tileSize);
    if (const EntityType* type = project.entityTypes.find(object.entity); type && type->pivot) {
        const Vec2 anchor = snaps(now) ? cell.min + scaled(cell.size(), *type->pivot) : roundedTo(now.at, 0);
        object.at = roundedTo(anchor - scaled(type->size, *type->pivot), 4);
        return object;
    }
    object.at = (snaps(now) ? cell.centre() : roundedTo(now.at, 0)) - aimPoint(shown);
    if (!snaps(now))
        return object;
    switch (traitsOf(object).placement) {
    case CellPlacement::AtTop:
        object.at.y = cell.min.y - verticalExtentOf(project, shown).first;
        break;
    case CellPlacement::OnFloor:
        object.at.y = cell.max.y - verticalExtentOf(project, shown).second;
        break;
    case CellPlacement::Centred:
        break;
    }
    return object;
}

QString PlaceTool::blockedReason() const {
    if (traitsOf(kind_).role == ObjectRole::Prop && workspace().palette().rigToPlace().empty())
        return tr("There is no rig to place. Create one with Rig > New Rig.");
    if (traitsOf(kind_).editing.picture == PictureUse::FromPalette &&
        workspace().palette().paintSettings().artTile(workspace().project()).tileset.empty())
        return tr("There are no tiles to place. Add a tileset in the Palette.");
    return TargetLayer(workspace().tabs(), ObjectLayer()).blockedReason();
}

void PlaceTool::press(const Pointer& pointer) {
    if (wiring_.startAtHandle(pointer)) {
        startDrag({}, [](const Pointer&) {});
        return;
    }
    if (const QString why = blockedReason(); !why.isEmpty()) {
        workspace().notices().show(why);
        return;
    }
    const TargetLayer choice(workspace().tabs(), ObjectLayer());
    const auto placeAt = [this, choice, pointer](const Pointer& now) {
        ObjectId placed;
        gesture().update([&](Project& project) {
            Object object = objectFor(project, pointer, now);
            object.at = object.at - choice.offset();
            const LayerId layer = choice.in(project).id;
            placed = addObject(*project.levels.edit(choice.level()), layer, object);
            if (const Door* door = object.as<Door>(); door && pointer.shift() && !door->level.empty())
                addDoorBack(project, choice.level(), placed);
        });
        if (!placed.empty())
            workspace().select(ObjectsPlace{choice.level(), {placed}});
    };
    const QString what = role_ == Role::Thing ? translated(choiceOf(workspace().palette().thing()).label)
                                              : translated(kindTitle(kind_));
    startDrag(role_ == Role::Entity ? tr("Place entity") : tr("Place %1").arg(what.toLower()), placeAt);
    placeAt(pointer);
}

void PlaceTool::release(const Pointer& pointer) {
    Tool::release(pointer);
    wiring_.finish(pointer);
}

void PlaceTool::rightClick(const Pointer& pointer) {
    if (role_ != Role::Plain)
        wiring_.removeAt(pointer);
}

bool PlaceTool::cancel() {
    wiring_.cancel();
    return Tool::cancel();
}

void PlaceTool::paintOverlay(Overlay& overlay) {
    wiring_.paint(overlay, pointer());
    if (!pointer() || isDragging() || wiring_.isActive(pointer()) || !blockedReason().isEmpty())
        return;
    Project project = workspace().project();
    const Object object = objectFor(project, *pointer(), *pointer());
    overlay.inWorld(0.55, [&](QPainter& painter) {
        drawObject(painter, workspace().rendering().renderer().images(), project, resolved(project, object));
    });
}

QString PlaceTool::hint() const {
    if (QString why = blockedReason(); !why.isEmpty())
        return why;
    if (QString text = role_ == Role::Plain ? QString() : wiring_.hint(pointer()); !text.isEmpty())
        return text;
    if (std::holds_alternative<Door>(kind_) && workspace().project().levels.size() > 1)
        return tr("Click to place: door · Shift-click also adds the door back · Ctrl toggles snapping");
    QString what = translated(kindTitle(kind_)).toLower();
    if (role_ == Role::Thing)
        what = translated(choiceOf(workspace().palette().thing()).label).toLower();
    else if (role_ == Role::Entity)
        what = workspace().palette().entityType().empty()
                   ? tr("entity")
                   : tr("entity “%1”").arg(toQt(workspace().palette().entityType()));
    else if (traitsOf(kind_).role == ObjectRole::Agent && !workspace().palette().agentType().empty())
        what = tr("agent “%1”").arg(toQt(workspace().palette().agentType()));
    else if (traitsOf(kind_).role == ObjectRole::Prop)
        what = tr("rig “%1”").arg(toQt(workspace().palette().rigToPlace()));
    if (const SharedList<Object> selected = workspace().selection().shownObjects();
        role_ == Role::Thing && selected.size() == 1 && hasLinkField(workspace().project(), selected[0]))
        return tr("Click to place: %1 · drag the yellow handle to another object to wire them").arg(what);
    return (isSizedByDrag() ? tr("Click or drag to draw: %1 · Ctrl toggles snapping · press S to select and move")
                            : tr("Click to place: %1 · Ctrl toggles snapping · press S to select and move"))
        .arg(what);
}

} // namespace diorama
