#pragma once

#include "editor/canvas/tool.h"
#include "editor/tools/wiring.h"

namespace diorama {

/// Places one object of a given kind with each click. The object's size and speed are scaled to the level's tile
/// size.
class PlaceTool : public Tool {
public:
    enum class Role { Plain, Entity, Thing };

    PlaceTool(Workspace& workspace, ObjectBody kind, Role role = Role::Plain)
        : Tool(workspace), kind_(std::move(kind)), role_(role) {}

    void press(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void rightClick(const Pointer& pointer) override;
    bool cancel() override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;

private:
    /// Returns a message that says why the object cannot be placed, or an empty string if it can.
    QString blockedReason() const;
    /// Returns true if dragging sets the new object's size, and false if dragging moves the object.
    bool isSizedByDrag() const;
    void makeEntity(Object& object, Project& project, const Level& level) const;
    void usePaletteTile(Object& object, const Project& project) const;
    /// Sets the fields that have no useful default, such as an agent's type and the level that a door leads to.
    void fillInFields(Object& object, Project& project, const Level& level) const;
    /// Creates the object to place. An agent needs an agent type, and an entity needs an entity type. If `project`
    /// has no such type, this function adds one.
    Object newObject(Project& project) const;
    /// Returns the new object, positioned and sized for a drag from `start` to `now`.
    Object objectFor(Project& project, const Pointer& start, const Pointer& now) const;

    ObjectBody kind_;
    Role role_;
    Wiring wiring_{workspace(), role_ == Role::Plain ? Wiring::Handles::None : Wiring::Handles::LinkFields};
};

/// Returns the agent type that is selected in the Palette. If the project has no agent types, this adds one.
AgentTypeId agentTypeToUse(const Workspace& workspace, Project& project);

} // namespace diorama
