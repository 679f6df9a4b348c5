#include "editor/inspector/pages.h"

#include "editor/inspector/area_rows.h"
#include "editor/inspector/attachment_page.h"
#include "editor/inspector/behavior_cards.h"
#include "editor/inspector/clip_page.h"
#include "editor/inspector/editors.h"
#include "editor/inspector/entity_layout_rows.h"
#include "editor/inspector/entity_type_page.h"
#include "editor/inspector/layer_page.h"
#include "editor/inspector/mesh_rows.h"
#include "editor/inspector/name_row.h"
#include "editor/inspector/picture_editor.h"
#include "editor/inspector/pin_rows.h"
#include "editor/inspector/prefab_rows.h"
#include "editor/inspector/project_page.h"
#include "editor/inspector/property_rows.h"
#include "editor/inspector/rig_lenses.h"
#include "editor/inspector/rig_pages.h"
#include "editor/inspector/rig_settings_rows.h"
#include "editor/inspector/rule_cards.h"
#include "editor/inspector/sprite_page.h"
#include "editor/inspector/state_pages.h"
#include "editor/inspector/tileset_pages.h"
#include "editor/inspector/value_page.h"
#include "model/core/overloaded.h"
#include "model/edit/objects/arrange.h"
#include "model/edit/objects/objects.h"
#include "model/edit/prefabs/copy_links.h"
#include "model/edit/world_map.h"
#include "model/geometry/polygon.h"
#include "model/io/problems.h"
#include "model/project/autotile/values.h"
#include "model/project/objects/object_parts.h"
#include "model/project/objects/plays_as.h"
#include "model/sim/motion/players.h"

#include <QPushButton>

