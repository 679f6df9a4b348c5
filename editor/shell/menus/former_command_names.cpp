#include "editor/shell/menus/former_command_names.h"

#include <vector>

namespace diorama {

std::span<const RenamedCommand> renamedCommands() {
    static const std::vector<RenamedCommand> commands{
        {"Tiles › Flip Across", "Tiles › Flip Horizontally"},
        {"Tiles › Flip Down", "Tiles › Flip Vertically"},
        {"Tiles › Turn Right", "Tiles › Rotate Right"},
        {"Tiles › Turn Left", "Tiles › Rotate Left"},
        {"Tiles › Tileset › New Terrain › From Layout: Corners, patch and hole, 5 × 3",
         "Tiles › Tileset › New Terrain › From Layout: Corners, island and hole, 5 × 3"},
        {"Tiles › Tileset › New Terrain › From Layout: Edges, patch, 3 × 3",
         "Tiles › Tileset › New Terrain › From Layout: Edges, island, 3 × 3"},
        {"Objects › Align › Centres", "Objects › Align › Horizontal Centres"},
        {"Objects › Align › Tops", "Objects › Align › Top Edges"},
        {"Objects › Align › Middles", "Objects › Align › Vertical Centres"},
        {"Objects › Align › Bottoms", "Objects › Align › Bottom Edges"},
        {"Objects › New Agent Type › Hunter: runs down prey, or the player",
         "Objects › New Agent Type › Hunter: chases prey or the player"},
        {"Objects › New Agent Type › Prey: grazes, and bolts from hunters",
         "Objects › New Agent Type › Prey: wanders, and flees from hunters"},
        {"Objects › New Agent Type › Boid: flocks, and scatters from hunters",
         "Objects › New Agent Type › Boid: moves in a flock, and flees from hunters"},
        {"Objects › New Agent Type › Creep: marches along a route",
         "Objects › New Agent Type › Creep: follows a route"},
        {"Objects › New Agent Type › Tower: picks off creeps in reach",
         "Objects › New Agent Type › Tower: removes creeps in range"},
        {"Rig › Add Pieces of an Atlas…", "Rig › Add Parts from Atlas…"},
        {"Clip › Curves or Dope Sheet", "Clip › Toggle Curves"},
        {"Clip › Previous Tick", "Clip › Previous Frame"},
        {"Clip › Next Tick", "Clip › Next Frame"},
        {"Play › Watch Next Agent", "Play › Inspect Next Agent"},
        {"Play › Show Reach", "Play › Show Reachable Area"},
    };
    return commands;
}

} // namespace diorama
