#include "editor/document/tabs.h"

#include "editor/document/remap.h"
#include "model/core/assertion.h"
#include "model/project/autotile/values.h"
#include "model/project/resolve.h"

namespace diorama {
namespace {

/// Returns the frontmost of the layers that are best to start on. Value layers come first, and then the tile
/// layers that collide and can be painted.
const Layer* layerToStartOn(const Project& project, const Level& level) {
    const auto rank = [&](const Layer& layer) {
        if (!holdsTiles(layer) || layer.locked)
            return 0;
        const bool collides = layer.as<TileLayer>()->collides;
        if (const Tileset* values = valueSetOf(project, layer))
            return collides && std::ranges::count(values->tiles, Collision::Solid, &Tile::collision) > 0 ? 3 : 2;
        return layer.visible && collides && !isAutoLayer(layer) ? 1 : 0;
    };
    const Layer* best = nullptr;
    for (const Layer& layer : level.layers)
        if (!best || rank(layer) >= rank(*best))
            best = &layer;
    return best;
}

} // namespace

template <class Kind>
const Kind* Tabs::shown() const {
    return tabs_.empty() ? nullptr : std::get_if<Kind>(&tabs_[current_].place);
}

template <class Kind>
const Kind* Tabs::inner() const {
    return !tabs_.empty() && tabs_[current_].inner ? std::get_if<Kind>(&*tabs_[current_].inner) : nullptr;
}

std::optional<TabKind> Tabs::kind() const {
    if (tabs_.empty())
        return std::nullopt;
    return shown<LevelId>()     ? TabKind::Level
           : shown<RigId>()     ? TabKind::Rig
           : shown<TilesetId>() ? TabKind::Tileset
                                : TabKind::World;
}

const Level* Tabs::level() const {
    return shown<LevelId>() ? document_.project().levels.find(*shown<LevelId>()) : nullptr;
}

const Layer* Tabs::layer() const {
    return inner<LayerPlace>() && level() ? level()->layers.find(inner<LayerPlace>()->layer) : nullptr;
}

const Rig* Tabs::rig() const {
    return shown<RigId>() ? document_.project().rigs.find(*shown<RigId>()) : nullptr;
}

const Rig* Tabs::sprite() const {
    return rig() && rig()->isSprite ? rig() : nullptr;
}

const Clip* Tabs::clip() const {
    return inner<ClipPlace>() && rig() ? rig()->clips.find(inner<ClipPlace>()->id) : nullptr;
}

const Tileset* Tabs::tileset() const {
    return shown<TilesetId>() ? document_.project().tilesets.find(*shown<TilesetId>()) : nullptr;
}

std::vector<LayerId> Tabs::selectedLayers() const {
    if (!layer())
        return {};
    std::vector<LayerId> layers = tabs_[current_].otherLayers;
    layers.push_back(layer()->id);
    return layers;
}

LevelRevision Tabs::levelRevision() const {
    return {level() ? level()->id : LevelId(), document_.revision()};
}

void Tabs::rememberView(const std::optional<View>& view) {
    if (!tabs_.empty())
        tabs_[current_].view = view;
}

void Tabs::open(const Place& place) {
    current_ = static_cast<std::size_t>(std::ranges::find(tabs_, place, &Tab::place) - tabs_.begin());
    if (current_ == tabs_.size())
        tabs_.push_back({place, {}, {}});
}

void Tabs::close(std::size_t index) {
    DIORAMA_ASSERT(index < tabs_.size());
    tabs_.erase(tabs_.begin() + static_cast<std::ptrdiff_t>(index));
    if (current_ >= index && current_ > 0)
        --current_;
}

void Tabs::setLayer(const LayerPlace& layer, std::vector<LayerId> others) {
    DIORAMA_ASSERT(place() == Place(layer.level));
    std::erase(others, layer.layer);
    tabs_[current_].inner = layer;
    tabs_[current_].otherLayers = std::move(others);
    layerTracker_.forget();
}

void Tabs::setClip(const std::optional<ClipPlace>& clip) {
    DIORAMA_ASSERT(kind() == TabKind::Rig && (!clip || place() == Place(clip->rig)));
    tabs_[current_].inner = clip;
}

void Tabs::setCells(const CellSet& cells) {
    DIORAMA_ASSERT(kind() == TabKind::Level);
    tabs_[current_].cells = cells;
}

void Tabs::reset() {
    tabs_.clear();
    current_ = 0;
    // The new project may use the same ids as the old one for different things.
    listTracker_.forget();
    currentTracker_.forget();
    layerTracker_.forget();
    clipTracker_.forget();
}

void Tabs::updateAfterEdit(const Project& before, const Project& after) {
    for (std::size_t index = tabs_.size(); index-- > 0;) {
        Tab& tab = tabs_[index];
        const std::optional<Place> now = remapped(before, after, tab.place);
        if (!now) {
            close(index);
            continue;
        }
        tab.place = *now;
        const LevelId* id = std::get_if<LevelId>(&tab.place);
        if (id && before.levels.find(*id) && before.levels.find(*id)->size != after.levels.find(*id)->size)
            tab.cells = {};
        const LayerPlace* current = tab.inner ? std::get_if<LayerPlace>(&*tab.inner) : nullptr;
        for (const LayerId& other : std::exchange(tab.otherLayers, {}))
            if (const std::optional<Place> kept =
                    current ? remapped(before, after, LayerPlace{current->level, other}) : std::nullopt)
                tab.otherLayers.push_back(std::get<LayerPlace>(*kept).layer);
        tab.inner = tab.inner ? remapped(before, after, *tab.inner) : std::nullopt;
    }
}

void Tabs::chooseDefaults() {
    const Project& project = document_.project();
    if (tabs_.empty() && !(project.levels.empty() && project.rigs.empty()))
        open(project.levels.empty() ? Place(project.rigs[0].id) : Place(project.levels[0].id));
    if (const Layer* first = level() && !layer() ? layerToStartOn(project, *level()) : nullptr)
        setLayer({level()->id, first->id});
    if (sprite() && !clip() && !sprite()->clips.empty())
        setClip(ClipPlace{sprite()->id, sprite()->clips[0].id});
}

void Tabs::emitChanges() {
    if (currentTracker_.update(place()))
        emit currentChanged();
    std::vector<Place> places;
    for (const Tab& tab : tabs_)
        places.push_back(tab.place);
    if (listTracker_.update({places, current_}))
        emit listChanged();
    if (layerTracker_.update(layer() ? *inner<LayerPlace>() : LayerPlace()))
        emit layerChanged();
    if (clipTracker_.update(clip() ? *inner<ClipPlace>() : ClipPlace()))
        emit clipChanged();
}

} // namespace diorama
