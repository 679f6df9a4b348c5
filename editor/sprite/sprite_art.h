#pragma once

#include "model/project/project.h"
#include "render/images/image_store.h"

class QPainter;

namespace diorama {

/// Returns the box round the visible pixels of the sprite's idle clip, measured from the pivot. It is empty if the
/// sprite shows nothing.
Box visibleArtOf(ImageStore& images, const Rig& sprite);

/// Moves a sprite's pivot up or down to the lowest visible pixel, so that the sprite stands on the ground.
void standOnPivot(ImageStore& images, Rig& sprite);

/// Paints a rig at one moment, so that `area` of the rig fills as much of `rect` as it can. Pixel art is enlarged
/// by a whole number.
void paintRigIn(QPainter& painter, const QRect& rect, ImageStore& images, const Rig& rig, const Clip* clip,
                double tick, const Box& area);

/// Paints one of a sprite's frames, given the name of its image swap.
void paintFrameIn(QPainter& painter, const QRect& rect, ImageStore& images, const Rig& sprite,
                  const std::string& swap);

/// Returns a sentence that says when a clip of this name plays.
QString describeUseOfClip(const QString& name);

/// Returns a small image of any kind of picture.
QImage thumbnailOf(ImageStore& images, const Project& project, const Picture& picture);
QImage thumbnailOf(ImageStore& images, const Rig& rig, const ClipId& clip = {});

} // namespace diorama
