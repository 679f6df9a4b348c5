#include "model/edit/uses/replace_tile.h"

#include "model/autotile/auto_layers.h"
#include "model/edit/autotile/renumber.h"
#include "model/edit/autotile/value_edits.h"
#include "model/edit/prefabs/copy_contents.h"
#include "model/edit/prefabs/copy_orientation.h"
#include "model/edit/prefabs/copy_tiles.h"
#include "model/edit/tiles/terrain_sets.h"
#include "model/edit/tiles/tile_actions.h"
#include "model/project/resolve.h"
#include "model/project/rules/rule_names.h"
#include "model/project/rules/rule_walk.h"
#include "model/project/schema/walk.h"
#include "model/project/tiles/layer_cells.h"

namespace diorama {

namespace {

class TileReplacer {
public:
    TileReplacer(TilePlace from, TilePlace to) : from_(std::move(from)), to_(std::move(to)) {}

    void replaceIn(Project& project) const {
        const Project before = project;
        // Patterns are matched to tilesets through the layers, so they come before the layers change.
        if (from_.tileset == to_.tileset)
            replaceWithinTileset(project);
        replaceInSharedActions(project);
        for (std::size_t index = 0; index < project.levels.size(); ++index)
            replaceInLevel(project.levels.editAt(index));
        changeValues<Prefab>(project, [&](Prefab& prefab) { replaceInPiece(prefab.layers); });
        changeValues<Stamp>(project, [&](Stamp& stamp) {
            replaceInCells(stamp);
            replaceInPiece(stamp.layers);
        });
        replaceInPictures(project.rules);
        replaceInPictures(project.hud);
        replaceInPictures(project.tilesets);
        replaceInPictures(project.players);
        replaceInPictures(project.entityTypes);
        replaceInPictures(project.agentTypes);
        if (!before.tilesets.find(from_.tileset)->holdsValues)
            return;
        for (std::size_t level = 0; level < before.levels.size(); ++level)
            for (std::size_t copy = 0; copy < before.levels[level].prefabCopies.size(); ++copy)
                keepMirroring(before, project, level, copy);
    }

private:
    /// A flipped copy has other slope values than its prefab, so a replacement hits only one of the two. This
    /// makes the copy follow its prefab again wherever it did before.
    void keepMirroring(const Project& before, Project& project, std::size_t levelIndex, std::size_t index) const {
        const Level& oldLevel = before.levels[levelIndex];
        const PrefabCopy& copy = oldLevel.prefabCopies[index];
        const Prefab* prefab = before.prefabs.find(copy.prefab);
        if (!prefab || !(copy.flipX || copy.flipY || copy.isRotated))
            return;
        const Piece oldPiece = orientedPiece(before, *prefab, copy);
        const Piece piece = orientedPiece(project, *project.prefabs.find(copy.prefab), copy);
        Level& level = project.levels.editAt(levelIndex);
        for (const PrefabLayerLink& link : copy.layers) {
            if (!findTiles(level, link.layer) || resolved(level, *level.layers.find(link.layer)).locked)
                continue;
            const CopyTiles oldTiles(before, oldLevel, index, link);
            const CopyTiles tiles(project, level, index, link);
            const TileLayer followed = tilesOfPart(oldPiece, link.id);
            const TileLayer wanted = tilesOfPart(piece, link.id);
            followed.cells.forEachFilled([&](Vec2i cell, Cell) {
                if (tiles.cells().contains(cell) && oldTiles.at(oldLevel, cell) == namedTileAt(followed, cell))
                    tiles.set(level, cell, namedTileAt(wanted, cell));
            });
        }
        // The tiles that the objects' actions set are mirrored too.
        Level replaced = expectedObjectsOf(before, oldLevel, copy, oldPiece);
        replaceInLevel(replaced);
        const Level expected = expectedObjectsOf(project, level, copy, piece);
        for (const ObjectId& id : linkedObjectsOf(copy))
            if (const Object* was = replaced.findObject(id), *now = expected.findObject(id);
                was && now && was->rules != now->rules && level.findObject(id) &&
                level.findObject(id)->rules == was->rules)
                level.editObject(id)->rules = now->rules;
    }

