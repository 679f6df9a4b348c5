#pragma once

#include "editor/rig/skeleton.h"

namespace diorama {

/// Turns and moves bones: in the rest pose, or as keys at the playhead when a clip is current.
class PoseTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    bool claims(const QKeyEvent& key) const override;
    void pressKey(const QKeyEvent& key) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;
    Qt::CursorShape cursor() const override;

private:
    /// A part counts as the bone that carries it.
    static std::optional<Skeleton::Grip> gripAt(const Skeleton& skeleton, const Pointer& pointer);

    /// The rest value plus the clip's.
    double shownValue(const BoneId& bone, BoneProperty property) const;
    void setShownValue(Project& project, const BoneId& bone, BoneProperty property, double value) const;
};

} // namespace diorama
