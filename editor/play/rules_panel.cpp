#include "editor/play/rules_panel.h"

#include "editor/document/rule_text.h"
#include "editor/play/rule_marks.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/theme.h"
#include "model/core/text.h"
#include "model/replay/rule_names.h"
#include "model/sim/state/rule_queries.h"
#include "render/qt_types.h"

#include <QBoxLayout>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSettings>
#include <QTreeWidget>

#include <algorithm>
#include <cmath>

namespace diorama {

namespace {

constexpr const char* rulesPanelKey = "play/rulesPanel";
/// A variable that has changed, and a rule that has run, stay highlighted for this long.
constexpr int highlightTicks = 45;
/// The roles in which a row of rules keeps its tick and the index of its history.
constexpr int ruleTickRole = Qt::UserRole;
constexpr int ruleHistoryRole = Qt::UserRole + 1;

QTreeWidget* makeRunList(const QString& name, const QStringList& columns) {
    auto* list = new QTreeWidget;
    list->setAccessibleName(name);
    list->setHeaderLabels(columns);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setIconSize({14, 14});
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A click takes no focus, so that the keys stay with the game.
    list->setFocusPolicy(Qt::TabFocus);
    list->header()->setStretchLastSection(false);
    list->header()->setMinimumSectionSize(0);
    return list;
}

void setRunListRows(QTreeWidget& list, int count) {
    while (list.topLevelItemCount() > count)
        delete list.topLevelItem(count);
    while (list.topLevelItemCount() < count)
        list.addTopLevelItem(new QTreeWidgetItem);
}

void setRunListCell(QTreeWidgetItem& row, int column, const QString& text, const QColor& color) {
    row.setForeground(column, color);
    if (row.text(column) == text)
        return;
    row.setText(column, text);
    row.setToolTip(column, plainTooltip(text));
}

/// One row of the list of rules.
struct RuleRow {
    std::size_t history = 0;
    /// The rule's last run up to the current tick. If there is none, it is the rule's first run after that tick.
    int tick = 0;
};

/// Returns the rules that have run, with the latest first. After a rewind, those that are still to run follow.
std::vector<RuleRow> ruleRowsOf(const RuleLog& log, int now) {
    constexpr std::size_t maxRows = 100;
    std::vector<RuleRow> rows;
    for (std::size_t index = 0; index < log.histories().size(); ++index) {
        const RuleHistory& history = log.histories()[index];
        const std::optional<int> last = history.lastUpTo(now);
        if (const std::optional<int> tick = last ? last : history.firstFrom(now))
            rows.push_back({index, *tick});
    }
    std::ranges::sort(rows, {}, [&](const RuleRow& row) {
        return std::tuple(row.tick > now, std::abs(row.tick - now), row.history);
    });
    rows.resize(std::min(rows.size(), maxRows));
    return rows;
}

} // namespace

RulesPanel::RulesPanel(PlayMode& play)
    : play_(play),
      isTurnedOn_(QSettings().value(rulesPanelKey, true).toBool()),
      variables_(makeRunList(tr("Variables in play"), {tr("Variable"), tr("Value")})),
      rules_(makeRunList(tr("Rules that ran"), {tr("Tick"), tr("Owner"), tr("Rule that ran"), tr("Runs"), {}})),
      faultLabel_(makeLabel({}, TextStyle::Error)) {
    setObjectName("runBar");
    setAttribute(Qt::WA_StyledBackground);
    hide();
    variables_->setFixedWidth(190);
    variables_->setSelectionMode(QAbstractItemView::NoSelection);
    variables_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    variables_->setColumnWidth(1, 72);
    rules_->header()->setSectionResizeMode(Sentence, QHeaderView::Stretch);
    for (const auto& [column, width] : {std::pair(Tick, 56), {Owner, 120}, {Runs, 54}, {Open, 26}})
        rules_->setColumnWidth(column, width);
    rules_->headerItem()->setToolTip(Tick, tr("The last tick in which the rule ran. Click a row to go there."));
    rules_->headerItem()->setToolTip(Runs, tr("The number of ticks in which the rule has run so far"));
    rules_->setContextMenuPolicy(Qt::CustomContextMenu);
    rules_->installEventFilter(this);

    QPushButton* openFault = makeTextButton("edit", tr("Open Rule"), [this] {
        const World& world = play_.run()->world();
        if (const std::optional<RuleAddress> address =
                ruleAddressOf(world.scene().project, world.fault().value().rule))
            play_.openRule(*address);
    });
    faultLabel_->setWordWrap(true);
    faultLabel_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    faultRow_ = sideBySide({faultLabel_, openFault});
    auto* right = new QVBoxLayout;
    right->addWidget(faultRow_);
    right->addWidget(rules_, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 2, 8, 2);
    layout->setSpacing(8);
    layout->addWidget(variables_);
    layout->addLayout(right, 1);

    refreshDelay_.setSingleShot(true);
    refreshDelay_.setInterval(100);
    connect(&refreshDelay_, &QTimer::timeout, this, &RulesPanel::refresh);
    connect(&play, &PlayMode::advanced, this, &RulesPanel::onRunChanged);
    connect(rules_, &QTreeWidget::itemPressed, this, [this](const QTreeWidgetItem* row, int column) {
        if (QGuiApplication::mouseButtons() == Qt::RightButton)
            return;
        if (column == Open)
            openRuleOf(row);
        else
            goTo(row);
    });
    connect(rules_, &QWidget::customContextMenuRequested, this, &RulesPanel::showMenu);
}

void RulesPanel::setTurnedOn(bool isOn) {
    isTurnedOn_ = isOn;
    QSettings().setValue(rulesPanelKey, isOn);
    onRunChanged();
}

bool RulesPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<const QKeyEvent*>(event) : nullptr;
    if (!key || !rules_->currentItem() || (key->key() != Qt::Key_Return && key->key() != Qt::Key_Enter))
        return false;
    if (key->modifiers().testFlag(Qt::ControlModifier))
        openRuleOf(rules_->currentItem());
    else
        goTo(rules_->currentItem());
    return true;
}

