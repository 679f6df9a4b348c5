#include "model/merge/moves/follow_moves.h"

#include "model/core/text.h"
#include "model/edit/objects/objects.h"
#include "model/merge/conflicts/change_summary.h"
#include "model/merge/moves/move_region.h"
#include "model/project/tiles/layer_cells.h"

#include <set>
#include <unordered_map>

namespace diorama {

namespace {

/// Removes from `move` the connected shapes that share a tile with `other`, and returns them. Shapes that only
/// moved by the same offset stay in `move`.
Move takeSharedShapes(Move& move, const Move& other) {
    std::vector<Vec2i> all;
    std::vector<Vec2i> common;
    for (const auto& [layer, cells] : move.cells) {
        all.insert(all.end(), cells.begin(), cells.end());
        if (other.cells.contains(layer))
            std::ranges::copy_if(cells, std::back_inserter(common),
                                 [marks = maskOf(other.cells.at(layer))](Vec2i cell) { return marks.has(cell); });
    }
    Move shared{move.offset};
    if (common.empty())
        return shared;
    const CellMask isCommon = maskOf(common);
    CellMask isTaken(boundsOfCells(all));
    for (const std::vector<Vec2i>& group : groupsOfCells(all))
        if (std::ranges::any_of(group, [&](Vec2i cell) { return isCommon.has(cell); }))
            for (const Vec2i cell : group)
                isTaken.set(cell);
    for (auto& [layer, cells] : move.cells)
        std::erase_if(cells, [&, &id = layer](Vec2i cell) {
            if (isTaken.has(cell))
                shared.cells[id].push_back(cell);
            return isTaken.has(cell);
        });
    std::erase_if(move.cells, [](const auto& entry) { return entry.second.empty(); });
    return shared;
}

/// Calls `visit(LayerId, Vec2i)` for the old cell and the new cell of each moved tile.
template <class Visitor>
void forEachTouchedCell(const Move& move, const Visitor& visit) {
    for (const auto& [layer, cells] : move.cells)
        for (const Vec2i cell : cells) {
            visit(layer, cell);
            visit(layer, cell + move.offset);
        }
}

class MoveFollower {
public:
    MoveFollower(Versions<Level>& level, std::vector<Ambiguity>& ambiguities)
        : level_(level), ambiguities_(ambiguities) {
        for (const Side side : bothSides) {
            layerPairs_.of(side) = pairTileLayers(level.base, level.of(side));
            moves_.of(side) = findMoves(layerPairs_.of(side), level.base.cells());
        }
    }

    void run() {
        if (moves_.ours.empty() && moves_.theirs.empty())
            return;
        Versions<LevelEdits> edits;
        for (const Side side : bothSides)
            edits.of(side) = withoutOwnMoves(editsOf(level_, side), side);
        Versions<std::vector<Move>> followed = moves_;
        dropMovesOfSameTiles(followed, edits.theirs);
        for (const Side mover : bothSides)
            follow(followed.of(mover), mover, edits.of(opposite(mover)));
    }

private:
    /// Removes the side's own moves from its edits, so that they are left as they are. Where they overlap the
    /// other side's moves, the cells conflict like any others.
    LevelEdits withoutOwnMoves(LevelEdits edits, Side side) const {
        std::map<LayerId, CellMask> touched;
        for (const Move& move : moves_.of(side))
            forEachTouchedCell(move, [&](const LayerId& layer, Vec2i cell) {
                touched.try_emplace(layer, level_.base.cells()).first->second.set(cell);
            });
        for (Stroke& stroke : edits.strokes)
            if (const auto marks = touched.find(stroke.layer); marks != touched.end())
                std::erase_if(stroke.cells, [&](Vec2i cell) { return marks->second.has(cell); });
        std::erase_if(edits.strokes, [](const Stroke& stroke) { return stroke.cells.empty(); });
        return edits;
    }

