#pragma once

#include "editor/document/workspace.h"
#include "render/view.h"

#include <QCoreApplication>

namespace diorama {

/// The layer that a tool acts on: the current one if it is of the right kind, else the front one that is, else a
/// new one.
class LayerChoice {
    Q_DECLARE_TR_FUNCTIONS(LayerChoice)

public:
    using Content = LayerContent;

    /// `kind` is an empty layer of the kind that the tool needs.
    LayerChoice(const Workspace& workspace, Content kind);

    /// Null if one has to be made. It dies at the next edit.
    const Layer* existing() const { return existing_; }

    /// Why the layer cannot be edited; empty if it can.
    const QString& obstacle() const { return obstacle_; }

    /// If there is an obstacle, tells the user and returns false.
    bool allowsEdit(Workspace& workspace) const;

    /// The layer, in an edit of the project; it is added if need be.
    Layer& in(Project& project) const;

    const LevelId& level() const { return level_; }
    const LayerId& layer() const { return layer_; }
    /// With its groups'.
    Vec2 offset() const { return offset_; }
    /// The level's view, as it shows the layer's own coordinates.
    View within(const View& view) const { return {view.scale, view.toSurface(offset_), view.size}; }

private:
    Content kind_;
    const Layer* existing_ = nullptr;
    LevelId level_;
    LayerId layer_;
    Vec2 offset_;
    QString obstacle_;
};

} // namespace diorama
