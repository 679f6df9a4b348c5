#include "model/present/figure.h"

#include <algorithm>

namespace diorama {

namespace {

constexpr double fullyRound = 1e9;
constexpr Color inkColor{0x1b1e26};

/// A factor below 1 darkens the colour, and a factor above 1 brightens it. If a channel overflows, the excess
/// makes the colour paler.
Color shaded(Color color, double factor) {
    const auto channel = [&](unsigned shift) { return (color.rgb >> shift & 0xffU) * factor; };
    const double brightest = std::max({channel(16), channel(8), channel(0)});
    const double excess = std::max(0.0, brightest - 255);
    Color result{0, color.alpha};
    for (const unsigned shift : {0U, 8U, 16U})
        result.rgb |=
            static_cast<std::uint32_t>(std::min(255.0, std::round(channel(shift) * 255 / (255 + excess) + excess)))
            << shift;
    return result;
}

void addEyes(Figure& figure, Vec2 between, double unit, Vec2 glance) {
    for (const double side : {-0.17, 0.17}) {
        const Vec2 eye = between + (Vec2{side, 0} + glance * 0.1) * unit;
        figure.shapes.push_back({Box::centred(eye, Vec2{0.24, 0.3} * unit), fullyRound, {0xffffff}});
        figure.shapes.push_back(
            {Box::centred(eye + (glance * 0.04 + Vec2{0, 0.02}) * unit, Vec2{0.12, 0.16} * unit), fullyRound,
             inkColor});
    }
}

/// Returns a gate across a race track, with a post at each end.
Figure gateFigure(const Checkpoint& checkpoint, Vec2 topLeft) {
    const double post = std::min(checkpoint.size.x, checkpoint.size.y);
    Figure figure{Transform::place(topLeft), {{{{}, checkpoint.size}, post / 2, {checkpoint.color.rgb, 80}}}};
    for (const Vec2 corner : {Vec2{}, checkpoint.size - Vec2{post, post}})
        figure.shapes.push_back({Box::at(corner, {post, post}).grown(-0.1 * post), post, checkpoint.color});
    return figure;
}

Figure checkpointFigure(const Checkpoint& checkpoint, Vec2 topLeft) {
    if (checkpoint.order > 0)
        return gateFigure(checkpoint, topLeft);
    const Color post = shaded(checkpoint.color, 1 / 1.9);
    return {Transform::place(topLeft, 0, checkpoint.size),
            {{Box::at({0.45, 0.3}, {0.1, 0.7}), 0.03, post},
             {Box::at({0.3, 0.9}, {0.4, 0.1}), 0.04, post},
             {Box::at({0.28, 0.02}, {0.44, 0.44}), fullyRound, checkpoint.color},
             {Box::at({0.38, 0.1}, {0.14, 0.14}), fullyRound, shaded(checkpoint.color, 1.7)}}};
}

Figure collectableFigure(const Collectable& collectable, Vec2 topLeft) {
    return {Transform::place(topLeft, 0, collectable.size),
            {{{{}, {1, 1}}, fullyRound, shaded(collectable.color, 1 / 1.5)},
             {Box::at({0.1, 0.08}, {0.8, 0.8}), fullyRound, collectable.color},
             {Box::at({0.43, 0.26}, {0.14, 0.44}), 0.07, shaded(collectable.color, 1.6)}}};
}

Figure doorFigure(const Door& door, Vec2 topLeft) {
    Figure figure{Transform::place(topLeft, 0, door.size), {}};
    for (const auto& [inset, color] : {std::pair(0.0, door.color), std::pair(0.14, shaded(door.color, 1 / 3.3))}) {
        figure.shapes.push_back({Box::at({inset, inset * 0.7}, {1 - 2 * inset, 0.7}), 0.36, color});
        figure.shapes.push_back({Box::at({inset, 0.42}, {1 - 2 * inset, 0.58}), 0, color});
    }
    return figure;
}

Figure platformFigure(const Platform& platform, Vec2 topLeft) {
    const double unit = std::min(platform.size.x, platform.size.y);
    return {Transform::place(topLeft),
            {{{{}, platform.size}, unit * 0.25, shaded(platform.color, 1 / 1.7)},
             {{Vec2{0.1, 0.1} * unit, platform.size - Vec2{0.1, 0.3} * unit}, unit * 0.18, platform.color}}};
}

Figure goalFigure(const Goal& goal, Vec2 topLeft) {
    const double unit = std::min(goal.size.x, goal.size.y);
    const Vec2 flagAt{(goal.size.x - unit) / 2, goal.size.y - unit};
    return {Transform::place(topLeft + flagAt, 0, {unit, unit}),
            {{Box::at(-flagAt / unit, goal.size / unit), 0, {goal.color.rgb, 50}},
             {{}, 0, goal.color, {{0.27, 0.08}, {0.9, 0.32}, {0.27, 0.56}}},
             {Box::at({0.2, 0.04}, {0.09, 0.96}), 0.04, shaded(goal.color, 1 / 1.7)}}};
}

/// Returns the corners of a shape that points along the x axis and has a radius of 1. A circle has no corners.
std::vector<Vec2> cornersOfShape(AgentShape shape) {
    switch (shape) {
    case AgentShape::Arrow:
        return {{-0.35, 0}, {-0.75, -0.66}, {1, 0}, {-0.75, 0.66}};
    case AgentShape::Triangle:
        return {{1, 0}, {-0.8, 0.6}, {-0.8, -0.6}};
    case AgentShape::Square:
        return {{0.75, 0.75}, {-0.75, 0.75}, {-0.75, -0.75}, {0.75, -0.75}};
    case AgentShape::Circle:
        break;
    }
    return {};
}

/// `facing` is negative to look left, and positive to look right.
Figure platformerFigure(const Platformer& platformer, Vec2 topLeft, double facing) {
    const double unit = std::min(platformer.size.x, platformer.size.y);
    Figure figure{
        Transform::place(topLeft),
        {{{{}, platformer.size}, unit * 0.2, shaded(platformer.color, 1 / 1.5)},
         {{Vec2{0.05, 0.05} * unit, platformer.size - Vec2{0.05, 0.12} * unit}, unit * 0.16, platformer.color}}};
    addEyes(figure, {platformer.size.x / 2, unit * 0.38}, unit, {std::clamp(facing, -1.0, 1.0), 0});
    return figure;
}

Figure topDownFigure(const TopDown& player, Vec2 topLeft, Vec2 facing) {
    Figure figure{Transform::place(topLeft, 0, player.size),
                  {{{{}, {1, 1}}, 0.4, shaded(player.color, 1 / 1.5)},
                   {Box::at({0.05, 0.05}, {0.9, 0.84}), 0.36, player.color}}};
    addEyes(figure, {0.5, 0.45}, 1, withLength(facing, 1.4));
    return figure;
}

Figure carFigure(const Car& car, Vec2 centre, double angle) {
    return {Transform::place(centre, angle, car.size),
            {{Box::at({-0.38, -0.5}, {0.22, 1}), 0.05, inkColor},
             {Box::at({0.14, -0.5}, {0.22, 1}), 0.05, inkColor},
             {Box::at({-0.5, -0.4}, {1, 0.8}), 0.2, car.color},
             {Box::at({-0.28, -0.3}, {0.52, 0.6}), 0.1, {0xcfe8ff}},
             {Box::at({-0.2, -0.3}, {0.28, 0.6}), 0.04, shaded(car.color, 0.8)}}};
}

/// Gives the figure of each kind of object before play. A new kind needs a function here, or the build fails.
struct PlacedFigure {
    using Result = std::optional<Figure>;

