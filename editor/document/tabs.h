#pragma once

#include "editor/document/change_tracker.h"
#include "editor/document/document.h"
#include "model/edit/tiles/cell_set.h"
#include "model/present/draw/view.h"
#include "model/project/place.h"

namespace diorama {

enum class TabKind { Level, Rig, Tileset, World };

struct Tab {
    /// What the tab shows: a level, a rig, a tileset or the world.
    Place place;
    /// The current layer of a level, or the current clip of a rig.
    std::optional<Place> inner;
    /// The tab's pan and zoom. It is empty while the content is fitted to the canvas.
    std::optional<View> view;
    /// The selected cells of a level. They stay selected while another tab is current.
    CellSet cells{};
    /// The layers of a level that are selected together with the current one.
    std::vector<LayerId> otherLayers{};
};

/// Identifies a level in one revision of the project. Code that computes something from the current level stores
/// this value, and computes again when the value differs.
struct LevelRevision {
    LevelId level;
    Revision revision{};

    bool operator==(const LevelRevision&) const = default;
};

/// The open tabs, and the current layer or clip in each. To open, switch or close a tab, use `Workspace`.
class Tabs : public QObject {
    Q_OBJECT

public:
    explicit Tabs(const Document& document) : document_(document) {}

    const Project& project() const { return document_.project(); }
    const std::vector<Tab>& all() const { return tabs_; }
    std::size_t currentIndex() const { return current_; }
    /// Returns what the current tab shows, or the `ProjectPlace` if no tab is open.
    Place place() const { return tabs_.empty() ? Place() : tabs_[current_].place; }
    /// Returns the kind of the current tab, or nothing if no tab is open.
    std::optional<TabKind> kind() const;

    // Each of these functions returns null unless the current tab has such a thing. A rig with no current clip
    // shows its rest pose.
    const Level* level() const;
    const Layer* layer() const;
    const Rig* rig() const;
    /// Returns the current rig if it is a sprite. A sprite that has clips always has a current one.
    const Rig* sprite() const;
    const Clip* clip() const;
    const Tileset* tileset() const;

    /// Returns the selected layers of the current level. The current layer is the last.
    std::vector<LayerId> selectedLayers() const;

    /// Returns the revision of the current level. Its level id is empty if the current tab shows no level.
    LevelRevision levelRevision() const;
    void rememberView(const std::optional<View>& view);

signals:
    /// Emitted when a tab is opened, closed or renamed, or when another tab becomes current.
    void listChanged();
    /// Emitted when `place()` changes.
    void currentChanged();
    /// Emitted when another layer becomes current, or when layers are selected.
    void layerChanged();
    /// Emitted when another clip, or no clip, becomes current.
    void clipChanged();

private:
    friend class Selection;
    friend class Workspace;

    /// Makes the tab of `place` current, and opens it first if necessary.
    void open(const Place& place);
    void close(std::size_t index);
    void setLayer(const LayerPlace& layer, std::vector<LayerId> others = {});
    void setClip(const std::optional<ClipPlace>& clip);
    void setCells(const CellSet& cells);
    void reset();
    void updateAfterEdit(const Project& before, const Project& after);
    /// Opens the first level or rig if no tab is open, and chooses a layer if the current level has none chosen.
    void chooseDefaults();
    void emitChanges();

    template <class Kind>
    const Kind* shown() const;
    template <class Kind>
    const Kind* inner() const;

    const Document& document_;
    std::vector<Tab> tabs_;
    std::size_t current_ = 0;
    ChangeTracker<std::pair<std::vector<Place>, std::size_t>> listTracker_;
    ChangeTracker<Place> currentTracker_;
    ChangeTracker<LayerPlace> layerTracker_;
    ChangeTracker<ClipPlace> clipTracker_;
};

} // namespace diorama
