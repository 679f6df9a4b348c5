#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#if defined(__GNUC__)
#define DIORAMA_API __attribute__((visibility("default")))
// A struct that has grown gets a new name for the linker, so that programs built before then still run.
#define DIORAMA_SECOND_LAYOUT __attribute__((abi_tag("v2")))
#else
#define DIORAMA_API
#define DIORAMA_SECOND_LAYOUT
#endif

// Lengths are in pixels, and y points down. Angles are in degrees, clockwise on screen. Text is UTF-8.
namespace diorama::runtime {

inline constexpr int ticksPerSecond = 60;

struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
};

struct Size {
    int width = 0;
    int height = 0;

    bool operator==(const Size&) const = default;
};

/// A colour whose channels are not premultiplied by its alpha.
struct Color {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;
    std::uint8_t alpha = 255;

    bool operator==(const Color&) const = default;
};

/// The buttons that are held down during one tick.
struct DIORAMA_SECOND_LAYOUT Buttons {
    bool left = false;
    bool up = false;
    bool right = false;
    bool down = false;
    bool jump = false;
    bool action = false;
    bool dash = false;
    bool attack = false;

    bool operator==(const Buttons&) const = default;
};

/// One value of a property. Choices, file paths and object references are given as text.
using Value = std::variant<double, std::string, bool, Color, Point>;

struct Property {
    std::string name;
    /// The property's values. There is exactly one value unless the property is a list.
    std::vector<Value> values;
    bool isList = false;
};

struct Error {
    std::string file;
    /// The line number, counted from 1. It is 0 if the error does not belong to a particular line.
    int line = 0;
    std::string cause;

    /// Returns the error in the form "FILE:LINE: cause".
    DIORAMA_API std::string message() const;
};

/// Holds either a value or an error. A Result converts to true if it holds a value. Test it before you read the
/// value or the error.
template <class Success>
class [[nodiscard]] Result {
public:
    Result(Success value) : outcome_(std::move(value)) {} // NOLINT(google-explicit-constructor)
    Result(Error error) : outcome_(std::move(error)) {}   // NOLINT(google-explicit-constructor)

    explicit operator bool() const { return outcome_.index() == 0; }
    Success& operator*() { return std::get<0>(outcome_); }
    const Success& operator*() const { return std::get<0>(outcome_); }
    Success* operator->() { return &**this; }
    const Success* operator->() const { return &**this; }
    const Error& error() const { return std::get<1>(outcome_); }

private:
    std::variant<Success, Error> outcome_;
};

} // namespace diorama::runtime
