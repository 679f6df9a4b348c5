#include "editor/widgets/icons.h"

#include "editor/widgets/theme.h"
#include "model/exchange/files.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace diorama {
namespace {

class TintedIconEngine : public QIconEngine {
public:
    TintedIconEngine(QString name, const QColor& tint) : name_(std::move(name)), tint_(tint) {}

    QIconEngine* clone() const override { return new TintedIconEngine(name_, tint_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor color = mode == QIcon::Disabled
                                 ? theme().border.lighter(theme().kind == Theme::Kind::Dark ? 150 : 85)
                             : tint_.isValid() ? tint_
                                               : theme().text;
        const QString key =
            QString("icon %1 %2 %3 %4").arg(name_, color.name()).arg(size.width()).arg(size.height());
        QPixmap pixmap;
        if (QPixmapCache::find(key, &pixmap) || size.isEmpty())
            return pixmap;
        pixmap = QPixmap(size);
        pixmap.fill(Qt::transparent);
        QSvgRenderer svg(readFile(":/icons/" + name_ + ".svg").replace("currentColor", color.name().toLatin1()));
        svg.setAspectRatioMode(Qt::KeepAspectRatio);
        QPainter painter(&pixmap);
        svg.render(&painter);
        painter.end();
        QPixmapCache::insert(key, pixmap);
        return pixmap;
    }

private:
    QString name_;
    QColor tint_;
};

} // namespace

QIcon icon(const QString& name, const QColor& tint) {
    return name.isEmpty() ? QIcon() : QIcon(new TintedIconEngine(name, tint));
}

} // namespace diorama
