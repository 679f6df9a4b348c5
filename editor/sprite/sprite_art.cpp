#include "editor/sprite/sprite_art.h"

#include "editor/rig/image_regions.h"
#include "editor/widgets/controls.h"
#include "model/edit/rigs/sprite_frames.h"
#include "model/edit/rigs/sprites.h"
#include "model/project/rigs/usual_clips.h"
#include "model/rig/constraints.h"
#include "render/images/tile_art.h"
#include "render/painter/graphic_painter.h"
#include "render/qt_types.h"

#include <QCoreApplication>
#include <QPainter>

namespace diorama {

namespace {

constexpr int thumbnailSide = 64;

const Clip* standingClipOf(const Rig& rig) {
    const Clip* idle = idleClipOf(rig, {});
    return idle || !rig.isSprite || rig.clips.empty() ? idle : &rig.clips[0];
}

void paintPoseIn(QPainter& painter, const QRect& rect, ImageStore& images, const Rig& rig, const Pose& pose,
                 const Box& area) {
    if (area.size().x <= 0 || area.size().y <= 0)
        return;
    double scale = std::min(rect.width() / area.size().x, rect.height() / area.size().y);
    scale = rig.pixelArt && scale > 1 ? std::floor(scale) : scale;
    painter.save();
    painter.setClipRect(rect, Qt::IntersectClip);
    painter.translate(toQt(roundedTo(fromQt(QRectF(rect).center()) - area.size() * scale / 2, 0)));
    painter.scale(scale, scale);
    painter.translate(toQt(-area.min));
    drawRig(painter, images, rig, pose);
    painter.restore();
}

QImage blankThumbnail() {
    QImage image(thumbnailSide, thumbnailSide, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

Box visibleArtOfFirstFrames(ImageStore& images, const Rig& sprite, std::size_t count) {
    if (sprite.parts.empty())
        return {};
    const Part& part = sprite.parts[0];
    const Clip* clip = standingClipOf(sprite);
    std::vector<ClipFrame> frames = clip ? framesOf(sprite, *clip) : std::vector<ClipFrame>();
    frames.resize(std::clamp<std::size_t>(frames.size(), 1, count), {part.restSwap});
    std::vector<Vec2> corners;
    for (const ClipFrame& frame : frames) {
        const ImageSwap shown = shownImage(part, frame.swap, {});
        const QImage image = shown.size == Vec2{} ? QImage() : pictureOf(images, shown);
        if (const CellRange visible = visibleBounds(image); !visible.empty())
            for (const Vec2i corner : {visible.min, visible.max})
                corners.push_back(part.frame().map(
                    boxOfShown(part, shown).min +
                    scaled(toVec2(corner), {shown.size.x / image.width(), shown.size.y / image.height()})));
    }
    return Box::around(corners);
}

/// The store keeps halved images, so a large image is not scaled again at each refresh.
const QImage& imageNearThumbnailSize(ImageStore& images, const ImagePath& path) {
    const QSize size = images.image(path).size();
    int halvings = 0;
    while (std::max(size.width(), size.height()) >> halvings > 4 * thumbnailSide)
        ++halvings;
    return images.downscaled(path, {}, halvings);
}

} // namespace

Box visibleArtOf(ImageStore& images, const Rig& sprite) {
    constexpr std::size_t enoughFrames = 16;
    return visibleArtOfFirstFrames(images, sprite, enoughFrames);
}

void standOnPivot(ImageStore& images, Rig& sprite) {
    if (const Box art = visibleArtOf(images, sprite); art.size() != Vec2{})
        setPivot(sprite, pivotOf(sprite) + Vec2{0, art.max.y});
}

void paintRigIn(QPainter& painter, const QRect& rect, ImageStore& images, const Rig& rig, const Clip* clip,
                double tick, const Box& area) {
    paintPoseIn(painter, rect, images, rig, poseRig(rig, clip, tick), area);
}

void paintFrameIn(QPainter& painter, const QRect& rect, ImageStore& images, const Rig& sprite,
                  const std::string& swap) {
    if (sprite.parts.empty())
        return;
    Pose pose = restPose(sprite);
    pose.parts[0].image = swap;
    paintPoseIn(painter, rect, images, sprite, pose, Box::at(-pivotOf(sprite), sprite.parts[0].size));
}

QString describeUseOfClip(const QString& name) {
    if (const std::optional<UsualClip> usual = usualClipNamed(name.toStdString()))
        return QCoreApplication::translate("Sprites", "This clip plays when the character %1.")
            .arg(translated(choiceOf(usual->activity).label).toLower());
    return name.contains("attack", Qt::CaseInsensitive)
               ? QCoreApplication::translate(
                     "Sprites", "A player who is given the sprite plays this clip with the Attack button.")
               : QCoreApplication::translate("Sprites", "A rule can play this clip. Clips named idle, run, jump, "
                                                        "fall, hurt or die play by themselves.");
}

QImage thumbnailOf(ImageStore& images, const Rig& rig, const ClipId& clip) {
    QImage image = blankThumbnail();
    QPainter painter(&image);
    const Pose pose = poseRig(rig, rig.clips.find(clip) ? rig.clips.find(clip) : standingClipOf(rig), 0);
    const Box art = rig.isSprite && clip.empty() ? visibleArtOfFirstFrames(images, rig, 1) : Box();
    paintPoseIn(painter, image.rect(), images, rig, pose, art.size() == Vec2{} ? drawnBounds(rig, pose, {}) : art);
    painter.end();
    return image;
}

QImage thumbnailOf(ImageStore& images, const Project& project, const Picture& picture) {
    if (showsRig(picture)) {
        const Rig* rig = project.rigs.find(picture.rig);
        return rig ? thumbnailOf(images, *rig, picture.clip) : placeholderImage();
    }
    const QImage art = showsImage(picture) ? imageNearThumbnailSize(images, picture.image)
                                           : blockImage(images, project.tilesets.find(picture.tileset),
                                                        picture.tile, picture.block);
    // The copy is needed, because a tile may point into its tileset's image.
    return art.isNull()
               ? placeholderImage()
               : resized(art,
                         art.size().scaled(thumbnailSide, thumbnailSide, Qt::KeepAspectRatio).expandedTo({1, 1}))
                     .copy();
}

} // namespace diorama
