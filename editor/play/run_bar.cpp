#include "editor/play/run_bar.h"

#include "editor/document/rule_text.h"
#include "editor/play/rule_marks.h"
#include "editor/widgets/choice_box.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/theme.h"
#include "render/qt_types.h"

#include <QApplication>
#include <QBoxLayout>
#include <QGridLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

#include <set>

namespace diorama {

namespace {

constexpr double markRowHeight = 13;
constexpr double laneNameWidth = 40;
constexpr double ruleLaneHeight = 13;

/// Returns the icon, colour and name of the mark for a kind of event. The icon is empty for kinds that are not
/// shown.
std::tuple<QString, QColor, QString> markStyle(Event::Kind kind) {
    switch (kind) {
    case Event::Kind::Jumped:
        return {"up", theme().mutedText, InputStrip::tr("Jump")};
    case Event::Kind::Died:
        return {"collision-hazard", theme().danger, InputStrip::tr("Death")};
    case Event::Kind::Spawned:
        return {"add", QColor(0xb583ff), InputStrip::tr("Spawn")};
    case Event::Kind::Checkpoint:
    case Event::Kind::Lap:
        return {"checkpoint", QColor(0x2fb67c), InputStrip::tr("Checkpoint")};
    case Event::Kind::Finished:
        return {"goal", theme().warning, InputStrip::tr("Goal")};
    case Event::Kind::Hurt:
        return {"heart", theme().danger, InputStrip::tr("Hurt")};
    case Event::Kind::Defeated:
        return {"target", theme().warning, InputStrip::tr("Defeated")};
    case Event::Kind::Lost:
        return {"error", theme().danger, InputStrip::tr("Lost")};
    case Event::Kind::Touch:
    case Event::Kind::Contact:
    case Event::Kind::Arrived:
    case Event::Kind::Cleared:
    case Event::Kind::Caught:
    case Event::Kind::Collected:
    case Event::Kind::Clip:
    case Event::Kind::Respawned:
    case Event::Kind::Teleported:
    case Event::Kind::WaveCleared:
    case Event::Kind::ClipEnded:
    case Event::Kind::RuleRan:
        break;
    }
    return {};
}

/// Returns the buttons that get a lane: those that the game uses, and any others that were pressed.
std::vector<Button> buttonsIn(Input used, const Inputs& inputs) {
    unsigned bits = used.with(Button::Left).with(Button::Right).bits;
    for (const Input input : inputs)
        bits |= input.bits;
    std::vector<Button> buttons{Button::Left, Button::Right,  Button::Up,   Button::Down,
                                Button::Jump, Button::Action, Button::Dash, Button::Attack};
    std::erase_if(buttons, [&](Button button) { return (bits & Input::bitOf(button)) == 0; });
    return buttons;
}

} // namespace

InputStrip::InputStrip(PlayMode& play) : play_(play) {
    setAccessibleName(tr("Run timeline"));
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setMinimumWidth(160);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&play, &PlayMode::advanced, this, qOverload<>(&QWidget::update));
    connect(&play, &PlayMode::stateChanged, this, qOverload<>(&QWidget::update));
}

QRectF InputStrip::lanes() const {
    return QRectF(rect()).adjusted(laneNameWidth, markRowHeight + ruleLane().height(), -7, 0);
}

QRectF InputStrip::ruleLane() const {
    return {laneNameWidth, markRowHeight, width() - laneNameWidth - 7, play_.hasRules() ? ruleLaneHeight : 0};
}

int InputStrip::span() const {
    const int length = play_.run()->recording().length();
    int ticks = 10 * ticksPerSecond;
    while (ticks < length)
        ticks += ticks / 2;
    return play_.run()->replay() ? std::max(length, 1) : ticks;
}

double InputStrip::xOf(int tick) const {
    return lanes().left() + lanes().width() * tick / span();
}

