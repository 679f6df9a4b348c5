#include "editor/shell/launch.h"

#include "editor/shell/main_window.h"
#include "editor/shell/recovery.h"
#include "editor/widgets/theme.h"

#include <QApplication>

namespace diorama {

int runEditor(const QString& file) {
    // Before any widget is made, so that all take its font.
    applyTheme(Theme::Kind::Dark);
    MainWindow window;
    if (!file.isEmpty())
        window.files().open(file);
    window.show();
    offerUnsavedWork(window.files(), &window);
    // A replay would take the place of work that was just recovered, so it waits for the next start.
    if (!window.workspace().document().isModified())
        offerJournal(window.files(), &window);
    return QApplication::exec();
}

} // namespace diorama
