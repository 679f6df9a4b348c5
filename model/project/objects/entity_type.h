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

/// How a picture fills an entity's box.
enum class RenderMode { Automatic, Stretch, Fit, Cover, Repeat, FullSize, FullSizeCropped, NineSlice };

template <>
struct Choices<RenderMode> {
    static constexpr std::array all{
        Choice<RenderMode>{RenderMode::Automatic, "automatic", "Automatic"},
        Choice<RenderMode>{RenderMode::Stretch, "stretch", "Stretch"},
        Choice<RenderMode>{RenderMode::Fit, "fit", "Fit inside"},
        Choice<RenderMode>{RenderMode::Cover, "cover", "Cover"},
        Choice<RenderMode>{RenderMode::Repeat, "repeat", "Repeat"},
        Choice<RenderMode>{RenderMode::FullSize, "full_size", "Full size"},
        Choice<RenderMode>{RenderMode::FullSizeCropped, "full_size_cropped", "Full size, cropped"},
        Choice<RenderMode>{RenderMode::NineSlice, "nine_slice", "Nine-slice"}};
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
    std::optional<Vec2> pivot{};
    std::vector<std::string> tags{};
    RenderMode renderMode = RenderMode::Automatic;
    Vec2i leadingBorders{};
    Vec2i trailingBorders{};
    bool operator==(const EntityType&) const;
};

inline bool isNineSliced(const EntityType& type) {
    return type.renderMode == RenderMode::NineSlice;
}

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
        field(&EntityType::renderMode, "render_mode", "Render mode",
              "How a tile or an image fills an entity whose size differs from its own."),
        field(&EntityType::leadingBorders, "border_left_top", "Left, top",
              "The width of the picture's left border and the height of its top border, for nine-slice.")
            .in(Unit::Pixels)
            .range(0, limits::imageSide)
            .onlyIf(isNineSliced),
        field(&EntityType::trailingBorders, "border_right_bottom", "Right, bottom",
              "The width of the picture's right border and the height of its bottom border, for nine-slice.")
            .in(Unit::Pixels)
            .range(0, limits::imageSide)
            .onlyIf(isNineSliced),
        field(&EntityType::pivot, "pivot", "Pivot",
              "The point that an entity is placed by, and that stays still when its size is changed, from 0, 0 "
              "(top left) to 1, 1 (bottom right).")
            .range(-100, 100),
        field(&EntityType::tags, "tags", "Tags", "Words that sort entity types, for use in your own game."),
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
        shown.copyLimitsOf(declared);
        all.append(shown);
    }
    for (const Property& property : own)
        if (!type->properties.find(property.id))
            all.append(property);
    return all;
}

} // namespace diorama
