#include "editor/inspector/name_row.h"

#include "editor/widgets/text_field.h"
#include "model/core/overloaded.h"
#include "model/edit/naming.h"
#include "model/project/rigs/usual_clips.h"
#include "render/qt_types.h"

namespace diorama {
namespace {

/// The current name of one thing, and the functions that check a new name and apply it.
struct Renamer {
    std::string name;
    std::function<bool(const std::string&)> isTaken;
    std::function<void(Project&, const std::string&)> rename;
};

/// `owner` is the level or rig that contains the thing, if there is one.
template <class Kind, class... Owner>
Renamer renamerIn(const SharedList<Kind>& list, const Id<Kind>& id, const Owner&... owner) {
    return {id.text(), [list](const std::string& name) { return list.find(Id<Kind>(name)) != nullptr; },
            [id, owner...](Project& project, const std::string& name) {
                rename(project, owner..., id, Id<Kind>(name));
            }};
}

Renamer objectRenamer(const Level& level, const ObjectId& id) {
    return {id.text(), [level](const std::string& name) { return level.findObject(ObjectId(name)) != nullptr; },
            [owner = level.id, id](Project& project, const std::string& name) {
                rename(project, owner, id, ObjectId(name));
            }};
}

Renamer terrainRenamer(const TerrainSet& set, const TerrainPlace& at) {
    return {at.terrain.text(),
            [set](const std::string& name) { return set.terrains.find(TerrainId(name)) != nullptr; },
            [at](Project& project, const std::string& name) {
                project.tilesets.edit(at.tileset)->terrainSets.edit(at.set)->terrains.edit(at.terrain)->id =
                    TerrainId(name);
            }};
}

/// Returns nothing for a place that has no name. The place must exist.
std::optional<Renamer> renamerOf(const Project& all, const Place& place) {
    using Result = std::optional<Renamer>;
    return std::visit(
        Overloaded{[](const ProjectPlace&) -> Result { return {}; }, [](const TilePlace&) -> Result { return {}; },
                   [](const WorldPlace&) -> Result { return {}; },
                   [&](const PrefabCopyPlace& at) -> Result {
                       const PrefabCopy& copy = *all.levels.find(at.level)->prefabCopies.find(at.copy);
                       return copy.isOriginal && all.prefabs.find(copy.prefab)
                                  ? renamerIn(all.prefabs, copy.prefab)
                                  : Result();
                   },
                   [&](const EntityTypeId& id) -> Result { return renamerIn(all.entityTypes, id); },
                   [&](const PlayerId& id) -> Result { return renamerIn(all.players, id); },
                   [&](const TerrainPlace& at) -> Result {
                       return terrainRenamer(*all.tilesets.find(at.tileset)->terrainSets.find(at.set), at);
                   },
                   [&](const LevelId& id) -> Result { return renamerIn(all.levels, id); },
                   [&](const RigId& id) -> Result { return renamerIn(all.rigs, id); },
                   [&](const TilesetId& id) -> Result { return renamerIn(all.tilesets, id); },
                   [&](const AgentTypeId& id) -> Result { return renamerIn(all.agentTypes, id); },
                   [&](const LayerPlace& at) -> Result {
                       return renamerIn(all.levels.find(at.level)->layers, at.layer, at.level);
                   },
                   [&](const RigStatePlace& at) -> Result {
                       return renamerIn(stateMachineOf(*all.rigs.find(at.rig), {}).states, at.id, at.rig);
                   },
                   [&](const TransitionPlace& at) -> Result {
                       return renamerIn(stateMachineOf(*all.rigs.find(at.rig), {}).transitions, at.id, at.rig);
                   },
                   [&]<class Kind>(const RigPlace<Kind>& at) -> Result {
                       return renamerIn(all.rigs.find(at.rig)->*listInRig<Kind>(), at.id, at.rig);
                   },
                   [&](const ObjectsPlace& at) -> Result {
                       return at.objects.size() == 1 ? objectRenamer(*all.levels.find(at.level), at.objects[0])
                                                     : Result();
                   }},
        place);
}

} // namespace

bool acceptsName(Notices& notices, const std::string& name, bool isTaken) {
    if (name.empty())
        notices.show(Form::tr("A name cannot be empty."));
    else if (isTaken)
        notices.show(Form::tr("The name “%1” is already in use.").arg(toQt(name)));
    return !name.empty() && !isTaken;
}

void addNameRow(Form& form, const std::function<Place()>& place) {
    Workspace& workspace = form.workspace();
    const auto renamer = [&workspace, place] { return renamerOf(workspace.project(), place()); };
    auto* field = new TextField;
    field->setAccessibleName(Form::tr("Name"));
    QObject::connect(field, &TextField::entered, field, [&workspace, renamer](const QString& text) {
        const std::string name = text.trimmed().toStdString();
        const std::optional<Renamer> thing = renamer();
        if (!thing || name == thing->name)
            return;
        if (acceptsName(workspace.notices(), name, thing->isTaken(name)))
            workspace.document().apply(Form::tr("Rename"),
                                       [&](Project& project) { thing->rename(project, name); });
    });
    form.addRow(Form::tr("Name"),
                Form::tr("The id that is used in the project file. Renaming updates every reference to it."),
                field, [renamer] { return renamer().has_value(); });
    form.onRefresh([field, renamer] { field->showText(toQt(renamer().value_or(Renamer()).name)); });
}

} // namespace diorama
