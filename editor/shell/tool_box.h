#pragma once

#include "editor/canvas/tool.h"
#include "editor/rig/part_tools.h"

#include <QAction>

#include <map>

class QMenu;
class QToolBar;

namespace diorama {

/// Owns the tools, and the actions that choose them.
class ToolBox : public QObject {
    Q_OBJECT
public:
    ToolBox(Workspace& workspace, QWidget* window);

    Tool* current() const { return tools_.at(workspace_.tool()).get(); }
    PartTool& imageTool() const { return static_cast<PartTool&>(*tools_.at(ToolId::Image)); }

    void addLevelTools(QMenu& menu);
    void addRigTools(QMenu& menu);
    /// Shows the current tab's tools there, from now on.
    void showIn(QToolBar& bar);

private:
    void addAction(QMenu& menu, ToolId tool, const QString& iconName, const QString& text, Qt::Key key);
    void refresh();

    Workspace& workspace_;
    std::map<ToolId, std::unique_ptr<Tool>> tools_;
    std::map<ToolId, QAction*> actions_;
    QToolBar* bar_ = nullptr;
    std::optional<bool> barShowsRigTools_;
};

} // namespace diorama
