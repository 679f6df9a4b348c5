#include "editor/document/layer_choice.h"

#include "model/edit/levels.h"
#include "model/edit/naming.h"
#include "model/project/resolve.h"
#include "render/qt_types.h"

namespace diorama {

LayerChoice::LayerChoice(const Workspace& workspace, Content kind)
    : kind_(std::move(kind)), level_(workspace.level()->id) {
    // Where a file has an id twice, an edit finds the first.
    const auto isOfKind = [&](const Layer& layer) {
        return layer.content.index() == kind_.index() && workspace.level()->layers.find(layer.id) == &layer;
    };
    const auto isOpen = [&](const Layer& layer) {
        const Layer shown = resolved(*workspace.level(), layer);
        return shown.visible && !shown.locked;
    };
    if (workspace.layer() && isOfKind(*workspace.layer())) {
        existing_ = workspace.layer();
    } else {
        for (const Layer& layer : workspace.level()->layers)
            if (isOfKind(layer) && (!existing_ || isOpen(layer) || !isOpen(*existing_)))
                existing_ = &layer;
    }
    layer_ = existing_ ? existing_->id : freeId(workspace.level()->layers, std::string(kindKey(kind_)));
    if (!existing_)
        return;
    offset_ = resolved(*workspace.level(), *existing_).offset;
    std::vector<const Layer*> holders = groupsAround(*workspace.level(), *existing_);
    holders.push_back(existing_);
    for (const Layer* holder : holders)
        if (holder->locked)
            obstacle_ = tr("Layer “%1” is locked. Click its padlock in Layers to edit it.").arg(toQt(holder->id));
        else if (!holder->visible)
            obstacle_ = tr("Layer “%1” is hidden. Click its eye in Layers to edit it.").arg(toQt(holder->id));
}

bool LayerChoice::allowsEdit(Workspace& workspace) const {
    if (!obstacle_.isEmpty())
        workspace.notify(obstacle_);
    return obstacle_.isEmpty();
}

Layer& LayerChoice::in(Project& project) const {
    Level& level = *project.levels.edit(level_);
    return *level.layers.edit(level.layers.find(layer_) ? layer_ : addLayer(level, kind_));
}

} // namespace diorama
