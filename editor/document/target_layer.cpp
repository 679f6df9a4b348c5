#include "editor/document/target_layer.h"

#include "model/edit/levels.h"
#include "model/edit/naming.h"
#include "model/project/autotile/values.h"
#include "model/project/resolve.h"
#include "render/qt_types.h"

namespace diorama {

bool isShownForEditing(const Project& project, const Level& level, const Layer& layer) {
    return (layer.visible || valueSetOf(project, layer)) &&
           std::ranges::all_of(parentGroupsOf(level, layer), &Layer::visible);
}

bool takesTilesOf(const Project& project, const Layer& layer, const TilesetId& tileset) {
    const Tileset* found = project.tilesets.find(tileset);
    return valueSetOf(project, layer) == (found && found->holdsValues ? found : nullptr);
}

TargetLayer::TargetLayer(const Tabs& tabs, Content kind)
    : TargetLayer(tabs, std::move(kind), [](const Layer&) { return true; }) {}

TargetLayer TargetLayer::toPaint(const Tabs& tabs, const TilesetId& tileset) {
    TileLayer kind;
    if (const Tileset* found = tabs.project().tilesets.find(tileset); found && found->holdsValues)
        kind.tilesets = {tileset};
    return {tabs, kind, [&](const Layer& layer) {
                return takesTilesOf(tabs.project(), layer, tileset) &&
                       (!isAutoLayer(layer) || &layer == tabs.layer());
            }};
}

TargetLayer::TargetLayer(const Tabs& tabs, Content kind, const std::function<bool(const Layer&)>& fits)
    : kind_(std::move(kind)), level_(tabs.level()->id) {
    // If a file uses a layer id twice, edits always find the first layer, so the second is skipped.
    const auto isOfKind = [&](const Layer& layer) {
        return layer.content.index() == kind_.index() && tabs.level()->layers.find(layer.id) == &layer &&
               fits(layer);
    };
    const auto rank = [&](const Layer& layer) {
        const bool isEditable =
            isShownForEditing(tabs.project(), *tabs.level(), layer) && !resolved(*tabs.level(), layer).locked;
        return std::pair(isEditable, !isAutoLayer(layer));
    };
    if (tabs.layer() && isOfKind(*tabs.layer())) {
        existing_ = tabs.layer();
    } else {
        for (const Layer& layer : tabs.level()->layers)
            if (isOfKind(layer) && (!existing_ || rank(layer) >= rank(*existing_)))
                existing_ = &layer;
    }
    layer_ = existing_ ? existing_->id : freeId(tabs.level()->layers, std::string(kindKey(kind_)));
    if (!existing_)
        return;
    offset_ = resolved(*tabs.level(), *existing_).offset;
    std::vector<const Layer*> layerAndGroups = parentGroupsOf(*tabs.level(), *existing_);
    layerAndGroups.push_back(existing_);
    for (const Layer* checked : layerAndGroups)
        if (checked->locked)
            blockedReason_ = tr("Layer “%1” is locked. To edit it, click its padlock in the Layers panel.")
                                 .arg(toQt(checked->id));
        else if (!checked->visible && !valueSetOf(tabs.project(), *checked))
            blockedReason_ =
                tr("Layer “%1” is hidden. To edit it, click its eye in the Layers panel.").arg(toQt(checked->id));
}

bool TargetLayer::allowsEdit(Notices& notices) const {
    if (!blockedReason_.isEmpty())
        notices.show(blockedReason_);
    return blockedReason_.isEmpty();
}

Layer& TargetLayer::in(Project& project) const {
    Level& level = *project.levels.edit(level_);
    return *level.layers.edit(level.layers.find(layer_) ? layer_ : addLayer(level, kind_));
}

} // namespace diorama
