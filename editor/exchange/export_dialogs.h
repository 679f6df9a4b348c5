#pragma once

#include "model/exchange/export.h"

class QWidget;

namespace diorama {

class Workspace;

// Each starts from `last`, whose path is a folder if there was no export yet, and gives nothing if the user
// cancels.

std::optional<ExportSettings> askForTiledExport(QWidget* window, const Workspace& workspace,
                                                const QString& projectName, const ExportSettings& last);
std::optional<ExportSettings> askForRigExport(QWidget* window, const Workspace& workspace,
                                              const QString& projectName, const ExportSettings& last);
std::optional<ExportSettings> askWhereToCollect(QWidget* window, const QString& projectName,
                                                const ExportSettings& last);

struct GameAnswer {
    QString folder;
    std::string title;
    GameSettings game;
};

/// `suggestedFolder` need not exist.
std::optional<GameAnswer> askForGameExport(QWidget* window, const Project& project, const QString& projectName,
                                           const QString& suggestedFolder);

} // namespace diorama
