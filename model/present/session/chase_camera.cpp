#include "model/present/session/chase_camera.h"

#include "model/project/objects/object_parts.h"

namespace diorama {

namespace {

struct ChaseRod {
    double distance = 0;
    double height = 0;
};

/// A kind of player that has no camera settings is followed from a distance that suits its size.
ChaseRod chaseRodOf(const Object& player) {
    return std::visit(
        [&](const auto& body) {
            if constexpr (requires { body.cameraDistance; }) {
                return ChaseRod{body.cameraDistance, body.cameraHeight};
            } else {
                const double distance = 2.5 * length(drawnSizeOf(player));
                return ChaseRod{distance, distance};
            }
        },
        player.body);
}

/// The camera looks this many degrees above its target. That puts the player low in the picture, and shows the way
/// ahead.
constexpr double chaseTilt = 17;

} // namespace

std::optional<ChaseCamera> ChaseCamera::behindPlayer(const World& world) {
    const std::optional<EntityId> player = mainPlayerOf(world.state());
    if (!player)
        return std::nullopt;
    const ChaseRod rod = chaseRodOf(world.objectOf(*player));
    const CarState* car = findComponent(world.cars(), *player);
    // A player that cannot turn is seen from the south, so that the arrow keys keep their directions.
    const Vec2 ahead = car ? direction(car->angle) : Vec2{0, -1};
    const Vec2 position = world.motionOf(*player).position;
    return ChaseCamera{position - ahead * rod.distance, position, rod.height};
}

std::optional<ChaseCamera> ChaseCamera::draggedAfterPlayer(const World& world) const {
    const std::optional<EntityId> player = mainPlayerOf(world.state());
    if (!player)
        return std::nullopt;
    const ChaseRod rod = chaseRodOf(world.objectOf(*player));
    const Vec2 position = world.motionOf(*player).position;
    const Vec2 back = at == position ? at - target : at - position;
    return ChaseCamera{position + withLength(back, rod.distance), position, rod.height};
}

Perspective::Perspective(const ChaseCamera& camera, Vec2 pictureSize)
    : camera_(camera),
      forward_(camera.forward()),
      right_{-forward_.y, forward_.x},
      pitch_(direction(angleOf({distance(camera.at, camera.target), camera.height}) - chaseTilt)),
      centre_(pictureSize / 2),
      focalLength_(0.62 * pictureSize.y) {}

double Perspective::depthOf(Vec2 point) const {
    return pitch_.x * dot(point - camera_.at, forward_) + pitch_.y * camera_.height;
}

Vec2 Perspective::toPicture(Vec2 point) const {
    const Vec2 offset = point - camera_.at;
    const double down = pitch_.x * camera_.height - pitch_.y * dot(offset, forward_);
    return centre_ + Vec2{dot(offset, right_), down} * (focalLength_ / depthOf(point));
}

std::optional<Perspective::Row> Perspective::rowAt(double y) const {
    const double slope = (y - centre_.y) / focalLength_;
    const double fall = pitch_.y + slope * pitch_.x;
    if (fall <= 0)
        return std::nullopt;
    const double depth = camera_.height / fall;
    const Vec2 middle = camera_.at + forward_ * (depth * (pitch_.x - slope * pitch_.y));
    const Vec2 step = right_ * (depth / focalLength_);
    return Row{depth, middle - step * centre_.x, step};
}

} // namespace diorama
