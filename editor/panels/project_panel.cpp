#include "editor/panels/project_panel.h"

#include "editor/document/operations.h"
#include "editor/document/use_commands.h"
#include "editor/panels/preset_menu.h"
#include "editor/panels/tileset_dialog.h"
#include "render/qt_types.h"

namespace diorama {

ProjectPanel::ProjectPanel(Workspace& workspace) : RowList(tr("Project"), {}), workspace_(workspace) {
    connect(&workspace.document(), &Document::projectChanged, this, &ProjectPanel::refresh);
    connect(&workspace.tabs(), &Tabs::currentChanged, this, &ProjectPanel::refresh);
    connect(&workspace.selection(), &Selection::placeChanged, this, &ProjectPanel::refresh);
    connect(this, &RowList::chosen, this, &ProjectPanel::choosePlace);
    offerUseMenuOnRows(*this, workspace);
    connect(this, &RowList::buttonClicked, this, [this](std::size_t row) {
        // The action is copied, because running it rebuilds `addActions_`.
        const std::function<void()> add = addActions_.at(row);
        add();
    });
}

void ProjectPanel::choosePlace(const Place& place) {
    const int section = topLevelItem(0)->indexOfChild(currentItem());
    chosenSection_ = section < 0 ? std::nullopt : std::optional(section);
    if (chosenSection_)
        emit sectionChosen(static_cast<ProjectSection>(section));
    else
        workspace_.select(place);
}

void ProjectPanel::refresh() {
    const Project& project = workspace_.project();
    std::vector<Row> rows{
        {project.name.empty() ? tr("Untitled game") : toQt(project.name), "settings", ProjectPlace()}};
    // These rows are in the order of `ProjectSection`.
    rows.push_back({headingOf(ProjectSection::Variables), "variable", ProjectPlace(), 1});
    rows.push_back({headingOf(ProjectSection::Rules), "event", ProjectPlace(), 1});
    rows.push_back({headingOf(ProjectSection::Hud), "hud", ProjectPlace(), 1});
    addActions_.clear();
    const auto addGroup = [&]<class Kind>(const QString& title, const SharedList<Kind>& list, const QString& icon,
                                          const QString& addText, const std::function<void()>& add) {
        addActions_[rows.size()] = add;
        rows.push_back({title, {}, {}, 0, {}, {{"add", addText}}});
        for (const Kind& record : list) {
            rows.push_back({toQt(record.id), icon, record.id, 1});
            if constexpr (requires { record.color; })
                rows.back().tint = toQt(record.color);
            if constexpr (requires { record.holdsValues; })
                rows.back().icon = record.holdsValues ? "value-layer" : icon;
        }
    };
    addGroup(tr("Levels"), project.levels, "level", tr("New level"),
             [this] { Operations(workspace_).addLevel(); });
    if (project.levels.size() > 1)
        rows.push_back({tr("World view"), "world", WorldPlace(), 1});
    addGroup(tr("Tilesets"), project.tilesets, "tileset", tr("New tileset from an image"),
             [this] { addTilesetFromImage(workspace_, window()); });
    addGroup(tr("Sprites"), project.rigs.filtered([](const Rig& rig) { return rig.isSprite; }), "sprite",
             tr("New sprite from an image"), [this] { emit newSpriteRequested(); });
    addGroup(tr("Rigs"), project.rigs.filtered([](const Rig& rig) { return !rig.isSprite; }), "rig", tr("New rig"),
             [this] { Operations(workspace_).addRig(); });
    addGroup(tr("Agent types"), project.agentTypes, "agent", tr("New agent type"),
             [this] { showPresetMenu(workspace_, *this, QCursor::pos()); });
    addGroup(tr("Entity types"), project.entityTypes, "entity", tr("New entity type"),
             [this] { Operations(workspace_).addEntityType(); });
    if (!project.players.empty())
        rows.push_back({tr("Player settings"), {}, {}});
    for (const Player& player : project.players)
        rows.push_back({toQt(player.id), toQt(traitsOf(player.body).editing.icon), player.id, 1});

    const bool isListed =
        std::ranges::find(rows, std::optional(workspace_.selection().place()), &Row::place) != rows.end();
    showRows(rows, isListed || workspace_.tabs().all().empty() ? workspace_.selection().place()
                                                               : workspace_.tabs().place());
    if (!workspace_.selection().as<ProjectPlace>())
        chosenSection_.reset();
    if (chosenSection_)
        setCurrentItem(topLevelItem(0)->child(*chosenSection_));
}

} // namespace diorama