void RulesPanel::onRunChanged() {
    const Run* run = play_.run();
    const bool hasContent = run && (play_.hasRules() || !run->world().scene().project.variables.empty());
    // A fault is shown even if the panel is turned off, since nothing else leads to its rule.
    const bool isWanted = hasContent && (isTurnedOn_ || run->world().fault());
    const bool appears = isWanted && isHidden();
    if (appears) {
        // The list can measure a row only once it has one, and has its style.
        setRunListRows(*rules_, 1);
        rules_->topLevelItem(0)->setIcon(Open, icon("edit"));
        rules_->ensurePolished();
        const int rows = std::clamp(window()->height() / 170, 3, 9);
        setFixedHeight(rules_->header()->sizeHint().height() + rows * rules_->sizeHintForRow(0) +
                       2 * rules_->frameWidth() + layout()->contentsMargins().top() +
                       layout()->contentsMargins().bottom());
    }
    if (isWanted == isHidden())
        setVisible(isWanted);
    if (!isWanted || run->world().tick() == 0)
        watched_.clear();
    if (!isWanted)
        return;
    watchVariables();
    if (appears || play_.isPaused() || run->world().tick() == 0)
        refresh();
    else if (!refreshDelay_.isActive())
        refreshDelay_.start();
}

void RulesPanel::watchVariables() {
    const World& world = play_.run()->world();
    for (const Variable& variable : world.scene().project.variables) {
        const double value = variableValue(world.state(), variable);
        WatchedValue& known = watched_.try_emplace(variable.id, WatchedValue{value}).first->second;
        if (known.value != value)
            known = {value, world.tick()};
    }
}

void RulesPanel::refresh() {
    if (!play_.run() || isHidden())
        return;
    showVariables();
    showRules();
    const World& world = play_.run()->world();
    faultRow_->setVisible(world.fault().has_value());
    if (world.fault())
        faultLabel_->setText(
            tr("%1 starts rules without end, so the run has stopped.").arg(toQt(faultyRuleText(world))));
}

