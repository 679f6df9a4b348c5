#include "model/present/draw/picture_drawing.h"

#include "model/present/draw/rig_drawing.h"
#include "model/project/rigs/usual_clips.h"
#include "model/rig/constraints.h"
#include "model/rig/placement.h"

namespace diorama {

TileGraphic stillPictureGraphic(const Project& project, const Picture& picture, const Transform& frame, Vec2 size,
                                double ticks) {
    // The size of an image is known only when it is drawn, but a crowd needs the bounds before that.
    constexpr double widestProportions = 3;
    const bool keepsProportions = showsImage(picture) || picture.block != Vec2i{1, 1};
    return {.tileset = picture.tileset,
            .tile = shownTile(project, picture, ticks),
            .flips = {picture.flipX, picture.flipY},
            .frame = frame,
            .size = size,
            .block = picture.block,
            .image = picture.image,
            .maxWidth = keepsProportions ? std::max(size.x, widestProportions * size.y) : 0};
}

TileGraphic centredPictureGraphic(const Project& project, const CentredPicture& picture, Vec2 centre, Vec2 facing,
                                  double ticks) {
    TileGraphic graphic = stillPictureGraphic(project, *picture.picture,
                                              Transform::place(centre, picture.turns ? angleOf(facing) : 0) *
                                                  Transform::place(picture.box.min),
                                              picture.box.size(), ticks);
    graphic.flips.horizontal = graphic.flips.horizontal != (!picture.turns && facing.x < 0);
    return graphic;
}

void addCentredPicture(Graphics& graphics, const Project& project, const CentredPicture& picture, Vec2 centre,
                       Vec2 facing, double ticks) {
    if (!showsRig(*picture.picture)) {
        graphics.emplace_back(centredPictureGraphic(project, picture, centre, facing, ticks));
        return;
    }
    std::optional<RigSettings> settings = rigSettingsOf(project, *picture.picture);
    if (!settings) {
        graphics.emplace_back(PlaceholderGraphic{Box::at(centre + picture.box.min, picture.box.size())});
        return;
    }
    const Rig& rig = *project.rigs.find(settings->rig);
    const Clip* clip = idleClipOf(rig, *settings);
    settings->offset = {picture.box.centre().x, picture.box.max.y};
    const bool facesLeft = (!picture.turns && facing.x < 0) != picture.picture->flipX;
    const BonePose root =
        rootOf(*settings, centre, picture.turns ? angleOf(facing) : 0, isMirrored(rig, *settings, facesLeft));
    addRig(graphics, rig, poseRig(rig, clip, clip ? clipTime(*clip, ticks) : 0, {root}));
}

} // namespace diorama
