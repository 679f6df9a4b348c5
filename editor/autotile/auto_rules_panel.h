#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace diorama {

class AutoRuleList;
class ChoiceBox;

/// The panel that lists the rules of an auto-layer. The Inspector edits the selected ones.
class AutoRulesPanel : public QWidget {
    Q_OBJECT

public:
    explicit AutoRulesPanel(Workspace& workspace);

private:
    QWidget* makeStartPage();
    void refresh();

    Workspace& workspace_;
    AutoRuleEditing& editing_;
    ChoiceBox* layers_;
    AutoRuleList* list_;
    QLabel* advice_;
    QWidget* startButtons_ = nullptr;
    /// This takes the list's place while there are no rules.
    QWidget* startPage_;
    QToolButton* find_;
    QList<QWidget*> needRuleSet_;
    QList<QWidget*> needSelection_;
};

} // namespace diorama
