#pragma once

#include "editor/document/document.h"

#include <QTreeWidget>

namespace diorama {

/// Every step that can be undone or redone. Choosing one goes to the project as it was after it.
class HistoryPanel : public QTreeWidget {
    Q_OBJECT

public:
    explicit HistoryPanel(Document& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Document& document_;
};

} // namespace diorama
