#include "editor/rig/timeline_panel.h"

#include "editor/document/operations.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "render/qt_types.h"

#include <QHBoxLayout>
#include <QScrollArea>

namespace diorama {

TimelinePanel::TimelinePanel(Workspace& workspace)
    : workspace_(workspace),
      sheet_(new KeySheet(workspace)),
      clips_(new ChoiceBox(tr("Clip"))),
      easings_(new ChoiceBox(tr("Easing"))),
      play_(makeIconButton("play", tr("Play clip"), [this] { togglePlaying(); })),
      key_(makeIconButton("key", tr("Key pose"), [this] { Operations(workspace_).keyPose(); })),
      removeKey_(makeIconButton("remove", tr("Delete key"), [this] { sheet_->removeChosenKeys(); })) {
    QToolButton* newClip = makeIconButton("add", tr("New clip"), [this] { Operations(workspace_).addClip(); });
    for (QToolButton* button : {newClip, key_})
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    play_->setToolTip(tr("Play or pause the clip (F5)"));
    key_->setToolTip(tr("Key every bone as it stands at the playhead (K)"));
    easings_->setPlaceholderText(tr("Easing"));
    easings_->setToolTip(tr("How the chosen key leads to the next"));
    clips_->setMaximumWidth(170);
    easings_->setMaximumWidth(150);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 0, 8, 4);
    bar->addWidget(clips_, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{newClip, play_, key_})
        bar->addWidget(widget);
    bar->addStretch();
    bar->addWidget(easings_, 1);
    bar->addWidget(removeKey_);
    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setWidget(sheet_);
    scroll->setMinimumHeight(104);
    scroll->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(scroll);

    timer_.setInterval(1000 / ticksPerSecond);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &TimelinePanel::advance);
    connect(sheet_, &KeySheet::scrubbed, this, &TimelinePanel::stop);
    connect(sheet_, &KeySheet::choiceChanged, this, &TimelinePanel::refresh);
    connect(&workspace, &Workspace::changed, this, &TimelinePanel::refresh);
}

void TimelinePanel::refresh() {
    const Rig* rig = workspace_.rig();
    const Clip* current = workspace_.clip();
    if (!current)
        stop();
    if (!rig)
        return;
    std::vector<ChoiceBox::Entry> clips{{tr("Rest pose"), !current, [this] { workspace_.showRestPose(); }}};
    for (const Clip& clip : rig->clips)
        clips.push_back({toQt(clip.id), &clip == current,
                         [this, place = ClipPlace{rig->id, clip.id}] { workspace_.select(place); }});
    clips_->showEntries(clips);

    const std::optional<KeyColumn> keys = sheet_->chosenKeys();
    std::vector<ChoiceBox::Entry> easings;
    for (const Choice<Easing>& easing : Choices<Easing>::all)
        easings.push_back({translated(easing.label), keys && easingOf(*current, *keys) == easing.value,
                           [this, value = easing.value] { sheet_->easeChosenKeys(value); }});
    easings_->showEntries(easings);
    easings_->setEnabled(keys.has_value());
    removeKey_->setEnabled(keys.has_value());
    key_->setEnabled(current != nullptr);
}

void TimelinePanel::togglePlaying() {
    if (isPlaying()) {
        stop();
        workspace_.setPlayhead(std::round(workspace_.playhead()));
        return;
    }
    const Rig* rig = workspace_.rig();
    if (!rig || rig->clips.empty()) {
        workspace_.notify(tr("This rig has no clip to play. Press New clip in the Timeline."));
        return;
    }
    if (!workspace_.clip())
        workspace_.select(ClipPlace{rig->id, rig->clips[0].id});
    playedTick_ = workspace_.playhead();
    startTick_ = playedTick_ < workspace_.clip()->length ? playedTick_ : 0;
    clock_.start();
    timer_.start();
    play_->setIcon(icon("pause"));
    emit playingChanged();
}

void TimelinePanel::stop() {
    if (!isPlaying())
        return;
    timer_.stop();
    play_->setIcon(icon("play"));
    emit playingChanged();
}

void TimelinePanel::advance() {
    const Clip& clip = *workspace_.clip();
    if (workspace_.playhead() != playedTick_) {
        stop();
        return;
    }
    const double ticks = startTick_ + static_cast<double>(clock_.nsecsElapsed()) * 1e-9 * ticksPerSecond;
    playedTick_ = clipTime(clip, ticks);
    workspace_.setPlayhead(playedTick_);
    if (!clip.loop && ticks >= clip.length)
        stop();
}

} // namespace diorama
