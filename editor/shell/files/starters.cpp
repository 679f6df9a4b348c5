#include "editor/shell/files/starters.h"

#include <QCoreApplication>

namespace diorama {
namespace {

struct Starters {
    Q_DECLARE_TR_FUNCTIONS(Starters)
};

} // namespace

std::vector<Starter> templates() {
    return {{Starters::tr("Platformer"), Starters::tr("Paint the ground, and its art follows"),
             ":/templates/platformer.diorama.yaml"},
            {Starters::tr("Top-down arena"), Starters::tr("Sneak past the hunters to reach the flag"),
             ":/templates/arena.diorama.yaml"},
            {Starters::tr("Sketch"), Starters::tr("A platformer in plain colours"),
             ":/templates/sketch.diorama.yaml"}};
}

Starter emptyProject() {
    return {Starters::tr("Empty"), Starters::tr("Start an empty project"), ":/empty.diorama.yaml"};
}

std::vector<Starter> examples() {
    return {
        {Starters::tr("Castle"), Starters::tr("Find the key, throw the switch and climb three rooms to the crown"),
         ":/examples/castle.diorama.yaml"},
        {Starters::tr("Dungeon"), Starters::tr("Push blocks, collect keys and slip past the guards"),
         ":/examples/dungeon.diorama.yaml"},
        {Starters::tr("Shooter"), Starters::tr("Shoot down five waves and a boss"),
         ":/examples/shooter.diorama.yaml"},
        {Starters::tr("Highlands"), Starters::tr("A rigged hero with a sword, among slopes, parallax and doors"),
         ":/examples/highlands.diorama.yaml"},
        {Starters::tr("Patrol"), Starters::tr("Sneak past guards who chase you when they see you"),
         ":/examples/patrol.diorama.yaml"},
        {Starters::tr("Flock"), Starters::tr("A flock scatters from a hawk"), ":/examples/flock.diorama.yaml"},
        {Starters::tr("Waves"), Starters::tr("Waves of enemies march through a maze of towers"),
         ":/examples/waves.diorama.yaml"},
        {Starters::tr("Circuit"), Starters::tr("Race three laps against your ghosts. Try Play > Camera > Chase"),
         ":/examples/circuit.diorama.yaml"},
        {Starters::tr("Beetle"), Starters::tr("A beetle whose six feet find the ground without animation keys"),
         ":/examples/beetle.diorama.yaml"},
        {Starters::tr("Snake"), Starters::tr("A mesh snake whose body follows its head as it hunts you"),
         ":/examples/snake.diorama.yaml"},
        {Starters::tr("Blocks"), Starters::tr("Run and jump to the goal"), ":/examples/blocks.diorama.yaml"},
        {Starters::tr("Chain"), Starters::tr("A rig in which every joint swings"),
         ":/examples/chain.diorama.yaml"},
        {Starters::tr("Chase"), Starters::tr("A hunter pursues one agent and evades another"),
         ":/examples/chase.diorama.yaml"},
        {Starters::tr("Ghost"), Starters::tr("Drive twice, and race your first run"),
         ":/examples/ghost.diorama.yaml"},
        {Starters::tr("Nest"), Starters::tr("2,000 agents spawn in a concave area"),
         ":/examples/nest.diorama.yaml"}};
}

} // namespace diorama
