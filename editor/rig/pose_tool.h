#pragma once

#include "editor/rig/skeleton.h"

namespace diorama {

/// Turns, pulls and moves bones and targets: in the rest pose, or at the playhead in Animate mode.
class PoseTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void rightClick(const Pointer& pointer) override;
    bool claims(const QKeyEvent& key) const override;
    void pressKey(const QKeyEvent& key) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;
    Qt::CursorShape cursor() const override;

private:
    /// A part counts as the bone that carries it.
    static std::optional<Skeleton::Grip> gripAt(const Skeleton& skeleton, const Pointer& pointer);
    void dragTarget(const Skeleton& skeleton, const Pointer& start, std::size_t constraint);
    void dragBone(const Skeleton& skeleton, const Pointer& start, const Skeleton::Grip& grip);
};

} // namespace diorama
