#pragma once

#include "model/exchange/losses.h"

namespace diorama {

/// Warns if the project was saved by a version of LDtk whose format Diorama does not know.
void warnOfLdtkVersion(const Element& root, Losses& losses);

/// Warns of each key in a project file or a level file that the import has not read.
void warnOfUnreadLdtkKeys(const Element& root, Losses& losses);

} // namespace diorama
