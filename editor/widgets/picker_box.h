#pragma once

#include "editor/widgets/choice_box.h"

namespace diorama {

/// A `ChoiceBox` for entries that create something or open a dialog. The arrow keys open its list, so that they
/// do not choose each entry that they pass. The list is as wide as its longest entry.
class PickerBox : public ChoiceBox {
public:
    using ChoiceBox::ChoiceBox;

    void showPopup() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace diorama
