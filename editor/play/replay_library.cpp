#include "editor/play/replay_library.h"

#include "model/core/error.h"
#include "model/exchange/files.h"
#include "model/project/reachable_levels.h"
#include "model/replay/recording.h"

#include <QDir>
#include <QSettings>

namespace diorama {

QString secondsText(int ticks) {
    return ReplayLibrary::tr("%1 s").arg(1.0 * ticks / ticksPerSecond, 0, 'f', 2);
}

ReplayLibrary::ReplayLibrary(Workspace& workspace, ReplayStore& store) : workspace_(workspace), store_(store) {
    connect(&workspace.document(), &Document::replaced, this, [this] {
        work_.cancel();
        index_.reset();
        listing_ = {};
        ghosts_.clear();
        trail_.clear();
        emit changed();
    });
    connect(&workspace.document(), &Document::statusChanged, this, [this] { updatePath({}); });
    connect(&workspace.tabs(), &Tabs::currentChanged, this, [this] {
        if (index_ && workspace_.tabs().level() && workspace_.tabs().level()->id != shownLevel_)
            startUpdate();
    });
    connect(&store, &ReplayStore::folderChanged, this, &ReplayLibrary::updatePath);
    connect(&store, &ReplayStore::folderMoved, this, [this](const QString& from, const QString& to) {
        const auto moved = [&](const QString& path) {
            return path.startsWith(from) ? to + path.mid(from.size()) : path;
        };
        for (const QString& path : std::exchange(ghosts_, {}))
            ghosts_.insert(moved(path));
        trail_ = moved(trail_);
    });
}

void ReplayLibrary::updatePath(const QString& path) {
    if (!index_ || index_->folder() != store_.folder())
        index_ = std::make_shared<ReplayIndex>(store_.folder());
    index_->markChanged(path);
    startUpdate();
}

void ReplayLibrary::startUpdate() {
    shownLevel_ = workspace_.tabs().level() ? workspace_.tabs().level()->id : shownLevel_;
    work_.start(
        [this, index = index_, current = workspace_.project(), level = shownLevel_](const std::stop_token& stop) {
            return [this, listing = index->update(current, level, stop)] {
                const auto ghostFiles = [this] {
                    std::vector<std::pair<QString, QDateTime>> files;
                    for (const std::shared_ptr<const SavedRun>& entry : entries())
                        if (entry->run.level == shownLevel_ && isGhost(entry->path))
                            files.emplace_back(entry->path, entry->modified);
                    return files;
                };
                const std::vector<std::pair<QString, QDateTime>> before = ghostFiles();
                listing_ = listing;
                emit changed();
                if (ghostFiles() != before)
                    emit ghostsChanged();
            };
        });
}

const SavedRun* ReplayLibrary::find(const QString& path) const {
    const auto found = std::ranges::lower_bound(entries(), path, std::less<>(), &SavedRun::path);
    return found != entries().end() && (*found)->path == path ? found->get() : nullptr;
}

std::optional<Project> ReplayLibrary::load(const QString& path) const {
    try {
        return find(path) ? std::optional(find(path)->replay()) : std::nullopt;
    } catch (const FileError& error) {
        workspace_.notices().show(QString::fromUtf8(error.what()));
        return std::nullopt;
    }
}

void ReplayLibrary::rename(const QString& path, const QString& name) {
    const QString target = store_.pathOf(find(path)->run.level, name);
    store_.finishWriting();
    if (target == path)
        return;
    if (name.isEmpty() || ghostSettingsKey(target) || QFile::exists(target)) {
        workspace_.notices().show(name.isEmpty() ? tr("A run needs a name.")
                                                 : tr("The name “%1” is already in use.").arg(name));
    } else if (QFile file(path); !file.rename(target)) {
        workspace_.notices().show(tr("The run cannot be renamed: %1").arg(file.errorString()));
    } else {
        if (ghosts_.erase(path) > 0)
            ghosts_.insert(target);
        trail_ = trail_ == path ? target : trail_;
        store_.forget(path);
    }
    updatePath({});
}

void ReplayLibrary::remove(const QString& path) {
    store_.finishWriting();
    if (QFile file(path); !file.remove())
        workspace_.notices().show(tr("The run cannot be deleted: %1").arg(file.errorString()));
    store_.forget(path);
    updatePath(path);
}

void ReplayLibrary::importInputs(const QString& file) {
    try {
        const Level& level = *workspace_.tabs().level();
        const QString stem = QFileInfo(file).completeBaseName();
        QString path = store_.pathOf(level.id, stem);
        for (int number = 2; ghostSettingsKey(path) || QFile::exists(path); ++number)
            path = store_.pathOf(level.id, stem + QString::number(number));
        const Replay script = newScript(workspace_.project().seed, loadInputs(file));
        store_.save(path,
                    [project = workspace_.project(), level, script] { return recorded(project, level, script); });
        ghosts_.insert(path);
        workspace_.notices().show(
            tr("Imported %1 of input. Press F5 to race against its ghost.").arg(secondsText(script.ticks())));
    } catch (const FileError& error) {
        workspace_.notices().show(QString::fromUtf8(error.what()));
    }
}

std::optional<QString> ReplayLibrary::ghostSettingsKey(const QString& path) const {
    if (path.endsWith(".last.diorama.yaml"))
        return "play/ghost";
    return path.endsWith(".best.diorama.yaml") ? std::optional<QString>("play/bestGhost") : std::nullopt;
}

bool ReplayLibrary::isGhost(const QString& path) const {
    const std::optional<QString> setting = ghostSettingsKey(path);
    return setting ? QSettings().value(*setting, true).toBool() : ghosts_.contains(path);
}

void ReplayLibrary::setGhost(const QString& path, bool shown) {
    if (const std::optional<QString> setting = ghostSettingsKey(path))
        QSettings().setValue(*setting, shown);
    else if (shown)
        ghosts_.insert(path);
    else
        ghosts_.erase(path);
    emit changed();
    emit ghostsChanged();
}

bool ReplayLibrary::mayEnterCurrentLevel(const SavedRun& entry) const {
    const Level* level = workspace_.tabs().level();
    return level && (entry.run.level == level->id ||
                     std::ranges::count(levelsReachableFrom(workspace_.project(), entry.run.level), level->id,
                                        &Level::id) > 0);
}

const SavedRun* ReplayLibrary::trail() const {
    const SavedRun* entry = find(trail_);
    return entry && mayEnterCurrentLevel(*entry) ? entry : nullptr;
}

void ReplayLibrary::setTrail(const QString& path) {
    trail_ = path;
    emit changed();
}

void ReplayLibrary::toggleTrail() {
    if (trail())
        return setTrail({});
    for (const QString name : {"best", "solved", "last"})
        if (const QString path = store_.pathOf(workspace_.tabs().level()->id, name); find(path))
            return setTrail(path);
    for (const QString name : {"best", "solved", "last"})
        for (const std::shared_ptr<const SavedRun>& entry : entries())
            if (entry->name == name && mayEnterCurrentLevel(*entry))
                return setTrail(entry->path);
    workspace_.notices().show(
        tr("There is no run to show as a trail yet. Press F5 to play, or Ctrl+B to search for a solution."));
    emit changed();
}

} // namespace diorama
