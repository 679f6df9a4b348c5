#include "model/edit/rule_renames.h"

#include "model/project/change.h"

namespace diorama {

namespace {

bool levelHasNamed(const Level& level, RuleName::Kind kind, const std::string& name) {
    return kind == RuleName::Kind::Layer ? level.layers.find(LayerId(name)) != nullptr
                                         : level.findObject(ObjectId(name)) != nullptr;
}

/// Returns the rules with a renamed twin after each action whose target or layer has one of the old names.
Rules withTwinActions(Rules rules, RuleName::Kind kind, const NewTexts& names) {
    for (std::size_t number = 0; number < rules.size(); ++number) {
        const Rule rule = rules[number];
        const Rule renamed = withChangedNames(rule, nameChangeFor(kind, names));
        for (std::size_t index = rule.actions.size(); index-- > 0;) {
            const RuleAction& action = rule.actions[index];
            const RuleAction& twin = renamed.actions[index];
            if ((hasRuleTarget(action) && twin.object != action.object) ||
                (action.kind == ActionKind::SetTile && twin.layer != action.layer))
                rules.editAt(number).actions.insert(index + 1, twin);
        }
    }
    return rules;
}

/// Returns a message with new names in its `{name}`s, which stand for text fields of the rule's owner.
std::string withRenamedPlaceholders(std::string text, const NameChange& change) {
    for (std::size_t open = text.find('{'); open != std::string::npos; open = text.find('{', open + 1)) {
        const std::size_t close = text.find('}', open);
        if (close == std::string::npos)
            break;
        const std::size_t length = close - open - 1;
        if (const std::optional<std::string> name =
                change({RuleName::Kind::Field, text.substr(open + 1, length)})) {
            text.replace(open + 1, length, *name);
            open += name->size();
        }
    }
    return text;
}

/// Decides which uses of a field's name mean the field of some entity types.
class FieldUses {
public:
    FieldUses(const Project& project, const std::set<EntityTypeId>& types) : project_(project), types_(types) {
        for (const Choice<BuiltInField>& field : Choices<BuiltInField>::all)
            othersFields_.emplace(field.key);
        const auto addFields = [&](const EntityTypeId& type, const Properties& fields) {
            for (const Property& field : types.contains(type) ? Properties() : fields)
                othersFields_.insert(field.id.text());
        };
        for (const EntityType& type : project.entityTypes)
            addFields(type.id, type.properties);
        for (const Level& level : project.levels)
            level.forEachObject([&](const Object& object) { addFields(object.entity, object.properties); });
    }

    bool meansTheTypes(const Place& owner, const Rule& rule, const RuleName& name) const {
        const RuleTarget& holder = name.holder;
        if (!othersFields_.contains(name.text))
            return true;
        if (!holder.object.empty())
            return isOfTheTypes(levelOfOwner(owner), holder.object);
        if (!holder.all.empty())
            return types_.contains(EntityTypeId(holder.all.text()));
        if (holder.who == Who::Other)
            return usesBy(rule) && types_.contains(EntityTypeId(rule.by.text()));
        if (holder.who == Who::Player || !holder.link.empty())
            return false;
        if (const ObjectsPlace* place = std::get_if<ObjectsPlace>(&owner))
            return isOfTheTypes(place->level, place->objects.at(0));
        return std::holds_alternative<EntityTypeId>(owner) && types_.contains(std::get<EntityTypeId>(owner));
    }

private:
    /// With an empty `levelId`, the object may be in any level.
    bool isOfTheTypes(const LevelId& levelId, const ObjectId& id) const {
        return std::ranges::any_of(project_.levels, [&](const Level& level) {
            const Object* object = levelId.empty() || level.id == levelId ? level.findObject(id) : nullptr;
            return object && types_.contains(object->entity);
        });
    }

    const Project& project_;
    const std::set<EntityTypeId>& types_;
    std::set<std::string> othersFields_;
};

/// Changes the names in the conditions of the transitions of each rig. `change` also gets the rig's id.
void changeTransitionConditions(
    Project& project, const std::function<std::optional<std::string>(const RigId&, const RuleName&)>& change) {
    for (std::size_t rig = 0; rig < project.rigs.size(); ++rig)
        for (std::size_t index = 0; index < project.rigs[rig].transitions.size(); ++index) {
            const Expression& old = project.rigs[rig].transitions[index].condition;
            const Expression changed =
                withChangedNames(old, [&](const RuleName& name) { return change(project.rigs[rig].id, name); });
            if (changed != old)
                project.rigs.editAt(rig).transitions.editAt(index).condition = changed;
        }
}

void setRigName(Rule& rule, const RigNameUse& use, const std::string& name) {
    if (use.kind == RigName::Event)
        rule.event = name;
    else if (use.kind == RigName::Point)
        rule.actions.editAt(use.action.value()).point = AttachmentId(name);
    else
        (use.action ? rule.actions.editAt(*use.action).clip : rule.clip) = ClipId(name);
}

/// Makes rules follow the renamed clips, events or points of one rig.
struct RigNameFollower {
    enum class Need { OldName, NewName, Both };

    /// The project that decides which rigs a rule means.
    Project whole;
    RigId rig;
    RigName kind = RigName::Clip;
    NewTexts names;

    Need needOf(const Place& owner, const Rule& rule, const RigNameUse& use) const {
        if (use.kind != kind || !names.contains(use.text))
            return Need::OldName;
        std::vector<const Rig*> rigs = rigsOfTarget(whole, owner, rule, use.target);
        // A rule whose target has no rig yet follows if no other rig could be meant.
        const bool isGuess = rigs.empty();
        for (const Rig& other : isGuess ? whole.rigs : SharedList<Rig>())
            rigs.push_back(&other);
        if (std::ranges::none_of(rigs, [&](const Rig* each) { return each->id == rig; }))
            return Need::OldName;
        if (std::ranges::none_of(
                rigs, [&](const Rig* each) { return each->id != rig && hasName(*each, kind, use.text); }))
            return Need::NewName;
        // The twin of a shot would be a second shot.
        return isGuess || kind == RigName::Point ? Need::OldName : Need::Both;
    }

