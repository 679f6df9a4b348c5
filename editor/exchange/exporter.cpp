#include "editor/exchange/exporter.h"

#include "editor/document/workspace.h"
#include "editor/exchange/export_dialogs.h"
#include "editor/exchange/loss_list.h"
#include "editor/exchange/project_sources.h"
#include "editor/rig/sprite_dialog.h"
#include "editor/shell/project_files.h"
#include "editor/widgets/background_work.h"
#include "editor/widgets/controls.h"
#include "render/earlier_exports.h"
#include "render/export_writer.h"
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
    jobs_[keyOfKind(job.kind)] = job.stored();
    // Collecting is no step of a build, so Ctrl+E keeps its meaning.
    if (job.kind != ExportKind::Collected)
        jobs_[lastJobKey] = job.stored();
    store();
}

ExportJob Exporter::lastOf(ExportKind kind) const {
    return jobs_.contains(keyOfKind(kind)) ? ExportJob::fromStored(jobs_[keyOfKind(kind)].toMap())
                                           : ExportJob{kind, {files_.folder()}};
}

void Exporter::repeat() {
    if (!jobs_.contains(lastJobKey))
        workspace_.notify(tr("Nothing was exported yet. Choose a format under File > Export first."));
    else
        run(ExportJob::fromStored(jobs_[lastJobKey].toMap()));
}

void Exporter::exportToTiled() {
    const ExportJob job = lastOf(ExportKind::Tiled);
    if (const std::optional<ExportSettings> settings =
            askForTiledExport(window_, workspace_, files_.name(), job.settings))
        run({job.kind, *settings, {}, job.written});
}

void Exporter::exportRigs() {
    const ExportJob job = lastOf(ExportKind::DragonBones);
    if (const std::optional<ExportSettings> settings =
            askForRigExport(window_, workspace_, files_.name(), job.settings))
        run({job.kind, *settings, {}, job.written});
}

void Exporter::collect() {
    const ExportJob job = lastOf(ExportKind::Collected);
    if (const std::optional<ExportSettings> settings = askWhereToCollect(window_, files_.name(), job.settings))
        run({job.kind, *settings});
}

void Exporter::exportGame() {
    const ExportJob last = lastOf(ExportKind::Game);
    const std::optional<GameAnswer> answer =
        askForGameExport(window_, workspace_.project(), files_.name(),
                         last.written.isEmpty()
                             ? QDir(files_.folder())
                                   .filePath(tr("%1 game").arg(
                                       workspace_.document().path().isEmpty() && !workspace_.project().name.empty()
                                           ? toQt(workspace_.project().name).replace('/', '-')
                                           : files_.name()))
                             : last.settings.path);
    if (!answer)
        return;
    workspace_.document().apply(tr("Change game settings"), [&](Project& project) {
        project.name = answer->title;
        project.game = answer->game;
    });
    run({last.kind, {answer->folder}, {}, last.written});
}

void Exporter::exportPicture() {
    const LevelId level = workspace_.level()->id;
    const QString path =
        files_.askWhereToWrite(tr("Export the level as a picture"), toQt(level), tr("PNG images (*.png)"), "png");
    if (!path.isEmpty())
        run({ExportKind::Picture, {path, level}}, true);
}

void Exporter::exportClip() {
    if (workspace_.rig()->clips.empty()) {
        workspace_.notify(tr("This rig has no clip to export. Switch to Animate to make one."));
        return;
    }
    const std::optional<SpriteOptions> options = askForSpriteOptions(workspace_, window_);
    if (!options)
        return;
    const bool isGif = options->format == SpriteFormat::Gif;
    const QString path =
        files_.askWhereToWrite(tr("Export the clip"), toQt(workspace_.rig()->id) + '-' + toQt(options->clip),
                               isGif ? tr("GIF images (*.gif)") : tr("PNG images (*.png)"), isGif ? "gif" : "png");
    if (!path.isEmpty())
        run({ExportKind::Sprites,
             {.path = path, .rig = workspace_.rig()->id},
             *options,
             lastOf(ExportKind::Sprites).written},
            true);
}

