#pragma once

#include "editor/canvas/tool.h"
#include "editor/tools/wiring.h"

namespace diorama {

/// Wires objects together by dragging from one to the other.
class WireTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void rightClick(const Pointer& pointer) override;
    bool cancel() override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;

private:
    Wiring wiring_{workspace(), Wiring::Handles::None};
};

} // namespace diorama
