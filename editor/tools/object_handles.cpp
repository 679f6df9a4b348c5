#include "editor/tools/object_handles.h"

#include "model/geometry/outline.h"
#include "model/geometry/spawn_field.h"
#include "render/qt_types.h"

namespace diorama {
namespace {

constexpr double knobPixels = 26;
constexpr double framePixels = 16;

} // namespace

double* angleOfObject(Object& object) {
    return std::visit(
        [](auto& body) -> double* {
            if constexpr (requires { body.angle; })
                return &body.angle;
            else
                return nullptr;
        },
        object.body);
}

ObjectHandles::ObjectHandles(const Project& project, const Object& object, double pixel) : knobStem_(object.at) {
    if (const Area* area = object.as<Area>()) {
        addAreaHandles(object, *area, pixel);
    } else if (const Car* car = object.as<Car>()) {
        handles_.push_back(
            {Kind::Turn, 0, object.at + direction(car->angle) * (car->size.x / 2 + knobPixels * pixel)});
    } else if (const Prop* prop = object.as<Prop>()) {
        Object upright = object;
        upright.as<Prop>()->angle = 0;
        const double height = object.at.y - boundsOf(objectShapes(project, upright)).min.y;
        knobStem_ = object.at + direction(prop->angle - 90) * height;
        handles_.push_back({Kind::Turn, 0, knobStem_ + direction(prop->angle - 90) * (knobPixels * pixel)});
    }
}

void ObjectHandles::addAreaHandles(const Object& object, const Area& area, double pixel) {
    std::vector<Vec2> stretched;
    const Transform turned = Transform::place(object.at, area.angle);
    for (const Vec2 point : area.points) {
        stretched.push_back(scaled(point, area.scale));
        outline_.push_back(turned.map(stretched.back()));
    }
    for (std::size_t index = 0; index < outline_.size(); ++index) {
        const Vec2 next = outline_[(index + 1) % outline_.size()];
        handles_.push_back({Kind::Point, index, outline_[index]});
        if (distance(outline_[index], next) > 2 * framePixels * pixel)
            handles_.push_back({Kind::Edge, index, (outline_[index] + next) / 2});
    }
    // The frame stands clear of the points, so that its corners never hide one.
    const Box box = Box::around(stretched).grown(framePixels * pixel);
    frame_ = ConvexShape::box(box, turned).points;
    for (std::size_t index = 0; index < frame_.size(); ++index)
        handles_.push_back({Kind::Scale, index, frame_[index]});
    knobStem_ = turned.map({box.centre().x, box.min.y});
    handles_.push_back({Kind::Turn, 0, turned.map({box.centre().x, box.min.y - knobPixels * pixel})});
}

std::optional<ObjectHandles::Handle> ObjectHandles::under(const Pointer& pointer) const {
    const auto nearest = std::ranges::min_element(
        handles_, {}, [&](const Handle& handle) { return distance(handle.at, pointer.at); });
    if (nearest != handles_.end() && pointer.isNear(nearest->at))
        return *nearest;
    for (std::size_t index = 0; index < outline_.size(); ++index) {
        const Vec2 onEdge = nearestOnSegment(pointer.at, outline_[index], outline_[(index + 1) % outline_.size()]);
        if (distance(onEdge, pointer.at) <= pointer.reach() / 2)
            return Handle{Kind::Edge, index, onEdge};
    }
    return std::nullopt;
}

void ObjectHandles::paint(Overlay& overlay, const std::optional<Handle>& lit,
                          std::optional<std::size_t> chosenPoint) const {
    const auto lookOf = [](Kind kind) {
        return kind == Kind::Edge    ? Overlay::Handle::Small
               : kind == Kind::Scale ? Overlay::Handle::Square
                                     : Overlay::Handle::Round;
    };
    overlay.polygon(frame_, withAlpha(theme().accent, 150), Qt::transparent, 1);
    for (const Handle& handle : handles_) {
        if (handle.kind == Kind::Turn)
            overlay.line(knobStem_, handle.at, theme().accent);
        overlay.handle(handle.at, lookOf(handle.kind), handle.kind == Kind::Point && handle.index == chosenPoint);
    }
    if (lit)
        overlay.handle(lit->at, lookOf(lit->kind), true);
}

} // namespace diorama