    /// Stops following moves of tiles that both sides moved. If the offsets are equal, the other edits are already
    /// in the right position. If they differ, this records an ambiguity, because merging cell by cell would keep
    /// two copies.
    void dropMovesOfSameTiles(Versions<std::vector<Move>>& followed, const LevelEdits& theirEdits) {
        const Level incoming = level_.theirs;
        for (Move& ourRest : followed.ours)
            for (Move& theirRest : followed.theirs) {
                const Move ours = takeSharedShapes(ourRest, theirRest);
                const Move theirs = takeSharedShapes(theirRest, ours);
                if (ours.cells.empty() || ours.offset == theirs.offset)
                    continue;
                const LevelEdits leftBehind = editsAtNewPosition(theirEdits, theirs);
                if (!leftBehind.empty())
                    ambiguities_.push_back(ambiguityOfEdits(
                        level_, Side::Incoming, leftBehind, [&](Vec2i) { return ours.offset - theirs.offset; },
                        "moved the same tiles elsewhere"));
                Level theirVersion = level_.ours;
                for (const Move* move : {&ours, &theirs})
                    forEachTouchedCell(*move, [&](const LayerId& layer, Vec2i cell) {
                        if (!findTiles(level_.ours, layer) || !findTiles(incoming, layer))
                            return;
                        copyCell(*findTiles(incoming, layer), cell, *editTiles(theirVersion, layer), cell);
                        copyCell(*findTiles(level_.ours, layer), cell, *editTiles(level_.theirs, layer), cell);
                    });
                ambiguities_.push_back({"level " + inQuotes(incoming.id.text()) +
                                            ": each side moved the tiles at " +
                                            cellsText(ours.cells.begin()->second) + " to another place",
                                        changeBetween(projectOf(level_.ours), projectOf(theirVersion))});
            }
        for (const Side side : bothSides)
            std::erase_if(followed.of(side), [](const Move& move) { return move.cells.empty(); });
    }

    /// Returns what the incoming side painted or added next to the tiles of its own move, at their new position.
    LevelEdits editsAtNewPosition(LevelEdits edits, const Move& move) const {
        const MoveRegion region(move, moves_.theirs, layerPairs_.theirs, level_.base.cells());
        std::erase_if(edits.strokes, [&](Stroke stroke) {
            for (Vec2i& cell : stroke.cells)
                cell = cell - move.offset;
            return moveEffectOn(stroke, region) == MoveEffect::Stays;
        });
        // An object that both sides moved becomes a separate conflict.
        std::erase_if(edits.placements, [&](const Placement& placement) {
            const Object* before = level_.base.findObject(placement.object);
            const Object* ours = level_.ours.findObject(placement.object);
            return region.at(placement.cell - move.offset, {}) == MoveEffect::Stays ||
                   (before && (!ours || ours->at != before->at));
        });
        return edits;
    }

    /// Decides for the stroke as a whole, so that it is never split up.
    static MoveEffect moveEffectOn(const Stroke& stroke, const MoveRegion& region) {
        std::set<MoveEffect> found;
        for (const Vec2i cell : stroke.cells)
            found.insert(region.at(cell, stroke.layer));
        return !found.contains(MoveEffect::Stays) && found.contains(MoveEffect::Follows) ? MoveEffect::Follows
               : found.size() == 1                                                       ? *found.begin()
                                                                                         : MoveEffect::Unclear;
    }

    void follow(const std::vector<Move>& moves, Side mover, LevelEdits left) {
        const Side editor = opposite(mover);
        std::vector<std::pair<Vec2i, LevelEdits>> following;
        std::vector<std::pair<Vec2i, LevelEdits>> unclear;
        for (const Move& move : moves) {
            if (left.empty())
                break;
            const MoveRegion region(move, moves_.of(mover), layerPairs_.of(mover), level_.base.cells());
            LevelEdits& sure = following.emplace_back(move.offset, LevelEdits()).second;
            LevelEdits& unsure = unclear.emplace_back(move.offset, LevelEdits()).second;
            const LevelEdits edits = std::exchange(left, {});
            const auto listFor = [&](MoveEffect effect, bool fits) -> LevelEdits& {
                return effect == MoveEffect::Stays                                  ? left
                       : effect == MoveEffect::Follows && fits && !move.isUncertain ? sure
                                                                                    : unsure;
            };
            for (const Stroke& stroke : edits.strokes) {
                const CellRange there = boundsOfCells(stroke.cells).movedBy(move.offset);
                listFor(moveEffectOn(stroke, region), there.clippedTo(level_.base.cells()) == there)
                    .strokes.push_back(stroke);
            }
            for (const Placement& placement : edits.placements)
                listFor(region.at(placement.cell, {}), level_.base.cells().contains(placement.cell + move.offset))
                    .placements.push_back(placement);
        }
        moveEdits(following, editor, unclear);
        for (auto& [offset, edits] : unclear) {
            dropObjectsThatBothMoved(edits, level_, editor);
            if (!edits.empty())
                ambiguities_.push_back(ambiguityOfEdits(
                    level_, editor, edits, [offset = offset](Vec2i) { return offset; }, "moved tiles"));
        }
    }

