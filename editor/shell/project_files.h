#pragma once

#include "editor/play/play_mode.h"
#include "editor/safety/autosave.h"
#include "editor/safety/backups.h"
#include "editor/safety/file_guard.h"
#include "render/sprites.h"

namespace diorama {

/// Opens, imports and saves, with the questions and messages that go with it.
class ProjectFiles : public QObject {
    Q_OBJECT
public:
    ProjectFiles(Workspace& workspace, PlayMode& mode, QWidget* window);

    bool hasProject() const { return hasProject_; }
    /// For the title and for suggested file names.
    QString name() const;

    /// Opens a template or an example as an unsaved copy.
    void startFrom(const QString& resource);
    /// Another tool's file opens as a project that is not saved yet.
    void open(const QString& path);
    void askAndOpen();

    /// As an unsaved copy.
    void openBackup(const Backup& backup);
    /// Opens the work as an unsaved change to its file.
    void recover(const UnsavedWork& work);

    /// Adds another tool's file to the project as one undo step, or opens it if there is no project.
    void import(const QString& path);
    void askAndImport(const QString& filter);
    /// These give false if the user cancels or the save fails.
    bool save();
    bool saveAs();
    bool close();
    /// Where file dialogs start.
    QString folder() const;
    QString askWhereToWrite(const QString& title, const QString& name, const QString& filter,
                            const QString& suffix);

    /// Stops the run, and asks about unsaved work. False if the user wants to keep on with it.
    bool mayLeaveProject();
    /// The same, and then nothing is left to recover.
    bool mayQuit();

signals:
    void projectSwitched();
    void saved();

private:
    std::optional<Project> load(const QString& path);
    std::optional<Project> load(const QString& name, const std::function<Project()>& read);
    void reportOutOfMemory();
    bool saveTo(const QString& path);
    /// Empty if it cannot be read, or the user cancels.
    std::optional<Project> readForeign(const QString& path);
    void openForeign(const QString& path);
    void switched(const QString& untitledName, const FileGuard::FileStamp& stamp = {});

    Workspace& workspace_;
    PlayMode& play_;
    QWidget* window_;
    bool hasProject_ = false;
    bool isReportingMemory_ = false;
    bool hasReportedMemory_ = false;
    QString untitledName_;
    FileGuard guard_;
    Autosave autosave_;
};

} // namespace diorama
