#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Text helpers that ignore the locale.
namespace diorama {

/// The shortest form that reads back exactly.
std::string numberText(double value);

/// Lower-case hexadecimal, padded with zeros.
std::string hexText(std::uint64_t value, std::size_t digits);

/// Empty unless the whole text is one number that fits. `base` is for whole numbers only.
template <class Number, class... Base>
std::optional<Number> parseNumber(std::string_view text, Base... base) {
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    Number value{};
    const std::from_chars_result result = std::from_chars(text.data(), text.data() + text.size(), value, base...);
    if (result.ec != std::errc() || result.ptr != text.data() + text.size())
        return std::nullopt;
    return value;
}

std::string lowerCase(std::string_view ascii);

/// With no byte-order mark, and with `\n` line ends.
std::string withPlainLines(std::string utf8);

/// In quotes for a message, shortened if long.
std::string inQuotes(std::string_view text);

/// "a, b or c".
std::string alternativesText(const std::vector<std::string_view>& names);

/// Cuts the first line off `text` and returns it without its line end.
std::string_view takeLine(std::string_view& text);

/// Cuts the first word off `text`; empty when none is left.
std::string_view takeWord(std::string_view& text);

} // namespace diorama
