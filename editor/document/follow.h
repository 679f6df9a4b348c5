#pragma once

#include "model/project/place.h"
#include "model/project/project.h"

namespace diorama {

/// What a record is called after an edit: the same, its new name if it was renamed, or empty if it is gone.
template <class Kind>
Id<Kind> followed(const SharedList<Kind>& before, const SharedList<Kind>& after, const Id<Kind>& id) {
    if (after.find(id))
        return id;
    const std::optional<std::size_t> index = before.indexOf(id);
    return index && before.size() == after.size() && !before.find(after[*index].id) ? after[*index].id
                                                                                    : Id<Kind>();
}

/// The same for a place. Empty if it is gone.
std::optional<Place> followed(const Project& before, const Project& after, const Place& place);

} // namespace diorama
