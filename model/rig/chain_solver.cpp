#include "model/rig/chain_solver.h"

#include "model/core/trig.h"

#include <algorithm>
#include <numbers>
#include <utility>
#include <vector>

namespace diorama {

namespace {

constexpr double tolerance = 1e-5;

Vec2 rotatedBy(Vec2 vector, Vec2 unit) {
    return {vector.x * unit.x - vector.y * unit.y, vector.x * unit.y + vector.y * unit.x};
}

/// Clamps a rotation to the link's limits. It also tries the equivalent rotation in the other direction, and uses
/// whichever is nearer to the limits.
double allowedRotation(const Link& link, double rotation) {
    const double clamped = std::clamp(rotation, link.minRotation, link.maxRotation);
    if (clamped == rotation)
        return rotation;
    const double other = rotation + (rotation > clamped ? -360 : 360);
    const double otherClamped = std::clamp(other, link.minRotation, link.maxRotation);
    return std::abs(other - otherClamped) < std::abs(rotation - clamped) ? otherClamped : clamped;
}

/// Fills `joints` with the start of each link, followed by the end of the chain. `joints` must have one more item
/// than `links`.
void computeJoints(std::span<const Link> links, std::span<Vec2> joints) {
    Vec2 at;
    double heading = 0;
    joints[0] = at;
    for (std::size_t index = 0; index < links.size(); ++index) {
        heading += links[index].rotation;
        joints[index + 1] = at =
            at + (heading == 0 ? links[index].span : rotatedBy(links[index].span, direction(heading)));
    }
}

void solvePair(Link& upper, Link& lower, Vec2 target) {
    const double product = 2 * length(upper.span) * length(lower.span);
    const double cosine = std::clamp(
        (dot(target, target) - dot(upper.span, upper.span) - dot(lower.span, lower.span)) / product, -1.0, 1.0);
    const double bent = angleBetween(upper.span, lower.span);
    const double wanted = angleOf({cosine, std::sqrt(1 - cosine * cosine)});
    lower.rotation = std::clamp(wanted * lower.bendDirection - bentTowards(lower.bendDirection, bent),
                                lower.minRotation, lower.maxRotation);
    const double aim = angleBetween(upper.span + rotatedBy(lower.span, direction(lower.rotation)), target);
    upper.rotation = allowedRotation(upper, aim);
    if (upper.rotation != aim)
        lower.rotation = allowedRotation(
            lower, angleBetween(lower.span, rotatedBy(target, direction(-upper.rotation)) - upper.span));
}

/// Takes one step of damped least squares, which spreads the rotation over all joints that are not at a limit.
/// `swings` is scratch space.
void stepTowards(std::span<Link> links, std::span<const Vec2> joints, std::span<Vec2> swings, Vec2 target,
                 double damping) {
    const Vec2 error = target - joints.back();
    for (std::size_t index = 0; index < links.size(); ++index)
        swings[index] = rotatedBy(joints.back() - joints[index], {0, 1});
    Vec2 pull;
    double largest = 0;
    for (bool again = true; std::exchange(again, false);) {
        Vec2 top{damping, 0};
        Vec2 bottom{0, damping};
        for (const Vec2 swing : swings.first(links.size())) {
            top = top + swing * swing.x;
            bottom = bottom + swing * swing.y;
        }
        pull = Vec2{cross(error, bottom), cross(top, error)} / cross(top, bottom);
        largest = 0;
        for (std::size_t index = 0; index < links.size(); ++index) {
            const Link& link = links[index];
            const double rotation = dot(swings[index], pull);
            largest = std::max(largest, std::abs(rotation));
            if ((link.rotation >= link.maxRotation && rotation > 0) ||
                (link.rotation <= link.minRotation && rotation < 0)) {
                swings[index] = {};
                again = true;
            }
        }
    }
    constexpr double largestStep = 25;
    constexpr double degreesPerRadian = 180 / std::numbers::pi;
    const double factor = largest * degreesPerRadian > largestStep ? largestStep / largest : degreesPerRadian;
    for (std::size_t index = 0; index < links.size(); ++index) {
        Link& link = links[index];
        link.rotation =
            std::clamp(link.rotation + dot(swings[index], pull) * factor, link.minRotation, link.maxRotation);
    }
}

/// Moves the end of the chain towards the target in steps, and returns whether it arrived. Only steps that bring
/// the end nearer are accepted, so the chain never jitters.
bool solveIteratively(std::span<Link> links, Vec2 target, double reach) {
    constexpr double arrived = 1e-3;
    std::vector<Vec2> scratch(2 * (links.size() + 1));
    std::span joints = std::span(scratch).first(links.size() + 1);
    std::span tried = std::span(scratch).last(links.size() + 1);
    computeJoints(links, joints);
    double error = distance(joints.back(), target);
    double dampingFactor = 0.02;
    std::vector<Link> trial(links.begin(), links.end());
    for (int round = 0; round < 80 && error > arrived && dampingFactor < 1e4; ++round) {
        stepTowards(trial, joints, tried, target, dampingFactor * error * reach + 1e-12 * reach * reach);
        computeJoints(trial, tried);
        const double left = distance(tried.back(), target);
        const bool isNearer = left < error;
        for (std::size_t index = 0; index < links.size(); ++index)
            links[index].rotation = trial[index].rotation =
                isNearer ? trial[index].rotation : links[index].rotation;
        if (isNearer) {
            std::swap(joints, tried);
            error = left;
        }
        dampingFactor *= isNearer ? 0.25 : 8;
    }
    return error <= arrived;
}

/// Solves the chain exactly, ignoring its limits. Working back from the end, it moves each joint as little as
/// possible while keeping that joint within reach of the earlier links.
void solveExactly(std::span<Link> links, Vec2 target) {
    std::vector<Vec2> joints(links.size() + 1);
    computeJoints(links, joints);
    // For each joint, x is the minimum and y is the maximum distance that the earlier links can span.
    std::vector<Vec2> spans{{}};
    double longest = 0;
    for (const Link& link : links) {
        longest = std::max(longest, length(link.span));
        const double sum = spans.back().y + length(link.span);
        spans.push_back({std::max(0.0, 2 * longest - sum), sum});
    }
    const auto outwards = [](Vec2 point, Vec2 fallback) {
        return withLength(point != Vec2{} ? point : fallback != Vec2{} ? fallback : Vec2{1, 0}, 1);
    };
    std::vector<Vec2> placed = joints;
    placed.back() = outwards(target, joints.back()) * std::clamp(length(target), spans.back().x, spans.back().y);
    for (std::size_t index = links.size(); index-- > 1;) {
        const Vec2 end = placed[index + 1];
        const double side = length(links[index].span);
        placed[index] = end + outwards(joints[index] - end, -end) * side;
        const double radius = std::clamp(length(placed[index]), spans[index].x, spans[index].y);
        if (radius == length(placed[index]) || length(end) < tolerance * tolerance)
            continue;
        const Vec2 axis = withLength(end, 1);
        const double along =
            std::clamp((dot(end, end) + radius * radius - side * side) / (2 * length(end)), -radius, radius);
        const double offAxis = cross(axis, placed[index]);
        const double hand = std::abs(offAxis) > tolerance ? offAxis : -links[index].bendDirection;
        placed[index] = rotatedBy({along, std::copysign(std::sqrt(radius * radius - along * along), hand)}, axis);
    }
    double headingChange = 0;
    for (std::size_t index = 0; index < links.size(); ++index) {
        if (links[index].span == Vec2{})
            continue;
        const double change = angleBetween(joints[index + 1] - joints[index], placed[index + 1] - placed[index]);
        links[index].rotation += shortestRotation(change - std::exchange(headingChange, change));
    }
}

/// Bends a straight chain slightly. Otherwise a target on the chain's own line would give the solver no direction
/// to bend in.
void bendIfStraight(std::span<Link> links) {
    for (std::size_t index = 1; index < links.size(); ++index)
        if (const Vec2 before = links[index - 1].span;
            std::abs(cross(before, links[index].span)) > 0.009 * dot(before, links[index].span))
            return;
    for (Link& link : links.subspan(1))
        link.rotation = std::clamp(link.bendDirection, link.minRotation, link.maxRotation);
}

} // namespace

double angleBetween(Vec2 from, Vec2 to) {
    return angleOf({dot(from, to), cross(from, to)});
}

void solveChain(std::span<Link> links, Vec2 target) {
    double reach = 0;
    for (Link& link : links) {
        link.rotation = std::clamp(0.0, link.minRotation, link.maxRotation);
        reach += length(link.span);
    }
    if (!(reach > tolerance) || !std::isfinite(reach * reach * dot(target, target)))
        return;
    if (links.size() == 1) {
        links[0].rotation = allowedRotation(links[0], angleBetween(links[0].span, target));
        return;
    }
    if (links.size() == 2 && length(links[0].span) > tolerance && length(links[1].span) > tolerance) {
        solvePair(links[0], links[1], target);
        return;
    }
    const bool isInReach = length(target) < reach - tolerance;
    if (isInReach)
        bendIfStraight(links);
    if ((isInReach || std::ranges::any_of(links, &Link::isLimited)) && solveIteratively(links, target, reach))
        return;
    std::vector<Link> exact(links.begin(), links.end());
    solveExactly(exact, target);
    if (std::ranges::all_of(exact, [](const Link& link) {
            return link.rotation >= link.minRotation && link.rotation <= link.maxRotation;
        }))
        std::ranges::copy(exact, links.begin());
}

} // namespace diorama
