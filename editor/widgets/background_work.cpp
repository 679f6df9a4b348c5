#include "editor/widgets/background_work.h"

#include "editor/widgets/controls.h"

#include <QProgressDialog>
#include <QTimer>

namespace diorama {

bool waitWithProgress(QWidget* window, const QString& label,
                      const std::function<bool(std::chrono::milliseconds)>& isDone) {
    using namespace std::chrono_literals;
    if (isDone(400ms))
        return true;
    QProgressDialog dialog(window);
    dialog.setLabel(makeLabel(label));
    dialog.setRange(0, 0);
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
        if (isDone(0ms))
            dialog.accept();
    });
    poll.start(20ms);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace diorama
