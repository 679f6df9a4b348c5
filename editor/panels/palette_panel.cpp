#include "editor/panels/palette_panel.h"

#include "editor/document/operations.h"
#include "editor/panels/tileset_dialog.h"
#include "editor/widgets/controls.h"
#include "render/qt_types.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace diorama {

PalettePanel::PalettePanel(Workspace& workspace)
    : workspace_(workspace),
      tilesets_(new ChoiceBox(tr("Tileset"))),
      sheet_(new TileSheet(workspace)),
      mark_(makeIconButton("collision", tr("Mark solid"), {})),
      placeables_(new RowList(tr("Things to place"), {})),
      addPlaceable_(makeIconButton("add", tr("New agent type or rig"), [this] {
          if (workspace_.tool() == ToolId::Prop)
              Operations(workspace_).addRig();
          else
              Operations(workspace_).addAgentType();
      })) {
    addWidget(makeTilePage());
    auto* listPage = new QWidget;
    addPlaceable_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    layOutWithButtons(*listPage, placeables_, {addPlaceable_, nullptr});
    addWidget(listPage);
    connect(&workspace, &Workspace::changed, this, &PalettePanel::refresh);
    connect(placeables_, &RowList::chosen, this, [this](const Place& place) {
        if (const RigId* rig = std::get_if<RigId>(&place))
            workspace_.chooseRigToPlace(*rig);
        else
            workspace_.select(place);
    });
}

QWidget* PalettePanel::makeTilePage() {
    mark_->setCheckable(true);
    mark_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    mark_->setToolTip(tr("While this is on, click or drag over tiles to make them solid, or open again"));
    connect(mark_, &QToolButton::toggled, this, [this](bool on) {
        sheet_->setMarking(on);
        if (on)
            workspace_.notify(
                tr("Click or drag over the palette's tiles to mark them. Press Mark solid again when done."));
    });
    QToolButton* add = makeIconButton("add", tr("Add tiles"), {});
    auto* menu = new QMenu(add);
    addCommand(*menu, "image", tr("Tileset from Image…"), {},
               [this] { addTilesetFromImage(workspace_, window()); });
    addCommand(*menu, "tileset", tr("Colour Tileset"), {}, [this] { Operations(workspace_).addColorTileset(); });
    addColor_ = addCommand(*menu, "add", tr("Colour in This Tileset"), {},
                           [this] { Operations(workspace_).addColorTile(); });
    add->setMenu(menu);
    add->setPopupMode(QToolButton::InstantPopup);
    tilesets_->setPlaceholderText(tr("No tileset"));

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 0, 6, 0);
    bar->setSpacing(2);
    for (QWidget* widget : std::initializer_list<QWidget*>{tilesets_, add, mark_})
        bar->addWidget(widget);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(sheet_);
    return page;
}

void PalettePanel::refresh() {
    const ToolId tool = workspace_.tool();
    const bool places = tool == ToolId::Agent || tool == ToolId::Area || tool == ToolId::Prop;
    setCurrentIndex(places ? 1 : 0);
    if (places)
        showPlaceables();
    else
        showTilesets();
}

void PalettePanel::showTilesets() {
    std::vector<ChoiceBox::Entry> entries;
    for (const Tileset& tileset : workspace_.project().tilesets)
        entries.push_back({toQt(tileset.id), tileset.id == workspace_.tile().tileset,
                           [this, id = tileset.id] { workspace_.select(id); }});
    tilesets_->showEntries(entries);
    const Tileset* current = workspace_.project().tilesets.find(workspace_.tile().tileset);
    addColor_->setEnabled(current && !hasImage(*current));
    mark_->setEnabled(current != nullptr);
}

void PalettePanel::showPlaceables() {
    std::vector<RowList::Row> rows;
    if (workspace_.tool() == ToolId::Prop) {
        for (const Rig& rig : workspace_.project().rigs)
            rows.push_back({toQt(rig.id), "rig", rig.id});
        placeables_->setEmptyText(tr("No rigs yet. Make one, then place it here."));
        placeables_->showRows(rows, workspace_.rigToPlace());
        addPlaceable_->setText(tr("New rig"));
    } else {
        for (const AgentType& type : workspace_.project().agentTypes)
            rows.push_back({toQt(type.id), "agent", type.id, 0, toQt(type.color)});
        placeables_->setEmptyText(tr("No agent types yet. Your first agent or area makes one."));
        placeables_->showRows(rows, workspace_.agentType());
        addPlaceable_->setText(tr("New agent type"));
    }
    addPlaceable_->setToolTip(addPlaceable_->text());
}

} // namespace diorama
