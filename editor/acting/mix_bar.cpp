#include "editor/acting/mix_bar.h"

#include "editor/acting/state_operations.h"
#include "editor/document/rig_operations.h"
#include "editor/widgets/choice_box.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "render/qt_types.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QSlider>
#include <QSpinBox>
#include <QToolButton>

namespace diorama {

namespace {

/// A slider that keeps Home and the page keys, which are otherwise shortcuts of the window.
class MixTimeSlider : public QSlider {
public:
    MixTimeSlider() : QSlider(Qt::Horizontal) {}

protected:
    bool event(QEvent* event) override {
        const int key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event)->key() : 0;
        if (key != Qt::Key_Home && key != Qt::Key_PageUp && key != Qt::Key_PageDown)
            return QSlider::event(event);
        event->accept();
        return true;
    }
};

} // namespace

MixBar::MixBar(Workspace& workspace, ClipPreview& preview)
    : workspace_(workspace),
      preview_(preview),
      play_(makeIconButton("play", tr("Play or pause the mix"),
                           [this] { preview_.isPlaying() ? scrubTo(time_->value()) : play(time_->value()); })),
      base_(new ChoiceBox(tr("Base clip"))),
      second_(new ChoiceBox(tr("Fade to clip"))),
      fade_(makeSpinBox(tr("Fade length"), 0, 600, mix_.fade, tr(" ticks"))),
      layer_(new ChoiceBox(tr("Layer clip"))),
      layerStart_(makeSpinBox(tr("Layer start"), 0, 600, mix_.layerStart, tr(" ticks"))),
      boneLabel_(makeLabel(tr("from"), TextStyle::Muted)),
      bone_(new ChoiceBox(tr("Layer bone"))),
      time_(new MixTimeSlider),
      status_(makeLabel({}, TextStyle::Muted)) {
    layOut();
    hide();
    connect(fade_, &QSpinBox::valueChanged, this, [this](int ticks) { change([&] { mix_.fade = ticks; }); });
    connect(layerStart_, &QSpinBox::valueChanged, this,
            [this](int ticks) { change([&] { mix_.layerStart = ticks; }); });
    connect(time_, &QSlider::valueChanged, this, &MixBar::scrubTo);
    connect(time_, &QSlider::sliderPressed, this, [this] { scrubTo(time_->value()); });
    connectToWorkspace();
}

void MixBar::layOut() {
    base_->setPlaceholderText(tr("Choose…"));
    time_->setAccessibleName(tr("Time in the mix"));
    second_->setToolTip(tr("The base clip fades into this clip, and back"));
    layer_->setToolTip(tr("This clip plays once over the other, as a rule's Play clip action does"));
    bone_->setToolTip(tr("The layer moves only this bone and what is below it. This is saved with the clip."));
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(6, 4, 8, 4);
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(4);
    const auto addRow = [&](int row, std::initializer_list<QWidget*> widgets) {
        int column = 0;
        for (QWidget* widget : widgets)
            grid->addWidget(widget, row, column++);
    };
    const auto word = [](const QString& text) { return makeLabel(text, TextStyle::Muted); };
    addRow(0, {word(tr("Base")), base_, word(tr("fades to")), second_, word(tr("in")), fade_});
    addRow(1, {word(tr("Layer")), layer_, boneLabel_, bone_, word(tr("after")), layerStart_});
    grid->addWidget(play_, 0, 6);
    grid->addWidget(time_, 0, 7);
    grid->addWidget(status_, 1, 6, 1, 2);
    grid->setColumnStretch(7, 1);
    for (ChoiceBox* box : {base_, second_, layer_, bone_})
        box->setFixedWidth(118);
    for (QSpinBox* box : {fade_, layerStart_})
        box->setKeyboardTracking(false);
}

