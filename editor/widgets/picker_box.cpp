#include "editor/widgets/picker_box.h"

#include <QAbstractItemView>
#include <QKeyEvent>

namespace diorama {

void PickerBox::showPopup() {
    constexpr int widest = 360;
    constexpr int scrollBarAndMargins = 28;
    view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + scrollBarAndMargins, widest));
    setMaxVisibleItems(28);
    ChoiceBox::showPopup();
}

void PickerBox::keyPressEvent(QKeyEvent* event) {
    const bool moves = event->key() >= Qt::Key_Home && event->key() <= Qt::Key_PageDown;
    if (moves || (!event->text().isEmpty() && event->text().front().isPrint()))
        showPopup();
    else
        ChoiceBox::keyPressEvent(event);
}

} // namespace diorama
