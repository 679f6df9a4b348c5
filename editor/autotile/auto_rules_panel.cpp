#include "editor/autotile/auto_rules_panel.h"

#include "editor/autotile/auto_rule_list.h"
#include "editor/autotile/learn_dialog.h"
#include "editor/document/auto_rule_editing.h"
#include "editor/widgets/choice_box.h"
#include "editor/widgets/controls.h"
#include "render/qt_types.h"

#include <QBoxLayout>

namespace diorama {

AutoRulesPanel::AutoRulesPanel(Workspace& workspace)
    : workspace_(workspace),
      editing_(workspace.autoRules()),
      layers_(new ChoiceBox(tr("Auto-layer to edit"))),
      list_(new AutoRuleList(workspace)),
      advice_(makeLabel({}, TextStyle::Muted)),
      startPage_(makeStartPage()),
      find_(makeIconButton("find-rule", tr("Find a tile's rule"), [this] {
          workspace_.setTool(workspace_.activeTool().id() == ToolId::FindRule ? ToolId::Brush : ToolId::FindRule);
      })) {
    find_->setCheckable(true);
    layers_->setToolTip(tr("Several auto-layers read the current layer. Choose whose rules to edit."));
    needRuleSet_ = {makeIconButton("add", tr("Add auto rule"), [this] { editing_.addRule(); }),
                    makeIconButton("group-layer", tr("Add rule group"), [this] { editing_.addGroup(); }),
                    makeIconButton("settings", tr("Rule set settings"), [this] { editing_.showRuleSet(); })};
    needSelection_ = {makeIconButton("duplicate", tr("Duplicate rules"), [this] { editing_.duplicateSelected(); }),
                      makeIconButton("remove", tr("Delete rules"), [this] { editing_.removeSelected(); })};
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(0);
    QWidget* chooser = sideBySide({layers_});
    chooser->setContentsMargins(6, 0, 6, 4);
    column->addWidget(chooser);
    column->addWidget(list_, 1);
    column->addWidget(startPage_, 1);
    layOutWithButtons(
        *this, content,
        {needRuleSet_[0], needRuleSet_[1], needSelection_[0], nullptr, find_, needRuleSet_[2], needSelection_[1]});
    connect(&editing_, &AutoRuleEditing::changed, this, &AutoRulesPanel::refresh);
    connect(&editing_, &AutoRuleEditing::focusRequested, this,
            [this] { (list_->isHidden() ? startButtons_->findChild<QWidget*>() : list_)->setFocus(); });
    connect(&workspace.activeTool(), &ActiveTool::changed, this, &AutoRulesPanel::refresh);
    connect(&workspace.rendering(), &Rendering::imagesReloaded, list_, &AutoRuleList::refresh);
    refresh();
}

QWidget* AutoRulesPanel::makeStartPage() {
    advice_->setWordWrap(true);
    advice_->setAlignment(Qt::AlignCenter);
    startButtons_ = new QWidget;
    auto* buttons = new QVBoxLayout(startButtons_);
    buttons->setContentsMargins({});
    buttons->addWidget(makeTextButton({}, tr("Add a Rule"), [this] { editing_.addRule(); }));
    buttons->addWidget(
        makeTextButton({}, tr("Learn from Example…"), [this] { askAndLearnFromExample(workspace_, window()); }));
    auto* page = new QWidget;
    // The page must not make the panel, and with it the whole column of panels, wider or higher.
    page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* column = new QVBoxLayout(page);
    column->addStretch();
    column->addWidget(advice_);
    column->addWidget(startButtons_);
    column->addStretch();
    return page;
}

void AutoRulesPanel::refresh() {
    const AutoRuleSet* set = editing_.ruleSet();
    std::vector<ChoiceBox::Entry> entries;
    for (const Layer* layer : editing_.layers())
        entries.push_back(
            {toQt(layer->id), layer == editing_.layer(), [this, id = layer->id] { editing_.chooseLayer(id); }});
    layers_->parentWidget()->setVisible(entries.size() > 1);
    layers_->showEntries(std::move(entries));
    list_->refresh();
    const bool hasRows = set && !set->groups.empty();
    list_->setVisible(hasRows);
    startPage_->setVisible(!hasRows);
    startButtons_->setVisible(set != nullptr);
    advice_->setText(set ? tr("No rules yet. Add one, or select a finished piece of level and learn its rules.")
                         : tr("The layer's rule set is missing. Select the layer, and choose another set in the "
                              "Inspector."));
    find_->setChecked(workspace_.activeTool().id() == ToolId::FindRule);
    for (QWidget* button : needRuleSet_)
        button->setEnabled(set != nullptr);
    for (QWidget* button : needSelection_)
        button->setEnabled(!editing_.selected().empty());
}

} // namespace diorama
