#pragma once

#include "editor/rig/skeleton.h"

namespace diorama {

/// Drags out bones in the rest pose. One that starts on another bone hangs on it.
class BoneTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;

private:
    struct Start {
        BoneId parent;
        Vec2 joint;
    };

    Start startAt(const Pointer& pointer) const;

    bool madeBone_ = false;
};

} // namespace diorama
