#include "editor/world/level_labels.h"

#include "editor/world/level_picture.h"
#include "model/edit/levels.h"
#include "render/qt_types.h"

namespace diorama {

std::vector<LevelLabel> layOutLevelLabels(const Project& project, const View& view, const QFontMetrics& metrics) {
    constexpr int inset = 3;
    constexpr int padding = 5;
    const int height = metrics.height() + 2;
    const std::vector<Box> boxes = worldLayout(project);
    std::vector<LevelLabel> labels;
    // Where levels overlap, the one in front has the first choice.
    for (std::size_t index = boxes.size(); index-- > 0;) {
        const QRect room = rectOnScreen(view, boxes[index]).adjusted(inset, inset, -inset, -inset);
        if (room.height() < height)
            continue;
        // Levels often differ only in the number at the end of their names.
        const QString name = toQt(project.levels[index].id);
        const QString text = metrics.elidedText(name, Qt::ElideMiddle, room.width() - 2 * padding);
        if (text.size() < std::min<qsizetype>(3, name.size()))
            continue;
        QRect rect(room.topLeft(),
                   QSize(std::min(metrics.horizontalAdvance(text) + 2 * padding, room.width()), height));
        const auto collides = [&](const LevelLabel& other) { return other.rect.intersects(rect); };
        while (room.contains(rect) && std::ranges::any_of(labels, collides))
            rect.translate(0, height + inset);
        if (room.contains(rect))
            labels.push_back({index, text, rect});
    }
    return labels;
}

} // namespace diorama
