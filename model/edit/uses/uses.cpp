#include "model/edit/uses/uses.h"

#include "model/core/overloaded.h"
#include "model/edit/autotile/renumber.h"
#include "model/edit/tiles/tile_actions.h"
#include "model/project/autotile/values.h"
#include "model/project/rules/rule_names.h"
#include "model/project/schema/walk.h"
#include "model/project/tiles/layer_cells.h"

namespace diorama {

namespace {

using VisitUsedCell = std::function<void(Vec2i)>;

bool cellShowsTile(Cell cell, const std::vector<TilesetId>& tilesets, const TilePlace& tile) {
    return cell.tile() == tile.tile && cell.slot() < tilesets.size() && tilesets[cell.slot()] == tile.tileset;
}

void forEachCellWith(const TileGrid& cells, const std::vector<TilesetId>& tilesets, const TilePlace& tile,
                     const VisitUsedCell& visit) {
    if (std::ranges::count(tilesets, tile.tileset) > 0)
        cells.forEachFilled([&](Vec2i at, Cell cell) {
            if (cellShowsTile(cell, tilesets, tile))
                visit(at);
        });
}

/// Visits the top-left cell of the level in each of the rules' cells that shows the tile.
void forEachDrawnCellWith(const Project& project, const Level& level, const TileLayer& layer,
                          const TilePlace& tile, const VisitUsedCell& visit) {
    const Tileset* shown = isAutoLayer(layer) ? patternTilesetOf(project, layer) : nullptr;
    if (!shown || shown->id != tile.tileset)
        return;
    constexpr int side = TileGrid::chunkSide;
    const int span = layer.tiling.span;
    const auto isIt = [&](const DrawnTile& drawn) { return drawn.tile.tile() == tile.tile; };
    CellRange{{}, layer.drawn.chunkCount()}.forEach([&](Vec2i chunk) {
        if (std::ranges::none_of(layer.drawn.chunk(chunk)->distinctTiles(), isIt))
            return;
        CellRange{{}, {side, side}}.movedBy({chunk.x * side, chunk.y * side}).forEach([&](Vec2i cell) {
            if (const Vec2i at{cell.x * span, cell.y * span}; level.cells().contains(at) &&
                                                              layer.cells.at(at).empty() &&
                                                              std::ranges::any_of(layer.drawn.at(cell), isIt))
                visit(at);
        });
    });
}

class UseFinder {
public:
    UseFinder(const Project& project, const UseSubject& subject, int columns)
        : project_(project), subject_(subject), tile_(std::get_if<TilePlace>(&subject)), columns_(columns) {}

    std::vector<Use> run() {
        for (const Level& level : project_.levels)
            findInLevel(level);
        findInPieces();
        for (const AutoRuleSet& set : tile_ ? project_.autoRules : SharedList<AutoRuleSet>())
            findInRuleSet(set);
        for (const Tileset& tileset : project_.tilesets)
            findInTileset(tileset);
        for (const EntityType& type : project_.entityTypes)
            findInEntityType(type);
        for (const AgentType& type : project_.agentTypes)
            findInAgentType(type);
        for (const Player& player : project_.players) {
            owner_ = {UseOwner::Kind::Player, player.id.text()};
            add(Use::Kind::Picture, {}, player.id, picturesIn(player));
        }
        for (const Rig& rig : project_.rigs) {
            owner_ = {UseOwner::Kind::Rig, rig.id.text()};
            for (const Transition& transition : rig.transitions)
                add(Use::Kind::Transition, transition.id.text(), TransitionPlace{rig.id, transition.id},
                    namesOfSubjectIn({.condition = transition.condition}));
        }
        owner_ = {};
        findInRules(project_.rules, ProjectPlace(), {});
        for (std::size_t index = 0; index < project_.hud.size(); ++index) {
            const HudItem& item = project_.hud[index];
            add(Use::Kind::Hud, describeItem(item, index), ProjectPlace(),
                picturesIn(item) + (showsVariable(item) ? idsIn(item.variable) : 0));
        }
        return std::move(uses_);
    }

private:
    void add(Use::Kind kind, const std::string& name, const Place& place, std::size_t count, int number = 0) {
        if (count > 0)
            uses_.push_back({owner_, kind, name, place, count, number});
    }

