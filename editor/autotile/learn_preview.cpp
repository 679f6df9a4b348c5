#include "editor/autotile/learn_preview.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/theme.h"
#include "model/autotile/auto_layers.h"
#include "model/project/tiles/layer_cells.h"
#include "render/renderer.h"

#include <QBoxLayout>
#include <QPainter>

namespace diorama {

Level drawnByRulesAlone(const Lesson& lesson, const LevelId& level) {
    Level redrawn = *lesson.project.levels.find(level);
    for (const LayerId& layer : lesson.layers)
        editTiles(redrawn, layer)->cells = {};
    redrawAutoLayers(lesson.project, redrawn);
    return redrawn;
}

LearnPreview::LearnPreview(Renderer& renderer, const Level& level, const CellRange& cells)
    : renderer_(renderer),
      tileSize_(level.tileSize),
      example_(new ImagePreview(tr("Example"), {}, [this](QPainter& painter) { markUnexplained(painter); })),
      result_(new ImagePreview(tr("Result"), {}, [this](QPainter& painter) { markUnexplained(painter); })) {
    constexpr double longestSide = 1600;
    const Box box = boxOf(cells, level.tileSize);
    const double scale = std::min(1.0, longestSide / std::max(box.size().x, box.size().y));
    view_ = {scale, -box.min * scale, {std::ceil(box.size().x * scale), std::ceil(box.size().y * scale)}};

    const bool isWide = box.size().x > 1.5 * box.size().y;
    auto* halves = new QBoxLayout(isWide ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight, this);
    halves->setContentsMargins({});
    halves->setSpacing(12);
    for (const auto& [title, preview] :
         {std::pair(tr("Your example"), example_), std::pair(tr("What the rules draw"), result_)}) {
        preview->setMinimumSize(isWide ? QSize(560, 180) : QSize(280, 380));
        auto* half = new QVBoxLayout;
        half->setSpacing(4);
        half->addWidget(makeLabel(title, TextStyle::Heading));
        half->addWidget(preview, 1);
        halves->addLayout(half, 1);
    }
}

void LearnPreview::showExample(const Project& project, const Example& example) {
    layers_ = example.layers;
    unexplained_ = {};
    example_->setImage(pictureOf(project, *project.levels.find(example.level)));
    result_->setImage({});
}

void LearnPreview::showResult(const Lesson& lesson, const Level& redrawn) {
    unexplained_ = lesson.unexplained;
    result_->setImage(pictureOf(lesson.project, redrawn));
    example_->update();
}

QImage LearnPreview::pictureOf(const Project& project, Level level) const {
    for (std::size_t index = 0; index < level.layers.size(); ++index) {
        Layer& layer = level.layers.editAt(index);
        layer.visible = layer.as<GroupLayer>() || std::ranges::count(layers_, layer.id) > 0;
        layer.offset = {};
    }
    QImage picture = blankPicture(view_.size);
    QPainter painter(&picture);
    renderer_.paintLevel(painter, view_, project, level);
    return picture;
}

void LearnPreview::markUnexplained(QPainter& painter) const {
    QColor fill = theme().warning;
    fill.setAlpha(70);
    painter.setBrush(fill);
    painter.setPen(QPen(theme().warning, 0));
    for (const CellRange& run : unexplained_.runs())
        painter.drawRect(toQt(view_.toSurface(boxOf(run, tileSize_))));
}

} // namespace diorama
