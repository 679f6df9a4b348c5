#include "editor/play/replay_store.h"

#include "editor/document/follow.h"
#include "model/core/error.h"
#include "model/edit/naming.h"
#include "model/exchange/files.h"
#include "model/sim/recording.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace diorama {
namespace {

QString dataFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/replays/";
}

QString folderFor(const QString& projectPath) {
    if (projectPath.isEmpty())
        return dataFolder() + "untitled-" + QUuid::createUuid().toString(QUuid::Id128).left(12);
    const QFileInfo project(projectPath);
    if (project.isWritable() && QFileInfo(project.path()).isWritable())
        return project.dir().filePath(projectBaseName(projectPath) + ".replays");
    return dataFolder() + projectBaseName(projectPath) + '-' +
           QCryptographicHash::hash(project.absoluteFilePath().toUtf8(), QCryptographicHash::Sha1)
               .toHex()
               .left(12);
}

/// Escapes what some system forbids in a file's name, so that no two levels share a file.
QString fileStem(const LevelId& level) {
    QString stem;
    for (const QChar letter : QString::fromStdString(level.text()))
        stem += letter < u' ' || QStringView(uR"(/\:*?"<>|%)").contains(letter)
                    ? QString("%%1").arg(QString::number(letter.unicode(), 16).rightJustified(2, '0'))
                    : QString(letter);
    return stem;
}

void write(const Project& replay, const QString& path) {
    QDir().mkpath(QFileInfo(path).path());
    saveReplay(replay, path);
}

/// The old best run's time on the level that `replay` was played on. Empty if it does not finish there.
std::optional<int> timeToBeat(const QString& bestPath, const Project& replay) {
    const std::optional<Replay> best = QFile::exists(bestPath) ? loadProject(bestPath).replay : std::nullopt;
    if (!best)
        return std::nullopt;
    const World end = playThrough(replay, *defaultLevel(replay), best->seed, best->inputs);
    return end.finished() ? std::optional(end.tick()) : std::nullopt;
}

/// Played again, since the hashes of a run that collects things cover its level's name.
Project withLevelRenamed(Project replay, const LevelId& from, const LevelId& to) {
    if (!replay.replay || !replay.levels.find(from) || replay.levels.find(to))
        return replay;
    rename(replay, from, to);
    Recording again(replay, *replay.levels.find(to), replay.runSeed());
    for (const Input input : replay.replay->inputs)
        again.step(input);
    return again.toReplay();
}

void moveReplays(const QString& from, const QString& to) {
    for (const QFileInfo& file : QDir(from).entryInfoList({"*.diorama.yaml"}, QDir::Files | QDir::Hidden)) {
        // Read and written again, since image paths are relative to the file.
        write(loadProject(file.filePath()), QDir(to).filePath(file.fileName()));
        QFile::remove(file.filePath());
    }
    QDir().rmdir(from);
}

} // namespace

ReplayStore::ReplayStore(Document& document) : document_(document) {
    writer_.setMaxThreadCount(1);
    connect(&document, &Document::replaced, this, &ReplayStore::startAfresh);
    connect(&document, &Document::statusChanged, this, &ReplayStore::followPath);
    connect(&document, &Document::changed, this, &ReplayStore::followRenames);
    startAfresh();
}

/// The old files stay, since the rename may never be saved.
void ReplayStore::followRenames(const Project& before, const Project& after) {
    for (const Level& level : before.levels) {
        const LevelId now = followed(before.levels, after.levels, level.id);
        if (now.empty() || now == level.id)
            continue;
        lastRuns_.erase(now);
        for (const Kept which : {Kept::Last, Kept::Best})
            inBackground([old = level.id, now, from = pathOf(level.id, which), to = pathOf(now, which)] {
                if (QFile::exists(from))
                    write(withLevelRenamed(loadProject(from), old, now), to);
            });
    }
}

void ReplayStore::startAfresh() {
    projectPath_ = document_.path();
    folder_ = folderFor(projectPath_);
    lastRuns_.clear();
}

void ReplayStore::followPath() {
    if (document_.path() == projectPath_)
        return;
    projectPath_ = document_.path();
    const QString before = std::exchange(folder_, folderFor(projectPath_));
    if (before.startsWith(dataFolder()))
        inBackground([before, after = folder_] { moveReplays(before, after); });
}

QString ReplayStore::pathOf(const LevelId& level, Kept which) const {
    return folder_ + '/' + fileStem(level) + (which == Kept::Last ? ".last" : ".best") + ".diorama.yaml";
}

void ReplayStore::inBackground(const std::function<void()>& work) {
    writer_.start([this, work] {
        try {
            work();
        } catch (const FileError& error) {
            emit failed(tr("The run was not kept. %1").arg(QString::fromUtf8(error.what())));
        }
    });
}

void ReplayStore::keep(const Project& replay) {
    const LevelId level = defaultLevel(replay)->id;
    lastRuns_[level] = replay;
    inBackground([this, replay, lastPath = pathOf(level, Kept::Last), bestPath = pathOf(level, Kept::Best)] {
        write(replay, lastPath);
        if (!replay.replay->finished)
            return;
        const std::optional<int> toBeat = timeToBeat(bestPath, replay);
        const bool isBest = !toBeat || replay.replay->ticks() < *toBeat;
        if (isBest)
            write(replay, bestPath);
        emit finishedRunKept(isBest, isBest ? replay.replay->ticks() : *toBeat);
    });
}

std::optional<Project> ReplayStore::find(const LevelId& level, Kept which) {
    if (which == Kept::Last && lastRuns_.contains(level))
        return lastRuns_.at(level);
    finishWriting();
    const QString path = pathOf(level, which);
    try {
        const std::optional<Project> replay =
            QFile::exists(path) ? std::optional(loadProject(path)) : std::nullopt;
        return replay && replay->replay && defaultLevel(*replay) ? replay : std::nullopt;
    } catch (const FileError& error) {
        emit failed(QString::fromUtf8(error.what()));
        return std::nullopt;
    }
}

} // namespace diorama