    /// Counts the subject's id in a record that has no rules.
    template <class Node>
    std::size_t idsIn(const Node& node) const {
        std::size_t count = 0;
        std::visit(Overloaded{[](const TilePlace&) {},
                              [&]<class Kind>(const Id<Kind>& wanted) {
                                  forEachValue<Id<Kind>>(
                                      node, [&](const Id<Kind>& id) { count += id == wanted ? 1U : 0U; });
                              }},
                   subject_);
        return count;
    }

    template <class Node>
    std::size_t picturesIn(const Node& node) const {
        std::size_t count = 0;
        forEachValue<Picture>(node, [&](const Picture& picture) {
            if (!tile_ || !showsTiles(picture) || picture.tileset != tile_->tileset)
                return;
            const auto cellOf = [&](int tile) { return Vec2i{tile % columns_, tile / columns_}; };
            if (picture.tile == tile_->tile || (columns_ > 0 && CellRange{{}, picture.block}.contains(
                                                                    cellOf(tile_->tile) - cellOf(picture.tile))))
                ++count;
        });
        return count;
    }

    std::size_t cellsIn(const TileGrid& cells, const std::vector<TilesetId>& tilesets) const {
        std::size_t count = 0;
        if (tile_)
            forEachCellWith(cells, tilesets, *tile_, [&](Vec2i) { ++count; });
        return count;
    }

    std::size_t namesOfSubjectIn(const Rule& rule) const {
        if (tile_)
            return 0;
        const std::string text = std::visit(
            Overloaded{[](const TilePlace&) { return std::string(); }, [](const auto& id) { return id.text(); }},
            subject_);
        const RuleName::Kind kind =
            std::holds_alternative<VariableId>(subject_) ? RuleName::Kind::Variable : RuleName::Kind::Type;
        return static_cast<std::size_t>(std::ranges::count_if(namesIn(rule), [&](const RuleName& name) {
            return name.isUsed && name.kind == kind && name.text == text;
        }));
    }

    /// `level` holds the action, or is null if all levels share its owner.
    bool showsSubjectTile(const RuleAction& action, const Place& owner, const Level* level) const {
        if (action.kind == ActionKind::SetPicture)
            return picturesIn(action) > 0;
        if (!tile_ || action.kind != ActionKind::SetTile || action.tile.tile() != tile_->tile)
            return false;
        const auto setsItOn = [&](const Level& where, const LayerId& id) {
            const TileLayer* layer = findTiles(where, id);
            return layer && cellShowsTile(action.tile, layer->tilesets, *tile_);
        };
        return level ? setsItOn(*level, action.layer)
                     : std::ranges::any_of(layersChangedBy(project_, action, owner), [&](const LayerPlace& at) {
                           return setsItOn(*project_.levels.find(at.level), at.layer);
                       });
    }

    /// `holder` goes in front of each rule's description.
    void findInRules(const Rules& rules, const Place& owner, const std::string& holder,
                     const Level* level = nullptr) {
        for (std::size_t index = 0; index < rules.size(); ++index) {
            std::size_t count = namesOfSubjectIn(rules[index]);
            for (const RuleAction& action : rules[index].actions)
                count += showsSubjectTile(action, owner, level) ? 1U : 0U;
            add(Use::Kind::Rule, holder + describeItem(rules[index], index), owner, count,
                static_cast<int>(index));
        }
    }

