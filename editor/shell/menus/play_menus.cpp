#include "editor/play/run_bar.h"
#include "editor/shell/menus/menus.h"
#include "editor/timeline/timeline_panel.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"

#include <QActionGroup>
#include <QDesktopServices>
#include <QDir>
#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>
#include <QUrl>

namespace diorama {

// This file builds the Play menu and its toolbar.

void Menus::addPlayMenu() {
    QMenu& menu = *window_.menuBar()->addMenu(tr("&Play"));
    addPlaybackCommands(menu);
    addSpeedAndCamera(menu);
    menu.addSeparator();
    addProofCommands(menu);
    menu.addSeparator();
    addReplayCommands(menu);
}

void Menus::addPlaybackCommands(QMenu& menu) {
    PlayMode& mode = bench_.viewport().playMode();
    ClipPreview& preview = bench_.timeline().preview();
    QAction* play = addCommand(menu, "play", tr("Play"), {Qt::Key_F5}, [this, &mode, &preview] {
        if (workspace_.tabs().rig())
            preview.toggle();
        else if (mode.run())
            mode.stop();
        else
            mode.start();
    });
    enableInTab(TabKind::Level, addCommand(menu, {}, tr("Play from Here"), {tr("Ctrl+F5")}, [this, &mode] {
                    mode.start(roundedTo(bench_.viewport().canvas().pointerOrCentre(), 0));
                }));
    QAction* restart = addCommand(menu, "restart", tr("Restart"), {tr("Shift+F5")}, [&mode] { mode.restart(); });
    QAction* pause = addCommand(menu, "pause", tr("Pause"), {Qt::Key_F6}, [&mode, &preview] {
        if (preview.isPlaying())
            preview.toggle();
        else
            mode.setPaused(!mode.isPaused());
    });
    QAction* step = addCommand(menu, "step", tr("Step One Tick"), {Qt::Key_F7}, [&mode] { mode.stepOnce(); });
    enableIf([&mode] { return mode.run() != nullptr; },
             addCommand(menu, "step-back", tr("Step Back"), {tr("Shift+F7")},
                        [&mode] { mode.seek(mode.run()->world().tick() - 1); }));
    enableIf([&mode] { return mode.mayTakeOver(); },
             addCommand(menu, {}, tr("Take Over"), {tr("Ctrl+F6")}, [&mode] { mode.takeOver(); }));
    play->setAutoRepeat(false);
    pause->setCheckable(true);
    refreshers_.emplace_back([=, this, &mode, &preview] {
        const bool runs = mode.run() || preview.isPlaying();
        const bool isOver = mode.run() && mode.run()->isOver();
        play->setEnabled(inLevel_() || inRig_());
        if (const QString text = runs ? tr("Stop") : tr("Play"); text != play->text()) {
            play->setText(text);
            play->setIcon(icon(runs ? "stop" : "play"));
            setShortcuts(*play, play->shortcuts());
        }
        pause->setEnabled(runs && !isOver);
        pause->setChecked(mode.isPaused() && !isOver);
        step->setEnabled(inLevel_() && !isOver);
        restart->setEnabled(mode.run() != nullptr);
    });

    QToolBar* bar = addToolBar("play", tr("Play"));
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    auto* button = new QToolButton;
    button->setObjectName("primary");
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::NoFocus);
    button->setMinimumWidth(84);
    button->setDefaultAction(play);
    // The button's background is the accent colour, so its icon is white in both themes.
    refreshers_.emplace_back(
        [button, &mode, &preview, playIcon = icon("play", Qt::white), stopIcon = icon("stop", Qt::white)] {
            // Setting an icon lays out the whole window again, which is too slow for every step of a brush.
            const QIcon& wanted = mode.run() || preview.isPlaying() ? stopIcon : playIcon;
            if (button->icon().cacheKey() != wanted.cacheKey())
                button->setIcon(wanted);
        });
    bar->addWidget(button);
    bar->addActions({pause, step, restart});
}

void Menus::addSpeedAndCamera(QMenu& menu) {
    PlayMode& mode = bench_.viewport().playMode();
    for (const int delta : {1, -1})
        enableIf(inLevel_,
                 addCommand(menu, {}, delta > 0 ? tr("Faster") : tr("Slower"),
                            {delta > 0 ? tr("Ctrl+]") : tr("Ctrl+[")}, [this, &mode, delta] {
                                const std::ptrdiff_t place = std::ranges::find(PlayMode::speeds, mode.speed()) -
                                                             PlayMode::speeds.begin() + delta;
                                mode.setSpeed(PlayMode::speeds.at(static_cast<std::size_t>(
                                    std::clamp<std::ptrdiff_t>(place, 0, std::ssize(PlayMode::speeds) - 1))));
                                workspace_.notices().show(tr("Play speed: %1×").arg(mode.speed()));
                            }));
    QMenu& cameras = *menu.addMenu(tr("Camera"));
    const std::vector<NamedCameraMode> all = cameraModes();
    for (const NamedCameraMode& entry : all) {
        const CameraMode camera = entry.mode;
        QAction* action = enableIf(
            inLevel_, addCommand(cameras, {}, entry.name, {}, [&mode, camera] { mode.setCameraMode(camera); }));
        action->setCheckable(true);
        refreshers_.emplace_back([action, &mode, camera] { action->setChecked(mode.cameraMode() == camera); });
    }
    enableIf(inLevel_, addCommand(cameras, {}, tr("Next Camera"), {tr("Shift+F6")}, [this, &mode, all] {
                 const auto after = std::ranges::find(all, mode.cameraMode(), &NamedCameraMode::mode) + 1;
                 const NamedCameraMode& next = after == all.end() ? all.front() : *after;
                 mode.setCameraMode(next.mode);
                 workspace_.notices().show(tr("Camera: %1").arg(next.name));
             }));
    enableIf(
        [&mode] { return mode.run() != nullptr; },
        addCommand(menu, "agent", tr("Inspect Next Agent"), {Qt::Key_F8}, [&mode] { mode.watchNextAgent(); }));
    addSetting(menu, tr("Show Hit Boxes"), {tr("Ctrl+Shift+K")}, "view/hitBoxes", false,
               [&mode](bool on) { mode.setShowsHitBoxes(on); });
    RulesPanel& rules = bench_.viewport().rulesPanel();
    QAction* showsRules = addCommand(menu, {}, tr("Show Variables and Rules"), {},
                                     [&rules] { rules.setTurnedOn(!rules.isTurnedOn()); });
    showsRules->setCheckable(true);
    refreshers_.emplace_back([showsRules, &rules] { showsRules->setChecked(rules.isTurnedOn()); });
}

