#pragma once

#include <diorama/draw.h>

#include <filesystem>
#include <map>
#include <string_view>

namespace diorama {

/// Sets text from the sheet of letters that the editor exports with a game.
class Lettering {
public:
    /// `table` has the sheet's size, the font size and the line height, and then a line for each letter: its cell,
    /// its advance and, after a space, itself. The sheet is the PNG of the same name. Throws std::runtime_error if
    /// the table cannot be read.
    explicit Lettering(const std::filesystem::path& table);

    runtime::Triangles set(const runtime::Text& text) const;

private:
    struct Letter {
        runtime::Point at;
        runtime::Point size;
        double advance = 0;
    };

    std::vector<const Letter*> lettersOf(std::string_view text) const;
    double widthOf(std::string_view text) const;
    std::vector<std::string> wrapped(const std::string& text, double width) const;

    std::string sheet_;
    runtime::Point sheetSize_;
    double fontSize_ = 1;
    double lineHeight_ = 1;
    std::map<std::string, Letter, std::less<>> letters_;
};

} // namespace diorama
