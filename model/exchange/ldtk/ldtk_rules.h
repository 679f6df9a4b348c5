#pragma once

#include "model/exchange/ldtk/ldtk_tilesets.h"

namespace diorama {

/// Converts the rules of LDtk's layer definitions into rule sets, and adds them to the import. Any function may
/// throw FileError.
class LdtkRules {
public:
    LdtkRules(const Element& definitions, LdtkTilesets& tilesets, Import& result)
        : definitions_(definitions), tilesets_(tilesets), result_(result) {}

    /// Returns the definition of the IntGrid layer that a layer's rules read, or null if there is none.
    const Element* sourceOf(const Element& definition) const;
    /// Returns the settings of a layer instance as an auto-layer, except for those that name other layers. Returns
    /// nothing if the layer is not drawn by rules.
    std::optional<AutoTiling> tilingOf(const Element& layer, const Element& definition);
    /// Imports the rules that no layer has used, and warns of those that cannot be imported.
    void finish();

private:
    /// Returns a rule set and the tileset that replaces its own, for drawing a layer with one of LDtk's tilesets.
    AutoTiling rulesFor(const Element& definition, int tileset, int gridSize);
    AutoRuleSet readRuleSet(const Element& definition, int tileset, int gridSize);
    /// LDtk adds a layer's tile pivot to its stamps a second time, and mirrors that shift with them.
    void shiftStamps(AutoRule& rule, Vec2 shift, const AutoRuleSet& set, const Element& source);
    AutoPattern readPattern(const Element& rule, const Element& definition);
    CellBlock readStamp(const std::vector<int>& tiles, int tileset, const Element& rule);

    const Element& definitions_;
    LdtkTilesets& tilesets_;
    Import& result_;
    UniqueNames names_;
    /// The results of `rulesFor`, by the uids of the layer's definition and of the tileset.
    std::map<std::pair<int, int>, AutoTiling> known_;
};

} // namespace diorama
