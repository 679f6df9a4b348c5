#include "editor/timeline/curve_set.h"

#include "editor/document/clip_operations.h"
#include "editor/document/key_values.h"
#include "model/edit/rigs/curves.h"

namespace diorama {

namespace {

constexpr std::array<QRgb, 8> curveColors{0xe0a020, 0xf0625d, 0x3fb873, 0xe07fc0,
                                          0x35b5cf, 0xa888f0, 0x9bb83a, 0xc98a62};

/// Returns the index of a property's colour. Angles are amber, x is red and y is green, as in other tools.
std::size_t colorIndexOf(AnimatedProperty property) {
    using Property = AnimatedProperty;
    return isAmong(property, std::array{Property::Angle, Property::BoxAngle})                            ? 0
           : isAmong(property, std::array{Property::X, Property::TargetX, Property::BoxX})               ? 1
           : isAmong(property, std::array{Property::Y, Property::TargetY, Property::BoxY})               ? 2
           : isAmong(property, std::array{Property::ScaleX, Property::BoxWidth, Property::PathPosition}) ? 3
           : isAmong(property, std::array{Property::ScaleY, Property::BoxHeight})                        ? 4
                                                                                                         : 5;
}

void shareRangesByUnit(std::vector<ShownCurve>& curves) {
    std::map<Unit, ValueRange> ranges;
    for (const ShownCurve& curve : curves) {
        const auto include = [&, unit = keyValueInfo(curve.track.property).unit](double value) {
            ValueRange& range = ranges.try_emplace(unit, ValueRange{value, value}).first->second;
            range = {std::min(range.minimum, value), std::max(range.maximum, value)};
        };
        for (std::size_t key = 0; !curve.isHidden && key < curve.track.keys.size(); ++key) {
            include(curve.valueOfKey(key));
            for (Vec2 Bezier::*handle : {&Bezier::first, &Bezier::second})
                if (key + 1 < curve.track.keys.size())
                    include(curve.rest + handlePosition(curve.track, key, handle).y);
        }
    }
    for (ShownCurve& curve : curves) {
        const Unit unit = keyValueInfo(curve.track.property).unit;
        const ValueRange range = ranges[unit];
        const double size = range.maximum - range.minimum;
        const double room = size > 1e-3 ? size / 12 : unit == Unit::None ? 0.5 : 10;
        curve.range = {range.minimum - room, range.maximum + room};
    }
}

} // namespace

std::vector<ShownCurve> curvesOfSelection(const Workspace& workspace, const std::set<Channel>& hidden) {
    if (!workspace.tabs().clip())
        return {};
    const std::vector<TrackOwner> owners = selectedTrackOwners(workspace);
    const Armature armature(*workspace.tabs().rig());
    std::vector<ShownCurve> curves;
    for (const Track& track : workspace.tabs().clip()->tracks)
        if (const Channel channel = track.channel();
            hasCurve(track.property) && !track.keys.empty() &&
            (owners.empty() || std::ranges::find(owners, channel.owner) != owners.end()))
            curves.push_back({track, restNumber(armature, channel), {}, {}, hidden.contains(channel)});
    std::ranges::sort(curves, {}, [&](const ShownCurve& curve) {
        const Channel channel = curve.track.channel();
        return std::tuple(channel.owner.index(), armature.indexOf(channel.owner), channel);
    });
    for (std::size_t index = 0; index < curves.size(); ++index)
        curves[index].color = curveColors.at(owners.size() == 1 ? colorIndexOf(curves[index].track.property)
                                                                : index % curveColors.size());
    shareRangesByUnit(curves);
    return curves;
}

std::vector<double> axisValues(const ValueRange& range, double minStep) {
    if (!std::isfinite(minStep) || minStep <= 0)
        return {};
    double step = std::pow(10.0, std::floor(std::log10(minStep)));
    for (const double factor : {2.0, 2.5, 2.0})
        step *= step < minStep ? factor : 1;
    std::vector<double> values;
    const double first = std::ceil(range.minimum / step);
    for (int index = 0; index < 200 && (first + index) * step <= range.maximum; ++index)
        values.push_back((first + index) * step);
    return values;
}

} // namespace diorama