void RulesPanel::showVariables() {
    const World& world = play_.run()->world();
    const SharedList<Variable>& variables = world.scene().project.variables;
    variables_->setVisible(!variables.empty());
    setRunListRows(*variables_, static_cast<int>(variables.size()));
    int index = 0;
    for (const Variable& variable : variables) {
        QTreeWidgetItem& row = *variables_->topLevelItem(index++);
        const WatchedValue& known = watched_[variable.id];
        const bool hasChanged = known.changedAt && std::abs(world.tick() - *known.changedAt) < highlightTicks;
        const QColor color = hasChanged ? theme().warning : theme().text;
        setRunListCell(row, 0, toQt(variable.id), color);
        const double value = variableValue(world.state(), variable);
        setRunListCell(
            row, 1, value == std::round(value) ? QString::number(value, 'f', 0) : QString::number(value), color);
        row.setToolTip(1, toQt(numberText(value)));
        QFont weighted = font();
        weighted.setBold(hasChanged);
        row.setFont(1, weighted);
    }
}

void RulesPanel::showRules() {
    const RuleLog& log = play_.run()->recording().ruleLog();
    const int now = play_.run()->world().tick();
    const std::vector<RuleRow> rows = ruleRowsOf(log, now);
    const QVariant chosen =
        rules_->currentItem() ? rules_->currentItem()->data(Tick, ruleHistoryRole) : QVariant();
    setRunListRows(*rules_, std::max(1, static_cast<int>(rows.size())));
    if (rows.empty()) {
        QTreeWidgetItem& row = *rules_->topLevelItem(0);
        row.setData(Tick, ruleHistoryRole, {});
        for (const RuleColumn column : {Tick, Owner, Sentence, Runs, Open}) {
            setRunListCell(row, column, column == Sentence ? tr("No rule has run yet.") : QString(),
                           theme().mutedText);
            row.setIcon(column, {});
        }
    }
    int index = 0;
    for (const RuleRow& entry : rows) {
        const RuleHistory& history = log.histories()[entry.history];
        QTreeWidgetItem& row = *rules_->topLevelItem(index++);
        const QColor color = entry.tick > now ? theme().mutedText : theme().text;
        const bool isFresh = entry.tick <= now && now - entry.tick < highlightTicks;
        row.setData(Tick, ruleTickRole, entry.tick);
        row.setData(Tick, ruleHistoryRole, static_cast<int>(entry.history));
        setRunListCell(row, Tick, QString::number(entry.tick), isFresh ? theme().warning : color);
        setRunListCell(row, Owner, ruleOwnerLabel(history.address().owner), color);
        setRunListCell(row, Sentence, ruleSummary(history.rule()), color);
        setRunListCell(row, Runs, entry.tick > now ? tr("later") : QString::number(history.countUpTo(now)), color);
        row.setIcon(Owner, icon(ruleOwnerIcon(history.address().owner)));
        row.setIcon(Open, icon("edit"));
        row.setToolTip(Open, tr("Open this rule in the Inspector (Ctrl+Enter)"));
        // The chosen rule stays chosen when the rows change their order. The list must not scroll after it during
        // play.
        if (chosen == row.data(Tick, ruleHistoryRole) && rules_->currentItem() != &row) {
            rules_->setAutoScroll(play_.isPaused());
            rules_->setCurrentItem(&row);
            rules_->setAutoScroll(true);
        }
    }
}

void RulesPanel::goTo(const QTreeWidgetItem* row) {
    if (play_.run() && row->data(Tick, ruleHistoryRole).isValid())
        play_.seek(row->data(Tick, ruleTickRole).toInt());
}

void RulesPanel::openRuleOf(const QTreeWidgetItem* row) {
    if (const QVariant index = row->data(Tick, ruleHistoryRole); play_.run() && index.isValid()) {
        // The address is copied, because opening the rule may end the run.
        const RuleAddress address = play_.run()->recording().ruleLog().histories().at(index.toUInt()).address();
        play_.openRule(address);
    }
}

void RulesPanel::showMenu(QPoint at) {
    if (const QTreeWidgetItem* row = rules_->currentItem(); !row || !row->data(Tick, ruleHistoryRole).isValid())
        return;
    if (!play_.isPaused())
        play_.setPaused(true);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addCommand(*menu, "step", tr("Go to This Tick"), {}, [this] { goTo(rules_->currentItem()); });
    addCommand(*menu, "edit", tr("Open Rule"), {}, [this] { openRuleOf(rules_->currentItem()); });
    menu->popup(rules_->viewport()->mapToGlobal(at));
}

} // namespace diorama
