#pragma once

#include <cmath>

namespace diorama {

/// A position or direction in pixels. The y axis points down.
struct Vec2 {
    double x = 0;
    double y = 0;

    bool operator==(const Vec2&) const = default;
};

/// The coordinates of a cell, or a size in whole cells or pixels.
struct Vec2i {
    int x = 0;
    int y = 0;

    bool operator==(const Vec2i&) const = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x - b.x, a.y - b.y};
}
constexpr Vec2 operator-(Vec2 v) {
    return {-v.x, -v.y};
}
constexpr Vec2 operator*(Vec2 v, double factor) {
    return {v.x * factor, v.y * factor};
}
constexpr Vec2 operator/(Vec2 v, double divisor) {
    return {v.x / divisor, v.y / divisor};
}
constexpr Vec2i operator+(Vec2i a, Vec2i b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Vec2i operator-(Vec2i a, Vec2i b) {
    return {a.x - b.x, a.y - b.y};
}

constexpr int signOf(double value) {
    return value > 0 ? 1 : value < 0 ? -1 : 0;
}

constexpr Vec2 toVec2(Vec2i v) {
    return {static_cast<double>(v.x), static_cast<double>(v.y)};
}
constexpr Vec2 scaled(Vec2 v, Vec2 factors) {
    return {v.x * factors.x, v.y * factors.y};
}
constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
[[gnu::always_inline]] inline double length(Vec2 v) {
    return std::sqrt(dot(v, v));
}
inline double distance(Vec2 a, Vec2 b) {
    return length(b - a);
}

/// Returns `v` scaled to the length `wanted`. A zero vector stays zero.
[[gnu::always_inline]] inline Vec2 withLength(Vec2 v, double wanted) {
    const double current = length(v);
    return current == 0 ? Vec2{} : v * (wanted / current);
}

[[gnu::always_inline]] inline Vec2 clampedLength(Vec2 v, double maxLength) {
    const double current = length(v);
    return current > maxLength ? v * (maxLength / current) : v;
}

/// Rounds to a number of decimal places. The editor uses this to keep dragged values short in the file.
inline double roundedTo(double value, int decimals) {
    const double factor = std::pow(10.0, decimals);
    return std::round(value * factor) / factor;
}

inline Vec2 roundedTo(Vec2 v, int decimals) {
    return {roundedTo(v.x, decimals), roundedTo(v.y, decimals)};
}

inline Vec2 snappedTo(Vec2 v, Vec2 step) {
    return scaled(roundedTo({v.x / step.x, v.y / step.y}, 0), step);
}

} // namespace diorama