void MixBar::connectToWorkspace() {
    connect(&workspace_.document(), &Document::projectChanged, this, &MixBar::refresh);
    connect(&workspace_.tabs(), &Tabs::currentChanged, this, &MixBar::refresh);
    connect(&workspace_.tabs(), &Tabs::clipChanged, this, &MixBar::refresh);
    connect(&workspace_.rigEditing(), &RigEditing::viewChanged, this, &MixBar::refresh);
    // These connections are queued, because they change the workspace, which may be in the middle of a change.
    connect(
        &workspace_.rigEditing(), &RigEditing::viewChanged, this,
        [this, wasOpen = false]() mutable {
            if (!std::exchange(wasOpen, workspace_.rigEditing().view().showsMixBar) && !isHidden())
                start();
        },
        Qt::QueuedConnection);
    connect(&workspace_.selection(), &Selection::placeChanged, this, &MixBar::followSelection,
            Qt::QueuedConnection);
    connect(
        &preview_, &ClipPreview::playingChanged, this,
        [this] {
            // While the bar is open, the usual ways to play a clip play the mix.
            if (!isHidden() && preview_.isPlaying() && !preview_.isPlayingSource())
                play(isScrubbed_ ? time_->value() : 0);
            play_->setIcon(icon(preview_.isPlaying() ? "pause" : "play"));
        },
        Qt::QueuedConnection);
}

void MixBar::refresh() {
    const Rig* rig = workspace_.rigEditing().view().showsMixBar ? workspace_.tabs().rig() : nullptr;
    const bool wasShown = !isHidden();
    setVisible(rig != nullptr);
    if (!rig) {
        if (wasShown && workspace_.rigEditing().view().playing)
            workspace_.rigEditing().pause();
        isScrubbed_ = false;
        return;
    }
    for (ClipId* clip : {&mix_.second, &mix_.layer})
        *clip = rig->clips.find(*clip) ? *clip : ClipId();
    mix_.base = workspace_.tabs().clip() ? workspace_.tabs().clip()->id : ClipId();
    isScrubbed_ = isScrubbed_ && workspace_.rigEditing().view().playing;
    // A selected transition has its own fade, which is set in the Inspector.
    const std::optional<Transition> transition = StateOperations(workspace_).selectedTransition();
    if (transition) {
        mix_.fade = transition->fade.value_or(RigSettings().fade);
        const QSignalBlocker quiet(fade_);
        fade_->setValue(mix_.fade);
    }
    showClipChoices(*rig);
    fade_->setEnabled(!mix_.second.empty() && !transition);
    layerStart_->setEnabled(!mix_.layer.empty());
    bone_->setEnabled(!mix_.layer.empty());
    bone_->setVisible(!rig->isSprite);
    boneLabel_->setVisible(!rig->isSprite);
    play_->setEnabled(!rig->clips.empty());
    time_->setEnabled(!rig->clips.empty());
    if (!workspace_.rigEditing().view().playing)
        status_->setText(rig->clips.empty() ? tr("Add a clip first.") : tr("Choose clips, or press Play."));
}

void MixBar::showClipChoices(const Rig& rig) {
    const auto show = [&](ChoiceBox& box, ClipId Mix::*member) {
        std::vector<ChoiceBox::Entry> entries;
        const auto add = [&](const ClipId& clip) {
            entries.push_back(
                {clip.empty() ? tr("None") : toQt(clip), clip == mix_.*member, [this, member, clip] {
                     change([&] { member == &Mix::base ? workspace_.useClip(clip) : void(mix_.*member = clip); });
                 }});
        };
        if (member != &Mix::base)
            add({});
        for (const Clip& clip : rig.clips)
            add(clip.id);
        box.showEntries(entries);
    };
    show(*base_, &Mix::base);
    show(*second_, &Mix::second);
    show(*layer_, &Mix::layer);

    const Clip* layer = rig.clips.find(mix_.layer);
    std::vector<ChoiceBox::Entry> bones;
    const auto addBone = [&](const BoneId& bone) {
        const auto edit = [this, bone](Rig& edited) { edited.clips.edit(mix_.layer)->layerBone = bone; };
        bones.push_back(
            {bone.empty() ? tr("Whole rig") : toQt(bone), bone == (layer ? layer->layerBone : BoneId()),
             [this, edit] { change([&] { RigOperations(workspace_).change(tr("Change layer bone"), edit); }); }});
    };
    addBone({});
    for (const Bone& bone : rig.bones)
        addBone(bone.id);
    bone_->showEntries(bones);
}