    bool isReplaced(Cell cell, const std::vector<TilesetId>& tilesets) const {
        return cell.tile() == from_.tile && cell.slot() < tilesets.size() &&
               tilesets[cell.slot()] == from_.tileset;
    }

    /// `holder` has `tilesets` and `cells`, as a layer does.
    template <class Holder>
    void replaceInCells(Holder& holder) const {
        if (std::ranges::count(holder.tilesets, from_.tileset) == 0)
            return;
        TileLayer layer{.tilesets = holder.tilesets, .cells = holder.cells};
        holder.cells.forEachFilled([&](Vec2i at, Cell cell) {
            if (isReplaced(cell, holder.tilesets))
                layer.cells.set(at, cellFor(layer, to_.tileset, to_.tile, cell.flips()).value_or(cell));
        });
        holder.tilesets = layer.tilesets;
        holder.cells = layer.cells;
    }

    template <class Node>
    void replaceInPictures(Node& node) const {
        changeValuesIf<Picture>(
            node,
            [&](const Picture& picture) {
                return showsTiles(picture) && picture.block == Vec2i{1, 1} &&
                       TilePlace{picture.tileset, picture.tile} == from_;
            },
            [&](Picture& picture) {
                picture.tileset = to_.tileset;
                picture.tile = to_.tile;
            });
    }

    /// Returns the cell that an action sets instead, and adds the new tileset to the action's layer.
    Cell replacedOn(TileLayer& layer, Cell cell) const {
        return isReplaced(cell, layer.tilesets)
                   ? cellFor(layer, to_.tileset, to_.tile, cell.flips()).value_or(cell)
                   : cell;
    }

    void replaceInSharedActions(Project& project) const {
        const Project before = project;
        forEachRuleList(before, [&](const Place& owner, const Rules& rules) {
            forEachValue<RuleAction>(rules, [&](const RuleAction& action) {
                if (action.kind == ActionKind::SetTile && action.tile.tile() == from_.tile &&
                    levelOfOwner(owner).empty())
                    for (const LayerPlace& at : layersChangedBy(before, action, owner))
                        replacedOn(*editTiles(*project.levels.edit(at.level), at.layer), action.tile);
            });
        });
        changeSharedTileActions(project, [&](RuleAction& action, const Level&, TileLayer layer) {
            action.tile = replacedOn(layer, action.tile);
        });
    }

    void replaceInLevel(Level& level) const {
        const Level before = level;
        forEachValue<RuleAction>(before, [&](const RuleAction& action) {
            if (TileLayer* layer = action.kind == ActionKind::SetTile ? editTiles(level, action.layer) : nullptr)
                replacedOn(*layer, action.tile);
        });
        replaceInPictures(level.rules);
        changeOwnTileActions(level, [&](RuleAction& action, const Level&, TileLayer layer) {
            action.tile = replacedOn(layer, action.tile);
        });
        for (std::size_t index = 0; index < level.layers.size(); ++index) {
            Layer& layer = level.layers.editAt(index);
            if (resolved(before, before.layers[index]).locked) {
                // A lock keeps what the layer shows, and not what its objects' rules do.
                changeValues<Rule>(layer, [&](Rule& rule) { replaceInPictures(rule); });
                continue;
            }
            if (TileLayer* tiles = layer.as<TileLayer>())
                replaceInCells(*tiles);
            replaceInPictures(layer);
        }
        changeValues<PrefabLayerLink>(level, [&](PrefabLayerLink& covered) { replaceInCells(covered); });
    }

    void replaceInPiece(SharedList<Layer>& layers) const {
        Level piece;
        piece.layers = layers;
        replaceInLevel(piece);
        layers = piece.layers;
    }

