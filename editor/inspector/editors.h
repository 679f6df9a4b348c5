#pragma once

#include "editor/inspector/form.h"
#include "editor/inspector/selection_lenses.h"
#include "editor/widgets/choice_box.h"
#include "render/qt_types.h"

#include <set>

// An editor control for each type of field, and the functions that build Inspector rows from a `Schema`.
namespace diorama {

inline QString labelOf(const FieldInfo& info) {
    return translated(info.label);
}

/// Returns the name of the undo step that changes a field.
QString changeLabel(const FieldInfo& info);

/// Sets a field to `value` in every selected thing, as one undo step.
template <class Value>
void setThrough(Form& form, const FieldInfo& info, const Lens<Value>& lens, const Value& value) {
    form.workspace().document().apply(
        changeLabel(info), [&](Project& project) { lens.change(project, [&](Value& old) { old = value; }); });
}

QWidget* makeEditor(Form& form, const FieldInfo& info, const Lens<double>& lens);
QWidget* makeEditor(Form& form, const FieldInfo& info, const Lens<int>& lens);
QWidget* makeEditor(Form& form, const FieldInfo& info, const Lens<std::optional<double>>& lens);
QWidget* makeEditor(Form& form, const FieldInfo& info, const Lens<Vec2>& lens);
QWidget* makeEditor(Form& form, const FieldInfo& info, const Lens<Vec2i>& lens);
QWidget* makeEditor(Form& form, const FieldInfo& info, const Lens<bool>& lens);
QWidget* makeEditor(Form& form, const FieldInfo& info, const Lens<std::string>& lens);
QWidget* makeEditor(Form& form, const FieldInfo& info, const Lens<Color>& lens);
QWidget* makeEditor(Form& form, const FieldInfo& info, const Lens<Seed>& lens);
QWidget* makeEditor(Form& form, const FieldInfo& info, const Lens<ImagePath>& lens);
QWidget* makeEditor(Form& form, const FieldInfo& info, const Lens<std::optional<Color>>& lens);
QWidget* makeEditor(Form& form, const FieldInfo& info, const Lens<std::optional<Picture>>& lens);
QWidget* makeFileEditor(Form& form, const FieldInfo& info, const Lens<ImagePath>& lens,
                        QString (*ask)(QWidget*, const QString&));

template <HasChoices Enum>
QWidget* makeEditor(Form& form, const FieldInfo& info, const Lens<Enum>& lens) {
    auto* box = new ChoiceBox(labelOf(info));
    form.onRefresh([&form, box, info, lens] {
        const std::optional<Enum> current = lens.common();
        std::vector<ChoiceBox::Entry> entries;
        for (const Choice<Enum>& choice : Choices<Enum>::all)
            entries.push_back(
                {translated(choice.label), current == choice.value,
                 [&form, info, lens, value = choice.value] { setThrough(form, info, lens, value); }});
        box->showEntries(entries);
    });
    return box;
}

/// Creates a combo box that offers the ids that `choices` returns. An empty id is shown as "None".
template <class Kind>
QWidget* makeIdEditor(Form& form, const FieldInfo& info, const Lens<Id<Kind>>& lens,
                      const std::function<std::vector<Id<Kind>>()>& choices) {
    auto* box = new ChoiceBox(labelOf(info));
    form.onRefresh([&form, box, info, lens, choices] {
        const std::optional<Id<Kind>> current = lens.common();
        const std::vector<Id<Kind>> ids = choices();
        std::vector<ChoiceBox::Entry> entries;
        for (const Id<Kind>& id : ids)
            entries.push_back({id.empty() ? Form::tr("None") : toQt(id), current == id,
                               [&form, info, lens, id] { setThrough(form, info, lens, id); }});
        if (current && std::ranges::find(ids, *current) == ids.end())
            entries.push_back(
                {current->empty() ? Form::tr("None") : Form::tr("%1 (missing)").arg(toQt(*current)), true, {}});
        box->showEntries(entries);
    });
    return box;
}

template <class Kind>
QWidget* makeEditor(Form& form, const FieldInfo& info, const Lens<Id<Kind>>& lens) requires requires(Id<Kind> id) {
    candidatesFor(form.workspace(), id);
}
{
    return makeIdEditor<Kind>(form, info, lens, [&form, lens] {
        std::vector<Id<Kind>> ids = candidatesFor(form.workspace(), lens.common().value_or(Id<Kind>()));
        ids.insert(ids.begin(), Id<Kind>());
        return ids;
    });
}

/// Adds a row with the field's label and help text.
void addFieldRow(Form& form, const FieldInfo& info, QWidget* editor, const Form::Condition& isShown);

/// Returns a condition that holds while `applies` is true for every selected thing.
template <class Owner>
Form::Condition whileAll(const Lens<Owner>& owner, bool (*applies)(const Owner&)) {
    return [owner, applies] { return owner.allSatisfy(applies); };
}

template <class Owner, class Value>
void addField(Form& form, const Lens<Owner>& owner, const Field<Owner, Value>& field,
              const Form::Condition& isShown = {}) {
    addFieldRow(form, field.info, makeEditor(form, field.info, memberOf(owner, field.member)),
                field.applies ? whileAll(owner, field.applies) : isShown);
}

using FieldKeys = std::set<std::string_view>;

/// Adds a row for each field in the `Schema` of `Owner` that has an editor control. The `id` field gets no row,
/// and neither do the `skipped` fields.
template <class Owner>
void addFields(Form& form, const Lens<Owner>& owner, const FieldKeys& skipped = {}) {
    forEachField<Owner>([&]<class Value>(const Field<Owner, Value>& field) {
        if (!field.info.inInspector || field.info.key == idKey || skipped.contains(field.info.key))
            return;
        if constexpr (Record<Value>)
            addFields(form, memberOf(owner, field.member), skipped);
        else if constexpr (requires(const Lens<Value>& lens) { makeEditor(form, field.info, lens); })
            addField(form, owner, field);
    });
}

} // namespace diorama
