#pragma once

#include "editor/document/active_tool.h"
#include "editor/document/aseprite_watcher.h"
#include "editor/document/notices.h"
#include "editor/document/palette.h"
#include "editor/document/rendering.h"
#include "editor/document/rig_editing.h"
#include "editor/document/selection.h"
#include "model/edit/uses/use_subject.h"

namespace diorama {

class AutoRuleEditing;

/// Owns the document and the parts of the editor's state that are not saved or undone. Each part has its own
/// signals, and code that needs only one part should take that part.
///
/// The functions below are the changes that affect several parts. For example, selecting a bone also opens its
/// rig's tab. They update every part before any signal is emitted, so a listener never sees half of a change.
/// After every edit, the parts are updated in the same way to refer only to things that exist.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();

    Document& document() { return document_; }
    const Project& project() const { return document_.project(); }
    Tabs& tabs() { return tabs_; }
    const Tabs& tabs() const { return tabs_; }
    Selection& selection() { return selection_; }
    const Selection& selection() const { return selection_; }
    Palette& palette() { return palette_; }
    const Palette& palette() const { return palette_; }
    ActiveTool& activeTool() { return activeTool_; }
    const ActiveTool& activeTool() const { return activeTool_; }
    RigEditing& rigEditing() { return rigEditing_; }
    const RigEditing& rigEditing() const { return rigEditing_; }
    AutoRuleEditing& autoRules() const { return *autoRules_; }
    Rendering& rendering() { return rendering_; }
    Notices& notices() { return notices_; }

    /// Selects a place and opens its tab. A layer, clip, tile or agent type also becomes the current one.
    void select(const Place& place);
    /// Selects bones and parts of the current rig together. With none, it selects the current clip or rig.
    void selectInRig(std::vector<RigItem> items);
    /// Adds a bone or part of the current rig to the selection, or removes it if it is already selected.
    void toggleInRig(const RigItem& item);
    /// Selects layers of the current level together. The last becomes the current one. There must be at least one.
    void selectLayers(const std::vector<LayerId>& layers);
    /// Selects a place, and asks the canvas to bring it into view.
    void reveal(const Place& place);
    /// Reveals the owner of a rule, and asks the Inspector to open the rule's card.
    void revealRule(const Place& owner, std::size_t index);
    /// Clears the selection. This leaves the current tab's own level or rig selected.
    void selectNothing();
    void closeTab(std::size_t index);

    /// Makes a layer of the current level current. The selection moves to it only if another layer is selected.
    void useLayer(const LayerId& layer);
    /// Makes a clip of the current rig current, without selecting it.
    void useClip(const ClipId& clip);
    void showRestPose();

    /// Chooses a tool. A tool that works only in Setup mode also switches to that mode.
    void setTool(const ToolChoice& tool);
    /// Starts a pick. The next click on the canvas answers the request.
    void pick(const PickRequest& request);

    void changePaintSettings(const std::function<void(PaintSettings&)>& change);
    /// Makes `stamp` the current stamp, and switches to the brush unless the current tool already uses stamps.
    void paintWith(const Stamp& stamp);
    /// Makes `stamp` the current stamp, and shows its tiles in the Inspector.
    void selectTiles(const Stamp& stamp);

    /// Stops the document and all parts from emitting signals. Call it before their listeners are destroyed.
    void blockAllSignals();

signals:
    /// Asks the window to list the uses of something.
    void usesRequested(const diorama::UseSubject& subject);
    /// Asks the window to open the dialog that replaces a tile everywhere.
    void replacementRequested(const diorama::TilePlace& tile);

private:
    void openTab(const Place& place);
    void reset();
    void updateAfterEdit(const Project& before, const Project& after);
    void showChangedTab(const Project& before, const Project& after);
    void chooseDefaults();
    /// Makes a selected tile follow the palette's current tile.
    void followPaletteTile();
    /// Checks that the parts agree with each other and with the project, and emits their signals.
    void finishChange();
    void assertInvariants() const;

    Document document_;
    Rendering rendering_{document_};
    Notices notices_;
    AsepriteWatcher asepriteWatcher_{document_, rendering_, notices_};
    Tabs tabs_{document_};
    Selection selection_{document_, tabs_};
    Palette palette_;
    ActiveTool activeTool_{tabs_};
    RigEditing rigEditing_{tabs_};
    /// This part is a child object.
    AutoRuleEditing* autoRules_;
};

} // namespace diorama
