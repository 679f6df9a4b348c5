#pragma once

#include "model/project/property.h"

// These edits keep a property within its limits, and keep track of its empty items.
namespace diorama {

/// Returns the length of a list.
std::size_t itemCountOf(const Property& property);
bool canAddItem(const Property& property);
bool canRemoveItem(const Property& property);

/// Adds a copy of the last item to a list, unless the list is full.
void addItem(Property& property);
/// Removes an item from a list, unless the list would be too short.
void removeItem(Property& property, std::size_t item);
/// Gives an empty item a value.
void fillItem(Property& property, std::size_t item);
/// Moves each of the property's numbers into its range.
void clampToLimits(Property& property);

} // namespace diorama