    Result operator()(const Platformer& platformer) const { return platformerFigure(platformer, at, 0); }
    Result operator()(const TopDown& player) const { return topDownFigure(player, at, {}); }
    Result operator()(const Car& car) const { return carFigure(car, at, car.angle); }
    Result operator()(const Goal& goal) const { return goalFigure(goal, at); }
    Result operator()(const Checkpoint& checkpoint) const { return checkpointFigure(checkpoint, at); }
    Result operator()(const Collectable& collectable) const { return collectableFigure(collectable, at); }
    Result operator()(const Door& door) const { return doorFigure(door, at); }
    Result operator()(const Platform& platform) const { return platformFigure(platform, at); }
    Result operator()(const Agent& agent) const {
        const AgentType* type = project.agentTypes.find(agent.type);
        return type ? Result(agentFigure(*type, at, allowedFacing(*type, agent.facing()))) : std::nullopt;
    }

    // These kinds are drawn as outlines, texts, tiles or rigs.
    Result operator()(const Area& /*area*/) const { return std::nullopt; }
    Result operator()(const Prop& /*prop*/) const { return std::nullopt; }
    Result operator()(const PointShape& /*point*/) const { return std::nullopt; }
    Result operator()(const RectangleShape& /*rectangle*/) const { return std::nullopt; }
    Result operator()(const EllipseShape& /*ellipse*/) const { return std::nullopt; }
    Result operator()(const PolygonShape& /*polygon*/) const { return std::nullopt; }
    Result operator()(const LineShape& /*line*/) const { return std::nullopt; }
    Result operator()(const TextShape& /*text*/) const { return std::nullopt; }
    Result operator()(const TileShape& /*tile*/) const { return std::nullopt; }

