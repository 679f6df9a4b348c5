#pragma once

#include "model/exchange/losses.h"

class QWidget;

namespace diorama {

/// The warnings of an import or export, to read and copy.
QWidget* makeLossList(const Losses& losses);

void showExportLosses(QWidget* window, const QString& what, const Losses& losses);

} // namespace diorama
