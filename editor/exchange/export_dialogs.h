#pragma once

#include "model/exchange/export.h"

class QWidget;

namespace diorama {

class Tabs;

// Each of these dialogs starts with the settings of the previous export, `last`, and returns nothing if the user
// cancels. Before the first export, the path in `last` is a folder.

std::optional<ExportSettings> askForTiledExport(QWidget* window, const Project& project, const Tabs& tabs,
                                                const QString& projectName, const ExportSettings& last);
std::optional<ExportSettings> askForRigExport(QWidget* window, const Project& project, const Tabs& tabs,
                                              const QString& projectName, const ExportSettings& last);
std::optional<ExportSettings> askWhereToCollect(QWidget* window, const QString& projectName,
                                                const ExportSettings& last);

/// What the user entered in the dialog for exporting a game.
struct GameExportOptions {
    QString folder;
    std::string title;
    GameSettings game;
};

/// Returns the name to suggest for the folder of a game with this title.
QString gameFolderNameFor(QString title);

/// Shows the dialog for exporting a game. `suggestedFolder` does not have to exist. On the first export, the
/// folder's name follows the title as the user types it.
std::optional<GameExportOptions> askForGameExport(QWidget* window, const Project& project,
                                                  const QString& projectName, const QString& suggestedFolder,
                                                  bool isFirstExport);

} // namespace diorama