    /// Changes the things that name a tile by its number alone.
    void replaceWithinTileset(Project& project) const {
        Tileset& tileset = *project.tilesets.edit(from_.tileset);
        changeValuesIf<TileFrame>(
            tileset, [&](const TileFrame& frame) { return frame.tile == from_.tile; },
            [&](TileFrame& frame) { frame.tile = to_.tile; });
        changeValues<TerrainSet>(tileset, [&](TerrainSet& set) {
            const TerrainMarks marks = marksOfTile(set, from_.tile);
            if (!set.tiles.find(to_.tile) || marksOfTile(set, to_.tile) == marks) {
                setMarks(set, to_.tile, marks);
                setMarks(set, from_.tile, {});
            }
        });
        for (std::size_t index = 0; index < project.autoRules.size(); ++index)
            if (project.autoRules[index].tileset == from_.tileset)
                changeValuesIf<CellBlock>(
                    project.autoRules.editAt(index),
                    [&](const CellBlock& block) {
                        return std::ranges::count(block.cells, from_.tile, &Cell::tile) > 0;
                    },
                    [&](CellBlock& block) {
                        for (Cell& cell : block.cells)
                            cell = cell.tile() == from_.tile ? Cell(0, to_.tile, cell.flips()) : cell;
                    });
        // A value's rules and groups say what it looks like. Handing them over would change the other value's
        // look.
        if (tileset.holdsValues)
            return;
        changeValues<TileGroup>(tileset, [&](TileGroup& group) {
            if (std::erase(group.tiles, from_.tile) > 0)
                setInGroup(group, to_.tile, true);
        });
        renumberInPatterns(project, Project(project), from_.tileset, CellTest::Kind::Value,
                           [&](int tile) { return tile == from_.tile ? to_.tile : tile; });
    }

    TilePlace from_;
    TilePlace to_;
};

bool isUseOnLockedLayer(const Project& project, const Use& use) {
    const Level& level = *project.levels.find(LevelId(use.owner.name));
    return resolved(level, *level.layers.find(LayerId(use.name))).locked;
}

KeptUse::Reason reasonForKeeping(const Project& project, const Use& use, const TilePlace& from,
                                 const TilePlace& to) {
    using Reason = KeptUse::Reason;
    const bool staysInTileset = from.tileset == to.tileset;
    switch (use.kind) {
    case Use::Kind::Cells:
        return isUseOnLockedLayer(project, use)                   ? Reason::LockedLayer
               : project.tilesets.find(from.tileset)->holdsValues ? Reason::MirroredInCopy
                                                                  : Reason::FullLayer;
    case Use::Kind::Objects:
        return isUseOnLockedLayer(project, use) ? Reason::LockedLayer : Reason::Block;
    case Use::Kind::DrawnTiles:
        return Reason::DrawnByRules;
    case Use::Kind::Picture:
    case Use::Kind::Hud:
        return Reason::Block;
    case Use::Kind::Terrain:
        return staysInTileset ? Reason::OwnMarks : Reason::OtherTileset;
    case Use::Kind::Pattern:
    case Use::Kind::TileGroup:
        return project.tilesets.find(from.tileset)->holdsValues ? Reason::DescribesValue
               : staysInTileset                                 ? Reason::SeveralTilesets
                                                                : Reason::OtherTileset;
    case Use::Kind::Stamp:
    case Use::Kind::Prefab:
        return Reason::InsidePiece;
    case Use::Kind::Rule: {
        const auto setsTile = [&](const RuleAction& action) {
            return action.kind == ActionKind::SetTile && action.tile.tile() == from.tile;
        };
        const Rule& rule = (*rulesAt(project, use.place))[static_cast<std::size_t>(use.number)];
        return std::ranges::any_of(rule.actions, setsTile) ? Reason::SeveralLayers : Reason::Block;
    }
    default:
        return Reason::OtherTileset;
    }
}

} // namespace

bool canReplaceTile(const Project& project, const TilePlace& from, const TilePlace& to) {
    const Tileset* old = project.tilesets.find(from.tileset);
    const Tileset* now = project.tilesets.find(to.tileset);
    return old && now && from != to && (old == now || (!old->holdsValues && !now->holdsValues));
}

TileReplacement replaceTile(Project& project, const TilePlace& from, const TilePlace& to, int columns) {
    if (!canReplaceTile(project, from, to))
        return {};
    const Project before = project;
    TileReplacer(from, to).replaceIn(project);
    updateAutoLayers(before, project);
    const std::vector<Use> left = findUses(project, from, columns);
    const std::size_t total = totalCountOf(findUses(before, from, columns));
    TileReplacement result{total - std::min(total, totalCountOf(left))};
    for (const Use& use : left)
        result.kept.push_back({use, reasonForKeeping(project, use, from, to)});
    return result;
}

} // namespace diorama
