#pragma once

#include "editor/document/document.h"
#include "model/project/place.h"
#include "render/renderer.h"

namespace diorama {

enum class ToolId {
    Select,
    Brush,
    Eraser,
    Fill,
    Rectangle,
    Area,
    Agent,
    Platformer,
    Car,
    Goal,
    Prop,
    Target,
    Pose,
    Bone,
    MovePart,
    Circle,
    Box,
    Image
};

inline bool isRigTool(ToolId tool) {
    return tool >= ToolId::Pose;
}
inline bool paintsTiles(ToolId tool) {
    return tool == ToolId::Brush || tool == ToolId::Fill || tool == ToolId::Rectangle;
}

/// One of an agent type's behaviours.
struct BehaviorSlot {
    AgentTypeId type;
    std::size_t index = 0;
};

/// Where the user is in the document: tab, tool, selection and what the palette has chosen. None of it is saved or
/// undone, and after every edit it is mended to name only what exists.
class Workspace : public QObject {
    Q_OBJECT

public:
    struct Tab {
        /// A level or a rig.
        Place place;
        /// A level's current layer, or a rig's current clip.
        std::optional<Place> inner;
        /// Empty while all of it is to fit the canvas.
        std::optional<View> view;
    };

    Workspace();

    Document& document() { return document_; }
    const Project& project() const { return document_.project(); }
    Renderer& renderer() { return renderer_; }
    /// Reads images anew from disk.
    void reloadImages();

    const std::vector<Tab>& tabs() const { return tabs_; }
    std::size_t currentTab() const { return current_; }
    void closeTab(std::size_t index);
    void rememberView(const std::optional<View>& view);

    // Each is null unless the current tab has one. A rig with no current clip shows its rest pose.
    const Level* level() const;
    const Layer* layer() const;
    const Rig* rig() const;
    const Clip* clip() const;

    const Place& selection() const { return selection_; }
    template <class Kind>
    const Kind* selected() const {
        return std::get_if<Kind>(&selection_);
    }
    std::vector<ObjectId> selectedObjects() const;

    /// Also opens the place's tab, and makes it the current layer, clip, tile or agent type.
    void select(const Place& place);
    /// Selects a place, and asks the canvas to bring it into sight.
    void reveal(const Place& place);
    /// Selects the current tab's level or rig.
    void selectNothing();
    void useLayer(const LayerId& layer);
    void showRestPose();

    ToolId tool() const { return rig() ? rigTool_ : levelTool_; }
    void setTool(ToolId tool);

    /// Lets the next click on the canvas choose a behaviour's target.
    void pickTargetFor(const BehaviorSlot& behavior);
    const BehaviorSlot& behaviorToAim() const { return behaviorToAim_; }

    // What the palette has chosen. The ids are empty when the project has none.
    const TilePlace& tile() const { return tile_; }
    const AgentTypeId& agentType() const { return agentType_; }
    const RigId& rigToPlace() const { return rigToPlace_; }
    void chooseRigToPlace(const RigId& rig);

    double playhead() const { return playhead_; }
    void setPlayhead(double tick);

    /// Tells the user something in passing, such as why a tool cannot act.
    void notify(const QString& message) { emit notified(message); }

signals:
    /// The project, or anything here but the playhead. Views compare with what they show.
    void changed();
    void playheadMoved();
    void revealed();
    void imagesReloaded();
    void notified(const QString& message);

private:
    template <class Kind>
    const Kind* innerPlace() const;
    void openTab(const Place& place);
    void startAfresh();
    void follow(const Project& before, const Project& after);
    void revealChange(const Project& before, const Project& after);
    void fillGaps();

    Document document_;
    Renderer renderer_;
    std::vector<Tab> tabs_;
    std::size_t current_ = 0;
    Place selection_;
    ToolId levelTool_ = ToolId::Brush;
    ToolId rigTool_ = ToolId::Pose;
    BehaviorSlot behaviorToAim_;
    TilePlace tile_;
    AgentTypeId agentType_;
    RigId rigToPlace_;
    double playhead_ = 0;
};

} // namespace diorama
