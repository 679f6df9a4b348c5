#pragma once

#include "editor/canvas/tool.h"
#include "editor/tools/piece_preview.h"

namespace diorama {

/// Places linked copies of the prefab that is chosen in the Palette.
class PrefabTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void doubleClick(const Pointer& /*pointer*/) override {}
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;

private:
    /// Returns the copy that a click would place, or nothing if the project has no prefab.
    std::optional<PrefabCopy> copyUnder(const Pointer& pointer) const;

    PiecePreview preview_;
};

} // namespace diorama
