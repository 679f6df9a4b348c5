#include "editor/prefabs/prefab_thumbnail.h"

#include "model/autotile/auto_layers.h"
#include "model/edit/prefabs/copy_links.h"
#include "model/edit/prefabs/copy_orientation.h"
#include "render/qt_types.h"

#include <QPainter>

namespace diorama {

QImage thumbnailOf(Rendering& rendering, const Project& project, const Prefab& prefab, QSize size) {
    Level level = levelOf(pieceOf(prefab));
    redrawAutoLayers(project, level);
    // Values are hidden while rules draw them, but without those rules they are all that there is to see.
    if (std::ranges::none_of(level.layers, [](const Layer& layer) { return isAutoLayer(layer); }))
        for (std::size_t index = 0; index < level.layers.size(); ++index)
            level.layers.editAt(index).visible = true;
    if (const std::vector<PrefabCopyPlace> copies = copiesOf(project, prefab.id); !copies.empty())
        level.background = project.levels.find(copies[0].level)->background;
    const Vec2 room = toVec2(fromQt(size));
    const Vec2 whole = level.bounds().size();
    const double scale = std::min(room.x / whole.x, room.y / whole.y);
    QImage image = blankPicture(room);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    rendering.previewRenderer().paintLevel(painter, {scale, roundedTo((room - whole * scale) / 2, 0), room},
                                           project, level, {.backgroundFillsView = true});
    return image;
}

} // namespace diorama
