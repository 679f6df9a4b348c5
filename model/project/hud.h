#pragma once

#include "model/project/ids.h"
#include "model/project/tiles/picture.h"

namespace diorama {

enum class HudKind { Hearts, Counter, Text, Score, Timer };

template <>
struct Choices<HudKind> {
    static constexpr std::array all{
        Choice<HudKind>{HudKind::Hearts, "hearts", "Hearts"},
        Choice<HudKind>{HudKind::Counter, "counter", "Counter"}, Choice<HudKind>{HudKind::Text, "text", "Text"},
        Choice<HudKind>{HudKind::Score, "score", "Score"}, Choice<HudKind>{HudKind::Timer, "timer", "Timer"}};
};

enum class HudCorner { TopLeft, TopRight, BottomLeft, BottomRight };

template <>
struct Choices<HudCorner> {
    static constexpr std::array all{Choice<HudCorner>{HudCorner::TopLeft, "top_left", "Top left"},
                                    Choice<HudCorner>{HudCorner::TopRight, "top_right", "Top right"},
                                    Choice<HudCorner>{HudCorner::BottomLeft, "bottom_left", "Bottom left"},
                                    Choice<HudCorner>{HudCorner::BottomRight, "bottom_right", "Bottom right"}};
};

/// One thing that the game shows over the level, such as the player's hearts.
struct HudItem {
    HudKind kind = HudKind::Hearts;
    VariableId variable{};
    std::optional<Picture> icon{};
    std::string text{};
    HudCorner corner = HudCorner::TopLeft;
    Source source{};

    bool operator==(const HudItem&) const = default;
};

inline bool showsVariable(const HudItem& item) {
    return item.kind == HudKind::Counter;
}

template <>
struct Schema<HudItem> {
    static constexpr std::string_view title = "HUD item";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr FieldList fields{
        field(&HudItem::kind, "show", "Show", "What the item shows.").presence(Presence::Required),
        field(&HudItem::variable, "variable", "Variable", "The variable that a counter shows.")
            .onlyIf(showsVariable),
        field(&HudItem::icon, "icon", "Icon",
              "The tiles or image in front of the item. For hearts, it is the picture of a heart."),
        field(&HudItem::text, "text", "Text", "The text to show, or the label in front of a number."),
        field(&HudItem::corner, "corner", "Corner", "The corner of the view in which the item stands."),
    };
};

} // namespace diorama
