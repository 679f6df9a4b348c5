#include "editor/timeline/timeline_options.h"

#include "editor/widgets/controls.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QSettings>
#include <QSpinBox>
#include <QWidgetAction>

namespace diorama {

namespace {

struct TimelineOptions {
    Q_DECLARE_TR_FUNCTIONS(TimelineOptions)
};

/// Calls `show` now, and again whenever the view changes.
void followRigView(Workspace& workspace, QObject& context, const std::function<void(const RigView&)>& show) {
    const auto call = [&workspace, show] { show(workspace.rigEditing().view()); };
    QObject::connect(&workspace.rigEditing(), &RigEditing::viewChanged, &context, call);
    call();
}

template <class Value>
QAction* addViewChoice(QMenu& menu, Workspace& workspace, const QString& text, Value RigView::*member,
                       Value value) {
    QAction* action = addCommand(menu, {}, text, {}, [&workspace, member, value] {
        workspace.rigEditing().changeView([&](RigView& view) { view.*member = value; });
    });
    action->setCheckable(true);
    followRigView(workspace, *action,
                  [action, member, value](const RigView& view) { action->setChecked(view.*member == value); });
    return action;
}

QToolButton* makeOptionButton(const QString& name, const QString& help) {
    QToolButton* button = makeIconButton({}, name, {});
    button->setToolTip(help);
    button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    button->setObjectName("option");
    button->setMenu(new QMenu(button));
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QWidget* makeOnionSkinForm(Workspace& workspace) {
    auto* form = new QWidget;
    auto* rows = new QFormLayout(form);
    const auto addNumber = [&](const QString& name, int OnionSkin::*member, int minimum, int maximum,
                               const QString& unit) {
        QSpinBox* box = makeSpinBox(name, minimum, maximum, workspace.rigEditing().view().onionSkin.*member, unit);
        QObject::connect(box, &QSpinBox::valueChanged, box, [&workspace, member](int value) {
            workspace.rigEditing().changeView([&](RigView& view) { view.onionSkin.*member = value; });
        });
        rows->addRow(makeLabel(name, TextStyle::Muted), box);
        return box;
    };
    form->setFocusProxy(
        addNumber(TimelineOptions::tr("Poses before"), &OnionSkin::before, 0, OnionSkin::maxCount, {}));
    addNumber(TimelineOptions::tr("Poses after"), &OnionSkin::after, 0, OnionSkin::maxCount, {});
    QSpinBox* spacing = addNumber(TimelineOptions::tr("Spacing"), &OnionSkin::spacing, 1, OnionSkin::maxSpacing,
                                  TimelineOptions::tr(" ticks"));
    auto* keysOnly = new QCheckBox(TimelineOptions::tr("Show keys only"));
    QObject::connect(keysOnly, &QCheckBox::clicked, keysOnly, [&workspace](bool isOn) {
        workspace.rigEditing().changeView([&](RigView& view) { view.onionSkin.showsKeysOnly = isOn; });
    });
    rows->addRow(keysOnly);
    rows->addRow(makeLabel(TimelineOptions::tr("Earlier poses are red, later ones green."), TextStyle::Muted));
    followRigView(workspace, *form, [spacing, keysOnly](const RigView& view) {
        keysOnly->setChecked(view.onionSkin.showsKeysOnly);
        spacing->setEnabled(!view.onionSkin.showsKeysOnly);
    });
    return form;
}

void fillOnionSkinMenu(QMenu& menu, Workspace& workspace) {
    workspace.rigEditing().changeView([](RigView& view) { view.showsOnionSkin = true; });
    menu.clear();
    auto* action = new QWidgetAction(&menu);
    action->setDefaultWidget(makeOnionSkinForm(workspace));
    menu.addAction(action);
    action->defaultWidget()->setFocus();
    action->defaultWidget()->findChild<QSpinBox*>()->selectAll();
}

} // namespace

void addFrameRateChoices(QMenu& menu, Workspace& workspace) {
    for (const FrameRate rate : frameRates) {
        QAction* action =
            addViewChoice(menu, workspace, TimelineOptions::tr("%1 Frames a Second").arg(rate.perSecond),
                          &RigView::frameRate, rate);
        QObject::connect(action, &QAction::triggered, action, [&editing = workspace.rigEditing(), rate] {
            if (!editing.view().playing && !editing.view().unkeyedPose)
                editing.setPlayhead(rate.snapped(editing.playhead()));
        });
    }
}

void addSpeedChoices(QMenu& menu, Workspace& workspace) {
    for (const double speed : {0.1, 0.25, 0.5, 1.0, 2.0})
        addViewChoice(menu, workspace, TimelineOptions::tr("%1× Speed").arg(speed), &RigView::previewSpeed, speed);
}

QToolButton* makeFrameRateButton(Workspace& workspace) {
    QToolButton* button =
        makeOptionButton(TimelineOptions::tr("Frame rate"),
                         TimelineOptions::tr("The frames that the ruler counts and keys snap to"));
    addFrameRateChoices(*button->menu(), workspace);
    followRigView(workspace, *button, [button](const RigView& view) {
        button->setText(TimelineOptions::tr("%1 fps").arg(view.frameRate.perSecond));
    });
    return button;
}

QToolButton* makeSpeedButton(Workspace& workspace) {
    QToolButton* button =
        makeOptionButton(TimelineOptions::tr("Preview speed"),
                         TimelineOptions::tr("How fast the clip plays here. The game is not affected."));
    addSpeedChoices(*button->menu(), workspace);
    followRigView(workspace, *button, [button](const RigView& view) {
        button->setText(TimelineOptions::tr("%1×").arg(view.previewSpeed));
    });
    return button;
}

QToolButton* makeViewToggle(Workspace& workspace, const QString& iconName, const QString& name,
                            bool RigView::*member) {
    QToolButton* button = makeIconButton(iconName, name, [&workspace, member] {
        workspace.rigEditing().changeView([&](RigView& view) { view.*member = !(view.*member); });
    });
    button->setCheckable(true);
    followRigView(workspace, *button, [button, member](const RigView& view) { button->setChecked(view.*member); });
    return button;
}

QToolButton* makeOnionSkinButton(Workspace& workspace) {
    QToolButton* button =
        makeViewToggle(workspace, "onion", TimelineOptions::tr("Onion skin"), &RigView::showsOnionSkin);
    button->setToolTip(TimelineOptions::tr("Show earlier and later poses (O). The arrow opens the settings."));
    auto* menu = new QMenu(button);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &workspace] { fillOnionSkinMenu(*menu, workspace); });
    button->setObjectName("group");
    button->setMenu(menu);
    button->setPopupMode(QToolButton::MenuButtonPopup);
    return button;
}

