#include "editor/panels/palette_panel.h"

#include "editor/document/operations.h"
#include "editor/document/use_commands.h"
#include "editor/panels/preset_menu.h"
#include "editor/panels/thing_palette.h"
#include "editor/panels/tile_palette.h"
#include "editor/prefabs/prefab_palette.h"
#include "editor/sprite/sprite_art.h"
#include "editor/widgets/controls.h"
#include "model/edit/objects/give_picture.h"
#include "render/images/tile_art.h"
#include "render/qt_types.h"

#include <QGridLayout>
#include <QLabel>
#include <QStackedWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace diorama {

namespace {

/// Returns what the Palette offers while a tool is current. It offers tiles unless the tool needs something else.
ToolNeeds paletteContentFor(const ToolChoice& tool) {
    const ToolNeeds needs = tool.info().needs;
    if (usesAgentType(tool))
        return ToolNeeds::AgentType;
    if (needs == ToolNeeds::Thing || tool == ToolId::Wire)
        return ToolNeeds::Thing;
    return needs == ToolNeeds::Rig || needs == ToolNeeds::Prefab || needs == ToolNeeds::EntityType
               ? needs
               : ToolNeeds::Stamp;
}

} // namespace

PalettePanel::PalettePanel(Workspace& workspace)
    : workspace_(workspace),
      pageButtons_(makePageButtons()),
      pages_(new QStackedWidget),
      placeables_(new RowList(tr("Things to place"), {})),
      addPlaceable_(makeIconButton("add", tr("New thing to place"), [this] {
          if (toolNeeds() == ToolNeeds::Rig)
              Operations(workspace_).addRig();
          else if (toolNeeds() == ToolNeeds::EntityType)
              Operations(workspace_).addEntityType();
          else
              showPresetMenu(workspace_, *this, addPlaceable_->mapToGlobal(addPlaceable_->rect().bottomLeft()));
      })) {
    auto* listPage = new QWidget;
    addPlaceable_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    layOutWithButtons(*listPage, placeables_, {addPlaceable_, nullptr});
    pages_->addWidget(new TilePalette(workspace));
    pages_->addWidget(listPage);
    pages_->addWidget(makeCollisionPage());
    pages_->addWidget(new ThingPalette(workspace));
    pages_->addWidget(new PrefabPalette(workspace));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(pageButtons_);
    layout->addWidget(pages_, 1);

    connect(&workspace.document(), &Document::projectChanged, this, &PalettePanel::refresh);
    connect(&workspace.tabs(), &Tabs::currentChanged, this, &PalettePanel::refresh);
    connect(&workspace.activeTool(), &ActiveTool::changed, this, &PalettePanel::refresh);
    connect(&workspace.palette(), &Palette::placeablesChanged, this, &PalettePanel::refresh);
    offerUseMenuOnRows(*placeables_, workspace);
    connect(placeables_, &RowList::chosen, this, [this](const Place& place) {
        if (const RigId* rig = std::get_if<RigId>(&place))
            workspace_.palette().chooseRigToPlace(*rig);
        else if (std::holds_alternative<ProjectPlace>(place))
            workspace_.palette().chooseEmptyAreas();
        else
            workspace_.select(place);
    });
}

QWidget* PalettePanel::makePageButtons() {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(6, 0, 6, 3);
    layout->setSpacing(0);
    const auto add = [&](const QString& text, const QString& name, const ToolChoice& tool) {
        auto* button = new QToolButton;
        button->setObjectName("page");
        button->setText(text);
        button->setAccessibleName(name);
        button->setToolTip(tr("%1 (%2)").arg(name, tool.info().shortcut));
        button->setCheckable(true);
        button->setFocusPolicy(Qt::TabFocus);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        const auto showPage = [this, button, tool] {
            button->setChecked(paletteContentFor(workspace_.activeTool().choice()) == paletteContentFor(tool));
        };
        connect(&workspace_.activeTool(), &ActiveTool::changed, button, showPage);
        connect(button, &QToolButton::clicked, this, [this, tool] { workspace_.setTool(tool); });
        layout->addWidget(button);
    };
    add(tr("Tiles"), tr("Paint tiles"), ToolId::Brush);
    add(tr("Things"), tr("Place ready-made things"), ToolId::Thing);
    add(tr("Entities"), tr("Place entities"), ToolId::Entity);
    add(tr("Agents"), tr("Place agents"), ToolChoice::placing(Agent()));
    add(tr("Prefabs"), tr("Place prefabs"), ToolId::Prefab);
    return row;
}

