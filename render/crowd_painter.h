#pragma once

#include "render/decals.h"
#include "render/stamp_queue.h"
#include "render/view.h"

#include <QPainter>

namespace diorama {

/// Draws one layer of very many objects. Small ones are stamped from decals on whole pixels, agents are turned to
/// the nearest of 64 angles, and what is out of sight is passed over.
class CrowdPainter {
public:
    /// The least number of objects and agents that is worth it.
    static constexpr std::size_t fewest = 500;

    /// `painter` is set to the view's world coordinates. Where its pixels cannot be reached, the picture is made
    /// in `sheet`, and laid on when this ends.
    CrowdPainter(QPainter& painter, const View& view, QImage& sheet, Decals& decals, ImageStore& images,
                 const Project& project, double ticks);
    ~CrowdPainter();
    CrowdPainter(const CrowdPainter&) = delete;
    CrowdPainter& operator=(const CrowdPainter&) = delete;

    void draw(const Object& object);
    void drawAgent(const AgentType& type, Vec2 centre, Vec2 facing);
    /// For anything else, once `stamps` is flushed. It is set to world coordinates.
    QPainter& painter() { return inner_.isActive() ? inner_ : outer_; }
    StampQueue& stamps() { return stamps_; }

private:
    static constexpr std::size_t angles = 64;

    /// False if it is too large to be stamped. `look()` gives the object.
    template <class Look>
    bool stamp(Decal& decal, Vec2 at, const Look& look);

    QPainter& outer_;
    /// In device pixels.
    View view_;
    QImage& sheet_;
    StampQueue stamps_;
    QPainter inner_;
    Decals& decals_;
    ImageStore& images_;
    const Project& project_;
    double ticks_;
    std::map<const AgentType*, std::array<Decal*, angles>> agents_;
};

} // namespace diorama
