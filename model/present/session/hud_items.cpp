#include "model/present/session/hud_items.h"

#include "model/core/text.h"
#include "model/present/draw/picture_drawing.h"
#include "model/present/pictures.h"
#include "model/present/session/text_layout.h"
#include "model/sim/state/rule_queries.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace diorama {

namespace {

/// Returns the outline of a heart that fills a square with a side of 1. It starts at a point from which the whole
/// outline can be seen, so that it can be filled as a fan.
std::vector<Vec2> heartOutline(bool isHalf) {
    constexpr int pointsPerHalf = 20;
    std::vector<Vec2> corners{{0.5, 0.5}};
    for (int point = 0; point <= (isHalf ? 1 : 2) * pointsPerHalf; ++point) {
        const double angle = -180.0 * point / pointsPerHalf;
        const double sine = direction(angle).y;
        const double height = 13 * direction(angle).x - 5 * direction(2 * angle).x - 2 * direction(3 * angle).x -
                              direction(4 * angle).x;
        // The plain cube of the sine would give the heart a needle for a tip.
        corners.push_back({0.5 + 0.5 * sine * (0.25 + 0.75 * sine * sine), 0.42 - height / 32});
    }
    return corners;
}

/// Returns a number with at most two decimals.
std::string counterText(double value) {
    const double hundredths = std::round(std::abs(value) * 100);
    const auto whole = static_cast<std::int64_t>(hundredths / 100);
    const double fraction = std::fmod(hundredths, 100) / 100;
    return (value < 0 && hundredths > 0 ? "-" : "") + std::to_string(whole) +
           (fraction > 0 ? numberText(fraction).substr(1) : "");
}

/// One row of an item, from left to right. The row's top-left corner is known only after its width is.
class HudRow {
public:
    HudRow(const HudBuilder& hud, const GameSession& session, const HudItem& item)
        : session_(session), item_(item), unit_(hud.unit()), iconSize_(iconSizeFor(session, item, hud.unit())) {}

    double width() const { return width_; }
    double height() const { return std::max(6 * unit_, iconSize_.y); }

    void addText(const std::string& text) {
        if (text.empty())
            return;
        const double fontSize = hudFontUnits * unit_;
        width_ += width_ > 0 ? 1.2 * unit_ : 0;
        graphics_.emplace_back(
            singleLineText(text, {width_, (height() - 1.21 * fontSize) / 2}, fontSize, TextAlign::Left));
        width_ += estimatedWidthOf(text) * fontSize;
    }

    /// Adds the item's icon, or a heart if it has none. `fill` is 1 for a whole heart, 0 for a lost one, and
    /// between them for half a heart.
    void addIcon(double fill = 1) {
        width_ += width_ > 0 ? std::max(1.0, 0.7 * unit_) : 0;
        const Vec2 corner = roundedTo({width_, (height() - iconSize_.y) / 2}, 0);
        if (item_.icon && !showsRig(*item_.icon))
            addTile(corner, fill);
        else
            addHeartShape(corner, fill);
        width_ = corner.x + iconSize_.x;
    }

    void drawAt(HudBuilder& hud, Vec2 corner) {
        for (Graphic& graphic : graphics_) {
            if (auto* text = std::get_if<TextGraphic>(&graphic)) {
                text->at = text->at + corner;
                hud.addOutlined(*text);
                continue;
            }
            auto* tile = std::get_if<TileGraphic>(&graphic);
            Transform& frame = tile ? tile->frame : std::get<Figure>(graphic).frame;
            frame.origin = frame.origin + corner;
            hud.add(graphic);
        }
    }

private:
    /// Pixel art looks best at a whole multiple of its size, so such a size is used if it is near enough.
    static Vec2 iconSizeFor(const GameSession& session, const HudItem& item, double unit) {
        const double wanted = 6.5 * unit;
        const Tileset* tileset = item.icon ? session.hudSettings().tilesets.find(item.icon->tileset) : nullptr;
        if (!tileset || !hasImage(*tileset) || !showsTiles(*item.icon))
            return Vec2{1, 1} * std::round(5.5 * unit);
        const Vec2 pixels = scaled(toVec2(tileset->tileSize), toVec2(item.icon->block));
        const double exact = wanted / pixels.y;
        return pixels * (exact > 0.7 ? std::round(exact) : exact);
    }

    void addTile(Vec2 corner, double fill) {
        TileGraphic tile = stillPictureGraphic(session_.world().scene().project, *item_.icon,
                                               Transform::place(corner), iconSize_, session_.world().tick());
        tile.maxWidth = std::min(tile.maxWidth, iconSize_.x);
        if (fill < 1)
            fade(graphics_.emplace_back(tile), 0.25);
        tile.isHalf = fill < 1;
        if (fill > 0)
            graphics_.emplace_back(tile);
    }

