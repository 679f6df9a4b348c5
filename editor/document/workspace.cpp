#include "editor/document/workspace.h"

#include "editor/document/auto_rule_editing.h"
#include "editor/document/prefab_operations.h"
#include "editor/document/remap.h"
#include "model/core/assertion.h"
#include "model/core/overloaded.h"

namespace diorama {
namespace {

/// Returns the record that an edit changed, or null unless the edit changed exactly one.
template <class Kind>
const Kind* onlyChanged(const SharedList<Kind>& before, const SharedList<Kind>& after) {
    const auto isChanged = [&](const Kind& record) {
        return !before.find(record.id) || *before.find(record.id) != record;
    };
    return std::ranges::count_if(after, isChanged) == 1 ? &*std::ranges::find_if(after, isChanged) : nullptr;
}

/// Returns true if everything that `place` names is in the project. A tile always counts as being there, because
/// the palette has a current tile even in an empty tileset. So does the world view, which can show no levels.
bool existsIn(const Project& project, const Place& place) {
    return std::holds_alternative<TilePlace>(place) || std::holds_alternative<WorldPlace>(place) ||
           remapped(project, project, place) == place;
}

} // namespace

Workspace::Workspace() : autoRules_(new AutoRuleEditing(*this)) {
    // These connections are made before any view makes its own, so the parts are up to date when a view is told.
    connect(&document_, &Document::replaced, this, &Workspace::reset);
    connect(&document_, &Document::changed, this, &Workspace::updateAfterEdit);
    connect(&document_, &Document::undoneOrRedone, this, &Workspace::showChangedTab);
    connect(&document_, &Document::undoneOrRedone, &selection_, &Selection::restoreCells);
}

void Workspace::blockAllSignals() {
    for (QObject* part : std::initializer_list<QObject*>{&document_, &rendering_, &notices_, &tabs_, &selection_,
                                                         &palette_, &activeTool_, &rigEditing_, autoRules_})
        part->blockSignals(true);
}

void Workspace::openTab(const Place& place) {
    tabs_.open(place);
}

void Workspace::select(const Place& place) {
    // The selection's copy is used below, because `place` may refer to a tab or a panel row that is about to
    // change.
    selection_.setPlace(Place(place));
    std::visit(Overloaded{[](const ProjectPlace&) {}, [](const PlayerId&) {},
                          [&](const WorldPlace& world) { openTab(world); },
                          [&](const LevelId& id) { openTab(id); },
                          [&](const ObjectsPlace& at) { openTab(at.level); },
                          [&](const PrefabCopyPlace& at) { openTab(at.level); },
                          [&](const LayerPlace& at) {
                              openTab(at.level);
                              tabs_.setLayer(at);
                              palette_.paintSettings_.forgetLayer();
                          },
                          [&](const RigId& id) {
                              openTab(id);
                              palette_.editPlaceables().rig = id;
                          },
                          [&](const ClipPlace& at) {
                              openTab(at.rig);
                              tabs_.setClip(at);
                          },
                          [&]<class Kind>(const RigPlace<Kind>& at) { openTab(at.rig); },
                          [&](const PartPlace& at) {
                              openTab(at.rig);
                              rigEditing_.editView().lastPart = at.id;
                          },
                          [&](const SkinPlace& at) {
                              openTab(at.rig);
                              rigEditing_.editView().skin = at.id;
                          },
                          [&](const TilesetId& id) { openTab(id); },
                          [&](const TilePlace& at) { palette_.editPaintSettings().choose(at); },
                          [&](const TerrainPlace& at) { palette_.editPaintSettings().choose(at); },
                          [&](const EntityTypeId& id) { palette_.editPlaceables().entityType = id; },
                          [&](const AgentTypeId& id) {
                              palette_.editPlaceables().agentType = id;
                              palette_.editPlaceables().areasSpawn = true;
                          }},
               selection_.place());
    chooseDefaults();
    finishChange();
    if (selection_.as<PrefabCopyPlace>() && !selection_.cells().empty())
        selection_.selectCells({});
}

void Workspace::selectInRig(std::vector<RigItem> items) {
    const RigId rig = tabs_.rig()->id;
    if (items.empty()) {
        select(tabs_.clip() ? Place(ClipPlace{rig, tabs_.clip()->id}) : Place(rig));
        return;
    }
    const RigItem last = items.back();
    std::erase(items, last);
    selection_.setPlace(placeOf(rig, last), std::move(items));
    if (const auto* part = std::get_if<PartId>(&last))
        rigEditing_.editView().lastPart = *part;
    finishChange();
}

void Workspace::toggleInRig(const RigItem& item) {
    std::vector<RigItem> items = selection_.rigItems();
    if (std::erase(items, item) == 0)
        items.push_back(item);
    selectInRig(items);
}

void Workspace::selectLayers(const std::vector<LayerId>& layers) {
    const LayerPlace current{tabs_.level()->id, layers.back()};
    tabs_.setLayer(current, layers);
    selection_.setPlace(current);
    chooseDefaults();
    finishChange();
}

void Workspace::reveal(const Place& place) {
    select(place);
    if (selection_.as<ObjectsPlace>() || selection_.as<PrefabCopyPlace>())
        setTool(ToolId::Select);
    emit selection_.revealRequested();
}

void Workspace::revealRule(const Place& owner, std::size_t index) {
    reveal(owner);
    emit selection_.ruleRequested(index);
}

void Workspace::selectNothing() {
    select(tabs_.place());
}

void Workspace::closeTab(std::size_t index) {
    const bool wasCurrent = index == tabs_.currentIndex();
    tabs_.close(index);
    chooseDefaults();
    if (wasCurrent)
        selectNothing();
    else
        finishChange();
}

void Workspace::useLayer(const LayerId& layer) {
    const LayerPlace place{tabs_.level()->id, layer};
    // Painting on one of several selected layers leaves them all selected.
    const std::vector<LayerId> selected = tabs_.selectedLayers();
    tabs_.setLayer(place, std::ranges::count(selected, layer) > 0 ? selected : std::vector<LayerId>());
    // The Inspector shows the current layer's fields, so its Name field and Delete button must refer to that layer
    // too.
    if (selection_.as<LayerPlace>())
        selection_.setPlace(place);
    chooseDefaults();
    followPaletteTile();
    finishChange();
}

void Workspace::useClip(const ClipId& clip) {
    const ClipPlace place{tabs_.rig()->id, clip};
    tabs_.setClip(place);
    // The Inspector must not go on showing, and deleting, a clip that is no longer the current one.
    if (selection_.as<ClipPlace>())
        selection_.setPlace(place);
    chooseDefaults();
    finishChange();
}

void Workspace::showRestPose() {
    if (!tabs_.clip())
        return;
    tabs_.setClip(std::nullopt);
    if (selection_.as<ClipPlace>())
        selection_.setPlace(tabs_.place());
    chooseDefaults();
    finishChange();
}

void Workspace::setTool(const ToolChoice& tool) {
    if (tool.info().needs == ToolNeeds::RestPose)
        showRestPose();
    activeTool_.choose(tool);
    activeTool_.followCurrentClip();
    if (tool == ToolId::Brush || tool == ToolId::Terrain)
        palette_.editPaintSettings().useTerrain(tool == ToolId::Terrain);
    followPaletteTile();
    finishChange();
}

void Workspace::pick(const PickRequest& request) {
    activeTool_.setPickRequest(request);
    if (!tabs_.level() && !project().levels.empty())
        openTab(project().levels[0].id);
    chooseDefaults();
    setTool(ToolId::Target);
}

void Workspace::changePaintSettings(const std::function<void(PaintSettings&)>& change) {
    change(palette_.editPaintSettings());
    chooseDefaults();
    if (selection_.as<TilePlace>() && palette_.paintSettings().isTerrain() && tabs_.level())
        selection_.setPlace(tabs_.place());
    followPaletteTile();
    finishChange();
}

void Workspace::paintWith(const Stamp& stamp) {
    changePaintSettings([&](PaintSettings& paintSettings) { paintSettings.choose(stamp); });
    const ToolNeeds needs = activeTool_.choice().info().needs;
    if (tabs_.level() && needs != ToolNeeds::Stamp && needs != ToolNeeds::StampOrTerrain)
        setTool(ToolId::Brush);
}

void Workspace::selectTiles(const Stamp& stamp) {
    palette_.editPaintSettings().choose(stamp);
    chooseDefaults();
    selection_.setPlace(palette_.paintSettings().tile());
    finishChange();
}

void Workspace::followPaletteTile() {
    if (const auto* tile = selection_.as<TilePlace>(); tile && *tile != palette_.paintSettings().tile())
        selection_.setPlace(palette_.paintSettings().tile());
}

void Workspace::reset() {
    tabs_.reset();
    selection_.reset();
    palette_.reset();
    rigEditing_.reset();
    activeTool_.reset(project().tilesets.empty() ? ToolId::Select : ToolId::Brush);
    chooseDefaults();
    selectNothing();
}

void Workspace::updateAfterEdit(const Project& before, const Project& after) {
    tabs_.updateAfterEdit(before, after);
    palette_.updateAfterEdit(before, after);
    rigEditing_.updateAfterEdit(before, after);
    chooseDefaults();
    selection_.updateAfterEdit(before, after);
    PrefabOperations(*this).reportChanges(before, after);
    followPaletteTile();
    if (const auto* skin = selection_.as<SkinPlace>(); skin && skin->id != rigEditing_.view().skin)
        rigEditing_.editView().skin = skin->id;
    finishChange();
}

/// Switches to the level or rig that an undo or redo changed. The user would otherwise not see a change in another
/// tab.
void Workspace::showChangedTab(const Project& before, const Project& after) {
    const Level* changedLevel = onlyChanged(before.levels, after.levels);
    const Rig* changedRig = onlyChanged(before.rigs, after.rigs);
    if (before.tilesets != after.tilesets || before.agentTypes != after.agentTypes ||
        before.entityTypes != after.entityTypes || before.players != after.players ||
        tabs_.kind() == TabKind::World)
        return;
    if (changedLevel && changedLevel != tabs_.level() && before.rigs == after.rigs)
        select(changedLevel->id);
    else if (changedRig && changedRig != tabs_.rig() && before.levels == after.levels)
        select(changedRig->id);
}

void Workspace::chooseDefaults() {
    tabs_.chooseDefaults();
    palette_.chooseDefaults(project(), tabs_);
    rigEditing_.followCurrentClip();
    activeTool_.followCurrentClip();
}

void Workspace::finishChange() {
    assertInvariants();
    // The tabs come first, so that the canvas has dropped the previous tab's tool before anything else asks that
    // tool for its hint.
    tabs_.emitChanges();
    activeTool_.emitChanges();
    selection_.emitChanges();
    palette_.emitChanges();
    rigEditing_.emitChanges();
}

void Workspace::assertInvariants() const {
    DIORAMA_ASSERT(tabs_.all().empty() ? project().levels.empty() && project().rigs.empty()
                                       : tabs_.currentIndex() < tabs_.all().size());
    DIORAMA_ASSERT(std::ranges::all_of(tabs_.all(), [this](const Tab& tab) {
        return existsIn(project(), tab.place) && (!tab.inner || existsIn(project(), *tab.inner));
    }));
    DIORAMA_ASSERT(existsIn(project(), selection_.place()));
    DIORAMA_ASSERT(!selection_.hasSeveralRigItems() ||
                   std::ranges::all_of(selection_.rigItems(), [this](const RigItem& item) {
                       return tabs_.rig() && existsIn(project(), placeOf(tabs_.rig()->id, item));
                   }));
    DIORAMA_ASSERT(!selection_.as<ObjectsPlace>() || tabs_.place() == Place(selection_.as<ObjectsPlace>()->level));
    DIORAMA_ASSERT(activeTool_.choice().info().tab == tabs_.kind().value_or(TabKind::Level));
    DIORAMA_ASSERT(!tabs_.clip() || activeTool_.choice().info().needs != ToolNeeds::RestPose);
    DIORAMA_ASSERT(palette_.entityType().empty() || existsIn(project(), palette_.entityType()));
    DIORAMA_ASSERT(palette_.agentType().empty() || existsIn(project(), palette_.agentType()));
    DIORAMA_ASSERT(palette_.rigToPlace().empty() || existsIn(project(), palette_.rigToPlace()));
}

} // namespace diorama
