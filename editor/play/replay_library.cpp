#include "editor/play/replay_library.h"

#include "model/core/error.h"
#include "model/exchange/files.h"

#include <QDir>
#include <QSettings>
#include <QUrl>

namespace diorama {

namespace {

std::vector<ReplayLibrary::Entry>
readReplays(const QString& folder, const std::vector<ReplayLibrary::Entry>& known, QStringList& faults) {
    std::vector<ReplayLibrary::Entry> entries;
    for (const QFileInfo& file :
         QDir(folder).entryInfoList({"*.yaml", "*.yml"}, QDir::Files | QDir::Hidden, QDir::Name)) {
        const auto old = std::ranges::find(known, file.filePath(), &ReplayLibrary::Entry::path);
        try {
            const Project replay = old != known.end() && old->modified == file.lastModified()
                                       ? old->replay
                                       : loadProject(file.filePath());
            if (!replay.replay || !defaultLevel(replay))
                throw FileError(file.filePath().toStdString(), 0, "not a replay of one of its levels");
            const LevelId level = defaultLevel(replay)->id;
            const QString base = projectBaseName(file.filePath());
            const QString prefix = ReplayStore::fileStem(QString::fromStdString(level.text())) + '.';
            entries.push_back(
                {file.filePath(),
                 QUrl::fromPercentEncoding((base.startsWith(prefix) ? base.mid(prefix.size()) : base).toUtf8()),
                 file.lastModified(), replay, level});
        } catch (const FileError& error) {
            faults << QString::fromUtf8(error.what());
        }
    }
    return entries;
}

} // namespace

QString secondsText(int ticks) {
    return ReplayLibrary::tr("%1 s").arg(1.0 * ticks / ticksPerSecond, 0, 'f', 2);
}

ReplayLibrary::ReplayLibrary(Workspace& workspace, ReplayStore& store) : workspace_(workspace), store_(store) {
    connect(&workspace.document(), &Document::replaced, this, [this] {
        work_.cancel();
        entries_.clear();
        faults_.clear();
        ghosts_.clear();
        trail_.clear();
        emit changed();
    });
    connect(&workspace.document(), &Document::statusChanged, this, &ReplayLibrary::look);
    connect(&store, &ReplayStore::folderChanged, this, &ReplayLibrary::look);
    connect(&store, &ReplayStore::folderMoved, this, [this](const QString& from, const QString& to) {
        const auto moved = [&](const QString& path) {
            return path.startsWith(from) ? to + path.mid(from.size()) : path;
        };
        for (const QString& path : std::exchange(ghosts_, {}))
            ghosts_.insert(moved(path));
        trail_ = moved(trail_);
    });
}

void ReplayLibrary::look() {
    work_.start([this, folder = store_.folder(), known = entries_,
                 today = workspace_.project()](const std::stop_token& stop) {
        QStringList faults;
        std::vector<Entry> entries = readReplays(folder, known, faults);
        for (Entry& entry : entries)
            if (entry.replay.replay->finished)
                entry.today = rerun(entry.replay, today, entry.level, stop);
        return [this, entries, faults] {
            const auto ghostFiles = [this] {
                std::vector<std::pair<QString, QDateTime>> files;
                for (const Entry& entry : entries_)
                    if (isGhost(entry.path))
                        files.emplace_back(entry.path, entry.modified);
                return files;
            };
            const std::vector<std::pair<QString, QDateTime>> before = ghostFiles();
            entries_ = entries;
            faults_ = faults;
            emit changed();
            if (ghostFiles() != before)
                emit ghostsChanged();
        };
    });
}

const ReplayLibrary::Entry* ReplayLibrary::find(const QString& path) const {
    const auto found = std::ranges::find(entries_, path, &Entry::path);
    return found == entries_.end() ? nullptr : &*found;
}

void ReplayLibrary::rename(const QString& path, const QString& name) {
    const QString target = store_.pathOf(find(path)->level, name);
    store_.finishWriting();
    if (target == path)
        return;
    if (name.isEmpty() || settingOf(target) || QFile::exists(target)) {
        workspace_.notify(name.isEmpty() ? tr("A run needs a name.") : tr("The name “%1” is taken.").arg(name));
    } else if (QFile file(path); !file.rename(target)) {
        workspace_.notify(tr("It cannot be renamed: %1").arg(file.errorString()));
    } else {
        if (ghosts_.erase(path) > 0)
            ghosts_.insert(target);
        trail_ = trail_ == path ? target : trail_;
        store_.forget(path);
    }
    look();
}

void ReplayLibrary::remove(const QString& path) {
    store_.finishWriting();
    if (QFile file(path); !file.remove())
        workspace_.notify(tr("It cannot be deleted: %1").arg(file.errorString()));
    store_.forget(path);
    look();
}

void ReplayLibrary::importInputs(const QString& file) {
    try {
        const Level& level = *workspace_.level();
        const QString stem = QFileInfo(file).completeBaseName();
        QString path = store_.pathOf(level.id, stem);
        for (int number = 2; settingOf(path) || QFile::exists(path); ++number)
            path = store_.pathOf(level.id, stem + QString::number(number));
        const Replay script{.seed = workspace_.project().seed, .inputs = loadInputs(file)};
        store_.save(path,
                    [project = workspace_.project(), level, script] { return recorded(project, level, script); });
        ghosts_.insert(path);
        workspace_.notify(
            tr("Imported %1 of input. Press F5 to race its ghost.").arg(secondsText(script.ticks())));
    } catch (const FileError& error) {
        workspace_.notify(QString::fromUtf8(error.what()));
    }
}

std::optional<QString> ReplayLibrary::settingOf(const QString& path) const {
    if (path.endsWith(".last.diorama.yaml"))
        return "play/ghost";
    return path.endsWith(".best.diorama.yaml") ? std::optional<QString>("play/bestGhost") : std::nullopt;
}

bool ReplayLibrary::isGhost(const QString& path) const {
    const std::optional<QString> setting = settingOf(path);
    return setting ? QSettings().value(*setting, true).toBool() : ghosts_.contains(path);
}

void ReplayLibrary::setGhost(const QString& path, bool shown) {
    if (const std::optional<QString> setting = settingOf(path))
        QSettings().setValue(*setting, shown);
    else if (shown)
        ghosts_.insert(path);
    else
        ghosts_.erase(path);
    emit changed();
    emit ghostsChanged();
}

const ReplayLibrary::Entry* ReplayLibrary::trail() const {
    const Entry* entry = find(trail_);
    return entry && workspace_.level() && entry->level == workspace_.level()->id ? entry : nullptr;
}

void ReplayLibrary::setTrail(const QString& path) {
    trail_ = path;
    emit changed();
}

void ReplayLibrary::toggleTrail() {
    if (trail())
        return setTrail({});
    for (const QString name : {"best", "solved", "last"})
        if (const QString path = store_.pathOf(workspace_.level()->id, name); find(path))
            return setTrail(path);
    workspace_.notify(tr("There is no run to draw yet. Press F5 to play, or Ctrl+B to have one found."));
    emit changed();
}

} // namespace diorama
