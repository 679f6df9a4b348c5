#include "model/exchange/files.h"
#include "model/sim/world.h"
#include "render/renderer.h"
#include "tests/support/foreign.h"
#include "tests/support/test.h"

#include <QPainter>

#include <diorama/game.h>

namespace diorama::test {
namespace {

/// As a graphics library would, though with one colour for a whole triangle.
void drawTriangles(QPainter& painter, const runtime::Triangles& triangles) {
    const QImage image(QString::fromStdString(triangles.image));
    for (std::size_t first = 0; first < triangles.vertices.size(); first += 3) {
        QPolygonF place;
        QPolygonF source;
        for (const runtime::Vertex& vertex : std::span(triangles.vertices).subspan(first, 3)) {
            place << QPointF(vertex.x, vertex.y);
            source << QPointF(1.0 * vertex.u * image.width(), 1.0 * vertex.v * image.height());
        }
        const auto frame = [](const QPolygonF& corners) {
            const QPointF across = corners[1] - corners[0];
            const QPointF down = corners[2] - corners[0];
            return QTransform(across.x(), across.y(), down.x(), down.y(), corners[0].x(), corners[0].y());
        };
        const runtime::Color color = triangles.vertices[first].color;
        QBrush brush = image.isNull() ? QBrush(QColor(color.red, color.green, color.blue)) : QBrush(image);
        brush.setTransform(image.isNull() ? QTransform() : frame(source).inverted() * frame(place));
        painter.setOpacity(color.alpha / 255.0);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, triangles.smooth);
        painter.setBrush(brush);
        painter.drawPolygon(place);
    }
}

double shareOfUnlikePixels(const QImage& first, const QImage& second) {
    int unlike = 0;
    for (int y = 0; y < first.height(); ++y)
        for (int x = 0; x < first.width(); ++x)
            unlike += std::abs(qGray(first.pixel(x, y)) - qGray(second.pixel(x, y))) > 16 ? 1 : 0;
    return 1.0 * unlike / first.width() / first.height();
}

} // namespace

class DrawItemsTest : public QObject {
    Q_OBJECT

private slots:
    void theyShowWhatTheEditorShows() {
        const ScratchFolder folder;
        const Project project =
            saveProject(loadProject(":/examples/highlands.diorama.yaml"), folder.path("game.yaml"));
        runtime::Game game =
            *runtime::Game::start(*runtime::Project::load(folder.path("game.yaml").toStdString()));
        for (int tick = 0; tick < 30; ++tick)
            game.step({.right = true});
        const Vec2 size{480, 270};
        const Vec2 centre = roundedTo({game.view().centre.x, game.view().centre.y}, 0);

        QImage editors(480, 270, QImage::Format_RGB32);
        editors.fill(Qt::black);
        QPainter painter(&editors);
        Renderer().paintWorld(painter, {1, size / 2 - centre, size}, play(project, "30 right"),
                              {.parallax = true, .hidesMarkers = true});
        painter.end();

        QImage games(editors.size(), editors.format());
        const runtime::Color background = game.level().background;
        games.fill(QColor(background.red, background.green, background.blue));
        QVERIFY(shareOfUnlikePixels(games, editors) > 0.2);
        painter.begin(&games);
        painter.setPen(Qt::NoPen);
        const auto sizeOfImage = [](const std::string& path) {
            const QImage image(QString::fromStdString(path));
            return runtime::Size{image.width(), image.height()};
        };
        for (const runtime::DrawItem& item : game.draw({{centre.x, centre.y}, {480, 270}}, sizeOfImage))
            if (const auto* triangles = std::get_if<runtime::Triangles>(&item))
                drawTriangles(painter, *triangles);
        painter.end();
        // Edges that the editor smooths, and text, make up the rest.
        const double unlike = shareOfUnlikePixels(games, editors);
        QVERIFY2(unlike < 0.02, qPrintable(QString::number(unlike)));
    }
};

DIORAMA_TEST(DrawItemsTest);

} // namespace diorama::test

#include "draw_items_test.moc"
