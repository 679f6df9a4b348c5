#include "app/command.h"
#include "app/export/export_writer.h"
#include "app/export/sprite_sheet.h"
#include "model/exchange/files.h"
#include "model/replay/trace.h"
#include "model/rig/constraints.h"

#include <iostream>

namespace diorama {

namespace {

/// Returns the record that an option names, or the first record if the option is not given. Throws FileError if
/// there is no such record.
template <class Kind>
const Kind& chosenRecord(const SharedList<Kind>& list, const QCommandLineParser& arguments,
                         const QString& option) {
    const Id<Kind> named(arguments.value(option).toStdString());
    if (const Kind* record = arguments.isSet(option) || list.empty() ? list.find(named) : &list[0])
        return *record;
    std::vector<std::string_view> ids;
    for (const Kind& record : list)
        ids.push_back(record.id.text());
    throw FileError(arguments.positionalArguments().constFirst().toStdString(), 0,
                    "there is no " + option.toStdString() +
                        (arguments.isSet(option) ? ' ' + inQuotes(named.text()) : "") +
                        (ids.empty() ? "" : "; choose " + alternativesText(ids)));
}

Rig chosenRig(const QCommandLineParser& arguments, const ImageProbe& probe) {
    const QString file = arguments.positionalArguments().constFirst();
    const Project project = readProjectFile(file);
    checkLevelOption(arguments, project, file);
    printProblems(file, findProblems(project, probe));
    return chosenRecord(project.rigs, arguments, "rig");
}

std::optional<double> chosenRate(const QCommandLineParser& arguments) {
    return numberOption(arguments, "fps", 0.01, 1000.0);
}

ExitCode printPoses(const QCommandLineParser& arguments) {
    const std::optional<double> rate = chosenRate(arguments);
    if (!rate)
        throw UsageError("give the frame rate with --fps N");
    if (!arguments.isSet("clip"))
        throw UsageError("choose a clip with --clip ID");
    const Rig rig = chosenRig(arguments, probeImageFile);
    const Clip& clip = chosenRecord(rig.clips, arguments, "clip");
    ClipPlayer player(rig, clip.id, ClipPlayer::Ending::HoldLastPose);
    const auto rowsOf = arguments.isSet("points") ? pointRows : poseRows;
    std::cout << (arguments.isSet("points") ? pointHeader : poseHeader);
    for (std::int64_t frame = 0; frame <= std::llround(clip.length * *rate / ticksPerSecond); ++frame)
        std::cout << rowsOf(
            rig, player.poseAfter(std::min(ticksPerSecond * static_cast<double>(frame) / *rate, clip.length)),
            frame);
    return ExitCode::Success;
}

void printSpriteSizes(const Sprites& sprites, const SpriteOptions& options) {
    if (options.format == SpriteFormat::Sheet) {
        const QSize size = packSheet(sprites, options).image.size();
        std::cout << "sheet size: " << size.width() << 'x' << size.height() << '\n';
    }
    std::cout << "frame size: " << sprites.frameSize.width() << 'x' << sprites.frameSize.height() << '\n'
              << "frames: " << sprites.frameCount() << '\n'
              << "pivot: " << sprites.origin.x << ',' << sprites.origin.y << '\n';
}

ExitCode exportSprites(const QCommandLineParser& arguments) {
    const QString output = arguments.value("output");
    const bool isGif = output.endsWith(".gif", Qt::CaseInsensitive);
    if (!isGif && !output.endsWith(".png", Qt::CaseInsensitive))
        throw UsageError("give the output image with -o OUT.png or -o OUT.gif");
    if (isGif && arguments.isSet("frames"))
        throw UsageError("--frames writes PNG files; name them with -o OUT.png");
    if (isGif && !arguments.isSet("clip"))
        throw UsageError("a GIF holds one clip; choose it with --clip ID");
    if ((isGif || arguments.isSet("frames")) && (arguments.isSet("trim") || arguments.isSet("padding")))
        throw UsageError("--trim and --padding apply only to a sprite sheet");
    SpriteOptions options;
    options.format = isGif                       ? SpriteFormat::Gif
                     : arguments.isSet("frames") ? SpriteFormat::Frames
                                                 : SpriteFormat::Sheet;
    options.framesPerSecond = chosenRate(arguments).value_or(options.framesPerSecond);
    options.scale = numberOption(arguments, "scale", 0.001, 1000.0).value_or(1);
    options.trims = arguments.isSet("trim");
    options.padding = numberOption(arguments, "padding", 0, maxSpritePadding).value_or(options.trims ? 1 : 0);
    ImageStore images;
    const Rig rig = chosenRig(arguments, images.probe());
    // This also rejects a rig that has no clips.
    const Clip& clip = chosenRecord(rig.clips, arguments, "clip");
    options.clip = arguments.isSet("clip") ? clip.id : ClipId();
    options.skin = arguments.isSet("skin") ? chosenRecord(rig.skins, arguments, "skin").id : SkinId();
    const Sprites sprites = drawSprites(images, rig, options);
    if (arguments.isSet("dry-run"))
        printSpriteSizes(sprites, options);
    else
        writeExport(spriteFiles(sprites, options, output));
    return ExitCode::Success;
}

QList<QCommandLineOption> clipOptions(const QString& clipHelp) {
    return {{"rig", "The rig to use. The default is the first rig.", "ID"}, {"clip", clipHelp, "ID"}};
}

} // namespace

Command poseCommand() {
    return {"pose",
            "FILE",
            "Print a clip's bone poses as CSV.",
            1,
            clipOptions("The clip to play.")
                << QCommandLineOption("fps", "Frames per second.", "N")
                << QCommandLineOption("points", "Print the mesh points and image corners instead of the bones."),
            printPoses};
}

Command spritesCommand() {
    const QList<QCommandLineOption> options{
        {{"o", "output"},
         "The file to write: a sprite sheet, which gets a JSON file beside it, or a GIF.",
         "OUT.png|OUT.gif"},
        {"frames", "Write numbered frames (OUT-0000.png and so on) instead of a sheet."},
        {"fps", "Frames per second. The default is 30.", "N"},
        {"scale", "Scale the frames by this factor. The default is 1.", "S"},
        {"skin", "The skin to use.", "ID"},
        {"trim", "Leave out each frame's transparent border, and store equal frames once."},
        {"padding", "The pixels between a sheet's frames. The default is 0, or 1 with --trim.", "N"},
        {"dry-run", "Print the size of the sheet and its frames, and write nothing."}};
    return {"sprites",
            "FILE",
            "Draw a rig's clips as a sprite sheet, PNG frames or a GIF.",
            1,
            clipOptions("The clip to draw. The default is all clips.") + options,
            exportSprites};
}

} // namespace diorama
