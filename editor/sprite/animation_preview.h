#pragma once

#include "model/project/rigs/rig.h"
#include "render/images/image_store.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace diorama {

/// Plays one clip of a sprite over and over, for a dialog that is about to add the sprite.
class AnimationPreview : public QWidget {
public:
    explicit AnimationPreview(ImageStore& images);

    /// A clip that the sprite does not have stands for its first clip.
    void play(Rig sprite, const ClipId& clip);
    const Clip* clip() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    ImageStore& images_;
    Rig sprite_;
    ClipId clip_;
    QTimer timer_;
    QElapsedTimer clock_;
};

} // namespace diorama
