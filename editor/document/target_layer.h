#pragma once

#include "editor/document/notices.h"
#include "editor/document/tabs.h"
#include "model/present/draw/view.h"

#include <QCoreApplication>

namespace diorama {

/// Returns whether a layer is visible enough to be edited. A value layer counts even if it is hidden itself,
/// because auto-layers and the editor's marks show what it holds.
bool isShownForEditing(const Project& project, const Level& level, const Layer& layer);

/// Returns whether a tile layer may hold a tileset's tiles. A value layer takes only its own set of values, and no
/// other layer takes those.
bool takesTilesOf(const Project& project, const Layer& layer, const TilesetId& tileset);

/// Finds the layer that a tool edits. This is the current layer if it is of the right kind. Otherwise it is the
/// frontmost layer of that kind, preferring visible and unlocked ones. If there is none, a new layer is added.
class TargetLayer {
    Q_DECLARE_TR_FUNCTIONS(TargetLayer)

public:
    using Content = LayerContent;

    /// `kind` says which kind of layer the tool needs. Pass an empty value of that kind, such as `TileLayer()`.
    TargetLayer(const Tabs& tabs, Content kind);
    /// Finds the layer on which to paint a tileset's tiles. Values go only on a value layer that has their set.
    /// Other tiles never go on a value layer, and go on an auto-layer only while that is the current layer.
    static TargetLayer toPaint(const Tabs& tabs, const TilesetId& tileset);

    /// Returns the layer, or null if a new one must be added. The next edit invalidates the pointer.
    const Layer* existing() const { return existing_; }

    /// Returns a message that says why the layer cannot be edited, or an empty string if it can be.
    const QString& blockedReason() const { return blockedReason_; }

    /// Returns true if the layer can be edited. Otherwise it tells the user why not.
    bool allowsEdit(Notices& notices) const;

    /// Returns the layer in a project that is being edited, and adds the layer first if necessary.
    Layer& in(Project& project) const;

    const LevelId& level() const { return level_; }
    const LayerId& layer() const { return layer_; }
    /// Returns the layer's offset, including the offsets of the groups that contain it.
    Vec2 offset() const { return offset_; }
    /// Converts a view of the level to a view in the layer's own coordinates.
    View within(const View& view) const { return {view.scale, view.toSurface(offset_), view.size}; }

private:
    TargetLayer(const Tabs& tabs, Content kind, const std::function<bool(const Layer&)>& fits);

    Content kind_;
    const Layer* existing_ = nullptr;
    LevelId level_;
    LayerId layer_;
    Vec2 offset_;
    QString blockedReason_;
};

} // namespace diorama
