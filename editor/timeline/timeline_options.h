#pragma once

#include "editor/document/workspace.h"

class QMenu;
class QToolButton;
class QWidget;

// The controls for how clips are shown and previewed. They change the `RigView`, and never the project.
namespace diorama {

/// These functions add entries that stay checked as the option changes.
void addFrameRateChoices(QMenu& menu, Workspace& workspace);
void addSpeedChoices(QMenu& menu, Workspace& workspace);

QToolButton* makeFrameRateButton(Workspace& workspace);
QToolButton* makeSpeedButton(Workspace& workspace);
QToolButton* makeViewToggle(Workspace& workspace, const QString& iconName, const QString& name,
                            bool RigView::*member);
/// Creates the button that switches the onion skin on and off. Its arrow opens the settings.
QToolButton* makeOnionSkinButton(Workspace& workspace);
/// Opens the onion skin's settings above `anchor`, and switches the onion skin on so that their effect shows.
void showOnionSkinSettings(Workspace& workspace, QWidget& anchor);

/// Keeps the frame rate and the onion skin's settings from one project and session to the next.
void rememberTimelineOptions(Workspace& workspace, QObject& context);

} // namespace diorama
