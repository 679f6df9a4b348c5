#pragma once

#include "editor/inspector/pages.h"

#include <QTimer>

class QScrollArea;

namespace diorama {

/// Shows and edits what is selected.
class Inspector : public QWidget {
    Q_OBJECT
public:
    explicit Inspector(Workspace& workspace);

    /// Puts the keyboard in the name of what is selected.
    void startRenaming();

private:
    void refresh();
    void replacePage();

    Workspace& workspace_;
    QLabel* title_;
    QToolButton* remove_;
    QScrollArea* scroll_;
    Form* page_ = nullptr;
    PageShape shape_;
    QTimer resting_;
};

} // namespace diorama