    /// Moves the edits, and the base's cells with them, so that an edit still conflicts if the moving side
    /// repainted that tile.
    void moveEdits(std::vector<std::pair<Vec2i, LevelEdits>>& following, Side editor,
                   std::vector<std::pair<Vec2i, LevelEdits>>& unclear) {
        const Versions<Level> before = level_;
        const auto baseOf = [&](const Stroke& stroke) {
            return findTiles(before.base, stroke.layer) ? *findTiles(before.base, stroke.layer) : TileLayer();
        };
        const auto lift = [&](const Stroke& stroke, const TileLayer& under) {
            for (const Vec2i cell : stroke.cells)
                copyCell(under, cell, *editTiles(level_.of(editor), stroke.layer), cell);
        };
        for (const auto& [offset, edits] : following)
            for (const Stroke& stroke : edits.strokes)
                lift(stroke, baseOf(stroke));
        // A stroke must not land on another stroke of the same side that stays where it is. Putting a stroke back
        // may block another one, so this repeats.
        for (bool hasPutBack = true; std::exchange(hasPutBack, false);)
            for (std::size_t index = 0; index < following.size(); ++index)
                std::erase_if(following[index].second.strokes, [&](const Stroke& stroke) {
                    const TileLayer base = baseOf(stroke);
                    if (std::ranges::all_of(stroke.cells, [&](Vec2i cell) {
                            return showSameTile(base, *findTiles(level_.of(editor), stroke.layer),
                                                cell + following[index].first);
                        }))
                        return false;
                    lift(stroke, *findTiles(before.of(editor), stroke.layer));
                    unclear[index].second.strokes.push_back(stroke);
                    return hasPutBack = true;
                });
        for (const auto& [offset, edits] : following) {
            for (const Stroke& stroke : edits.strokes)
                for (const TileLayer base = baseOf(stroke); const Vec2i cell : stroke.cells) {
                    copyCell(*findTiles(before.of(editor), stroke.layer), cell,
                             *editTiles(level_.of(editor), stroke.layer), cell + offset);
                    if (TileLayer* tiles = editTiles(level_.base, stroke.layer))
                        copyCell(base, cell, *tiles, cell + offset);
                }
            moveObjects(edits.placements, scaled(toVec2(offset), toVec2(level_.base.tileSize)), editor);
        }
    }

    void moveObjects(const std::vector<Placement>& placements, Vec2 shift, Side editor) {
        std::set<ObjectId> wanted;
        for (const Placement& placement : placements)
            wanted.insert(placement.object);
        const auto isWanted = [&](const Object& object) { return wanted.contains(object.id); };
        editObjects(level_.of(editor), isWanted, [&](Object& object) { object.at = object.at + shift; });
        // If the moving side only moved the object along with the tiles, that does not count as a separate change.
        std::unordered_map<ObjectId, Vec2> movers;
        level_.of(opposite(editor)).forEachObject([&](const Object& object) {
            movers.emplace(object.id, object.at);
        });
        editObjects(level_.base, isWanted, [&](Object& object) {
            if (movers.contains(object.id) && distance(movers[object.id], object.at + shift) < 1e-6)
                object.at = movers[object.id];
        });
    }

    Versions<Level>& level_;
    std::vector<Ambiguity>& ambiguities_;
    Versions<LayerPairs> layerPairs_;
    Versions<std::vector<Move>> moves_;
};

} // namespace

void followMoves(Versions<Level>& level, std::vector<Ambiguity>& ambiguities) {
    MoveFollower(level, ambiguities).run();
}

} // namespace diorama
