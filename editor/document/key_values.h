#pragma once

#include "model/rig/armature.h"

#include <QString>

// A numeric key stores a change from the rest pose, but the window always shows the sum of the two, as the
// Inspector does.
namespace diorama {

/// Returns the rest pose's value for a numeric channel, or 0 if the rig lacks the channel's owner.
double restNumber(const Armature& armature, const Channel& channel);

/// Returns the unit and the range of a numeric property's shown value.
FieldInfo keyValueInfo(AnimatedProperty property);

/// Returns the value that a key must store to show `shown`, limited to the property's range.
double storedNumber(const Armature& armature, const Channel& channel, double shown);

/// Returns a shown value with its unit, such as "12.5°".
QString keyValueText(AnimatedProperty property, double shown);

} // namespace diorama
