#include "editor/inspector/layer_page.h"

#include "editor/document/auto_layer_operations.h"
#include "editor/document/auto_rule_editing.h"
#include "editor/inspector/editors.h"
#include "editor/inspector/property_rows.h"
#include "model/edit/autotile/layer_edits.h"
#include "model/edit/autotile/value_edits.h"
#include "model/project/autotile/values.h"

#include <QCheckBox>
#include <QRandomGenerator>

namespace diorama {
namespace {

Lens<AutoTiling> tilingLens(const Workspace& workspace) {
    return memberOf(kindOf<TileLayer>(layerLens(workspace)), &TileLayer::tiling);
}

AutoTiling inspectedTiling(const Workspace& workspace) {
    return tilingLens(workspace).common().value_or(AutoTiling());
}

void changeTiling(Workspace& workspace, const QString& label,
                  const std::function<void(Project&, AutoTiling&)>& change) {
    workspace.document().apply(label, [&](Project& project) {
        AutoTiling tiling = inspectedTiling(workspace);
        change(project, tiling);
        tilingLens(workspace).change(project, [&](AutoTiling& old) { old = tiling; });
    });
}

template <class Owner, class Kind>
void addIdField(Form& form, const Lens<Owner>& owner, Id<Kind> Owner::*member,
                const std::type_identity_t<std::function<std::vector<Id<Kind>>()>>& choices) {
    const FieldInfo info = fieldOf(member).info;
    addFieldRow(form, info, makeIdEditor(form, info, memberOf(owner, member), choices), {});
}

/// Returns a function that lists the ids of the sets of values, or those of the other tilesets. With `offersNone`,
/// the list starts with an empty id.
std::function<std::vector<TilesetId>()> tilesetChoices(const Workspace& workspace, bool holdValues,
                                                       bool offersNone) {
    return [&workspace, holdValues, offersNone] {
        std::vector<TilesetId> ids(offersNone ? 1 : 0);
        for (const Tileset& tileset : workspace.project().tilesets)
            if (tileset.holdsValues == holdValues)
                ids.push_back(tileset.id);
        return ids;
    };
}

/// Returns the layers that the current auto-layer can read, from front to back.
std::vector<LayerId> readableLayers(const Workspace& workspace) {
    std::vector<LayerId> ids;
    for (const Layer& layer : workspace.tabs().layer() ? workspace.tabs().level()->layers : SharedList<Layer>())
        if (canRead(*workspace.tabs().level(), workspace.tabs().layer()->id, layer))
            ids.insert(ids.begin(), layer.id);
    return ids;
}

void addValueSetRows(Form& form) {
    Workspace& workspace = form.workspace();
    const Lens<TilesetId> set = kindOf<TileLayer>(layerLens(workspace)).part<TilesetId>([](TileLayer& layer) {
        return layer.tilesets.empty() ? nullptr : layer.tilesets.data();
    });
    FieldInfo info = fieldOf(&TileLayer::tilesets).info;
    info.label = "Value set";
    info.help = "The values that this layer holds. With another set, the cells keep their values' numbers.";
    QToolButton* add = makeIconButton("add", Form::tr("New value set"), [&workspace, set] {
        workspace.document().apply(Form::tr("Add value set"), [&](Project& project) {
            const TilesetId added = addUsualValueSet(project, workspace.tabs().level()->tileSize);
            set.change(project, [&](TilesetId& id) { id = added; });
        });
    });
    addFieldRow(form, info,
                sideBySide({makeIdEditor(form, info, set, tilesetChoices(workspace, true, false)), add}), {});
    form.addNote([&workspace] {
        const Layer* layer = workspace.tabs().layer();
        QStringList readers;
        for (const LayerId& id :
             layer ? autoLayersReading(*workspace.tabs().level(), layer->id) : std::vector<LayerId>())
            readers << Form::tr("“%1”").arg(toQt(id));
        return readers.isEmpty() ? Form::tr("No auto-layer draws these values yet. Choose Layer > New Auto-Layer.")
                                 : Form::tr("Drawn by %1. You can paint values while this layer is hidden.")
                                       .arg(readers.join(", "));
    });
    form.addFullWidth(
        makeTextButton("edit", Form::tr("Edit rules"), [&workspace] { workspace.autoRules().showPanel(); }),
        [&workspace] { return workspace.autoRules().layer() != nullptr; });
}

void addSourceRow(Form& form, std::size_t index) {
    Workspace& workspace = form.workspace();
    const FieldInfo info = fieldOf(&AutoTiling::sources).info;
    const Lens<LayerId> source = tilingLens(workspace).part<LayerId>(
        [index](AutoTiling& tiling) { return index < tiling.sources.size() ? &tiling.sources[index] : nullptr; });
    QWidget* box = makeIdEditor<Layer>(form, info, source, [&workspace] { return readableLayers(workspace); });
    const QString label = index == 0 ? Form::tr("Source") : Form::tr("Source %1").arg(index + 1);
    box->setAccessibleName(label);
    QToolButton* remove = makeIconButton("remove", Form::tr("Remove source"), [&workspace] {
        changeTiling(workspace, Form::tr("Remove source"),
                     [](Project&, AutoTiling& tiling) { tiling.sources.pop_back(); });
    });
    form.addRow(label, translated(info.help), sideBySide({box, remove}));
    // Patterns name their sources by position, so only the last source can go without changing their meaning.
    form.onRefresh([&workspace, remove, index] {
        remove->setVisible(index > 0 && index + 1 == inspectedTiling(workspace).sources.size());
    });
}

void addSourceRows(Form& form) {
    Workspace& workspace = form.workspace();
    form.addList([&workspace] { return inspectedTiling(workspace).sources.size(); }, addSourceRow);
    const auto unreadLayers = [&workspace] {
        std::vector<LayerId> ids = readableLayers(workspace);
        for (const LayerId& source : inspectedTiling(workspace).sources)
            std::erase(ids, source);
        return ids;
    };
    form.addFullWidth(makeTextButton("add", Form::tr("Add source"),
                                     [&workspace, unreadLayers] {
                                         changeTiling(workspace, Form::tr("Add source"),
                                                      [&](Project&, AutoTiling& tiling) {
                                                          tiling.sources.push_back(unreadLayers().at(0));
                                                      });
                                     }),
                      [&workspace, unreadLayers] {
                          return !unreadLayers().empty() &&
                                 std::cmp_less(inspectedTiling(workspace).sources.size(), limits::autoSources);
                      });
}

std::vector<AutoGroupId> optionalGroupsOnOffer(const Workspace& workspace) {
    std::vector<AutoGroupId> ids;
    if (const AutoRuleSet* rules = workspace.project().autoRules.find(inspectedTiling(workspace).rules))
        for (const AutoGroup& group : rules->groups)
            if (group.isOptional)
                ids.push_back(group.id);
    return ids;
}

void addOptionalGroupRow(Form& form, std::size_t index) {
    Workspace& workspace = form.workspace();
    const auto group = [&workspace, index] {
        const std::vector<AutoGroupId> ids = optionalGroupsOnOffer(workspace);
        return index < ids.size() ? ids[index] : AutoGroupId();
    };
    auto* box = new QCheckBox;
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QObject::connect(box, &QCheckBox::clicked, box, [&workspace, group](bool on) {
        changeTiling(workspace, Form::tr("Switch optional group"), [&](Project&, AutoTiling& tiling) {
            std::erase(tiling.optionalGroups, group());
            if (on)
                tiling.optionalGroups.push_back(group());
        });
    });
    form.addRow(index == 0 ? Form::tr("Optional") : QString(),
                translated(fieldOf(&AutoTiling::optionalGroups).info.help), box);
    form.onRefresh([&workspace, box, group] {
        box->setText(withoutMnemonics(toQt(group())));
        box->setChecked(std::ranges::count(inspectedTiling(workspace).optionalGroups, group()) > 0);
    });
}

QToolButton* makeRuleSetMenuButton(Workspace& workspace) {
    QToolButton* button = makeIconButton("more", Form::tr("Rule set commands"), {});
    auto* menu = new QMenu(button);
    addCommand(*menu, "add", Form::tr("New Rule Set"), {}, [&workspace] {
        changeTiling(workspace, Form::tr("Add rule set"), [&](Project& project, AutoTiling& tiling) {
            const AutoRuleSet* old = project.autoRules.find(tiling.rules);
            tiling.rules = addRuleSet(project, old ? old->tileset : TilesetId());
            tiling.optionalGroups.clear();
        });
    });
    QAction* rename = addCommand(*menu, "edit", Form::tr("Rename Rule Set"), {}, [&workspace] {
        workspace.autoRules().showRuleSet();
        emit workspace.autoRules().renameRequested();
    });
    QAction* duplicate = addCommand(*menu, "duplicate", Form::tr("Duplicate Rule Set"), {}, [&workspace] {
        changeTiling(workspace, Form::tr("Duplicate rule set"), [](Project& project, AutoTiling& tiling) {
            tiling.rules = duplicateRuleSet(project, tiling.rules);
        });
    });
    QAction* remove = addCommand(*menu, "remove", Form::tr("Delete Rule Set"), {}, [&workspace] {
        const AutoRuleSetId id = inspectedTiling(workspace).rules;
        workspace.document().apply(Form::tr("Delete rule set"),
                                   [&](Project& project) { removeRuleSet(project, id); });
        workspace.notices().show(
            Form::tr("The layers that used “%1” keep what it drew, as plain tiles.").arg(toQt(id)));
    });
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&workspace, rename, duplicate, remove] {
        for (QAction* action : {rename, duplicate, remove})
            action->setEnabled(workspace.project().autoRules.find(inspectedTiling(workspace).rules) != nullptr);
    });
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

void addRuleSetChoice(Form& form) {
    Workspace& workspace = form.workspace();
    const FieldInfo info = fieldOf(&AutoTiling::rules).info;
    // The switches of optional groups belong to the old set, which may not have groups with those names.
    const Lens<AutoRuleSetId> rules([&workspace] { return std::vector{inspectedTiling(workspace).rules}; },
                                    [&workspace](Project& project, const Lens<AutoRuleSetId>::Change& change) {
                                        const SharedList<AutoRuleSet> sets = project.autoRules;
                                        tilingLens(workspace).change(project, [&](AutoTiling& tiling) {
                                            change(tiling.rules);
                                            const AutoRuleSet* set = sets.find(tiling.rules);
                                            std::erase_if(tiling.optionalGroups, [&](const AutoGroupId& id) {
                                                return !set || !set->groups.find(id);
                                            });
                                        });
                                    });
    QWidget* box = makeIdEditor<AutoRuleSet>(form, info, rules, [&workspace] {
        std::vector<AutoRuleSetId> ids;
        for (const AutoRuleSet& set : workspace.project().autoRules)
            ids.push_back(set.id);
        return ids;
    });
    addFieldRow(form, info, sideBySide({box, makeRuleSetMenuButton(workspace)}), {});
}

void addAutoLayerRows(Form& form) {
    Workspace& workspace = form.workspace();
    const Lens<AutoTiling> tiling = tilingLens(workspace);
    addRuleSetChoice(form);
    form.addFullWidth(
        makeTextButton("edit", Form::tr("Edit rules"), [&workspace] { workspace.autoRules().showPanel(); }));
    addSourceRows(form);
    form.addList([&workspace] { return optionalGroupsOnOffer(workspace).size(); }, addOptionalGroupRow);

    const FieldInfo seedInfo = fieldOf(&AutoTiling::seed).info;
    const Lens<int> seed = memberOf(tiling, &AutoTiling::seed);
    QToolButton* roll = makeIconButton("dice", Form::tr("New random seed"), [&form, seedInfo, seed] {
        setThrough(form, seedInfo, seed, QRandomGenerator::global()->bounded(1'000'000));
    });
    addFieldRow(form, seedInfo, sideBySide({makeEditor(form, seedInfo, seed), roll}), {});
    addIdField(form, tiling, &AutoTiling::clearedUnder, [&workspace] {
        std::vector<LayerId> ids = readableLayers(workspace);
        ids.insert(ids.begin(), LayerId());
        return ids;
    });
    addIdField(form, tiling, &AutoTiling::tileset, tilesetChoices(workspace, false, true));
    addField(form, tiling, fieldOf(&AutoTiling::span));
    QPushButton* redraw = makeTextButton({}, Form::tr("Redraw level"),
                                         [&workspace] { AutoLayerOperations(workspace).redraw(false); });
    QPushButton* redrawAll =
        makeTextButton({}, Form::tr("Redraw all"), [&workspace] { AutoLayerOperations(workspace).redraw(true); });
    redraw->setToolTip(
        Form::tr("Runs the rules of this level's auto-layers afresh, even where nothing has changed"));
    redrawAll->setToolTip(Form::tr("Runs the rules of the auto-layers in all levels afresh"));
    form.addFullWidth(sideBySide({redraw, redrawAll}));
    form.addHeading(Form::tr("Layer"));
}

} // namespace

void addLayerPage(Form& form) {
    Workspace& workspace = form.workspace();
    const Lens<Layer> layer = layerLens(workspace);
    if (isAutoLayer(*workspace.tabs().layer()))
        addAutoLayerRows(form);
    else if (valueSetOf(workspace.project(), *workspace.tabs().layer()))
        addValueSetRows(form);
    std::visit([&]<class Kind>(const Kind&) { addFields(form, kindOf<Kind>(layer)); },
               workspace.tabs().layer()->content);
    addFields(form, layer);
    addPropertyRows(form, memberOf(layer, &Layer::properties), PropertyRole::InLevel);
}

QString layerTitle(const Project& project, const Layer& layer) {
    return isAutoLayer(layer)           ? Form::tr("Auto-layer")
           : valueSetOf(project, layer) ? Form::tr("Value layer")
                                        : translated(kindTitle(layer.content));
}

} // namespace diorama
