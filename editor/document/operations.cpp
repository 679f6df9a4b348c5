#include "editor/document/operations.h"

#include "model/core/overloaded.h"
#include "model/edit/keys.h"
#include "model/edit/levels.h"
#include "model/edit/naming.h"
#include "model/edit/objects.h"
#include "model/edit/rigs.h"
#include "model/edit/tilesets.h"

namespace diorama {
namespace {

template <class Kind>
void shift(SharedList<Kind>& list, const Id<Kind>& id, int step) {
    const std::optional<std::size_t> index = list.indexOf(id);
    if (index && (step > 0 ? *index + 1 < list.size() : *index > 0))
        list.swap(*index, step > 0 ? *index + 1 : *index - 1);
}

void removeFrom(Project& project, const Place& place) {
    std::visit(
        Overloaded{[](const ProjectPlace&) {}, [&](const LevelId& id) { project.levels.remove(id); },
                   [&](const RigId& id) { project.rigs.remove(id); },
                   [&](const AgentTypeId& id) { project.agentTypes.remove(id); },
                   [&](const TilesetId& id) { removeTileset(project, id); },
                   [&](const TilePlace& at) { project.tilesets.edit(at.tileset)->tiles.remove(at.tile); },
                   [&](const LayerPlace& at) { project.levels.edit(at.level)->layers.remove(at.layer); },
                   [&](const ObjectsPlace& at) { removeObjects(*project.levels.edit(at.level), at.objects); },
                   [&](const BonePlace& at) { removeBone(*project.rigs.edit(at.rig), at.id); },
                   [&](const PartPlace& at) { project.rigs.edit(at.rig)->parts.remove(at.id); },
                   [&](const ClipPlace& at) {
                       project.rigs.edit(at.rig)->clips.remove(at.id);
                       redirectProps(project, at.rig, at.id, {});
                   }},
        place);
}

} // namespace

void Operations::create(const QString& label, const std::function<Place(Project&)>& make) {
    Place made;
    workspace_.document().apply(label, [&](Project& project) { made = make(project); });
    workspace_.select(made);
}

void Operations::addLevel() {
    const Level* model = workspace_.level() ? workspace_.level() : defaultLevel(workspace_.project());
    create(tr("Add level"), [&](Project& project) { return diorama::addLevel(project, model); });
}

void Operations::addLayer(const std::variant<TileLayer, ObjectLayer>& content) {
    if (!workspace_.level())
        return;
    const LevelId level = workspace_.level()->id;
    const LayerId behind = workspace_.layer() ? workspace_.layer()->id : LayerId();
    create(tr("Add layer"), [&](Project& project) {
        return LayerPlace{level, diorama::addLayer(*project.levels.edit(level), content, behind)};
    });
}

void Operations::addRig() {
    create(tr("Add rig"), [](Project& project) {
        Rig rig;
        rig.id = freeId(project.rigs, "rig");
        project.rigs.append(rig);
        return rig.id;
    });
    workspace_.setTool(ToolId::Bone);
}

void Operations::addClip() {
    if (!workspace_.rig())
        return;
    const RigId rig = workspace_.rig()->id;
    create(tr("Add clip"), [&](Project& project) {
        SharedList<Clip>& clips = project.rigs.edit(rig)->clips;
        Clip clip;
        clip.id = freeId(clips, "clip");
        clip.loop = true;
        clips.append(clip);
        return ClipPlace{rig, clip.id};
    });
    workspace_.setPlayhead(0);
    workspace_.setTool(ToolId::Pose);
}

void Operations::addAgentType() {
    const AgentType type = newAgentType(workspace_.project(), workspace_.level());
    create(tr("Add agent type"), [&](Project& project) {
        project.agentTypes.append(type);
        return type.id;
    });
    workspace_.setTool(ToolId::Agent);
}

void Operations::addColorTileset() {
    addTileset(
        colorTileset(workspace_.project(), workspace_.level() ? workspace_.level()->tileSize : Level().tileSize),
        false);
}

void Operations::addColorTile() {
    const TilesetId tileset = workspace_.tile().tileset;
    create(tr("Add colour"), [&](Project& project) {
        return TilePlace{tileset, diorama::addColorTile(*project.tilesets.edit(tileset))};
    });
}

void Operations::addTileset(Tileset tileset, bool resizeLevel) {
    const LevelId level = workspace_.level() && resizeLevel ? workspace_.level()->id : LevelId();
    create(tr("Add tileset"), [&](Project& project) {
        tileset.id = freeId(project.tilesets, tileset.id.text());
        project.tilesets.append(tileset);
        if (Level* resized = project.levels.edit(level))
            setTileSize(*resized, tileset.tileSize);
        return tileset.id;
    });
    workspace_.setTool(ToolId::Brush);
}

void Operations::keyPose() {
    if (!workspace_.clip()) {
        workspace_.notify(tr("Keys belong to a clip. Choose or add one in the Timeline."));
        return;
    }
    workspace_.setPlayhead(std::round(workspace_.playhead()));
    workspace_.document().apply(tr("Key pose"), [&](Project& project) {
        Clip& clip = *project.rigs.edit(workspace_.rig()->id)->clips.edit(workspace_.clip()->id);
        diorama::keyPose(*workspace_.rig(), clip, workspace_.playhead());
    });
}

void Operations::remove(const Place& place) {
    workspace_.document().apply(tr("Delete"), [&](Project& project) { removeFrom(project, place); });
}

void Operations::duplicateObjects() {
    const std::vector<ObjectId> originals = workspace_.selectedObjects();
    if (originals.empty()) {
        workspace_.notify(tr("Select objects to duplicate first."));
        return;
    }
    const Level before = *workspace_.level();
    create(tr("Duplicate"), [&](Project& project) {
        ObjectsPlace copies{before.id, {}};
        for (const ObjectId& id : originals) {
            Object copy = *before.findObject(id);
            copy.at.x += before.tileSize.x;
            if (Area* area = copy.as<Area>())
                area->stream.clear();
            copies.objects.push_back(addObject(*project.levels.edit(before.id), before.layerOf(id)->id, copy));
        }
        return copies;
    });
}

void Operations::restack(const Place& place, int step) {
    workspace_.document().apply(step > 0 ? tr("Raise") : tr("Lower"), [&](Project& project) {
        if (const auto* layer = std::get_if<LayerPlace>(&place))
            shift(project.levels.edit(layer->level)->layers, layer->layer, step);
        else if (const auto* part = std::get_if<PartPlace>(&place))
            shift(project.rigs.edit(part->rig)->parts, part->id, step);
    });
}

} // namespace diorama
