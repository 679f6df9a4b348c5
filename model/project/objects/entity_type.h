#pragma once

#include "model/project/objects/health.h"
#include "model/project/property.h"
#include "model/project/rules/rule.h"
#include "model/project/tiles/picture.h"

#include <optional>

namespace diorama {

/// What the objects of an entity type become in play: see plays_as.h.
enum class PlaysAs { Nothing, Player, Agent, Goal, Checkpoint, Collectable, EntityType };

template <>
struct Choices<PlaysAs> {
    static constexpr std::array all{Choice<PlaysAs>{PlaysAs::Nothing, "nothing", "Itself"},
                                    Choice<PlaysAs>{PlaysAs::Player, "player", "Player"},
                                    Choice<PlaysAs>{PlaysAs::Agent, "agent", "Agent"},
                                    Choice<PlaysAs>{PlaysAs::Goal, "goal", "Goal"},
                                    Choice<PlaysAs>{PlaysAs::Checkpoint, "checkpoint", "Checkpoint"},
                                    Choice<PlaysAs>{PlaysAs::Collectable, "collectable", "Collectable"},
                                    Choice<PlaysAs>{PlaysAs::EntityType, "entity", "Another entity type"}};
};

/// A kind of object that the user defines for their own game. In this file, an "entity" is an object that has such
/// a type. That is unrelated to the simulation's `EntityId`.
struct EntityType {
    EntityTypeId id;
    Vec2 size{32, 32};
    Color color{0x22a7c9};
    std::optional<Picture> icon;
    Properties properties;
    Source source;
    PlaysAs playsAs = PlaysAs::Nothing;
    PlayerId player{};
    AgentTypeId agentType{};
    PropertyId patrol{};
    EntityTypeId like{};
    bool solid = false;
    bool falls = false;
    double damage = 0;
    Health health{};
    Rules rules{};
    bool operator==(const EntityType&) const;
};

template <PlaysAs Kind>
constexpr bool isPlayedAs(const EntityType& type) {
    return type.playsAs == Kind;
}

template <>
struct Schema<EntityType> {
    static constexpr std::string_view title = "Entity type";
    static constexpr Layout layout = Layout::Compact;
    static constexpr FieldList fields{
        idField<EntityType>(),
        field(&EntityType::size, "size", "Size", "The size of a newly placed entity of this type.")
            .in(Unit::Pixels)
            .range(0.001, 1e6),
        field(&EntityType::color, "color", "Colour", "The colour of the entity's outline and arrows."),
        field(&EntityType::icon, "icon", "Icon", "The picture that entities of this type are drawn as."),
        field(&EntityType::playsAs, "plays_as", "Plays as",
              "What a shape of this type becomes in play. It keeps its own fields and rules."),
        field(&EntityType::player, "player", "Player settings",
              "The shared settings of the player that it becomes. If not set, it becomes a default platformer.")
            .onlyIf(isPlayedAs<PlaysAs::Player>),
        field(&EntityType::agentType, "agent_type", "Agent type", "The type of the agent that it becomes.")
            .onlyIf(isPlayedAs<PlaysAs::Agent>),
        field(&EntityType::patrol, "patrol", "Patrol",
              "The field that holds the agent's patrol points. It goes to and fro along them while none of its "
              "behaviours acts.")
            .onlyIf(isPlayedAs<PlaysAs::Agent>),
        field(&EntityType::like, "like", "Entity type",
              "The entity type whose rules, fields and settings it gets too.")
            .onlyIf(isPlayedAs<PlaysAs::EntityType>),
        field(&EntityType::solid, "solid", "Solid", "A solid entity stops players, cars and agents."),
        field(&EntityType::falls, "falls", "Falls", "If on, the entity falls when nothing is under it."),
        damageField<EntityType>(),
        healthField<EntityType>(),
        field(&EntityType::properties, "fields", "Fields",
              "The properties that entities of this type have, with their default values."),
        rulesField<EntityType>("The rules that run for each entity of this type."),
    };
};

/// Returns an entity's full list of properties, given the properties that it stores itself (`own`). The type's
/// fields come first, and a value in `own` replaces the field's default. The remaining properties of `own` follow.
/// `type` may be null.
inline Properties withDefaults(const Properties& own, const EntityType* type) {
    if (!type)
        return own;
    Properties all;
    for (Property shown : type->properties) {
        const Property declared = shown;
        if (const Property* override = own.find(declared.id))
            shown = *override;
        if (shown.as<ChoiceValue>() && declared.as<ChoiceValue>())
            shown.as<ChoiceValue>()->options = declared.as<ChoiceValue>()->options;
        all.append(shown);
    }
    for (const Property& property : own)
        if (!type->properties.find(property.id))
            all.append(property);
    return all;
}

} // namespace diorama
