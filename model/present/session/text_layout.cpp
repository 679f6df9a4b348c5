#include "model/present/session/text_layout.h"

#include "model/core/text.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace diorama {

namespace {

/// The widths of the characters from space to tilde in the game's font, in hundredths of the font size.
constexpr std::array<std::uint8_t, 95> asciiWidths{
    25, 31, 40, 65, 65, 85, 67, 22,  40,  40, 55, 68, 30, 47, 30, 38, 67, 67, 67, 67, 67, 67, 67, 67,
    67, 67, 30, 30, 68, 68, 68, 55,  100, 73, 66, 75, 73, 61, 59, 76, 75, 28, 57, 68, 57, 91, 75, 78,
    65, 78, 66, 65, 66, 74, 73, 101, 70,  71, 66, 40, 38, 40, 49, 47, 50, 58, 64, 58, 64, 60, 38, 63,
    62, 27, 27, 57, 27, 90, 61, 61,  63,  63, 40, 55, 38, 61, 58, 84, 57, 58, 57, 40, 36, 40, 68};

bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}

/// A character of several bytes has all of its width in its first byte.
double widthOfByte(char byte) {
    const std::size_t code = static_cast<unsigned char>(byte);
    if (code < ' ' || code == 0x7f || continuesCharacter(byte))
        return 0;
    if (code < 0x80)
        return asciiWidths[code - ' '] / 100.0;
    // Two bytes hold accented, Greek, Cyrillic and Arabic letters. Three hold East Asian ones, and four hold
    // emoji.
    return code < 0xe0 ? 0.7 : code < 0xf0 ? 1.0 : 1.3;
}

/// Removes as much from the front of a paragraph as fits into one line, and returns it.
std::string_view takeFittingLine(std::string_view& paragraph, double width) {
    std::size_t end = 0;
    for (double used = 0; end < paragraph.size(); ++end) {
        used += widthOfByte(paragraph[end]);
        if (used > width && end > 0 && !continuesCharacter(paragraph[end]))
            break;
    }
    if (const std::size_t space = paragraph.rfind(' ', end);
        end < paragraph.size() && space != std::string_view::npos && space > 0)
        end = space;
    const std::string_view line = paragraph.substr(0, end);
    paragraph.remove_prefix(std::min(paragraph.find_first_not_of(' ', end), paragraph.size()));
    return line;
}

} // namespace

double estimatedWidthOf(std::string_view line) {
    double width = 0;
    for (const char byte : line)
        width += widthOfByte(byte);
    return width;
}

std::vector<std::string> wrappedLines(std::string_view text, double width) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        std::string_view paragraph = takeLine(text);
        do
            lines.emplace_back(takeFittingLine(paragraph, width));
        while (!paragraph.empty());
    }
    return lines;
}

} // namespace diorama