void InputStrip::paintButtons(QPainter& painter) const {
    const Inputs& inputs = play_.run()->recording().script().inputs;
    const std::vector<Button> buttons = buttonsIn(play_.run()->session().usedButtons(), inputs);
    const QRectF area = lanes();
    const double pitch = area.height() / static_cast<double>(buttons.size());
    // Each entry holds all the buttons that were held during one column of pixels.
    std::vector<unsigned> columns(static_cast<std::size_t>(area.width()) + 2);
    const double perTick = area.width() / span();
    for (std::size_t tick = 0; tick < inputs.size(); ++tick) {
        const double left = static_cast<double>(tick) * perTick;
        for (auto column = static_cast<std::size_t>(left);
             inputs[tick].bits != 0 && static_cast<double>(column) < left + perTick; ++column)
            columns[column] |= inputs[tick].bits;
    }
    QFont small = font();
    small.setPixelSize(pitch < 12 ? 9 : 11);
    painter.setFont(small);
    painter.setPen(theme().mutedText);
    for (std::size_t lane = 0; lane < buttons.size(); ++lane) {
        const QRectF row(area.left(), std::round(area.top() + pitch * static_cast<double>(lane)), area.width(),
                         std::floor(pitch) - 1);
        painter.drawText(QRectF(0, row.top() - 2, laneNameWidth - 5, row.height() + 4),
                         Qt::AlignRight | Qt::AlignVCenter, translated(choiceOf(buttons[lane]).label));
        painter.fillRect(row, withAlpha(theme().field, 110));
        painter.fillRect(QRectF(row.left(), row.top(), static_cast<double>(inputs.size()) * perTick, row.height()),
                         theme().field);
        const auto isHeld = [bit = Input::bitOf(buttons[lane])](unsigned bits) { return (bits & bit) != 0; };
        for (auto from = std::ranges::find_if(columns, isHeld); from != columns.end();) {
            const auto to = std::find_if_not(from, columns.end(), isHeld);
            painter.fillRect(QRectF(row.left() + static_cast<double>(from - columns.begin()), row.top(),
                                    static_cast<double>(to - from), row.height()),
                             theme().accent);
            from = std::find_if(to, columns.end(), isHeld);
        }
    }
}

void InputStrip::paintMarks(QPainter& painter) const {
    const Recording& recording = play_.run()->recording();
    // The most important marks are drawn first. The others are drawn only where there is still room.
    std::set<double> taken;
    const auto paintMark = [&](int tick, const QIcon& mark) {
        constexpr double minSpacing = 11;
        if (const double x = xOf(tick); taken.upper_bound(x - minSpacing) == taken.lower_bound(x + minSpacing)) {
            taken.insert(x);
            mark.paint(&painter, qRound(x) - 6, 0, 12, 12);
        }
    };
    const auto paintKinds = [&](std::initializer_list<Event::Kind> kinds) {
        for (const Event::Kind kind : kinds) {
            const auto [name, color, label] = markStyle(kind);
            const QIcon look = icon(name, color);
            for (const Recording::Mark& mark : recording.marks())
                if (mark.kind == kind)
                    paintMark(mark.tick, look);
        }
    };
    paintKinds({Event::Kind::Finished, Event::Kind::Lost, Event::Kind::Died, Event::Kind::Hurt, Event::Kind::Lap,
                Event::Kind::Checkpoint, Event::Kind::Defeated});
    for (const QIcon pencil = icon("edit"); const LiveEdit& edit : recording.script().edits)
        paintMark(edit.tick, pencil);
    paintKinds({Event::Kind::Jumped, Event::Kind::Spawned});
}

