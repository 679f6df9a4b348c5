#pragma once

#include "model/sim/state/state.h"

// These functions give the parts of `searchKeyOf`, for a search that stores the parts of a state separately.
namespace diorama {

std::uint64_t searchKeyOfBody(const State& state, const BodyState& body, const SearchResolution& resolution);

/// Returns the key of the state without its first body. The key says which rules are waiting and which entities
/// are safe after a hit, but not for how long.
std::uint64_t searchKeyOfSurroundings(const State& state, const SearchResolution& resolution);

} // namespace diorama
