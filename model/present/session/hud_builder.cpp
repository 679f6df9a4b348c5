#include "model/present/session/hud_builder.h"

#include "model/present/session/text_layout.h"

#include <algorithm>
#include <cmath>

namespace diorama {

namespace {

constexpr double messageLineHeight = 1.3;

} // namespace

HudBuilder::HudBuilder(Vec2i viewSize)
    : size_(toVec2(viewSize)), unit_(std::min(size_.y, size_.x * 3 / 4) / 100) {}

void HudBuilder::addOutlined(const TextGraphic& text) {
    const double shift = std::max(1.0, std::round(0.2 * unit_));
    for (const Vec2 side : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{1, 1}})
        add(TextGraphic{
            text.text, text.at + side * shift, text.width, text.fontSize, text.align, {0x10121a, 130}});
    add(text);
}

void HudBuilder::addText(const std::string& text, double top, double fontSize, TextAlign align, Color color) {
    const Vec2 corner = roundedTo({margin * unit_, top * size_.y / 100}, 0);
    addOutlined({text, corner, size_.x - 2 * corner.x, fontSize * unit_, align, color});
}

void HudBuilder::addScreen(const std::string& title, const std::string& detail, const std::string& hint) {
    add(BoxGraphic{{{}, size_}, {0x10121a, 190}});
    addText(title, 30, 12, TextAlign::Centre);
    addText(detail, 48, 5.5, TextAlign::Centre);
    addText(hint, 66, 3.8, TextAlign::Centre, {0xbec5d4});
}

void HudBuilder::addMessage(const std::string& message, double top) {
    const MessageLayout layout = layOutMessage(message, {static_cast<int>(size_.x), static_cast<int>(size_.y)});
    if (layout.lines.empty())
        return;
    double width = 0;
    for (const std::string& line : layout.lines)
        width = std::max(width, estimatedWidthOf(line) * layout.fontSize);
    const double pitch = messageLineHeight * layout.fontSize;
    const Vec2 padding = Vec2{3, 1.6} * unit_;
    const Vec2 panel = Vec2{width, pitch * static_cast<double>(layout.lines.size())} + padding * 2;
    Vec2 anchor{size_.x / 2, std::max(0.0, std::min(top, size_.y - panel.y))};
    add(Figure{{}, {{Box::at(anchor - Vec2{panel.x / 2, 0}, panel), 1.5 * unit_, {0x10121a, 215}}}});
    anchor.y += padding.y;
    for (const std::string& line : layout.lines) {
        add(singleLineText(line, anchor, layout.fontSize, TextAlign::Centre));
        anchor.y += pitch;
    }
}

TextGraphic singleLineText(std::string text, Vec2 anchor, double fontSize, TextAlign align) {
    const double width = (2 * estimatedWidthOf(text) + 2) * fontSize;
    const double shareOnLeft = align == TextAlign::Left ? 0 : align == TextAlign::Centre ? 0.5 : 1;
    return {std::move(text), anchor - Vec2{width * shareOnLeft, 0}, width, fontSize, align};
}

MessageLayout layOutMessage(const std::string& message, Vec2i viewSize) {
    const HudBuilder hud(viewSize);
    const double width = std::min(hud.size().x - 16 * hud.unit(), 120 * hud.unit());
    MessageLayout layout;
    for (const auto& [fontUnits, heightShare] : {std::pair(4.5, 0.25), {3.8, 0.4}, {3.2, 0.8}}) {
        layout.fontSize = fontUnits * hud.unit();
        layout.lines = wrappedLines(message, width / layout.fontSize);
        const auto maxLines =
            static_cast<std::size_t>(heightShare * hud.size().y / (messageLineHeight * layout.fontSize));
        if (layout.lines.size() <= maxLines)
            break;
        layout.lines.resize(maxLines);
        layout.lines.back() = "...";
    }
    return layout;
}

} // namespace diorama
