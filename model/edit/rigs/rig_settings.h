#pragma once

#include "model/edit/rigs/sprite_settings.h"
#include "model/project/project.h"

namespace diorama {

/// Returns whether any of the idle, run, jump and fall clips is set.
bool namesAnyClip(const RigSettings& rigSettings);
/// If none of those four clips is set, sets them to the clips that play because of their usual names.
RigSettings withUsualClipsNamed(RigSettings rigSettings, const Rig& rig);
/// Fills in each of the idle, run, jump and fall clips that is not set, with a clip whose name suggests that use.
/// If the rig's states or the usual names already choose the clips, all four stay unset, so that clips which are
/// added later play too.
RigSettings withClipsByName(RigSettings rigSettings, const Rig& rig);
/// Returns settings that scale the rig to `height`, with clips chosen by their names.
RigSettings fittedRigSettings(const Rig& rig, double height, Facing facing, bool standsOnOrigin);

template <class Owner>
RigSettings fittedSpriteSettings(const Rig& sprite, const Owner& owner, double artHeight) {
    if constexpr (std::is_same_v<Owner, AgentType>) {
        RigSettings settings =
            fittedSpriteSettings(sprite, 2 * owner.radius, owner.isProjectile ? Facing::Turn : Facing::Flip,
                                 !owner.isProjectile, artHeight);
        // An agent's rig is attached at its centre, but a sprite's pivot is at its feet.
        settings.offset.y += owner.isProjectile ? 0 : owner.radius;
        return settings;
    } else {
        constexpr bool isCar = std::is_same_v<Owner, Car>;
        return fittedSpriteSettings(sprite, owner.size.y, isCar ? Facing::Turn : Facing::Flip, !isCar, artHeight);
    }
}

template <class Owner>
RigSettings fittedRigSettings(const Rig& rig, const Owner& owner, double spriteArtHeight = 0) {
    if (rig.isSprite)
        return fittedSpriteSettings(rig, owner, spriteArtHeight);
    if constexpr (std::is_same_v<Owner, AgentType>)
        return fittedRigSettings(rig, 2 * owner.radius, walks(owner) ? Facing::Flip : Facing::Turn, false);
    else if constexpr (std::is_same_v<Owner, Car>)
        return fittedRigSettings(rig, owner.size.y, Facing::Turn, false);
    else
        return fittedRigSettings(rig, owner.size.y, Facing::Flip, true);
}

// These functions replace the clip or skin `from` with `to` in all props, pictures and rig settings that use
// `rig`.

void replaceInRigUsers(Project& project, const RigId& rig, const ClipId& from, const ClipId& to);
void replaceInRigUsers(Project& project, const RigId& rig, const SkinId& from, const SkinId& to);

} // namespace diorama
