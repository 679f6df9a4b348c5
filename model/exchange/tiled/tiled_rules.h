#pragma once

#include "model/exchange/tiled/tiled_properties.h"
#include "model/project/project.h"

namespace diorama {

// Tiled has no rules, so the rules of a level or a tile are stored as YAML in its property `diorama.rules`.

void writeRulesExtra(Element& owner, const Rules& rules);
/// Throws FileError if the rules cannot be parsed.
Rules readRulesExtra(const Extras& extras);

/// Warns that rules, variables, health and the like work only in Diorama, if the project has any.
void warnAboutRules(const Project& project, Losses& losses);

} // namespace diorama
