#pragma once

#include "model/exchange/ldtk/ldtk_rules.h"

namespace diorama {

/// Converts the layer instances of one LDtk level. Any function may throw FileError.
class LdtkLayers {
public:
    /// `objectNames` supplies the ids for tiles that become tile objects.
    LdtkLayers(const Element& definitions, LdtkTilesets& tilesets, LdtkRules& rules, Import& result, Level& level,
               UniqueNames& objectNames);

    /// Adds a layer in front of the earlier ones. It becomes a group if its contents need several layers.
    /// `entities` is used if it is a layer of entities.
    void add(const Element& source, const ObjectLayer& entities);
    /// Connects the auto-layers to the layers that they read, and hides the values that their tiles cover. Call it
    /// after the last layer.
    void connect();

private:
    /// One of the layers that an LDtk layer becomes.
    struct Piece {
        Layer layer;
        /// What follows the name of the group in the piece's id. Baked tiles have none, and are numbered.
        std::string role{};
    };

    /// A tile that LDtk stored in a layer.
    struct StoredTile {
        const Element* source = nullptr;
        Picture picture;
        /// The tile's rectangle in the layer, before the layer's tile pivot moves it.
        CellRange pixels;
        double opacity = 1;
    };

    struct AddedLayer {
        const Element* source = nullptr;
        const Element* definition = nullptr;
        LayerId values{};
        LayerId automatic{};
        /// The backmost layer of baked tiles.
        LayerId baked{};
        std::vector<StoredTile> ruleTiles{};
    };

    std::vector<StoredTile> storedTiles(const Element& source, const char* list);
    std::vector<Piece> bakedPieces(const std::vector<StoredTile>& tiles, Vec2 offset);
    /// Returns the auto-layer of a layer that rules draw, or nothing if its tiles must be baked.
    std::optional<Layer> autoLayerOf(const AddedLayer& added);
    /// Returns the stored tiles as drawn ones, or else the reason why that cannot be done.
    std::variant<DrawnTiles, std::string> drawnTilesOf(const AddedLayer& added, const AutoTiling& tiling) const;
    TileLayer valuesOf(const Element& source, const Element& definition);
    const AddedLayer* findAdded(const Element* definition) const;
    bool coversValues(const AddedLayer& reader, const AddedLayer& source) const;
    void connectCover(const AddedLayer& added, AutoTiling& tiling);

    const Element& definitions_;
    LdtkTilesets& tilesets_;
    LdtkRules& rules_;
    Import& result_;
    Level& level_;
    UniqueNames& objectNames_;
    UniqueNames layerNames_;
    std::vector<AddedLayer> added_;
};

} // namespace diorama