    void findInLevel(const Level& level) {
        owner_ = {UseOwner::Kind::Level, level.id.text()};
        for (const Layer& layer : level.layers) {
            const LayerPlace place{level.id, layer.id};
            if (const TileLayer* tiles = layer.as<TileLayer>(); tiles && tile_) {
                add(Use::Kind::Cells, layer.id.text(), place, cellsIn(tiles->cells, tiles->tilesets));
                std::size_t drawn = 0;
                forEachDrawnCellWith(project_, level, *tiles, *tile_, [&](Vec2i) { ++drawn; });
                add(Use::Kind::DrawnTiles, layer.id.text(), place, drawn);
            } else if (const ObjectLayer* content = layer.as<ObjectLayer>()) {
                ObjectsPlace users{level.id, {}};
                for (const Object& object : content->objects)
                    if (idsIn(object.entity) + picturesIn(object.picture) > 0 ||
                        (!object.as<Area>() && idsIn(object.body) > 0))
                        users.objects.push_back(object.id);
                add(Use::Kind::Objects, layer.id.text(), users, users.objects.size());
            }
        }
        level.forEachObject([&](const Object& object) {
            if (!object.as<Area>() && object.rules.empty())
                return;
            const ObjectsPlace place{level.id, {object.id}};
            if (object.as<Area>())
                add(Use::Kind::Spawn, object.id.text(), place, idsIn(object.body));
            findInRules(object.rules, place, describeRuleOwner(place) + ", ", &level);
        });
        findInRules(level.rules, level.id, {}, &level);
    }

    std::size_t countInLayers(const SharedList<Layer>& layers) const {
        Level piece;
        piece.layers = layers;
        UseFinder finder(project_, subject_, columns_);
        finder.findInLevel(piece);
        return totalCountOf(finder.uses_);
    }

    void findInPieces() {
        owner_ = {UseOwner::Kind::Prefabs};
        for (const Prefab& prefab : project_.prefabs)
            add(Use::Kind::Prefab, prefab.id.text(), placeOfPrefab(prefab.id), countInLayers(prefab.layers));
        owner_ = {UseOwner::Kind::Stamps};
        for (const Stamp& stamp : project_.stamps)
            add(Use::Kind::Stamp, {}, ProjectPlace(),
                cellsIn(stamp.cells, stamp.tilesets) + countInLayers(stamp.layers), stamp.id);
    }

    /// Returns the prefab's original, or else any of its copies.
    Place placeOfPrefab(const PrefabId& prefab) const {
        Place place;
        for (const Level& level : project_.levels)
            for (const PrefabCopy& copy : level.prefabCopies)
                if (copy.prefab == prefab && (copy.isOriginal || place == Place()))
                    place = PrefabCopyPlace{level.id, copy.id};
        return place;
    }

    void findInRuleSet(const AutoRuleSet& set) {
        owner_ = {UseOwner::Kind::RuleSet, set.id.text()};
        std::vector<bool> readsTileset;
        for (int source = 0; source < limits::autoSources; ++source)
            readsTileset.push_back(std::ranges::count(tilesetsReadBy(project_, set.id, source), tile_->tileset) >
                                   0);
        const auto asksForTile = [&](const AutoPattern& pattern) {
            const auto isIt = [&](const CellTest& test) {
                return test.kind == CellTest::Kind::Value && test.number == tile_->tile;
            };
            return readsTileset.at(static_cast<std::size_t>(pattern.sourceIndex)) &&
                   (std::ranges::any_of(pattern.cells.tests, isIt) ||
                    (hasOutsideValue(pattern) && pattern.outsideValue == tile_->tile));
        };
        const auto drawsTile = [&](const AutoVariant& variant) {
            return set.tileset == tile_->tileset &&
                   std::ranges::count(variant.tiles.cells, tile_->tile, &Cell::tile) > 0;
        };
        for (const AutoGroup& group : set.groups)
            for (const AutoRule& rule : group.rules) {
                add(Use::Kind::Variant, group.id.text(), ProjectPlace(),
                    std::ranges::any_of(rule.variants, drawsTile) ? 1 : 0, rule.id);
                add(Use::Kind::Pattern, group.id.text(), ProjectPlace(),
                    std::ranges::any_of(rule.patterns, asksForTile) ? 1 : 0, rule.id);
            }
    }

