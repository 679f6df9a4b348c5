#pragma once

#include "editor/document/auto_rule_editing.h"
#include "editor/inspector/pages.h"

#include <QTimer>

class QScrollArea;

namespace diorama {

/// The panel that shows and edits the fields of the selection.
class Inspector : public QWidget {
    Q_OBJECT
public:
    explicit Inspector(Workspace& workspace);

    /// Moves the keyboard focus to the Name field of the selection.
    void startRenaming();
    /// Scrolls the page so that the heading with this text is at the top.
    void scrollToHeading(const QString& text);
    /// Returns whether the page shows something that is hard to edit in a short panel.
    bool needsRoom() const;

signals:
    /// Emitted soon after rows were added to the page or removed from it.
    void rowsChanged();

private:
    void requestRefresh();
    void refresh();
    void replacePage();
    void removeShown();

    Workspace& workspace_;
    QLabel* title_;
    QToolButton* remove_;
    QScrollArea* scroll_;
    Form* page_ = nullptr;
    PageSignature signature_;
    AutoRuleEditing::Page autoRulePage_ = AutoRuleEditing::Page::None;
    QTimer debounce_;
};

} // namespace diorama
