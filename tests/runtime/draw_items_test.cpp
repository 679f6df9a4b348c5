#include "model/exchange/files.h"
#include "model/sim/world.h"
#include "render/renderer.h"
#include "tests/support/foreign.h"
#include "tests/support/test.h"

#include <QPainter>

#include <diorama/game.h>

namespace diorama::test {
namespace {

/// Draws triangles as a graphics library would, except that each triangle has a single colour.
void drawTriangles(QPainter& painter, const runtime::Triangles& triangles) {
    const QImage image(QString::fromStdString(triangles.image));
    for (std::size_t first = 0; first < triangles.vertices.size(); first += 3) {
        QPolygonF destination;
        QPolygonF source;
        for (const runtime::Vertex& vertex : std::span(triangles.vertices).subspan(first, 3)) {
            destination << QPointF(vertex.x, vertex.y);
            source << QPointF(1.0 * vertex.u * image.width(), 1.0 * vertex.v * image.height());
        }
        const auto frame = [](const QPolygonF& corners) {
            const QPointF across = corners[1] - corners[0];
            const QPointF down = corners[2] - corners[0];
            return QTransform(across.x(), across.y(), down.x(), down.y(), corners[0].x(), corners[0].y());
        };
        const runtime::Color color = triangles.vertices[first].color;
        QBrush brush = image.isNull() ? QBrush(QColor(color.red, color.green, color.blue)) : QBrush(image);
        brush.setTransform(image.isNull() ? QTransform() : frame(source).inverted() * frame(destination));
        painter.setOpacity(color.alpha / 255.0);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, triangles.smooth);
        painter.setBrush(brush);
        painter.drawPolygon(destination);
    }
}

double fractionOfDifferentPixels(const QImage& first, const QImage& second) {
    int different = 0;
    for (int y = 0; y < first.height(); ++y)
        for (int x = 0; x < first.width(); ++x)
            different += std::abs(qGray(first.pixel(x, y)) - qGray(second.pixel(x, y))) > 16 ? 1 : 0;
    return 1.0 * different / first.width() / first.height();
}

} // namespace

class DrawItemsTest : public QObject {
    Q_OBJECT

private slots:
    void blendedItemsAreTheSameItemsWithTheirModes() {
        const ScratchFolder folder;
        const QString file = folder.write("game.yaml", R"(diorama: 1
rigs: [{id: r, parts: [{id: a}, {id: b, blend: screen, mask: c}, {id: c, radius: 4, drawn: false}, {id: d}]}]
levels: [{id: main, layers: [{id: things, type: objects, objects: [{id: o, type: prop, rig: r, at: [50, 50]}]}]}]
)");
        const runtime::Game game = *runtime::Game::start(*runtime::Project::load(file.toStdString()));
        const runtime::View view{{50, 50}, {100, 100}};
        const auto noImages = [](const std::string&) { return runtime::Size(); };
        const std::vector<runtime::BlendedItem> items = game.drawBlended(view, noImages);
        QCOMPARE(items.size(), 3U);
        QCOMPARE(game.draw(view, noImages).size(), 3U);
        QCOMPARE(items[1].mode, runtime::BlendedItem::Mode::Screen);
        QCOMPARE(items[2].mode, runtime::BlendedItem::Mode::Normal);
        for (const runtime::Vertex& vertex : std::get<runtime::Triangles>(items[1].item).vertices)
            QVERIFY(distance({vertex.x, vertex.y}, {50, 50}) < 4.001);
    }

    void drawItemsMatchTheEditorsRendering() {
        const ScratchFolder folder;
        const Project project =
            saveProject(loadProject(":/examples/highlands.diorama.yaml"), folder.path("game.yaml"));
        runtime::Game game =
            *runtime::Game::start(*runtime::Project::load(folder.path("game.yaml").toStdString()));
        for (int tick = 0; tick < 30; ++tick)
            game.step({.right = true});
        const Vec2 size{480, 270};
        const Vec2 centre = roundedTo({game.view().centre.x, game.view().centre.y}, 0);

        QImage editorImage(480, 270, QImage::Format_RGB32);
        editorImage.fill(Qt::black);
        QPainter painter(&editorImage);
        Renderer().paintWorld(painter, {1, size / 2 - centre, size}, play(project, "30 right"),
                              {.parallax = true, .hidesMarkers = true});
        painter.end();

        QImage gameImage(editorImage.size(), editorImage.format());
        const runtime::Color background = game.level().background;
        gameImage.fill(QColor(background.red, background.green, background.blue));
        QVERIFY(fractionOfDifferentPixels(gameImage, editorImage) > 0.2);
        painter.begin(&gameImage);
        painter.setPen(Qt::NoPen);
        const auto sizeOfImage = [](const std::string& path) {
            const QImage image(QString::fromStdString(path));
            return runtime::Size{image.width(), image.height()};
        };
        for (const runtime::DrawItem& item : game.draw({{centre.x, centre.y}, {480, 270}}, sizeOfImage))
            if (const auto* triangles = std::get_if<runtime::Triangles>(&item))
                drawTriangles(painter, *triangles);
        painter.end();
        // The remaining differences come from text, and from edges that the editor antialiases.
        const double different = fractionOfDifferentPixels(gameImage, editorImage);
        QVERIFY2(different < 0.02, qPrintable(QString::number(different)));
    }
};

DIORAMA_TEST(DrawItemsTest);

} // namespace diorama::test

#include "draw_items_test.moc"
