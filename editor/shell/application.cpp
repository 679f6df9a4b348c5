#include "editor/shell/application.h"

namespace diorama {

bool EditorApplication::notify(QObject* receiver, QEvent* event) {
    try {
        return QApplication::notify(receiver, event);
    } catch (const std::bad_alloc&) {
        emit ranOutOfMemory();
        return true;
    }
}

} // namespace diorama
