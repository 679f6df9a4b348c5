#pragma once

#include "editor/inspector/form.h"

namespace diorama {

/// What decides which rows a page has. While it stays the same, the page is refreshed in place and keeps the
/// focus.
struct PageShape {
    std::size_t placeKind = 0;
    /// Of the selected objects if they are of one kind, or of the selected layer, player or constraint.
    std::optional<std::size_t> objectKind;
    bool hasAgentType = false;
    bool hasClip = false;
    bool isEntity = false;

    static PageShape of(const Workspace& workspace);
    bool operator==(const PageShape&) const = default;
};

/// Adds the rows for what is selected.
void fillPage(Form& form);

QString pageTitle(const Workspace& workspace);

} // namespace diorama
