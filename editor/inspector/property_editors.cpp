#include "editor/inspector/property_editors.h"

#include "editor/inspector/cards.h"
#include "editor/inspector/editors.h"
#include "model/core/overloaded.h"
#include "model/edit/objects/property_edits.h"
#include "model/exchange/files.h"

#include <QFileDialog>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace diorama {
namespace {

template <class Kind>
Lens<decltype(Kind::value)> valueOf(const Lens<Property>& property, std::optional<std::size_t> item) {
    // One of several selected things may have this item empty, and is given the value too.
    const Lens<Property> filled{[property] { return property.read(); },
                                [property, item](Project& project, const Lens<Property>::Change& change) {
                                    property.change(project, [&](Property& each) {
                                        change(each);
                                        fillItem(each, item.value_or(0));
                                    });
                                }};
    return kindOf<Kind>(filled).template part<decltype(Kind::value)>([item](Kind& typed) {
        return !item ? &typed.value : *item < typed.values.size() ? &typed.values[*item] : nullptr;
    });
}

QWidget* makeChoiceEditor(Form& form, const FieldInfo& info, const Lens<std::string>& lens,
                          const Lens<ChoiceValue>& owner) {
    auto* box = new ChoiceBox(labelOf(info));
    form.onRefresh([&form, box, info, lens, owner] {
        const std::optional<std::string> current = lens.common();
        std::vector<std::string> options =
            owner.read().empty() ? std::vector<std::string>() : owner.read()[0].options;
        if (current && std::ranges::count(options, *current) == 0)
            options.push_back(*current);
        std::vector<ChoiceBox::Entry> entries;
        for (const std::string& option : options)
            entries.push_back({toQt(option), current == option,
                               [&form, info, lens, option] { setThrough(form, info, lens, option); }});
        box->showEntries(entries);
    });
    return box;
}

/// Returns a callback that sets the value after the user clicks on the canvas. It does not use the form, which may
/// have been deleted by then.
template <class Value>
std::function<void(const Value&)> setter(Workspace& workspace, const FieldInfo& info, const Lens<Value>& lens) {
    return [&workspace, label = changeLabel(info), lens](const Value& value) {
        workspace.document().apply(
            label, [&](Project& project) { lens.change(project, [&](Value& old) { old = value; }); });
    };
}

} // namespace

QWidget* makePropertyEditor(Form& form, const Lens<Property>& property, std::optional<std::size_t> item,
                            const QString& name, bool isInLevel) {
    FieldInfo info;
    info.label = form.storeText(name.toStdString());
    Workspace& workspace = form.workspace();
    const Property shown = property.read().at(0);
    if (shown.isEmptyAt(item.value_or(0))) {
        QPushButton* fill = makeTextButton("edit", Form::tr("Empty"), [&workspace, info, property, item] {
            changeThrough(workspace.document(), changeLabel(info), property,
                          [item](Property& each) { fillItem(each, item.value_or(0)); });
        });
        fill->setAccessibleName(Form::tr("Set %1").arg(name));
        fill->setToolTip(Form::tr("There is no value. Click to set one."));
        return fill;
    }
    if (shown.as<TypedValue<double>>()) {
        const FieldInfo widest = fieldOf(&TypedValue<double>::value).info;
        info.min = shown.min.value_or(widest.min);
        info.max = std::max(info.min, shown.max.value_or(widest.max));
    }
    const auto withPicker = [&](QWidget* editor, const PickRequest& request) {
        return sideBySide({editor, makeIconButton("target", Form::tr("Pick %1 on the canvas").arg(name),
                                                  [&workspace, request] { workspace.pick(request); })});
    };
    return std::visit(
        Overloaded{
            [&](const TypedValue<Flag>&) {
                return makeEditor(form, info, memberOf(valueOf<TypedValue<Flag>>(property, item), &Flag::on));
            },
            [&](const ChoiceValue&) {
                return makeChoiceEditor(form, info, valueOf<ChoiceValue>(property, item),
                                        kindOf<ChoiceValue>(property));
            },
            [&](const TypedValue<ImagePath>&) {
                return makeFileEditor(form, info, valueOf<TypedValue<ImagePath>>(property, item), askForFile);
            },
            [&](const TypedValue<Vec2>&) {
                const Lens<Vec2> lens = valueOf<TypedValue<Vec2>>(property, item);
                QWidget* editor = makeEditor(form, info, lens);
                return isInLevel ? withPicker(editor, {Form::tr("Click the position for “%1”").arg(name),
                                                       {},
                                                       setter(workspace, info, lens)})
                                 : editor;
            },
            [&](const TypedValue<ObjectId>&) -> QWidget* {
                const Lens<ObjectId> lens = valueOf<TypedValue<ObjectId>>(property, item);
                if (!isInLevel)
                    return makeLabel(Form::tr("Set in a level"), TextStyle::Muted);
                return withPicker(
                    makeEditor(form, info, lens),
                    {Form::tr("Click the object for “%1”").arg(name), setter(workspace, info, lens), {}});
            },
            [&]<class Item>(const TypedValue<Item>&) {
                return makeEditor(form, info, valueOf<TypedValue<Item>>(property, item));
            }},
        shown.content);
}

} // namespace diorama
