#pragma once

#include "model/core/text.h"
#include "model/project/rigs/rig.h"

namespace diorama {

/// Returns a record as a warning names it, for example `bone "arm"`.
template <class Kind>
std::string titledName(const Id<Kind>& id) {
    return lowerCase(Schema<Kind>::title) + ' ' + inQuotes(id.text());
}

/// Returns the owner of a channel as a warning names it.
std::string titledName(const Channel& channel);

/// Joins names in the form "a, b and c". A long list is cut short with "and 7 more".
std::string shortListOf(const std::vector<std::string>& names);

/// Returns the start of a warning about one clip: `in clip "run" of rig "hero", `.
std::string inClipOf(const Rig& rig, const Clip& clip);

} // namespace diorama
