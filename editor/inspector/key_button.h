#pragma once

#include "editor/inspector/form.h"

namespace diorama {

/// Returns `editor` with a key button beside it. The button is lit while the properties of what is selected have
/// keys at the playhead. A click sets those keys, or removes them if it is lit. `label` names the properties.
QWidget* withKeyButton(Form& form, const QString& label, QWidget* editor,
                       const std::vector<AnimatedProperty>& properties);

} // namespace diorama
