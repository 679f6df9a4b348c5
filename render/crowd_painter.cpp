#include "render/crowd_painter.h"

#include "render/figures.h"
#include "render/object_painter.h"
#include "render/qt_types.h"

#include <QtMath>

#include <numbers>

namespace diorama {

CrowdPainter::CrowdPainter(QPainter& painter, const View& view, QImage& sheet, Decals& decals, ImageStore& images,
                           const Project& project, double ticks)
    : outer_(painter),
      view_(view.magnified(painter.device()->devicePixelRatioF())),
      sheet_(sheet),
      decals_(decals),
      images_(images),
      project_(project),
      ticks_(ticks) {
    decals.prepare(project);
    if (const std::optional<DirectPixels> direct = directPixelsOf(painter, view.size)) {
        stamps_.pixels = *direct;
        return;
    }
    if (const QSize size(qCeil(view_.size.x), qCeil(view_.size.y)); sheet.size() != size)
        sheet = QImage(size, QImage::Format_ARGB32_Premultiplied);
    sheet.setDevicePixelRatio(painter.device()->devicePixelRatioF());
    sheet.fill(Qt::transparent);
    stamps_.pixels = {surfaceOf(sheet), {}};
    inner_.begin(&sheet);
    inner_.setRenderHint(QPainter::Antialiasing);
    inner_.setTransform(toQt(view.transform()));
}

CrowdPainter::~CrowdPainter() {
    stamps_.flush();
    if (!inner_.isActive())
        return;
    inner_.end();
    const QTransform world = outer_.transform();
    outer_.resetTransform();
    outer_.drawImage(0, 0, sheet_);
    outer_.setTransform(world);
}

template <class Look>
bool CrowdPainter::stamp(Decal& decal, Vec2 at, const Look& look) {
    constexpr int longestSide = 160;
    const Vec2 place = view_.toSurface(at);
    if (place.x + decal.area.left() > view_.size.x || place.y + decal.area.top() > view_.size.y ||
        place.x + decal.area.right() < -1 || place.y + decal.area.bottom() < -1)
        return true;
    if (std::max(decal.area.width(), decal.area.height()) > longestSide)
        return false;
    if (!decal.sprite.first)
        decals_.draw(decal, images_, look(), view_.scale, ticks_, outer_.device()->devicePixelRatioF());
    stamps_.add(toQt(place).toPoint() + decal.area.topLeft(), decal.sprite);
    return true;
}

void CrowdPainter::draw(const Object& object) {
    // Text may run out of its box.
    if (!object.as<TextShape>() &&
        stamp(decals_.of(object, view_.scale, ticks_), object.at, [&] { return object; }))
        return;
    stamps_.flush();
    drawObject(painter(), images_, project_, object, ticks_);
}

void CrowdPainter::drawAgent(const AgentType& type, Vec2 centre, Vec2 facing) {
    const float turns =
        std::atan2(static_cast<float>(facing.y), static_cast<float>(facing.x)) / (2 * std::numbers::pi_v<float>);
    const std::size_t step = static_cast<std::size_t>(qRound((turns + 1) * angles)) % angles;
    const auto look = [&] {
        return Object{{}, {}, Agent{type.id, {}, 360.0 * static_cast<double>(step) / angles}, {}};
    };
    Decal*& decal = agents_[&type][step];
    if (!decal)
        decal = &decals_.of(look(), view_.scale, ticks_);
    if (stamp(*decal, centre, look))
        return;
    stamps_.flush();
    drawFigure(painter(), agentFigure(type, centre, facing));
}

} // namespace diorama
