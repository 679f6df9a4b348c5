#include "model/present/draw/level_drawing.h"
#include "model/runtime/flatten/flatten.h"
#include "model/runtime/internals.h"

namespace diorama {

std::vector<runtime::DrawItem> runtime::Game::draw(const View& view, const ImageSizes& imageSizes) const {
    std::vector<DrawItem> items;
    for (BlendedItem& blended : drawBlended(view, imageSizes))
        items.push_back(std::move(blended.item));
    return items;
}

std::vector<runtime::BlendedItem> runtime::Game::drawBlended(const View& view,
                                                             const ImageSizes& imageSizes) const {
    const Vec2 size = toVec2({view.size.width, view.size.height});
    // The level lies on whole pixels, so that objects do not tremble against the tiles.
    const Vec2 origin = roundedTo(size / 2 - Vec2{view.centre.x, view.centre.y}, 0);
    DrawList list = drawListOf(run_->world(), {1, origin, size}, gameDrawOptions());
    // A game that uses the runtime clears its window to the background colour itself.
    list.background.reset();
    return flatten(list, imageSizes);
}

} // namespace diorama