    void findInTileset(const Tileset& tileset) {
        owner_ = {UseOwner::Kind::Tileset, tileset.id.text()};
        const bool isOwn = tile_ && tile_->tileset == tileset.id;
        for (const Tile& tile : tileset.tiles) {
            const TilePlace place{tileset.id, tile.id};
            if (isOwn)
                add(Use::Kind::Frames, {}, place,
                    static_cast<std::size_t>(std::ranges::count(tile.frames, tile_->tile, &TileFrame::tile)),
                    tile.id);
            findInRules(tile.rules, place, "tile " + std::to_string(tile.id) + ", ");
        }
        if (!isOwn)
            return;
        for (const TerrainSet& set : tileset.terrainSets)
            if (const TerrainTile* marked = set.tiles.find(tile_->tile))
                if (const std::size_t mark = std::ranges::max(marked->marks.spots);
                    mark > 0 && mark <= set.terrains.size())
                    add(Use::Kind::Terrain, set.terrains[mark - 1].id.text(),
                        TerrainPlace{tileset.id, set.id, set.terrains[mark - 1].id}, 1);
        for (const TileGroup& group : tileset.groups)
            add(Use::Kind::TileGroup, group.name.empty() ? std::to_string(group.id) : group.name, *tile_,
                std::ranges::count(group.tiles, tile_->tile) > 0 ? 1 : 0);
    }

    void findInEntityType(const EntityType& type) {
        owner_ = {UseOwner::Kind::EntityType, type.id.text()};
        add(Use::Kind::Picture, {}, type.id, picturesIn(type.icon));
        add(Use::Kind::PlaysAs, {}, type.id,
            type.playsAs == PlaysAs::Agent        ? idsIn(type.agentType)
            : type.playsAs == PlaysAs::EntityType ? idsIn(type.like)
                                                  : 0);
        findInRules(type.rules, type.id, {});
    }

    void findInAgentType(const AgentType& type) {
        owner_ = {UseOwner::Kind::AgentType, type.id.text()};
        add(Use::Kind::Picture, {}, type.id, picturesIn(type.picture));
        add(Use::Kind::Behavior, {}, type.id, idsIn(type.behaviors));
        add(Use::Kind::Contact, {}, type.id, idsIn(type.contacts));
        findInRules(type.rules, type.id, {});
    }

    const Project& project_;
    const UseSubject& subject_;
    /// It is null unless the subject is a tile.
    const TilePlace* tile_;
    int columns_;
    UseOwner owner_;
    std::vector<Use> uses_;
};

} // namespace

std::vector<Use> findUses(const Project& project, const UseSubject& subject, int columns) {
    return UseFinder(project, subject, columns).run();
}

std::size_t totalCountOf(const std::vector<Use>& uses) {
    std::size_t total = 0;
    for (const Use& use : uses)
        total += use.count;
    return total;
}

CellSet cellsOfUse(const Project& project, const Use& use, const TilePlace& tile) {
    const LayerPlace* place = std::get_if<LayerPlace>(&use.place);
    const Level* level = place ? project.levels.find(place->level) : nullptr;
    const TileLayer* layer = level ? findTiles(*level, place->layer) : nullptr;
    if (!layer)
        return {};
    const int side = use.kind == Use::Kind::DrawnTiles ? layer->tiling.span : 1;
    std::vector<CellRange> runs;
    const auto add = [&](Vec2i at) {
        const CellRange cells = CellRange{at, at + Vec2i{side, side}}.clippedTo(level->cells());
        if (!runs.empty() && runs.back().min.y == at.y && runs.back().max.x == at.x)
            runs.back().max.x = cells.max.x;
        else
            runs.push_back(cells);
    };
    if (use.kind == Use::Kind::Cells)
        forEachCellWith(layer->cells, layer->tilesets, tile, add);
    else if (use.kind == Use::Kind::DrawnTiles)
        forEachDrawnCellWith(project, *level, *layer, tile, add);
    return CellSet(runs);
}

} // namespace diorama
