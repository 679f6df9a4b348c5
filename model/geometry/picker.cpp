#include "model/geometry/picker.h"

#include "model/project/object_parts.h"
#include "model/project/resolve.h"

namespace diorama {

ObjectPicker::ObjectPicker(const Project& project, const Level& level) {
    const Level shown = resolved(project, level);
    for (const Layer& layer : shown.layers) {
        const ObjectLayer* content = layer.as<ObjectLayer>();
        if (!content || !layer.visible)
            continue;
        for (const Object& object : content->objects) {
            for (ConvexShape& shape : objectShapes(project, object))
                index_.add(entries_.size(), std::move(shape));
            entries_.push_back(
                {object.id, isClosed(object) || (object.entity.empty() &&
                                                 (object.as<RectangleShape>() || object.as<EllipseShape>()))});
        }
    }
}

std::optional<ObjectId> ObjectPicker::at(Vec2 point, double reach) const {
    const Entry* best = nullptr;
    for (const std::size_t hit : index_.touching({{point}, reach}))
        if (!best || best->isRegion || !entries_[hit].isRegion)
            best = &entries_[hit];
    return best ? std::optional(best->id) : std::nullopt;
}

std::vector<ObjectId> ObjectPicker::touching(const Box& box) const {
    std::vector<ObjectId> ids;
    for (const std::size_t hit : index_.touching(ConvexShape::box(box)))
        ids.push_back(entries_[hit].id);
    return ids;
}

std::vector<std::size_t> partsAt(const Rig& rig, const Pose& pose, Vec2 point, double reach) {
    ShapeIndex index;
    const std::vector<std::size_t> order = pose.drawOrder();
    for (std::size_t place = 0; place < order.size(); ++place)
        index.add(place, partShape(rig, pose, rig.parts[order[place]]));
    std::vector<std::size_t> hits = index.touching({{point}, reach});
    std::ranges::reverse(hits);
    for (std::size_t& hit : hits)
        hit = order[hit];
    return hits;
}

} // namespace diorama
