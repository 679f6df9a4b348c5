#include "editor/sprite/sprite_timeline.h"

#include "editor/sprite/frame_strip.h"
#include "editor/timeline/timeline_options.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/number_field.h"
#include "render/qt_types.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFileInfo>

namespace diorama {

namespace {

constexpr double ticksPerMillisecond = ticksPerSecond / 1000.0;

FieldInfo frameFieldInfo(std::string_view label, std::string_view help, double min, double max) {
    FieldInfo info;
    info.label = label;
    info.help = help;
    info.min = min;
    info.max = max;
    return info;
}

/// Returns the duration that the frames share, or nothing if they differ.
std::optional<double> commonTicksOf(const std::vector<ClipFrame>& frames) {
    double sum = 0;
    for (const ClipFrame& frame : frames) {
        if (std::abs(frame.ticks - frames[0].ticks) > 0.005)
            return std::nullopt;
        sum += frame.ticks;
    }
    return frames.empty() ? std::nullopt : std::optional(sum / static_cast<double>(frames.size()));
}

} // namespace

SpriteTimeline::SpriteTimeline(Workspace& workspace, ClipPreview& preview)
    : workspace_(workspace),
      editing_(workspace),
      strip_(new FrameStrip(editing_)),
      duration_(makeNumber(
          frameFieldInfo("Duration", "How long each selected frame is shown, in milliseconds.", 1, 60000),
          [this](double time) { editing_.setDuration(time * ticksPerMillisecond); })),
      rate_(makeNumber(
          frameFieldInfo("Rate", "Frames per second. It gives all frames of the clip one duration.", 0.1, 60),
          [this](double rate) { editing_.setRate(rate); })),
      loops_(new QCheckBox(tr("Loop"))),
      event_(new TextField),
      eventValue_(
          makeNumber(frameFieldInfo("Event value", "The number that a rule reads with value().", -1e9, 1e9),
                     [this](double value) {
                         std::vector<ClipEvent> changed = events();
                         for (ClipEvent& event : changed)
                             event.value = value;
                         editing_.setEvents(changed);
                     })),
      source_(makeLabel({}, TextStyle::Muted)) {
    source_->setContentsMargins(8, 0, 8, 2);
    source_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(makeBar(preview));
    layout->addWidget(strip_, 1);
    layout->addWidget(source_);
    connect(&editing_, &FrameEditing::changed, this, &SpriteTimeline::refresh);
}

NumberField* SpriteTimeline::makeNumber(const FieldInfo& info, const std::function<void(double)>& set) {
    auto* field = new NumberField(info, info.min >= 1 ? NumberField::Kind::Whole : NumberField::Kind::Fractional);
    field->setAccessibleName(translated(info.label));
    field->setToolTip(translated(info.help));
    field->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    field->setFixedWidth(52);
    connect(field, &NumberField::valueEntered, this, set);
    connect(field, &NumberField::refused, &workspace_.notices(), &Notices::show);
    // A dragged number is set when the drag ends, so that it is one undo step.
    auto dragged = std::make_shared<std::optional<double>>();
    connect(field, &NumberField::dragged, this,
            [field, dragged](double value) { field->showValue(*dragged = value); });
    connect(field, &NumberField::dragEnded, this, [this, set, dragged](bool keep) {
        if (const std::optional<double> value = std::exchange(*dragged, {}); keep && value)
            set(*value);
        refresh();
    });
    return field;
}

QLayout* SpriteTimeline::makeBar(ClipPreview& preview) {
    QToolButton* play = makeIconButton("play", tr("Play clip"), [&preview] { preview.toggle(); });
    play->setToolTip(tr("Play or pause the clip (Space)"));
    connect(&preview, &ClipPreview::playingChanged, play,
            [play, &preview] { play->setIcon(icon(preview.isPlaying() ? "pause" : "play")); });
    loops_->setToolTip(translated(fieldOf(&Clip::loop).info.help));
    connect(loops_, &QCheckBox::clicked, &editing_, &FrameEditing::setLoop);
    eventValue_->setPlaceholderText(tr("value"));
    event_->setAccessibleName(tr("Event"));
    event_->setPlaceholderText(tr("none"));
    event_->setToolTip(tr("An event that fires rules when this frame starts. Separate several with commas."));
    event_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    event_->setMaximumWidth(110);
    connect(event_, &TextField::entered, this, &SpriteTimeline::renameEvents);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 0, 8, 0);
    bar->setSpacing(4);
    const auto addGroup = [&](std::initializer_list<QWidget*> widgets) {
        for (QWidget* widget : widgets)
            bar->addWidget(widget);
        bar->addSpacing(8);
    };
    addGroup({play, makeViewToggle(workspace_, "onion", tr("Onion skin"), &RigView::showsOnionSkin), loops_});
    addGroup({rate_, makeLabel(tr("frames/s"), TextStyle::Muted)});
    bar->addStretch(1);
    addGroup({makeLabel(tr("Duration")), duration_, makeLabel(tr("ms"), TextStyle::Muted)});
    addGroup({makeLabel(tr("Event")), event_, eventValue_});
    bar->addWidget(makeIconButton("duplicate", tr("Duplicate frames"), [this] { editing_.duplicate(); }));
    bar->addWidget(makeIconButton("remove", tr("Remove frames"), [this] { editing_.remove(); }));
    return bar;
}

std::vector<ClipEvent> SpriteTimeline::events() const {
    return editing_.frames().empty()
               ? std::vector<ClipEvent>()
               : eventsInFrame(*workspace_.tabs().sprite(), *workspace_.tabs().clip(), editing_.current());
}

void SpriteTimeline::renameEvents(const QString& names) {
    std::vector<ClipEvent> changed = events();
    std::size_t count = 0;
    for (const QString& name : names.split(','))
        if (!name.trimmed().isEmpty()) {
            changed.resize(std::max(changed.size(), ++count));
            changed[count - 1].name = name.trimmed().toStdString();
        }
    changed.resize(count);
    editing_.setEvents(changed);
}

void SpriteTimeline::refresh() {
    const Rig* sprite = workspace_.tabs().sprite();
    if (!sprite)
        return;
    const std::vector<ClipFrame> frames = editing_.frames();
    std::vector<ClipFrame> selected;
    for (const std::size_t frame : editing_.selected())
        selected.push_back(frames[frame]);
    const std::optional<double> each = commonTicksOf(frames);
    const std::optional<double> own = commonTicksOf(selected);
    rate_->showValue(each ? std::optional(roundedTo(ticksPerSecond / *each, 1)) : std::nullopt);
    duration_->showValue(own ? std::optional(std::round(*own / ticksPerMillisecond)) : std::nullopt);
    for (NumberField* field : {rate_, duration_})
        field->setPlaceholderText(frames.empty() ? QString() : tr("mixed"));
    loops_->setChecked(workspace_.tabs().clip() && workspace_.tabs().clip()->loop);
    const std::vector<ClipEvent> shown = events();
    QStringList names;
    for (const ClipEvent& event : shown)
        names << toQt(event.name);
    event_->showText(names.join(", "));
    eventValue_->showValue(shown.empty() ? std::nullopt : std::optional(shown[0].value));
    eventValue_->setEnabled(!shown.empty());
    for (QWidget* widget : std::initializer_list<QWidget*>{rate_, duration_, loops_, event_})
        widget->setEnabled(!frames.empty());
    source_->setVisible(!sprite->asepriteFile.empty());
    source_->setText(tr("Frames and timing come from %1. Changing them there replaces changes made here.")
                         .arg(QFileInfo(toQt(sprite->asepriteFile.text)).fileName()));
}

} // namespace diorama
