#include "app/player/lettering.h"

#include "model/core/transform.h"

#include <fstream>
#include <sstream>
#include <stdexcept>

namespace diorama {

Lettering::Lettering(const std::filesystem::path& table)
    : sheet_(std::filesystem::path(table).replace_extension(".png").string()) {
    std::ifstream lines(table);
    if (!(lines >> sheetSize_.x >> sheetSize_.y >> fontSize_ >> lineHeight_))
        throw std::runtime_error(table.string() + ": cannot be read; export the game again");
    Letter letter;
    for (std::string itself;
         lines >> letter.at.x >> letter.at.y >> letter.size.x >> letter.size.y >> letter.advance &&
         std::getline(lines.ignore(), itself);)
        letters_[itself] = letter;
}

std::vector<const Lettering::Letter*> Lettering::lettersOf(std::string_view text) const {
    std::vector<const Letter*> found;
    for (; !text.empty(); text.remove_prefix(1)) {
        // No letter's bytes begin with another's, so only the last one that sorts before the text can begin it.
        const auto after = letters_.upper_bound(text);
        if (after != letters_.begin() && text.starts_with(std::prev(after)->first))
            found.push_back(&std::prev(after)->second);
    }
    return found;
}

double Lettering::widthOf(std::string_view text) const {
    double width = 0;
    for (const Letter* letter : lettersOf(text))
        width += letter->advance;
    return width;
}

std::vector<std::string> Lettering::wrapped(const std::string& text, double width) const {
    std::vector<std::string> lines;
    std::istringstream paragraphs(text);
    for (std::string paragraph; std::getline(paragraphs, paragraph);) {
        std::istringstream words(paragraph);
        std::getline(words, lines.emplace_back(), ' ');
        for (std::string word; std::getline(words, word, ' ');)
            if (widthOf(lines.back()) + widthOf(" ") + widthOf(word) > width)
                lines.push_back(word);
            else
                lines.back().append(" ").append(word);
    }
    return lines;
}

runtime::Triangles Lettering::set(const runtime::Text& text) const {
    const double scale = text.fontSize / fontSize_;
    const Transform frame = Transform::place({text.at.x, text.at.y}, text.angle, {scale, scale});
    runtime::Triangles triangles{sheet_, {}, true, {}};
    Vec2 pen;
    for (const std::string& line : wrapped(text.text, text.width / scale)) {
        pen.x = (text.width / scale - widthOf(line)) * static_cast<int>(text.align) / 2;
        for (const Letter* letter : lettersOf(line)) {
            for (const Vec2 corner : {Vec2{0, 0}, Vec2{1, 0}, Vec2{1, 1}, Vec2{0, 0}, Vec2{1, 1}, Vec2{0, 1}}) {
                const Vec2 inCell = scaled(corner, {letter->size.x, letter->size.y});
                const Vec2 at = frame.map(pen + inCell - Vec2{letter->size.x - letter->advance, 0} / 2);
                triangles.vertices.push_back({static_cast<float>(at.x), static_cast<float>(at.y), text.color,
                                              static_cast<float>((letter->at.x + inCell.x) / sheetSize_.x),
                                              static_cast<float>((letter->at.y + inCell.y) / sheetSize_.y)});
            }
            pen.x += letter->advance;
        }
        pen.y += lineHeight_;
    }
    return triangles;
}

} // namespace diorama