void InputStrip::paintRuleLane(QPainter& painter) const {
    const QRectF lane = ruleLane().adjusted(0, 0, 0, -1);
    if (lane.isEmpty())
        return;
    const Recording& recording = play_.run()->recording();
    painter.drawText(QRectF(0, lane.top() - 2, laneNameWidth - 5, lane.height() + 4),
                     Qt::AlignRight | Qt::AlignVCenter, tr("Rules"));
    painter.fillRect(lane, withAlpha(theme().field, 110));
    painter.fillRect(QRectF(lane.topLeft(), QPointF(xOf(recording.length()), lane.bottom())), theme().field);
    const RuleMarks marks = ruleMarksOf(recording.ruleLog(), qRound(span() / lane.width()));
    // Many rules can run in one column of pixels, which is drawn only once.
    const auto columnsOf = [&](const std::vector<RuleMark>& group) {
        std::set<int> columns;
        for (const RuleMark& mark : group)
            columns.insert(qRound(xOf(mark.tick)));
        return columns;
    };
    for (const int x : columnsOf(marks.frequent))
        painter.fillRect(QRectF(x, lane.bottom() - 4, 1, 4), theme().mutedText);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().field);
    painter.setBrush(theme().warning);
    const double y = lane.center().y();
    for (const int x : columnsOf(marks.rare))
        painter.drawPolygon(QPolygonF{{x - 5.0, y}, {1.0 * x, y - 6}, {x + 5.0, y}, {1.0 * x, y + 6}});
    painter.restore();
}

void InputStrip::paintEvent(QPaintEvent* /*event*/) {
    if (!play_.run())
        return;
    QPainter painter(this);
    paintButtons(painter);
    paintRuleLane(painter);
    paintMarks(painter);
    painter.fillRect(QRectF(std::round(xOf(play_.run()->world().tick())) - 1, markRowHeight - 2, 2, height()),
                     hasFocus() ? theme().warning : theme().text);
}

int InputStrip::tickAt(double x) const {
    return std::clamp(qRound((x - lanes().left()) / lanes().width() * span()), 0,
                      play_.run()->recording().length());
}

int InputStrip::reachOfClick() const {
    return qRound(6 * span() / lanes().width());
}

std::optional<int> InputStrip::markAt(QPointF point) const {
    const Recording& recording = play_.run()->recording();
    const int tick = tickAt(point.x());
    if (point.y() >= lanes().top() || std::abs(xOf(tick) - point.x()) > 6)
        return std::nullopt;
    if (point.y() >= markRowHeight) {
        const std::optional<RuleMark> mark = ruleMarkNear(recording.ruleLog(), tick, reachOfClick());
        return mark ? std::optional(mark->tick) : std::nullopt;
    }
    // Jumps and spawns give way to the other marks, as they do when the marks are drawn.
    std::optional<std::tuple<bool, int, int>> best;
    for (const Recording::Mark& mark : recording.marks())
        if (const int gap = std::abs(mark.tick - tick);
            gap <= reachOfClick() && !std::get<0>(markStyle(mark.kind)).isEmpty()) {
            const std::tuple rank(mark.kind == Event::Kind::Jumped || mark.kind == Event::Kind::Spawned, gap,
                                  mark.tick);
            best = std::min(best.value_or(rank), rank);
        }
    return best ? std::optional(std::get<2>(*best)) : std::nullopt;
}

void InputStrip::mousePressEvent(QMouseEvent* event) {
    if (!play_.run() || event->button() != Qt::LeftButton)
        return;
    const std::optional<int> mark = markAt(event->position());
    pressOnMark_ = mark ? std::optional(event->position()) : std::nullopt;
    play_.seek(mark.value_or(tickAt(event->position().x())));
}

void InputStrip::mouseMoveEvent(QMouseEvent* event) {
    if (!play_.run())
        return;
    const Recording& recording = play_.run()->recording();
    const int tick = tickAt(event->position().x());
    QStringList lines{tr("%1 · click or drag to jump here").arg(secondsText(tick))};
    for (const Recording::Mark& mark : recording.marks())
        if (const QString label = std::get<2>(markStyle(mark.kind));
            std::abs(xOf(mark.tick) - event->position().x()) < 6 && !label.isEmpty() && lines.size() < 6)
            lines << tr("%1 at %2").arg(label, secondsText(mark.tick));
    if (const std::optional<RuleMark> mark = ruleMarkNear(recording.ruleLog(), tick, reachOfClick()))
        lines << tr("%1 at %2: %3")
                     .arg(ruleOwnerLabel(mark->history->address().owner), secondsText(mark->tick),
                          ruleSummary(mark->history->rule()));
    setToolTip(plainTooltip(lines.join('\n')).replace('\n', "<br>"));
    if (pressOnMark_ && (event->position() - *pressOnMark_).manhattanLength() >= QApplication::startDragDistance())
        pressOnMark_.reset();
    if (event->buttons().testFlag(Qt::LeftButton) && !pressOnMark_)
        play_.seek(tick);
}

