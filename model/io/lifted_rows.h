#pragma once

#include <map>
#include <string>
#include <string_view>

namespace diorama {

/// A file with its `rows` blocks cut down to one short line each, since yaml-cpp reads long text slowly. Every
/// line keeps its number. It goes by looks alone, so the parser must confirm that each was a block.
struct LiftedRows {
    /// What a lifted block reads as.
    static constexpr std::string_view standIn = "0\n";

    struct Block {
        /// In the file, each with its line end.
        std::string_view lines;
        std::size_t indent = 0;

        /// Adds the lines without their indentation.
        void appendTo(std::string& text) const;
    };

    /// It must not outlive the source.
    explicit LiftedRows(std::string_view source);

    std::string rest;
    /// By where each one's `|` stands in `rest`.
    std::map<std::size_t, Block> blocks;
};

} // namespace diorama
