#pragma once

#include "model/edit/autotile/learn.h"
#include "model/edit/autotile/learn_drafts.h"

#include <stop_token>

// The fourth step of learning: finding rules that draw one layer's motifs from the values.
namespace diorama::learning {

/// The most rules that are written for one layer, not counting guesses. The ones that draw least are left out.
inline constexpr std::size_t ruleLimit = 250;

struct Drafts {
    /// The rules in the order in which they are tried, value by value. The guesses come last.
    std::vector<Draft> rules{};
    Outside outside = Outside::Edge;
};

Drafts draftRules(const Values& values, const Motifs& motifs, const Example& example, const std::stop_token& stop);

/// Turns drafts into ordinary rules, numbered from 1 in their order, with one group for each value. It adds the
/// value groups that the patterns need to `valueSet`.
SharedList<AutoGroup> ruleGroupsOf(const Drafts& drafts, const Values& values, Tileset& valueSet);

/// Returns the name of the value group that was made for the values that join one value.
std::string joinedGroupName(const std::string& value);

} // namespace diorama::learning
