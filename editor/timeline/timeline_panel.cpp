#include "editor/timeline/timeline_panel.h"

#include "editor/document/rig_operations.h"
#include "editor/timeline/curve_editor.h"
#include "editor/timeline/dope_sheet.h"
#include "editor/timeline/ruler.h"
#include "editor/widgets/choice_box.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/text_field.h"
#include "render/qt_types.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QStackedWidget>
#include <QToolButton>

namespace diorama {

TimelinePanel::TimelinePanel(Workspace& workspace)
    : workspace_(workspace),
      preview_(workspace),
      clips_(new ChoiceBox(tr("Clip"))),
      easings_(new ChoiceBox(tr("Easing"))),
      eventName_(new TextField),
      play_(makeIconButton("play", tr("Play clip"), [this] { preview_.toggle(); })),
      removeKeys_(
          makeIconButton("remove", tr("Delete keys"), [this] { RigOperations(workspace_).removeSelectedKeys(); })),
      curves_(makeIconButton("curve", tr("Curves"), [this] { showCurves(!showsCurves()); })),
      views_(new QStackedWidget),
      modes_(new QStackedWidget) {
    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    auto* sheet = new DopeSheet(workspace, window_);
    scroll->setWidget(sheet);
    connect(sheet, &DopeSheet::scrollRequested, scroll, [scroll](int y) { scroll->ensureVisible(0, y, 0, 12); });
    scroll->setFocusPolicy(Qt::NoFocus);
    views_->addWidget(scroll);
    views_->addWidget(new CurveEditor(workspace, window_));
    views_->setMinimumHeight(84);

    auto* animating = new QWidget;
    auto* stack = new QVBoxLayout(animating);
    stack->setContentsMargins({});
    stack->setSpacing(0);
    stack->addWidget(new Ruler(workspace, window_));
    stack->addWidget(views_);
    QLabel* note = makeLabel(
        tr("Setup mode has no keys. To animate, switch to Animate mode (A), click a time here, and drag a joint."),
        TextStyle::Muted);
    note->setAlignment(Qt::AlignCenter);
    note->setWordWrap(true);
    modes_->addWidget(note);
    modes_->addWidget(animating);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeBar());
    layout->addWidget(modes_);

    const QList<TimeView*> timeViews = findChildren<TimeView*>();
    for (const TimeView* view : timeViews)
        for (TimeView* other : timeViews)
            connect(view, &TimeView::zoomed, other, qOverload<>(&QWidget::update));
    connect(eventName_, &TextField::entered, this, [this](const QString& name) {
        RigOperations(workspace_).changeSelectedKeys(tr("Rename event"), [&](Key& key) {
            std::get<ClipEvent>(key.value).name = name.trimmed().toStdString();
        });
    });
    connect(&preview_, &ClipPreview::playingChanged, this,
            [this] { play_->setIcon(icon(preview_.isPlaying() ? "pause" : "play")); });
    connect(&workspace.document(), &Document::projectChanged, this, &TimelinePanel::refresh);
    connect(&workspace.tabs(), &Tabs::currentChanged, this, &TimelinePanel::refresh);
    connect(&workspace.tabs(), &Tabs::clipChanged, this, &TimelinePanel::refresh);
    connect(&workspace.rigEditing(), &RigEditing::viewChanged, this, &TimelinePanel::refresh);
}

QToolButton* TimelinePanel::makeToggle(const QString& iconName, const QString& name, bool RigView::*member) {
    QToolButton* button = makeIconButton(iconName, name, [this, member] {
        workspace_.rigEditing().changeView([&](RigView& view) { view.*member = !(view.*member); });
    });
    button->setCheckable(true);
    connect(&workspace_.rigEditing(), &RigEditing::viewChanged, button,
            [this, button, member] { button->setChecked(workspace_.rigEditing().view().*member); });
    return button;
}

