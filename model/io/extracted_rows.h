#pragma once

#include <map>
#include <string>
#include <string_view>

namespace diorama {

/// Splits a project file into its `rows` and `drawn` blocks (the text of the tile layers' cells) and the rest,
/// because yaml-cpp is slow on long text. In `rest`, each block is replaced by one short line and some empty ones,
/// so every line keeps its number. Blocks are found by a plain text search, so the parser must confirm that each
/// one really was a YAML block.
struct ExtractedRows {
    /// The value that the parser reads in place of an extracted block.
    static constexpr std::string_view placeholder = "0\n";

    struct Block {
        /// The block's lines in the source text, including their line endings.
        std::string_view lines;
        std::size_t indent = 0;

        /// Appends the lines to `text` without their indentation.
        void appendTo(std::string& text) const;
    };

    /// The new object points into `source`, so it must not outlive that text.
    explicit ExtractedRows(std::string_view source);

    std::string rest;
    /// The extracted blocks, keyed by the position of each block's `|` in `rest`.
    std::map<std::size_t, Block> blocks;
};

} // namespace diorama
