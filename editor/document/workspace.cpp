#include "editor/document/workspace.h"

#include "editor/document/follow.h"
#include "model/core/overloaded.h"

namespace diorama {
namespace {

/// The front tile layer that can be painted, or else the front layer.
const Layer* layerToStartOn(const Level& level) {
    const Layer* best = nullptr;
    const auto isPaintable = [](const Layer& layer) {
        return holdsTiles(layer) && layer.visible && !layer.locked;
    };
    for (const Layer& layer : level.layers)
        if (!best || isPaintable(layer) || !isPaintable(*best))
            best = &layer;
    return best;
}

template <class Kind>
Id<Kind> firstId(const SharedList<Kind>& list) {
    return list.empty() ? Id<Kind>() : list[0].id;
}

/// The one record that an edit changed, if it changed no other.
template <class Kind>
const Kind* onlyChanged(const SharedList<Kind>& before, const SharedList<Kind>& after) {
    const auto isChanged = [&](const Kind& record) {
        return !before.find(record.id) || *before.find(record.id) != record;
    };
    return std::ranges::count_if(after, isChanged) == 1 ? &*std::ranges::find_if(after, isChanged) : nullptr;
}

} // namespace

Workspace::Workspace() {
    connect(&document_, &Document::replaced, this, &Workspace::startAfresh);
    connect(&document_, &Document::changed, this, &Workspace::follow);
    connect(&document_, &Document::travelled, this, &Workspace::revealChange);
}

template <class Kind>
const Kind* Workspace::innerPlace() const {
    return !tabs_.empty() && tabs_[current_].inner ? std::get_if<Kind>(&*tabs_[current_].inner) : nullptr;
}

const Level* Workspace::level() const {
    const LevelId* id = tabs_.empty() ? nullptr : std::get_if<LevelId>(&tabs_[current_].place);
    return id ? project().levels.find(*id) : nullptr;
}

const Rig* Workspace::rig() const {
    const RigId* id = tabs_.empty() ? nullptr : std::get_if<RigId>(&tabs_[current_].place);
    return id ? project().rigs.find(*id) : nullptr;
}

const Layer* Workspace::layer() const {
    const auto* place = innerPlace<LayerPlace>();
    return place && level() ? level()->layers.find(place->layer) : nullptr;
}

const Clip* Workspace::clip() const {
    const auto* place = innerPlace<ClipPlace>();
    return place && rig() ? rig()->clips.find(place->id) : nullptr;
}

std::vector<ObjectId> Workspace::selectedObjects() const {
    const auto* place = selected<ObjectsPlace>();
    return place ? place->objects : std::vector<ObjectId>();
}

void Workspace::openTab(const Place& place) {
    const auto index = static_cast<std::size_t>(std::ranges::find(tabs_, place, &Tab::place) - tabs_.begin());
    if (index == tabs_.size())
        tabs_.push_back({place, {}, {}});
    if (std::exchange(current_, index) != index)
        playhead_ = 0;
}

void Workspace::closeTab(std::size_t index) {
    const bool wasCurrent = index == current_;
    tabs_.erase(tabs_.begin() + static_cast<std::ptrdiff_t>(index));
    if (current_ >= index && current_ > 0)
        --current_;
    fillGaps();
    if (wasCurrent)
        selectNothing();
    else
        emit changed();
}

void Workspace::rememberView(const std::optional<View>& view) {
    if (!tabs_.empty())
        tabs_[current_].view = view;
}

void Workspace::select(const Place& place) {
    // The argument may lie in a tab or a panel's row, which this changes.
    selection_ = Place(place);
    const auto enter = [&](const Place& tab) {
        openTab(tab);
        tabs_[current_].inner = selection_;
    };
    std::visit(Overloaded{[](const ProjectPlace&) {}, [&](const LevelId& id) { openTab(id); },
                          [&](const RigId& id) {
                              openTab(id);
                              rigToPlace_ = id;
                          },
                          [&](const LayerPlace& at) { enter(at.level); },
                          [&](const ClipPlace& at) { enter(at.rig); },
                          [&](const ObjectsPlace& at) { openTab(at.level); },
                          [&](const BonePlace& at) { openTab(at.rig); },
                          [&](const PartPlace& at) { openTab(at.rig); }, [&](const TilePlace& at) { tile_ = at; },
                          [&](const TilesetId& id) {
                              tile_ = tile_.tileset == id ? tile_ : TilePlace{id, 0};
                          },
                          [&](const AgentTypeId& id) { agentType_ = id; }},
               selection_);
    fillGaps();
    emit changed();
}

void Workspace::reveal(const Place& place) {
    select(place);
    if (selected<ObjectsPlace>())
        setTool(ToolId::Select);
    emit revealed();
}

void Workspace::reloadImages() {
    renderer_.forgetImages();
    emit imagesReloaded();
}

void Workspace::selectNothing() {
    select(tabs_.empty() ? Place() : tabs_[current_].place);
}

void Workspace::useLayer(const LayerId& layer) {
    tabs_[current_].inner = LayerPlace{level()->id, layer};
    emit changed();
}

void Workspace::showRestPose() {
    if (!clip())
        return;
    tabs_[current_].inner.reset();
    if (selected<ClipPlace>())
        selection_ = rig()->id;
    emit changed();
}

void Workspace::setTool(ToolId tool) {
    (isRigTool(tool) ? rigTool_ : levelTool_) = tool;
    emit changed();
}

void Workspace::pickTargetFor(const BehaviorSlot& behavior) {
    behaviorToAim_ = behavior;
    if (!level() && !project().levels.empty())
        openTab(project().levels[0].id);
    fillGaps();
    setTool(ToolId::Target);
}

void Workspace::chooseRigToPlace(const RigId& rig) {
    rigToPlace_ = rig;
    emit changed();
}

void Workspace::setPlayhead(double tick) {
    playhead_ = std::clamp(tick, 0.0, clip() ? clip()->length : 0);
    emit playheadMoved();
}

void Workspace::startAfresh() {
    renderer_.forgetImages();
    tabs_.clear();
    current_ = 0;
    tile_ = {};
    agentType_ = {};
    rigToPlace_ = {};
    levelTool_ = project().tilesets.empty() ? ToolId::Select : ToolId::Brush;
    rigTool_ = ToolId::Pose;
    fillGaps();
    selectNothing();
}

void Workspace::follow(const Project& before, const Project& after) {
    for (std::size_t index = tabs_.size(); index-- > 0;) {
        Tab& tab = tabs_[index];
        if (const std::optional<Place> place = followed(before, after, tab.place)) {
            tab.place = *place;
            tab.inner = tab.inner ? followed(before, after, *tab.inner) : std::nullopt;
        } else {
            tabs_.erase(tabs_.begin() + static_cast<std::ptrdiff_t>(index));
            current_ -= current_ >= index && current_ > 0 ? 1 : 0;
        }
    }
    tile_.tileset = followed(before.tilesets, after.tilesets, tile_.tileset);
    agentType_ = followed(before.agentTypes, after.agentTypes, agentType_);
    rigToPlace_ = followed(before.rigs, after.rigs, rigToPlace_);
    fillGaps();
    selection_ = followed(before, after, selection_).value_or(tabs_.empty() ? Place() : tabs_[current_].place);
    emit changed();
}

/// An undo in another tab would otherwise go unseen.
void Workspace::revealChange(const Project& before, const Project& after) {
    const Level* changedLevel = onlyChanged(before.levels, after.levels);
    const Rig* changedRig = onlyChanged(before.rigs, after.rigs);
    if (before.tilesets != after.tilesets || before.agentTypes != after.agentTypes)
        return;
    if (changedLevel && changedLevel != level() && before.rigs == after.rigs)
        select(changedLevel->id);
    else if (changedRig && changedRig != rig() && before.levels == after.levels)
        select(changedRig->id);
}

void Workspace::fillGaps() {
    const Project& all = project();
    if (tabs_.empty() && !(all.levels.empty() && all.rigs.empty()))
        openTab(all.levels.empty() ? Place(all.rigs[0].id) : Place(all.levels[0].id));
    if (const Layer* first = level() && !layer() ? layerToStartOn(*level()) : nullptr)
        tabs_[current_].inner = LayerPlace{level()->id, first->id};
    if (tile_.tileset.empty()) {
        const TileLayer* tiles = layer() ? layer()->as<TileLayer>() : nullptr;
        const bool layerHasOne = tiles && !tiles->tilesets.empty() && all.tilesets.find(tiles->tilesets[0]);
        tile_ = {layerHasOne ? tiles->tilesets[0] : firstId(all.tilesets), 0};
    }
    if (const Tileset* tileset = all.tilesets.find(tile_.tileset);
        tileset && !hasImage(*tileset) && !tileset->tiles.find(tile_.tile))
        tile_.tile = tileset->tiles.empty() ? 0 : tileset->tiles[0].id;
    if (agentType_.empty())
        agentType_ = firstId(all.agentTypes);
    if (rigToPlace_.empty())
        rigToPlace_ = firstId(all.rigs);
    playhead_ = std::min(playhead_, clip() ? clip()->length : 0);
}

} // namespace diorama
