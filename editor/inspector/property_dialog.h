#pragma once

#include "model/project/property.h"

#include <optional>

class QWidget;

namespace diorama {

struct PropertyAnswer {
    bool accepted = false;
    /// Empty if the user chose to remove it.
    std::optional<Property> property;
};

/// Asks for a property's name, type and options. `existing` is null for a new one.
PropertyAnswer askForProperty(QWidget* window, const Property* existing, const Properties& others);

/// The definition, with the old value if that still fits.
Property redefined(const Property& old, const Property& definition);

} // namespace diorama
