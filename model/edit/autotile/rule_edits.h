#pragma once

#include "model/edit/tiles/stamps.h"
#include "model/project/project.h"

#include <string>
#include <vector>

namespace diorama {

/// Some of the groups and rules of one rule set. A rule is named by its id.
struct AutoRuleItems {
    std::vector<AutoGroupId> groups{};
    std::vector<int> rules{};

    bool empty() const { return groups.empty() && rules.empty(); }
    bool operator==(const AutoRuleItems&) const = default;
};

/// A gap in a group's list of rules.
struct AutoRuleGap {
    AutoGroupId group;
    /// The number of the group's rules that lie above the gap.
    std::size_t index = 0;
};

/// Returns the items that are in the set, in the set's order.
AutoRuleItems existingItems(const AutoRuleSet& set, const AutoRuleItems& items);
/// Returns the ids of the items' rules and of all rules in the items' groups, in the set's order.
std::vector<int> rulesWithin(const AutoRuleSet& set, const AutoRuleItems& items);
/// Returns the gap above a rule, which must be in the set.
AutoRuleGap gapAbove(const AutoRuleSet& set, int rule);

/// Inserts an empty group so that it has this index, and returns its name.
AutoGroupId addAutoGroup(AutoRuleSet& set, std::size_t index);
/// Returns the top of the first group that always draws and holds no guesses. Adds such a group if there is none.
AutoRuleGap gapForNewRule(AutoRuleSet& set);
/// Inserts a rule under a new id, and returns that id.
int addAutoRule(AutoRuleSet& set, const AutoRuleGap& gap, AutoRule rule);
/// Puts a copy of each item below it, and returns the copies. The copy of an optional group is switched on
/// wherever its original is.
AutoRuleItems duplicateAutoRules(Project& project, const AutoRuleSetId& set, const AutoRuleItems& items);
void removeAutoRules(Project& project, const AutoRuleSetId& set, const AutoRuleItems& items);

/// Moves rules into a gap, and keeps their order. The gap is counted before anything has moved.
void moveAutoRules(AutoRuleSet& set, const std::vector<int>& rules, const AutoRuleGap& gap);
/// Moves groups above the group that now has this index, or to the end.
void moveAutoGroups(AutoRuleSet& set, const std::vector<AutoGroupId>& groups, std::size_t index);
/// Moves the items' groups one place up or down, or else their rules. A rule at the end of its group goes to the
/// next group.
void shiftAutoRules(AutoRuleSet& set, const AutoRuleItems& items, bool goesUp);

/// Returns the tests in a square of another size, with the same centre.
CellTests resizedTests(const CellTests& tests, int side);
/// Returns a rule that matches the 3 × 3 cells round `cell` in each of an auto-layer's sources that holds values,
/// or else in its first source. It draws what the layer now shows there. `cell` is one of the rules' cells.
AutoRule ruleForShapeAt(const Project& project, const Level& level, const TileLayer& layer, Vec2i cell);

/// Returns one variant that holds the whole stamp, or else one for each of its tiles.
SharedList<AutoVariant> variantsOf(const Stamp& stamp, bool staysWhole);
/// Returns `variants` without the picked ones if it has them all, and otherwise with those that it lacks.
SharedList<AutoVariant> withVariantsToggled(SharedList<AutoVariant> variants,
                                            const SharedList<AutoVariant>& picked);
CellBlock transformedBlock(const CellBlock& block, StampTransform transform);
/// Returns whether any of the set's rules has a variant.
bool drawsTiles(const AutoRuleSet& set);
/// Hides the value layers that the set's auto-layers read, in all levels, because the art takes their place.
void hideValuesDrawnBy(Project& project, const AutoRuleSetId& set);

/// Returns the biomes that a level's property holds.
std::vector<std::string> biomesInProperty(const Level& level, const std::string& property);
/// Returns whether the level has no such property yet, or has one that holds text or a choice.
bool canHoldBiomes(const Level& level, const std::string& property);
/// Stores biomes in a level's property, for which `canHoldBiomes` must be true.
void setBiomes(Level& level, const std::string& property, const std::vector<std::string>& biomes);

} // namespace diorama
