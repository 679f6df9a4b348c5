#include "editor/timeline/key_fields.h"

#include "editor/document/clip_operations.h"
#include "editor/document/key_values.h"
#include "editor/document/rig_operations.h"
#include "editor/timeline/key_menu.h"
#include "editor/widgets/choice_box.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/number_field.h"
#include "model/edit/rigs/curves.h"
#include "model/edit/rule_renames.h"
#include "render/qt_types.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace diorama {

KeyFields::KeyFields(Workspace& workspace)
    : workspace_(workspace),
      eventName_(new TextField),
      eventValueLabel_(makeLabel(tr("value"), TextStyle::Muted)),
      switch_(new QCheckBox),
      easings_(new ChoiceBox(tr("Easing"))) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(3);
    row->addStretch(1);
    row->addWidget(eventName_, 100);
    row->addWidget(eventValueLabel_);
    row->addWidget(switch_);
    row->addWidget(easings_, 100);
    eventValue_ = addNumberField({{}, "Event value", {}});
    eventValue_->setToolTip(tr("The event's value. Rules read it with value()."));
    eventName_->setAccessibleName(tr("Event name"));
    eventName_->setToolTip(tr("The name of the selected event"));
    eventName_->setMaximumWidth(140);
    switch_->setAccessibleName(tr("Key is on"));
    switch_->setFocusPolicy(Qt::TabFocus);
    easings_->setPlaceholderText(tr("Easing"));
    easings_->setToolTip(tr("How the value changes from each selected key to the next key"));
    easings_->setMaximumWidth(160);
    setTabOrder(eventName_, eventValue_);

    connect(eventName_, &TextField::entered, this, &KeyFields::renameEvents);
    connect(switch_, &QCheckBox::clicked, this, [this](bool isOn) {
        workspace_.document().apply(
            tr("Switch keys"),
            ClipOperations(workspace_).editOfSelectedValues([isOn](const Channel&, const KeyValue&) {
                return KeyValue(isOn);
            }));
    });
    // The connection is queued, because a menu that added the event gives the focus back as it closes.
    connect(
        &workspace.rigEditing(), &RigEditing::eventAdded, this,
        [this] {
            if (!eventName_->isVisible())
                return;
            eventName_->activateWindow();
            eventName_->setFocus();
            eventName_->selectAll();
        },
        Qt::QueuedConnection);
    connect(&workspace.document(), &Document::projectChanged, this, &KeyFields::refresh);
    connect(&workspace.tabs(), &Tabs::clipChanged, this, &KeyFields::refresh);
    connect(&workspace.rigEditing(), &RigEditing::viewChanged, this, &KeyFields::refresh);
    refresh();
}

NumberField* KeyFields::addNumberField(const FieldInfo& info) {
    auto* field = new NumberField(info, NumberField::Kind::Fractional);
    field->setPlaceholderText(tr("Mixed"));
    field->setMaximumWidth(92);
    static_cast<QHBoxLayout*>(layout())->insertWidget(3, field, 80);
    const auto apply = [this](const NumberChange& change) {
        if (workspace_.tabs().clip())
            workspace_.document().apply(tr("Change key value"), editOfNumbers(change));
    };
    const auto drag = [this](const NumberChange& change) {
        if (!drag_)
            drag_.emplace(workspace_.document(), tr("Change key value"));
        if (workspace_.tabs().clip())
            drag_->update(editOfNumbers(change));
    };
    connect(field, &NumberField::valueEntered, this, [apply](double to) { apply([to](double) { return to; }); });
    connect(field, &NumberField::steppedBy, this,
            [apply](double by) { apply([by](double old) { return old + by; }); });
    connect(field, &NumberField::dragged, this, [drag](double to) { drag([to](double) { return to; }); });
    connect(field, &NumberField::draggedBy, this,
            [drag](double by) { drag([by](double old) { return old + by; }); });
    connect(field, &NumberField::dragEnded, this, [this](bool keeps) {
        if (drag_ && keeps)
            drag_->commit();
        drag_.reset();
    });
    connect(field, &NumberField::refused, &workspace_.notices(), &Notices::show);
    return field;
}

Edit KeyFields::editOfNumbers(const NumberChange& change) const {
    const auto armature = std::make_shared<const Armature>(*workspace_.tabs().rig());
    return ClipOperations(workspace_)
        .editOfSelectedValues([change, armature](const Channel& channel, KeyValue value) {
            if (auto* event = std::get_if<ClipEvent>(&value))
                event->value =
                    std::clamp(roundedTo(change(event->value), 4), -limits::coordinate, limits::coordinate);
            else if (auto* number = std::get_if<double>(&value))
                *number = storedNumber(*armature, channel, change(restNumber(*armature, channel) + *number));
            return value;
        });
}

