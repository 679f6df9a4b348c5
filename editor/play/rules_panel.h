#pragma once

#include "editor/play/play_mode.h"

#include <QTimer>
#include <QWidget>

#include <map>

class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace diorama {

/// The panel below the run bar that shows a run's variables, and the rules that have just run.
class RulesPanel : public QWidget {
    Q_OBJECT
public:
    enum RuleColumn { Tick, Owner, Sentence, Runs, Open };

    explicit RulesPanel(PlayMode& play);

    /// Returns whether the user wants the panel. It still appears only during a run with rules or variables.
    bool isTurnedOn() const { return isTurnedOn_; }
    void setTurnedOn(bool isOn);
    /// Shows, hides or updates the panel. The owner calls this whenever the state of play has changed.
    void onRunChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// A variable's value when it was last looked at, and the tick at which it was last seen to change.
    struct WatchedValue {
        double value = 0;
        std::optional<int> changedAt{};
    };

    void watchVariables();
    void refresh();
    void showVariables();
    void showRules();
    void goTo(const QTreeWidgetItem* row);
    void openRuleOf(const QTreeWidgetItem* row);
    void showMenu(QPoint at);

    PlayMode& play_;
    bool isTurnedOn_;
    QTreeWidget* variables_;
    QTreeWidget* rules_;
    QLabel* faultLabel_;
    QWidget* faultRow_;
    std::map<VariableId, WatchedValue> watched_;
    /// While the game runs, the lists are filled only a few times a second.
    QTimer refreshDelay_;
};

} // namespace diorama
