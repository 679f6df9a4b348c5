#pragma once

#include "model/exchange/export.h"
#include "model/exchange/import.h"
#include "tests/support/scratch_folder.h"

#include <QImage>

namespace diorama::test {

// Other tools' files, in and out.

Import importFrom(const QString& path);
/// Writes the export, and gives its warnings.
QString exportTo(const Project& project, const ExportSettings& settings);
/// One to a line.
QString warningsOf(const Losses& losses);
/// "NAME:LINE: cause" for a file that is refused, or else "accepted".
QString refusalOf(const QString& path);
/// The text with double quotes for single ones, so that JSON needs no escapes in a test.
std::string json(std::string text);

/// An image in which no two pixels nearby are alike, so that any flip or shift shows.
QImage speckledImage(QSize size);
/// What `render --tiles-only` draws.
QImage tilesOf(const Project& project, std::size_t level = 0);
/// The largest difference in any channel of any pixel, premultiplied; 256 if the sizes differ.
int largestDifference(const QImage& first, const QImage& second);

} // namespace diorama::test
