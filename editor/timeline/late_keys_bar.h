#pragma once

#include "editor/document/workspace.h"

#include <QFrame>

class QLabel;

namespace diorama {

/// A bar that appears while keys lie after the current clip's end, and offers the ways to deal with them.
class LateKeysBar : public QFrame {
    Q_OBJECT

public:
    explicit LateKeysBar(Workspace& workspace);

private:
    void refresh();

    Workspace& workspace_;
    QLabel* text_;
};

} // namespace diorama
