#pragma once

#include "editor/inspector/form.h"

namespace diorama {

/// The facts about the selection that decide which rows an Inspector page has. While they stay the same, the page
/// is refreshed in place and keeps the keyboard focus.
struct PageSignature {
    std::size_t placeKind = 0;
    /// The variant index of the selected layer, player or constraint, or of the selected objects if they are all
    /// of one kind.
    std::optional<std::size_t> objectKind;
    bool hasAgentType = false;
    bool hasClip = false;
    bool isEntity = false;
    bool isSprite = false;

    static PageSignature of(const Workspace& workspace);
    bool operator==(const PageSignature&) const = default;
};

/// Adds the rows for the current selection.
void fillPage(Form& form);

QString pageTitle(const Workspace& workspace);

} // namespace diorama