void Menus::addProofCommands(QMenu& menu) {
    SolverView& solverView = bench_.viewport().solverView();
    ReplayLibrary& library = bench_.viewport().playMode().library();
    enableIf(inLevel_, addCommand(menu, "goal", tr("Can It Be Beaten?"), {tr("Ctrl+B")},
                                  [this, &solverView] { solverView.solveLevel(&window_); }));
    enableIf(inLevel_, addCommand(menu, {}, tr("Find Dead Ends"), {tr("Ctrl+Alt+B")},
                                  [this, &solverView] { solverView.findDeadEnds(&window_); }));
    enableIf([&solverView] { return solverView.hasDeadEndRun(); },
             addCommand(menu, {}, tr("Watch the Dead End"), {}, [&solverView] { solverView.watchDeadEndRun(); }));
    enableIf([&solverView] { return solverView.deadEnds().has_value(); },
             addCommand(menu, {}, tr("Hide Dead Ends"), {}, [&solverView] { solverView.hideDeadEnds(); }));
    connect(&solverView, &SolverView::changed, this, &Menus::refresh);
    QAction* reach =
        enableIf(inLevel_, addCommand(menu, {}, tr("Show Reachable Area"), {tr("Ctrl+Shift+B")},
                                      [&solverView] { solverView.setShowsReach(!solverView.showsReach()); }));
    QAction* trail = enableIf(inLevel_, addCommand(menu, {}, tr("Show Trail"), {tr("Ctrl+Shift+T")},
                                                   [&library] { library.toggleTrail(); }));
    reach->setCheckable(true);
    trail->setCheckable(true);
    refreshers_.emplace_back([reach, trail, &solverView, &library] {
        reach->setChecked(solverView.showsReach());
        trail->setChecked(library.trail() != nullptr);
    });
    connect(&library, &ReplayLibrary::changed, this, &Menus::refresh);
    enableIf(inLevel_,
             addCommand(menu, "chart", tr("Try 100 Seeds"), {Qt::Key_F9}, [this] { bench_.trySeeds(); }));
}

void Menus::addReplayCommands(QMenu& menu) {
    PlayMode& mode = bench_.viewport().playMode();
    enableIf(inLevel_, addCommand(menu, "replay", tr("Browse Replays"), {tr("Ctrl+Shift+R")},
                                  [this] { bench_.showReplays(); }));
    for (const ReplayStore::AutoSaved which : {ReplayStore::AutoSaved::Last, ReplayStore::AutoSaved::Best}) {
        const bool isLast = which == ReplayStore::AutoSaved::Last;
        enableIf(inLevel_, addCommand(menu, {}, isLast ? tr("Watch Last Run") : tr("Watch Best Run"), {},
                                      [&mode, which] { mode.watch(which); }));
    }
    for (const ReplayStore::AutoSaved which : {ReplayStore::AutoSaved::Last, ReplayStore::AutoSaved::Best}) {
        const auto path = [&mode, which] { return mode.replays().pathOf({}, which); };
        QAction* ghost = addCommand(
            menu, {}, which == ReplayStore::AutoSaved::Last ? tr("Ghost of Last Run") : tr("Ghost of Best Run"),
            {}, [&mode, path] { mode.library().setGhost(path(), !mode.library().isGhost(path())); });
        ghost->setCheckable(true);
        connect(&menu, &QMenu::aboutToShow, ghost,
                [ghost, &mode, path] { ghost->setChecked(mode.library().isGhost(path())); });
    }
    enableIf(inLevel_,
             addCommand(menu, {}, tr("Import a Ghost…"), {}, [this] { bench_.showReplays().askAndImport(); }));
    enableIf(hasProject_, addCommand(menu, "open", tr("Show Replay Folder"), {}, [this, &mode] {
                 const QString folder = mode.replays().folder();
                 const bool exists = QDir(folder).exists();
                 workspace_.notices().show(exists
                                               ? tr("Replays are saved in %1").arg(folder)
                                               : tr("There are no replays yet. Press F5 to play and record one."));
                 if (exists)
                     QDesktopServices::openUrl(QUrl::fromLocalFile(folder));
             }));
}

} // namespace diorama
