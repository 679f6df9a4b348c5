#include "editor/sprite/animation_preview.h"

#include "editor/sprite/sprite_art.h"
#include "editor/widgets/theme.h"
#include "model/edit/rigs/sprites.h"
#include "model/project/input.h"

#include <QCoreApplication>
#include <QPainter>

namespace diorama {

AnimationPreview::AnimationPreview(ImageStore& images) : images_(images) {
    setAccessibleName(QCoreApplication::translate("AnimationPreview", "Preview"));
    setMinimumSize(136, 136);
    connect(&timer_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    timer_.start(1000 / ticksPerSecond);
    clock_.start();
}

void AnimationPreview::play(Rig sprite, const ClipId& clip) {
    sprite_ = std::move(sprite);
    clip_ = clip;
    clock_.start();
}

const Clip* AnimationPreview::clip() const {
    return sprite_.clips.empty() ? nullptr : &sprite_.clips[sprite_.clips.indexOf(clip_).value_or(0)];
}

void AnimationPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().hover);
    if (!clip() || sprite_.parts.empty())
        return;
    const double ticks = static_cast<double>(clock_.elapsed()) * ticksPerSecond / 1000;
    // A clip that plays once rests on its last frame for a moment, and then starts again.
    constexpr double restTicks = 40;
    paintRigIn(painter, rect().adjusted(4, 4, -4, -4), images_, sprite_, clip(),
               clipTime(*clip(), clip()->loop ? ticks : std::fmod(ticks, clip()->length + restTicks)),
               Box::at(-pivotOf(sprite_), sprite_.parts[0].size));
}

} // namespace diorama
