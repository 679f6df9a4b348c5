#include "editor/shell/timeline_height.h"

#include <QDockWidget>
#include <QLayout>
#include <QMainWindow>
#include <QSettings>

namespace diorama {

QString TimelineHeight::settingsKeyOf(Use use) {
    switch (use) {
    case Use::OtherPanels:
        return "window/bottomHeights/panels";
    case Use::Keys:
        return "window/bottomHeights/keys";
    case Use::Curves:
        return "window/bottomHeights/curves";
    case Use::Frames:
        return "window/bottomHeights/frames";
    case Use::Setup:
        break;
    }
    return {};
}

int TimelineHeight::usualHeight(Use use) const {
    return use == Use::Keys     ? std::clamp(window_.height() * 40 / 100, 220, 420)
           : use == Use::Curves ? std::clamp(window_.height() * 48 / 100, 220, 560)
                                : 220;
}

bool TimelineHeight::isDockedAcross() const {
    const Qt::DockWidgetArea area = window_.dockWidgetArea(&timeline_);
    return !timeline_.isFloating() && !timeline_.isHidden() &&
           (area == Qt::BottomDockWidgetArea || area == Qt::TopDockWidgetArea);
}

void TimelineHeight::save() const {
    if (use_ != Use::Setup && isDockedAcross() && window_.isVisible())
        QSettings().setValue(settingsKeyOf(use_), timeline_.height());
}

void TimelineHeight::setUse(Use use) {
    if (use == use_)
        return;
    save();
    use_ = use;
    if (!isDockedAcross())
        return;
    // The panel's new minimum height must have reached the window's layout, or it could not shrink.
    for (QWidget* widget : timeline_.widget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly) +
                               QWidgetList{timeline_.widget(), &timeline_, &window_})
        if (widget->layout()) {
            widget->layout()->invalidate();
            widget->layout()->activate();
        }
    const int height = use == Use::Setup ? 1 : QSettings().value(settingsKeyOf(use), usualHeight(use)).toInt();
    window_.resizeDocks({&timeline_}, {std::max(1, height)}, Qt::Vertical);
    window_.layout()->activate();
}

void TimelineHeight::reset() {
    QSettings().remove("window/bottomHeights");
    use_ = Use::OtherPanels;
}

} // namespace diorama
