#include "editor/inspector/property_rows.h"

#include "editor/inspector/cards.h"
#include "editor/inspector/editors.h"
#include "editor/inspector/property_dialog.h"
#include "editor/inspector/property_editors.h"
#include "model/core/text.h"
#include "model/edit/objects/entities.h"
#include "model/edit/objects/property_edits.h"

#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace diorama {
namespace {

struct PropertyOwner {
    Lens<Properties> lens;
    PropertyRole role = PropertyRole::Shared;
    /// Returns the entity type that declares some of the properties, or null if there is none.
    std::function<const EntityType*()> type;
    /// Returns true if any selected thing overrides the field.
    std::function<bool(const PropertyId&)> overrides;
};

/// Returns the properties that all selected things have, with the values of the first thing.
std::vector<Property> commonProperties(const Lens<Properties>& lens) {
    const std::vector<Properties> all = lens.read();
    std::vector<Property> common;
    for (const Property& property : all.empty() ? Properties() : all[0])
        if (std::ranges::all_of(all, [&](const Properties& own) {
                return own.find(property.id) && own.find(property.id)->hasTypeOf(property);
            }))
            common.push_back(property);
    return common;
}

/// Returns a property's limits in words, or nothing if it has none.
QStringList describeLimits(const Property& property) {
    QStringList limits;
    if (property.min)
        limits << Form::tr("at least %1").arg(toQt(numberText(*property.min)));
    if (property.max)
        limits << Form::tr("at most %1").arg(toQt(numberText(*property.max)));
    if (property.isList && property.minItems > 0)
        limits << Form::tr("%1 or more items").arg(property.minItems);
    if (property.isList && property.maxItems > 0)
        limits << Form::tr("%1 or fewer items").arg(property.maxItems);
    return limits;
}

/// Shows the dialog that changes or removes a property. If `id` is empty, the dialog adds a new property.
void editPropertyDefinition(Form& form, const PropertyOwner& owner, const PropertyId& id) {
    const Properties all = owner.lens.read().at(0);
    const PropertyDialogResult answer = askForProperty(form.window(), all.find(id), all);
    if (!answer.accepted)
        return;
    changeThrough(form.workspace().document(),
                  id.empty()        ? Form::tr("Add property")
                  : answer.property ? Form::tr("Change property")
                                    : Form::tr("Remove property"),
                  owner.lens, [&](Properties& properties) {
                      Property* old = properties.edit(id);
                      if (!answer.property)
                          properties.remove(id);
                      else if (old)
                          *old = redefined(*old, *answer.property);
                      else if (!properties.find(answer.property->id))
                          properties.append(*answer.property);
                  });
}

QWidget* makeEditOrRevertButton(Form& form, const PropertyOwner& owner, const PropertyId& id) {
    if (!owner.type() || !owner.type()->properties.find(id))
        return makeIconButton("edit", Form::tr("Rename %1, change its type or remove it").arg(toQt(id)),
                              [&form, owner, id] { editPropertyDefinition(form, owner, id); });
    QToolButton* revert =
        makeIconButton("revert", Form::tr("Use the default %1").arg(toQt(id)), [&form, owner, id] {
            changeThrough(form.workspace().document(), Form::tr("Use default"), owner.lens,
                          [&](Properties& properties) { properties.remove(id); });
        });
    form.onRefresh([revert, owner, id] { revert->setEnabled(owner.overrides(id)); });
    return revert;
}

void addProperty(Form& form, const PropertyOwner& owner, const Property& property) {
    const PropertyId id = property.id;
    const QString name = toQt(id);
    const Lens<Property> lens =
        owner.lens.part<Property>([id](Properties& properties) { return properties.edit(id); });
    QWidget* editor = nullptr;
    if (property.isList) {
        editor = makeTextButton("add", canAddItem(property) ? Form::tr("Add item") : Form::tr("List is full"),
                                [&form, lens] {
                                    changeThrough(form.workspace().document(), Form::tr("Add item"), lens,
                                                  [](Property& list) { addItem(list); });
                                });
        editor->setEnabled(canAddItem(property));
        editor->setAccessibleName(Form::tr("Add to %1").arg(name));
    } else {
        editor = makePropertyEditor(form, lens, std::nullopt, name, owner.role == PropertyRole::InLevel);
    }
    QLabel* label = form.addRow(
        form.fontMetrics().elidedText(name, Qt::ElideRight, 86),
        plainTooltip(
            (QStringList{name, translated(kindTitle(property.content))} + describeLimits(property)).join(" · ")),
        sideBySide({editor, makeEditOrRevertButton(form, owner, id)}));
    form.onRefresh([label, owner, id] {
        setTextStyle(*label, owner.type() && owner.overrides(id) ? TextStyle::Heading : TextStyle::Muted);
    });
    for (std::size_t index = 0; property.isList && index < itemCountOf(property); ++index) {
        const QString number = QString::number(index + 1);
        QToolButton* remove =
            makeIconButton("remove", Form::tr("Remove %1 %2").arg(name, number), [&form, lens, index] {
                changeThrough(form.workspace().document(), Form::tr("Remove item"), lens,
                              [index](Property& list) { removeItem(list, index); });
            });
        remove->setEnabled(canRemoveItem(property));
        form.addRow(number, {},
                    sideBySide({makePropertyEditor(form, lens, index, name + ' ' + number,
                                                   owner.role == PropertyRole::InLevel),
                                remove}))
            ->setIndent(14);
    }
    if (property.isList && owner.role != PropertyRole::Fields &&
        itemCountOf(property) < static_cast<std::size_t>(property.minItems))
        form.addNote(
            [name, count = property.minItems] {
                return Form::tr("“%1” needs %2 or more items.").arg(name).arg(count);
            },
            TextStyle::Error);
}

void addRows(Form& form, const PropertyOwner& owner) {
    const bool areFields = owner.role == PropertyRole::Fields;
    form.addHeading(areFields ? Form::tr("Fields and their defaults") : Form::tr("Properties"));
    const auto shape = [owner] {
        QStringList parts;
        for (const Property& property : commonProperties(owner.lens)) {
            for (const int item : property.emptyItems)
                parts << QString::number(item);
            parts << describeLimits(property) << toQt(property.id) << toQt(kindKey(property.content))
                  << (property.isList ? QString::number(itemCountOf(property)) : QString())
                  << QString::number(static_cast<int>(owner.type() && owner.type()->properties.find(property.id)));
        }
        return parts;
    };
    form.addSection(shape, [owner](Form& section) {
        for (const Property& property : commonProperties(owner.lens))
            addProperty(section, owner, property);
    });
    form.addFullWidth(makeTextButton("add", areFields ? Form::tr("Add field") : Form::tr("Add property"),
                                     [&form, owner] { editPropertyDefinition(form, owner, {}); }));
}

} // namespace

