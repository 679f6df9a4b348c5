#include "model/io/extracted_rows.h"

#include "model/core/text.h"

#include <algorithm>

namespace diorama {
namespace {

/// Removes lines from the start of `text` and returns them, for as long as they have the same indentation as the
/// first line and contain only printable ASCII.
ExtractedRows::Block takePlainLines(std::string_view& text) {
    const std::string_view start = text;
    const std::size_t indent = text.find_first_not_of(' ');
    for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
        const std::string_view line = text.substr(0, end);
        unsigned char highest = 0;
        for (const char letter : line)
            highest = std::max(highest, static_cast<unsigned char>(letter - ' '));
        if (line.find_first_not_of(' ') != indent || highest > '~' - ' ')
            break;
        text.remove_prefix(end + 1);
    }
    return {start.substr(0, start.size() - text.size()), indent};
}

} // namespace

void ExtractedRows::Block::appendTo(std::string& text) const {
    for (std::string_view left = lines; !left.empty();)
        text.append(takeLine(left).substr(indent)).push_back('\n');
}

ExtractedRows::ExtractedRows(std::string_view source) {
    constexpr std::string_view header = ": |\n";
    for (std::size_t found = source.find(header); found != std::string_view::npos; found = source.find(header)) {
        const std::string_view before = source.substr(0, found);
        rest += source.substr(0, found + header.size());
        source.remove_prefix(found + header.size());
        if (!before.ends_with("rows") && !before.ends_with("drawn"))
            continue;
        const Block block = takePlainLines(source);
        if (block.lines.empty())
            continue;
        blocks[rest.size() - 2] = block;
        rest.append(block.indent, ' ').append(placeholder);
        for (std::string_view left = block.lines; takeLine(left), !left.empty();)
            rest += '\n';
    }
    rest += source;
}

} // namespace diorama
