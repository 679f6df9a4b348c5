#include "editor/autotile/rule_pictures.h"

#include "editor/tileset/sheet_layout.h"
#include "editor/widgets/theme.h"
#include "model/edit/autotile/value_edits.h"
#include "model/project/autotile/values.h"
#include "render/images/tile_art.h"
#include "render/qt_types.h"

#include <QIcon>
#include <QPainter>

namespace diorama {
namespace {

template <class Paint>
QIcon paintedRuleIcon(int side, Paint paint) {
    // The picture is twice the icon's size, so that it is sharp on a dense screen too.
    QPixmap pixmap(2 * side, 2 * side);
    pixmap.setDevicePixelRatio(2);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    paint(painter, QRect(0, 0, side, side));
    painter.end();
    QIcon result(pixmap);
    result.addPixmap(pixmap, QIcon::Selected);
    return result;
}

void paintForbiddingCross(QPainter& painter, const QRect& rect) {
    const double width = std::clamp(rect.width() / 10.0, 1.2, 3.0);
    const double margin = rect.width() * 0.28;
    const QRectF inner = QRectF(rect).adjusted(margin, margin, -margin, -margin);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [color, extra] : {std::pair(theme().field, width), std::pair(theme().danger, 0.0)}) {
        painter.setPen(QPen(color, width + extra, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(inner.topLeft(), inner.bottomRight());
        painter.drawLine(inner.topRight(), inner.bottomLeft());
    }
    painter.restore();
}

} // namespace

const Tileset* sourceTilesetOf(const Project& project, const Level& level, const TileLayer& layer, int source) {
    const auto index = static_cast<std::size_t>(source);
    const Layer* found =
        index < layer.tiling.sources.size() ? level.layers.find(layer.tiling.sources[index]) : nullptr;
    return found && holdsTiles(*found) ? patternTilesetOf(project, *found->as<TileLayer>()) : nullptr;
}

void RulePictures::paintSubject(QPainter& painter, const QRect& rect, const CellTest& test) const {
    const auto paintValue = [&](const QRect& part, int value) {
        if (const Tile* tile = tileset_ && tileset_->holdsValues ? tileset_->tiles.find(value) : nullptr)
            painter.fillRect(part, withAlpha(toQt(tile->color), 255));
        else
            paintTileIn(painter, part, images_, tileset_, value);
    };
    if (test.kind == CellTest::Kind::Value) {
        paintValue(rect, test.number);
        return;
    }
    const TileGroup* group =
        test.kind == CellTest::Kind::Group && tileset_ ? tileset_->groups.find(test.number) : nullptr;
    if (!group || group->tiles.empty()) {
        painter.fillRect(rect, theme().mutedText);
        painter.fillRect(rect, QBrush(withAlpha(theme().field, 150), Qt::BDiagPattern));
        return;
    }
    // A group shows up to four of its members, in its quarters.
    const std::array columns{rect.left(), rect.left() + rect.width() / 2, rect.right() + 1};
    const std::array rows{rect.top(), rect.top() + rect.height() / 2, rect.bottom() + 1};
    for (std::size_t quarter = 0; quarter < 4; ++quarter) {
        const std::size_t row = quarter / 2;
        const std::size_t column = quarter == 1 || quarter == 2 ? 1 : 0;
        paintValue({QPoint(columns[column], rows[row]), QPoint(columns[column + 1] - 1, rows[row + 1] - 1)},
                   group->tiles[quarter % group->tiles.size()]);
    }
}

void RulePictures::paintTest(QPainter& painter, const QRect& rect, const CellTest& test) const {
    painter.fillRect(rect, theme().field);
    if (test.kind == CellTest::Kind::Ignore)
        return;
    if (!test.isForbidden || test.kind != CellTest::Kind::AnyValue)
        paintSubject(painter, rect, test);
    if (!test.isForbidden)
        return;
    // A forbidden value keeps only a rim of its colour, so that a pattern's shape can be read at a glance.
    const bool isValue = !tileset_ || tileset_->holdsValues;
    const int rim = rect.width() < 12 ? 0 : std::max(2, rect.width() / 14);
    painter.fillRect(rect.adjusted(rim, rim, -rim, -rim), withAlpha(theme().field, isValue ? 255 : 190));
    paintForbiddingCross(painter, rect);
}

void RulePictures::paintPattern(QPainter& painter, const QRect& square, const CellTests& tests) const {
    int radius = 1;
    CellRange{{}, {1, 1}}.grown(tests.radius()).forEach([&](Vec2i offset) {
        if (tests.at(offset).kind != CellTest::Kind::Ignore)
            radius = std::max({radius, std::abs(offset.x), std::abs(offset.y)});
    });
    const int side = 2 * radius + 1;
    const int step = (square.width() - 1) / side;
    const int gap = step >= 5 ? 1 : 0;
    QRect frame(0, 0, step * side + 2 - gap, step * side + 2 - gap);
    frame.moveCenter(square.center());
    painter.fillRect(frame, theme().border);
    CellRange{{}, {side, side}}.forEach([&](Vec2i cell) {
        const Vec2i offset = cell - Vec2i{radius, radius};
        const bool isInside = std::max(std::abs(offset.x), std::abs(offset.y)) <= tests.radius();
        paintTest(painter, {frame.x() + 1 + cell.x * step, frame.y() + 1 + cell.y * step, step - gap, step - gap},
                  isInside ? tests.at(offset) : CellTest());
    });
}

void RulePictures::paintTiles(QPainter& painter, const QRect& rect, const CellBlock& tiles) const {
    QRect frame({}, QSize(tiles.size.x, tiles.size.y).scaled(rect.size(), Qt::KeepAspectRatio));
    frame.moveCenter(rect.center());
    if (std::ranges::all_of(tiles.cells, &Cell::empty)) {
        painter.save();
        painter.setPen(QPen(theme().mutedText, 1, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(frame.adjusted(1, 1, -2, -2));
        painter.restore();
        return;
    }
    painter.fillRect(frame, theme().border);
    const auto cornerOf = [&](Vec2i cell) {
        return frame.topLeft() +
               QPoint(cell.x * frame.width() / tiles.size.x, cell.y * frame.height() / tiles.size.y);
    };
    CellRange{{}, tiles.size}.forEach([&](Vec2i at) {
        const QRect target(cornerOf(at), cornerOf(at + Vec2i{1, 1}) - QPoint(1, 1));
        if (const Cell cell = tiles.at(at); !cell.empty() && !target.isEmpty())
            painter.drawImage(target, resized(flipped(tileImage(images_, tileset_, cell.tile()), cell.flips()),
                                              target.size() * painter.device()->devicePixelRatioF()));
    });
}

QIcon RulePictures::iconOf(const CellTest& test) const {
    return paintedRuleIcon(16, [&](QPainter& painter, const QRect& rect) { paintTest(painter, rect, test); });
}

QIcon RulePictures::iconOf(const CellBlock& tiles) const {
    return paintedRuleIcon(32, [&](QPainter& painter, const QRect& rect) { paintTiles(painter, rect, tiles); });
}

QString RulePictures::subjectOf(const CellTest& test) const {
    const bool isValue = !tileset_ || tileset_->holdsValues;
    if (test.kind == CellTest::Kind::Group) {
        const TileGroup* group = tileset_ ? tileset_->groups.find(test.number) : nullptr;
        return !group                ? tr("missing group %1").arg(test.number)
               : group->name.empty() ? tr("group %1").arg(test.number)
                                     : toQt(group->name);
    }
    if (test.kind != CellTest::Kind::Value)
        return isValue ? tr("any value") : tr("any tile");
    if (!isValue)
        return tr("tile %1").arg(test.number);
    return tileset_ && tileset_->tiles.find(test.number) ? toQt(valueName(*tileset_, test.number))
                                                         : tr("missing value %1").arg(test.number);
}

QString RulePictures::describe(const CellTest& test) const {
    switch (test.kind) {
    case CellTest::Kind::Ignore:
        return tr("Ignored");
    case CellTest::Kind::AnyValue:
        return test.isForbidden ? tr("Must be empty") : tr("Must not be empty");
    case CellTest::Kind::Value:
        return (test.isForbidden ? tr("Must not be %1") : tr("Must be %1")).arg(subjectOf(test));
    case CellTest::Kind::Group:
        return (test.isForbidden ? tr("Must not be in %1") : tr("Must be in %1")).arg(subjectOf(test));
    }
    return {};
}

} // namespace diorama
