#pragma once

#include "editor/play/play_mode.h"
#include "render/sprites.h"

namespace diorama {

/// Opens, saves and exports, with the questions and messages that go with it.
class ProjectFiles : public QObject {
    Q_OBJECT
public:
    ProjectFiles(Workspace& workspace, PlayMode& mode, QWidget* window);

    bool hasProject() const { return hasProject_; }
    /// For the title and for suggested file names.
    QString name() const;

    /// Opens a template or an example as an unsaved copy.
    void startFrom(const QString& resource);
    void open(const QString& path);
    void askAndOpen();
    /// These give false if the user cancels or the save fails.
    bool save();
    bool saveAs();
    bool close();
    void exportPicture();
    void exportClip();

    /// Stops the run, and asks about unsaved work. False if the user wants to keep on with it.
    bool mayLeaveProject();

signals:
    void projectSwitched();

private:
    std::optional<Project> load(const QString& path);
    bool saveTo(const QString& path);
    /// `draw` runs on another thread.
    void exportFiles(const QString& path, const std::function<std::vector<ExportedFile>()>& draw);
    QString folder() const;
    QString askWhereToWrite(const QString& title, const QString& name, const QString& filter,
                            const QString& suffix);
    void switched(const QString& untitledName);

    Workspace& workspace_;
    PlayMode& play_;
    QWidget* window_;
    bool hasProject_ = false;
    QString untitledName_;
};

} // namespace diorama
