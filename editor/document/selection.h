#pragma once

#include "editor/document/tabs.h"

#include <unordered_set>

namespace diorama {

/// A bone or a part. Several of them can be selected together.
using RigItem = std::variant<BoneId, PartId>;

/// Returns the bone or part that a place names, or nothing for any other place.
std::optional<RigItem> rigItemAt(const Place& place);
Place placeOf(const RigId& rig, const RigItem& item);

/// What the user has selected: one `Place`, and any number of cells in the current level. A `Place` is not a
/// position. It names a part of the project, such as a layer, a bone or a list of objects, and the Inspector shows
/// that part. To select a place, use `Workspace::select`.
class Selection : public QObject {
    Q_OBJECT

public:
    Selection(const Document& document, Tabs& tabs) : document_(document), tabs_(tabs) {}

    const Place& place() const { return place_; }
    /// Returns the selected place, or null if it is of another kind.
    template <class Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&place_);
    }
    /// Returns the selected bone, part, skin or constraint, or null if nothing of that kind is selected.
    template <class Kind>
    const Kind* inRig() const {
        const auto* selected = as<RigPlace<Kind>>();
        return selected && tabs_.rig() ? (tabs_.rig()->*listInRig<Kind>()).find(selected->id) : nullptr;
    }

    /// Returns the selected bones and parts, in the order in which they were selected. The last is `place`.
    std::vector<RigItem> rigItems() const;
    bool contains(const RigItem& item) const { return std::ranges::count(rigItems(), item) > 0; }
    bool hasSeveralRigItems() const { return !earlierRigItems_.empty(); }
    /// Returns the selected records of one kind. Only bones and parts can be more than one.
    template <class Kind>
    std::vector<Id<Kind>> idsInRig() const {
        std::vector<Id<Kind>> ids;
        if constexpr (std::is_same_v<Kind, Bone> || std::is_same_v<Kind, Part>)
            for (const RigItem& item : earlierRigItems_)
                if (const auto* id = std::get_if<Id<Kind>>(&item))
                    ids.push_back(*id);
        if (const auto* last = as<RigPlace<Kind>>())
            ids.push_back(last->id);
        return ids;
    }
    std::vector<BoneId> bones() const { return idsInRig<Bone>(); }
    std::vector<PartId> parts() const { return idsInRig<Part>(); }

    /// Returns the ids of the selected objects, in the order in which they were selected.
    std::vector<ObjectId> objects() const;
    std::unordered_set<ObjectId> objectSet() const;
    /// Returns the selected objects as the canvas shows them, from back to front. Unlike `storedObjects`, these
    /// have their layer's offset and any shared player settings applied.
    SharedList<Object> shownObjects() const { return cachedObjects().shown; }
    /// Returns the selected objects as they are stored in the project, from back to front.
    SharedList<Object> storedObjects() const { return cachedObjects().stored; }

    /// Returns the selected cells of the current level. While there are any, painting is limited to them.
    const CellSet& cells() const;
    /// Selects cells in the current level. Selecting any cell deselects the objects.
    void selectCells(const CellSet& cells);
    /// Records that the last edit moved the selected cells, so that undo and redo move the selection too. `before`
    /// holds the cells that were selected before that edit.
    void recordCellMove(const CellSet& before);

signals:
    /// Emitted when the selected place changes, or when the same place is selected again.
    void placeChanged();
    /// Emitted when cells are selected or deselected.
    void cellsChanged();
    /// Asks the canvas to bring the selection into view.
    void revealRequested();
    /// Asks for the right-click menu of the current level, at a point of that level.
    void menuRequested(diorama::Vec2 point);
    /// Asks the Inspector to start renaming the selection, which has just been created.
    void renameRequested();
    /// Asks the Inspector to open the card of a rule that stands on the selection.
    void ruleRequested(std::size_t index);

private:
    friend class Workspace;

    /// A cache of the selected objects, because several views ask for them in each frame.
    struct ObjectCache {
        Revision revision{};
        ObjectsPlace place;
        SharedList<Object> stored;
        SharedList<Object> shown;
    };

    /// An undo step that moved the selected cells.
    struct CellMove {
        std::size_t step = 0;
        Project after;
        CellSet from;
        CellSet to;
    };

    const ObjectCache& cachedObjects() const;
    void setPlace(const Place& place, std::vector<RigItem> earlierRigItems = {});
    void reset();
    void updateAfterEdit(const Project& before, const Project& after);
    /// Moves the selected cells along with an undo or redo of a step that `recordCellMove` recorded.
    void restoreCells(const Project& before, const Project& after);
    void emitChanges();

    const Document& document_;
    Tabs& tabs_;
    Place place_;
    /// The bones and parts that are selected together with `place_`, which is then a bone or part of their rig.
    std::vector<RigItem> earlierRigItems_;
    mutable ObjectCache objectCache_;
    std::vector<CellMove> cellMoves_;
    ChangeTracker<Place> placeTracker_;
};

} // namespace diorama