void showOnionSkinSettings(Workspace& workspace, QWidget& anchor) {
    auto* menu = new QMenu(&anchor);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fillOnionSkinMenu(*menu, workspace);
    menu->popup(anchor.mapToGlobal(QPoint(0, -menu->sizeHint().height())));
}

void rememberTimelineOptions(Workspace& workspace, QObject& context) {
    struct Stored {
        FrameRate frameRate;
        OnionSkin onionSkin;
    };
    const QSettings settings;
    const auto stored = std::make_shared<Stored>();
    const FrameRate rate{settings.value("timeline/frameRate").toInt()};
    stored->frameRate = std::ranges::find(frameRates, rate) != frameRates.end() ? rate : FrameRate();
    const auto number = [&](const char* key, int usual, int minimum, int maximum) {
        return std::clamp(settings.value(key, usual).toInt(), minimum, maximum);
    };
    stored->onionSkin = {number("timeline/onionBefore", OnionSkin().before, 0, OnionSkin::maxCount),
                         number("timeline/onionAfter", OnionSkin().after, 0, OnionSkin::maxCount),
                         number("timeline/onionSpacing", OnionSkin().spacing, 1, OnionSkin::maxSpacing),
                         settings.value("timeline/onionKeysOnly").toBool()};
    workspace.rigEditing().changeView([&](RigView& view) {
        view.frameRate = stored->frameRate;
        view.onionSkin = stored->onionSkin;
    });
    followRigView(workspace, context, [stored](const RigView& view) {
        if (view.frameRate == stored->frameRate && view.onionSkin == stored->onionSkin)
            return;
        *stored = {view.frameRate, view.onionSkin};
        QSettings changed;
        changed.setValue("timeline/frameRate", view.frameRate.perSecond);
        changed.setValue("timeline/onionBefore", view.onionSkin.before);
        changed.setValue("timeline/onionAfter", view.onionSkin.after);
        changed.setValue("timeline/onionSpacing", view.onionSkin.spacing);
        changed.setValue("timeline/onionKeysOnly", view.onionSkin.showsKeysOnly);
    });
}

} // namespace diorama
