#include "app/command.h"
#include "app/export/export_writer.h"
#include "app/export/game_export.h"
#include "model/autotile/auto_layers.h"
#include "model/core/error.h"
#include "model/exchange/aseprite/aseprite_import.h"
#include "model/exchange/read_log.h"
#include "model/io/choice_text.h"
#include "model/io/yaml_tree.h"
#include "model/project/aseprite_path.h"
#include "render/images/image_store.h"

#include <iostream>

namespace diorama {

namespace {

ExportSettings exportSettingsOf(const QCommandLineParser& arguments) {
    const std::optional<CellEncoding> encoding =
        parseChoice<CellEncoding>(arguments.isSet("encoding") ? arguments.value("encoding").toStdString() : "csv");
    if (!encoding)
        throw UsageError("--encoding takes " + choicesText<CellEncoding>());
    return {arguments.positionalArguments().at(1),
            LevelId(arguments.value("level").toStdString()),
            TilesetId(arguments.value("tileset").toStdString()),
            RigId(arguments.value("rig").toStdString()),
            *encoding,
            arguments.isSet("json-maps"),
            arguments.isSet("collect")};
}

void finishExport(Export plan) {
    const Export drawn = withSheetsDrawn(std::move(plan));
    writeExport(drawn);
    printLosses(drawn.files.front().path, drawn.losses);
}

void writeInputs(const Project& project, const QString& from, const QString& to) {
    if (!project.replay)
        throw FileError(from.toStdString(), project.source.line,
                        "not a replay, so there are no inputs to write to a .sav file");
    if (project.replay->isAssisted())
        std::cerr << locatedMessage(from.toStdString(), project.replay->source.line,
                                    "warning: a .sav file holds only the inputs, so the replay's live edits and "
                                    "start were not written")
                  << '\n';
    writeFile(to, bytesOf(project.replay->inputs).toStdString());
}

Project readRigOfLayers(const QString& file) {
    if (!hasAsepriteSuffix(file.toStdString()))
        throw UsageError("--layers needs an .aseprite or .ase file as IN");
    Import read = importAseprite(file, AsepriteLayers::AsParts);
    printLosses(file, read.losses);
    return std::move(read.project);
}

ExitCode convert(const QCommandLineParser& arguments) {
    const QStringList files = arguments.positionalArguments();
    const bool wantsInputs = files[1].endsWith(".sav", Qt::CaseInsensitive);
    if (!hasProjectSuffix(files[1]) && !wantsInputs && !foreignFormatOf(files[1]))
        throw UsageError(
            "cannot write " + inQuotes(files[1].toStdString()) +
            ": the name must end in .yaml, .yml, .sav, .tmx, .tmj, .json, .tsx, .tsj, .world or _ske.json");
    const ExportSettings settings = exportSettingsOf(arguments);
    Project project = arguments.isSet("layers") ? readRigOfLayers(files[0]) : readProjectFile(files[0]);
    if (arguments.isSet("retile"))
        redrawAutoLayers(project);
    checkLevelOption(arguments, project, files[0]);
    const bool needsImages = hasForeignSuffix(files[0]) || foreignFormatOf(files[1]);
    printProblems(files[0], findProblems(project, needsImages ? decodingProbe() : ImageProbe()));
    if (isSameFile(files[0], files[1])) {
        if (hasProjectSuffix(files[1]) && hasComments(readText(files[0])))
            std::cerr << locatedMessage(files[0].toStdString(), 0,
                                        "warning: the comments in the file are not kept")
                      << '\n';
        ReadLog::allowReplacing(files[1]);
    }
    if (wantsInputs)
        writeInputs(project, files[0], files[1]);
    else if (foreignFormatOf(files[1]))
        finishExport(planExport(project, settings, probeImageFile));
    else if (settings.copiesImages)
        finishExport(planProjectWithImages(project, files[1]));
    else
        saveProject(project, files[1]);
    return ExitCode::Success;
}

ExitCode exportGame(const QCommandLineParser& arguments) {
    const QStringList files = arguments.positionalArguments();
    Project project = readProjectFile(files[0]);
    if (arguments.isSet("level"))
        project.game.startLevel = chosenLevel(arguments, project, files[0]).id;
    printProblems(files[0], findProblems(project, probeImageFile));
    finishExport(planGame(project, files[1], projectBaseName(files[0])));
    return ExitCode::Success;
}

} // namespace

Command convertCommand() {
    return {
        "convert",
        "IN OUT",
        "Import from Tiled, LDtk, DragonBones or Aseprite, export to Tiled or DragonBones, or rewrite a project.",
        2,
        {{"encoding", "How a Tiled map stores its cells: csv (the default), base64, zlib, gzip or zstd.", "NAME"},
         {"json-maps", "Write the maps of a Tiled world as .tmj instead of .tmx."},
         {"collect", "Copy the images into a folder beside OUT."},
         {"retile", "Run the rules of all auto-layers afresh, whatever tiles IN holds."},
         {"layers", "Import an Aseprite file as a rig with one part for each layer, and not as a sprite."},
         {"tileset", "The tileset to write to a .tsx or .tsj file. The default is the first tileset.", "ID"},
         {"rig", "The rig to write to a _ske.json file. The default is all rigs.", "ID"}},
        convert};
}

Command gameCommand() {
    return {"game", "FILE FOLDER", "Export a game that runs without Diorama.", 2, {}, exportGame, true};
}

} // namespace diorama
