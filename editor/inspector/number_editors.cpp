#include "editor/inspector/editors.h"
#include "editor/widgets/number_field.h"

namespace diorama {
namespace {

template <class Number>
NumberField* makeNumberField(Form& form, const FieldInfo& info, const Lens<Number>& lens) {
    constexpr bool isWhole = std::is_same_v<Number, int>;
    using Plain = std::conditional_t<isWhole, int, double>;
    auto* field = new NumberField(info, isWhole ? NumberField::Kind::Whole : NumberField::Kind::Fractional);
    Workspace& workspace = form.workspace();
    const auto editThatSets = [lens](double value) -> Edit {
        return [lens, value](Project& project) {
            lens.change(project, [&](Number& old) { old = static_cast<Plain>(value); });
        };
    };
    const auto editThatAdds = [lens, info](double change) -> Edit {
        return [lens, info, change](Project& project) {
            lens.change(project, [&](Number& old) {
                // A number that is not set stays so.
                if (const std::optional<Plain> value = old)
                    old = static_cast<Plain>(changedWithinRange(*value, change, info));
            });
        };
    };
    const auto drag = std::make_shared<std::optional<Gesture>>();
    const auto updateDrag = [&workspace, info, drag](const Edit& edit) {
        if (!*drag)
            drag->emplace(workspace.document(), changeLabel(info));
        (*drag)->update(edit);
    };
    QObject::connect(field, &NumberField::valueEntered, field, [&workspace, info, editThatSets](double value) {
        workspace.document().apply(changeLabel(info), editThatSets(value));
    });
    QObject::connect(field, &NumberField::steppedBy, field, [&workspace, info, editThatAdds](double change) {
        workspace.document().apply(changeLabel(info), editThatAdds(change));
    });
    QObject::connect(field, &NumberField::dragged, field,
                     [updateDrag, editThatSets](double value) { updateDrag(editThatSets(value)); });
    QObject::connect(field, &NumberField::draggedBy, field,
                     [updateDrag, editThatAdds](double change) { updateDrag(editThatAdds(change)); });
    QObject::connect(field, &NumberField::dragEnded, field, [drag](bool keep) {
        if (*drag && keep)
            (*drag)->commit();
        drag->reset();
    });
    QObject::connect(field, &NumberField::refused, &workspace.notices(), &Notices::show);
    form.onRefresh([field, lens] {
        const std::optional<Number> value = lens.common();
        field->setPlaceholderText(value ? Form::tr("Not set") : Form::tr("Mixed"));
        field->setMixed(!value);
        field->showValue(value ? std::optional<double>(*value) : std::nullopt);
    });
    return field;
}

template <class Pair>
QWidget* makePairEditor(Form& form, const FieldInfo& info, const Lens<Pair>& lens) {
    NumberField* x = makeNumberField(form, info, memberOf(lens, &Pair::x));
    NumberField* y = makeNumberField(form, info, memberOf(lens, &Pair::y));
    x->setAccessibleName(Form::tr("%1 x").arg(labelOf(info)));
    y->setAccessibleName(Form::tr("%1 y").arg(labelOf(info)));
    x->setUnitShown(info.unit != Unit::PixelsPerTick);
    return sideBySide({x, y});
}

} // namespace

QWidget* makeEditor(Form& form, const FieldInfo& info, const Lens<double>& lens) {
    return makeNumberField(form, info, lens);
}

QWidget* makeEditor(Form& form, const FieldInfo& info, const Lens<int>& lens) {
    return makeNumberField(form, info, lens);
}

QWidget* makeEditor(Form& form, const FieldInfo& info, const Lens<std::optional<double>>& lens) {
    NumberField* field = makeNumberField(form, info, lens);
    QObject::connect(field, &NumberField::cleared, field,
                     [&form, info, lens] { setThrough(form, info, lens, std::optional<double>()); });
    return field;
}

QWidget* makeEditor(Form& form, const FieldInfo& info, const Lens<Vec2>& lens) {
    return makePairEditor(form, info, lens);
}

QWidget* makeEditor(Form& form, const FieldInfo& info, const Lens<Vec2i>& lens) {
    return makePairEditor(form, info, lens);
}

} // namespace diorama
