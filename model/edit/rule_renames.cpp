#include "model/edit/rule_renames.h"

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

} // namespace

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
}

void renameInRules(Project& project, const LevelId& level, RuleName::Kind kind, const NewTexts& names) {
    const Project before = project;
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
