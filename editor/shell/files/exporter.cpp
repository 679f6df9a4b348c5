#include "editor/shell/files/exporter.h"

#include "app/export/earlier_exports.h"
#include "app/export/export_writer.h"
#include "editor/document/workspace.h"
#include "editor/exchange/export_dialogs.h"
#include "editor/exchange/project_sources.h"
#include "editor/exchange/warning_list.h"
#include "editor/rig/sprite_dialog.h"
#include "editor/shell/files/project_files.h"
#include "editor/widgets/background_work.h"
#include "editor/widgets/controls.h"
#include "render/qt_types.h"

#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QUrl>

namespace diorama {

namespace {

const QString lastJobKey = "last";

QString jobsKeyOf(const QString& projectPath) {
    return "exports/" + QString::fromLatin1(QUrl::toPercentEncoding(projectPath));
}

QString keyOfKind(ExportKind kind) {
    return QString::number(static_cast<int>(kind));
}

} // namespace

Exporter::Exporter(Workspace& workspace, ProjectFiles& files, QWidget* window)
    : workspace_(workspace), files_(files), window_(window) {
    connect(&files, &ProjectFiles::projectSwitched, this,
            [this] { jobs_ = QSettings().value(jobsKeyOf(workspace_.document().path())).toMap(); });
    connect(&files, &ProjectFiles::saved, this, &Exporter::store);
}

void Exporter::store() const {
    if (!workspace_.document().path().isEmpty() && !jobs_.isEmpty())
        QSettings().setValue(jobsKeyOf(workspace_.document().path()), jobs_);
}

void Exporter::remember(const ExportJob& job) {
    jobs_[keyOfKind(job.kind)] = job.toVariantMap();
    // Collecting a project is not a build step, so it does not change which export Ctrl+E repeats.
    if (job.kind != ExportKind::Collected)
        jobs_[lastJobKey] = job.toVariantMap();
    store();
}

ExportJob Exporter::lastJobOf(ExportKind kind) const {
    return jobs_.contains(keyOfKind(kind)) ? ExportJob::fromVariantMap(jobs_[keyOfKind(kind)].toMap())
                                           : ExportJob{kind, {files_.folder()}};
}

void Exporter::repeat() {
    if (!jobs_.contains(lastJobKey))
        workspace_.notices().show(tr("Nothing has been exported yet. Choose a format under File > Export first."));
    else
        run(ExportJob::fromVariantMap(jobs_[lastJobKey].toMap()));
}

void Exporter::exportToTiled() {
    const ExportJob job = lastJobOf(ExportKind::Tiled);
    if (const std::optional<ExportSettings> settings =
            askForTiledExport(window_, workspace_.project(), workspace_.tabs(), files_.name(), job.settings))
        run({job.kind, *settings, {}, job.written});
}

void Exporter::exportRigs() {
    const ExportJob job = lastJobOf(ExportKind::DragonBones);
    if (const std::optional<ExportSettings> settings =
            askForRigExport(window_, workspace_.project(), workspace_.tabs(), files_.name(), job.settings))
        run({job.kind, *settings, {}, job.written});
}

void Exporter::collect() {
    const ExportJob job = lastJobOf(ExportKind::Collected);
    if (const std::optional<ExportSettings> settings = askWhereToCollect(window_, files_.name(), job.settings))
        run({job.kind, *settings});
}

QString Exporter::suggestedGameFolder() const {
    const QString name = workspace_.document().path().isEmpty() && !workspace_.project().name.empty()
                             ? toQt(workspace_.project().name)
                             : files_.name();
    return QDir(files_.folder()).filePath(gameFolderNameFor(name));
}

void Exporter::exportGame() {
    const ExportJob last = lastJobOf(ExportKind::Game);
    const std::optional<GameExportOptions> answer = askForGameExport(
        window_, workspace_.project(), files_.name(),
        last.written.isEmpty() ? suggestedGameFolder() : last.settings.path, last.written.isEmpty());
    if (!answer)
        return;
    workspace_.document().apply(tr("Change game settings"), [&](Project& project) {
        project.name = answer->title;
        project.game = answer->game;
    });
    run({last.kind, {answer->folder}, {}, last.written});
}

void Exporter::exportLevelImage() {
    const LevelId level = workspace_.tabs().level()->id;
    const QString path =
        files_.askWhereToWrite(tr("Export the level as an image"), toQt(level), tr("PNG images (*.png)"), "png");
    if (!path.isEmpty())
        run({ExportKind::LevelImage, {path, level}}, true);
}

void Exporter::exportClip() {
    if (workspace_.tabs().rig()->clips.empty()) {
        workspace_.notices().show(tr("This rig has no clip to export. Switch to Animate mode to create one."));
        return;
    }
    const std::optional<SpriteOptions> options =
        askForSpriteOptions(workspace_.tabs(), workspace_.rigEditing().shownSkin(), window_);
    if (!options)
        return;
    const bool isGif = options->format == SpriteFormat::Gif;
    const QString path = files_.askWhereToWrite(
        tr("Export sprites"),
        toQt(workspace_.tabs().rig()->id) + (options->clip.empty() ? QString() : '-' + toQt(options->clip)),
        isGif ? tr("GIF images (*.gif)") : tr("PNG images (*.png)"), isGif ? "gif" : "png");
    if (!path.isEmpty())
        run({ExportKind::Sprites,
             {.path = path, .rig = workspace_.tabs().rig()->id},
             *options,
             lastJobOf(ExportKind::Sprites).written},
            true);
}

std::optional<std::set<QString>> Exporter::askToReplace(const ExportJob& job, const Export& built,
                                                        bool isConfirmed) const {
    constexpr qsizetype maxNamesListed = 6;
    const QDir folder = QFileInfo(built.files.front().path).dir();
    EarlierExports earlier(built);
    std::set<QString> replaceable;
    QStringList names;
    for (const ExportedFile& file : built.files) {
        const bool isNamed = built.layout == ExportLayout::NamedFile && &file == &built.files.front();
        const ExistingFile occupant = earlier.existingFileAt(file);
        if (occupant == ExistingFile::Nothing || occupant == ExistingFile::SameBytes ||
            !QFileInfo(file.path).isFile() || (isNamed ? isConfirmed : occupant == ExistingFile::EarlierExport))
            continue;
        const bool wasExported = job.written.contains(file.path) || occupant == ExistingFile::EditedExport;
        if (!isNamed && !wasExported)
            throw overwriteError(file.path, false);
        replaceable.insert(file.path);
        if (job.written[file.path] != checksumOf(readFile(file.path)))
            names << (wasExported ? tr("%1, which was changed since the last export") : "%1")
                         .arg(folder.relativeFilePath(file.path));
    }
    if (names.isEmpty())
        return replaceable;
    QMessageBox box(
        QMessageBox::NoIcon, tr("Replace files?"),
        tr("The export will replace these files in %1:").arg(QDir::toNativeSeparators(folder.path())) + "\n\n" +
            names.mid(0, maxNamesListed).join('\n') +
            (names.size() > maxNamesListed ? tr("\nand %1 more").arg(names.size() - maxNamesListed) : QString()),
        QMessageBox::Cancel, window_);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* replace = box.addButton(tr("Replace"), QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == replace ? std::optional(replaceable) : std::nullopt;
}

void Exporter::run(ExportJob job, bool isConfirmed) {
    finishTyping();
    try {
        const std::optional<Export> built = runWithProgress<Export>(
            window_, tr("Exporting…"),
            [job, project = workspace_.project(), title = files_.name()] { return job.build(project, title); });
        if (!built)
            return;
        for (const ExportedFile& file : built->files)
            if (QFileInfo(file.path).isFile() && readFile(file.path) != file.bytes)
                protectProjectFiles(file.path, workspace_.document());
        const std::optional<std::set<QString>> replaceable = askToReplace(job, *built, isConfirmed);
        if (!replaceable)
            return;
        if (job.kind == ExportKind::Collected)
            QDir().mkdir(QFileInfo(built->files.front().path).path());
        writeExport(*built, *replaceable);
        const QStringList previousWarnings = std::exchange(job.warnings, {});
        for (const Loss& loss : built->losses.all())
            if (!loss.isExpected)
                job.warnings << toQt(loss.message);
        for (const ExportedFile& file : built->files)
            job.written[file.path] = checksumOf(file.bytes);
        remember(job);
        const QString first = QDir::toNativeSeparators(built->files.front().path);
        const QString done =
            job.kind == ExportKind::Game        ? tr("Exported the game. Start it with %1").arg(first)
            : job.kind == ExportKind::Collected ? tr("Collected the project as %1").arg(first)
            : built->files.size() == 1
                ? tr("Exported %1").arg(first)
                : tr("Exported %1 files, starting with %2").arg(QString::number(built->files.size()), first);
        workspace_.notices().show(job.warnings.isEmpty() || job.warnings != previousWarnings
                                      ? done
                                      : tr("%1, with the same warnings as before").arg(done));
        if (!job.warnings.isEmpty() && job.warnings != previousWarnings)
            showExportWarnings(window_, done, built->losses);
    } catch (const std::exception& error) {
        showFailure(window_, tr("The export failed."), QString::fromUtf8(error.what()));
    }
}

} // namespace diorama
