#include "editor/shell/launch.h"

#include "editor/shell/main_window.h"

#include <QApplication>

namespace diorama {

int runEditor(const QString& file) {
    MainWindow window;
    if (!file.isEmpty())
        window.files().open(file);
    window.show();
    return QApplication::exec();
}

} // namespace diorama