    Rules operator()(const Place& owner, const Rules& rules) const {
        Rules result;
        for (const Rule& old : rules) {
            Rule rule = old;
            std::optional<RigNameUse> eventToTwin;
            const std::vector<RigNameUse> uses = rigNamesIn(old);
            // Later actions come first, because a twin shifts the actions after it.
            for (std::size_t index = uses.size(); index-- > 0;) {
                const RigNameUse& use = uses[index];
                const Need need = needOf(owner, old, use);
                if (need == Need::Both && use.action)
                    rule.actions.insert(*use.action + 1, old.actions[*use.action]);
                if (need == Need::Both && !use.action)
                    eventToTwin = use;
                else if (need != Need::OldName)
                    setRigName(rule, use, names.at(use.text));
            }
            result.append(rule);
            if (eventToTwin) {
                setRigName(rule, *eventToTwin, names.at(eventToTwin->text));
                result.append(rule);
            }
        }
        return result == rules ? rules : result;
    }
};

} // namespace

void renameRigNamesInRules(Project& project, const RigId& rig, RigName kind, const NewTexts& names) {
    const RigNameFollower follower{project, rig, kind, names};
    changeRuleLists(project, follower);
    editStoredChanges(project, [&](Project& half) { changeRuleLists(half, follower); });
}

void followRenamedEvent(Project& project, const RigId& rig, const std::string& from, const std::string& to) {
    const Rig* renamed = project.rigs.find(rig);
    if (renamed && !from.empty() && !to.empty() && !hasName(*renamed, RigName::Event, from))
        renameRigNamesInRules(project, rig, RigName::Event, {{from, to}});
}

NameChange nameChangeFor(RuleName::Kind kind, const NewTexts& names) {
    return [kind, &names](const RuleName& name) -> std::optional<std::string> {
        const auto found = name.kind == kind ? names.find(name.text) : names.end();
        return found == names.end() ? std::nullopt : std::optional(found->second);
    };
}

void renameInRules(Project& project, RuleName::Kind kind, const NewTexts& names) {
    changeRuleLists(project, [&](const Place&, const Rules& rules) {
        return withChangedNames(rules, nameChangeFor(kind, names));
    });
    changeTransitionConditions(
        project, [&](const RigId&, const RuleName& name) { return nameChangeFor(kind, names)(name); });
}

void renameInRules(Project& project, const LevelId& level, RuleName::Kind kind, const NewTexts& names) {
    const Project before = project;
    changeTransitionConditions(project, [&](const RigId&, const RuleName& name) {
        const bool isStillNeeded = std::ranges::any_of(before.levels, [&](const Level& other) {
            return name.kind == kind && other.id != level && levelHasNamed(other, kind, name.text);
        });
        return isStillNeeded ? std::nullopt : nameChangeFor(kind, names)(name);
    });
    changeRuleLists(project, [&](const Place& owner, const Rules& rules) {
        if (const LevelId own = levelOfOwner(owner); !own.empty())
            return own == level ? withChangedNames(rules, nameChangeFor(kind, names)) : rules;

        NewTexts replaced;
        NewTexts twinned;
        for (const Rule& rule : rules)
            for (const RuleName& name : namesIn(rule)) {
                if (name.kind != kind || !names.contains(name.text))
                    continue;
                const bool isStillNeeded = std::ranges::any_of(before.levels, [&](const Level& other) {
                    return other.id != level && levelHasNamed(other, kind, name.text) &&
                           runsIn(before, owner, other);
                });
                (isStillNeeded ? twinned : replaced).emplace(name.text, names.at(name.text));
            }
        const Level* edited = before.levels.find(level);
        const Rules renamed = withChangedNames(rules, nameChangeFor(kind, replaced));
        return !twinned.empty() && edited && runsIn(before, owner, *edited)
                   ? withTwinActions(renamed, kind, twinned)
                   : renamed;
    });
}

void renameFieldsInRules(Project& project, const Project& whole, const std::set<EntityTypeId>& types,
                         const NewTexts& names) {
    const FieldUses uses(whole, types);
    changeTransitionConditions(project, [&](const RigId& rig, const RuleName& name) {
        const auto wearsRig = [&](const EntityTypeId& type) {
            return std::ranges::count(rigsOfTarget(whole, type, {}), rig, &Rig::id) > 0;
        };
        const bool isMeant = uses.meansTheTypes(rig, {}, name) ||
                             (name.holder.count() == 0 && std::ranges::any_of(types, wearsRig));
        return isMeant ? nameChangeFor(RuleName::Kind::Field, names)(name) : std::nullopt;
    });
    changeRuleLists(project, [&](const Place& owner, const Rules& rules) {
        Rules renamed;
        for (const Rule& rule : rules) {
            const NameChange change = [&](const RuleName& name) -> std::optional<std::string> {
                const bool isField = name.kind == RuleName::Kind::Field || name.kind == RuleName::Kind::Link;
                if (isField && names.contains(name.text) && uses.meansTheTypes(owner, rule, name))
                    return names.at(name.text);
                return std::nullopt;
            };
            Rule changed = withChangedNames(rule, change);
            for (std::size_t index = 0; index < rule.actions.size(); ++index)
                changed.actions.editAt(index).text = withRenamedPlaceholders(rule.actions[index].text, change);
            renamed.append(changed);
        }
        return renamed;
    });
}

} // namespace diorama
