#pragma once

#include <QApplication>

namespace diorama {

/// Keeps the editor alive when memory runs out. An edit works on a copy of the project, so one that fails half way
/// has changed nothing.
class EditorApplication : public QApplication {
    Q_OBJECT

public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override;

signals:
    void ranOutOfMemory();
};

} // namespace diorama