QHBoxLayout* TimelinePanel::makeBar() {
    QToolButton* newClip = makeIconButton("add", tr("New clip"), [this] { RigOperations(workspace_).addClip(); });
    QToolButton* key = makeIconButton("key", tr("Key pose"), [this] { RigOperations(workspace_).keyPose(); });
    QToolButton* autoKey = makeToggle("auto-key", tr("Auto-key"), &RigView::autoKeys);
    for (QToolButton* button : {newClip, autoKey, curves_})
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    curves_->setCheckable(true);
    curves_->setToolTip(tr("Show curves instead of the dope sheet"));
    play_->setToolTip(tr("Play or pause the clip (F5)"));
    key->setToolTip(tr("Key the current pose of every bone at the playhead (K)"));
    autoKey->setToolTip(tr("Set keys automatically when you change the pose"));
    easings_->setPlaceholderText(tr("Easing"));
    easings_->setToolTip(tr("How the value changes from each selected key to the next key"));
    eventName_->setAccessibleName(tr("Event name"));
    eventName_->setToolTip(tr("The name of the selected event"));
    for (QWidget* field : std::initializer_list<QWidget*>{clips_, easings_, eventName_})
        field->setMaximumWidth(140);
    clipOnlyWidgets_ = {
        key,
        autoKey,
        makeIconButton("event", tr("Add event"),
                       [this] { RigOperations(workspace_).addEvent(workspace_.rigEditing().playhead()); }),
        makeToggle("onion", tr("Onion skin"), &RigView::showsOnionSkin),
        makeToggle("motion-path", tr("Motion paths"), &RigView::showsMotionPath),
        curves_};
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 0, 8, 2);
    bar->setSpacing(3);
    bar->addWidget(clips_, 4);
    bar->addWidget(newClip);
    bar->addWidget(play_);
    for (QWidget* widget : clipOnlyWidgets_)
        bar->addWidget(widget);
    bar->addStretch(1);
    bar->addWidget(easings_, 4);
    bar->addWidget(eventName_, 4);
    bar->addWidget(removeKeys_);
    return bar;
}

bool TimelinePanel::showsCurves() const {
    return views_->currentIndex() == 1;
}

void TimelinePanel::showCurves(bool shown) {
    views_->setCurrentIndex(shown ? 1 : 0);
    curves_->setChecked(shown);
}

void TimelinePanel::refresh() {
    const Rig* rig = workspace_.tabs().rig();
    const Clip* current = workspace_.tabs().clip();
    if (!rig)
        return;
    std::vector<ChoiceBox::Entry> clips{{tr("Rest pose"), !current, [this] { workspace_.showRestPose(); }}};
    for (const Clip& clip : rig->clips)
        clips.push_back({toQt(clip.id), &clip == current,
                         [this, place = ClipPlace{rig->id, clip.id}] { workspace_.select(place); }});
    clips_->showEntries(clips);
    modes_->setCurrentIndex(current ? 1 : 0);
    for (QWidget* widget : clipOnlyWidgets_)
        widget->setEnabled(current != nullptr);
    showSelectedKeys();
}

void TimelinePanel::showSelectedKeys() {
    const KeySet keys = workspace_.rigEditing().selectedKeys();
    const auto all = [&](const auto& holds) { return !keys.empty() && std::ranges::all_of(keys, holds); };
    std::vector<ChoiceBox::Entry> easings;
    for (const Choice<Easing>& easing : Choices<Easing>::all)
        easings.push_back({translated(easing.label), all([&](const KeyRef& key) {
                               return findKey(*workspace_.tabs().clip(), key)->easing == easing.value;
                           }),
                           [this, value = easing.value] {
                               RigOperations(workspace_).changeSelectedKeys(tr("Change easing"), [&](Key& key) {
                                   key.curve = value == Easing::Curve ? handlesOf(key) : Bezier();
                                   key.easing = value;
                               });
                           }});
    easings_->showEntries(easings);
    easings_->setEnabled(!keys.empty());
    removeKeys_->setEnabled(!keys.empty());
    const bool areEvents = all([](const KeyRef& key) { return key.channel.property == AnimatedProperty::Event; });
    easings_->setVisible(!areEvents);
    eventName_->setVisible(areEvents);
    if (areEvents)
        eventName_->showText(
            toQt(std::get<ClipEvent>(findKey(*workspace_.tabs().clip(), *keys.begin())->value).name));
}

} // namespace diorama
