#pragma once

#include "model/present/draw/graphics.h"

#include <string>

namespace diorama {

/// Collects the HUD's graphics. Lengths are given in *units*, so that the HUD looks the same in a view of any
/// size. A unit is a hundredth of the view's height, or less in a narrow view.
class HudBuilder {
public:
    /// The gap between the view's sides and the HUD, in units.
    static constexpr double margin = 3;

    explicit HudBuilder(Vec2i viewSize);

    Vec2 size() const { return size_; }
    double unit() const { return unit_; }

    void add(Graphic graphic) { graphics_.push_back(std::move(graphic)); }
    /// Adds text with a dark outline, which keeps it readable on a white level.
    void addOutlined(const TextGraphic& text);
    /// Adds text that wraps between the view's margins. `top` is a percentage of the view's height, and `fontSize`
    /// counts units.
    void addText(const std::string& text, double top, double fontSize, TextAlign align, Color color = {0xffffff});
    /// Dims the level, and puts three lines over it.
    void addScreen(const std::string& title, const std::string& detail, const std::string& hint);
    /// Adds a rule's message on a dark panel. `top` counts pixels of the view.
    void addMessage(const std::string& message, double top);

    Graphics take() { return std::move(graphics_); }

private:
    Vec2 size_;
    double unit_;
    Graphics graphics_;
};

/// Returns one line of text that no back end wraps. `anchor` is the top of its left end, its centre or its right
/// end, as `align` says.
TextGraphic singleLineText(std::string text, Vec2 anchor, double fontSize, TextAlign align);

/// A message as the HUD breaks it into lines.
struct MessageLayout {
    std::vector<std::string> lines{};
    /// The font size in pixels of the view.
    double fontSize = 0;
};

/// A long message gets a smaller font. One that is still too long for the view is cut off.
MessageLayout layOutMessage(const std::string& message, Vec2i viewSize);

} // namespace diorama
