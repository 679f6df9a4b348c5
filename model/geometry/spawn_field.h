#pragma once

#include "model/core/transform.h"
#include "model/geometry/polygon.h"
#include "model/project/object.h"

namespace diorama {

inline Transform areaFrame(const Object& object, const Area& area) {
    return Transform::place(object.at, area.angle, area.scale);
}

/// Where an area's agents appear. Play and the editor's preview both ask here.
class SpawnField {
public:
    SpawnField(const Object& object, const Area& area, Seed seed)
        : sampler_(area.points),
          frame_(areaFrame(object, area)),
          stream_(Hasher()
                      .word(static_cast<std::uint64_t>(seed))
                      .text(area.stream.empty() ? object.id.text() : area.stream)) {}

    /// In the area's own frame; none if its polygon has a fault.
    const std::vector<Triangle>& triangles() const { return sampler_.triangles(); }

    /// The place of spawn `number`, counted from 1. There must be a triangle.
    Vec2 point(int number) const {
        RandomStream random(Hasher(stream_).word(static_cast<std::uint64_t>(number)).value());
        return frame_.map(sampler_.sample(random));
    }

private:
    PolygonSampler sampler_;
    Transform frame_;
    Hasher stream_;
};

} // namespace diorama
