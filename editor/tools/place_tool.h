#pragma once

#include "editor/canvas/tool.h"

namespace diorama {

/// Places one kind of object with each click, at a size and speed that suit the level's tiles.
class PlaceTool : public Tool {
public:
    enum class Role { Plain, Entity };

    PlaceTool(Workspace& workspace, ObjectBody kind, Role role = Role::Plain)
        : Tool(workspace), kind_(std::move(kind)), role_(role) {}

    void press(const Pointer& pointer) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;

private:
    QString obstacle() const;
    /// Whether a drag gives it its size, rather than moves it.
    bool isDraggedOut() const;
    /// An agent or entity needs a type, so one is added to `project` if it has none.
    Object newObject(Project& project) const;
    /// Placed by a drag from `start` to `now`.
    Object objectFor(Project& project, const Pointer& start, const Pointer& now) const;

    ObjectBody kind_;
    Role role_;
};

/// The agent type that the palette has chosen, added to the project if there is none.
AgentTypeId agentTypeToUse(const Workspace& workspace, Project& project);

} // namespace diorama