    void addHeartShape(Vec2 corner, double fill) {
        Figure heart{Transform::place(corner, 0, iconSize_), {}};
        const auto addShape = [&](double scale, Color color, bool isHalf) {
            FigureShape& shape =
                heart.shapes.emplace_back(FigureShape{{{}, {1, 1}}, 0, color, heartOutline(isHalf)});
            for (Vec2& point : shape.corners)
                point = Vec2{0.5, 0.5} + (point - Vec2{0.5, 0.5}) * scale;
        };
        addShape(1.04, {0x10121a}, false);
        if (fill < 1)
            addShape(0.84, {0x4a5063}, false);
        if (fill > 0)
            addShape(0.84, {0xf0455a}, fill < 1);
        graphics_.emplace_back(std::move(heart));
    }

    const GameSession& session_;
    const HudItem& item_;
    double unit_;
    Vec2 iconSize_;
    double width_ = 0;
    Graphics graphics_;
};

/// There are no rows unless the main player has health.
std::vector<HudRow> heartRowsOf(const HudBuilder& hud, const GameSession& session, const HudItem& item) {
    constexpr int heartsPerRow = 10;
    constexpr int maxHearts = 20;
    const State& state = session.world().state();
    const std::optional<EntityId> player = mainPlayerOf(state);
    const int points = player ? profileOf(state, *player).health.points : 0;
    std::vector<HudRow> rows;
    if (points == 0)
        return rows;
    const double health = healthOf(state, *player);
    rows.emplace_back(hud, session, item).addText(hudLabelOf(item));
    if (points > maxHearts) {
        rows.back().addIcon();
        rows.back().addText(counterText(health) + " / " + std::to_string(points));
        return rows;
    }
    for (int heart = 0; heart < points; ++heart) {
        if (heart == heartsPerRow)
            rows.emplace_back(hud, session, item);
        rows.back().addIcon(std::clamp(health - heart, 0.0, 1.0));
    }
    return rows;
}

/// The text is empty for an item that shows no number, and for a counter whose variable is missing.
std::string numberOfHudItem(const World& world, const HudItem& item) {
    switch (item.kind) {
    case HudKind::Counter:
        if (const Variable* variable = world.scene().project.variables.find(item.variable))
            return counterText(variableValue(world.state(), *variable));
        break;
    case HudKind::Score:
        return std::to_string(world.score());
    case HudKind::Timer:
        return hudTime(world.tick());
    case HudKind::Hearts:
    case HudKind::Text:
        break;
    }
    return {};
}

std::vector<HudRow> rowsOfHudItem(const HudBuilder& hud, const GameSession& session, const HudItem& item) {
    if (item.kind == HudKind::Hearts)
        return heartRowsOf(hud, session, item);
    HudRow row(hud, session, item);
    if (item.icon)
        row.addIcon();
    row.addText(hudLabelOf(item));
    row.addText(numberOfHudItem(session.world(), item));
    return {row};
}

} // namespace

HudInsets addHudItems(HudBuilder& hud, const GameSession& session, HudInsets reserved) {
    SharedList<HudItem> items = session.hudSettings().items;
    if (!session.settings().hasOwnHud && std::ranges::count(items, HudKind::Hearts, &HudItem::kind) == 0)
        items.insert(0, HudItem{.kind = HudKind::Hearts});
    std::map<HudCorner, std::vector<HudRow>> columns;
    for (const HudItem& item : std::as_const(items))
        for (const HudRow& row : rowsOfHudItem(hud, session, item))
            if (row.width() > 0)
                columns[item.corner].push_back(row);

    const double gap = hud.unit();
    const double margin = HudBuilder::margin * hud.unit();
    HudInsets used = reserved;
    for (auto& [corner, rows] : columns) {
        const bool isTop = corner == HudCorner::TopLeft || corner == HudCorner::TopRight;
        const bool isLeft = corner == HudCorner::TopLeft || corner == HudCorner::BottomLeft;
        double inset = std::max(2 * gap, isTop ? reserved.top : reserved.bottom);
        const double start = inset;
        for (const HudRow& row : rows)
            inset += row.height() + gap;
        double& edge = isTop ? used.top : used.bottom;
        edge = std::max(edge, inset);
        double y = isTop ? start : hud.size().y - inset + gap;
        for (HudRow& row : rows) {
            row.drawAt(hud, roundedTo({isLeft ? margin : hud.size().x - margin - row.width(), y}, 0));
            y += row.height() + gap;
        }
    }
    return used;
}

std::string hudLabelOf(const HudItem& item) {
    std::string label = item.text;
    std::ranges::replace(label, '\n', ' ');
    // A number with no label and no icon would not say what it counts.
    if (label.empty() && !item.icon)
        return item.kind == HudKind::Counter ? item.variable.text() : item.kind == HudKind::Score ? "Score" : "";
    return label;
}

std::string hudTime(int ticks) {
    const std::int64_t hundredths = (std::int64_t{ticks} * 100 + ticksPerSecond / 2) / ticksPerSecond;
    return std::to_string(hundredths / 100) + (hundredths % 100 < 10 ? ".0" : ".") +
           std::to_string(hundredths % 100) + " s";
}

} // namespace diorama
