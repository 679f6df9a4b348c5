#pragma once

#include "editor/rig/part_tools.h"

#include <QObject>

#include <map>
#include <memory>

class QAction;
class QMenu;
class QToolBar;
class QToolButton;

namespace diorama {

/// Owns the tools, and the actions that choose them.
class ToolBox : public QObject {
    Q_OBJECT

public:
    ToolBox(Workspace& workspace, QWidget* window);

    Tool* current() const { return entries_.at(workspace_.tool()).tool.get(); }

    /// Adds the tools from `first` to `last`.
    void addTo(QMenu& menu, ToolId first, ToolId last);
    /// Shows the current tab's tools there, from now on. `stampActions` follow the painting tools, and
    /// `modeActions` lead the rig tools.
    void showIn(QToolBar& bar, const QList<QAction*>& stampActions, const QList<QAction*>& modeActions);

private:
    struct Entry {
        std::unique_ptr<Tool> tool;
        QString icon;
        QString text;
        QKeySequence key;
        QAction* action = nullptr;
    };

    template <class Kind, class... Arguments>
    void add(ToolId id, const QString& icon, const QString& text, const QKeySequence& key, Arguments... arguments);
    void addTileTools();
    void addObjectTools();
    void fillBar(const QList<QAction*>& stampActions, const QList<QAction*>& modeActions);
    QToolButton* addButton(TabKind kind, QAction* action);
    /// One button for several tools, which shows the one used last.
    void addGroup(ToolId first, ToolId last);
    void refresh();

    Workspace& workspace_;
    std::map<ToolId, Entry> entries_;
    QToolBar* bar_ = nullptr;

    /// What only one kind of tab shows in the bar.
    std::multimap<TabKind, QAction*> barItems_;
    std::map<ToolId, QToolButton*> groupButtons_;
};

} // namespace diorama
