#include "editor/shell/status_line.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/theme.h"

#include <QLabel>
#include <QStyle>
#include <QToolButton>

namespace diorama {

StatusLine::StatusLine(Workspace& workspace, Viewport& viewport, ProblemsPanel& problems)
    : viewport_(viewport),
      message_(makeLabel({}, TextStyle::Muted)),
      pointer_(makeLabel({}, TextStyle::Muted)),
      zoom_(makeLabel({}, TextStyle::Muted)),
      problems_(makeIconButton("check", tr("Show problems"), [this] { emit problemsClicked(); })) {
    setSizeGripEnabled(false);
    // The labels have fixed sizes, because a label that can change size makes Qt lay out the whole window again
    // for each new text.
    const int height = problems_->sizeHint().height();
    auto* room = new QWidget;
    room->setFixedHeight(height);
    message_->setParent(room);
    message_->setFixedSize(4000, height);
    message_->setIndent(8);
    for (QLabel* label : {pointer_, zoom_})
        label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    pointer_->setFixedSize(190, height);
    zoom_->setFixedSize(52, height);
    problems_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addPermanentWidget(room, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{pointer_, zoom_, problems_})
        addPermanentWidget(widget);

    noteTimer_.setSingleShot(true);
    noteTimer_.setInterval(std::chrono::seconds(5));
    connect(&noteTimer_, &QTimer::timeout, this, &StatusLine::refresh);
    connect(&workspace.notices(), &Notices::shown, this, [this](const QString& note) {
        note_ = note;
        noteTimer_.start();
        refresh();
    });
    connect(&workspace.activeTool(), &ActiveTool::changed, this,
            [this, &workspace, tool = workspace.activeTool().choice()]() mutable {
                if (std::exchange(tool, workspace.activeTool().choice()) != workspace.activeTool().choice()) {
                    noteTimer_.stop();
                    refresh();
                }
            });
    connect(&viewport.playMode(), &PlayMode::stateChanged, this, [this] {
        noteTimer_.stop();
        refresh();
    });
    connect(&viewport.canvas(), &Canvas::statusChanged, this, &StatusLine::refresh);
    connect(&viewport.canvas(), &Canvas::viewChanged, this, &StatusLine::refresh);
    connect(&problems, &ProblemsPanel::problemsChanged, this,
            [this, &problems] { showProblemCount(problems.problems()); });
    showProblemCount({});
}

QString StatusLine::message() const {
    return noteTimer_.isActive() ? note_ : viewport_.hint();
}

void StatusLine::refresh() {
    message_->setText(message());
    if (const QString style = noteTimer_.isActive() ? "note" : "muted"; style != message_->objectName()) {
        message_->setObjectName(style);
        message_->style()->polish(message_);
    }
    pointer_->setText(pointer_->fontMetrics().elidedText(viewport_.canvas().describePointer(), Qt::ElideLeft,
                                                         pointer_->width()));
    const double percent = viewport_.canvas().view().scale * 100;
    zoom_->setText(tr("%1%").arg(percent, 0, 'f', percent < 10 ? 1 : 0));
}

void StatusLine::showProblemCount(const std::vector<Problem>& problems) {
    problems_->setText(problems.empty()       ? tr("No problems")
                       : problems.size() == 1 ? tr("1 problem")
                                              : tr("%1 problems").arg(problems.size()));
    problems_->setIcon(problems.empty()      ? icon("check")
                       : hasErrors(problems) ? icon("error", theme().danger)
                                             : icon("warning", theme().warning));
}

} // namespace diorama
