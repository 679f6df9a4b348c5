#include "editor/document/reveal_auto_rule.h"

#include "editor/document/auto_rule_editing.h"
#include "editor/document/workspace.h"

namespace diorama {

void revealAutoRule(Workspace& workspace, const AutoRuleSetId& set, std::optional<int> rule) {
    std::optional<LayerPlace> shown;
    for (const Level& level : workspace.project().levels)
        for (const Layer& layer : level.layers)
            if (isAutoLayer(layer) && layer.as<TileLayer>()->tiling.rules == set &&
                (!shown || workspace.tabs().place() == Place(level.id)))
                shown = {level.id, layer.id};
    if (!shown)
        return workspace.notices().show(
            Workspace::tr("No auto-layer uses this rule set. Choose it for a layer to edit its rules."));
    workspace.select(*shown);
    AutoRuleEditing& editing = workspace.autoRules();
    editing.chooseLayer(shown->layer);
    if (rule)
        editing.select({.rules = {*rule}});
    else
        editing.showRuleSet();
    editing.showPanel();
}

} // namespace diorama