    const Project& project;
    Vec2 at;
};

} // namespace

Figure agentFigure(const AgentType& type, Vec2 centre, Vec2 facing) {
    const Vec2 ahead = withLength(facing, type.radius);
    FigureShape body{Box().grown(type.radius), fullyRound, type.color, cornersOfShape(type.shape)};
    for (Vec2& corner : body.corners)
        corner = ahead * corner.x + Vec2{-ahead.y, ahead.x} * corner.y;
    Figure figure{{.origin = centre}, {}};
    figure.shapes.push_back(std::move(body));
    if (walks(type))
        addEyes(figure, {0, -0.2 * type.radius}, 2 * type.radius, {facing.x < 0 ? -1.0 : 1.0, 0});
    return figure;
}

std::optional<Figure> figureOf(const Project& project, const Object& object) {
    return std::visit(PlacedFigure{project, object.at}, object.body);
}

std::optional<Figure> figureInPlay(const World& world, EntityId entity, std::optional<Color> color) {
    const Components& components = world.state().active;
    const ObjectBody& settings = world.objectOf(entity).body;
    const auto inColor = [&]<class Kind>(Kind kind) {
        kind.color = color.value_or(kind.color);
        return kind;
    };
    if (const CarState* car = findComponent(components.cars, entity))
        return carFigure(inColor(std::get<Car>(settings)), car->position, car->angle);
    if (const BodyState* body = findComponent(components.bodies, entity)) {
        // A player that has not yet left its start looks straight ahead, as it does before play.
        const Vec2 moved = body->position - world.objectOf(entity).at;
        const bool hasTurned = body->facing != BodyState().facing;
        if (const TopDown* player = std::get_if<TopDown>(&settings))
            return topDownFigure(inColor(*player), body->position,
                                 hasTurned || moved != Vec2{} ? toVec2(body->facing) : Vec2{});
        return platformerFigure(inColor(std::get<Platformer>(settings)), body->position,
                                hasTurned || moved.x != 0 ? body->facing.x : 0);
    }
    return std::nullopt;
}

std::vector<Vec2> outlineOfShape(const FigureShape& shape, int pointsPerCorner) {
    if (!shape.corners.empty())
        return shape.corners;
    const Vec2 half = shape.box.size() / 2;
    const Vec2 radii{std::min(shape.rounding, half.x), std::min(shape.rounding, half.y)};
    const int steps = shape.rounding > 0 ? pointsPerCorner : 1;
    std::vector<Vec2> outline;
    double start = 0;
    for (const Vec2 side : {Vec2{1, 1}, Vec2{-1, 1}, Vec2{-1, -1}, Vec2{1, -1}}) {
        for (int step = 0; step < steps; ++step)
            outline.push_back(shape.box.centre() + scaled(half - radii, side) +
                              scaled(radii, direction(start + 90.0 * step / std::max(1, steps - 1))));
        start += 90;
    }
    return outline;
}

} // namespace diorama
