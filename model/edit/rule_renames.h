#pragma once

#include "model/project/rules/rule_names.h"
#include "model/rig/rule_rigs.h"

#include <map>

namespace diorama {

// These functions make rules follow a rename. They do not rename the thing itself: see naming.h for that.

/// Maps each old name to its new name.
using NewTexts = std::map<std::string, std::string>;

/// Returns the change that gives the names of one kind their new texts. It refers to `names`, which must outlive
/// it.
NameChange nameChangeFor(RuleName::Kind kind, const NewTexts& names);

/// Changes the names of variables or types in every rule, and in the conditions of transitions.
void renameInRules(Project& project, RuleName::Kind kind, const NewTexts& names);

/// Changes the names of one level's objects or layers in every rule. The rules of the project, a type or a tile
/// may still need an old name for another level. Such a rule keeps the old name, and an action that acts on the
/// renamed thing gets a twin with the new name, so that both levels keep working.
void renameInRules(Project& project, const LevelId& level, RuleName::Kind kind, const NewTexts& names);

/// Changes the names of an entity type's fields in every rule. `types` holds that type, and those that play as it.
/// If something else has a field with an old name too, only the uses that certainly mean these types change.
/// `whole` is the project that decides this. It differs from `project` if that is part of a stored change.
void renameFieldsInRules(Project& project, const Project& whole, const std::set<EntityTypeId>& types,
                         const NewTexts& names);

/// Changes the names of one rig's clips, events or points in the rules that mean this rig. A rule may still need
/// an old name for another rig. It then keeps that name, and what names a clip or an event gets a twin with the
/// new name, so that both rigs keep working.
void renameRigNamesInRules(Project& project, const RigId& rig, RigName kind, const NewTexts& names);

/// Call this after event keys of a rig were renamed. If no key of that rig has the old name any more, the rules
/// that wait for it follow.
void followRenamedEvent(Project& project, const RigId& rig, const std::string& from, const std::string& to);

} // namespace diorama
