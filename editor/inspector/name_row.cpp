#include "editor/inspector/name_row.h"

#include "editor/widgets/text_field.h"
#include "model/core/overloaded.h"
#include "model/edit/naming.h"
#include "render/qt_types.h"

namespace diorama {
namespace {

/// How one named thing is renamed.
struct Naming {
    std::string name;
    std::function<bool(const std::string&)> isTaken;
    std::function<void(Project&, const std::string&)> rename;
};

/// `owner` is the level or rig that the thing is in, if any.
template <class Kind, class... Owner>
Naming namingIn(const SharedList<Kind>& list, const Id<Kind>& id, const Owner&... owner) {
    return {id.text(), [list](const std::string& name) { return list.find(Id<Kind>(name)) != nullptr; },
            [id, owner...](Project& project, const std::string& name) {
                rename(project, owner..., id, Id<Kind>(name));
            }};
}

Naming objectNaming(const Level& level, const ObjectId& id) {
    return {id.text(), [level](const std::string& name) { return level.findObject(ObjectId(name)) != nullptr; },
            [owner = level.id, id](Project& project, const std::string& name) {
                rename(project, owner, id, ObjectId(name));
            }};
}

Naming terrainNaming(const TerrainSet& set, const TerrainPlace& at) {
    return {at.terrain.text(),
            [set](const std::string& name) { return set.terrains.find(TerrainId(name)) != nullptr; },
            [at](Project& project, const std::string& name) {
                project.tilesets.edit(at.tileset)->terrainSets.edit(at.set)->terrains.edit(at.terrain)->id =
                    TerrainId(name);
            }};
}

/// The place must exist. Empty for what has no name.
std::optional<Naming> namingOf(const Project& all, const Place& place) {
    using Result = std::optional<Naming>;
    return std::visit(
        Overloaded{[](const ProjectPlace&) -> Result { return {}; }, [](const TilePlace&) -> Result { return {}; },
                   [](const WorldPlace&) -> Result { return {}; },
                   [&](const EntityTypeId& id) -> Result { return namingIn(all.entityTypes, id); },
                   [&](const PlayerId& id) -> Result { return namingIn(all.players, id); },
                   [&](const TerrainPlace& at) -> Result {
                       return terrainNaming(*all.tilesets.find(at.tileset)->terrainSets.find(at.set), at);
                   },
                   [&](const LevelId& id) -> Result { return namingIn(all.levels, id); },
                   [&](const RigId& id) -> Result { return namingIn(all.rigs, id); },
                   [&](const TilesetId& id) -> Result { return namingIn(all.tilesets, id); },
                   [&](const AgentTypeId& id) -> Result { return namingIn(all.agentTypes, id); },
                   [&](const LayerPlace& at) -> Result {
                       return namingIn(all.levels.find(at.level)->layers, at.layer, at.level);
                   },
                   [&]<class Kind>(const RigPlace<Kind>& at) -> Result {
                       return namingIn(all.rigs.find(at.rig)->*listInRig<Kind>(), at.id, at.rig);
                   },
                   [&](const ObjectsPlace& at) -> Result {
                       return at.objects.size() == 1 ? objectNaming(*all.levels.find(at.level), at.objects[0])
                                                     : Result();
                   }},
        place);
}

} // namespace

void addNameRow(Form& form, const std::function<Place()>& place) {
    Workspace& workspace = form.workspace();
    const auto naming = [&workspace, place] { return namingOf(workspace.project(), place()); };
    auto* field = new TextField;
    field->setAccessibleName(Form::tr("Name"));
    QObject::connect(field, &TextField::entered, field, [&workspace, naming](const QString& text) {
        const std::string name = text.trimmed().toStdString();
        const std::optional<Naming> thing = naming();
        if (!thing || name == thing->name)
            return;
        if (name.empty())
            workspace.notify(Form::tr("A name cannot be empty."));
        else if (thing->isTaken(name))
            workspace.notify(Form::tr("The name “%1” is taken.").arg(toQt(name)));
        else
            workspace.document().apply(Form::tr("Rename"),
                                       [&](Project& project) { thing->rename(project, name); });
    });
    form.addRow(Form::tr("Name"), Form::tr("Its id in the file. Renaming updates every use."), field,
                [naming] { return naming().has_value(); });
    form.onRefresh([field, naming] { field->showText(toQt(naming().value_or(Naming()).name)); });
}

} // namespace diorama
