#include "editor/inspector/auto_rule_pages.h"

#include "editor/autotile/auto_rule_row.h"
#include "editor/document/auto_rule_editing.h"
#include "editor/inspector/auto_pattern_rows.h"
#include "editor/inspector/auto_variant_rows.h"
#include "editor/inspector/editors.h"
#include "editor/inspector/name_row.h"
#include "editor/widgets/text_field.h"
#include "model/edit/naming.h"

#include <QCheckBox>

namespace diorama {
namespace {

Lens<AutoRuleSet> editedRuleSetLens(const AutoRuleEditing& editing) {
    return {
        [&editing] { return editing.ruleSet() ? std::vector{*editing.ruleSet()} : std::vector<AutoRuleSet>(); },
        [&editing](Project& project, const Lens<AutoRuleSet>::Change& change) {
            if (editing.ruleSet())
                change(*project.autoRules.edit(editing.ruleSet()->id));
        }};
}

Lens<AutoRule> selectedAutoRulesLens(const AutoRuleEditing& editing) {
    return {[&editing] {
                std::vector<AutoRule> rules;
                for (const int id : editing.selected().rules)
                    rules.push_back(*editing.ruleSet()->findRule(id));
                return rules;
            },
            [&editing](Project& project, const Lens<AutoRule>::Change& change) {
                for (const int id : editing.selected().rules)
                    change(*project.autoRules.edit(editing.ruleSet()->id)->editRule(id));
            }};
}

Lens<AutoGroup> selectedAutoGroupsLens(const AutoRuleEditing& editing) {
    return {[&editing] {
                std::vector<AutoGroup> groups;
                for (const AutoGroupId& id : editing.selected().groups)
                    groups.push_back(*editing.ruleSet()->groups.find(id));
                return groups;
            },
            [&editing](Project& project, const Lens<AutoGroup>::Change& change) {
                for (const AutoGroupId& id : editing.selected().groups)
                    change(*project.autoRules.edit(editing.ruleSet()->id)->groups.edit(id));
            }};
}

/// Returns the selected group, or null unless exactly one is selected.
const AutoGroup* onlySelectedGroup(const AutoRuleEditing& editing) {
    const AutoRuleItems items = editing.selected();
    return items.groups.size() == 1 ? editing.ruleSet()->groups.find(items.groups[0]) : nullptr;
}

/// Returns why the selected rule draws nothing whatever its pattern is, or an empty text.
QString whyRuleIsIdle(Workspace& workspace) {
    const AutoRuleEditing& editing = workspace.autoRules();
    const AutoRule* rule = editing.rule();
    if (!rule)
        return {};
    if (editing.tiles()->tiling.sources.empty())
        return Form::tr("The auto-layer has no source. Select it in the Layers panel to give it one.");
    return rule->isActive ? AutoRuleRowView(workspace).whyIdle(*editing.ruleSet()->groupOf(rule->id))
                          : Form::tr("The rule is switched off.");
}

void fillAutoRulesPage(Form& form) {
    Workspace& workspace = form.workspace();
    const AutoRuleEditing& editing = workspace.autoRules();
    const Lens<AutoRule> rules = selectedAutoRulesLens(editing);
    form.addNote([&workspace] { return whyRuleIsIdle(workspace); }, TextStyle::Error);
    form.addSection([&editing] { return QStringList(editing.rule() ? "one" : "several"); },
                    [&editing, rules](Form& section) {
                        if (!editing.rule())
                            return;
                        addAutoPatternRows(section, rules);
                        addAutoVariantRows(section, memberOf(rules, &AutoRule::variants));
                    });
    const auto add = [&](auto... members) { (addField(form, rules, fieldOf(members)), ...); };
    form.addHeading(Form::tr("Matching"));
    add(&AutoRule::isActive, &AutoRule::flipsX, &AutoRule::flipsY, &AutoRule::stops, &AutoRule::chance);
    add(&AutoRule::modulo, &AutoRule::moduloOffset, &AutoRule::checker);
    add(&AutoRule::hasNoise, &AutoRule::noiseScale, &AutoRule::noiseOctaves, &AutoRule::noiseSeed);
    form.addHeading(Form::tr("Drawing"));
    add(&AutoRule::pivot, &AutoRule::offset, &AutoRule::randomOffsetMin, &AutoRule::randomOffsetMax,
        &AutoRule::opacity);
}

/// `current` returns null while there is nothing to name. `apply` is called only with a name that can be used.
template <class Kind>
void addAutoNameRow(Form& form, const std::function<const Kind*()>& current,
                    const std::function<SharedList<Kind>()>& all,
                    const std::function<void(const Id<Kind>&)>& apply) {
    Notices& notices = form.workspace().notices();
    auto* field = new TextField;
    field->setAccessibleName(Form::tr("Name"));
    QObject::connect(field, &TextField::entered, field, [&notices, current, all, apply](const QString& text) {
        const Id<Kind> id(text.trimmed().toStdString());
        if (current() && id != current()->id && acceptsName(notices, id.text(), all().find(id) != nullptr))
            apply(id);
    });
    form.addRow(Form::tr("Name"), Form::tr("Renaming updates every layer that uses the name."), field,
                [current] { return current() != nullptr; });
    form.onRefresh([field, current] { field->showText(current() ? toQt(current()->id) : QString()); });
}

QString biomeListText(const std::vector<std::string>& biomes) {
    QStringList names;
    for (const std::string& biome : biomes)
        names << toQt(biome);
    return names.join(", ");
}

void addGroupBiomesRow(Form& form, const Lens<AutoGroup>& groups) {
    Workspace& workspace = form.workspace();
    const FieldInfo info = fieldOf(&AutoGroup::biomes).info;
    const Lens<std::vector<std::string>> biomes = memberOf(groups, &AutoGroup::biomes);
    auto* field = new TextField;
    field->setAccessibleName(labelOf(info));
    QObject::connect(field, &TextField::entered, field, [&workspace, info, biomes](const QString& text) {
        std::vector<std::string> names;
        for (const QString& part : text.split(','))
            if (const std::string name = part.trimmed().toStdString();
                !name.empty() && std::ranges::count(names, name) == 0)
                names.push_back(name);
        workspace.document().apply(changeLabel(info), [&](Project& project) {
            biomes.change(project, [&](std::vector<std::string>& old) { old = names; });
            editedRuleSetLens(workspace.autoRules()).change(project, [&](AutoRuleSet& set) {
                if (set.biomeProperty.empty() && !names.empty())
                    set.biomeProperty = "biome";
            });
        });
    });
    addFieldRow(form, info, field, {});
    form.onRefresh([field, biomes] {
        const std::optional<std::vector<std::string>> common = biomes.common();
        field->setPlaceholderText(common ? Form::tr("e.g. snow, cave") : Form::tr("Mixed"));
        field->showText(common ? biomeListText(*common) : QString());
    });
}

/// Returns the biomes that the set's groups ask for, in alphabetical order.
QStringList biomesOfGroups(const AutoRuleSet* set) {
    QStringList names;
    for (const AutoGroup& group : set ? set->groups : SharedList<AutoGroup>())
        for (const std::string& biome : group.biomes)
            names << toQt(biome);
    names.removeDuplicates();
    names.sort();
    return names;
}

void giveLevelBiome(Workspace& workspace, const std::string& biome, bool has) {
    const AutoRuleSet& set = *workspace.autoRules().ruleSet();
    const std::string property = set.biomeProperty.empty() ? "biome" : set.biomeProperty;
    const Level& level = *workspace.tabs().level();
    if (!canHoldBiomes(level, property)) {
        workspace.notices().show(
            Form::tr("The level's property “%1” is not text or a choice, so it cannot hold a biome.")
                .arg(toQt(property)));
        return;
    }
    std::vector<std::string> biomes = biomesInProperty(level, property);
    std::erase(biomes, biome);
    if (has)
        biomes.push_back(biome);
    workspace.document().apply(Form::tr("Change the level's biome"), [&](Project& project) {
        project.autoRules.edit(set.id)->biomeProperty = property;
        setBiomes(*project.levels.edit(level.id), property, biomes);
    });
}

void addLevelBiomeRows(Form& form) {
    Workspace& workspace = form.workspace();
    const auto names = [&workspace] { return biomesOfGroups(workspace.autoRules().ruleSet()); };
    form.addSection(names, [&workspace, names](Form& section) {
        if (!names().isEmpty())
            section.addHeading(Form::tr("This level's biomes"));
        for (const QString& name : names()) {
            auto* box = new QCheckBox(withoutMnemonics(name));
            box->setAccessibleName(Form::tr("Level has biome %1").arg(name));
            box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            const auto showState = [&workspace, box, biome = name.toStdString()] {
                const std::string& property = workspace.autoRules().ruleSet()->biomeProperty;
                box->setChecked(std::ranges::count(biomesInProperty(*workspace.tabs().level(), property), biome) >
                                0);
            };
            QObject::connect(box, &QCheckBox::clicked, box, [&workspace, name, showState](bool has) {
                giveLevelBiome(workspace, name.toStdString(), has);
                showState();
            });
            section.addFullWidth(box);
            section.onRefresh(showState);
        }
    });
}

void fillAutoGroupsPage(Form& form) {
    Workspace& workspace = form.workspace();
    AutoRuleEditing& editing = workspace.autoRules();
    const Lens<AutoGroup> groups = selectedAutoGroupsLens(editing);
    const auto group = [&editing] { return onlySelectedGroup(editing); };
    addAutoNameRow<AutoGroup>(
        form, group, [&editing] { return editing.ruleSet()->groups; },
        [&editing, group](const AutoGroupId& id) { editing.renameGroup(AutoGroupId(group()->id), id); });
    addField(form, groups, fieldOf(&AutoGroup::isActive));
    addField(form, groups, fieldOf(&AutoGroup::isOptional));
    auto* here = new QCheckBox;
    here->setAccessibleName(Form::tr("On in this level"));
    QObject::connect(here, &QCheckBox::clicked, here, [&editing, group] {
        if (group())
            editing.toggleInLevel(AutoGroupId(group()->id));
    });
    form.addRow(here->accessibleName(), Form::tr("Switches the optional group on for this level's auto-layer."),
                here, [group] { return group() && group()->isOptional; });
    form.onRefresh([here, &editing, group] {
        here->setChecked(group() && std::ranges::count(editing.tiles()->tiling.optionalGroups, group()->id) > 0);
    });
    addGroupBiomesRow(form, groups);
    addField(form, groups, fieldOf(&AutoGroup::needsAllBiomes), [groups] {
        return std::ranges::any_of(groups.read(), [](const AutoGroup& one) { return one.biomes.size() > 1; });
    });
    addField(form, groups, fieldOf(&AutoGroup::marksCells));
    addLevelBiomeRows(form);
    form.addNote(
        [&workspace, group] { return group() ? AutoRuleRowView(workspace).whyIdle(*group()) : QString(); });
}

void addRuleTilesetRow(Form& form, const Lens<AutoRuleSet>& set) {
    const FieldInfo info = fieldOf(&AutoRuleSet::tileset).info;
    const auto choices = [&form] {
        std::vector<TilesetId> ids;
        for (const Tileset& tileset : form.workspace().project().tilesets)
            if (!tileset.holdsValues)
                ids.push_back(tileset.id);
        return ids;
    };
    addFieldRow(form, info, makeIdEditor<Tileset>(form, info, memberOf(set, &AutoRuleSet::tileset), choices), {});
}

void fillRuleSetPage(Form& form) {
    Workspace& workspace = form.workspace();
    const AutoRuleEditing& editing = workspace.autoRules();
    const Lens<AutoRuleSet> set = editedRuleSetLens(editing);
    addAutoNameRow<AutoRuleSet>(
        form, [&editing] { return editing.ruleSet(); }, [&workspace] { return workspace.project().autoRules; },
        [&workspace, &editing](const AutoRuleSetId& id) {
            workspace.document().apply(Form::tr("Rename"),
                                       [&](Project& project) { rename(project, editing.ruleSet()->id, id); });
        });
    addRuleTilesetRow(form, set);
    addField(form, set, fieldOf(&AutoRuleSet::biomeProperty));
    addLevelBiomeRows(form);
    form.addNote([] { return Form::tr("A change to these rules shows in every level that uses this set."); });
}

} // namespace

void fillAutoRulePage(Form& form) {
    switch (form.workspace().autoRules().page()) {
    case AutoRuleEditing::Page::Rules:
        return fillAutoRulesPage(form);
    case AutoRuleEditing::Page::Groups:
        return fillAutoGroupsPage(form);
    case AutoRuleEditing::Page::RuleSet:
        return fillRuleSetPage(form);
    case AutoRuleEditing::Page::None:
        break;
    }
}

QString autoRulePageTitle(const Workspace& workspace) {
    const AutoRuleItems items = workspace.autoRules().selected();
    if (!items.rules.empty())
        return items.rules.size() == 1 ? Form::tr("Rule %1").arg(items.rules[0])
                                       : Form::tr("%1 rules").arg(items.rules.size());
    return items.groups.empty()       ? Form::tr("Rule set")
           : items.groups.size() == 1 ? Form::tr("Rule group")
                                      : Form::tr("%1 rule groups").arg(items.groups.size());
}

} // namespace diorama
