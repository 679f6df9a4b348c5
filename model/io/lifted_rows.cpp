#include "model/io/lifted_rows.h"

#include "model/core/text.h"

#include <algorithm>

namespace diorama {
namespace {

/// Cuts the lines off `text` that have just the indentation of the first, and then only printable ASCII.
LiftedRows::Block takePlainLines(std::string_view& text) {
    const std::string_view start = text;
    const std::size_t indent = text.find_first_not_of(' ');
    for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
        const std::string_view line = text.substr(0, end);
        unsigned char widest = 0;
        for (const char letter : line)
            widest = std::max(widest, static_cast<unsigned char>(letter - ' '));
        if (line.find_first_not_of(' ') != indent || widest > '~' - ' ')
            break;
        text.remove_prefix(end + 1);
    }
    return {start.substr(0, start.size() - text.size()), indent};
}

} // namespace

void LiftedRows::Block::appendTo(std::string& text) const {
    for (std::string_view left = lines; !left.empty();)
        text.append(takeLine(left).substr(indent)).push_back('\n');
}

LiftedRows::LiftedRows(std::string_view source) {
    constexpr std::string_view header = "rows: |\n";
    for (std::size_t found = source.find(header); found != std::string_view::npos; found = source.find(header)) {
        rest += source.substr(0, found + header.size());
        source.remove_prefix(found + header.size());
        const Block block = takePlainLines(source);
        if (block.lines.empty())
            continue;
        blocks[rest.size() - 2] = block;
        rest.append(block.indent, ' ').append(standIn);
        for (std::string_view left = block.lines; takeLine(left), !left.empty();)
            rest += '\n';
    }
    rest += source;
}

} // namespace diorama
