#include "model/edit/rigs/sprite_settings.h"

#include "model/edit/rigs/sprites.h"
#include "model/project/rigs/usual_clips.h"

namespace diorama {

namespace {

double artHeightOrCanvas(const Rig& sprite, double artHeight) {
    return artHeight > 0                                   ? artHeight
           : pivotOf(sprite).y > 0 || sprite.parts.empty() ? pivotOf(sprite).y
                                                           : sprite.parts[0].size.y;
}

/// Pixel art is enlarged only by whole numbers.
double spriteScaleFor(const Rig& sprite, double height, double artHeight) {
    const double art = artHeightOrCanvas(sprite, artHeight);
    const double exact = art > 0 ? height / art : 1;
    // A little too tall looks better than pixels of uneven size.
    constexpr double smallestKept = 0.6;
    return std::clamp(sprite.pixelArt && exact >= smallestKept ? std::round(exact) : roundedTo(exact, 3), 0.001,
                      1000.0);
}

} // namespace

RigSettings fittedSpriteSettings(const Rig& sprite, double height, Facing facing, bool standsOnOrigin,
                                 double artHeight) {
    RigSettings settings;
    settings.rig = sprite.id;
    settings.facing = facing;
    settings.scale = spriteScaleFor(sprite, height, artHeight);
    if (!standsOnOrigin && !sprite.parts.empty() && pivotOf(sprite).y > 0.75 * sprite.parts[0].size.y)
        settings.offset.y = roundedTo(artHeightOrCanvas(sprite, artHeight) * settings.scale / 2, 1);
    // A sprite whose clips have none of the usual names would otherwise stand still.
    if (sprite.states.empty() && !sprite.clips.empty() && std::ranges::none_of(sprite.clips, [](const Clip& clip) {
            return usualClipNamed(clip.id.text()).has_value();
        }))
        settings.idle = sprite.clips[0].id;
    return settings;
}

} // namespace diorama
