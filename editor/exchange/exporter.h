#pragma once

#include "editor/exchange/export_job.h"

#include <QObject>

class QWidget;

namespace diorama {

class ProjectFiles;
class Workspace;

/// Asks for exports, runs them, and remembers them for each project.
class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(Workspace& workspace, ProjectFiles& files, QWidget* window);

    void exportToTiled();
    void exportRigs();
    void exportGame();
    void exportPicture();
    void exportClip();
    void collect();

    void repeat();

private:
    /// With the project's folder for a path if there was none of that kind.
    ExportJob lastOf(ExportKind kind) const;
    /// `isConfirmed` says that the user has agreed to replace the file that the job names.
    void run(ExportJob job, bool isConfirmed = false);
    /// The files that the export may replace though it could not tell by itself. Empty if the user cancels. Throws
    /// FileError if one of the user's own files is in the way.
    std::optional<std::set<QString>> askToReplace(const ExportJob& job, const Export& drawn,
                                                  bool isConfirmed) const;
    void remember(const ExportJob& job);
    void store() const;

    Workspace& workspace_;
    ProjectFiles& files_;
    QWidget* window_;
    /// The last job of each kind, and the last of all.
    QVariantMap jobs_;
};

} // namespace diorama
