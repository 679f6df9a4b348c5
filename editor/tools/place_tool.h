#pragma once

#include "editor/canvas/tool.h"

namespace diorama {

/// Places one kind of object with each click, at a size and speed that suit the level's tiles.
class PlaceTool : public Tool {
public:
    PlaceTool(Workspace& workspace, ObjectBody kind) : Tool(workspace), kind_(std::move(kind)) {}

    void press(const Pointer& pointer) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;

private:
    QString obstacle() const;
    /// An agent needs a type, so one is added to `project` if it has none.
    Object objectFor(Project& project, const Pointer& pointer) const;

    ObjectBody kind_;
};

/// The agent type that the palette has chosen, added to the project if there is none.
AgentTypeId agentTypeToUse(const Workspace& workspace, Project& project);

} // namespace diorama
