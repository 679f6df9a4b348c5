#pragma once

#include "model/core/color.h"
#include "model/core/vec2.h"
#include "model/project/schema/schema.h"

#include <string>
#include <variant>
#include <vector>

namespace diorama {

enum class Easing { Linear, Step, In, Out, InOut, Anticipate, Overshoot, Curve, Smooth };

template <>
struct Choices<Easing> {
    static constexpr std::array all{Choice<Easing>{Easing::Linear, "linear", "Linear"},
                                    Choice<Easing>{Easing::Step, "step", "Stepped"},
                                    Choice<Easing>{Easing::In, "ease_in", "Ease in"},
                                    Choice<Easing>{Easing::Out, "ease_out", "Ease out"},
                                    Choice<Easing>{Easing::InOut, "ease_in_out", "Ease in and out"},
                                    Choice<Easing>{Easing::Anticipate, "anticipate", "Anticipate"},
                                    Choice<Easing>{Easing::Overshoot, "overshoot", "Overshoot"},
                                    Choice<Easing>{Easing::Curve, "curve", "Custom curve"},
                                    Choice<Easing>{Easing::Smooth, "smooth", "Automatic smoothing"}};
};

/// The two handles of a Bézier curve that runs from (0, 0) at one key to (1, 1) at the next. Each handle's x is
/// between 0 and 1.
struct Bezier {
    Vec2 first{1.0 / 3, 1.0 / 3};
    Vec2 second{2.0 / 3, 2.0 / 3};

    bool operator==(const Bezier&) const = default;
};

/// The value of an event key.
struct ClipEvent {
    std::string name{};
    /// Rules read this number with `value()`.
    double value = 0;
    /// Whether the event names a sound. DragonBones keeps those apart from other events.
    bool isSound = false;

    bool operator==(const ClipEvent&) const = default;
};

/// How far each point of a mesh is moved, in pixels of its part. Points beyond the end of the list are not moved.
using MeshOffsets = std::vector<Vec2>;

/// The value of a key. The track's property decides its type: see `blankValue`.
using KeyValue = std::variant<double, Color, std::string, bool, ClipEvent, MeshOffsets>;

/// An animation key (a keyframe): the value of one property at one tick of a clip.
struct Key {
    double tick = 0;
    KeyValue value;
    /// How the value changes from this key to the next.
    Easing easing = Easing::Linear;
    /// The custom curve. It keeps its default value unless the easing is `Curve`.
    Bezier curve{};

    bool operator==(const Key&) const = default;
};

/// Returns the key value as a number, or 0 if it is not a number.
inline double numberOf(const KeyValue& value) {
    return std::holds_alternative<double>(value) ? std::get<double>(value) : 0;
}

/// Returns the Bézier curve that has the shape of the key's easing. For a stepped key, it returns a straight line.
/// The shape of `Easing::Smooth` depends on the keys around it: see the overload for a `Track`.
Bezier handlesOf(const Key& key);

/// Applies the key's easing. `fraction` is the part of the time to the next key that has passed. Returns how far
/// the value has changed by then, where 0 is this key's value and 1 is the next key's.
double eased(const Key& key, double fraction);

Color blended(Color from, Color to, double fraction);
MeshOffsets blended(const MeshOffsets& from, MeshOffsets to, double fraction);

} // namespace diorama