void KeyFields::renameEvents(const QString& name) {
    if (name.trimmed().isEmpty()) {
        workspace_.notices().show(tr("A name cannot be empty."));
        return;
    }
    const std::string newName = name.trimmed().toStdString();
    workspace_.document().apply(tr("Rename event"), [&, rig = workspace_.tabs().rig()->id](Project& project) {
        std::set<std::string> oldNames;
        changeKeys(*project.rigs.edit(rig)->clips.edit(workspace_.tabs().clip()->id),
                   workspace_.rigEditing().selectedKeys(), [&](Key& key) {
                       if (auto* event = std::get_if<ClipEvent>(&key.value))
                           oldNames.insert(std::exchange(event->name, newName));
                   });
        for (const std::string& oldName : oldNames)
            followRenamedEvent(project, rig, oldName, newName);
    });
}

void KeyFields::refresh() {
    const KeySet keys = workspace_.rigEditing().selectedKeys();
    std::set<AnimatedProperty> properties;
    for (const KeyRef& key : keys)
        properties.insert(key.channel.property);
    const std::optional<AnimatedProperty> property =
        properties.size() == 1 ? std::optional(*properties.begin()) : std::nullopt;
    const auto valueOf = [&](const KeyRef& key) { return findKey(*workspace_.tabs().clip(), key)->value; };

    eventName_->setVisible(property == AnimatedProperty::Event);
    if (property == AnimatedProperty::Event) {
        std::set<std::string> names;
        for (const KeyRef& key : keys)
            names.insert(std::get<ClipEvent>(valueOf(key)).name);
        eventName_->setPlaceholderText(names.size() == 1 ? QString() : tr("Mixed"));
        eventName_->showText(names.size() == 1 ? toQt(*names.begin()) : QString());
    }
    switch_->setVisible(property && isSwitch(*property));
    if (property && isSwitch(*property)) {
        switch_->setText(translated(choiceOf(*property).label));
        switch_->setChecked(
            std::ranges::all_of(keys, [&](const KeyRef& key) { return std::get<bool>(valueOf(key)); }));
    }
    showNumber(keys, property);
    showEasing(keys);
}

void KeyFields::showNumber(const KeySet& keys, std::optional<AnimatedProperty> property) {
    if (property && std::holds_alternative<double>(blankValue(*property)) && !numbers_.contains(*property)) {
        numbers_[*property] = addNumberField(keyValueInfo(*property));
        numbers_[*property]->setToolTip(tr("The value of the selected keys"));
    }
    NumberField* shown = property == AnimatedProperty::Event ? eventValue_ : nullptr;
    eventValue_->setVisible(shown != nullptr);
    eventValueLabel_->setVisible(shown != nullptr);
    for (const auto& [own, field] : numbers_) {
        field->setVisible(own == property);
        shown = own == property ? field : shown;
    }
    if (!shown)
        return;
    const Armature armature(*workspace_.tabs().rig());
    std::set<double> values;
    for (const KeyRef& key : keys) {
        const KeyValue& value = findKey(*workspace_.tabs().clip(), key)->value;
        const auto* event = std::get_if<ClipEvent>(&value);
        values.insert(event ? event->value : restNumber(armature, key.channel) + numberOf(value));
    }
    shown->setMixed(values.size() > 1);
    shown->showValue(values.size() > 1 ? std::nullopt : std::optional(*values.begin()));
}

void KeyFields::showEasing(const KeySet& keys) {
    const std::optional<Easing> current =
        keys.empty() ? std::nullopt : commonEasing(*workspace_.tabs().clip(), keys);
    std::vector<ChoiceBox::Entry> entries;
    for (const Choice<Easing>& easing : Choices<Easing>::all)
        entries.push_back({translated(easing.label), current == easing.value, [this, value = easing.value] {
                               ClipOperations(workspace_).setEasing(workspace_.rigEditing().selectedKeys(), value);
                           }});
    easings_->showEntries(entries);
    easings_->setEnabled(!keys.empty());
    easings_->setVisible(keys.empty() || std::ranges::any_of(keys, [](const KeyRef& key) {
                             return isEased(key.channel.property);
                         }));
}

} // namespace diorama