void InputStrip::keyPressEvent(QKeyEvent* event) {
    const auto sign = static_cast<int>(arrowDirection(*event).x);
    if (sign == 0 || !play_.run())
        return QWidget::keyPressEvent(event);
    play_.seek(play_.run()->world().tick() +
               sign * (event->modifiers().testFlag(Qt::ShiftModifier) ? ticksPerSecond : 1));
}

RunBar::RunBar(PlayMode& play) {
    setObjectName("runBar");
    setAttribute(Qt::WA_StyledBackground);
    setFixedHeight(76);
    QToolButton* back = makeIconButton("step-back", tr("Step back (Shift+F7)"),
                                       [&play] { play.seek(play.run()->world().tick() - 1); });
    QToolButton* pause =
        makeIconButton("pause", tr("Pause or resume (F6)"), [&play] { play.setPaused(!play.isPaused()); });
    QToolButton* step = makeIconButton("step", tr("Step forward (F7)"), [&play] { play.stepOnce(); });
    QPushButton* takeOver = makeTextButton({}, tr("Take over"), [&play] { play.takeOver(); });
    takeOver->setToolTip(tr("Discards the rest of the run, and lets you play on from here"));
    auto* speed = new ChoiceBox(tr("Speed"));
    auto* camera = new ChoiceBox(tr("Camera"));
    speed->setToolTip(tr("Speed"));
    camera->setToolTip(tr("Camera"));
    camera->setFixedWidth(104);
    speed->setFixedWidth(84);
    // The controls take no focus, so that the keys stay with the game. Keyboard users find the same commands in
    // the Play menu.
    for (QWidget* control : std::initializer_list<QWidget*>{back, pause, step, takeOver, speed, camera})
        control->setFocusPolicy(Qt::NoFocus);

    // The strip stands beside the grid, since the grid's rows cannot grow taller than their controls.
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 4, 5);
    row->setSpacing(4);
    auto* grid = new QGridLayout;
    row->addLayout(grid);
    grid->setSpacing(4);
    int column = 0;
    for (QWidget* button : std::initializer_list<QWidget*>{back, pause, step, takeOver})
        grid->addWidget(button, 0, column++);
    grid->addWidget(speed, 1, 0, 1, 3);
    grid->addWidget(camera, 1, 3);
    row->addWidget(new InputStrip(play), 1);

    connect(&play, &PlayMode::stateChanged, this, [=, this, &play] {
        if (!play.run())
            return;
        // Each lane needs room for its name.
        constexpr int laneHeight = 13;
        const auto laneCount = static_cast<int>(
            buttonsIn(play.run()->session().usedButtons(), play.run()->recording().script().inputs).size());
        setFixedHeight(
            std::max(76, 22 + (play.hasRules() ? static_cast<int>(ruleLaneHeight) : 0) + laneHeight * laneCount));
        pause->setIcon(icon(play.isPaused() ? "play" : "pause"));
        pause->setEnabled(!play.run()->isOver());
        step->setEnabled(!play.run()->isOver());
        takeOver->setEnabled(play.mayTakeOver());
        std::vector<ChoiceBox::Entry> speeds;
        for (const double factor : PlayMode::speeds)
            speeds.push_back(
                {QString("%1×").arg(factor), factor == play.speed(), [&play, factor] { play.setSpeed(factor); }});
        speed->showEntries(speeds);
        std::vector<ChoiceBox::Entry> cameras;
        for (const NamedCameraMode& entry : cameraModes())
            cameras.push_back({entry.name, entry.mode == play.cameraMode(),
                               [&play, mode = entry.mode] { play.setCameraMode(mode); }});
        camera->showEntries(cameras);
    });
}

} // namespace diorama