std::optional<std::set<QString>> Exporter::askToReplace(const ExportJob& job, const Export& drawn,
                                                        bool isConfirmed) const {
    constexpr qsizetype mostNamed = 6;
    const QDir folder = QFileInfo(drawn.files.front().path).dir();
    EarlierExports earlier(drawn);
    std::set<QString> agreed;
    QStringList names;
    for (const ExportedFile& file : drawn.files) {
        const bool isNamed = drawn.layout == ExportLayout::NamedFile && &file == &drawn.files.front();
        const Occupant occupant = earlier.occupantOf(file);
        if (occupant == Occupant::Nothing || occupant == Occupant::SameBytes || !QFileInfo(file.path).isFile() ||
            (isNamed ? isConfirmed : occupant == Occupant::EarlierExport))
            continue;
        const bool wasExported = job.written.contains(file.path) || occupant == Occupant::EditedExport;
        if (!isNamed && !wasExported)
            throw notOursToReplace(file.path, false);
        agreed.insert(file.path);
        if (job.written[file.path] != checksumOf(readFile(file.path)))
            names << (wasExported ? tr("%1, which was changed since the last export") : "%1")
                         .arg(folder.relativeFilePath(file.path));
    }
    if (names.isEmpty())
        return agreed;
    QMessageBox box(QMessageBox::NoIcon, tr("Replace files?"),
                    tr("The export replaces these files in %1:").arg(QDir::toNativeSeparators(folder.path())) +
                        "\n\n" + names.mid(0, mostNamed).join('\n') +
                        (names.size() > mostNamed ? tr("\nand %1 more").arg(names.size() - mostNamed) : QString()),
                    QMessageBox::Cancel, window_);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* replace = box.addButton(tr("Replace"), QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == replace ? std::optional(agreed) : std::nullopt;
}

void Exporter::run(ExportJob job, bool isConfirmed) {
    finishTyping();
    try {
        const std::optional<Export> drawn = runWithProgress<Export>(
            window_, tr("Exporting…"),
            [job, project = workspace_.project(), title = files_.name()] { return job.draw(project, title); });
        if (!drawn)
            return;
        for (const ExportedFile& file : drawn->files)
            if (QFileInfo(file.path).isFile() && readFile(file.path) != file.bytes)
                protectProjectFiles(file.path, workspace_.document());
        const std::optional<std::set<QString>> agreed = askToReplace(job, *drawn, isConfirmed);
        if (!agreed)
            return;
        if (job.kind == ExportKind::Collected)
            QDir().mkdir(QFileInfo(drawn->files.front().path).path());
        writeExport(*drawn, *agreed);
        const QStringList warnedBefore = std::exchange(job.warned, {});
        for (const Loss& loss : drawn->losses.all())
            if (!loss.wasAskedFor)
                job.warned << toQt(loss.message);
        for (const ExportedFile& file : drawn->files)
            job.written[file.path] = checksumOf(file.bytes);
        remember(job);
        const QString first = QDir::toNativeSeparators(drawn->files.front().path);
        const QString done =
            job.kind == ExportKind::Game        ? tr("Exported the game. Start it with %1").arg(first)
            : job.kind == ExportKind::Collected ? tr("Collected the project as %1").arg(first)
            : drawn->files.size() == 1
                ? tr("Exported %1").arg(first)
                : tr("Exported %1 files, starting with %2").arg(QString::number(drawn->files.size()), first);
        workspace_.notify(job.warned.isEmpty() || job.warned != warnedBefore
                              ? done
                              : tr("%1, with the same warnings as before").arg(done));
        if (!job.warned.isEmpty() && job.warned != warnedBefore)
            showExportLosses(window_, done, drawn->losses);
    } catch (const std::exception& error) {
        showFailure(window_, tr("The export failed."), QString::fromUtf8(error.what()));
    }
}

} // namespace diorama
