#include "editor/inspector/entity_layout_rows.h"

#include "model/project/objects/object_parts.h"

namespace diorama {

void addRenderModeRows(Form& form, const Lens<EntityType>& type) {
    addField(form, type, fieldOf(&EntityType::renderMode));
    addField(form, type, fieldOf(&EntityType::leadingBorders));
    addField(form, type, fieldOf(&EntityType::trailingBorders));
}

void addPivotRows(Form& form, const Lens<EntityType>& type) {
    const FieldInfo info = fieldOf(&EntityType::pivot).info;
    const Lens<std::optional<Vec2>> pivot = memberOf(type, &EntityType::pivot);
    auto* box = new ChoiceBox(labelOf(info));
    form.onRefresh([&form, box, info, pivot] {
        std::vector<ChoiceBox::Entry> entries;
        const auto add = [&](const QString& text, const std::optional<Vec2>& value) {
            entries.push_back({text, pivot.read() == std::vector{value},
                               [&form, info, pivot, value] { setThrough(form, info, pivot, value); }});
        };
        add(Form::tr("Not set"), std::nullopt);
        QStringList names{Form::tr("Top left"),    Form::tr("Top"),    Form::tr("Top right"),
                          Form::tr("Left"),        Form::tr("Centre"), Form::tr("Right"),
                          Form::tr("Bottom left"), Form::tr("Bottom"), Form::tr("Bottom right")};
        CellRange{{}, {3, 3}}.forEach([&](Vec2i place) { add(names.takeFirst(), toVec2(place) / 2); });
        if (std::ranges::none_of(entries, &ChoiceBox::Entry::isCurrent))
            entries.push_back({Form::tr("Custom"), true, {}});
        box->showEntries(entries);
    });
    addFieldRow(form, info, box, {});
    const Lens<Vec2> point =
        pivot.part<Vec2>([](std::optional<Vec2>& value) { return value ? &*value : nullptr; });
    form.addRow({}, translated(info.help), makeEditor(form, info, point),
                [point] { return !point.read().empty(); });
}

void addTagsRow(Form& form, const Lens<EntityType>& type) {
    const auto read = [type] {
        std::vector<std::string> texts;
        for (const EntityType& each : type.read()) {
            QStringList tags;
            for (const std::string& tag : each.tags)
                tags << toQt(tag);
            texts.push_back(tags.join(", ").toStdString());
        }
        return texts;
    };
    const auto write = [type](Project& project, const Lens<std::string>::Change& change) {
        std::string text;
        change(text);
        std::vector<std::string> tags;
        for (const QString& tag : toQt(text).split(','))
            if (!tag.trimmed().isEmpty())
                tags.push_back(tag.trimmed().toStdString());
        type.change(project, [&](EntityType& each) { each.tags = tags; });
    };
    const FieldInfo info = fieldOf(&EntityType::tags).info;
    form.addRow(labelOf(info), translated(info.help) + ' ' + Form::tr("Separate them with commas."),
                makeEditor(form, info, Lens<std::string>(read, write)));
}

Lens<Object> resizedAboutPivots(const Lens<Object>& objects) {
    return {[objects] { return objects.read(); },
            [objects](Project& project, const Lens<Object>::Change& change) {
                objects.change(project, [&](Object& object) {
                    const Vec2 before = drawnSizeOf(object);
                    change(object);
                    const EntityType* type = project.entityTypes.find(object.entity);
                    if (type && type->pivot && sizeOf(object) && *sizeOf(object) != before)
                        object.at =
                            roundedTo(frameOf(object).map(scaled(before - *sizeOf(object), *type->pivot)), 4);
                });
            }};
}

} // namespace diorama