namespace diorama {
namespace {

/// Returns the body of the first selected object, or nothing unless all selected objects are of the same kind.
std::optional<ObjectBody> commonBody(const Workspace& workspace) {
    const std::vector<Object> objects = objectsLens(workspace).read();
    const auto isLikeFirst = [&](const Object& object) { return object.body.index() == objects[0].body.index(); };
    return !objects.empty() && std::ranges::all_of(objects, isLikeFirst) ? std::optional(objects[0].body)
                                                                         : std::nullopt;
}

EntityTypeId entityOfSelection(const Workspace& workspace) {
    return memberOf(objectsLens(workspace), &Object::entity).common().value_or(EntityTypeId());
}

QString describeJump(const Workspace& workspace, const std::optional<Platformer>& rules) {
    const Level* level = workspace.tabs().level() ? workspace.tabs().level() : defaultLevel(workspace.project());
    if (!rules || !level)
        return {};
    const std::optional<JumpReach> jump = measureJump(*rules);
    if (!jump)
        return Form::tr("With these settings, a jump never lands.");
    const Vec2i tile = level->tileSize;
    return Form::tr("Jumps %1 tiles high and %2 tiles far.")
        .arg(jump->height / tile.y, 0, 'f', 1)
        .arg(jump->length / tile.x, 0, 'f', 1);
}

QString describeAreaError(const Workspace& workspace) {
    const SharedList<Object> objects = workspace.selection().shownObjects();
    std::optional<PolygonError> fault =
        objects.size() == 1 && objects[0].as<Area>() ? findPolygonError(*pointsOf(objects[0])) : std::nullopt;
    if (fault)
        fault->at = frameOf(objects[0]).map(fault->at);
    return fault ? Form::tr("Nothing spawns here: the polygon %1.").arg(toQt(describePolygonError(*fault)))
                 : QString();
}

void addAgentTypeFields(Form& form) {
    Workspace& workspace = form.workspace();
    addNameRow(form, [&workspace] {
        const AgentType* type = inspectedAgentType(workspace);
        return type ? Place(type->id) : Place();
    });
    addBodyFields(form, agentTypeLens(workspace));
}

void addSharingRows(Form& form, const Lens<Object>& objects) {
    Workspace& workspace = form.workspace();
    addField(form, objects, fieldOf(&Object::player));
    QPushButton* share = makeTextButton("add", Form::tr("Share with all levels"), [&workspace] {
        int others = 0;
        workspace.document().apply(Form::tr("Share settings"), [&](Project& project) {
            others = shareSettings(project, LevelId(workspace.tabs().level()->id),
                                   workspace.selection().objects().at(0));
        });
        workspace.notices().show(others == 0 ? Form::tr("New players of this type will use these settings.")
                                 : others == 1
                                     ? Form::tr("The player in one other level now uses these settings.")
                                     : Form::tr("%1 players in other levels now use these settings.").arg(others));
    });
    share->setToolTip(
        Form::tr("Applies these settings and this picture to the players of this type in all levels"));
    form.addFullWidth(share, [&workspace, objects] {
        const std::vector<Object> all = objects.read();
        bool wouldChangeAny = all.size() == 1 && all[0].player.empty();
        for (const Level& level : all.size() == 1 ? workspace.project().levels : SharedList<Level>())
            level.forEachObject([&](const Object& other) {
                wouldChangeAny =
                    wouldChangeAny || (&level != workspace.tabs().level() && canTakeSettingsOf(other, all[0]));
            });
        return wouldChangeAny;
    });
    form.addNote([&workspace, objects] { return describeJump(workspace, kindOf<Platformer>(objects).common()); },
                 TextStyle::Heading);
}

/// An object cannot opt out of its type's solidity, so its own check box is then replaced by a hint.
void addSolidRow(Form& form, const Lens<Object>& objects) {
    const auto isSolidByType = [&workspace = form.workspace()] {
        return std::ranges::any_of(entityTypeChain(workspace.project(), entityOfSelection(workspace)),
                                   &EntityType::solid);
    };
    const FieldInfo info = fieldOf(&Object::solid).info;
    addFieldRow(form, info, makeEditor(form, info, memberOf(objects, &Object::solid)),
                [objects, isSolidByType] { return objects.allSatisfy(canBeSolid) && !isSolidByType(); });
    addFieldRow(form, info, makeLabel(Form::tr("Yes, as its type says"), TextStyle::Muted),
                [objects, isSolidByType] { return objects.allSatisfy(canBeSolid) && isSolidByType(); });
}

void addObjects(Form& form) {
    Workspace& workspace = form.workspace();
    const Lens<Object> objects = objectsLens(workspace);
    const std::optional<ObjectBody> body = commonBody(workspace);
    Object sample;
    sample.body = body.value_or(PointShape());

    addObjectPrefabRows(form);
    form.addNote([&workspace] { return describeAreaError(workspace); }, TextStyle::Error);
    const auto addCustomDataRows = [&] {
        addField(form, objects, fieldOf(&Object::entity));
        addField(form, objects, fieldOf(&Object::name));
        addObjectPropertyRows(form);
        addRuleCards(form, memberOf(objects, &Object::rules));
    };
    // The custom fields are what matters most about an entity, so they come first.
    const bool isEntity = !entityOfSelection(workspace).empty();
    if (isEntity) {
        addCustomDataRows();
        form.addHeading(Form::tr("Object"));
    }
    addPictureRows(form, fieldOf(&Object::picture).info);
    addField(form, objects, fieldOf(&Object::at));
    if (isPlayer(sample))
        addSharingRows(form, objects);
    if (body)
        std::visit([&]<class Kind>(
                       const Kind& /*body*/) { addBodyFields(form, kindOf<Kind>(resizedAboutPivots(objects))); },
                   *body);
    if (sample.as<Area>())
        addAreaRows(form);
    if (sample.as<Agent>())
        addAgentRouteRow(form);
    addSolidRow(form, objects);
    addField(form, objects, fieldOf(&Object::iid), [objects] {
        const std::vector<Object> all = objects.read();
        return all.size() == 1 && !(all[0].entity.empty() && all[0].iid.empty());
    });
    if (inspectedAgentType(workspace)) {
        form.addHeading(Form::tr("Behaviours of the agent type"));
        addBehaviorCards(form);
        form.addHeading(Form::tr("Contact rules"));
        addContactCards(form);
        form.addHeading(Form::tr("Agent type"));
        addAgentTypeFields(form);
        if (!isEntity)
            form.addHeading(Form::tr("Custom data"));
    }
    if (!isEntity)
        addCustomDataRows();
}

void addLevelPage(Form& form) {
    Workspace& workspace = form.workspace();
    const Lens<Level> level = levelLens(workspace);
    addFields(form, level, {fieldOf(&Level::hasRoomEdges).info.key, fieldOf(&Level::resets).info.key});
    form.addHeading(Form::tr("Leaving and returning"));
    addField(form, level, fieldOf(&Level::hasRoomEdges));
    form.addFullWidth(
        makeTextButton("world", Form::tr("Use room edges in all levels"),
                       [&workspace] {
                           workspace.document().apply(Form::tr("Use room edges"), [](Project& project) {
                               for (std::size_t index = 0; index < project.levels.size(); ++index)
                                   project.levels.editAt(index).hasRoomEdges = true;
                               storeWorldPositions(project);
                           });
                       }),
        [&workspace] {
            return workspace.tabs().level() && workspace.tabs().level()->hasRoomEdges &&
                   !std::ranges::all_of(workspace.project().levels, &Level::hasRoomEdges);
        });
    addField(form, level, fieldOf(&Level::resets));
    addRuleCards(form, memberOf(level, &Level::rules));
    addPropertyRows(form, memberOf(level, &Level::properties), PropertyRole::InLevel);
}

void addPlayer(Form& form) {
    Workspace& workspace = form.workspace();
    const Lens<Player> player = playerLens(workspace);
    addPictureRows(form, fieldOf(&Player::picture).info);
    form.addNote([&workspace, player] { return describeJump(workspace, kindOf<Platformer>(player).common()); },
                 TextStyle::Heading);
    std::visit([&]<class Kind>(const Kind&) { addBodyFields(form, kindOf<Kind>(player)); },
               player.read().at(0).body);
}

std::optional<std::size_t> kindOfSelection(const Workspace& workspace) {
    if (const Constraint* constraint = workspace.selection().inRig<Constraint>())
        return constraint->kind.index();
    // Value layers and auto-layers are tile layers, and values are tiles, but they all have pages of their own.
    if (const Layer* layer = workspace.tabs().layer(); layer && workspace.selection().as<LayerPlace>())
        return isAutoLayer(*layer)                       ? std::variant_size_v<LayerContent>
               : valueSetOf(workspace.project(), *layer) ? std::variant_size_v<LayerContent> + 1
                                                         : layer->content.index();
    if (workspace.selection().as<TilePlace>() || workspace.selection().as<TilesetId>())
        return workspace.palette().paintSettings().paintsValues() ? 1 : 0;
    if (const std::optional<Player> player = playerLens(workspace).common())
        return player->body.index();
    const std::optional<ObjectBody> body = commonBody(workspace);
    return body ? std::optional(body->index()) : std::nullopt;
}

} // namespace

PageSignature PageSignature::of(const Workspace& workspace) {
    return {workspace.selection().place().index(),    kindOfSelection(workspace),
            inspectedAgentType(workspace) != nullptr, workspace.tabs().clip() != nullptr,
            !entityOfSelection(workspace).empty(),    workspace.tabs().sprite() != nullptr};
}

void fillPage(Form& form) {
    Workspace& workspace = form.workspace();
    addMeshToolOptions(form);
    addNameRow(form, [&workspace] {
        return workspace.selection().hasSeveralRigItems() ? Place() : workspace.selection().place();
    });
    if (workspace.tabs().sprite() && workspace.selection().as<RigId>())
        return addSpritePage(form);
    if (workspace.tabs().sprite() && workspace.selection().as<ClipPlace>())
        return addSpriteClipPage(form);
    if (workspace.tabs().clip())
        addPinDriftRows(form);
    std::visit(Overloaded{[&](const ProjectPlace&) { addProjectPage(form); },
                          [&](const WorldPlace&) { addProjectPage(form); },
                          [&](const LevelId&) { addLevelPage(form); },
                          [&](const LayerPlace&) { addLayerPage(form); },
                          [&](const ObjectsPlace&) { addObjects(form); },
                          [&](const PrefabCopyPlace&) { addPrefabCopyPage(form); },
                          [&](const TilesetId&) { addTilesetPage(form); },
                          [&](const TilePlace&) {
                              if (workspace.palette().paintSettings().paintsValues())
                                  addValuePage(form);
                              else
                                  addTilePage(form);
                          },
                          [&](const TerrainPlace&) { addTerrainPage(form); },
                          [&](const PlayerId&) { addPlayer(form); },
                          [&](const EntityTypeId&) { addEntityTypePage(form); },
                          [&](const AgentTypeId&) {
                              addPictureRows(form, fieldOf(&AgentType::picture).info);
                              form.addHeading(Form::tr("Behaviours"));
                              addBehaviorCards(form);
                              form.addHeading(Form::tr("Contact rules"));
                              addContactCards(form);
                              addRuleCards(form, memberOf(agentTypeLens(workspace), &AgentType::rules));
                              form.addHeading(Form::tr("Body"));
                              addBodyFields(form, agentTypeLens(workspace));
                          },
                          [&](const RigId&) { addRigPage(form); },
                          [&](const BonePlace&) { addBonePage(form); },
                          [&](const PartPlace&) { addPartPage(form); },
                          [&](const SkinPlace&) { addSkinPage(form); },
                          [&](const ConstraintPlace&) { addConstraintPage(form); },
                          [&](const AttachmentPlace&) { addAttachmentPage(form); },
                          [&](const RigStatePlace&) { addStatePage(form); },
                          [&](const TransitionPlace&) { addTransitionPage(form); },
                          [&](const ClipPlace&) { addClipRows(form); }},
               workspace.selection().place());
}

QString pageTitle(const Workspace& workspace) {
    if (const Selection& selection = workspace.selection(); selection.hasSeveralRigItems())
        return (selection.parts().empty()   ? Form::tr("%1 bones")
                : selection.bones().empty() ? Form::tr("%1 parts")
                                            : Form::tr("%1 bones and parts"))
            .arg(selection.rigItems().size());
    if (workspace.tabs().sprite() && workspace.selection().as<RigId>())
        return Form::tr("Sprite");
    if (workspace.selection().as<TilesetId>() && workspace.palette().paintSettings().paintsValues())
        return Form::tr("Value set");
    return std::visit(
        Overloaded{[](const ProjectPlace&) { return translated(Schema<Project>::title); },
                   [&](const LayerPlace&) {
                       return workspace.tabs().layer() ? layerTitle(workspace.project(), *workspace.tabs().layer())
                                                       : QString();
                   },
                   [&](const ObjectsPlace& at) {
                       const std::optional<ObjectBody> body = commonBody(workspace);
                       if (at.objects.size() == 1 && !entityOfSelection(workspace).empty())
                           return Form::tr("Entity: %1").arg(toQt(entityOfSelection(workspace)));
                       return body && at.objects.size() == 1 ? translated(kindTitle(*body))
                                                             : Form::tr("%1 objects").arg(at.objects.size());
                   },
                   [&](const TilePlace& at) {
                       const std::size_t count = workspace.palette().paintSettings().tiles().size();
                       if (workspace.palette().paintSettings().paintsValues())
                           return count > 1 ? Form::tr("%1 values").arg(count) : Form::tr("Value %1").arg(at.tile);
                       return count > 1 ? Form::tr("%1 tiles").arg(count) : Form::tr("Tile %1").arg(at.tile);
                   },
                   [&](const AttachmentPlace&) {
                       return translated(choiceOf(workspace.selection().inRig<Attachment>()->kind).label);
                   },
                   [&](const PrefabCopyPlace& at) {
                       return findCopy(workspace.project(), at)->isOriginal
                                  ? Form::tr("Prefab original")
                                  : translated(Schema<PrefabCopy>::title);
                   },
                   [](const TerrainPlace&) { return translated(Schema<Terrain>::title); },
                   [](const WorldPlace&) { return translated(Schema<Project>::title); },
                   []<class Kind>(const Id<Kind>&) { return translated(Schema<Kind>::title); },
                   []<class Kind>(const RigPlace<Kind>&) { return translated(Schema<Kind>::title); }},
        workspace.selection().place());
}

} // namespace diorama
