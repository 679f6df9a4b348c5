#pragma once

#include "model/exchange/element.h"

// These functions read the forms that recur in LDtk's JSON. Any of them may throw FileError.
namespace diorama {

/// Returns one element for each value under `key`, whether the JSON has a single value, an object or a list there.
/// A plain value is in its element's attribute `value`.
std::vector<Element> itemsUnder(const Element& owner, const std::string& key);

std::vector<std::string> textsUnder(const Element& owner, const std::string& key);
std::vector<int> integersUnder(const Element& owner, const std::string& key);

/// Reads a list of two numbers.
Vec2 pairUnder(const Element& owner, std::string_view key, Vec2 fallback = {});
Vec2i wholePairUnder(const Element& owner, std::string_view key);

/// Returns the definition with a uid from one of the lists in `definitions`, or null if there is none.
const Element* findByUid(const Element& definitions, std::string_view list, int uid);

/// Returns the point of a cell on which a layer definition puts its tiles, from 0, 0 to 1, 1.
Vec2 tilePivotOf(const Element& definition);

/// Returns the side of a layer instance's cells.
int gridSizeOf(const Element& layer);

} // namespace diorama
