#include "model/exchange/aseprite/sheet_import.h"

#include "model/core/error.h"
#include "model/edit/rigs/sprite_frames.h"
#include "model/exchange/aseprite/aseprite_import.h"
#include "model/exchange/aseprite/aseprite_limits.h"
#include "model/exchange/aseprite/sprite_description.h"
#include "model/exchange/element_text.h"
#include "model/exchange/files.h"

#include <QDir>
#include <QFileInfo>

namespace diorama {

namespace {

constexpr Bounds sheetPixels{0, limits::imageSide};
constexpr Bounds sheetSliceRange{-limits::asepriteSliceCoordinate, limits::asepriteSliceCoordinate};

Element::List limitedList(const Element& owner, Element::List list, std::size_t limit, const char* what) {
    if (list.size() > limit)
        owner.fail("it has more than the limit of " + std::to_string(limit) + ' ' + what);
    return list;
}

/// The array form lists the frames, and the hash form holds them under their names.
Element::List sheetFrameElements(const Element& root) {
    const Element& first = root.childOrEmpty("frames");
    return first.isListItem ? root.all("frames") : Element::List(first.children.begin(), first.children.end());
}

const Element& requiredSheetChild(const Element& owner, const std::string& tag) {
    const Element* child = owner.child(tag);
    if (!child)
        owner.fail('`' + owner.tag + "` has no `" + tag + '`');
    return *child;
}

Vec2i sheetPair(const Element& owner, std::string_view x, std::string_view y) {
    owner.require({x, y});
    return {owner.integer(x, 0, sheetPixels), owner.integer(y, 0, sheetPixels)};
}

/// Aseprite may write a path that holds only on the artist's computer, so the JSON's own folder is tried too.
ImagePath imageOfSheet(const Element& root, Losses& losses) {
    const QFileInfo json(QString::fromStdString(*root.file));
    const QString named = QString::fromStdString(root.childOrEmpty("meta").path("image").text);
    if (QFileInfo(named).isFile())
        return {named.toStdString()};
    for (const QString& name : {QFileInfo(named).fileName(), json.completeBaseName() + ".png"})
        if (QFileInfo(json.dir(), name).isFile()) {
            if (!named.isEmpty())
                losses.add(named.toStdString() + " does not exist, so " + name.toStdString() +
                               " beside the JSON file is used",
                           root.childOrEmpty("meta"));
            return imagePathOf(json.dir().filePath(name));
        }
    if (named.isEmpty())
        root.fail("`meta` names no `image`, and there is no PNG file with the same name beside the file");
    return {named.toStdString()};
}

SpriteFrame readSheetFrame(const Element& source, const ImagePath& image, AsepriteAnimation& animation,
                           Losses& losses) {
    if (source.flag("rotated"))
        source.fail("a frame is rotated in the sheet; export the sheet without rotation");
    const Element& rect = requiredSheetChild(source, "frame");
    const Vec2i corner = sheetPair(rect, "x", "y");
    const Vec2i size = sheetPair(rect, "w", "h");
    const Element* whole = source.child("sourceSize");
    const Vec2i canvas = whole ? sheetPair(*whole, "w", "h") : size;
    animation.size = {std::max({animation.size.x, canvas.x, 1}), std::max({animation.size.y, canvas.y, 1})};
    if (!source.has("duration"))
        losses.add("a frame has no duration, so it is shown for 100 ms", source);
    animation.milliseconds.push_back(source.integer("duration", 100, {1, 65535}));
    return {image,
            {corner, corner + size},
            source.childOrEmpty("spriteSourceSize").pair("x", "y", {}, sheetSliceRange)};
}

AsepriteTag readSheetTag(const Element& source) {
    source.require({"from", "to"});
    const std::string direction = source.text("direction", "forward");
    if (direction != "forward" && direction != "reverse" && direction != "pingpong" &&
        direction != "pingpong_reverse")
        source.rejectValue("direction", "forward, reverse, pingpong or pingpong_reverse");
    constexpr Bounds word{0, 65535};
    return {source.text("name"),
            static_cast<std::size_t>(source.integer("from", 0, word)),
            static_cast<std::size_t>(source.integer("to", 0, word)),
            direction.ends_with("reverse"),
            direction.starts_with("pingpong"),
            source.integer("repeat", 0, word)};
}

AsepriteSlice readSheetSlice(const Element& source) {
    AsepriteSlice slice{source.text("name")};
    for (const Element& key : source.all("keys")) {
        const Element& bounds = requiredSheetChild(key, "bounds");
        const Element* pivot = key.child("pivot");
        slice.keys.push_back(
            {static_cast<std::size_t>(key.integer("frame", 0, {0, 65535})),
             Box::at(bounds.pair("x", "y", {}, sheetSliceRange), bounds.pair("w", "h", {}, sheetSliceRange)),
             pivot ? std::optional(pivot->pair("x", "y", {}, sheetSliceRange)) : std::nullopt});
    }
    return slice;
}

/// The sheets that Diorama exports list the events of each frame.
void addSheetEvents(Rig& sprite, const SpriteDescription& description, const Element::List& frames) {
    for (const SpriteClip& clip : description.clips)
        for (std::size_t index = 0; index < clip.frames.size(); ++index) {
            std::vector<ClipEvent> events;
            for (const Element& event : frames[clip.frames[index]].get().all("events"))
                events.push_back({event.text("name"), event.number("value"), event.flag("sound")});
            if (!events.empty())
                setEventsInFrame(sprite, *sprite.clips.edit(ClipId(clip.name)), index, events);
        }
}

} // namespace

bool isAsepriteSheet(const Element& root) {
    const Element::List frames = sheetFrameElements(root);
    return frames.empty() ? root.child("meta") && (root.child("frames") || root.has("frames"))
                          : frames[0].get().child("frame") != nullptr;
}

Import importAsepriteSheet(const Element& root) {
    const Element::List sources = limitedList(root, sheetFrameElements(root), limits::asepriteFrames, "frames");
    if (sources.empty())
        root.fail("the sprite sheet has no frames");
    Import result{};
    const Element& meta = root.childOrEmpty("meta");
    const ImagePath image = imageOfSheet(root, result.losses);
    AsepriteAnimation animation;
    std::vector<SpriteFrame> frames;
    for (const Element& source : sources)
        frames.push_back(readSheetFrame(source, image, animation, result.losses));
    for (const Element& tag : limitedList(meta, meta.all("frameTags"), limits::asepriteTags, "tags")) {
        animation.tags.push_back(readSheetTag(tag));
        if (meta.text("app") == "Diorama")
            animation.tags.back().loops = true;
    }
    for (const Element& slice : limitedList(meta, meta.all("slices"), limits::asepriteSlices, "slices"))
        animation.slices.push_back(readSheetSlice(slice));
    const SpriteDescription description = describeSprite(animation, std::move(frames), *root.file, result.losses);
    Rig sprite = buildSprite(rigIdForFile(QString::fromStdString(*root.file)), description);
    addSheetEvents(sprite, description, sources);
    result.project.rigs.append(std::move(sprite));
    return result;
}

std::optional<QString> asepriteJsonBeside(const QString& imagePath) {
    const QFileInfo image(imagePath);
    const QString json = image.dir().filePath(image.completeBaseName() + ".json");
    try {
        return isAsepriteSheet(readJson(json)) ? std::optional(json) : std::nullopt;
    } catch (const FileError&) {
        return std::nullopt;
    }
}

} // namespace diorama
