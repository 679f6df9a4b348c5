#include "editor/panels/layers_panel.h"

#include "editor/document/operations.h"
#include "editor/widgets/controls.h"
#include "render/qt_types.h"

namespace diorama {

LayersPanel::LayersPanel(Workspace& workspace)
    : workspace_(workspace),
      list_(new RowList(tr("Layers"), tr("No layers yet. Add one below, or just start to paint."))) {
    const auto onCurrent = [this](const std::function<void(const LayerPlace&)>& act) {
        return [this, act] {
            if (workspace_.layer())
                act({workspace_.level()->id, workspace_.layer()->id});
        };
    };
    layOutWithButtons(
        *this, list_,
        {makeIconButton("tile-layer", tr("New tile layer"),
                        [this] { Operations(workspace_).addLayer(TileLayer()); }),
         makeIconButton("object-layer", tr("New object layer"),
                        [this] { Operations(workspace_).addLayer(ObjectLayer()); }),
         nullptr, makeIconButton("up", tr("Raise layer"), onCurrent([this](const LayerPlace& at) {
                                     Operations(workspace_).restack(at, 1);
                                 })),
         makeIconButton("down", tr("Lower layer"),
                        onCurrent([this](const LayerPlace& at) { Operations(workspace_).restack(at, -1); })),
         makeIconButton("remove", tr("Delete layer"),
                        onCurrent([this](const LayerPlace& at) { Operations(workspace_).remove(at); }))});
    connect(&workspace, &Workspace::changed, this, &LayersPanel::refresh);
    connect(list_, &RowList::chosen, &workspace, &Workspace::select);
    connect(list_, &RowList::buttonClicked, this, &LayersPanel::toggle);
}

void LayersPanel::refresh() {
    const Level* level = workspace_.level();
    std::vector<RowList::Row> rows;
    for (const Layer& layer : level ? level->layers : SharedList<Layer>())
        rows.push_back(
            {toQt(layer.id),
             holdsTiles(layer) ? "tile-layer" : "object-layer",
             LayerPlace{level->id, layer.id},
             0,
             {},
             {{layer.visible ? "visible" : "hidden", layer.visible ? tr("Hide") : tr("Show"), !layer.visible},
              {layer.locked ? "locked" : "unlocked", layer.locked ? tr("Unlock") : tr("Lock"), !layer.locked}}});
    std::ranges::reverse(rows);
    list_->showRows(rows, workspace_.layer() ? std::optional<Place>(LayerPlace{level->id, workspace_.layer()->id})
                                             : std::nullopt);
}

void LayersPanel::toggle(std::size_t row, std::size_t button) {
    const bool isEye = button == 0;
    workspace_.document().apply(
        isEye ? tr("Show or hide layer") : tr("Lock or unlock layer"), [&](Project& project) {
            SharedList<Layer>& layers = project.levels.edit(workspace_.level()->id)->layers;
            Layer& layer = layers.editAt(layers.size() - 1 - row);
            bool& state = isEye ? layer.visible : layer.locked;
            state = !state;
        });
}

} // namespace diorama