QWidget* PalettePanel::makeCollisionPage() {
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(10, 2, 10, 6);
    grid->setSpacing(2);
    grid->addWidget(makeLabel(tr("Collision to paint"), TextStyle::Heading), 0, 0, 1, 6);
    int plainCount = 0;
    int slopeCount = 0;
    for (const Choice<Collision>& choice : Choices<Collision>::all) {
        QToolButton* button =
            makeIconButton("collision-" + toQt(choice.key), translated(choice.label), [this, choice] {
                workspace_.changePaintSettings(
                    [&](PaintSettings& paintSettings) { paintSettings.collision = choice.value; });
                workspace_.setTool(ToolId::MarkCollision);
            });
        button->setCheckable(true);
        button->setIconSize({28, 28});
        const auto showChoice = [this, button, choice] {
            button->setChecked(workspace_.activeTool().id() == ToolId::MarkCollision &&
                               workspace_.palette().paintSettings().collision == choice.value);
        };
        connect(&workspace_.activeTool(), &ActiveTool::changed, button, showChoice);
        connect(&workspace_.palette(), &Palette::paintSettingsChanged, button, showChoice);
        if (isSlope(choice.value))
            grid->addWidget(button, 2, slopeCount++);
        else
            grid->addWidget(button, 1, plainCount++);
    }
    grid->setRowStretch(3, 1);
    return page;
}

void PalettePanel::refresh() {
    const ToolNeeds content = paletteContentFor(workspace_.activeTool().choice());
    const bool usesList =
        content != ToolNeeds::Stamp && content != ToolNeeds::Thing && content != ToolNeeds::Prefab;
    pageButtons_->setVisible(workspace_.tabs().level() != nullptr);
    pages_->setCurrentIndex(workspace_.tabs().tileset()    ? 2
                            : usesList                     ? 1
                            : content == ToolNeeds::Thing  ? 3
                            : content == ToolNeeds::Prefab ? 4
                                                           : 0);
    if (usesList)
        showPlaceables();
}

void PalettePanel::showPlaceables() {
    const Project& project = workspace_.project();
    std::vector<RowList::Row> rows;
    const auto show = [&](const Place& current, const QString& emptyText, const QString& addText) {
        placeables_->setEmptyText(emptyText);
        placeables_->showRows(rows, current);
        addPlaceable_->setText(addText);
        addPlaceable_->setToolTip(addText);
    };
    const auto showInLastRow = [&](const std::optional<Picture>& picture) {
        if (picture)
            rows.back().picture = thumbnailOf(workspace_.rendering().renderer().images(), project, *picture);
    };
    if (toolNeeds() == ToolNeeds::Rig) {
        for (const Rig& rig : project.rigs) {
            rows.push_back({toQt(rig.id), "rig", rig.id});
            if (rig.isSprite)
                rows.back().picture = thumbnailOf(workspace_.rendering().renderer().images(), rig);
        }
        show(workspace_.palette().rigToPlace(), tr("No rigs yet. Create one, then place it in the level."),
             tr("New rig"));
    } else if (toolNeeds() == ToolNeeds::EntityType) {
        for (const EntityType& type : project.entityTypes) {
            rows.push_back({toQt(type.id), "entity", type.id, 0, toQt(type.color)});
            showInLastRow(type.icon);
        }
        show(workspace_.palette().entityType(),
             tr("No entity types yet. They define your own game's objects, such as chests and switches."),
             tr("New entity type"));
    } else {
        for (const AgentType& type : project.agentTypes) {
            rows.push_back({toQt(type.id), "agent", type.id, 0, toQt(type.color)});
            showInLastRow(shownPictureOf(type));
        }
        const bool mayBeEmpty = toolNeeds() == ToolNeeds::SpawnType;
        if (mayBeEmpty && !rows.empty())
            rows.push_back({tr("No agents (waypoint or trigger)"), "area", ProjectPlace()});
        show(mayBeEmpty && !workspace_.palette().areasSpawn() ? Place() : workspace_.palette().agentType(),
             tr("No agent types yet. Create one from a preset below, or just place an agent."),
             tr("New agent type"));
    }
}

} // namespace diorama
