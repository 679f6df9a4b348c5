#include "editor/timeline/timeline_panel.h"

#include "editor/document/rig_operations.h"
#include "editor/timeline/curve_editor.h"
#include "editor/timeline/dope_sheet.h"
#include "editor/timeline/key_fields.h"
#include "editor/timeline/late_keys_bar.h"
#include "editor/timeline/ruler.h"
#include "editor/timeline/space_tap.h"
#include "editor/timeline/timeline_options.h"
#include "editor/widgets/choice_box.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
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
      setupNote_(makeLabel(tr("Setup mode has no keys. Press A to animate."), TextStyle::Muted)),
      play_(makeIconButton("play", tr("Play clip"), [this] { preview_.toggle(); })),
      removeKeys_(
          makeIconButton("remove", tr("Delete keys"), [this] { RigOperations(workspace_).removeSelectedKeys(); })),
      curves_(makeIconButton("curve", tr("Curves"), [this] { showCurves(!showsCurves()); })),
      views_(new QStackedWidget) {
    rememberTimelineOptions(workspace, *this);
    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    auto* sheet = new DopeSheet(workspace, window_);
    scroll->setWidget(sheet);
    // The margin keeps the row clear of the row of all keys, which stays at the top.
    connect(sheet, &DopeSheet::scrollRequested, scroll,
            [scroll](int y) { scroll->ensureVisible(0, y, 0, 3 * DopeSheet::rowHeight / 2); });
    scroll->setFocusPolicy(Qt::NoFocus);
    views_->addWidget(scroll);
    views_->addWidget(new CurveEditor(workspace, window_));
    views_->setMinimumHeight(84);

    auto* animating = new QWidget;
    auto* stack = new QVBoxLayout(animating);
    stack->setContentsMargins({});
    stack->setSpacing(0);
    stack->addWidget(new Ruler(workspace, window_));
    stack->addWidget(views_, 1);
    stack->addWidget(new LateKeysBar(workspace));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeBar());
    layout->addWidget(animating, 1);
    layout->addStretch();
    clipOnlyWidgets_.push_back(animating);

    const QList<TimeView*> timeViews = findChildren<TimeView*>();
    for (const TimeView* view : timeViews)
        for (TimeView* other : timeViews)
            connect(view, &TimeView::zoomed, other, qOverload<>(&QWidget::update));
    const auto* space = new SpaceTap(*this);
    connect(space, &SpaceTap::pressed, this, [this] {
        if (workspace_.tabs().rig())
            emit spacePressed();
    });
    connect(space, &SpaceTap::tapped, this, [this] {
        // A stray tap must not add a clip to the project.
        if (const Rig* rig = workspace_.tabs().rig(); rig && !rig->clips.empty())
            preview_.toggle();
    });
    connect(&preview_, &ClipPreview::playingChanged, this,
            [this] { play_->setIcon(icon(preview_.isPlaying() ? "pause" : "play")); });
    connect(&workspace.document(), &Document::projectChanged, this, &TimelinePanel::refresh);
    connect(&workspace.tabs(), &Tabs::currentChanged, this, &TimelinePanel::refresh);
    connect(&workspace.tabs(), &Tabs::clipChanged, this, &TimelinePanel::refresh);
    connect(&workspace.rigEditing(), &RigEditing::viewChanged, this, &TimelinePanel::refresh);
}

QHBoxLayout* TimelinePanel::makeBar() {
    QToolButton* newClip = makeIconButton("add", tr("New clip"), [this] {
        RigOperations(workspace_).addClip();
        emit workspace_.selection().renameRequested();
    });
    QToolButton* key = makeIconButton("key", tr("Key pose"), [this] { RigOperations(workspace_).keyPose(); });
    QToolButton* autoKey = makeViewToggle(workspace_, "auto-key", tr("Auto-key"), &RigView::autoKeys);
    for (QToolButton* button : {autoKey, curves_})
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    curves_->setCheckable(true);
    curves_->setToolTip(tr("Show curves instead of the dope sheet (G)"));
    play_->setToolTip(tr("Play or pause the clip (Space)"));
    key->setToolTip(tr("Key the current pose of every bone at the playhead (K)"));
    autoKey->setToolTip(tr("Set keys automatically when you change the pose"));
    clips_->setMaximumWidth(140);
    setupNote_->setIndent(8);
    setupNote_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* fields = new KeyFields(workspace_);
    clipOnlyWidgets_ = {
        key,
        autoKey,
        makeIconButton("event", tr("Add event"),
                       [this] { RigOperations(workspace_).addEvent(workspace_.rigEditing().keyTick()); }),
        makeOnionSkinButton(workspace_),
        makeViewToggle(workspace_, "motion-path", tr("Motion paths"), &RigView::showsMotionPath),
        curves_,
        fields,
        removeKeys_};
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 0, 8, 2);
    bar->setSpacing(3);
    bar->addWidget(clips_, 1);
    bar->addWidget(newClip);
    bar->addWidget(play_);
    bar->addWidget(setupNote_, 2);
    for (QWidget* widget : clipOnlyWidgets_)
        bar->addWidget(widget, widget == fields ? 2 : 0);
    return bar;
}

bool TimelinePanel::showsCurves() const {
    return views_->currentIndex() == 1;
}

void TimelinePanel::showCurves(bool shown) {
    views_->setCurrentIndex(shown ? 1 : 0);
    curves_->setChecked(shown);
    window_.margin = shown ? CurveEditor::axisWidth : TimeWindow().margin;
    update();
    emit curvesToggled();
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
    setupNote_->setVisible(current == nullptr);
    for (QWidget* widget : clipOnlyWidgets_)
        widget->setVisible(current != nullptr);
    removeKeys_->setEnabled(!workspace_.rigEditing().selectedKeys().empty());
}

} // namespace diorama
