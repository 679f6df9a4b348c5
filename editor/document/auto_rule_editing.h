#pragma once

#include "editor/document/document.h"
#include "model/edit/autotile/rule_edits.h"
#include "model/project/place.h"

namespace diorama {

class Workspace;

/// The auto-layer whose rules are being edited, the rules that are selected or under the mouse, and the commands
/// that act on them.
class AutoRuleEditing : public QObject {
    Q_OBJECT

public:
    /// What the Inspector shows in place of the selection.
    enum class Page { None, Rules, Groups, RuleSet };

    explicit AutoRuleEditing(Workspace& workspace);

    /// Returns the current layer if it is an auto-layer, and otherwise the auto-layers that read it.
    std::vector<const Layer*> layers() const;
    /// Returns the one of `layers` that is being edited. This function and the next two return null if there is
    /// none.
    const Layer* layer() const;
    const TileLayer* tiles() const;
    const AutoRuleSet* ruleSet() const;
    /// Returns whether there is a rule set. If not, it tells the user what to do.
    bool hasRulesToEdit();
    /// Edits an auto-layer of the current level. The current layer stays if that auto-layer reads it.
    void chooseLayer(const LayerId& layer);

    AutoRuleItems selected() const;
    /// Returns the selected rule, or null unless exactly one is selected.
    const AutoRule* rule() const;
    /// Selects rules and groups, and shows them in the Inspector until something else is selected.
    void select(const AutoRuleItems& items);
    void showRuleSet();
    Page page() const;
    /// Asks the window to bring the Auto Rules panel to the front.
    void showPanel() { emit panelRequested(); }
    /// Does the same, and gives the keyboard to the list of rules.
    void focusPanel();

    /// The items whose cells light up on the canvas.
    const AutoRuleItems& hovered() const { return hovered_; }
    void hover(const AutoRuleItems& items);

    // These commands make one undo step each, and do nothing if there is no rule set.
    void changeRuleSet(const QString& label, const std::function<void(AutoRuleSet&)>& change);
    /// Adds a rule above the selection.
    void addRule();
    /// Adds a rule for the shape round one of the rules' cells.
    void addRuleForShapeAt(Vec2i cell);
    void addGroup();
    void duplicateSelected();
    void removeSelected();
    void shiftSelected(bool goesUp);
    /// Switches all the items off if any is on, and otherwise on.
    void toggle(const AutoRuleItems& items);
    /// Switches an optional group on or off for this auto-layer.
    void toggleInLevel(const AutoGroupId& group);
    void renameGroup(const AutoGroupId& from, const AutoGroupId& to);
    /// Selects a group, and asks the Inspector to start renaming it.
    void startRenaming(const AutoGroupId& group);

signals:
    /// Emitted when the layer, the selection or the page may have changed, and after every edit.
    void changed();
    /// Emitted with `changed`, unless all that has changed is the project.
    void selectionChanged();
    void hoverChanged();
    void panelRequested();
    void focusRequested();
    void renameRequested();

private:
    void followLayer();
    void takeOverInspector();
    AutoRule firstDraftOfRule() const;

    Workspace& workspace_;
    LayerPlace layer_;
    AutoRuleItems selected_;
    AutoRuleItems hovered_;
    bool isInspected_ = false;
    bool showsRuleSet_ = false;
};

} // namespace diorama
