#include "app/export/sprites.h"

#include "app/export/gif.h"
#include "app/export/sprite_sheet.h"
#include "model/core/text.h"
#include "model/exchange/files.h"
#include "model/project/input.h"
#include "model/rig/constraints.h"
#include "render/painter/graphic_painter.h"
#include "render/qt_types.h"

#include <QDir>
#include <QFileInfo>
#include <QPainter>

#include <numeric>

namespace diorama {

namespace {

constexpr double maxSpriteFrames = 4096;
constexpr double maxSpritePixels = 8192.0 * 8192;

TickRange exportedRangeOf(const Clip& clip) {
    return clip.loop ? loopRange(clip) : TickRange{0, clip.length};
}

/// Returns the ticks at which a sprite's clip changes its image, counted from the start of the exported range.
/// Returns nothing if anything else moves, so that the clip has to be sampled at a fixed rate.
std::optional<std::vector<double>> ownFrameTicksOf(const Rig& rig, const Clip& clip) {
    const TickRange range = exportedRangeOf(clip);
    if (!rig.isSprite || !rig.constraints.empty() || range.start == range.end)
        return std::nullopt;
    std::set<double> ticks{0};
    for (const Track& track : clip.tracks) {
        if (track.property == AnimatedProperty::Event || isAmong(track.property, attachmentProperties))
            continue;
        if (track.property != AnimatedProperty::Image && track.property != AnimatedProperty::Shown)
            return std::nullopt;
        for (const Key& key : track.keys)
            if (key.tick > range.start && key.tick < range.end)
                ticks.insert(key.tick - range.start);
    }
    return std::vector(ticks.begin(), ticks.end());
}

/// When a frame is drawn, in ticks from the start of the exported range, and for how long it is shown.
struct FrameTime {
    double tick = 0;
    int milliseconds = 0;
};

/// `framesBefore` counts the frames of the clips that come earlier in the export.
std::vector<FrameTime> frameTimesOf(const Rig& rig, const Clip& clip, SpriteFormat format, double framesPerSecond,
                                    int framesBefore) {
    const double period = exportedRangeOf(clip).end - exportedRangeOf(clip).start;
    // Only a sheet can give each frame its own duration.
    const std::optional<std::vector<double>> own =
        format == SpriteFormat::Sheet ? ownFrameTicksOf(rig, clip) : std::nullopt;
    const double steps = std::round(period * framesPerSecond / ticksPerSecond);
    const double count = own ? static_cast<double>(own->size()) : std::max(1.0, steps + (clip.loop ? 0 : 1));
    if (framesBefore + count > maxSpriteFrames)
        throw std::length_error(numberText(framesBefore + count) +
                                " frames are over the limit of 4096; choose a lower frame rate");
    const auto shownFrom = [&](std::size_t frame) {
        return qRound(own ? 1000 * (frame < own->size() ? (*own)[frame] : period) / ticksPerSecond
                          : 1000 * static_cast<double>(frame) / framesPerSecond);
    };
    std::vector<FrameTime> times;
    for (std::size_t frame = 0; frame < static_cast<std::size_t>(count); ++frame) {
        const auto number = static_cast<double>(frame);
        // The small addition keeps rounding from showing the image before a key.
        times.push_back({own         ? (*own)[frame] + 1e-9
                         : clip.loop ? period * number / count
                                     : number * ticksPerSecond / framesPerSecond,
                         std::max(1, shownFrom(frame + 1) - shownFrom(frame))});
    }
    return times;
}

void appendPoses(std::vector<Pose>& poses, const Rig& rig, const Clip& clip, const std::vector<FrameTime>& times) {
    const TickRange range = exportedRangeOf(clip);
    const double period = range.end - range.start;
    ClipPlayer player(rig, clip.id, ClipPlayer::Ending::UseClipLoop);
    // A looping clip is played for a while first, so that springs settle and the last frame leads smoothly into
    // the first.
    const double start =
        range.start +
        (clip.loop && period > 0 && player.armature().usesMemory() ? period * std::ceil(240 / period) : 0);
    for (const FrameTime& time : times)
        poses.push_back(player.poseAfter(start + time.tick));
}

/// Returns the clip's frames with their durations and events, but without images.
Sprites::ClipFrames blankFramesOf(const Clip& clip, const std::vector<FrameTime>& times) {
    Sprites::ClipFrames blank{clip.id, clip.loop};
    for (const FrameTime& time : times)
        blank.frames.push_back({{}, time.milliseconds});
    const TickRange range = exportedRangeOf(clip);
    for (const Track& track : clip.tracks)
        for (const Key& key : track.keys) {
            if (track.property != AnimatedProperty::Event || key.tick < range.start || key.tick > range.end)
                continue;
            const auto after =
                std::ranges::upper_bound(times, key.tick - range.start + 1e-6, {}, &FrameTime::tick);
            blank.frames[static_cast<std::size_t>(after - times.begin() - 1)].events.push_back(
                std::get<ClipEvent>(key.value));
        }
    return blank;
}

/// Returns the pixels of each pose's image, relative to the rig's origin. For a trimmed sheet, each pose gets
/// only what it covers, so that one wide clip does not make all frames count against the limit.
std::vector<CellRange> pixelsOfPoses(const Rig& rig, const std::vector<Pose>& poses,
                                     const SpriteOptions& options) {
    std::vector<CellRange> ranges;
    CellRange whole;
    for (const Pose& pose : poses) {
        const Box drawn = drawnBounds(rig, pose, options.skin);
        // A transparent border stops neighbouring frames in a sheet from bleeding into each other.
        ranges.push_back(cellsUnder(
            Box{drawn.min * options.scale, drawn.max * options.scale}.grown(rig.parts.empty() ? 3 : 1), {1, 1}));
        whole = whole.joinedWith(ranges.back());
    }
    if (!options.trims || options.format != SpriteFormat::Sheet)
        std::ranges::fill(ranges, whole);
    double total = 0;
    for (const CellRange& range : ranges)
        total += 1.0 * range.size().x * range.size().y;
    const Vec2 size = toVec2(whole.size());
    if (whole.empty() || total > maxSpritePixels || std::max(size.x, size.y) > limits::imageSide)
        throw std::length_error(
            std::to_string(poses.size()) + " frames of " + numberText(size.x) + " × " + numberText(size.y) +
            " pixels are over the limit of 16384 per side and 8192² in total; choose a smaller scale");
    return ranges;
}

} // namespace

int Sprites::frameCount() const {
    std::size_t count = 0;
    for (const ClipFrames& clip : clips)
        count += clip.frames.size();
    return static_cast<int>(count);
}

Sprites drawSprites(ImageStore& images, const Rig& rig, const SpriteOptions& options,
                    const std::stop_token& stop) {
    Sprites sprites;
    sprites.framesPerSecond = options.format == SpriteFormat::Gif
                                  ? std::min(options.framesPerSecond, fastestGifRate)
                                  : options.framesPerSecond;
    std::vector<Pose> poses;
    for (const Clip& clip : rig.clips) {
        if (!options.clip.empty() && clip.id != options.clip)
            continue;
        const std::vector<FrameTime> times =
            frameTimesOf(rig, clip, options.format, sprites.framesPerSecond, sprites.frameCount());
        appendPoses(poses, rig, clip, times);
        sprites.clips.push_back(blankFramesOf(clip, times));
    }
    const std::vector<CellRange> pixels = pixelsOfPoses(rig, poses, options);
    const CellRange whole =
        std::accumulate(pixels.begin(), pixels.end(), CellRange(), std::mem_fn(&CellRange::joinedWith));
    sprites.origin = Vec2i{} - whole.min;
    sprites.frameSize = toQt(whole).size();
    std::size_t index = 0;
    for (Sprites::ClipFrames& clip : sprites.clips)
        for (Sprites::Frame& frame : clip.frames) {
            if (stop.stop_requested())
                return sprites;
            const QRect rect = toQt(pixels[index].movedBy(sprites.origin));
            frame.corner = rect.topLeft();
            frame.image = QImage(rect.size(), QImage::Format_ARGB32_Premultiplied);
            frame.image.fill(Qt::transparent);
            QPainter painter(&frame.image);
            painter.setRenderHint(QPainter::Antialiasing, !rig.pixelArt);
            painter.setTransform(
                toQt(Transform::place(-toVec2(pixels[index].min), 0, {options.scale, options.scale})));
            drawRig(painter, images, rig, poses[index++], {options.skin});
        }
    return sprites;
}

Export spriteFiles(const Sprites& sprites, const SpriteOptions& options, const QString& path) {
    const QFileInfo file(path);
    const QString stem = file.dir().filePath(file.completeBaseName());
    if (options.format == SpriteFormat::Sheet) {
        const PackedSheet sheet = packSheet(sprites, options);
        return {
            {{path, pngOf(sheet.image)}, {stem + ".json", sheetJson(sprites, sheet, options, file.fileName())}}};
    }
    if (options.format == SpriteFormat::Gif) {
        std::vector<QImage> frames;
        for (const Sprites::Frame& frame : sprites.clips[0].frames)
            frames.push_back(frame.image);
        return {{{path, gifOf(frames, sprites.framesPerSecond, sprites.clips[0].loops)}}};
    }
    Export result{.layout = ExportLayout::Frames};
    UniqueFileNames clipNames(".");
    for (const Sprites::ClipFrames& clip : sprites.clips) {
        const QString prefix =
            options.clip.empty() ? stem + '-' + QFileInfo(clipNames.take(clip.id.text(), {})).fileName() : stem;
        for (std::size_t frame = 0; frame < clip.frames.size(); ++frame)
            result.files.push_back(
                {prefix + QString("-%1.png").arg(frame, 4, 10, QChar('0')), pngOf(clip.frames[frame].image)});
    }
    return result;
}

} // namespace diorama
