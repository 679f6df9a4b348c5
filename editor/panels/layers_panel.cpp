#include "editor/panels/layers_panel.h"

#include "editor/document/auto_layer_operations.h"
#include "editor/document/clipboard.h"
#include "editor/document/level_operations.h"
#include "editor/document/operations.h"
#include "editor/document/room_operations.h"
#include "editor/widgets/controls.h"
#include "model/core/overloaded.h"
#include "model/exchange/files.h"
#include "model/project/autotile/values.h"
#include "model/project/resolve.h"
#include "render/qt_types.h"

#include <QMenu>
#include <QToolButton>

namespace diorama {
namespace {

QString iconOfLayer(const Project& project, const Layer& layer) {
    if (isAutoLayer(layer))
        return "auto-layer";
    if (valueSetOf(project, layer))
        return "value-layer";
    return std::visit(Overloaded{[](const TileLayer&) { return "tile-layer"; },
                                 [](const ObjectLayer&) { return "object-layer"; },
                                 [](const ImageLayer&) { return "image-layer"; },
                                 [](const GroupLayer&) { return "group-layer"; }},
                      layer.content);
}

void showLayerMenu(Workspace& workspace, RowList& list, QPoint point) {
    const std::optional<Place> place = list.placeAt(point);
    if (!place)
        return;
    if (std::ranges::count(workspace.tabs().selectedLayers(), std::get<LayerPlace>(*place).layer) == 0 ||
        workspace.tabs().selectedLayers().size() == 1)
        workspace.select(*place);
    auto* menu = new QMenu(&list);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // The entries would refer to a layer that may be gone.
    QObject::connect(&workspace.document(), &Document::projectChanged, menu, &QMenu::close);
    if (workspace.tabs().selectedLayers().size() == 1) {
        addCommand(*menu, "edit", LayersPanel::tr("Rename"), {}, [&list] { emit list.renameRequested(); });
        if (workspace.tabs().layer()->as<ImageLayer>())
            addCommand(*menu, "copy", LayersPanel::tr("Copy"), {}, [&workspace] { Clipboard(workspace).copy(); });
    }
    addCommand(*menu, "duplicate", LayersPanel::tr("Duplicate"), {},
               [&workspace] { LevelOperations(workspace).duplicateLayer(); });
    addCommand(*menu, "group-layer", LayersPanel::tr("Put in a New Group"), {},
               [&workspace] { LevelOperations(workspace).groupLayer(); });
    addCommand(*menu, "remove", LayersPanel::tr("Delete"), {},
               [&workspace, place] { Operations(workspace).remove(*place); });
    menu->popup(list.viewport()->mapToGlobal(point));
}

} // namespace

void addImageLayer(Workspace& workspace, QWidget* window) {
    if (const QString file = askForImage(window, workspace.document().path()); !file.isEmpty())
        LevelOperations(workspace).addLayer(ImageLayer{imagePathOf(file)});
}

LayersPanel::LayersPanel(Workspace& workspace)
    : workspace_(workspace),
      list_(new RowList(tr("Layers"), tr("No layers yet. Add one below, or just start painting."))) {
    QToolButton* add = makeIconButton("add", tr("New layer"), {});
    auto* kinds = new QMenu(add);
    addCommand(*kinds, "tile-layer", tr("Tile Layer"), {},
               [this] { LevelOperations(workspace_).addLayer(TileLayer()); });
    addCommand(*kinds, "value-layer", tr("Value Layer"), {},
               [this] { AutoLayerOperations(workspace_).addValueLayer(); });
    addCommand(*kinds, "auto-layer", tr("Auto-Layer"), {},
               [this] { AutoLayerOperations(workspace_).addAutoLayer(); });
    addCommand(*kinds, "object-layer", tr("Object Layer"), {},
               [this] { LevelOperations(workspace_).addLayer(ObjectLayer()); });
    addCommand(*kinds, "image-layer", tr("Image Layer…"), {}, [this] { addImageLayer(workspace_, window()); });
    addCommand(*kinds, "group-layer", tr("Group"), {},
               [this] { LevelOperations(workspace_).addLayer(GroupLayer()); });
    add->setMenu(kinds);
    add->setPopupMode(QToolButton::InstantPopup);
    layOutWithButtons(
        *this, list_,
        {add,
         makeIconButton("duplicate", tr("Duplicate layer"),
                        [this] { LevelOperations(workspace_).duplicateLayer(); }),
         makeIconButton("merge-down", tr("Merge down"), [this] { LevelOperations(workspace_).mergeDown(); }),
         nullptr, makeIconButton("up", tr("Raise layer"), [this] { LevelOperations(workspace_).shiftLayer(1); }),
         makeIconButton("down", tr("Lower layer"), [this] { LevelOperations(workspace_).shiftLayer(-1); }),
         makeIconButton("remove", tr("Delete layer"), [this] {
             if (workspace_.tabs().layer())
                 Operations(workspace_)
                     .remove(LayerPlace{workspace_.tabs().level()->id, workspace_.tabs().layer()->id});
         })});
    list_->setRowsDraggable(true);
    list_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(list_, &QWidget::customContextMenuRequested, this,
            [this](QPoint point) { showLayerMenu(workspace_, *list_, point); });

    connect(&workspace.document(), &Document::projectChanged, this, &LayersPanel::refresh);
    connect(&workspace.tabs(), &Tabs::currentChanged, this, &LayersPanel::refresh);
    connect(&workspace.tabs(), &Tabs::layerChanged, this, &LayersPanel::refresh);
    connect(list_, &RowList::chosen, &workspace, &Workspace::select);
    list_->allowSeveral([](const Place&) { return true; });
    connect(list_, &RowList::toggled, this, [this](const Place& place) {
        RoomOperations(workspace_).toggleSelected(std::get<LayerPlace>(place).layer);
    });
    connect(list_, &RowList::severalChosen, this, [this](const std::vector<Place>& places) {
        std::vector<LayerId> layers;
        for (const Place& place : places)
            layers.push_back(std::get<LayerPlace>(place).layer);
        if (!layers.empty())
            workspace_.selectLayers(layers);
    });
    connect(list_, &RowList::buttonClicked, this, [this](std::size_t row, std::size_t button) {
        LevelOperations(workspace_)
            .toggleLayer(LayerId(listed_.at(row)), button == 0 ? &Layer::visible : &Layer::locked);
    });
    connect(list_, &RowList::iconClicked, this, [this](std::size_t row) {
        if (collapsed_.erase(listed_.at(row)) == 0)
            collapsed_.insert(listed_.at(row));
        refresh();
    });
    connect(list_, &RowList::dropped, this, [this](std::size_t row, std::size_t target, RowList::Side side) {
        const Drop drop = side == RowList::Side::Above   ? Drop::InFront
                          : side == RowList::Side::Below ? Drop::Behind
                                                         : Drop::Inside;
        LevelOperations(workspace_).moveLayer(LayerId(listed_.at(row)), LayerId(listed_.at(target)), drop);
    });
}

void LayersPanel::refresh() {
    if (!workspace_.tabs().level())
        return;
    const Level& level = *workspace_.tabs().level();
    std::vector<RowList::Row> rows;
    listed_.clear();
    for (const LayerRow& entry : layerTree(level)) {
        const Layer& layer = level.layers[entry.index];
        if (entry.depth > 0 && std::ranges::any_of(parentGroupsOf(level, layer), [&](const Layer* group) {
                return collapsed_.contains(group->id);
            }))
            continue;
        const bool isGroup = layer.as<GroupLayer>() != nullptr;
        const Layer shown = resolved(level, layer);
        listed_.push_back(layer.id);
        rows.push_back(
            {isGroup && collapsed_.contains(layer.id)
                 ? tr("%1 (%2)").arg(toQt(layer.id),
                                     QString::number(std::ranges::count(level.layers, layer.id, &Layer::group)))
                 : toQt(layer.id),
             iconOfLayer(workspace_.project(), layer),
             LayerPlace{level.id, layer.id},
             entry.depth,
             {},
             {{layer.visible ? "visible" : "hidden", layer.visible ? tr("Hide") : tr("Show"), !shown.visible},
              {layer.locked ? "locked" : "unlocked", layer.locked ? tr("Unlock") : tr("Lock"), !shown.locked}},
             isGroup});
    }
    list_->showRows(rows, workspace_.tabs().layer()
                              ? std::optional<Place>(LayerPlace{level.id, workspace_.tabs().layer()->id})
                              : std::nullopt);
    const std::vector<LayerId> selected = workspace_.tabs().selectedLayers();
    std::vector<bool> marked;
    for (const LayerId& layer : listed_)
        marked.push_back(std::ranges::count(selected, layer) > 0);
    list_->highlightRows(marked);
}

} // namespace diorama
