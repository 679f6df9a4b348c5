#pragma once

#include "model/project/ids.h"
#include "model/project/schema/schema.h"

namespace diorama {

/// A number that rules can read and set. It belongs to the project, so it lasts through doors and deaths.
struct Variable {
    VariableId id{};
    double value = 0;
    Source source{};

    bool operator==(const Variable&) const = default;
};

template <>
struct Schema<Variable> {
    static constexpr std::string_view title = "Variable";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr FieldList fields{
        idField<Variable>(),
        field(&Variable::value, "value", "Start value", "The variable's value at the start of a run."),
    };
};

/// A field that every entity has. An entity's own field of the same name hides it.
enum class BuiltInField { X, Y, VelocityX, VelocityY, Width, Height, Health, MaxHealth, Solid, OnGround };

template <>
struct Choices<BuiltInField> {
    static constexpr std::array all{
        Choice<BuiltInField>{BuiltInField::X, "x", "The x of the centre"},
        Choice<BuiltInField>{BuiltInField::Y, "y", "The y of the centre"},
        Choice<BuiltInField>{BuiltInField::VelocityX, "vx", "The speed to the right"},
        Choice<BuiltInField>{BuiltInField::VelocityY, "vy", "The speed downwards"},
        Choice<BuiltInField>{BuiltInField::Width, "width", "The width"},
        Choice<BuiltInField>{BuiltInField::Height, "height", "The height"},
        Choice<BuiltInField>{BuiltInField::Health, "health", "The health that is left"},
        Choice<BuiltInField>{BuiltInField::MaxHealth, "max_health", "The full health"},
        Choice<BuiltInField>{BuiltInField::Solid, "solid", "Whether it is solid"},
        Choice<BuiltInField>{BuiltInField::OnGround, "on_ground", "Whether it stands on the ground"}};
};

} // namespace diorama
