#include "editor/document/operations.h"

#include "editor/document/auto_layer_operations.h"
#include "editor/document/prefab_operations.h"
#include "model/core/overloaded.h"
#include "model/edit/autotile/layer_edits.h"
#include "model/edit/autotile/value_edits.h"
#include "model/edit/levels.h"
#include "model/edit/naming.h"
#include "model/edit/objects/arrange.h"
#include "model/edit/objects/entities.h"
#include "model/edit/objects/give_picture.h"
#include "model/edit/objects/objects.h"
#include "model/edit/objects/routes.h"
#include "model/edit/prefabs/prefabs.h"
#include "model/edit/rigs/keys.h"
#include "model/edit/rigs/rig_settings.h"
#include "model/edit/rigs/rigs.h"
#include "model/edit/tiles/stamps.h"
#include "model/edit/tiles/terrain_sets.h"
#include "model/edit/tiles/tilesets.h"
#include "model/project/aseprite_path.h"
#include "model/project/schema/walk.h"
#include "render/qt_types.h"

#include <QDir>

namespace diorama {
namespace {

void removeFrom(Project& project, const Place& place) {
    std::visit(
        Overloaded{
            [](const ProjectPlace&) {},
            [&](const LevelId& id) {
                project.levels.remove(id);
                if (project.game.startLevel == id)
                    project.game.startLevel = {};
            },
            [&](const RigId& id) { removeRig(project, id); },
            [&](const AgentTypeId& id) { project.agentTypes.remove(id); },
            [&](const TilesetId& id) { removeTileset(project, id); },
            [&](const TilePlace& at) {
                if (project.tilesets.find(at.tileset)->holdsValues)
                    removeValue(project, at.tileset, at.tile);
                else
                    project.tilesets.edit(at.tileset)->tiles.remove(at.tile);
            },
            [&](const LayerPlace& at) { removeLayer(project, *project.levels.edit(at.level), at.layer); },
            [](const WorldPlace&) {}, [&](const EntityTypeId& id) { removeEntityType(project, id); },
            [&](const PlayerId& id) { removePlayer(project, id); },
            [&](const TerrainPlace& at) { removeTerrain(*project.tilesets.edit(at.tileset), at.set, at.terrain); },
            [&](const PrefabCopyPlace& at) { deleteCopy(project, at); },
            [&](const ObjectsPlace& at) { deleteObjects(*project.levels.edit(at.level), at.objects); },
            [&]<class Kind>(const RigPlace<Kind>& at) {
                removeFromRig(*project.rigs.edit(at.rig), at.id);
                if constexpr (std::is_same_v<Kind, Clip> || std::is_same_v<Kind, Skin>)
                    replaceInRigUsers(project, at.rig, at.id, Id<Kind>());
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
    const Level* templateLevel =
        workspace_.tabs().level() ? workspace_.tabs().level() : defaultLevel(workspace_.project());
    create(tr("Add level"), [&](Project& project) { return diorama::addLevel(project, templateLevel); });
}

void Operations::addRig(const std::string& name) {
    create(tr("Add rig"), [&](Project& project) {
        Rig rig;
        rig.id = freeId(project.rigs, name);
        project.rigs.append(rig);
        return rig.id;
    });
    workspace_.setTool(ToolId::Bone);
}

void Operations::addAgentType(Preset preset) {
    const std::optional<Level> level =
        workspace_.tabs().level() ? std::optional(*workspace_.tabs().level()) : std::nullopt;
    create(tr("Add agent type"),
           [&](Project& project) { return diorama::addAgentType(project, level ? &*level : nullptr, preset); });
    if (!usesAgentType(workspace_.activeTool().choice()))
        workspace_.setTool(ToolChoice::placing(Agent()));
}

void Operations::addColorTileset() {
    addTileset(colorTileset(workspace_.project(),
                            workspace_.tabs().level() ? workspace_.tabs().level()->tileSize : Level().tileSize),
               false);
}

void Operations::addColorTile() {
    const TilesetId tileset = workspace_.palette().paintSettings().tile().tileset;
    create(tr("Add colour"), [&](Project& project) {
        return TilePlace{tileset, diorama::addColorTile(*project.tilesets.edit(tileset))};
    });
}

void Operations::addTileset(Tileset tileset, bool resizeLevel) {
    const LevelId level = workspace_.tabs().level() && resizeLevel ? workspace_.tabs().level()->id : LevelId();
    workspace_.document().apply(tr("Add tileset"), [&](Project& project) {
        tileset.id = freeId(project.tilesets, tileset.id.text());
        project.tilesets.append(tileset);
        setTileSize(project, level, tileset.tileSize);
    });
    if (workspace_.tabs().level())
        workspace_.paintWith(stampOf(tileset.id, 0));
    else
        workspace_.select(tileset.id);
}

void Operations::remove(const Place& place) {
    if (workspace_.selection().as<PrefabCopyPlace>() && place == workspace_.selection().place())
        return PrefabOperations(workspace_).remove(tr("Delete"));
    std::vector<Place> places{place};
    if (const std::optional<RigItem> item = rigItemAt(place); item && workspace_.selection().contains(*item)) {
        places.clear();
        for (const RigItem& selected : workspace_.selection().rigItems())
            places.push_back(placeOf(workspace_.tabs().rig()->id, selected));
    }
    if (const auto* at = std::get_if<LayerPlace>(&place)) {
        std::vector<LayerId> layers = workspace_.tabs().selectedLayers();
        if (workspace_.tabs().place() != Place(at->level) || std::ranges::count(layers, at->layer) == 0)
            layers = {at->layer};
        if (!AutoLayerOperations(workspace_).mayRemove(at->level, layers))
            return;
        places.clear();
        for (const LayerId& layer : layers)
            places.emplace_back(LayerPlace{at->level, layer});
    }
    workspace_.document().apply(tr("Delete"), [&](Project& project) {
        for (const Place& each : places)
            removeFrom(project, each);
    });
}

void Operations::addImageTiles(const TilesetId& tileset, const std::vector<ImagePath>& images) {
    TilePlace last{tileset, 0};
    workspace_.document().apply(tr("Add images"), [&](Project& project) {
        if (tileset.empty()) {
            Tileset collection;
            collection.id = last.tileset = freeId(project.tilesets, "images");
            project.tilesets.append(collection);
        }
        for (const ImagePath& image : images)
            last.tile = addImageTile(*project.tilesets.edit(last.tileset), image);
    });
    workspace_.paintWith(stampOf(last.tileset, last.tile));
}

void Operations::addTerrainSet(TerrainKind kind) {
    create(tr("Add terrain"), [&, id = workspace_.tabs().tileset()->id](Project& project) {
        Tileset& tileset = *project.tilesets.edit(id);
        const TerrainSetId set = diorama::addTerrainSet(tileset, kind);
        return TerrainPlace{id, set, tileset.terrainSets.find(set)->terrains[0].id};
    });
    workspace_.setTool(ToolId::MarkTerrain);
}

void Operations::addTerrain(const TerrainSetId& set) {
    if (workspace_.tabs().tileset()->terrainSets.find(set)->terrains.size() >= limits::terrainsPerSet) {
        workspace_.notices().show(tr("A terrain set can have at most %1 terrains.").arg(limits::terrainsPerSet));
        return;
    }
    create(tr("Add terrain"), [&, id = workspace_.tabs().tileset()->id](Project& project) {
        return TerrainPlace{id, set, diorama::addTerrain(*project.tilesets.edit(id)->terrainSets.edit(set))};
    });
    workspace_.setTool(ToolId::MarkTerrain);
}

void Operations::addEntityType() {
    const EntityType type = newEntityType(workspace_.project(), workspace_.tabs().level());
    create(tr("Add entity type"), [&](Project& project) {
        project.entityTypes.append(type);
        return type.id;
    });
    workspace_.setTool(ToolId::Entity);
    emit workspace_.selection().renameRequested();
}

void Operations::locateImage(const ImagePath& missing, const ImagePath& found) {
    const QDir from = QFileInfo(toQt(fileOf(missing).text)).dir();
    const QDir to = QFileInfo(toQt(found.text)).dir();
    workspace_.document().apply(tr("Locate image"), [&](Project& project) {
        changeValues<ImagePath>(project, [&](ImagePath& image) {
            const ImagePath file = fileOf(image);
            const QString moved = QDir::cleanPath(to.filePath(from.relativeFilePath(toQt(file.text))));
            if (file == fileOf(missing))
                image = withFile(image, found);
            else if (!file.empty() && !QFileInfo::exists(toQt(file.text)) && QFileInfo::exists(moved))
                image = withFile(image, {moved.toStdString()});
        });
    });
}

} // namespace diorama
