#pragma once

#include "model/present/draw/view.h"
#include "model/project/project.h"

#include <QFontMetrics>
#include <QString>

namespace diorama {

/// A level's name in the world view.
struct LevelLabel {
    std::size_t level = 0;
    QString text;
    QRect rect;
};

/// Places each level's name inside the visible part of that level, so that no two labels overlap. A name that is
/// too long is shortened, and a level that is too small on the screen gets no label.
std::vector<LevelLabel> layOutLevelLabels(const Project& project, const View& view, const QFontMetrics& metrics);

} // namespace diorama
