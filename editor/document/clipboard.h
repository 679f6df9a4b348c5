#pragma once

#include "editor/document/workspace.h"

#include <QCoreApplication>

namespace diorama {

/// Cuts, copies and pastes the selected objects, cells or keys, through the system's clipboard.
class Clipboard {
    Q_DECLARE_TR_FUNCTIONS(Clipboard)

public:
    explicit Clipboard(Workspace& workspace) : workspace_(workspace) {}

    /// False, and says why, if nothing is selected.
    bool copy();
    void cut();
    /// Cells become the brush's stamp. Objects go round `point`.
    void paste(Vec2 point) { pasteAt(point); }
    void pasteInPlace() { pasteAt(std::nullopt); }

private:
    void pasteAt(std::optional<Vec2> point);
    void pasteCells(const Project& excerpt, std::optional<Vec2i> corner);
    void pasteObjects(const Project& excerpt, std::optional<Vec2> point);

    Workspace& workspace_;
};

} // namespace diorama
