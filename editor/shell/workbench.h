#pragma once

#include "editor/conflicts/conflicts_panel.h"
#include "editor/document/project_section.h"
#include "editor/inspector/inspector.h"
#include "editor/panels/encounter_panel.h"
#include "editor/panels/objects_panel.h"
#include "editor/panels/replays_panel.h"
#include "editor/shell/status_line.h"
#include "editor/shell/timeline_height.h"
#include "editor/sprite/sprite_timeline.h"
#include "editor/timeline/timeline_panel.h"

#include <QMainWindow>

class QStackedWidget;

namespace diorama {

/// The viewport and the docked panels around it. It shows only the panels that the current tab needs.
class Workbench : public QMainWindow {
    Q_OBJECT
public:
    Workbench(Workspace& workspace, ToolBox& tools);

    Viewport& viewport() { return *viewport_; }
    TimelinePanel& timeline() { return *timeline_; }
    SpriteTimeline& spriteTimeline() { return *spriteTimeline_; }
    ProblemsPanel& problems() { return *problems_; }
    StatusLine& statusLine() { return *statusLine_; }
    void startRenaming();
    /// Selects the project, and shows one section of its page in the Inspector.
    void showProjectSection(ProjectSection section);
    void searchObjects();
    void trySeeds();
    ReplaysPanel& showReplays();
    void showConflicts();

    /// Returns the show/hide actions of the panels that the user may close.
    QList<QAction*> panelActions() const;
    void resetLayout();
    void saveLayout();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QDockWidget* addPanel(const QString& key, const QString& title, QWidget* panel);
    void addAutoRulesPanel();
    /// Shows the Auto Rules panel while there is an auto-layer to edit. It appears behind the other tabs.
    void showOrHideAutoRules();
    void refresh();
    /// Shows the panels of a sprite or of a full rig, whichever the current tab has.
    void showRigPanels();
    /// Makes the Palette shorter while the Inspector needs the room, or an agent or area is selected. The
    /// Inspector pages of agents and areas are long, and little of the Palette is needed then.
    void adjustPaletteHeight();
    void adjustTimelineHeight();
    void connectUsesPanel();

    Workspace& workspace_;
    Viewport* viewport_;
    Inspector* inspector_;
    TimelinePanel* timeline_;
    SpriteTimeline* spriteTimeline_;
    QStackedWidget* timelines_;
    ProblemsPanel* problems_;
    StatusLine* statusLine_;
    ObjectsPanel* objects_;
    EncounterPanel* encounter_;
    ReplaysPanel* replays_;
    ConflictsPanel* conflicts_;
    QStackedWidget* structure_;
    /// The index of the page in `structure_` for each kind of tab that has one.
    std::map<TabKind, int> structurePages_;
    int spriteStructurePage_ = 0;
    QStackedWidget* palettes_;
    /// The list of a level's objects, and that of a rig's boxes and points.
    QStackedWidget* objectLists_;
    QDockWidget* projectDock_;
    QDockWidget* structureDock_;
    QDockWidget* inspectorDock_;
    QDockWidget* paletteDock_;
    QDockWidget* timelineDock_;
    QDockWidget* problemsDock_;
    QDockWidget* objectsDock_;
    QDockWidget* historyDock_;
    QDockWidget* encounterDock_;
    QDockWidget* replaysDock_;
    QDockWidget* conflictsDock_;
    QDockWidget* usesDock_;
    QDockWidget* autoRulesDock_ = nullptr;
    TimelineHeight timelineHeight_{*this, *timelineDock_};
    bool isLaidOut_ = false;
    std::optional<TabKind> shownKind_;
    /// The heights of the side panels when a level tab was last shown.
    QList<int> heights_;
    int extraInspectorHeight_ = 0;
};

} // namespace diorama
