#pragma once

#include "model/project/project.h"

namespace diorama {

/// The tiles of the built-in art for ready-made things. Saved projects hold these numbers, so new tiles go last.
enum class ThingArt {
    Key,
    Door,
    TallDoor,
    SwitchOff,
    SwitchOn,
    Gate,
    OpenGate,
    TallGate,
    OpenTallGate,
    Spring,
    StretchedSpring,
    Bumper,
    CrumblingBlock,
    CrackedBlock,
    PushableBlock,
    Heart,
    Sign,
    Turret,
    Shot,
    Teleporter,
    TeleporterFrame2,
    Conveyor,
    ConveyorFrame2,
    ConveyorFrame3,
    ConveyorFrame4,
    DownConveyor,
    DownConveyorFrame2,
    DownConveyorFrame3,
    DownConveyorFrame4
};

/// Returns a tile of the built-in art as a picture. If the project lacks that art, this adds it as a tileset.
Picture addThingArt(Project& project, ThingArt art);

} // namespace diorama