void addPropertyRows(Form& form, const Lens<Properties>& lens, PropertyRole role) {
    addRows(form, {lens, role, [] { return nullptr; }, {}});
}

void addObjectPropertyRows(Form& form) {
    const Workspace& workspace = form.workspace();
    const Lens<Object> objects = objectsLens(workspace);
    const Lens<Properties> shown{
        [&workspace, objects] {
            std::vector<Properties> all;
            for (const Object& object : objects.read())
                all.push_back(
                    withDefaults(object.properties, workspace.project().entityTypes.find(object.entity)));
            return all;
        },
        [objects](Project& project, const Lens<Properties>::Change& edit) {
            objects.change(project, [&](Object& object) {
                const EntityType* type = project.entityTypes.find(object.entity);
                Properties properties = withDefaults(object.properties, type);
                edit(properties);
                object.properties = overridesAmong(properties, object.properties, type);
            });
        }};
    addRows(form, {shown, PropertyRole::InLevel,
                   [&workspace, objects] {
                       return workspace.project().entityTypes.find(
                           memberOf(objects, &Object::entity).common().value_or(EntityTypeId()));
                   },
                   [objects](const PropertyId& id) {
                       return std::ranges::any_of(objects.read(), [&](const Object& object) {
                           return object.properties.find(id) != nullptr;
                       });
                   }});
}

} // namespace diorama
