#include "model/io/yaml_text.h"

#include "model/core/text.h"

#include <yaml-cpp/emitter.h>

#include <algorithm>
#include <array>

namespace diorama {
namespace {

bool isLetter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_';
}

bool needsNoQuotesInFlow(std::string_view text) {
    const auto isSafe = [](char letter) {
        return isLetter(letter) || (letter >= '0' && letter <= '9') ||
               std::string_view(" -+./").find(letter) != std::string_view::npos;
    };
    return !text.empty() && text.back() != ' ' && std::ranges::all_of(text, isSafe);
}

std::string doubleQuoted(std::string_view text) {
    YAML::Emitter emitter;
    emitter << YAML::DoubleQuoted << std::string(text);
    return {emitter.c_str(), emitter.size()};
}

} // namespace

std::string yamlString(std::string_view text) {
    constexpr std::array<std::string_view, 7> keywords{"null", "true", "false", "yes", "no", "on", "off"};
    const bool plain = needsNoQuotesInFlow(text) && (isLetter(text.front()) || text.starts_with("../")) &&
                       std::ranges::find(keywords, lowerCase(text)) == keywords.end();
    return plain ? std::string(text) : doubleQuoted(text);
}

std::string yamlLine(const YamlNode& node) {
    if (node.kind() == YamlTree::Kind::Null)
        return "null";
    if (node.isScalar())
        return node.kind() == YamlTree::Kind::Plain && needsNoQuotesInFlow(node.text())
                   ? std::string(node.text())
                   : doubleQuoted(node.text());
    std::string items;
    const auto add = [&](const std::string& item) { items += (items.empty() ? "" : ", ") + item; };
    if (node.kind() == YamlTree::Kind::List) {
        for (const YamlNode& item : node.items())
            add(yamlLine(item));
        return '[' + items + ']';
    }
    for (const YamlEntry& entry : node.entries())
        add(yamlLine(entry.key) + ": " + yamlLine(entry.value));
    return '{' + items + '}';
}

} // namespace diorama
