#include "editor/inspector/pages.h"

#include "editor/inspector/behavior_cards.h"
#include "editor/inspector/editors.h"
#include "editor/inspector/name_row.h"
#include "model/core/overloaded.h"
#include "model/geometry/polygon.h"
#include "model/io/problems.h"
#include "model/sim/players.h"

namespace diorama {
namespace {

/// Empty unless all selected objects are of one kind.
std::optional<ObjectBody> commonBody(const Workspace& workspace) {
    const std::vector<Object> objects = objectsLens(workspace).read();
    const auto isLikeFirst = [&](const Object& object) { return object.body.index() == objects[0].body.index(); };
    return !objects.empty() && std::ranges::all_of(objects, isLikeFirst) ? std::optional(objects[0].body)
                                                                         : std::nullopt;
}

QString describeJump(const Workspace& workspace) {
    const std::optional<Platformer> rules = kindOf<Platformer>(objectsLens(workspace)).common();
    if (!rules)
        return {};
    const std::optional<JumpReach> jump = measureJump(*rules);
    if (!jump)
        return Form::tr("A jump never comes down.");
    const Vec2i tile = workspace.level()->tileSize;
    return Form::tr("Jumps %1 tiles high and %2 tiles far.")
        .arg(jump->height / tile.y, 0, 'f', 1)
        .arg(jump->length / tile.x, 0, 'f', 1);
}

QString describeAreaFault(const Workspace& workspace) {
    const std::optional<Area> area = kindOf<Area>(objectsLens(workspace)).common();
    const std::optional<PolygonFault> fault = area ? findFault(area->points) : std::nullopt;
    return fault ? Form::tr("Nothing spawns here: the polygon %1.").arg(toQt(describeFault(*fault))) : QString();
}

void addAgentTypeFields(Form& form) {
    Workspace& workspace = form.workspace();
    addNameRow(form, [&workspace] {
        const AgentType* type = inspectedAgentType(workspace);
        return type ? Place(type->id) : Place();
    });
    addFields(form, agentTypeLens(workspace));
}

void addObjects(Form& form) {
    Workspace& workspace = form.workspace();
    const Lens<Object> objects = objectsLens(workspace);
    form.addNote([&workspace] { return describeAreaFault(workspace); }, TextStyle::Fault);
    addField(form, objects, fieldOf(&Object::at));
    if (const std::optional<ObjectBody> body = commonBody(workspace)) {
        std::visit([&]<class Kind>(const Kind& /*body*/) { addFields(form, kindOf<Kind>(objects)); }, *body);
        if (std::holds_alternative<Area>(*body))
            addField(form, projectLens(workspace), fieldOf(&Project::seed));
    }
    form.addNote([&workspace] { return describeJump(workspace); }, TextStyle::Heading);
    addField(form, objects, fieldOf(&Object::name));
    if (inspectedAgentType(workspace)) {
        form.addHeading(Form::tr("Behaviours of its agent type"));
        addBehaviorCards(form);
        form.addHeading(Form::tr("Agent type"));
        addAgentTypeFields(form);
    }
}

void addTile(Form& form) {
    Workspace& workspace = form.workspace();
    const Lens<Tileset> tileset = tilesetLens(workspace);
    addField(form, tileLens(workspace), fieldOf(&Tile::color),
             [tileset] { return std::ranges::none_of(tileset.read(), hasImage); });
    addField(form, tileLens(workspace), fieldOf(&Tile::collision));
    form.addHeading(Form::tr("Tileset"));
    addNameRow(form, [&workspace] { return workspace.tile().tileset; });
    addFields(form, tileset);
}

void addCurrentClip(Form& form) {
    Workspace& workspace = form.workspace();
    if (!workspace.clip())
        return;
    form.addHeading(Form::tr("Clip"));
    addNameRow(form, [&workspace] {
        return workspace.clip() ? Place(ClipPlace{workspace.rig()->id, workspace.clip()->id}) : Place();
    });
    addFields(form, clipLens(workspace));
}

} // namespace

PageShape PageShape::of(const Workspace& workspace) {
    const std::optional<ObjectBody> body = commonBody(workspace);
    const AgentType* type = inspectedAgentType(workspace);
    return {workspace.selection().index(), body ? std::optional(body->index()) : std::nullopt,
            type ? std::optional(type->behaviors.size()) : std::nullopt, workspace.clip() != nullptr};
}

void fillPage(Form& form) {
    Workspace& workspace = form.workspace();
    if (!workspace.selected<AgentTypeId>())
        addNameRow(form, [&workspace] { return workspace.selection(); });
    std::visit(
        Overloaded{[&](const ProjectPlace&) { addFields(form, projectLens(workspace)); },
                   [&](const LevelId&) { addFields(form, levelLens(workspace)); },
                   [&](const LayerPlace&) {
                       const Lens<Layer> layer = layerLens(workspace);
                       addFields(form, layer);
                       addField(form, kindOf<TileLayer>(layer), fieldOf(&TileLayer::collides),
                                [layer] { return std::ranges::all_of(layer.read(), holdsTiles); });
                   },
                   [&](const ObjectsPlace&) { addObjects(form); },
                   [&](const TilesetId&) { addFields(form, tilesetLens(workspace)); },
                   [&](const TilePlace&) { addTile(form); }, [&](const AgentTypeId&) { addAgentTypeFields(form); form.addHeading(Form::tr("Behaviours")); addBehaviorCards(form); },
                   [&](const RigId&) { addCurrentClip(form); },
                   [&](const BonePlace&) {
                       addFields(form, boneLens(workspace));
                       form.addNote([&workspace] {
                           return workspace.clip() ? Form::tr("This is its rest pose. The clip's keys add to it.")
                                                   : QString();
                       });
                       addCurrentClip(form);
                   },
                   [&](const PartPlace&) { addFields(form, partLens(workspace)); },
                   [&](const ClipPlace&) { addFields(form, clipLens(workspace)); }},
        workspace.selection());
}

QString pageTitle(const Workspace& workspace) {
    return std::visit(
        Overloaded{[](const ProjectPlace&) { return translated(Schema<Project>::title); },
                   [&](const LayerPlace&) {
                       return workspace.layer() ? translated(kindTitle(workspace.layer()->content)) : QString();
                   },
                   [&](const ObjectsPlace& at) {
                       const std::optional<ObjectBody> body = commonBody(workspace);
                       return body && at.objects.size() == 1 ? translated(kindTitle(*body))
                                                             : Form::tr("%1 objects").arg(at.objects.size());
                   },
                   [](const TilePlace& at) { return Form::tr("Tile %1").arg(at.tile); },
                   []<class Kind>(const Id<Kind>&) { return translated(Schema<Kind>::title); },
                   []<class Kind>(const RigPlace<Kind>&) { return translated(Schema<Kind>::title); }},
        workspace.selection());
}

} // namespace diorama
