#include "model/edit/objects/property_edits.h"

namespace diorama {

namespace {

void clampItem(Property& property, std::size_t item) {
    TypedValue<double>* numbers = property.as<TypedValue<double>>();
    if (!numbers || property.isEmptyAt(item) || (property.isList && item >= numbers->values.size()))
        return;
    double& number = property.isList ? numbers->values[item] : numbers->value;
    number = std::max(number, property.min.value_or(number));
    number = std::min(number, property.max.value_or(number));
}

} // namespace

std::size_t itemCountOf(const Property& property) {
    return std::visit([](const auto& typed) { return typed.values.size(); }, property.content);
}

bool canAddItem(const Property& property) {
    return property.maxItems == 0 || itemCountOf(property) < static_cast<std::size_t>(property.maxItems);
}

bool canRemoveItem(const Property& property) {
    return itemCountOf(property) > static_cast<std::size_t>(property.minItems);
}

void addItem(Property& property) {
    if (!canAddItem(property))
        return;
    std::visit(
        [](auto& typed) { typed.values.push_back(typed.values.empty() ? typed.value : typed.values.back()); },
        property.content);
    fillItem(property, itemCountOf(property) - 1);
}

void removeItem(Property& property, std::size_t item) {
    if (item >= itemCountOf(property) || !canRemoveItem(property))
        return;
    std::visit(
        [item](auto& typed) { typed.values.erase(typed.values.begin() + static_cast<std::ptrdiff_t>(item)); },
        property.content);
    std::erase(property.emptyItems, static_cast<int>(item));
    for (int& empty : property.emptyItems)
        empty -= empty > static_cast<int>(item) ? 1 : 0;
}

void fillItem(Property& property, std::size_t item) {
    std::erase(property.emptyItems, static_cast<int>(item));
    clampItem(property, item);
}

void clampToLimits(Property& property) {
    for (std::size_t item = 0; item < (property.isList ? itemCountOf(property) : 1); ++item)
        clampItem(property, item);
}

} // namespace diorama
