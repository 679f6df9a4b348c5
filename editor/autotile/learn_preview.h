#pragma once

#include "editor/widgets/image_preview.h"
#include "model/edit/autotile/learn.h"
#include "model/present/draw/view.h"

#include <QCoreApplication>

namespace diorama {

class Renderer;

/// Returns the lesson's level as its rules alone draw it.
Level drawnByRulesAlone(const Lesson& lesson, const LevelId& level);

/// Shows an example beside what the learnt rules draw in its place.
class LearnPreview : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(LearnPreview)

public:
    /// `cells` is the part of the level to show.
    LearnPreview(Renderer& renderer, const Level& level, const CellRange& cells);

    /// Shows the example's layers, and clears the result.
    void showExample(const Project& project, const Example& example);
    /// `redrawn` is the result of `drawnByRulesAlone`.
    void showResult(const Lesson& lesson, const Level& redrawn);

private:
    QImage pictureOf(const Project& project, Level level) const;
    void markUnexplained(QPainter& painter) const;

    Renderer& renderer_;
    Vec2i tileSize_;
    View view_;
    std::vector<LayerId> layers_;
    CellSet unexplained_;
    ImagePreview* example_;
    ImagePreview* result_;
};

} // namespace diorama