void MixBar::start() {
    if (workspace_.selection().as<RigStatePlace>() || workspace_.selection().as<TransitionPlace>())
        return followSelection();
    const Rig rig = *workspace_.tabs().rig();
    const Clip* current = workspace_.tabs().clip();
    const StateMachine machine = shownStateMachine(rig);
    const auto moves = std::ranges::find(machine.transitions, std::optional(Activity::Run), &Transition::activity);
    const RigState* moving = moves == machine.transitions.end() ? nullptr : machine.states.find(moves->to);
    const ClipId below = mainClipOf(moving ? *moving : machine.states[0]);
    change([&] {
        // A clip such as an attack is meant to be seen over running.
        if (current && (!current->loop || !current->layerBone.empty()) && current->id != below &&
            rig.clips.find(below)) {
            mix_.layer = current->id;
            workspace_.useClip(below);
        }
    });
}

void MixBar::followSelection() {
    if (isHidden())
        return;
    refresh();
    const StateOperations operations(workspace_);
    const StateMachine machine = operations.machine();
    const auto clipOf = [&](const RigStateId& id) {
        const ClipId clip = machine.states.find(id) ? mainClipOf(*machine.states.find(id)) : ClipId();
        return workspace_.tabs().rig()->clips.find(clip) ? clip : ClipId();
    };
    ClipId base;
    if (const std::optional<RigState> state = operations.selectedState()) {
        base = clipOf(state->id);
        mix_.second = {};
    } else if (const std::optional<Transition> transition = operations.selectedTransition()) {
        // For a transition from any state, the first other state serves as an example.
        const std::size_t other = machine.states.size() > 1 && machine.states[0].id == transition->to ? 1 : 0;
        base = clipOf(transition->from.empty() ? machine.states[other].id : transition->from);
        mix_.second = clipOf(transition->to);
    } else {
        return;
    }
    isScrubbed_ = false;
    change([&] { base.empty() ? void() : workspace_.useClip(base); });
}

void MixBar::change(const std::function<void()>& edit) {
    const bool wasScrubbed = isScrubbed_;
    edit();
    refresh();
    if (wasScrubbed)
        scrubTo(time_->value());
    else
        play(0);
}

MixPlayer& MixBar::player() {
    mix_.base = workspace_.tabs().clip()->id;
    if (const std::pair now(*workspace_.tabs().rig(), mix_); !player_ || played_ != now) {
        played_ = now;
        player_.emplace(now.first, now.second);
    }
    return *player_;
}

ClipPreview::Frame MixBar::frameAt(int tick) {
    MixPlayer& mix = player();
    // After a long preview, an edit must not have to play all earlier rounds again.
    const int moment = tick % mix.period();
    mix.advanceTo(tick < mix.period() ? tick : mix.period() + moment);
    const QSignalBlocker quiet(time_);
    time_->setRange(0, mix.period() - 1);
    time_->setValue(moment);
    QStringList playing{mix.clip() ? toQt(mix.clip()->id) : QString()};
    if (!mix.playback().layers.empty())
        playing << toQt(mix_.layer);
    status_->setText(tr("Tick %1 · %2").arg(QString::number(moment), playing.join(" + ")));
    const Clip& base = *workspace_.tabs().clip();
    return {clipTime(base, mix.clip() && mix.clip()->id == base.id ? mix.playback().ticks : 0), mix.pose()};
}

void MixBar::play(int firstTick) {
    isScrubbed_ = false;
    if (!workspace_.tabs().rig()->clips.empty())
        preview_.play([this, firstTick](double ticks) { return frameAt(firstTick + static_cast<int>(ticks)); });
}

void MixBar::scrubTo(int tick) {
    if (workspace_.tabs().rig()->clips.empty())
        return;
    RigOperations(workspace_).animate();
    workspace_.rigEditing().pause();
    ClipPreview::Frame frame = frameAt(tick);
    workspace_.rigEditing().showPlaying(frame.playhead, std::move(frame.pose));
    isScrubbed_ = true;
}

} // namespace diorama
