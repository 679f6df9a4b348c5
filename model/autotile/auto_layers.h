#pragma once

#include "model/project/project.h"

namespace diorama {

bool hasAutoLayers(const Level& level);

/// Brings the drawn tiles of all auto-layers up to date after an edit. A cell is redrawn only if the edit changed
/// which rules match there, or what they draw. Layers are paired by the ids of their levels and their own.
/// Known tiles are trusted if their layer has no partner in `before`, or if the edit itself replaced them.
void updateAutoLayers(const Project& before, Project& after);
/// Does the same for one level, such as a level that is being played or a preview.
void updateAutoLayers(const Project& project, const Level& before, Level& after);

/// Notes that an edit moves cells of a layer and of its sources. Its next update then takes the drawn tiles along,
/// wherever the same rules still match. It does nothing if the layer is not an auto-layer.
void moveDrawnTiles(const Project& project, Level& level, const LayerId& layer, std::vector<CellRange> cells,
                    Vec2i offset);

/// Runs the rules of the auto-layers that have no drawn tiles yet. Call it after reading a project.
void drawMissingTiles(Project& project);
/// Runs all rules afresh, whatever tiles the layers hold.
void redrawAutoLayers(Project& project);
void redrawAutoLayers(const Project& project, Level& level);

/// Returns whether a group of the layer's rule set draws on that layer, given its switches and the level's biomes.
bool groupApplies(const AutoRuleSet& set, const AutoGroup& group, const Level& level, const AutoTiling& tiling);

} // namespace diorama
