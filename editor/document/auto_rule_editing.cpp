#include "editor/document/auto_rule_editing.h"

#include "editor/document/workspace.h"
#include "model/edit/autotile/layer_edits.h"
#include "model/edit/naming.h"
#include "model/project/autotile/values.h"

namespace diorama {

AutoRuleEditing::AutoRuleEditing(Workspace& workspace) : QObject(&workspace), workspace_(workspace) {
    connect(this, &AutoRuleEditing::selectionChanged, this, &AutoRuleEditing::changed);
    connect(&workspace.document(), &Document::replaced, this, [this] { layer_ = {}; });
    connect(&workspace.document(), &Document::projectChanged, this, &AutoRuleEditing::followLayer);
    connect(&workspace.tabs(), &Tabs::currentChanged, this, &AutoRuleEditing::followLayer);
    connect(&workspace.tabs(), &Tabs::layerChanged, this, &AutoRuleEditing::followLayer);
    connect(&workspace.selection(), &Selection::placeChanged, this, [this] {
        if (std::exchange(isInspected_, false))
            emit selectionChanged();
        if (workspace_.selection().as<LayerPlace>() && layer() && layer() == workspace_.tabs().layer())
            showPanel();
    });
}

std::vector<const Layer*> AutoRuleEditing::layers() const {
    const Layer* current = workspace_.tabs().layer();
    if (!current)
        return {};
    if (isAutoLayer(*current))
        return {current};
    const Level& level = *workspace_.tabs().level();
    std::vector<const Layer*> readers;
    for (const LayerId& reader : autoLayersReading(level, current->id))
        readers.insert(readers.begin(), level.layers.find(reader));
    return readers;
}

const Layer* AutoRuleEditing::layer() const {
    const std::vector<const Layer*> all = layers();
    const auto chosen = std::ranges::find(all, layer_.layer, &Layer::id);
    if (chosen != all.end())
        return *chosen;
    // The layer with the most rules is usually the main art, and the others are shadows or backgrounds.
    const auto largest = std::ranges::max_element(all, {}, [this](const Layer* reader) {
        const AutoRuleSet* set = workspace_.project().autoRules.find(reader->as<TileLayer>()->tiling.rules);
        std::size_t count = 0;
        for (const AutoGroup& group : set ? set->groups : SharedList<AutoGroup>())
            count += group.rules.size();
        return count;
    });
    return largest == all.end() ? nullptr : *largest;
}

const TileLayer* AutoRuleEditing::tiles() const {
    const Layer* edited = layer();
    return edited ? edited->as<TileLayer>() : nullptr;
}

const AutoRuleSet* AutoRuleEditing::ruleSet() const {
    const TileLayer* edited = tiles();
    return edited ? workspace_.project().autoRules.find(edited->tiling.rules) : nullptr;
}

void AutoRuleEditing::followLayer() {
    const LayerPlace now = layer() ? LayerPlace{workspace_.tabs().level()->id, layer()->id} : LayerPlace();
    if (std::exchange(layer_, now) != now) {
        selected_ = {};
        isInspected_ = false;
        hover({});
        emit selectionChanged();
    } else {
        emit changed();
    }
}

void AutoRuleEditing::chooseLayer(const LayerId& layer) {
    const LayerPlace wanted{workspace_.tabs().level()->id, layer};
    if (wanted == layer_)
        return;
    if (std::ranges::count(layers(), layer, &Layer::id) == 0)
        workspace_.useLayer(wanted.layer);
    layer_ = wanted;
    hover({});
    select({});
}

AutoRuleItems AutoRuleEditing::selected() const {
    const AutoRuleSet* set = selected_.empty() ? nullptr : ruleSet();
    return set ? existingItems(*set, selected_) : AutoRuleItems();
}

const AutoRule* AutoRuleEditing::rule() const {
    const AutoRuleItems items = selected();
    return items.rules.size() == 1 ? ruleSet()->findRule(items.rules[0]) : nullptr;
}

void AutoRuleEditing::takeOverInspector() {
    // The Delete key must not remove objects that the Inspector no longer shows.
    if (workspace_.selection().as<ObjectsPlace>())
        workspace_.selectNothing();
    isInspected_ = true;
    emit selectionChanged();
}

void AutoRuleEditing::select(const AutoRuleItems& items) {
    selected_ = items;
    showsRuleSet_ = false;
    takeOverInspector();
}

void AutoRuleEditing::showRuleSet() {
    selected_ = {};
    showsRuleSet_ = true;
    takeOverInspector();
}

AutoRuleEditing::Page AutoRuleEditing::page() const {
    if (!isInspected_ || !ruleSet())
        return Page::None;
    if (showsRuleSet_)
        return Page::RuleSet;
    const AutoRuleItems items = selected();
    return !items.rules.empty() ? Page::Rules : !items.groups.empty() ? Page::Groups : Page::None;
}

void AutoRuleEditing::focusPanel() {
    showPanel();
    emit focusRequested();
}

void AutoRuleEditing::hover(const AutoRuleItems& items) {
    if (std::exchange(hovered_, items) != items)
        emit hoverChanged();
}

void AutoRuleEditing::changeRuleSet(const QString& label, const std::function<void(AutoRuleSet&)>& change) {
    if (const AutoRuleSet* set = ruleSet())
        workspace_.document().apply(label, [&](Project& project) {
            change(*project.autoRules.edit(set->id));
            if (!drawsTiles(*set) && drawsTiles(*project.autoRules.find(set->id)))
                hideValuesDrawnBy(project, set->id);
        });
}

/// Returns a rule that asks for the first value of the first source, so that its first tile shows at once.
AutoRule AutoRuleEditing::firstDraftOfRule() const {
    const std::vector<LayerId>& sources = tiles()->tiling.sources;
    const Layer* source = sources.empty() ? nullptr : workspace_.tabs().level()->layers.find(sources[0]);
    const Tileset* values = source ? valueSetOf(workspace_.project(), *source) : nullptr;
    AutoPattern pattern{.cells = CellTests::blank(3)};
    pattern.cells.at({}) = values && !values->tiles.empty()
                               ? CellTest{CellTest::Kind::Value, false, values->tiles[0].id}
                               : CellTest{CellTest::Kind::AnyValue, false, 0};
    AutoRule draft;
    draft.patterns.append(pattern);
    return draft;
}

bool AutoRuleEditing::hasRulesToEdit() {
    if (!ruleSet())
        workspace_.notices().show(
            layer()
                ? tr("The auto-layer's rule set is missing. Choose another in the Inspector.")
                : tr("Choose an auto-layer in the Layers panel first, or add one with Layer > New Auto-Layer."));
    return ruleSet() != nullptr;
}

void AutoRuleEditing::addRule() {
    const AutoRuleItems above = selected();
    AutoRuleItems added;
    changeRuleSet(tr("Add rule"), [&](AutoRuleSet& set) {
        const AutoRuleGap gap = !above.rules.empty()    ? gapAbove(set, above.rules[0])
                                : !above.groups.empty() ? AutoRuleGap{above.groups[0], 0}
                                                        : gapForNewRule(set);
        added.rules = {addAutoRule(set, gap, firstDraftOfRule())};
    });
    select(added);
    showPanel();
}

void AutoRuleEditing::addRuleForShapeAt(Vec2i cell) {
    AutoRuleItems added;
    changeRuleSet(tr("Add rule"), [&](AutoRuleSet& set) {
        // The new rule must run before the rule that now draws the cell, or that rule would stop it.
        const DrawnStack stack = tiles()->drawn.at(cell);
        const AutoGroup* rival = stack.empty() ? nullptr : set.groupOf(stack.back().rule);
        const AutoRuleGap gap =
            rival && !rival->marksCells ? gapAbove(set, stack.back().rule) : gapForNewRule(set);
        added.rules = {addAutoRule(
            set, gap, ruleForShapeAt(workspace_.project(), *workspace_.tabs().level(), *tiles(), cell))};
    });
    select(added);
    showPanel();
}

void AutoRuleEditing::addGroup() {
    const AutoRuleItems above = selected();
    AutoGroupId added;
    changeRuleSet(tr("Add rule group"), [&](AutoRuleSet& set) {
        const AutoGroupId next = !above.groups.empty()  ? above.groups[0]
                                 : !above.rules.empty() ? set.groupOf(above.rules[0])->id
                                                        : AutoGroupId();
        added = addAutoGroup(set, set.groups.indexOf(next).value_or(0));
    });
    startRenaming(added);
    showPanel();
}

void AutoRuleEditing::duplicateSelected() {
    const AutoRuleItems originals = selected();
    if (originals.empty())
        return;
    AutoRuleItems copies;
    workspace_.document().apply(tr("Duplicate rules"), [&](Project& project) {
        copies = duplicateAutoRules(project, ruleSet()->id, originals);
    });
    select(copies);
}

void AutoRuleEditing::removeSelected() {
    if (const AutoRuleItems items = selected(); !items.empty())
        workspace_.document().apply(tr("Delete rules"),
                                    [&](Project& project) { removeAutoRules(project, ruleSet()->id, items); });
}

void AutoRuleEditing::shiftSelected(bool goesUp) {
    changeRuleSet(tr("Reorder rules"), [&](AutoRuleSet& set) { shiftAutoRules(set, selected_, goesUp); });
}

void AutoRuleEditing::toggle(const AutoRuleItems& items) {
    if (!ruleSet())
        return;
    const AutoRuleItems found = existingItems(*ruleSet(), items);
    const bool isAnyOn =
        std::ranges::any_of(found.rules, [this](int id) { return ruleSet()->findRule(id)->isActive; }) ||
        std::ranges::any_of(found.groups,
                            [this](const AutoGroupId& id) { return ruleSet()->groups.find(id)->isActive; });
    changeRuleSet(isAnyOn ? tr("Switch rules off") : tr("Switch rules on"), [&](AutoRuleSet& set) {
        for (const int id : found.rules)
            set.editRule(id)->isActive = !isAnyOn;
        for (const AutoGroupId& id : found.groups)
            set.groups.edit(id)->isActive = !isAnyOn;
    });
}

void AutoRuleEditing::toggleInLevel(const AutoGroupId& group) {
    if (!ruleSet())
        return;
    workspace_.document().apply(tr("Switch optional group"), [&](Project& project) {
        Layer& edited = *project.levels.edit(layer_.level)->layers.edit(layer_.layer);
        std::vector<AutoGroupId>& switches = edited.as<TileLayer>()->tiling.optionalGroups;
        if (std::erase(switches, group) == 0)
            switches.push_back(group);
    });
}

void AutoRuleEditing::renameGroup(const AutoGroupId& from, const AutoGroupId& to) {
    if (!ruleSet())
        return;
    // Both names stay selected, so that the group also stays selected through an undo.
    selected_.groups.push_back(to);
    workspace_.document().apply(tr("Rename"), [&](Project& project) { rename(project, ruleSet()->id, from, to); });
}

void AutoRuleEditing::startRenaming(const AutoGroupId& group) {
    select({.groups = {group}});
    emit renameRequested();
}

} // namespace diorama
