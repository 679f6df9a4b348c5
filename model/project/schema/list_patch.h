#pragma once

#include "model/project/schema/list_match.h"

#include <functional>

namespace diorama {

/// Works out how to apply the change from one list (`from`) to another (`to`) to a third list, called the target.
/// The target may have been edited since the change was made.
class ListPatch {
public:
    /// Says where one item of `to` belongs in the target.
    struct Placement {
        std::size_t indexInTo = 0;
        std::size_t indexInTarget = 0;
    };

    /// What to do to the target, in the order of these members.
    struct Steps {
        /// The pairs of indices whose items change places. Items that the change did not reorder stay where they
        /// are.
        std::vector<std::pair<std::size_t, std::size_t>> swaps;
        /// The items that the target already has.
        std::vector<Placement> present;
        /// The new items, in the order in which they must be inserted.
        std::vector<Placement> additions;
        /// The indices in `to` of the items that are also in `from`, but no longer in the target.
        std::vector<std::size_t> missing;
    };

    ListPatch(const Identities& from, const Identities& to);

    const ListMatch& match() const { return match_; }
    bool deletes(const Identity& identity) const { return inFrom_.find(identity) && !inTo_.find(identity); }
    /// The items for which `deletes` is true must already have been removed from the target.
    Steps stepsFor(std::size_t targetSize, const std::function<Identity(std::size_t)>& identityInTarget) const;

private:
    ListMatch match_;
    IdentityIndex inFrom_;
    IdentityIndex inTo_;
};

} // namespace diorama
