#pragma once

#include "editor/canvas/tool.h"

namespace diorama {

/// Drags levels about the world view, and opens one on a double click.
class MoveLevelsTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    bool claims(const QKeyEvent& key) const override;
    void pressKey(const QKeyEvent& key) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;
    Qt::CursorShape cursor() const override;

private:
    std::optional<std::size_t> levelUnder(const Pointer& pointer) const;

    LevelId chosen_;
};

} // namespace diorama
