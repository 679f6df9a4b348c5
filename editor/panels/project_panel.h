#pragma once

#include "editor/document/project_section.h"
#include "editor/document/workspace.h"
#include "editor/widgets/row_list.h"

namespace diorama {

/// Lists the contents of the project by kind. The heading of each kind has a button that adds one.
class ProjectPanel : public RowList {
    Q_OBJECT
public:
    explicit ProjectPanel(Workspace& workspace);

signals:
    /// Emitted when the user chooses the row of the variables, the rules or the HUD.
    void sectionChosen(diorama::ProjectSection section);
    /// Emitted when the user clicks the add button of the sprites.
    void newSpriteRequested();

private:
    void choosePlace(const Place& place);
    void refresh();

    Workspace& workspace_;
    /// The section rows all stand for the project, so this remembers which of them is highlighted.
    std::optional<int> chosenSection_;
    /// The action of each heading's add button, by row index.
    std::map<std::size_t, std::function<void()>> addActions_;
};

} // namespace diorama
