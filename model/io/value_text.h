#pragma once

#include "model/core/text.h"
#include "model/io/auto_text.h"
#include "model/io/rows.h"
#include "model/io/yaml_text.h"
#include "model/project/project.h"

// These functions return simple values as they are written in a file.
namespace diorama {

inline std::string valueText(bool value) {
    return value ? "true" : "false";
}
inline std::string valueText(int value) {
    return std::to_string(value);
}
inline std::string valueText(double value) {
    return numberText(value);
}
inline std::string valueText(const std::string& value) {
    return yamlString(value);
}
inline std::string valueText(const Expression& value) {
    const bool isDecimal =
        value.text.find_first_not_of("-.0123456789") == std::string::npos && parseNumber<double>(value.text);
    return isDecimal || value.text == "true" || value.text == "false" ? value.text : yamlString(value.text);
}

inline std::string valueText(Cell value) {
    // Some YAML readers take `1:7` for a time, or for a key and its value.
    return value.slot() > 0 ? yamlString(cellText(value)) : cellText(value);
}

inline std::string valueText(Seed value) {
    return std::to_string(static_cast<std::uint64_t>(value));
}
inline std::string valueText(StateHash value) {
    return '"' + hexText(static_cast<std::uint64_t>(value), 16) + '"';
}
inline std::string valueText(Vec2 value) {
    return '[' + numberText(value.x) + ", " + numberText(value.y) + ']';
}
inline std::string valueText(Vec2i value) {
    return valueText(toVec2(value));
}

inline std::string valueText(Color value) {
    return "\"#" + hexText(value.rgb, 6) + (value.alpha == 255 ? "" : hexText(value.alpha, 2)) + '"';
}

template <class Kind>
std::string valueText(const Id<Kind>& value) {
    return yamlString(value.text());
}

template <HasChoices Enum>
std::string valueText(Enum value) {
    return std::string(choiceOf(value).key);
}

inline std::string valueText(const Bezier& curve) {
    return '[' + numberText(curve.first.x) + ", " + numberText(curve.first.y) + ", " + numberText(curve.second.x) +
           ", " + numberText(curve.second.y) + ']';
}

inline std::string valueText(const ClipEvent& event) {
    if (event.value == 0 && !event.isSound)
        return yamlString(event.name);
    return "{name: " + yamlString(event.name) + (event.value == 0 ? "" : ", value: " + numberText(event.value)) +
           (event.isSound ? ", sound: true}" : "}");
}

inline std::string valueText(const MeshOffsets& offsets) {
    std::string text;
    for (const Vec2 offset : offsets)
        text += (text.empty() ? "" : ", ") + valueText(offset);
    return '[' + text + ']';
}

inline std::string valueText(const Key& key) {
    const std::string easing = key.easing == Easing::Curve ? valueText(key.curve) : valueText(key.easing);
    return '[' + numberText(key.tick) + ", " +
           std::visit([](const auto& value) { return valueText(value); }, key.value) +
           (key.easing == Easing::Linear ? "" : ", " + easing) + ']';
}

inline std::string valueText(Flag value) {
    return valueText(value.on);
}

inline std::string valueText(const CellTests& cells) {
    return '"' + cellTestsText(cells) + '"';
}

inline std::string valueText(const CellBlock& block) {
    const std::string text = cellBlockText(block);
    return block.cells.size() == 1 && !block.cells[0].empty() ? text : '"' + text + '"';
}

inline std::string valueText(const TerrainMarks& marks) {
    std::string text;
    for (const TerrainNumber mark : marks.spots)
        text += (text.empty() ? "[" : ", ") + std::to_string(mark);
    return text + ']';
}

} // namespace diorama
